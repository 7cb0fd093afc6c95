"""Runs tasks here, on several cores or on a Dask cluster, with the same results in the same order."""

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from typing import Any, Generic, TypeVar

from tefuda._tools.crew import Crew
from tefuda._tools.processes import process_crew

Shared = TypeVar("Shared")
Task = TypeVar("Task")
Result = TypeVar("Result")

# Tasks handed out ahead for each worker, so that one slow task leaves no other worker idle.
_AHEAD = 4
_MOST_JOBS_PER_CORE = 4  # more would only use up memory
_SALVAGE_SECONDS = 0.5


def run_tasks(
    function: Callable[[Shared, Task], Result],
    shared: Shared,
    tasks: Iterable[Task],
    jobs: int = 1,
    cluster: str | None = None,
    salvage: Callable[[Task, Result], None] | None = None,
) -> Generator[Result, None, None]:
    """Yields `function(shared, task)` for each task, in order, taking only a few tasks ahead.

    `function` is a module's own function. `shared` goes to each worker once. `jobs` 0 is every core.
    Closing the generator stops the work. `salvage` then gets the results that were not yielded, among them
    those of running tasks that catch `Blown` and return what they have.
    """
    with hired(function, shared, jobs, cluster) as workers:
        yield from workers.results(tasks, salvage)


class Workers(Generic[Task, Result]):
    """For work that comes in rounds, each of which depends on the last. With no crew, it is done here."""

    def __init__(self, work: Callable[[Task], Result], crew: Crew | None) -> None:
        self._work, self._crew = work, crew

    def size(self) -> int:
        return self._crew.size() if self._crew else 1

    def results(
        self, tasks: Iterable[Task], salvage: Callable[[Task, Result], None] | None = None
    ) -> Generator[Result, None, None]:
        if (crew := self._crew) is None:
            yield from map(self._work, tasks)
            return
        running: deque[tuple[Task, Any]] = deque()
        try:
            for task in tasks:
                running.append((task, crew.submit(task)))
                while len(running) >= _AHEAD * crew.size():
                    yield _oldest_result(crew, running)
            while running:
                yield _oldest_result(crew, running)
        except (KeyboardInterrupt, GeneratorExit):
            if salvage:
                _salvage(crew, running, salvage)
            raise


@contextmanager
def hired(
    function: Callable[[Shared, Task], Result], shared: Shared, jobs: int, cluster: str | None
) -> Iterator[Workers[Task, Result]]:
    jobs, work = min(jobs or core_count(), _MOST_JOBS_PER_CORE * core_count()), partial(function, shared)
    place: AbstractContextManager[Crew | None] = nullcontext()
    if cluster is not None:
        from tefuda._tools.cluster import cluster_crew  # Dask is an extra

        place = cluster_crew(work, cluster)
    elif jobs > 1:
        place = process_crew(work, jobs)
    with place as crew:
        yield Workers(work, crew)


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _oldest_result(crew: Crew, running: deque[tuple[Any, Any]]) -> Any:
    result = crew.result(running[0][1])
    running.popleft()
    return result


def _salvage(crew: Crew, running: Iterable[tuple[Task, Any]], keep: Callable[[Task, Any], None]) -> None:
    until = time.monotonic() + _SALVAGE_SECONDS
    crew.break_off()
    for task, future in running:
        result = None
        with suppress(Exception):  # it is late, was cancelled, or has lost its worker
            if (left := until - time.monotonic()) > 0:
                result = future.result(timeout=left)
        if result is not None:
            keep(task, result)
