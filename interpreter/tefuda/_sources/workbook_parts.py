"""Unpacks and parses the parts of a workbook, within the limits."""

import io
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from tefuda._sources.limits import MAX_CELLS, MAX_NESTING, MAX_UNPACKED_BYTES, MAX_WORKBOOK_PARTS

Attributes = dict[str, str]
HAS_PASSWORD = "has a password; save it without one"
_MAX_TAGS = 6 * MAX_CELLS


class Refused(Exception):
    """The workbook is past a limit, or cannot be opened. The text follows the file's name in the message."""


class Allowance:
    """What one workbook has used of the limits."""

    def __init__(self) -> None:
        self._bytes = self._cells = self._tags = 0

    def spend(self, size: int, cells: int = 0, tags: int = 0) -> None:
        self._bytes += size
        self._cells += cells
        self._tags += tags
        if self._bytes > MAX_UNPACKED_BYTES:
            raise Refused(f"unpacks to more than the limit of {MAX_UNPACKED_BYTES // 2**20} MB")
        if self._cells > MAX_CELLS or self._tags > _MAX_TAGS:
            raise Refused(f"has more cells than the limit of {MAX_CELLS:,}, counting formatted empty ones")


class Archive:
    def __init__(self, data: bytes, allowance: Allowance) -> None:
        if data.count(b"PK\x01\x02") > MAX_WORKBOOK_PARTS:
            raise Refused(f"has more parts than the limit of {MAX_WORKBOOK_PARTS:,}")
        self._zip, self._allowance = zipfile.ZipFile(io.BytesIO(data)), allowance
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def unpack(self, name: str) -> bytes:
        part = self._parts[name.lower()]
        # Other methods unpack without bound, and no spreadsheet program uses them.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile(name)
        self._allowance.spend(part.file_size)
        with self._zip.open(part) as file:
            data = file.read(part.file_size)
        cells = sum(map(data.count, (b"<c ", b"<c>", b"<c/", b":c ")))
        self._allowance.spend(0, cells, data.count(b"<") + data.count(b"=") // 4)
        return data


def parse_xml(
    data: bytes,
    start: Callable[[str, Attributes], None],
    end: Callable[[str, str], None],
    text: Callable[[str], None] | None = None,
) -> None:
    """Calls `start` with each tag and its attributes, and `end` with the tag and its text.

    Where text and tags are mixed, `text` takes each piece as it comes, and `end` gets none.
    """
    open_tags: list[str] = []
    pieces: list[str] = []

    def opened(name: str, attributes: Attributes) -> None:
        open_tags.append(tag := name.rpartition(":")[2])
        if len(open_tags) > MAX_NESTING:
            raise Refused(f"is nested more deeply than the limit of {MAX_NESTING} levels")
        pieces.clear()
        start(tag, attributes)

    def closed(_: str) -> None:
        tag = open_tags.pop()
        # Japanese Excel keeps the reading of each word beside it, unseen.
        if "rPh" not in open_tags:
            end(tag, "".join(pieces))
        pieces.clear()

    def declared(*_: object) -> None:
        raise Refused("holds XML declarations that no spreadsheet program writes, so it was not opened")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = text or pieces.append, declared
    parser.Parse(data, True)
