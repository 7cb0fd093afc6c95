"""Writes cards as a pack or a spreadsheet that reads back as the same cards."""

import csv
import io
import re
import zipfile
from pathlib import Path
from typing import Any

from rich.cells import cell_len

from tefuda._sources.backups import write_with_backup
from tefuda._sources.csv_file import escape_cell
from tefuda._sources.diagnostics import Error
from tefuda._sources.files import explained_write, shown_path
from tefuda._sources.shape import FORMAT
from tefuda._sources.values import join_list, quoted, trimmed
from tefuda._sources.yaml_file import dump_yaml

_Cell = str | int | None
_LONGEST_EXCEL_TEXT = 32_767
_SAVED_AT = re.compile(rb"<dcterms:(created|modified)\b.*?</dcterms:\1>")
_NOT_FOR_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9a-fA-F]{4})")


def export_cards(cards: list[dict[str, Any]], game: str, path: Path) -> Path | None:
    """Writes the kind of file that the suffix of `path` names. Gives the backup of what it replaced, if any."""
    data: str | bytes
    match path.suffix.lower():
        case ".yaml" | ".yml":
            data = dump_yaml({"format": FORMAT, "game": game, "cards": cards})
        case ".csv":
            data = _separated(_rows(cards), ",")
        case ".tsv":
            data = _separated(_rows(cards), "\t")
        case ".xlsx":
            with explained_write(path):  # openpyxl builds each sheet in a temporary file
                data = _workbook(_rows(cards))
        case _:
            raise Error(f'cards cannot be written as "{shown_path(path)}"; use .yaml, .csv, .tsv or .xlsx')
    return write_with_backup(path, data)


def _rows(cards: list[dict[str, Any]]) -> list[list[_Cell]]:
    """The header, and then a row for each card."""
    flat = [_cells(card) for card in cards]
    names = dict.fromkeys(name for cells in flat for name in cells) or {"name": None, "type": None}
    # The longest text reads best at the right edge.
    header = sorted(names, key=lambda name: name == "skills")
    return [[*header], *([cells.get(name) for name in header] for cells in flat)]


def _cells(card: dict[str, Any]) -> dict[str, _Cell]:
    cells: dict[str, _Cell] = {}
    for name, value in card.items():
        if isinstance(value, dict):
            cells |= _cells({f"{name}_{language}": text for language, text in value.items()})
        elif isinstance(value, list | tuple):
            cells[name] = join_list([str(item) for item in value])
        else:
            # Reading strips a cell, and a blank in front would hide a formula from the escape.
            cells[name] = trimmed(value) if isinstance(value, str) else value
    return cells


def _separated(rows: list[list[_Cell]], separator: str) -> str:
    def written(cell: _Cell) -> _Cell:
        if isinstance(cell, bool):
            return str(cell).lower()
        return escape_cell(cell) if isinstance(cell, str) else cell

    output = io.StringIO()
    # With all text in quotes, a program that splits at semicolons cannot find a formula in mid-cell.
    writer = csv.writer(output, delimiter=separator, quoting=_quoting(rows))
    writer.writerows(map(written, row) for row in rows)
    # Without the byte order mark, Excel takes UTF-8 for the local encoding.
    return "\ufeff" + output.getvalue()


def _quoting(rows: list[list[_Cell]]) -> Any:
    risky = any(isinstance(cell, str) and re.search(r"[,;\t]\s*[=+\-@]", cell) for row in rows for cell in row)
    return csv.QUOTE_NONNUMERIC if risky else csv.QUOTE_MINIMAL


def _workbook(rows: list[list[_Cell]]) -> bytes:
    # Imported late: it is slow to load, and only this needs it.
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "B2"
    wrapped = Alignment(wrap_text=True)
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if not isinstance(value, str):
                sheet.cell(number, column, value)
            elif value:
                cell = sheet.cell(number, column, _excel_text(value))
                # The text format keeps it text when someone edits the cell, too.
                cell.data_type, cell.number_format = "s", "@"
                if "\n" in value:
                    cell.alignment = wrapped
    for column, values in enumerate(zip(*rows[:200], strict=True), 1):
        sheet.cell(1, column).font = Font(bold=True)
        widest = max(cell_len(line) for value in values for line in str(value).split("\n"))
        sheet.column_dimensions[get_column_letter(column)].width = min(80, widest + 3)
    book.save(output := io.BytesIO())
    return _undated(output)


def _undated(workbook: io.BytesIO) -> bytes:
    """The same cards then give the same bytes, and exporting them again needs no backup."""
    with zipfile.ZipFile(workbook) as dated, zipfile.ZipFile(output := io.BytesIO(), "w") as undated:
        for name in dated.namelist():
            part = _SAVED_AT.sub(b"", dated.read(name)) if name == "docProps/core.xml" else dated.read(name)
            undated.writestr(zipfile.ZipInfo(name), part, zipfile.ZIP_DEFLATED)
    return output.getvalue()


def _excel_text(text: str) -> str:
    escaped = _NOT_FOR_XML.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
    if len(escaped) > _LONGEST_EXCEL_TEXT:
        raise Error(f"{quoted(text)} is too long for a cell in Excel; export to .yaml or .csv instead")
    return escaped
