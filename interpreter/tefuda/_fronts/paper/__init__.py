"""Cards as a PDF to cut out, and as pictures for other programs. It needs the `print` extra."""
