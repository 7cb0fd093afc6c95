"""Finds, decodes and writes a user's files, whichever program saved them."""

import codecs
import contextlib
import gc
import os
import re
import secrets
import stat
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from tefuda._sources.diagnostics import NOWHERE, Error, Position, nearest
from tefuda._sources.limits import MAX_FILE_BYTES, MAX_LINES, MAX_PACK_FILES

_PACK_ENDINGS = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".deck.txt")
_SCENARIO_ENDINGS = (".scenarios.yaml", ".scenarios.yml")
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".xlsm", ".ods", ".numbers")
# UTF-32 comes first, since its mark starts with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_KANA = re.compile("[ぁ-ヿ]|[ｦ-ﾟ]{3}|[一-鿿]{2}")
_NOT_JAPANESE = re.compile("[\x80\ue000-\uf8ff]|[A-Za-z][^\x00-\x7f]|[^\x00-\x7f][a-z]")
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


def read_text(path: Path, named_at: Position = NOWHERE) -> str:
    """A file's text, with plain line ends and composed characters."""
    data = read_bytes(path, named_at)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise file_error(path, "is a workbook or an archive, not text; save a workbook as .xlsx", named_at)
    text = _decode(data, path).replace("\r\n", "\n").replace("\r", "\n")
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


def _decode(data: bytes, path: Path) -> str:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)
    head = data[:4096]
    if not encoding and head.count(0) > len(head) // 50:
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as problem:
        line = data.count(b"\n", 0, problem.start) + 1
    # UTF-8 with one damaged letter can pass for Shift_JIS, as nonsense.
    sample = data[:100_000].decode(errors="replace")
    if not encoding and len(_KANA.findall(sample)) <= sample.count("\ufffd"):
        with contextlib.suppress(UnicodeDecodeError):
            text = data.decode("cp932")
            # Western accented letters often decode too, as stray kanji inside words.
            if _KANA.search(text) or not _NOT_JAPANESE.search(text):
                return text
    raise Error(
        "this line is not in UTF-8, UTF-16 or Shift_JIS, so its letters cannot be read; "
        'save the file as UTF-8 (in Excel, "CSV UTF-8")',
        Position(shown_path(path), line),
    )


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
    saved = {file.with_suffix("") for file in files if file.name.lower().endswith(_PACK_ENDINGS)}
    workbooks = {file for file in files if file.suffix.lower() in _OTHER_WORKBOOKS}
    for file in sorted(workbooks):
        # An original kept beside its readable copy does no harm.
        if file.with_suffix("") not in saved:
            raise file_error(file, "is a kind of workbook that cannot be read; save it as .xlsx", named_at)
    return [file for file in files if file not in workbooks]


def _folder_files(top: Path, named_at: Position) -> list[Path]:
    real_top = Path(os.path.realpath(top))
    found: dict[Path, Path] = {}  # by real path, so that a link does not load a file twice
    folders, seen = [top], 0
    while folders:
        for path in sorted(folders.pop().iterdir()):
            seen += 1
            if seen > MAX_PACK_FILES:
                raise file_error(top, f"holds more files than the limit of {MAX_PACK_FILES:,}", named_at)
            name, is_folder = path.name.lower(), path.is_dir()
            if name.startswith((".", "~$")) or name == "__macosx" or name.endswith(_SCENARIO_ENDINGS):
                continue
            if not is_folder and not name.endswith(_PACK_ENDINGS + _OTHER_WORKBOOKS):
                continue
            real = Path(os.path.realpath(path))
            if not real.is_relative_to(real_top):
                cause = "is a link that leads outside the pack; put a copy in its place"
                raise file_error(path, cause, named_at)
            if not is_folder:
                found.setdefault(real, path)
            elif not path.is_symlink():
                folders.append(path)
    return sorted(found.values())


def write_whole(path: Path, data: str | bytes) -> None:
    """Writes a file completely or not at all, so that a failure leaves the old one as it was."""
    try:
        content = data.encode(errors="replace") if isinstance(data, str) else data
        if path.exists() and not path.is_file():
            # Something like standard output is written to, never replaced.
            path.write_bytes(content)
        else:
            _replace(Path(os.path.realpath(path)), content)
    except FileNotFoundError:
        raise Error(f'"{shown_path(path)}" cannot be written: its folder does not exist') from None
    except (OSError, ValueError) as problem:
        raise Error(f'"{shown_path(path)}" cannot be written: {_cause(problem)}') from None


def _replace(target: Path, content: bytes) -> None:
    draft = target.with_name(f".tefuda-{secrets.token_hex(8)}")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
