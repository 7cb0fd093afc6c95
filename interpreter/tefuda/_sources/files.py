"""Finds, reads and writes a user's files, whichever program saved them."""

import contextlib
import errno
import gc
import os
import re
import secrets
import stat
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from tefuda._sources.decoding import decode
from tefuda._sources.diagnostics import NOWHERE, Error, Position, Report, nearest
from tefuda._sources.limits import MAX_FILE_BYTES, MAX_LINES, MAX_PACK_FILES

_TEXT_SHEETS = (".csv", ".tsv")
WORKBOOK_SUFFIXES = (".xlsx", ".ods", ".xls")
SHEET_SUFFIXES = _TEXT_SHEETS + WORKBOOK_SUFFIXES
DECK_SUFFIX = ".deck.txt"
_PACK_ENDINGS = (".yaml", ".yml", *SHEET_SUFFIXES, DECK_SUFFIX)
_SCENARIO_ENDINGS = (".scenarios.yaml", ".scenarios.yml")
_UNREADABLE_WORKBOOKS = (".xlsb", ".xlsm", ".numbers")
# Each is passed over beside a file of the same name that comes before it here, or that is not listed.
_ORIGINALS = (".ods", ".xls", *_UNREADABLE_WORKBOOKS)
_PILE_OF_ACCENTS = re.compile(r"[^\x00-\u02ff\u3040-\u3098\u309b-\u9fff]{200,}")


def shown_path(path: Path | str) -> str:
    """The path as messages give it: relative to the working folder when inside it."""
    try:
        return str(Path(os.path.abspath(path)).relative_to(Path.cwd()))
    except (OSError, ValueError):
        return os.path.normpath(path)


def file_error(path: Path, cause: str, named_at: Position = NOWHERE) -> Error:
    """An error about a whole file, placed where the file was named, or else at its top."""
    shown = shown_path(path)
    return Error(f'"{shown}" {cause}', named_at if named_at.file else Position(shown))


def read_bytes(path: Path, named_at: Position = NOWHERE) -> bytes:
    try:
        # Checked before opening, which would wait for ever on a pipe.
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise file_error(path, "is a folder, but a file is needed here", named_at)
        if not stat.S_ISREG(mode):
            raise file_error(path, "is not an ordinary file", named_at)
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as problem:
        raise _unreadable(path, problem, named_at) from None
    if len(data) > MAX_FILE_BYTES:
        raise file_error(path, f"is larger than the limit of {MAX_FILE_BYTES // 2**20} MB", named_at)
    return data


def read_text(path: Path, named_at: Position = NOWHERE, report: Report | None = None) -> str:
    """A file's text, with plain line ends and composed characters. `report` is told of an encoding in doubt."""
    data = read_bytes(path, named_at)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise file_error(path, "is a workbook or an archive, not text; save a workbook as .xlsx", named_at)
    text = decode(data, shown_path(path), report).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise file_error(path, "is not a text file; save it as UTF-8 text", named_at)
    if text.count("\n") > MAX_LINES:
        raise file_error(path, f"has more lines than the limit of {MAX_LINES:,}", named_at)
    # Some old programs end a file with Ctrl-Z.
    return composed(text.lstrip("\ufeff").removesuffix("\x1a"))


@contextlib.contextmanager
def collector_paused() -> Iterator[None]:
    """Nodes hold no cycles, and searching them for some takes longer than building them."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def composed(text: str) -> str:
    """The NFC form of a text."""
    if text.isascii():
        return text
    # Sorting a run of accents takes quadratic time, so long runs are composed in pieces.
    pieces, start = [], 0
    for run in _PILE_OF_ACCENTS.finditer(text):
        for cut in range(run.start() + 100, run.end(), 100):
            if all(map(unicodedata.combining, unicodedata.normalize("NFD", text[cut - 4 : cut]))):
                pieces.append(text[start:cut])
                start = cut
    return "".join(unicodedata.normalize("NFC", piece) for piece in [*pieces, text[start:]])


def located(path: Path) -> Path:
    """The file that a path written on another system stands for, or else the path as it is.

    Windows parts folders with backslashes, and macOS may store an accent apart from its letter.
    """
    if os.path.lexists(path):
        return path
    found = Path()
    for part in Path(str(path).replace("\\", "/")).parts:
        if not os.path.lexists(found / part):
            try:
                part = min(name for name in os.listdir(found) if composed(name) == composed(part))
            except (OSError, ValueError):
                return path
        found /= part
    return found


def _unreadable(path: Path, problem: OSError | ValueError, named_at: Position) -> Error:
    if not isinstance(problem, FileNotFoundError):
        return file_error(path, f"cannot be read: {_cause(problem)}", named_at)
    close = None
    with contextlib.suppress(OSError):
        close = nearest(path.name, (name for name in os.listdir(path.parent) if name != path.name), 0.8)
    return file_error(path, "does not exist" + (f'; did you mean "{close}"?' if close else ""), named_at)


def _cause(problem: OSError | ValueError) -> str:
    return (getattr(problem, "strerror", None) or "no file can have this name").lower()


def pack_files(path: Path, named_at: Position = NOWHERE) -> list[Path]:
    """The files that make up a pack, in the order to read them."""
    try:
        files = _folder_files(path, named_at) if stat.S_ISDIR(path.stat().st_mode) else [path]
    except (OSError, ValueError) as problem:
        raise _unreadable(Path(getattr(problem, "filename", None) or path), problem, named_at) from None
    kept = _without_originals(files)
    for file in kept:
        if file.suffix.lower() in _UNREADABLE_WORKBOOKS:
            raise file_error(file, "is a kind of workbook that cannot be read; save it as .xlsx", named_at)
    return kept


def _without_originals(files: list[Path]) -> list[Path]:
    """A workbook that is kept beside its export holds the same cards, so only the export is read."""

    def rank(file: Path) -> int:
        suffix = file.suffix.lower()
        return _ORIGINALS.index(suffix) if suffix in _ORIGINALS else -1

    best: dict[tuple[str, ...], int] = {}
    stems = [_portable(file.with_suffix("")) for file in files]
    for file, stem in zip(files, stems, strict=True):
        best[stem] = min(rank(file), best.get(stem, len(_ORIGINALS)))
    return [file for file, stem in zip(files, stems, strict=True) if rank(file) == best[stem]]


def _portable(path: Path) -> tuple[str, ...]:
    """Compares the same on every system. Paths themselves ignore case on Windows, and a save depends on the order."""
    return tuple(map(composed, path.parts))


def _folder_files(top: Path, named_at: Position) -> list[Path]:
    real_top = Path(os.path.realpath(top))
    found: dict[Path, Path] = {}  # by real path, so that a link does not load a file twice
    folders, seen = [top], 0
    while folders:
        for path in sorted(folders.pop().iterdir(), key=_portable):
            seen += 1
            if seen > MAX_PACK_FILES:
                raise file_error(top, f"holds more files than the limit of {MAX_PACK_FILES:,}", named_at)
            name, is_folder = path.name.lower(), path.is_dir()
            if name.startswith((".", "~$")) or name == "__macosx" or name.endswith(_SCENARIO_ENDINGS):
                continue
            if not is_folder and not name.endswith(_PACK_ENDINGS + _UNREADABLE_WORKBOOKS):
                continue
            real = Path(os.path.realpath(path))
            if not real.is_relative_to(real_top):
                cause = "is a link that leads outside the pack; put a copy in its place"
                raise file_error(path, cause, named_at)
            if not is_folder:
                found.setdefault(real, path)
            elif not path.is_symlink():
                folders.append(path)
    return sorted(found.values(), key=_portable)


def write_whole(path: Path, data: str | bytes) -> None:
    """Writes a file completely or not at all, so that a failure leaves the old one as it was.

    A link stays a link, and the file that it leads to is written. A stream is written to, never replaced.
    """
    content = as_bytes(data)
    with explained_write(path):
        if not is_stream(path):
            _replace(Path(os.path.realpath(path)), content)
            return
        # Opening one's own output again would empty a file that the shell is appending to.
        descriptor = _own_output(path.stat())
        if descriptor:
            (sys.stdout if descriptor == 1 else sys.stderr).flush()
        with open(descriptor or path, "wb", closefd=not descriptor) as stream:
            stream.write(content)


def as_bytes(data: str | bytes) -> bytes:
    return data.encode(errors="replace") if isinstance(data, str) else data


def is_stream(path: Path) -> bool:
    """Whether this is no file to replace: a device, a pipe, or wherever standard output or error is going."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return False
    return not stat.S_ISREG(status.st_mode) or _own_output(status) is not None


def _own_output(status: os.stat_result) -> int | None:
    for descriptor in (1, 2):
        with contextlib.suppress(OSError):
            # Windows gives all devices the number 0.
            if status.st_ino and os.path.samestat(status, os.fstat(descriptor)):
                return descriptor
    return None


@contextlib.contextmanager
def explained_write(path: Path) -> Iterator[None]:
    """Turns the system's refusal to write `path` into an `Error`."""
    try:
        yield
    except (OSError, ValueError) as problem:
        cause = _cause(problem)
        if isinstance(problem, FileNotFoundError) and not path.parent.is_dir():
            cause = "its folder does not exist"
        elif isinstance(problem, PermissionError):
            cause += "; close it if another program has it open, or write somewhere else"
        elif isinstance(problem, OSError) and problem.errno in (errno.ENOSPC, errno.EDQUOT):
            cause += "; make room on the disk, or write to another"
        raise Error(f'"{shown_path(path)}" cannot be written: {cause}') from None


def _replace(target: Path, content: bytes) -> None:
    draft = target.with_name(f".tefuda-{secrets.token_hex(8)}")
    try:
        with draft.open("xb") as file:
            # Before the contents go in, since the old file may be private.
            _inherit_access(draft, target)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.chmod(stat.S_IWUSR)  # Windows deletes no file that is read-only
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def _inherit_access(draft: Path, old: Path) -> None:
    """As far as the disk and the user's rights allow."""
    with contextlib.suppress(OSError):
        status = old.stat()
        draft.chmod(stat.S_IMODE(status.st_mode))
        if sys.platform != "win32":
            os.chown(draft, -1, status.st_gid)
            os.chown(draft, status.st_uid, -1)
