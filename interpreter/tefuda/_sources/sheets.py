"""Reads a spreadsheet of cards: finds the header of each tab, and gives a table for each row below it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tefuda._sources.csv_file import parse_csv
from tefuda._sources.diagnostics import Error, Position, Report
from tefuda._sources.files import WORKBOOK_SUFFIXES, file_error, read_text, shown_path
from tefuda._sources.grids import Grid, Row, column_letters
from tefuda._sources.limits import MAX_PROBLEMS
from tefuda._sources.nodes import Scalar, Table
from tefuda._sources.values import fold, quoted
from tefuda._sources.workbooks import read_workbook

_TITLE_ROWS = 50  # how far down the header may be, not counting empty rows
NO_HEADER = 'has no header row; above the cards, put a row that names the columns, such as "name" and "type"'


def read_tabs(path: Path, is_header: Callable[[str], bool], report: Report) -> list["Tab"]:
    """The tabs of a workbook that hold anything, or a CSV or TSV file as one. Raises `Error` if none has a header."""
    is_header, tabs = cache(is_header), []
    for grid in _grids(path, is_header, report):
        if grid.is_hidden:
            message = f"sheet {quoted(grid.sheet)} is skipped, since it is hidden; unhide it if its cards should count"
            report.warn(message, Position(grid.file))
        elif grid.rows:
            tabs.append(Tab(grid, is_header, report))
    if not any(tab.known for tab in tabs):
        raise file_error(path, NO_HEADER)
    return tabs


def _grids(path: Path, is_header: Callable[[str], bool], report: Report) -> list[Grid]:
    def score(grid: Grid) -> tuple[int, int]:
        header = _find_header(grid, is_header)
        return header.known, len(grid.rows.get(header.row, ()))

    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        return read_workbook(path)
    return [parse_csv(read_text(path, report=report), shown_path(path), score)]


@dataclass(frozen=True, slots=True)
class _Header:
    row: int
    known: int  # how many of its columns the game knows


def _find_header(grid: Grid, is_header: Callable[[str], bool]) -> _Header:
    candidates = (
        _Header(number, sum(len(text) < 200 and is_header(text) for text in set(grid.rows[number].values())))
        for number in sorted(grid.rows)[:_TITLE_ROWS]
    )
    return max(candidates, key=lambda header: header.known, default=_Header(0, 0))


class Tab:
    """Nothing is said of a tab's cells until its rows are asked for, since it may not hold cards at all."""

    def __init__(self, grid: Grid, is_header: Callable[[str], bool], report: Report) -> None:
        self._grid, self._is_header, self._report = grid, is_header, report
        header = _find_header(grid, is_header)
        self._header = header.row
        self.name = grid.sheet  # empty for a text file
        self.known = header.known  # how many of its columns the game knows
        self.headers = dict(sorted(grid.rows[header.row].items()))  # by column

    def rows(self) -> list[Table]:
        """Keyed by header."""
        return list(_Rows(self._grid, self._header, self._is_header, self._report).tables())

    def column(self, column: int) -> dict[int, Scalar]:
        """The cells below a header, by row."""
        grid, header = self._grid, self._grid.rows[self._header]
        rows = sorted(number for number, row in grid.rows.items() if number > self._header and row != header)
        return {number: self.cell(number, column) for number in rows if column in grid.rows[number]}

    def cell(self, row: int, column: int) -> Scalar:
        text = self._grid.rows[row].get(column, "")
        return Scalar(text, self._grid.at(row, column, text, _label(self.headers[column])), False)

    def header_at(self, column: int) -> Position:
        return self.cell(self._header, column).at

    def distrust(self, cell: Scalar) -> str | None:
        """Why the text of a cell may not be what was meant."""
        place = cell.at.line, cell.at.column
        return self._grid.faults.get(place) or self._grid.doubts.get(place)


def _label(header: str) -> str:
    return " ".join(header[:40].split())


class _Rows:
    """The rows under one header."""

    def __init__(self, grid: Grid, header: int, is_header: Callable[[str], bool], report: Report) -> None:
        self._grid, self._header, self._report = grid, header, report
        self._keys: dict[int, Scalar] = {}
        self._labels: dict[int, str] = {}
        self._known: set[int] = set()
        self._ignored: set[int] = set()
        self._problems = 0
        first: dict[str, int] = {}
        for column, text in sorted(grid.rows[header].items()):
            self._labels[column] = _label(text)
            key = self._scalar(header, column, text)
            known = len(text) < 200 and is_header(text)
            earlier = first.setdefault(fold(text), column)
            if earlier == column:
                self._keys[column] = key
                self._known.update([column] if known else [])
                continue
            self._ignored.add(column)
            message = f"column {column_letters(earlier)} is already headed {quoted(text)}; remove or rename one"
            (report.error if known else report.warn)(message, key.at)

    def tables(self) -> Iterator[Table]:
        header = self._grid.rows[self._header]
        for number, row in sorted(self._grid.rows.items()):
            if number < self._header and len(row) >= max(3, len(header)):
                self._report.warn("this row is ignored, since it is above the header", self._first(number, row))
            # Long sheets repeat their header.
            elif number > self._header and row != header:
                table = self._table(number, row)
                if table.entries:
                    yield table

    def _table(self, number: int, row: Row) -> Table:
        grid, table = self._grid, Table({}, self._first(number, row))
        for column, text in row.items():
            key = self._keys.get(column)
            if key is None:
                self._unheaded(number, column, text)
                continue
            cell = self._scalar(number, column, text)
            if column in self._known and (number, column) in grid.faults:
                self._error(grid.faults[number, column], cell.at)
                table.keys[key.text] = key  # with no entry, so that it is not also reported as missing
                continue
            if column in self._known and (number, column) in grid.doubts:
                self._report.warn(grid.doubts[number, column], cell.at)
            table.entries[key.text], table.keys[key.text] = cell, key
        return table

    def _unheaded(self, number: int, column: int, text: str) -> None:
        at, widths = self._grid.at(number, column, text), self._grid.widths
        if widths and widths[number] > widths[self._header]:
            # An unquoted separator has probably pushed the rest of the row along.
            message = "this row has more cells than the header; put a cell that holds a comma in double "
            self._error(message + "quotes, or give this column a header", at)
        elif column not in self._ignored:
            self._ignored.add(column)
            self._report.warn("this column is ignored, since it has no header", at)

    def _error(self, message: str, at: Position) -> None:
        self._problems += 1
        if self._problems > MAX_PROBLEMS:
            raise Error("there are too many mistakes in this file to go on", at)
        self._report.error(message, at)

    def _first(self, number: int, row: Row) -> Position:
        column = min(row)
        return self._grid.at(number, column, row[column])

    def _scalar(self, number: int, column: int, text: str) -> Scalar:
        at = self._grid.at(number, column, text, self._labels[column])
        return Scalar(text, at, False, _CellLocator(text, at))


@dataclass(slots=True)
class _CellLocator:
    text: str
    at: Position

    def __call__(self, index: int, length: int) -> Position:
        at, start, end = self.at, self.text.rfind("\n", 0, index) + 1, self.text.find("\n", index)
        line = self.text[start : end if end >= 0 else None]
        return Position(at.file, at.line, at.column, length, line, at.cell, index - start)
