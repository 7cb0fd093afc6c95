"""Reads CSV and TSV text into a grid, and keeps text from passing for a formula."""

import re
from collections.abc import Callable
from contextlib import suppress

from tefuda._sources.diagnostics import Error, Position
from tefuda._sources.grids import Grid, formula_failed
from tefuda._sources.limits import MAX_CELLS
from tefuda._sources.values import quoted

_SEPARATORS = ",\t;|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*(?:\n|\Z)', re.IGNORECASE)
_FORMULA_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)")
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_EXCEL_DATE = re.compile(rf"\d\d?-{_MONTH}|{_MONTH}-\d\d|\d\d?月\d\d?日")
# Apostrophes in front are escaped as well, so that removing one is never ambiguous.
_NEEDS_ESCAPE = re.compile(rf"'*(?:[=+\-@＝＋－＠]|(?:{_FORMULA_ERROR.pattern}|{_EXCEL_DATE.pattern})\Z)")
_SAMPLE = 200_000  # characters in which to look for the header


def escape_cell(text: str) -> str:
    """The text with an apostrophe in front, if a spreadsheet program would run it or change it."""
    return "'" + text if _NEEDS_ESCAPE.match(text) else text


def parse_csv(text: str, file: str, score: Callable[[Grid], tuple[int, int]]) -> Grid:
    """The cells of `text`, split by the separator that gives the header with the best `score`."""

    def tried(separator: str) -> tuple[int, int]:
        sample = Grid(file)
        with suppress(Error):
            _fill(sample, text[:_SAMPLE], separator, 1)
        return score(sample)

    grid = Grid(file)
    if declared := _SEPARATOR_LINE.match(text):
        _fill(grid, text[declared.end() :], declared[1], 2)
    else:
        usual = "\t" if file.lower().endswith(".tsv") else ","
        present = [each for each in _SEPARATORS if each != usual and each in text]
        _fill(grid, text, max([usual, *present], key=tried) if present else usual, 1)
    return grid


def _fill(grid: Grid, text: str, separator: str, row: int) -> None:
    if text.count(separator) + text.count("\n") > MAX_CELLS:
        message = f"this file has more cells than the limit of {MAX_CELLS:,}; split it into several files"
        raise Error(message, Position(grid.file))
    # The csv module would pass over an open quote, or refuse spaces around a quoted cell.
    mark = re.escape(separator)
    pad = rf"[^\S\n{mark}]*+"
    cells = re.compile(rf'(?:{pad}"((?:[^"]++|"")*+)"{pad}|([^{mark}\n]*+))({mark}|\n|\Z)')
    column = 1
    for match in cells.finditer(text):
        inside, bare, end = match.groups()
        if inside:
            _put(grid, row, column, inside.replace('""', '"'))
        elif bare:
            if bare.lstrip().startswith('"') and bare.count('"') % 2:
                message = "this cell's opening quote is never closed; a quote inside it is written twice"
                raise Error(message, grid.at(row, column, bare))
            _put(grid, row, column, bare)
        if end == separator:
            column += 1
            continue
        if row in grid.rows:
            grid.widths[row] = column
        row, column = row + 1, 1


def _put(grid: Grid, row: int, column: int, text: str) -> None:
    text = text.strip()
    if text.startswith("'") and _NEEDS_ESCAPE.match(text):
        text = text[1:]
    elif _FORMULA_ERROR.fullmatch(text):
        grid.faults[row, column] = formula_failed(text)
    elif _EXCEL_DATE.fullmatch(text):
        grid.doubts[row, column] = (
            f"{quoted(text)} looks like a date that a spreadsheet program made out of something like 1/2; "
            "if it is right, put an apostrophe in front of it"
        )
    grid.put(row, column, text)
