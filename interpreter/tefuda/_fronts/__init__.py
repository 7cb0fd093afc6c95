"""The ways in: the command line, the browser table and the language server."""
