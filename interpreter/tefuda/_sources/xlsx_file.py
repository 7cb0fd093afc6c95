"""Reads the visible sheets of an Excel workbook into grids.

The XML is streamed here because openpyxl shows either a cell's formula or its value, never both,
and builds whatever a workbook asks for before any limit can apply.
"""

import io
import posixpath
import re
import zipfile
import zlib
from bisect import bisect_right
from collections.abc import Callable
from pathlib import Path
from xml.parsers import expat

from tefuda._sources.diagnostics import Position
from tefuda._sources.files import file_error, read_bytes, shown_path
from tefuda._sources.grids import Grid, formula_failed
from tefuda._sources.limits import MAX_CELLS, MAX_NESTING, MAX_UNPACKED_BYTES, MAX_WORKBOOK_PARTS

_Attributes = dict[str, str]
_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, LookupError, RuntimeError, ValueError)
_MAX_TAGS = 6 * MAX_CELLS
_ADDRESS = re.compile(r"([A-Z]{1,3})([1-9][0-9]{0,8})")
_ESCAPE = re.compile(r"_x(?![dD][89a-fA-F])([0-9a-fA-F]{4})_")
_FORMAT_LITERALS = re.compile(r'"[^"]*"|\\.|[_*].|\[(?![hms]+\])[^\]]*\]|general|g/標準|e[+-]', re.IGNORECASE)
# The built-in number formats that change what a cell appears to hold. Many of the dates are East Asian.
_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"} | {
    str(number): "ymd" for number in (*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59))
}
_NO_VALUE = (
    "this formula has no stored value; open the file in a spreadsheet program and save it again, "
    "or type the value itself"
)
_DATE = (
    "this cell holds a date or a time, which spreadsheet programs make out of text such as 1/2 or 1:30; "
    "set the cell's format to Text and type it again"
)


class _Refused(Exception):
    """The workbook is past a limit. The text follows the file's name in the message."""


def read_xlsx(path: Path, named_at: Position) -> list[Grid]:
    data = read_bytes(path, named_at)
    try:
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            raise _Refused("has a password or is in Excel's old format; save it as .xlsx with no password")
        if data.count(b"PK\x01\x02") > MAX_WORKBOOK_PARTS:
            raise _Refused(f"has more parts than the limit of {MAX_WORKBOOK_PARTS:,}")
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _Workbook(archive).grids(shown_path(path))
    except _Refused as refusal:
        raise file_error(path, str(refusal), named_at) from None
    except (*_DAMAGE, OverflowError):
        cause = "is damaged or is not an Excel workbook; open it in a spreadsheet program and save it as .xlsx"
        raise file_error(path, cause, named_at) from None


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in archive.infolist()}
        self._bytes = self._tags = self._cells = 0
        self.strings: list[str] = []
        self.formats: list[str] = []  # by style

    def grids(self, file: str) -> list[Grid]:
        main = dict(self._links("").values())["officeDocument"]
        links = self._links(main)
        sheets = [
            (each["name"][:60], links[each["id"]][1])
            for tag, each in self._elements(main)
            if tag == "sheet" and each.get("state", "visible") == "visible"
            if links[each["id"]][0] == "worksheet"
        ]
        # Everything is unpacked and measured first, so that a refusal comes quickly.
        contents = [self._unpack(part) for _, part in sheets]
        by_kind = dict(links.values())
        if "sharedStrings" in by_kind:
            self._read_strings(by_kind["sharedStrings"])
        if "styles" in by_kind:
            self._read_formats(by_kind["styles"])
        grids = [Grid(file, name) for name, _ in sheets]
        for grid, content in zip(grids, contents, strict=True):
            _SheetReader(self, grid).read(content)
        return grids

    def spend(self, size: int, cells: int = 0) -> None:
        self._bytes += size
        self._cells += cells
        if self._bytes > MAX_UNPACKED_BYTES:
            raise _Refused(f"unpacks to more than the limit of {MAX_UNPACKED_BYTES // 2**20} MB")
        if self._cells > MAX_CELLS or self._tags > _MAX_TAGS:
            raise _Refused(f"has more cells than the limit of {MAX_CELLS:,}, counting formatted empty ones")

    def _unpack(self, name: str) -> bytes:
        part = self._parts[name.lower()]
        # Other methods unpack without bound, and no spreadsheet program uses them.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile(name)
        self.spend(part.file_size)
        with self._archive.open(part) as file:
            data = file.read(part.file_size)
        self._tags += data.count(b"<") + data.count(b"=") // 4
        self.spend(0, sum(map(data.count, (b"<c ", b"<c>", b"<c/", b":c "))))
        return data

    def _elements(self, name: str) -> list[tuple[str, _Attributes]]:
        """The tags of a small part, in order."""
        found: list[tuple[str, _Attributes]] = []

        def start(tag: str, attributes: _Attributes) -> None:
            found.append((tag, {key.rpartition(":")[2]: value for key, value in attributes.items()}))
            if len(found) > MAX_CELLS // 4:
                raise _Refused("has too many styles or names; copy the cards into a new workbook")

        _parse(self._unpack(name), start, lambda tag, text: None)
        return found

    def _links(self, name: str) -> dict[str, tuple[str, str]]:
        """The kind and name of each part that a part refers to, by id."""
        folder, base = posixpath.split(name)
        return {
            each["Id"]: (
                each["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, each["Target"])).lstrip("/"),
            )
            for tag, each in self._elements(posixpath.join(folder, "_rels", base + ".rels"))
            if tag == "Relationship"
        }

    def _read_strings(self, name: str) -> None:
        runs: list[str] = []

        def end(tag: str, text: str) -> None:
            if tag == "t":
                runs.append(text)
            elif tag == "si":
                self.strings.append(_unescape("".join(runs)))
                runs.clear()

        _parse(self._unpack(name), lambda tag, attributes: None, end)

    def _read_formats(self, name: str) -> None:
        codes, section = dict(_BUILT_IN_FORMATS), ""
        for tag, each in self._elements(name):
            if tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
                section = tag
            elif (section, tag) == ("numFmts", "numFmt"):
                codes[each["numFmtId"]] = _FORMAT_LITERALS.sub("", each["formatCode"][:255]).lower()
            elif (section, tag) == ("cellXfs", "xf"):
                self.formats.append(codes.get(each.get("numFmtId", ""), ""))


class _SheetReader:
    def __init__(self, book: _Workbook, grid: Grid) -> None:
        self._book, self._grid = book, grid
        self._row = self._column = 0
        self._cell: _Attributes = {}
        self._value: str | None = None
        self._is_formula = False
        self._merged: list[str] = []

    def read(self, content: bytes) -> None:
        _parse(content, self._start, self._end)
        grid = self._grid
        numbers = sorted(grid.rows)
        # A cell merged down over several rows is meant for each of them.
        for span in self._merged:
            (top, column), (bottom, _) = _address(span.split(":")[0]), _address(span.split(":")[-1])
            if text := grid.rows.get(top, {}).get(column):
                below = numbers[bisect_right(numbers, top) : bisect_right(numbers, bottom)]
                self._book.spend(len(text) * len(below), len(below))
                for row in below:
                    grid.rows[row].setdefault(column, text)
                    if (top, column) in grid.faults:
                        grid.faults[row, column] = grid.faults[top, column]

    def _start(self, tag: str, attributes: _Attributes) -> None:
        if tag == "c":
            address = attributes.get("r")
            self._row, self._column = _address(address) if address else (self._row, self._column + 1)
            self._cell, self._value, self._is_formula = attributes, None, False
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag == "mergeCell":
            self._merged.append(attributes["ref"])

    def _end(self, tag: str, text: str) -> None:
        if tag == "v":
            self._value = text
        elif tag == "t":
            self._book.spend(len(self._value or ""))
            self._value = (self._value or "") + text
        elif tag == "f":
            self._is_formula = True
        elif tag == "c":
            text, fault = self._content()
            self._book.spend(len(text))
            self._grid.put(self._row, self._column, text.replace("\r\n", "\n").replace("\r", "\n"))
            if fault:
                self._grid.faults[self._row, self._column] = fault

    def _content(self) -> tuple[str, str]:
        """What the cell shows, and why that cannot be trusted, if so."""
        kind, value = self._cell.get("t", "n"), self._value
        if self._is_formula and (value is None or (not value and kind != "str")):
            return "=", _NO_VALUE
        if not value:
            return "", ""
        if kind == "s":
            return self._book.strings[int(value)], ""
        if kind == "b":
            return ("true" if value in ("1", "true") else "false"), ""
        if kind == "e":
            return value, formula_failed(value)
        if kind == "d":
            return value, _DATE
        if kind != "n":
            return _unescape(value), ""
        style = int(self._cell.get("s", 0))
        code = self._book.formats[style] if style < len(self._book.formats) else ""
        if re.search("[ymdhs]", code):
            return value, _DATE
        # Fifteen digits are all that a spreadsheet shows; the rest is rounding noise.
        if "%" in code:
            return f"{float(value) * 100:.15g}%", ""
        return f"{float(value):.15g}".zfill(0 if code.strip("0") else len(code)), ""


def _parse(data: bytes, start: Callable[[str, _Attributes], None], end: Callable[[str, str], None]) -> None:
    """Calls `start` with each tag and its attributes, and `end` with the tag and its text."""
    open_tags: list[str] = []
    pieces: list[str] = []

    def opened(name: str, attributes: _Attributes) -> None:
        open_tags.append(tag := name.rpartition(":")[2])
        if len(open_tags) > MAX_NESTING:
            raise _Refused(f"is nested more deeply than the limit of {MAX_NESTING} levels")
        pieces.clear()
        start(tag, attributes)

    def closed(_: str) -> None:
        tag = open_tags.pop()
        # Japanese Excel keeps the reading of each word beside it, unseen.
        if "rPh" not in open_tags:
            end(tag, "".join(pieces))
        pieces.clear()

    def declared(*_: object) -> None:
        raise _Refused("holds XML declarations that no spreadsheet program writes, so it was not opened")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = pieces.append, declared
    parser.Parse(data, True)


def _address(address: str) -> tuple[int, int]:
    match = _ADDRESS.fullmatch(address)
    if not match:
        raise ValueError(address)
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column


def _unescape(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text
