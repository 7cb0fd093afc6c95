"""Runs tasks in other processes on this machine.

The standard library's pool cannot break a task off, can hang if a worker is killed while it answers, and on
Windows refuses more than 61 workers. Here each worker has a pipe of its own, and a thread that waits on it.
"""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from queue import SimpleQueue
from typing import Any

from tefuda._sources.diagnostics import Error
from tefuda._tools.background import awaited
from tefuda._tools.crew import Crew
from tefuda._tools.fuses import Blown, Fuse
from tefuda._tools.stopping import SIGNALS, uninterrupted

Work = Callable[[Any], Any]
# A forked worker starts with the game already compiled, but only Linux forks safely.
_FORKING = sys.platform == "linux"


class _Worker:
    """The parent's end."""

    def __init__(self, work: Work) -> None:
        context: Any = multiprocessing.get_context("fork" if _FORKING else "spawn")
        self._pipe, far_end = context.Pipe()
        # Handing over a large game now would wait until the process is up.
        self._unsent = None if _FORKING else work
        self._sending = threading.Lock()
        self.process = context.Process(target=_serve, args=(far_end, work if _FORKING else None), daemon=True)
        with far_end, _deaf_children():
            self.process.start()

    def run(self, task: Any) -> Any:
        try:
            with self._sending:
                self._pipe.send(("task", task, self._unsent))
            self._unsent = None
            result, problem = self._pipe.recv()
        except (EOFError, OSError):
            raise Error("a worker process was stopped, perhaps for lack of memory; try fewer --jobs") from None
        if problem:
            raise problem
        return result

    def break_off(self) -> None:
        if self._sending.acquire(blocking=False):  # else its task has not begun
            with suppress(OSError):
                self._pipe.send(("break off", None, None))
            self._sending.release()

    def close(self) -> None:
        self.process.join()
        self._pipe.close()


@contextmanager
def process_crew(work: Work, jobs: int) -> Iterator[Crew]:
    workers: list[_Worker] = []
    idle: SimpleQueue[_Worker] = SimpleQueue()
    waiters = ThreadPoolExecutor(jobs)

    def run(task: Any) -> Any:
        worker = idle.get()
        try:
            return worker.run(task)
        finally:
            idle.put(worker)

    def break_off() -> None:
        waiters.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.break_off()

    try:
        for _ in range(jobs):
            with uninterrupted():
                workers.append(_hired(work))
            idle.put(workers[-1])
        yield Crew(lambda task: waiters.submit(run, task), awaited, lambda: jobs, break_off)
    finally:
        with uninterrupted():
            for worker in workers:
                worker.process.kill()
            waiters.shutdown(cancel_futures=True)
            for worker in workers:
                worker.close()


def _hired(work: Work) -> _Worker:
    try:
        return _Worker(work)
    except OSError as problem:
        raise Error(f"a worker process cannot be started: {str(problem.strerror).lower()}; try fewer --jobs") from None


@contextmanager
def _deaf_children() -> Iterator[None]:
    """A process that is started in here takes no signal while it is still importing."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        if not _FORKING:
            resource_tracker.ensure_running()  # starting it would undo the mask
        usual = signal.pthread_sigmask(signal.SIG_BLOCK, SIGNALS)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _serve(pipe: Any, work: Work | None) -> None:
    """The worker's life."""
    _leave_stopping_to_the_parent()
    orders: SimpleQueue[tuple[Callable[[], Any], Fuse]] = SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, work, orders), daemon=True).start()
    while True:
        task, fuse = orders.get()
        result, problem = None, None
        try:
            with suppress(Blown):
                result = fuse.run(task)
        except Exception as error:
            error.add_note(traceback.format_exc())
            problem = error
        with suppress(OSError):  # the parent has gone
            pipe.send((result, problem))


def _leave_stopping_to_the_parent() -> None:
    for number in SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    # It often goes to the whole group, and the parent needs a moment to collect what is finished.
    signal.signal(signal.SIGTERM, lambda *_: threading.Timer(1, os._exit, [1]).start())
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, SIGNALS)


def _listen(pipe: Any, work: Any, orders: SimpleQueue[tuple[Callable[[], Any], Fuse]]) -> None:
    """Ends the process once the parent has gone, even in the middle of a task."""
    parent, fuse = multiprocessing.parent_process(), Fuse()
    assert parent
    try:
        while parent.sentinel not in wait([pipe, parent.sentinel]):
            order, task, sent_work = pipe.recv()
            if order == "task":
                work, fuse = work or sent_work, Fuse()
                orders.put((partial(work, task), fuse))
            else:
                fuse.blow()
    finally:
        os._exit(1)
