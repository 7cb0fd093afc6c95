"""Finds and checks the picture files that a game names. Loading a game opens none of them."""

import io
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import imagesize  # type: ignore[import-untyped]

from tefuda._sources.diagnostics import Error, Position, nearest
from tefuda._sources.files import composed, file_error, located, read_bytes, shown_path
from tefuda._sources.limits import MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS
from tefuda._sources.values import quoted

# By their first bytes, whatever they are named. SVG is left out, as it can hold scripts and name other files.
_KINDS = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
}
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://|data:", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class NamedFile:
    """A file as a game or a pack names it, which may not exist."""

    written: str
    at: Position
    starts: tuple[Path, ...]  # the folders that the name may count from, in order
    folders: tuple[Path, ...]  # the real paths of those that it may lie in

    def find(self) -> Path:
        """Its real path. Raises `Error` if it is missing, or is not the game's to read."""
        if _ADDRESS.match(self.written):
            raise Error(f"{quoted(self.written)} is not fetched; save it beside this file, and give its name", self.at)
        # Checked before the disk is asked, since asking about a Windows share is a call over the network.
        tried = [path for start in self.starts if self._may_read(path := self._from(start))]
        for path in map(located, tried):
            if os.path.lexists(path):
                if self._may_read(real := Path(os.path.realpath(path))):
                    return real
                raise self._outside("is a link that leads outside")
        if not self._may_read(self._from(self.starts[0])):
            raise self._outside("is outside")
        raise Error(f'"{shown_path(tried[0])}" does not exist{self._likely(tried)}', self.at)

    def _from(self, start: Path) -> Path:
        return Path(os.path.normpath(start / self.written.replace("\\", "/")))

    def _may_read(self, path: Path) -> bool:
        return any(map(path.is_relative_to, self.folders))

    def _outside(self, how: str) -> Error:
        return Error(f"{quoted(self.written)} {how} the game's and packs' folders; put a copy in one of them", self.at)

    def _likely(self, tried: list[Path]) -> str:
        for path in tried:
            if os.path.isdir(path.parent) and self._may_read(Path(os.path.realpath(path.parent))):
                names = {composed(name).casefold(): name for name in os.listdir(path.parent)}
                wanted = path.name.casefold()
                same = [name for name in names if wanted in (name, name.rpartition(".")[0])]
                if close := min(same, default=None) or nearest(wanted, names, 0.8):
                    return f'; did you mean "{names[close]}"?'
        return ""


class Picture(NamedTuple):
    path: Path
    data: bytes
    media_type: str


def read_picture(named: NamedFile) -> Picture:
    """Raises `Error`, placed where the picture is named, unless it may be shown."""
    path = named.find()
    data = read_bytes(path, named.at)
    if len(data) > MAX_PICTURE_BYTES:
        raise file_error(path, f"is larger than a picture's limit of {MAX_PICTURE_BYTES // 2**20} MB", named.at)
    media_type = next((kind for kind, start in _KINDS.items() if re.match(start, data, re.DOTALL)), None)
    if media_type is None:
        raise file_error(path, "is not a PNG, JPEG, GIF or WebP picture; save it as one of those", named.at)
    width, height = imagesize.get(io.BytesIO(data))
    if min(width, height) <= 0:
        raise damaged(path, named.at)
    if width * height > MAX_PICTURE_PIXELS:
        limit = f"the limit of {MAX_PICTURE_PIXELS // 10**6} million"
        raise file_error(path, f"has {width:,} by {height:,} pixels, over {limit}; scale it down", named.at)
    return Picture(path, data, media_type)


def damaged(path: Path, named_at: Position) -> Error:
    return file_error(path, "is a damaged picture; save it again", named_at)
