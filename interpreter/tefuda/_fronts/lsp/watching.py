"""Which files the editor is asked to report changes to."""

from lsprotocol import types as lsp

from tefuda._sources.files import DECK_SUFFIX, SHEET_SUFFIXES

_ENDINGS = (".yaml", ".yml", DECK_SUFFIX, *SHEET_SUFFIXES)


def registration(capabilities: lsp.ClientCapabilities) -> lsp.RegistrationParams | None:
    """For every kind of file that a game reads; None if the editor cannot watch files."""
    watching = capabilities.workspace and capabilities.workspace.did_change_watched_files
    if not (watching and watching.dynamic_registration):
        return None
    # The loader takes either case, and a pattern does not.
    endings = [*_ENDINGS, *(ending.upper() for ending in _ENDINGS)]
    watchers = [lsp.FileSystemWatcher(f"**/*{ending}") for ending in endings]
    options = lsp.DidChangeWatchedFilesRegistrationOptions(watchers)
    return lsp.RegistrationParams([lsp.Registration("tefuda-files", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)])
