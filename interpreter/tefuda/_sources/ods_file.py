"""Reads an OpenDocument workbook into grids, with calamine.

The XML is surveyed first. Calamine builds whatever size of sheet a file asks for, gives a failed formula as an empty
cell, and knows nothing of merged cells or of how a number is shown.
"""

import io
import re
import zipfile
from dataclasses import dataclass, field

from tefuda._sources.grids import Grid, formula_failed
from tefuda._sources.workbook_cells import DATE, NO_VALUE, Merge, fill_merged, put_cell, shown_number
from tefuda._sources.workbook_parts import HAS_PASSWORD, Allowance, Archive, Attributes, Refused, parse_xml

_CONTENT, _MANIFEST = "content.xml", "META-INF/manifest.xml"
_CELLS = ("table-cell", "covered-table-cell")
_FRAME = ("table", "table-row", *_CELLS)
_OVER_A_CELL = ("annotation", "frame", "custom-shape")
_KIND, _FORMULA = "office:value-type", "table:formula"
_VALUES = tuple(f"office:{kind}value" for kind in ("", "string-", "date-", "time-", "boolean-"))
_SHOWN_ITS_OWN_WAY = re.compile(r"0[0-9]+|TRUE|FALSE")


def is_ods(archive: Archive) -> bool:
    return "mimetype" in archive and _MANIFEST in archive


def read_ods(archive: Archive, file: str, allowance: Allowance) -> list[Grid]:
    # Imported late, since few packs need it.
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    if _CONTENT not in archive or b"encryption-data" in archive.unpack(_MANIFEST):
        raise Refused(HAS_PASSWORD)
    content, grids = archive.unpack(_CONTENT), []
    surveys = _Surveyor(allowance).read(content)
    try:
        book = CalamineWorkbook.from_filelike(_packed(content))
        for sheet, survey in zip(book.sheets_metadata, surveys, strict=True):
            grids.append(grid := Grid(file, sheet.name[:60], is_hidden=sheet.visible != SheetVisibleEnum.Visible))
            if grid.is_hidden:
                continue
            for row, values in enumerate(book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False), 1):
                for column, value in enumerate(values, 1):
                    if value != "" and (row, column) not in survey.shown:
                        put_cell(grid, row, column, *_content(value), allowance)
            for (row, column), shown in survey.shown.items():
                put_cell(grid, row, column, *shown, allowance)
            fill_merged(grid, survey.merges, allowance)
    except CalamineError as problem:
        raise ValueError(problem) from None
    return grids


def _packed(content: bytes) -> io.BytesIO:
    """A workbook of nothing but the part that was surveyed."""
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(_MANIFEST, "<manifest/>")
        archive.writestr(_CONTENT, content)
    output.seek(0)
    return output


def _content(value: object) -> tuple[str, str]:
    if isinstance(value, bool):
        return str(value).lower(), ""
    if isinstance(value, int | float):
        return shown_number(value)
    return str(value), ""


@dataclass(slots=True)
class _Survey:
    """Of one sheet."""

    shown: dict[tuple[int, int], tuple[str, str]] = field(default_factory=dict)  # text and fault, by row and column
    merges: list[Merge] = field(default_factory=list)
    rows: int = 0
    columns: int = 0


class _Surveyor:
    def __init__(self, allowance: Allowance) -> None:
        self._allowance = allowance
        self._surveys: list[_Survey] = []
        self._open: set[str] = set()
        self._rows = self._columns = range(1, 1)  # a row or a cell may stand for many
        self._cell: Attributes = {}
        self._lines: list[list[str]] = []  # of the cell's text, in pieces
        self._size = 0  # of the cell

    def read(self, content: bytes) -> list[_Survey]:
        parse_xml(content, self._start, self._end, self._add_text)
        return self._surveys

    def _start(self, tag: str, attributes: Attributes) -> None:
        if tag in _FRAME and tag in self._open:
            raise Refused("has a table inside a sheet; copy the cards into a new workbook")
        self._open.add(tag)
        if tag == "table":
            self._rows = range(1, 1)
            self._surveys += [_Survey()] if "table:name" in attributes else []
        elif tag == "table-row":
            self._rows = _following(self._rows, attributes.get("table:number-rows-repeated"))
            self._columns = range(1, 1)
        elif tag in _CELLS:
            self._columns = _following(self._columns, attributes.get("table:number-columns-repeated"))
            self._cell, self._lines, self._size = attributes, [], 0
        elif tag == "p" and self._open.isdisjoint(_OVER_A_CELL):
            self._lines.append([])
        elif tag == "s":
            spaces = abs(int(attributes.get("text:c", 1)))
            self._allowance.spend(spaces)
            self._add_text(" " * spaces)

    def _add_text(self, text: str) -> None:
        self._size += len(text)
        if self._lines and "p" in self._open and self._open.isdisjoint(_OVER_A_CELL):
            self._lines[-1].append(text)

    def _end(self, tag: str, _: str) -> None:
        self._open.discard(tag)
        if tag in _CELLS and (any(self._lines) or not self._cell.keys().isdisjoint((_KIND, _FORMULA, *_VALUES))):
            self._note_cell(self._surveys[-1])

    def _note_cell(self, survey: _Survey) -> None:
        rows, columns = self._rows, self._columns
        area = survey.rows * survey.columns
        survey.rows, survey.columns = rows[-1], max(survey.columns, columns[-1])
        size = self._size + sum(len(self._cell.get(name, "")) for name in (_FORMULA, *_VALUES))
        self._allowance.spend(size * len(rows) * len(columns), survey.rows * survey.columns - area)
        if shown := self._shown():
            survey.shown |= {(row, column): shown for row in rows for column in columns}
        if (span := int(self._cell.get("table:number-rows-spanned", 1))) > 1:
            survey.merges.append((rows[0], rows[0] + span - 1, columns[0]))

    def _shown(self) -> tuple[str, str] | None:
        """The cell's text and fault, where its value alone would mislead."""
        cell, text = self._cell, "\n".join(map("".join, self._lines))
        kind = cell.get(_KIND)
        if cell.get("calcext:value-type") == "error":
            return text or "#N/A", formula_failed(text or "#N/A")
        if _FORMULA in cell and not self._lines and cell.keys().isdisjoint(_VALUES):
            return "=", NO_VALUE
        if kind is None and text:
            return text, ""
        if kind in ("date", "time"):
            return text or kind, DATE
        if kind == "percentage":
            return shown_number(float(cell["office:value"]), "%")
        if kind == "float" and _SHOWN_ITS_OWN_WAY.fullmatch(text):
            return text.lower(), ""
        return None


def _following(last: range, repeats: str | None) -> range:
    if (count := int(repeats or 1)) < 1:
        raise ValueError(repeats)
    return range(last.stop, last.stop + count)
