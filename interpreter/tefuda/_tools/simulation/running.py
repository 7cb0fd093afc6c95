"""Spreads games over the workers in batches, and stops cleanly at Ctrl-C."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import groupby, islice

from tefuda._sources.diagnostics import Error
from tefuda._tools.simulation.batches import play_games
from tefuda._tools.simulation.games import Fixture, Outcome, Setting
from tefuda._tools.stopping import uninterrupted
from tefuda._tools.workers import run_tasks

_BATCH_SECONDS = 0.1
_CLUSTER_BATCH_SECONDS = 0.4
_MOST_IN_BATCH = 1000


def play_all(
    setting: Setting,
    fixtures: Iterable[Fixture],
    count: Callable[[Fixture, Outcome], None],
    jobs: int = 1,
    cluster: str | None = None,
) -> KeyboardInterrupt | Error | None:
    """Hands each game to `count`, in order. Returns what cut the run short, if anything did.

    The size of a batch follows the clock, which changes no result, since every game has its own seed.
    """
    sent: deque[tuple[frozenset[str], list[Fixture]]] = deque()
    sizes: dict[frozenset[str], int] = {}  # by bots, some of which are a thousand times slower than others
    aim = _BATCH_SECONDS if cluster is None else _CLUSTER_BATCH_SECONDS

    def batches() -> Iterator[list[Fixture]]:
        for kind, alike in groupby(fixtures, lambda fixture: frozenset(fixture.bots)):
            while batch := list(islice(alike, sizes.get(kind, 1))):
                sent.append((kind, batch))
                yield batch

    try:
        with closing(run_tasks(_play_batch, setting, batches(), jobs, cluster)) as results:
            for outcomes, seconds in results:
                kind, batch = sent.popleft()
                fitting = int(len(batch) * aim / max(seconds, 1e-6))
                sizes[kind] = max(1, min(fitting, 8 * len(batch), _MOST_IN_BATCH))
                with uninterrupted():
                    for fixture, outcome in zip(batch, outcomes, strict=True):
                        count(fixture, outcome)
    except KeyboardInterrupt as interrupt:
        return interrupt
    except Error as error:
        if not sizes:
            raise
        return error
    return None


def _play_batch(setting: Setting, batch: list[Fixture]) -> tuple[list[Outcome], float]:
    started = time.perf_counter()
    return play_games(setting, batch), time.perf_counter() - started
