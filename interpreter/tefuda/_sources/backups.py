"""Writes a file in place of another without losing the other."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

from tefuda._sources.files import as_bytes, explained_write, is_stream, write_whole

_SUFFIX = ".bak"  # no pack folder or folder of scenarios reads such a file


def write_with_backup(path: Path, data: str | bytes) -> Path | None:
    """As `write_whole`, but keeps what is replaced as `NAME.1.bak`, `NAME.2.bak` and so on, and gives that path.

    Gives None if nothing was lost: the file was new, empty, the same as `data`, or a stream.
    """
    content = as_bytes(data)
    with explained_write(path):
        backup = _back_up(Path(os.path.realpath(path))) if _would_lose(path, content) else None
    try:
        write_whole(path, content)
    except Exception:
        if backup:
            _discard(backup)
        raise
    return backup


def _would_lose(path: Path, content: bytes) -> bool:
    if not path.exists() or is_stream(path) or not (size := path.stat().st_size):
        return False
    return size != len(content) or path.read_bytes() != content


def _back_up(original: Path) -> Path:
    backup = _claim_next_name(original)
    try:
        with original.open("rb") as source, backup.open("wb") as copy:
            with suppress(OSError):  # some disks have no permissions
                shutil.copymode(original, backup)
            shutil.copyfileobj(source, copy)
            copy.flush()
            os.fsync(copy.fileno())
    except BaseException:
        _discard(backup)
        raise
    return backup


def _claim_next_name(original: Path) -> Path:
    """The newest backup has the highest number, even after older ones were deleted."""
    numbered = re.compile(rf"{re.escape(original.name)}\.([0-9]{{1,9}}){re.escape(_SUFFIX)}")
    number = max(
        (int(match[1]) for name in os.listdir(original.parent) if (match := numbered.fullmatch(name))), default=0
    )
    while True:
        number += 1
        backup = original.with_name(f"{original.name}.{number}{_SUFFIX}")
        with suppress(FileExistsError):
            backup.touch(exist_ok=False)
            return backup


def _discard(backup: Path) -> None:
    with suppress(OSError):
        backup.unlink()
