"""Writes an export's files into a folder, and loses nothing that someone else put there."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tefuda._sources.backups import write_with_backup
from tefuda._sources.diagnostics import Error
from tefuda._sources.files import file_error, read_bytes, write_whole
from tefuda._tools.simulation.tally import make_folder
from tefuda._tools.stopping import uninterrupted

_LEDGER = ".tefuda-export.json"  # the digest of each file that an export wrote, which the next may replace
_NOT_IN_NAMES = re.compile(r'[\x00-\x1f\x7f-\x9f<>:"/\\|?*\ud800-\udfff]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))", re.IGNORECASE)  # on Windows
_LONGEST_NAME = 50  # letters, of up to four bytes


class Folder:
    def __init__(self, path: Path, inputs: Collection[Path], on_backup: Callable[[Path, Path | None], None]) -> None:
        self.path, self._inputs, self._on_backup = path, inputs, on_backup
        self.written: list[Path] = []
        self._taken: set[str] = set()
        self._ledger: dict[str, str] = {}
        with suppress(Error, ValueError, TypeError, RecursionError):
            self._ledger = dict(json.loads(read_bytes(path / _LEDGER)))

    def name_for(self, text: str) -> str:
        """A stem that any system can store, and that differs in more than case from those given so far."""
        stem = _NOT_IN_NAMES.sub("_", text)[:_LONGEST_NAME].strip(" .") or "_"
        stem = name = f"_{stem}" if _DEVICE.match(stem) else stem
        number = 1
        while (key := unicodedata.normalize("NFKC", name).casefold()) in self._taken:
            number += 1
            name = f"{stem} ({number})"
        self._taken.add(key)
        return name

    def write(self, name: str, data: bytes) -> Path:
        path = self.path / name
        if path.resolve() in self._inputs:
            raise file_error(path, "is one of the files that the cards are made from; export to another folder")
        make_folder(self.path)
        with uninterrupted():
            if path.is_file() and self._ledger.get(name) == _digest(path.read_bytes()):
                write_whole(path, data)
            else:
                self._on_backup(path, write_with_backup(path, data))
            self._ledger[name] = _digest(data)
            self.written.append(path)
        return path

    @contextmanager
    def kept_track_of(self) -> Iterator[None]:
        try:
            yield
        finally:
            if self.written:
                write_whole(self.path / _LEDGER, json.dumps(self._ledger, indent=0))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
