"""Keeps the main thread free for Ctrl-C while something blocks, or would catch the interrupt itself."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> Future[T]:
    """The process does not wait for this when it ends, as it would for a thread of a pool."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as problem:
            future.set_exception(problem)

    threading.Thread(target=run, daemon=True).start()
    return future


def awaited(future: Future[T]) -> T:
    # On Windows, Ctrl-C does not break into a wait.
    while not wait([future], timeout=0.1).done:
        pass
    return future.result()
