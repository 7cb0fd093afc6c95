"""Reads a workbook in Excel's old format into grids, with xlrd.

Calamine reads this format too, but gives a failed formula as an empty cell, and ends the process on some damaged files.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tefuda._sources.grids import Grid, formula_failed
from tefuda._sources.workbook_cells import DATE, bare_format, fill_merged, put_cell, shown_number
from tefuda._sources.workbook_parts import HAS_PASSWORD, Allowance, Refused

if TYPE_CHECKING:
    from xlrd.book import Book
    from xlrd.sheet import Cell


def is_xls(data: bytes) -> bool:
    """A newer workbook with a password starts like this too."""
    return data.startswith(b"\xd0\xcf\x11\xe0")


def read_xls(data: bytes, file: str, allowance: Allowance) -> list[Grid]:
    with _as_damage():
        book = _open(data)
    grids = []
    for index in range(book.nsheets):
        with _as_damage():
            sheet = book.sheet_by_index(index)
        grids.append(grid := Grid(file, sheet.name[:60], is_hidden=bool(sheet.visibility)))
        if not grid.is_hidden:
            allowance.spend(0, sum(map(sheet.row_len, range(sheet.nrows))))
            for row in range(sheet.nrows):
                for column, cell in enumerate(sheet.row(row), 1):
                    put_cell(grid, row + 1, column, *_content(cell, book), allowance)
            fill_merged(grid, [(top + 1, bottom, left + 1) for top, bottom, left, _ in sheet.merged_cells], allowance)
        book.unload_sheet(index)
    return grids


@contextmanager
def _as_damage() -> Iterator[None]:
    """On a damaged file xlrd raises whatever it runs into."""
    try:
        yield
    except Refused:
        raise
    except Exception as problem:
        raise (Refused(HAS_PASSWORD) if "encrypted" in str(problem) else ValueError(problem)) from None


def _open(data: bytes) -> "Book":
    # Imported late, since few packs need it.
    from xlrd import open_workbook
    from xlrd.compdoc import CompDoc

    log = io.StringIO()
    container = CompDoc(data, logfile=log)
    small = container.min_size_std_stream  # type: ignore[attr-defined]
    for part in container.dirlist:
        if part.name == "EncryptedPackage":
            raise Refused(HAS_PASSWORD)
        if part.name.lower() in ("workbook", "book") and part.tot_size < small:
            _check_ends(part.first_SID, container.SSAT)
    return open_workbook(file_contents=data, logfile=log, formatting_info=True, on_demand=True, ragged_rows=True)


def _check_ends(sector: int, following: list[int]) -> None:
    """In a very small workbook, xlrd would follow a circle of sectors for ever."""
    for _ in range(len(following) + 1):
        if sector < 0:
            return
        sector = following[sector]
    raise ValueError("the sectors form a circle")


def _content(cell: "Cell", book: "Book") -> tuple[str, str]:
    """What the cell shows, and why that cannot be trusted, if so."""
    import xlrd

    match cell.ctype:
        case xlrd.XL_CELL_NUMBER:
            style = book.format_map.get(book.xf_list[cell.xf_index or 0].format_key)
            return shown_number(float(cell.value), bare_format(style.format_str or "") if style else "")
        case xlrd.XL_CELL_DATE:
            return str(cell.value), DATE
        case xlrd.XL_CELL_BOOLEAN:
            return ("true" if cell.value else "false"), ""
        case xlrd.XL_CELL_ERROR:
            text = xlrd.error_text_from_code.get(int(cell.value), "#N/A")
            return text, formula_failed(text)
    return str(cell.value), ""
