"""A whole run: hands out batches, and turns each new problem into a finding."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from math import inf
from pathlib import Path
from typing import NamedTuple

from tefuda._api.interface import Game
from tefuda._tools.coverage import Coverage
from tefuda._tools.fuses import Blown, Fuse
from tefuda._tools.fuzz.batches import OVERTIME, Batch, Outcome, play_batch
from tefuda._tools.fuzz.cases import HANG, Problem
from tefuda._tools.fuzz.decks import DeckBuilder
from tefuda._tools.fuzz.findings import Finding, scenario_steps, write_finding
from tefuda._tools.fuzz.inventing import Daring, Vocabulary, inventions, with_inventions
from tefuda._tools.fuzz.playing import AUDITED_SHARE
from tefuda._tools.fuzz.shrinking import Shrinker
from tefuda._tools.fuzz.strategies import drawn
from tefuda._tools.stopping import uninterrupted
from tefuda._tools.workers import run_tasks

# Batches start small, so that a plain hole is found at once, and grow until steering pays.
_FIRST_BATCH, _LARGEST_BATCH = 16, 192
_INVENTED_PER_BATCH = 10
# By turns. Bold cards excuse most findings, so they keep to batches of their own; with None the real cards play alone.
_DARING = [Daring.TAME, None, Daring.BOLD, Daring.TAME, Daring.RUNAWAY, Daring.BOLD, Daring.TAME, Daring.BOLD]
_MOST_THINNING = 32  # of audits, which check tefuda more than the rules, as the same cards go on passing them
_LEAST_SECONDS = 2.0  # for the first batch: however short the time, something is played
_HASTY_WRITING_SECONDS = 0.3


class _Lead(NamedTuple):
    """A case that is not yet written as a finding."""

    shrinker: Shrinker
    batch: Batch


@dataclass
class Search:
    """What `run` has found stays here, even if it is interrupted."""

    game: Game
    out: Path
    seed: int = 0
    seconds: float = inf
    most_games: int | None = None
    invent_cards: bool = False
    native: bool = False
    games: int = 0
    native_games: int = 0
    moves: int = 0
    invented: int = 0
    findings: list[Finding] = field(default_factory=list)
    _known: list[Problem] = field(default_factory=list)
    _leads: deque[_Lead] = field(default_factory=deque)

    def __post_init__(self) -> None:
        self.coverage = Coverage(self.game)

    def run(self, jobs: int = 1, cluster: str | None = None, tell: Callable[[], None] = lambda: None) -> None:
        """`tell` is called whenever there is news."""
        deadline = time.time() + self.seconds
        end = max(deadline, time.time() + _LEAST_SECONDS) + OVERTIME
        try:
            bases = Fuse(end).run(lambda: DeckBuilder(self.game).bases) if self.game.rules.uses_decks else []
        except Blown:
            return
        sent = deque[Batch]()
        outcomes = run_tasks(
            play_batch, (self.game, bases), self._batches(deadline, end, sent), jobs, cluster, self._take
        )
        try:
            with closing(outcomes):
                for outcome in outcomes:
                    self._take(sent.popleft(), outcome)
                    if outcome.interrupted:
                        raise KeyboardInterrupt
                    self._follow_leads(end, tell)
                    tell()
        except KeyboardInterrupt:
            by = time.time() + _HASTY_WRITING_SECONDS
            while self._leads:  # a larger example is better than none
                self._write_lead(by)
            raise

    def _batches(self, deadline: float, end: float, sent: deque[Batch]) -> Iterator[Batch]:
        words = Vocabulary(self.game.rules) if self.invent_cards else None
        left = inf if self.most_games is None else self.most_games
        for number in count():
            if left <= 0 or (number and time.time() > deadline):
                return
            size = int(min(left, _FIRST_BATCH << min(number, 8), _LARGEST_BATCH))
            daring = _DARING[number % len(_DARING)] if words else None
            size = min(size, _FIRST_BATCH) if daring is Daring.RUNAWAY else size
            least = 0 if number else _LEAST_SECONDS
            batch = Batch(f"{self.seed}/{number}", size, deadline, least_seconds=least, native=self.native)
            if words and words.models and daring:
                cards = drawn(inventions(words, daring), _INVENTED_PER_BATCH, batch.seed)
                with suppress(Blown):
                    game, kept = Fuse(end).run(partial(with_inventions, self.game, cards))
                    batch = batch._replace(game=game, inventions=kept) if kept else batch
            if not batch.game:
                batch = batch._replace(audited_share=AUDITED_SHARE / min(2 ** max(0, number - 2), _MOST_THINNING))
            left -= size
            sent.append(batch)
            yield batch

    def _take(self, batch: Batch, outcome: Outcome) -> None:
        with uninterrupted():
            self.games += outcome.games
            self.native_games += outcome.native_games
            self.moves += outcome.moves
            self.invented += len(batch.inventions) if outcome.games else 0
            self.coverage.add(outcome.ran)
            self._leads += (_Lead(Shrinker(batch.game or self.game, case), batch) for case in outcome.cases)

    def _follow_leads(self, end: float, tell: Callable[[], None]) -> None:
        while self._leads:
            shrinker = self._leads[0].shrinker
            if not (shrinker.best.problem.among(self._known) or shrinker.best.problem == HANG):
                # One slow case must leave time for the others, and for the search.
                share = min((end - time.time()) / len(self._leads), max(OVERTIME, self.seconds / 3))
                with suppress(Blown):
                    Fuse(time.time() + share).run(shrinker.shrink)
            self._write_lead(end + _HASTY_WRITING_SECONDS)
            tell()

    def _write_lead(self, by: float) -> None:
        shrinker, batch = self._leads[0]
        case, game = shrinker.best, batch.game or self.game
        if case.problem.among(self._known):
            self._leads.popleft()
            return
        steps = scenario_steps(game, case, by)
        with uninterrupted():
            self._leads.popleft()
            cards = [each.card for each in batch.inventions.values()]
            self.findings.append(write_finding(game, case, steps, cards, self.out))
            self._known.append(case.problem)
