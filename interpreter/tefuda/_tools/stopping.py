"""Ctrl-C, SIGTERM and their like. Each becomes one KeyboardInterrupt, which waits while work is being kept.

This is imported before the handlers are in place, so it imports little.
"""

import _thread
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
INTERRUPTED = 130  # the exit status
# Seconds from the signal until a process that is stuck is ended, and the same while it is keeping work.
_PATIENCE, _PATIENCE_WHILE_KEEPING = 1.7, 10.0


class _Stop:
    def __init__(self) -> None:
        self.number: signal.Signals | None = None
        self.due = False  # the KeyboardInterrupt has yet to be raised
        self.holds = 0
        self.leave_at = 0.0

    def on_signal(self, number: int, frame: object) -> None:
        """Only the first counts: people press twice, and `timeout` signals both the process and its group."""
        if self.number is None:
            self.number, self.due = signal.Signals(number), True
            self.leave_at = time.monotonic() + _PATIENCE
            _thread.start_new_thread(self._watch, (self.number,))
        self.raise_if_due()

    def raise_if_due(self) -> None:
        if self.due and not self.holds:
            self.due = False
            raise KeyboardInterrupt

    def on_lost(self, interrupt: KeyboardInterrupt) -> None:
        self.due = True

    def _watch(self, number: signal.Signals) -> None:
        last_chance = time.monotonic() + _PATIENCE_WHILE_KEEPING
        while (now := time.monotonic()) < min(self.leave_at, last_chance):
            if self.holds:
                self.leave_at = max(self.leave_at, now + 0.5)
            elif self.due:
                _thread.interrupt_main(number)
            time.sleep(0.05)
        os._exit(128 + number)


_stop = _Stop()


def run_until_stopped(program: Callable[[], int]) -> NoReturn:
    """Runs a whole command, and exits with the status that it gives, or with the signal's."""
    status = INTERRUPTED
    try:
        when_lost(KeyboardInterrupt, _stop.on_lost)
        # `nohup` ignores the hang-up on purpose.
        heeded = [each for each in SIGNALS if each.name != "SIGHUP" or signal.getsignal(each) != signal.SIG_IGN]
        for number in heeded:
            signal.signal(number, _stop.on_signal)
        status = program()
        if _stop.number is None:
            for number in heeded:
                signal.signal(number, signal.SIG_DFL)
            sys.exit(status)
    except BaseException:
        if _stop.number is None:  # otherwise it is the interrupt, or what some library made of it
            raise
    _leave(status)


def _leave(status: int) -> NoReturn:
    """Python's own exit would wait for every thread, such as one that is reading standard input."""
    _stop.due = False
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError):
            stream.flush()
    number = _stop.number
    if number is None or number == signal.SIGINT:
        os._exit(status)
    if sys.platform != "win32":  # so that whoever sent the signal sees that it worked
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
    os._exit(128 + number)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds a command's interrupt back, so that what is inside is done whole. It must be quick."""
    _stop.holds += 1
    try:
        yield
    finally:
        _stop.holds -= 1
    _stop.raise_if_due()


def when_lost(kind: type[BaseException], react: Callable[[Any], None]) -> None:
    """Python prints and drops an exception that lands in a finaliser or a callback of the garbage collector."""
    usual = sys.unraisablehook
    sys.unraisablehook = lambda lost: react(lost.exc_value) if isinstance(lost.exc_value, kind) else usual(lost)
