"""Reads an Excel workbook into grids.

The XML is streamed here because openpyxl shows either a cell's formula or its value, never both,
and builds whatever a workbook asks for before any limit can apply.
"""

import posixpath
import re

from tefuda._sources.grids import Grid, formula_failed
from tefuda._sources.limits import MAX_CELLS
from tefuda._sources.workbook_cells import (
    BUILT_IN_FORMATS,
    DATE,
    NO_VALUE,
    UNCALCULATED,
    Merge,
    bare_format,
    fill_merged,
    put_cell,
    shown_number,
)
from tefuda._sources.workbook_parts import Allowance, Archive, Attributes, Refused, parse_xml

_ADDRESS = re.compile(r"([A-Z]{1,3})([1-9][0-9]{0,8})")
_ESCAPE = re.compile(r"_x(?![dD][89a-fA-F])([0-9a-fA-F]{4})_")
_TRUE = ("1", "true")


def read_xlsx(archive: Archive, file: str, allowance: Allowance) -> list[Grid]:
    return _Workbook(archive, allowance).grids(file)


class _Workbook:
    def __init__(self, archive: Archive, allowance: Allowance) -> None:
        self._unpack, self.allowance = archive.unpack, allowance
        self.strings: list[str] = []
        self.formats: list[str] = []  # by style
        # A program that writes formulas but cannot calculate them stores 0, and asks the next to do it.
        self.awaits_calculation = False

    def grids(self, file: str) -> list[Grid]:
        main = dict(self._links("").values())["officeDocument"]
        links, elements = self._links(main), self._elements(main)
        self.awaits_calculation = any(tag == "calcPr" and each.get("fullCalcOnLoad") in _TRUE for tag, each in elements)
        grids, contents = [], []
        # Everything is unpacked and measured first, so that a refusal comes quickly.
        for each in (each for tag, each in elements if tag == "sheet"):
            if each.get("state", "visible") != "visible":
                grids.append(Grid(file, each["name"][:60], is_hidden=True))
            elif links[each["id"]][0] == "worksheet":
                grids.append(Grid(file, each["name"][:60]))
                contents.append((grids[-1], self._unpack(links[each["id"]][1])))
        by_kind = dict(links.values())
        if "sharedStrings" in by_kind:
            self._read_strings(by_kind["sharedStrings"])
        if "styles" in by_kind:
            self._read_formats(by_kind["styles"])
        for grid, content in contents:
            _SheetReader(self, grid).read(content)
        return grids

    def _elements(self, name: str) -> list[tuple[str, Attributes]]:
        """The tags of a small part, in order."""
        found: list[tuple[str, Attributes]] = []

        def start(tag: str, attributes: Attributes) -> None:
            found.append((tag, {key.rpartition(":")[2]: value for key, value in attributes.items()}))
            if len(found) > MAX_CELLS // 4:
                raise Refused("has too many styles or names; copy the cards into a new workbook")

        parse_xml(self._unpack(name), start, lambda tag, text: None)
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

        parse_xml(self._unpack(name), lambda tag, attributes: None, end)

    def _read_formats(self, name: str) -> None:
        codes, section = dict(BUILT_IN_FORMATS), ""
        for tag, each in self._elements(name):
            if tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
                section = tag
            elif (section, tag) == ("numFmts", "numFmt"):
                codes[each["numFmtId"]] = bare_format(each["formatCode"])
            elif (section, tag) == ("cellXfs", "xf"):
                self.formats.append(codes.get(each.get("numFmtId", ""), ""))


class _SheetReader:
    def __init__(self, book: _Workbook, grid: Grid) -> None:
        self._book, self._grid = book, grid
        self._row = self._column = 0
        self._cell: Attributes = {}
        self._value: str | None = None
        self._is_formula = False
        self._merged: list[Merge] = []

    def read(self, content: bytes) -> None:
        parse_xml(content, self._start, self._end)
        fill_merged(self._grid, self._merged, self._book.allowance)

    def _start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            address = attributes.get("r")
            self._row, self._column = _address(address) if address else (self._row, self._column + 1)
            self._cell, self._value, self._is_formula = attributes, None, False
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag == "mergeCell":
            corners = attributes["ref"].split(":")
            (top, column), (bottom, _) = _address(corners[0]), _address(corners[-1])
            self._merged.append((top, bottom, column))

    def _end(self, tag: str, text: str) -> None:
        if tag == "v":
            self._value = text
        elif tag == "t":
            self._book.allowance.spend(len(self._value or ""))
            self._value = (self._value or "") + text
        elif tag == "f":
            self._is_formula = True
        elif tag == "c":
            put_cell(self._grid, self._row, self._column, *self._content(), self._book.allowance)
            if self._is_formula and self._value == "0" and self._book.awaits_calculation:
                self._grid.doubts[self._row, self._column] = UNCALCULATED

    def _content(self) -> tuple[str, str]:
        """What the cell shows, and why that cannot be trusted, if so."""
        kind, value = self._cell.get("t", "n"), self._value
        if self._is_formula and (value is None or (not value and kind != "str")):
            return "=", NO_VALUE
        if not value:
            return "", ""
        if kind == "s":
            return self._book.strings[int(value)], ""
        if kind == "b":
            return ("true" if value in _TRUE else "false"), ""
        if kind == "e":
            return value, formula_failed(value)
        if kind == "d":
            return value, DATE
        if kind != "n":
            return _unescape(value), ""
        style = int(self._cell.get("s", 0))
        code = self._book.formats[style] if style < len(self._book.formats) else ""
        return shown_number(float(value), code)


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
