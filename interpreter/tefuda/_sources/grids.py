"""The cells of a sheet, whichever kind of file they came from."""

from dataclasses import dataclass, field

from tefuda._sources.diagnostics import Error, Position
from tefuda._sources.limits import MAX_COLUMNS, MAX_ROWS, MAX_TEXT
from tefuda._sources.values import clean_name, quoted

Row = dict[int, str]  # by column; empty cells are left out


@dataclass(slots=True)
class Grid:
    """Rows and columns count from 1."""

    file: str
    sheet: str = ""  # only a workbook's sheets have names
    is_hidden: bool = False  # and so not read
    rows: dict[int, Row] = field(default_factory=dict)
    # Why a cell cannot be trusted, by row and column. It matters only in a column that the game reads.
    faults: dict[tuple[int, int], str] = field(default_factory=dict)
    doubts: dict[tuple[int, int], str] = field(default_factory=dict)
    widths: dict[int, int] = field(default_factory=dict)  # in a text file, cells in each row, empty or not

    def put(self, row: int, column: int, text: str) -> None:
        if len(text) > MAX_TEXT:
            message = f"this text is longer than the limit of {MAX_TEXT:,} characters"
            raise Error(message, self.at(row, column))
        if not (text := clean_name(text)):
            return
        if row > MAX_ROWS or column > MAX_COLUMNS:
            message = f"this cell is past the limit of {MAX_ROWS:,} rows and {MAX_COLUMNS} columns"
            raise Error(message + "; delete it if it is there by accident", self.at(row, column, text))
        self.rows.setdefault(row, {})[column] = text

    def at(self, row: int, column: int, text: str = "", header: str = "") -> Position:
        cell = f"row {row}, column {column_letters(column)}"
        if self.sheet:
            cell = f'sheet "{self.sheet}", {cell}'
        if header:
            cell = f"{cell} ({header})"
        line = text.partition("\n")[0]
        return Position(self.file, row, column, len(line) or 1, line, cell, 0)


def column_letters(column: int) -> str:
    letters = ""
    while column > 0:
        column, last = divmod(column - 1, 26)
        letters = chr(ord("A") + last) + letters
    return letters


def formula_failed(text: str) -> str:
    return f"the formula in this cell gives the error {quoted(text)}; correct it in the spreadsheet"
