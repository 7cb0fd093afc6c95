"""Runs tasks here, on several cores or on a Dask cluster, with the same results in the same order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager
from typing import Any, TypeVar

from tefuda._sources.diagnostics import Error
from tefuda._tools.crew import Crew

Shared = TypeVar("Shared")
Task = TypeVar("Task")
Result = TypeVar("Result")

# Tasks handed out ahead for each worker, so that one slow task leaves no other worker idle.
_AHEAD = 4
_MOST_JOBS_PER_CORE = 4  # more would only use up memory


def run_tasks(
    function: Callable[[Shared, Task], Result],
    shared: Shared,
    tasks: Iterable[Task],
    jobs: int = 1,
    cluster: str | None = None,
) -> Generator[Result, None, None]:
    """Yields `function(shared, task)` for each task, in order, taking only a few tasks ahead.

    `function` is a module's own function. `shared` goes to each worker once. `jobs` 0 is every core.
    Closing the generator stops the work.
    """
    jobs = min(jobs or core_count(), _MOST_JOBS_PER_CORE * core_count())
    hired: AbstractContextManager[Crew]
    if cluster is not None:
        from tefuda._tools.cluster import cluster_crew  # Dask is an extra

        hired = cluster_crew(function, shared, cluster)
    elif jobs > 1:
        hired = _process_crew(function, shared, jobs)
    else:
        yield from (function(shared, task) for task in tasks)
        return
    with hired as crew:
        running: deque[Any] = deque()
        for task in tasks:
            running.append(crew.submit(task))
            while len(running) >= _AHEAD * crew.size():
                yield crew.result(running.popleft())
        while running:
            yield crew.result(running.popleft())


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _process_crew(function: Callable[[Any, Any], Any], shared: Any, jobs: int) -> Iterator[Crew]:
    # A forked worker starts with the game already compiled.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (function, shared))
    try:
        yield Crew(lambda task: pool.submit(_run_in_worker, task), lambda future: future.result(), lambda: jobs)
    except BrokenProcessPool:
        raise Error("a worker process was stopped, perhaps for lack of memory; try fewer --jobs") from None
    finally:
        # The pool itself would wait for the tasks that are running.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


_work: tuple[Callable[[Any, Any], Any], Any]


def _start_worker(function: Callable[[Any, Any], Any], shared: Any) -> None:
    global _work
    _work = function, shared
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run_in_worker(task: Any) -> Any:
    function, shared = _work
    return function(shared, task)
