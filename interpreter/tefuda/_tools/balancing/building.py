"""Searches for the legal deck that does best against a game's own decks."""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterator, Mapping
from itertools import count, cycle, islice
from random import Random
from statistics import median
from typing import NamedTuple

from tefuda._sources.deck_cards import DeckCards
from tefuda._tools.balancing.arena import Arena, Bout, Record, Result, Stats
from tefuda._tools.balancing.climbing import MOST_WANTED, Climber
from tefuda._tools.balancing.drifting import Drift, Trial
from tefuda._tools.balancing.merit import Merit
from tefuda._tools.balancing.model import Model, chance_of, odds_of
from tefuda._tools.balancing.traits import Traits
from tefuda._tools.simulation.games import MOST_DECISIONS

_Task = tuple[None, Stats, list[Bout]]

# Shares of the limits. What is left after a race is for confirming.
_LEARNING_ENDS, _RACE_ENDS = 0.68, 0.8
_SIFTING_ENDS, _DRIFT_ENDS, _LAST_RACE_ENDS = 0.3, 0.88, 0.93
_HALVINGS = (0.2, 0.4, 1)  # shares of the time for drifting
_ENOUGH_TO_DRIFT = 6  # as `Arena.plenty` counts
_MOST_DRIFTS, _TRIALS_A_ROUND, _GAMES_A_TRIAL, _TRIALS_REMEMBERED = 4, 96, 12, 1500
_BATCH = 4
_FINALISTS = 4
_MOST_TO_RACE, _MOST_TO_CONFIRM = 400, 1200  # games of one deck
_FEWEST_TO_CONFIRM = 30
_FIRST_DARING, _LAST_DARING = 1.8, 0.7  # how far guesses stray from the likeliest weights, by the model's own doubt
_LONG_GAME = 2  # usual games; a few stalled ones could otherwise take most of the time for learning
_FEW = 2  # as `Arena.plenty` counts
_SWEEPS = 8
_MOST_CARRIERS, _WORTH_TELLING = 6, 0.01


class Carrier(NamedTuple):
    name: str
    copies: int
    worth: float  # how much less often the deck would win with typical cards in their place


class Building:
    def __init__(self, arena: Arena, rivals: Mapping[str, DeckCards]) -> None:
        self._arena, self.rivals, self._chance = arena, rivals, Random(arena.seed)
        self._traits = Traits(arena.game.rules, list(rivals.values()))
        self._model, self._climber = Model(self._traits.prior), Climber(arena.game, self._traits)
        self._turns = count()
        self._merit: Merit | None = None
        self._long_game = MOST_DECISIONS
        self._leaders: list[DeckCards] = []  # the best deck by the model, after each round
        self.best = next(iter(rivals.values()))
        self.confirmed = {name: Record(arena.by_score) for name in rivals}  # against each; or with no rival, by each
        self.overall = Record(arena.by_score)

    def run(self) -> None:
        """It can be interrupted at any time, and `best` is then the best so far."""
        arena = self._arena
        self._learn_first()
        while self._merit:
            self._model.fit(_SWEEPS)
            self.best = self._best_climb()
            self._leaders.append(self.best)
            if arena.spent >= _LEARNING_ENDS:
                late = self._leaders[len(self._leaders) // 2 :]
                self._race(late[:: -max(1, len(late) // _FINALISTS)], _RACE_ENDS)
            elif self._may_drift():
                self._race([*self._drift(), self._leaders[-1]], _LAST_RACE_ENDS)
            else:
                arena.play(self._round(), self._learn, _LEARNING_ENDS, self._most_decisions())
                continue
            arena.play(self._confirming_tasks(), self._count_confirming, 1)
            return

    def _most_decisions(self, patience: int = 1) -> int:
        return min(self._long_game * patience * self._arena.plenty, MOST_DECISIONS)

    def _learn_first(self) -> None:
        """The game's own decks show what is usual."""
        first: list[tuple[None, Bout, Result]] = []
        decks = islice(cycle(self.rivals.values()), self._arena.round_size)
        try:
            tasks = ((None, (), self._against_rivals(deck, _BATCH - 1)) for deck in decks)
            self._arena.play(tasks, lambda *game: first.append(game), _LEARNING_ENDS)
        finally:
            if self._arena.finished:
                self._merit = Merit(self._arena, [result for *_, result in first])
                for game in first:
                    self._learn(*game)
                if self._merit.lead_tells:
                    self._long_game = round(_LONG_GAME * median(result.decisions for *_, result in first))

    def _best_climb(self) -> DeckCards:
        """A climb can get stuck, so one also sets out from a deck of the game."""
        starts = self.best, self._chance.choice(list(self.rivals.values()))
        return max((self._climber.climb(start, self._model.likeliest) for start in starts), key=self._strength)

    def _strength(self, deck: DeckCards) -> float:
        return sum(self._model.likeliest(name) * amount for name, amount in self._traits.features(deck).items())

    def _guess(self, daring: float) -> DeckCards:
        """Half set out from another deck, so that the search does not settle on the first good idea."""
        start = self._chance.choice([self.best, self._chance.choice(list(self.rivals.values()))])
        return self._climber.climb(start, self._model.guess(self._chance, daring))

    def _round(self) -> Iterator[_Task]:
        """Guesses meet each other, where a game tells of two decks and is close, and they meet the game's decks."""
        size = self._arena.round_size
        daring = _FIRST_DARING + (_LAST_DARING - _FIRST_DARING) * min(1, self._arena.spent / _LEARNING_ENDS)
        # Where games are cheap, or the crew is large, tasks are longer, so that this process keeps up.
        games = _BATCH * self._arena.plenty * math.ceil(size / 16)
        for _ in range(size // 2):
            decks = self._guess(daring), self._guess(daring)
            between = [Bout(*decks, place) for place in range(games * len(self._arena.sides))]
            yield None, (), between if self._arena.has_rivals else []
            yield None, (), [bout for deck in decks for bout in self._against_rivals(deck, games // 2)]

    def _against_rivals(self, deck: DeckCards, games: int) -> list[Bout]:
        names, bouts = list(self.rivals), []
        for _, turn in zip(range(games), self._turns, strict=False):
            name = names[turn // len(self._arena.sides) % len(names)]
            bouts.append(Bout(deck, self.rivals[name], turn, ("", name)))
        return bouts

    def _learn(self, _: None, bout: Bout, result: Result) -> None:
        assert self._merit
        has_rivals = self._arena.has_rivals

        def features() -> dict[Hashable, float]:
            found = defaultdict(float, self._traits.features(bout.deck))
            # With no rival, the game's first deck is the yardstick.
            other = bout.rival if has_rivals else next(iter(self.rivals.values()))
            for name, amount in self._traits.features(other).items():
                found[name] -= amount
            found["rival", bout.names[1] * has_rivals] = -bool(bout.names[1])
            return found

        even = odds_of(1 / len(self._arena.sides)) if has_rivals else 0
        self._model.observe((bout.deck, has_rivals and bout.rival), features, self._worth(result), even)

    def _worth(self, result: Result) -> float:
        """How clear a win was helps to rank decks in few games, but misleads where a deck wins from behind."""
        assert self._merit
        return self._merit.plain(result) if self._arena.plenty > _FEW else self._merit.sharp(result)

    def _may_drift(self) -> bool:
        """A drift tries only so many cards, so of a large pool the model first sifts out the best."""
        is_sifted = len(self._arena.game.rules.cards) <= MOST_WANTED or self._arena.spent >= _SIFTING_ENDS
        return len(self._leaders) > 1 and is_sifted and self._arena.plenty >= _ENOUGH_TO_DRIFT

    def _drift(self) -> list[DeckCards]:
        """Sets out from several decks, and goes on with the better half each time. Gives the last few that led."""
        most = self._climber.most_copies(self.best, self._model.likeliest)
        starts = dict.fromkeys([self.best, *sorted(self.rivals.values(), key=self._strength, reverse=True)])
        drifts = [Drift(start, most, self._climber, self._chance) for start in islice(starts, _MOST_DRIFTS)]
        latest = deque[tuple[Bout, Result]](maxlen=_TRIALS_REMEMBERED * _GAMES_A_TRIAL)
        leaders = deque([self.best], maxlen=_FINALISTS - 1)
        spent, began = dict.fromkeys(drifts, 0.0), self._arena.spent
        for share in _HALVINGS:
            while (before := self._arena.spent) < began + share * (_DRIFT_ENDS - began):
                latest += self._step(drift := min(drifts, key=spent.__getitem__))
                spent[drift] += self._arena.spent - before
                leaders.append(max(drifts, key=lambda drift: drift.standing).best)
                self.best = leaders[-1]
            drifts = sorted(drifts, key=lambda drift: -drift.standing)[: (len(drifts) + 1) // 2]
        for bout, result in latest:
            self._learn(None, bout, result)
        return [*reversed(leaders)]

    def _step(self, drift: Drift) -> list[tuple[Bout, Result]]:
        arena, names, games = self._arena, cycle(self.rivals), list[tuple[Bout, Result]]()
        by_deck: dict[tuple[DeckCards, str], list[float]] = defaultdict(list)

        def task() -> _Task:
            bouts: list[Bout] = []
            for name in islice(names, math.ceil(_TRIALS_A_ROUND / arena.round_size)):
                deck, was_slow = drift.neighbour()
                seats = range(_GAMES_A_TRIAL * (3 if was_slow else 1))
                bouts += [Bout(deck, self.rivals[name], next(self._turns), ("", name)) for _ in seats]
            return None, (), bouts

        arena.play((task() for _ in range(arena.round_size)), lambda _, *game: games.append(game), _LAST_RACE_ENDS)
        for bout, result in games:
            by_deck[bout.deck, bout.names[1]].append(self._worth(result))
        if trials := [Trial(*key, worths) for key, worths in by_deck.items()]:
            drift.learn(trials)
        return games

    def _race(self, decks: list[DeckCards], ends: float) -> None:
        """The favourites play the game's decks, as a model may be wrong in ways that it cannot learn."""
        merits: dict[DeckCards, list[float]] = {deck: [] for deck in list(dict.fromkeys(decks))[:_FINALISTS]}
        games = 3 * _BATCH * self._arena.plenty
        laps = range(_MOST_TO_RACE // (3 * _BATCH) if len(merits) > 1 else 0)
        tasks = ((deck, (), self._against_rivals(deck, games)) for _ in laps for deck in merits)

        def note(deck: DeckCards, bout: Bout, result: Result) -> None:
            merits[deck].append(self._worth(result))
            self._learn(None, bout, result)

        self._arena.play(tasks, note, ends, self._most_decisions(patience=2))
        self._model.fit(_SWEEPS)
        usual = median(self._strength(deck) for deck in merits)

        def standing(deck: DeckCards) -> float:
            """Its own games, beside as many again of the model's opinion."""
            return odds_of(sum(merits[deck]) / max(1, len(merits[deck]))) + self._strength(deck) - usual

        self.best = max(merits, key=standing) if all(merits.values()) else self.best

    def _confirming_tasks(self) -> Iterator[_Task]:
        for _ in range(_MOST_TO_CONFIRM // (2 * _BATCH)):
            bouts = self._against_rivals(self.best, 2 * _BATCH * min(self._arena.plenty, 3))
            alone = [
                Bout(bout.rival, bout.rival, 0, (bout.names[1],) * 2) for bout in bouts if not self._arena.has_rivals
            ]
            yield None, (), bouts + alone

    def _count_confirming(self, _: None, bout: Bout, result: Result) -> None:
        own, other = bout.names
        if not own:
            self.overall.add(result)
        if own or self._arena.has_rivals:
            self.confirmed[other].add(result)

    @property
    def is_confirmed(self) -> bool:
        return self.overall.games >= _FEWEST_TO_CONFIRM

    @property
    def is_better(self) -> bool:
        """Than the game's own decks, beyond what luck explains."""
        if not self.is_confirmed or self.best in self.rivals.values():
            return False
        marks = [1 / len(self._arena.sides)] if self._arena.has_rivals else [r.value for r in self.confirmed.values()]
        return bool(self.overall.figure()["low"] > max(marks))

    def carriers(self) -> list[Carrier]:
        """By the model: the cards that the deck would miss most, against the typical one of its type in other decks."""
        traits, cards, weights = self._traits, self._arena.game.rules.cards, self._model.likeliest
        totals, found = traits.totals(self.best), defaultdict[str, float](float)
        wins = odds_of(min(self.overall.value, 0.95)) if self.is_confirmed and not self._arena.by_score else 0
        for card, copies in Counter(self.best.copies).items():
            peers = [each for deck in self.rivals.values() for each in deck.copies if each.section == card.section]
            peers = [each for each in peers if cards[each.name].type is cards[card.name].type] or peers
            fewer = defaultdict(float, {name: totals[name] - copies * traits.of(card).get(name, 0) for name in totals})
            typical = median(traits.gain(each, copies, fewer, weights) for each in peers) if peers else 0
            loss = traits.gain(card, copies, fewer, weights) - typical
            found[card.name] += chance_of(wins) - chance_of(wins - loss)
        held = Counter(self.best)
        strongest = sorted(found.items(), key=lambda each: -each[1])[:_MOST_CARRIERS]
        return [Carrier(name, held[name], worth) for name, worth in strongest if worth >= _WORTH_TELLING]
