"""Finds a C compiler, and builds the runtime and a game's functions into a library."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from collections import deque
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryFile

from tefuda._native.numbering import CannotBuild
from tefuda._native.records import RUNTIME

Command = tuple[str, ...]
# Without the last, a compiler may fuse two steps of arithmetic, and a bot would then weigh a move differently.
FLAGS = (
    "-std=gnu11",
    "-O2",
    "-g0",
    "-Wall",
    "-Wextra",
    "-fPIC",
    "-fvisibility=hidden",
    "-fno-math-errno",
    "-ffp-contract=off",
)
_POLL_SECONDS = 0.01


def compilers() -> Iterator[Command]:
    """The one that `CC` names and no other; or else the system's, and then the one in the `fast` extra."""
    if named := os.environ.get("CC", "").strip():
        command = (named,) if shutil.which(named) else _words_of(named)
        yield from [command] if shutil.which(command[0]) else []
        return
    found = {os.path.realpath(path): path for name in ("clang", "gcc", "cc") if (path := shutil.which(name))}
    yield from ((path,) for path in reversed(found.values()))
    if find_spec("ziglang"):
        yield sys.executable, "-m", "ziglang", "cc"


def _words_of(text: str) -> Command:
    try:
        return tuple(shlex.split(text)) or (text,)
    except ValueError:
        return (text,)


def _with_flags(compiler: Command) -> list[str]:
    """Options that `CC` gives come last, and so win."""
    split = (
        len(compiler)
        if "ziglang" in compiler
        else next((n for n, word in enumerate(compiler) if word[:1] == "-"), len(compiler))
    )
    return [*compiler[:split], *FLAGS, *compiler[split:]]


def compile_all(compiler: Command, sources: Sequence[Path]) -> str:
    """Writes an object beside each source, on every core. Gives the compiler's warnings."""
    return _run(
        [
            [*_with_flags(compiler), f"-I{RUNTIME}", "-c", str(each), "-o", str(each.with_suffix(".o"))]
            for each in sources
        ]
    )


def link(compiler: Command, objects: Sequence[Path], library: Path) -> str:
    return _run([[*_with_flags(compiler), "-shared", *map(str, objects), "-lm", "-o", str(library)]])


def _run(commands: list[list[str]]) -> str:
    waiting, running = deque(commands), list[subprocess.Popen[bytes]]()
    with TemporaryFile() as said:
        try:
            while waiting or running:
                while waiting and len(running) < (os.cpu_count() or 1):
                    running.append(
                        subprocess.Popen(waiting.popleft(), stdin=subprocess.DEVNULL, stdout=said, stderr=said)
                    )
                time.sleep(_POLL_SECONDS)
                if any(each.poll() for each in running):
                    break
                running = [each for each in running if each.returncode is None]
        except OSError as problem:
            raise CannotBuild(f"could not start the C compiler: {problem}") from None
        finally:
            for each in running:
                each.terminate()
                each.wait()
        said.seek(0)
        words = said.read().decode(errors="replace")
    if running:
        lines = (
            [line for line in words.splitlines() if "error" in line.lower()]
            or words.splitlines()
            or ["it gave no reason"]
        )
        raise CannotBuild(f"could not be built by {commands[0][0]}: {lines[0].strip()}")
    return words
