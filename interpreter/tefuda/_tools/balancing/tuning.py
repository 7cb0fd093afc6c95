"""Searches for the fewest, smallest changes to printed numbers that make the decks even."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cache, partial
from itertools import combinations, count
from random import Random

from tefuda._sources.deck_cards import DeckCards
from tefuda._tools.balancing.arena import Arena, Bout, Record, Result, Stats
from tefuda._tools.balancing.knobs import Changes, Knob, cost_of, is_legal, possible_changes, stats_of
from tefuda._tools.balancing.merit import Merit
from tefuda._tools.balancing.model import Weights
from tefuda._tools.balancing.tilts import AIM, Tilts, unevenness

Records = dict[str, Record]  # by deck
_Task = tuple[Changes, Stats, list[Bout]]

_WORTH_CONFIRMING, _EVEN_ENOUGH = 0.035, 0.05  # from an even share: by the model, and in the games that confirm
_BATCH, _MOST_SCALE = 12, 6
_GAMES_TO_TRUST, _GAMES_TO_CONFIRM, _GAMES_TO_EXPLORE = 400, 600, 900  # of each deck
_SEARCH_ENDS = 0.75  # of the limits; the rest is for confirming
_UNTRIED_DOUBT = 0.06  # in win rate, of changes that have not been played together
_SWEEPS = 15


class Tuning:
    def __init__(self, arena: Arena, decks: Mapping[str, DeckCards], held: Collection[Knob], most: int) -> None:
        self._arena, self.decks, self._most, self._chance = arena, decks, most, Random(arena.seed)
        self._tilts, self._turns = Tilts(arena, decks), count()
        cards = {card for deck in decks.values() for card in deck if self._tilts.can_tilt(card)}
        self.possible = possible_changes(arena.game.rules, cards, held)
        self._is_legal = cache(partial(is_legal, arena.game, decks.values()))
        self._pairs = list(combinations(decks, 2)) if arena.has_rivals else [(name, name) for name in decks]
        self._merit: Merit | None = None
        self.searched: defaultdict[Changes, Records] = defaultdict(self._blank_records)
        self.confirmed: defaultdict[Changes, Records] = defaultdict(self._blank_records)
        self.best: Changes = ()

    def _blank_records(self) -> Records:
        return {name: Record(self._arena.by_score) for name in self.decks}

    def run(self) -> None:
        """It can be interrupted at any time, and `best` is then the best so far."""
        arena = self._arena
        self._measure_first()
        while self._merit:
            self._tilts.model.fit(_SWEEPS)
            self.best = best = min(self.searched, key=self._badness)
            is_late = arena.spent >= _SEARCH_ENDS
            if best not in self.confirmed and (is_late or self._is_settled(best)):
                tasks = (self._task(best) for _ in range(math.ceil(self._in_all(_GAMES_TO_CONFIRM) / _BATCH)))
                arena.play(tasks, self._count_confirming, 1)
                if self.is_even(best):
                    return
            if is_late:
                return
            arena.play(self._round(), self._count, _SEARCH_ENDS)

    def _measure_first(self) -> None:
        first: list[tuple[Changes, Bout, Result]] = []
        try:
            tasks = (self._task(()) for _ in range(self._arena.round_size))
            self._arena.play(tasks, lambda *game: first.append(game), _SEARCH_ENDS)
        finally:
            if self._arena.finished:
                self._merit = Merit(self._arena, [result for *_, result in first])
                for game in first:
                    self._count(*game)

    def _is_settled(self, changes: Changes) -> bool:
        explored = not changes or self._arena.played >= self._scale * self._in_all(_GAMES_TO_EXPLORE)
        is_close = max(map(abs, self._tilts.of(changes))) <= _WORTH_CONFIRMING
        return explored and is_close and self._is_well_known(changes)

    def _is_well_known(self, changes: Changes) -> bool:
        return self._games_of(changes) >= _GAMES_TO_TRUST * self._scale

    @property
    def _scale(self) -> int:
        """Where games are cheap, every task has so many times more."""
        return min(self._arena.plenty, _MOST_SCALE)

    def _in_all(self, of_each_deck: int) -> float:
        """A game between two sides tells of two decks."""
        return of_each_deck * len(self.decks) / (2 if len(self._arena.sides) == 2 else 1)

    def _round(self) -> Iterator[_Task]:
        """At first most games go to guesses, and later to the likeliest answer."""
        model = self._tilts.model
        likeliest = self._proposal(model.likeliest)
        # Once the best so far is well known and still will not do, more games of it are wasted.
        if not self._is_well_known(self.best):
            likeliest = min(self.best, likeliest, key=self._badness)
        exploring = bool(likeliest) and self._arena.played < self._scale * self._in_all(_GAMES_TO_EXPLORE)
        for number in range(self._arena.round_size):
            is_guess = (number % 4 != 0) == exploring
            yield self._task(self._proposal(model.guess(self._chance)) if is_guess else likeliest)

    def _proposal(self, weights: Weights) -> Changes:
        for changes in self._tilts.proposals(self.possible, self._most, weights):
            if self._is_legal(changes):
                return changes
            self.possible = [each for each in self.possible if each not in changes or self._is_legal((each,))]
        return ()

    def _task(self, changes: Changes) -> _Task:
        """The next few games in a round of every pair of decks in every seat."""
        bouts = []
        for _, turn in zip(range(_BATCH * self._scale), self._turns, strict=False):
            lap, index = divmod(turn // len(self._arena.sides), len(self._pairs))
            deck, rival = self._pairs[index][:: -1 if lap % 2 else 1]
            bouts.append(Bout(self.decks[deck], self.decks[rival], turn, (deck, rival)))
        return changes, stats_of(changes), bouts

    def _count(self, changes: Changes, bout: Bout, result: Result) -> None:
        assert self._merit
        self._record(self.searched[changes], bout, result)
        self._tilts.observe(changes, *bout.names, self._merit.plain(result))

    def _count_confirming(self, changes: Changes, bout: Bout, result: Result) -> None:
        self._count(changes, bout, result)
        self._record(self.confirmed[changes], bout, result)

    def _record(self, records: Records, bout: Bout, result: Result) -> None:
        records[bout.names[0]].add(result)
        if len(self._arena.sides) == 2:
            records[bout.names[1]].add(result._replace(share=1 - result.share))

    def _games_of(self, changes: Changes) -> int:
        return min(record.games for record in self.searched[changes].values()) if changes in self.searched else 0

    def _badness(self, changes: Changes) -> float:
        """Being unsure of the result counts as much as being that far from even."""
        doubt = 1 / (_UNTRIED_DOUBT**-2 + 4 * self._games_of(changes)) / AIM**2
        return unevenness(self._tilts.of(changes)) + doubt + cost_of(changes)

    def tilt(self, records: Records) -> float:
        """How far the most uneven deck is from the mean of all: in win rate, or the like for scores."""
        assert self._merit
        values = [self._merit.plain(Result(each.value, each.value, 0)) for each in records.values()]
        return max(abs(value - sum(values) / len(values)) for value in values)

    def is_confirmed(self, changes: Changes) -> bool:
        """Whether enough fresh games were played to say anything."""
        records = self.confirmed.get(changes)
        return records is not None and min(each.games for each in records.values()) >= _GAMES_TO_CONFIRM / 10

    def is_even(self, changes: Changes) -> bool:
        return self.is_confirmed(changes) and self.tilt(self.confirmed[changes]) <= _EVEN_ENOUGH
