"""A loaded library. Its calls run on a thread of their own, so that Ctrl-C and deadlines can break them off."""

import ctypes
import math
import threading
import time
from collections.abc import Callable
from ctypes import c_int, c_int64, c_void_p
from functools import cache
from pathlib import Path
from typing import TypeVar

from tefuda._native.numbering import CannotBuild

T = TypeVar("T")
_PATIENCE = 0.05  # seconds between looks at the clock, and for signals that went to another thread
_SIGNATURES = {
    "close": (None, [c_void_p]),
    "play": (c_void_p, [c_void_p, c_int64, c_void_p, c_void_p]),
    "choose": (c_int64, [c_void_p, c_void_p]),
    "play_out": (c_int64, [c_void_p, c_void_p]),
}


class Library:
    def __init__(self, path: Path) -> None:
        try:
            self.functions = functions = ctypes.CDLL(str(path))
        except OSError as problem:
            raise CannotBuild(f"could not be loaded: {problem}") from None
        for name, (result, parameters) in _SIGNATURES.items():
            function = getattr(functions, f"tefuda_{name}")
            function.restype, function.argtypes = result, parameters
        self.lock = threading.RLock()  # the runtime's globals serve one call at a time
        self.size_of_workings = c_int64.in_dll(functions, "tefuda_size_of_workings").value
        self._stop = c_int.from_address(self.addresses("tefuda_stop", 1)[0])

    def addresses(self, name: str, count: int) -> list[int]:
        return list((c_void_p * count).in_dll(self.functions, name))

    def run(self, call: Callable[[], T], until: float = math.inf) -> T:
        """At the time `until`, it asks the call to stop with what it has. The caller holds the lock."""
        results, done = list[T](), threading.Event()

        def work() -> None:
            try:
                results.append(call())
            finally:
                done.set()

        self._stop.value = 0
        worker = threading.Thread(target=work, daemon=True)
        try:
            worker.start()
            while not done.wait(_PATIENCE):
                self._stop.value = time.time() >= until
        finally:
            self._stop.value = 1
            if worker.ident:
                worker.join()
        return results[0]


loaded = cache(Library)
