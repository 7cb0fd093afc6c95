"""The folder in which a server keeps its tables, so that stopping it, or killing it, loses none."""

import asyncio
import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zlib import crc32

from filelock import FileLock, Timeout
from platformdirs import user_state_path

from tefuda._fronts.web.archive import Archive, read_archive
from tefuda._model.rules import Rules
from tefuda._sources.diagnostics import Error
from tefuda._sources.files import explained_write, read_bytes, shown_path, write_whole

_LOCK, _SERVER, _INNER = "tefuda.lock", "server.json", "tefuda-tables"
_TABLE = re.compile(r"table-([1-9][0-9]{0,8})\.json")


def usual_folder(rules: Rules, port: int) -> Path:
    """One for each game and port, since a link holds its port."""
    name = re.sub(r"\W", "_", rules.name)[:40]
    return user_state_path("tefuda", appauthor=False) / f"{name}-{crc32(os.fsencode(rules.reference)):08x}-{port}"


@contextmanager
def kept_in(folder: Path) -> Iterator["Keeper"]:
    """The files hold every link and every hidden card, so only their owner may read them."""
    if os.path.isfile(folder):
        raise Error(f'"{shown_path(folder)}" is a file, but tables are kept in a folder')
    with explained_write(folder):
        folder.mkdir(0o700, parents=True, exist_ok=True)
        if not (folder / _LOCK).exists() and any(folder.iterdir()):
            # It has other uses, so its rights are not ours to change.
            folder /= _INNER
            folder.mkdir(0o700, exist_ok=True)
        folder.chmod(0o700)
        lock = FileLock(folder / _LOCK, mode=0o600)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise Error(
                f'another server keeps its tables in "{shown_path(folder)}"; stop it, or give another --state'
            ) from None
    try:
        for draft in folder.glob(".tefuda-*"):  # of a write that a kill cut short
            draft.unlink()
        yield Keeper(folder)
    finally:
        lock.release()


class Keeper:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trouble: str | None = None  # why the last write failed, if it did
        self._due: dict[int, Callable[[], Archive] | None] = {}  # None for a table that has been closed
        self._unwritten: dict[int, Archive | None] = {}  # tried again with the next write
        self._writing: asyncio.Task[None] | None = None

    def _file(self, number: int) -> Path:
        return self.folder / f"table-{number}.json"

    @property
    def numbers(self) -> list[int]:
        return sorted(int(found[1]) for file in self.folder.iterdir() if (found := _TABLE.fullmatch(file.name)))

    def name_of(self, number: int) -> str:
        return f'"{shown_path(self._file(number))}"'

    def read(self, number: int) -> Archive:
        return read_archive(read_bytes(self._file(number)).decode(errors="replace"))

    @property
    def port(self) -> int:
        """The one that its links were last served on, or 0."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            port = json.loads((self.folder / _SERVER).read_bytes())["port"]
            return port if type(port) is int and 0 < port < 2**16 else 0
        return 0

    @port.setter
    def port(self, port: int) -> None:
        _write_privately(self.folder / _SERVER, json.dumps({"port": port}))

    def keep(self, number: int, archive: Callable[[], Archive] | None) -> None:
        """Soon. However fast bots play, only the newest state is written."""
        self._due[number] = archive
        with suppress(RuntimeError):  # before the server runs, it waits for `settled`
            self._start()

    async def settled(self) -> None:
        """Returns once all that was due is on the disk."""
        # The write under way may be of an earlier state, and the next takes all that is due now.
        for _ in range(2):
            if self._writing or self._due:
                await asyncio.shield(self._start())

    def _start(self) -> "asyncio.Task[None]":
        self._writing = self._writing or asyncio.get_running_loop().create_task(self._write_due())
        return self._writing

    async def _write_due(self) -> None:
        try:
            await asyncio.to_thread(self._write, self._take_due())
        finally:
            self._writing = None
        if self._due:
            self._start()

    def write_now(self) -> None:
        self._write(self._take_due())

    def _take_due(self) -> dict[int, Archive | None]:
        due, self._due = self._due, {}
        return self._unwritten | {number: made and made() for number, made in due.items()}

    def _write(self, archives: dict[int, Archive | None]) -> None:
        unwritten, trouble = {}, None
        for number, archive in archives.items():
            try:
                if archive:
                    _write_privately(self._file(number), archive.text())
                else:
                    with explained_write(self._file(number)):
                        self._file(number).unlink(missing_ok=True)
            except Error as error:
                unwritten[number], trouble = archive, error.diagnostics[0].message
        self._unwritten, self.trouble = unwritten, trouble


def _write_privately(file: Path, text: str) -> None:
    write_whole(file, text)
    with explained_write(file):
        file.chmod(0o600)
