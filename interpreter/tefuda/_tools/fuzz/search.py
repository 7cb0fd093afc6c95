"""A whole run: hands out batches, and turns each new problem into a finding."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import count
from math import inf
from pathlib import Path

from tefuda._api.interface import Game
from tefuda._tools.coverage import Coverage
from tefuda._tools.fuzz.batches import Batch, play_batch
from tefuda._tools.fuzz.cases import Case, Problem
from tefuda._tools.fuzz.decks import DeckBuilder
from tefuda._tools.fuzz.findings import Finding, write_finding
from tefuda._tools.fuzz.inventing import Vocabulary, inventions, with_inventions
from tefuda._tools.fuzz.shrinking import Shrinker
from tefuda._tools.fuzz.strategies import drawn
from tefuda._tools.workers import run_tasks

# Batches start small, so that a plain hole is found at once, and grow until steering pays.
_FIRST_BATCH, _LARGEST_BATCH = 16, 192
_INVENTED_PER_BATCH = 10


@dataclass
class Search:
    """What `run` has found stays here, even if it is interrupted."""

    game: Game
    out: Path
    seed: int = 0
    seconds: float = inf
    most_games: int | None = None
    invent_cards: bool = False
    games: int = 0
    moves: int = 0
    invented: int = 0
    findings: list[Finding] = field(default_factory=list)
    _known: list[Problem] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.coverage = Coverage(self.game)

    def run(self, jobs: int = 1, cluster: str | None = None, tell: Callable[[], None] = lambda: None) -> None:
        """`tell` is called whenever there is news."""
        bases = DeckBuilder(self.game).bases if self.game.rules.uses_decks else []
        deadline, sent = time.time() + self.seconds, deque[Batch]()
        outcomes = run_tasks(play_batch, (self.game, bases), self._batches(deadline, sent), jobs, cluster)
        with closing(outcomes):
            for outcome in outcomes:
                batch = sent.popleft()
                self.games += outcome.games
                self.moves += outcome.moves
                self.invented += len(batch.inventions) if outcome.games else 0
                self.coverage.add(outcome.ran)
                for case in outcome.cases:
                    if not case.problem.among(self._known):
                        self._report(case, batch)
                        tell()
                tell()

    def _batches(self, deadline: float, sent: deque[Batch]) -> Iterator[Batch]:
        words = Vocabulary(self.game.rules) if self.invent_cards else None
        left = inf if self.most_games is None else self.most_games
        for number in count():
            if left <= 0 or (number and time.time() > deadline):
                return
            size = int(min(left, _FIRST_BATCH << min(number, 8), _LARGEST_BATCH))
            # However short the time, something is played.
            batch = Batch(f"{self.seed}/{number}", size, deadline if number else max(deadline, time.time() + 5))
            if words and words.models and number % 8 != 1:  # now and then the real cards play alone
                cards = drawn(inventions(words), _INVENTED_PER_BATCH, batch.seed)
                game, kept = with_inventions(self.game, cards)
                batch = batch._replace(game=game, inventions=kept) if kept else batch
            left -= size
            sent.append(batch)
            yield batch

    def _report(self, case: Case, batch: Batch) -> None:
        game = batch.game or self.game
        shrinker = Shrinker(game, case)
        try:
            shrinker.shrink()
        finally:  # on Ctrl-C, a larger example is better than none
            problem = shrinker.best.problem
            if not problem.among(self._known):
                cards = [each.card for each in batch.inventions.values()]
                self.findings.append(write_finding(game, shrinker.best, cards, self.out))
                self._known.append(problem)
