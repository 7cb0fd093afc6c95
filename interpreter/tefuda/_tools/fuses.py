"""Breaks work off wherever it has got to, at a deadline or at another thread's word.

A signal could do this only in the main thread, and not on Windows. Looking at the clock between moves would
miss every replay inside an audit, a save or a log.
"""

import ctypes
import threading
import time
from collections.abc import Callable
from math import inf
from typing import TypeVar

from tefuda._tools.stopping import when_lost

T = TypeVar("T")


class Blown(BaseException):
    """Like KeyboardInterrupt, it passes every `except Exception`."""

    fuse: "Fuse"


class Fuse:
    """For one piece of work. Its `deadline` is by the wall clock, and the work may put it off."""

    def __init__(self, deadline: float = inf) -> None:
        self.deadline = deadline
        self._lock = threading.Lock()
        self._thread: int | None = None  # the one that is doing the work
        self._blown = False

    def run(self, work: Callable[[], T]) -> T:
        """Raises `Blown` if the work is broken off."""
        over = threading.Event()
        try:
            with self._lock:
                if self._blown or time.time() >= self.deadline:
                    raise Blown
                self._thread = threading.get_ident()
            if self.deadline < inf:
                threading.Thread(target=self._burn, args=(over,), daemon=True).start()
            return work()
        except Exception:
            if self._blown:  # some library's clean-up made another error of it
                raise Blown from None
            raise
        finally:
            # No call may come before this, as a call is where the exception can arrive.
            with self._lock:
                self._thread = None
            over.set()

    def blow(self) -> None:
        """From any thread, and also before or after the work."""
        with self._lock:
            if not self._blown:
                self._blown = True
                self._raise_in_the_work()

    def blow_again(self) -> None:
        with self._lock:
            self._raise_in_the_work()

    def _raise_in_the_work(self) -> None:
        class Raised(Blown):  # only a class can be sent to a thread
            fuse = self

        if self._thread is not None:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(self._thread), ctypes.py_object(Raised))

    def _burn(self, over: threading.Event) -> None:
        while (left := self.deadline - time.time()) > 0:
            if over.wait(min(left, threading.TIMEOUT_MAX)):
                return
        self.blow()


def relight_lost_fuses() -> None:
    when_lost(Blown, lambda blown: threading.Timer(0.02, blown.fuse.blow_again).start())


relight_lost_fuses()
