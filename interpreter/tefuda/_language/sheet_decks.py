"""Makes a deck of a sheet's column of quantities.

Such a column may be there only for printing, so nothing wrong with it is more than a warning.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tefuda._sources.deck_entry import checked_copies
from tefuda._sources.diagnostics import Error, Position, Report
from tefuda._sources.nodes import Scalar
from tefuda._sources.sheets import Tab
from tefuda._sources.values import fold, means_none, quoted, whole_number

_HEADERS = ("qty", "qty.", "quantity", "count", "copies", "枚数")
_SECTION_HEADERS = ("section", "board", "区分")
_TIMES = re.compile(r"\A[xX×]\s*|\s*[xX×枚]\Z")
_TOTALS = ("total", "totals", "sum", "合計", "計")


class SheetLine(NamedTuple):
    copies: int
    name: Scalar
    section: Scalar


class Columns(NamedTuple):
    """By their numbers."""

    names: int
    quantities: int
    sections: int | None


@dataclass(slots=True)
class SheetDeck:
    name: str
    file_name: str  # which a zone may know it by as well
    at: Position
    lines: list[SheetLine] = field(default_factory=list)
    mistake: Error | None = None


def is_quantity(header: str) -> bool:
    return fold(header) in _HEADERS


def is_section(header: str) -> bool:
    return fold(header) in _SECTION_HEADERS


def add_quantities(deck: SheetDeck, tab: Tab, columns: Columns, section: str, report: Report) -> int | None:
    """Adds the rows of a tab, to `section` unless they name another. Gives the row of a total at its foot, if any."""
    cells, lines, blanks = tab.column(columns.names), [], []
    headings = {} if columns.sections is None else tab.column(columns.sections)
    headings = {row: cell for row, cell in headings.items() if not means_none(cell.text)}
    for row, name in cells.items():
        cell = tab.cell(row, columns.quantities)
        try:
            lines.append(SheetLine(_copies(cell, tab), name, headings.get(row, Scalar(section, name.at))))
        except Error as mistake:
            deck.mistake = deck.mistake or mistake
        if not cell.text:
            blanks.append(cell)
    if 0 < len(blanks) < len(cells):
        more = f", as are {len(blanks) - 1:,} more below" if len(blanks) > 1 else ""
        message = f"this card has no quantity, so it is left out of the deck {quoted(deck.name)}{more}"
        report.warn(f"{message}; write a number, or 0", blanks[0].at)
    is_total = len(lines) > 1 and fold(lines[-1].name.text.rstrip(":：")) in _TOTALS
    foot = lines.pop().name if is_total and lines[-1].copies == sum(line.copies for line in lines[:-1]) else None
    deck.lines += [line for line in lines if line.copies]
    return foot.at.line if foot else None


def _copies(cell: Scalar, tab: Tab) -> int:
    if reason := tab.distrust(cell):
        raise Error(reason, cell.at)
    if not cell.text or means_none(cell.text):
        return 0
    return checked_copies(whole_number(Scalar(_TIMES.sub("", cell.text[:200]) or cell.text, cell.at)), cell.at)
