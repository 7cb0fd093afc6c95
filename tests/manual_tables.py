"""Writes the language reference's tables from the table of operations: `python tests/manual_tables.py`."""

import re
from pathlib import Path

from tefuda._model.operations import of_kind

MANUAL = Path(__file__).parents[1] / "docs" / "language.md"
_TABLE = re.compile(r"(<!-- (\w+)s: from the table of operations -->\n\n.*\n.*\n)(?:\|.*\n)*")


def _rows(kind):
    written = {}
    for entry in of_kind(kind):
        written.setdefault(entry.doc, {})[f"`{entry.written}`"] = None
    return "".join(f"| {', '.join(forms)} | {doc} |\n" for doc, forms in written.items())


def manual_from_the_table():
    return _TABLE.sub(lambda found: found[1] + _rows(found[2]), MANUAL.read_text(encoding="utf-8"))


if __name__ == "__main__":
    MANUAL.write_text(manual_from_the_table(), encoding="utf-8")
