"""Keeps built libraries by their content, so that each is built once."""

import hashlib
import os
import platform
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from platformdirs import user_cache_path

from tefuda._codegen.c_routines import c_index, c_unit
from tefuda._native.compiling import FLAGS, Command, compile_all, compilers, link
from tefuda._native.numbering import CannotBuild
from tefuda._native.records import RUNTIME

# The runtime is compiled in parts, side by side. Within a part, functions can be written into their callers.
_BUSIEST = "arena lists state printing listeners cards moving events aftermath moments bans turns driver decisions"
_THINKING = (
    "twister dice sets clues memory fitting resampling judging greedy habits rollouts search bots course styles entry"
)
_UNIT_SIZE = 60_000  # characters of generated source
_MOST_KEPT = 100  # files
_SUFFIX = ".dll" if sys.platform == "win32" else ".so"


def _digest(*parts: str | bytes) -> str:
    return hashlib.sha256(b"\0".join(each.encode() if isinstance(each, str) else each for each in parts)).hexdigest()[
        :32
    ]


@cache
def _runtime_digest() -> str:
    return _digest(
        sys.platform, platform.machine(), *FLAGS, *(each.read_bytes() for each in sorted(RUNTIME.glob("*.[ch]")))
    )


def runtime_units() -> list[str]:
    parts = [_BUSIEST.split(), _THINKING.split()]
    parts.append(sorted({each.stem for each in RUNTIME.glob("*.c")}.difference(*parts)))
    return ["".join(f'#include "{name}.c"\n' for name in part) for part in parts]


def game_units(bodies: Sequence[str]) -> list[str]:
    parts, size = [dict[int, str]()], 0
    for number, body in enumerate(bodies):
        if (size := size + len(body)) > _UNIT_SIZE * len(parts):
            parts.append({})
        parts[-1][number] = body
    return [c_unit(part) + (c_index(len(bodies)) if part is parts[-1] else "") for part in parts]


def _folder() -> Path:
    """Libraries are run, so they are kept only where nobody else can write."""
    given = os.environ.get("TEFUDA_CACHE")
    user = os.getuid() if hasattr(os, "getuid") else None
    for folder in (
        Path(given).absolute() if given else user_cache_path("tefuda"),
        Path(gettempdir(), f"tefuda-{user}"),
    ):
        with suppress(OSError):
            (builds := folder / "builds").mkdir(0o700, parents=True, exist_ok=True)
            status = builds.stat()
            if os.access(builds, os.W_OK) and (user is None or (status.st_uid == user and not status.st_mode & 0o022)):
                return builds
    raise CannotBuild("has no folder to keep its builds in; name one in TEFUDA_CACHE")


def _kept(folder: Path, key: str, suffix: str) -> Path | None:
    """A file's name ends in the digest of its content, so one that is damaged is never used."""
    for path in folder.glob(f"{key}-*{suffix}"):
        with suppress(OSError):
            if path.stem.endswith(_digest(path.read_bytes())):
                path.touch()
                return path
    return None


def _keep(built: Path, folder: Path, key: str) -> Path:
    kept = folder / f"{key}-{_digest(built.read_bytes())}{built.suffix}"
    with suppress(PermissionError):  # on Windows, another process has just built it and is using it
        built.replace(kept)
    return kept


def _prune(folder: Path) -> None:
    with suppress(OSError):
        files = sorted((each for each in folder.iterdir() if each.is_file()), key=lambda each: each.stat().st_mtime)
        for path in files[:-_MOST_KEPT]:
            path.unlink()


class Build:
    def __init__(self, bodies: Iterable[str]) -> None:
        self._units = game_units([*bodies])
        self._key = _digest(_runtime_digest(), os.environ.get("CC", ""), *self._units)
        self.size = sum(map(len, self._units))
        self.warnings = ""

    @property
    def is_done(self) -> bool:
        return _kept(_folder(), self._key, _SUFFIX) is not None

    def library(self) -> Path:
        folder, refusal = _folder(), None
        if kept := _kept(folder, self._key, _SUFFIX):
            return kept
        for compiler in compilers():
            try:
                with TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as scratch:
                    return self._built(compiler, Path(scratch), folder)
            except CannotBuild as problem:
                refusal = refusal or problem
            except OSError as problem:
                raise CannotBuild(f"could not write its build: {problem}") from None
        raise refusal or CannotBuild('needs a C compiler; install one, or the "fast" extra, tefuda[fast]')

    def _built(self, compiler: Command, scratch: Path, folder: Path) -> Path:
        units = {_digest(_runtime_digest(), *compiler, unit): unit for unit in (*runtime_units(), *self._units)}
        objects = {key: path for key in units if (path := _kept(folder, key, ".o"))}
        sources = {key: scratch / f"{key}.c" for key in units if key not in objects}
        for key, source in sources.items():
            source.write_text(units[key], encoding="ascii")
        self.warnings = compile_all(compiler, [*sources.values()])
        for key, source in sources.items():
            built = source.with_suffix(".o")
            objects[key] = built if units[key] in self._units else _keep(built, folder, key)
        self.warnings += link(compiler, [objects[key] for key in units], library := scratch / f"game{_SUFFIX}")
        _prune(folder)
        return _keep(library, folder, self._key)
