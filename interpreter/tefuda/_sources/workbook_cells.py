"""What a workbook's cell shows, and why that cannot always be trusted, in any kind of workbook."""

import re
from bisect import bisect_right
from collections.abc import Iterable

from tefuda._sources.grids import Grid
from tefuda._sources.workbook_parts import Allowance

Merge = tuple[int, int, int]  # the top row, the bottom row and the column

_FORMAT_LITERALS = re.compile(r'"[^"]*"|\\.|[_*].|\[(?![hms]+\])[^\]]*\]|general|g/標準|e[+-]', re.IGNORECASE)
# The built-in number formats that change what a cell appears to hold. Many of the dates are East Asian.
BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"} | {
    str(number): "ymd" for number in (*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59))
}
NO_VALUE = (
    "this formula has no stored value; open the file in a spreadsheet program and save it again, "
    "or type the value itself"
)
DATE = (
    "this cell holds a date or a time, which spreadsheet programs make out of text such as 1/2 or 1:30; "
    "set the cell's format to Text and type it again"
)
UNCALCULATED = (
    "this formula seems never to have been calculated, so it is read as 0; open the file in a spreadsheet program, "
    "recalculate it and save it again, or type the value itself"
)


def bare_format(code: str) -> str:
    """A number format without its fixed text and colours."""
    return _FORMAT_LITERALS.sub("", code[:255]).lower()


def shown_number(value: float, code: str = "") -> tuple[str, str]:
    """A number as the bare format `code` shows it, and the fault in that, if any."""
    if re.search("[ymdhs]", code):
        return f"{value:.15g}", DATE
    # Fifteen digits are all that a spreadsheet shows; the rest is rounding noise.
    if "%" in code:
        return f"{value * 100:.15g}%", ""
    return f"{value:.15g}".zfill(0 if code.strip("0") else len(code)), ""


def put_cell(grid: Grid, row: int, column: int, text: str, fault: str, allowance: Allowance) -> None:
    allowance.spend(len(text))
    grid.put(row, column, text.replace("\r\n", "\n").replace("\r", "\n"))
    if fault:
        grid.faults[row, column] = fault


def fill_merged(grid: Grid, merges: Iterable[Merge], allowance: Allowance) -> None:
    """A cell merged down over several rows is meant for each of them."""
    numbers = sorted(grid.rows)
    for top, bottom, column in merges:
        if text := grid.rows.get(top, {}).get(column):
            below = numbers[bisect_right(numbers, top) : bisect_right(numbers, bottom)]
            allowance.spend(len(text) * len(below), len(below))
            for row in below:
                grid.rows[row].setdefault(column, text)
                if (top, column) in grid.faults:
                    grid.faults[row, column] = grid.faults[top, column]
