"""Plays the games of a search, round by round, within its limits of time and games."""

import math
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeVar

from tefuda._api.interface import Game
from tefuda._sources.deck_cards import DeckCards
from tefuda._tools.engines import seconds_a_game
from tefuda._tools.lab.intervals import Json, mean, rate
from tefuda._tools.simulation.batches import play_games
from tefuda._tools.simulation.games import MOST_DECISIONS, Fixture, Outcome, Setting, game_seed
from tefuda._tools.simulation.sides import one_against_rest, sides_of
from tefuda._tools.simulation.tally import FaultyGames
from tefuda._tools.stopping import uninterrupted
from tefuda._tools.workers import Workers, hired

T = TypeVar("T")
Stats = tuple[tuple[str, str, int], ...]  # cards, each with a stat and its new value
_ENOUGH_GAMES, _MOST_PLENTY = 4000, 32
_FEWEST_TASKS = 16  # in a round; fixed up to eight workers, so that their number changes no result


class Bout(NamedTuple):
    """One side plays `deck`, and every other side `rival`."""

    deck: DeckCards
    rival: DeckCards
    place: int  # which side, counting round and round
    names: tuple[str, str] = ("", "")  # of the two decks, for whoever counts the result


class Result(NamedTuple):
    """For the side that played the deck."""

    share: float  # of the win: 1, 0, or a part of a draw
    score: float
    lead: float  # over the other sides: in points, or else by the heuristic for each turn that it took
    decisions: int = 0


class _Task(NamedTuple):
    stats: Stats
    fixtures: list[Fixture]
    until: float  # by `time.time`
    native: bool


class Limits(NamedTuple):
    seconds: float
    games: float


class Arena:
    """Every game has a seed of its own, so those that confirm a result are fresh."""

    def __init__(self, game: Game, seats: int, bot: str | None, seed: int, limits: Limits, faulty: FaultyGames) -> None:
        self.game, self.seed, self.sides = game, seed, sides_of(game.rules, seats)
        self._bots = (bot or "greedy",) * seats
        self.has_rivals = len(self.sides) > 1
        self.by_score = not self.has_rivals and game.rules.uses_scores
        self.played = self.finished = self.played_natively = self._sent = 0
        self._native, self._prepared_at = False, 0.0
        self._seats, self._limits, self._faulty, self._started = seats, limits, faulty, time.monotonic()
        self._workers: Workers[_Task, list[Outcome]] | None = None
        self._clocks_agree = True
        self._tell: Callable[[], None] = lambda: None

    @contextmanager
    def staffed(self, jobs: int, cluster: str | None, tell: Callable[[], None], native: bool = False) -> Iterator[None]:
        """`tell` is called whenever some games have come in."""
        self._clocks_agree, self._tell, self._native = cluster is None, tell, native
        with hired(_play_task, self.game, jobs, cluster) as self._workers:
            self._prepared_at = self.seconds
            yield

    def seconds_in_python(self, decks: Iterable[DeckCards], cores: int) -> float:
        """Of all the cores together, if the search runs to its limits."""
        a_game = seconds_a_game(self.game, (next(iter(decks)),) * self._seats, self._bots)
        return min(self._limits.seconds * cores, self._limits.games * a_game)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._started

    @property
    def spent(self) -> float:
        """The share of its time or of its games that has gone."""
        return max(self.seconds / self._limits.seconds, self._sent / self._limits.games)

    @property
    def plenty(self) -> int:
        """How many times more games it will play in all than a search needs to get by. Tasks grow with that."""
        games = self._limits.games
        if games == math.inf:
            games = self._limits.seconds * self.played / max(self.seconds - self._prepared_at, 1e-3)
        return max(1, min(int(games / _ENOUGH_GAMES), _MOST_PLENTY))

    @property
    def round_size(self) -> int:
        """In tasks."""
        return max(_FEWEST_TASKS, 2 * self._workers.size() if self._workers else 0)

    def play(
        self,
        tasks: Iterable[tuple[T, Stats, Sequence[Bout]]],
        count: Callable[[T, Bout, Result], None],
        until: float,
        most_decisions: int = MOST_DECISIONS,
    ) -> None:
        """Hands each finished game to `count`, in order, with the tag of its task. Stops once `until` is spent.

        A game that is cut short by `most_decisions` goes to the side that leads.
        """
        assert self._workers
        sent: deque[tuple[T, Sequence[Bout], list[Fixture]]] = deque()

        def orders() -> Iterator[_Task]:
            for tag, stats, bouts in tasks:
                if self.spent >= until:
                    return
                fixtures = [self._fixture(bout, most_decisions) for bout in bouts if self._sent < self._limits.games]
                sent.append((tag, bouts, fixtures))
                left = until * self._limits.seconds - self.seconds
                yield _Task(stats, fixtures, time.time() + left if self._clocks_agree else math.inf, self._native)

        for outcomes in self._workers.results(orders()):
            tag, bouts, fixtures = sent.popleft()
            with uninterrupted():
                for bout, fixture, outcome in zip(bouts, fixtures, outcomes, strict=False):
                    self.played += 1
                    self.played_natively += outcome.native
                    if outcome.result == "fault":
                        self._faulty.add(f"{self.game.name}-{fixture.seed}", outcome)
                    else:
                        self.finished += outcome.finished
                        count(tag, bout, self._result(bout, outcome))
            self._tell()

    def _fixture(self, bout: Bout, most_decisions: int) -> Fixture:
        self._sent += 1
        decks = one_against_rest(self.sides, bout.place % len(self.sides), bout.deck, bout.rival)
        return Fixture(game_seed(self.seed, self._sent), decks, self._bots, most_decisions=most_decisions)

    def _result(self, bout: Bout, outcome: Outcome) -> Result:
        """A game that never ended counts as drawn."""
        assert outcome.course
        place, sides = bout.place % len(self.sides), self.sides
        undecided = self.has_rivals and len(outcome.winners) in (0, self._seats)
        share = 1 / len(sides) if undecided else float(sides[place][0] in outcome.winners)
        scores = [sum(outcome.scores[seat] for seat in side) / len(side) for side in sides]
        worth = [outcome.course.worth[side[0]] / max(1, outcome.turns) for side in sides]
        standing = scores if self.game.rules.uses_scores else worth
        if not outcome.finished and outcome.decisions < MOST_DECISIONS:
            share = (standing[place] == max(standing)) / standing.count(max(standing))
        return Result(share, scores[place], standing[place] - sum(standing) / len(sides), outcome.decisions)


@dataclass
class Record:
    """How a deck has fared."""

    by_score: bool
    shares: float = 0
    scores: Counter[int] = field(default_factory=Counter)

    def add(self, result: Result) -> None:
        self.shares += result.share
        self.scores[round(result.score)] += 1

    @property
    def games(self) -> int:
        return self.scores.total()

    @property
    def value(self) -> float:
        """Its win rate, or its mean score."""
        total = sum(score * games for score, games in self.scores.items()) if self.by_score else self.shares
        return total / max(1, self.games)

    def figure(self) -> Json:
        return mean(self.scores) if self.by_score else rate(round(self.shares), self.games)


def _play_task(game: Game, task: _Task) -> list[Outcome]:
    setting = Setting([with_stats(game, task.stats)], worth=True, native=task.native)
    return play_games(setting, task.fixtures, task.until)


@lru_cache(8)
def with_stats(game: Game, stats: Stats) -> Game:
    return game.with_stats({(card, stat): value for card, stat, value in stats}) if stats else game
