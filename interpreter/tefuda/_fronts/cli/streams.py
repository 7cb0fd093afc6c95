"""Standard output and error, through which no text can give orders to the terminal."""

import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class OutputFailed(Exception):
    """It is no `Error`, so that nothing takes it for a mistake in a file and goes on."""

    def __init__(self, problem: OSError) -> None:
        closed = problem.errno in (errno.EPIPE, errno.EINVAL)  # the second is Windows's word for it
        cause = "the program that was reading it has stopped" if closed else str(problem.strerror).lower()
        cause += "; make room on the disk, or write to another" * (problem.errno in (errno.ENOSPC, errno.EDQUOT))
        super().__init__(f"error: standard output cannot be written: {cause}")


class Screened:
    """A text stream that writes control codes as spaces. Only a failure of an `essential` one ends the command."""

    def __init__(self, stream: TextIO, essential: bool) -> None:
        self.stream, self.used, self._essential = stream, False, essential

    def write(self, text: str) -> int:
        self.used = True
        with self._failure_told():
            self.stream.write(_CONTROLS.sub(" ", text))
        return len(text)

    def flush(self) -> None:
        with self._failure_told():
            self.stream.flush()

    @contextmanager
    def _failure_told(self) -> Iterator[None]:
        try:
            yield
        except OSError as problem:
            if self._essential:
                raise OutputFailed(problem) from None

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


@contextmanager
def screened_streams() -> Iterator[Screened]:
    """Gives standard output, and flushes it at the end so that a failure shows in time."""
    usual = sys.stdout, sys.stderr
    output = Screened(sys.stdout, essential=True)
    sys.stdout, sys.stderr = output, Screened(sys.stderr, essential=False)
    try:
        yield output
    finally:
        sys.stdout, sys.stderr = usual
        if output.used:
            output.flush()


def unscreened(stream: Any) -> Any:
    """For the program's own control codes."""
    return stream.stream if isinstance(stream, Screened) else stream


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # the process was started without it
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        # A terminal that cannot show a card's name should not stop the program.
        getattr(sys, name).reconfigure(errors="backslashreplace")


def drop_unwritten_output() -> None:
    """Python would try to write it again as it exits, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            if not stream.closed:  # the language server closes its own
                stream.flush()
        except OSError:
            with suppress(OSError), open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), stream.fileno())
