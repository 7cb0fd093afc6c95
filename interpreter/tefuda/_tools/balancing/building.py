"""Searches for the legal deck that does best against a game's own decks."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import count, cycle, islice
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from tefuda._sources.deck_cards import DeckCards
from tefuda._tools.balancing.arena import Arena, Bout, Record, Result, Stats
from tefuda._tools.balancing.climbing import Climber
from tefuda._tools.balancing.ideas import Idea
from tefuda._tools.balancing.merit import Merit
from tefuda._tools.balancing.model import chance_of, odds_of
from tefuda._tools.balancing.traits import Traits
from tefuda._tools.simulation.games import MOST_DECISIONS

_Task = tuple[Idea, Stats, list[Bout]]

# Shares of the limits, at which a time of learning ends, and then the race that follows it. The rest is for confirming.
_FIRST_STAGE, _LAST_STAGE = (0.36, 0.44), (0.74, 0.86)
_BATCH = 4
_FINALISTS, _MOST_IDEAS = 4, 4
_MOST_TO_RACE, _MOST_TO_CONFIRM = 400, 1200  # games of one deck
_FEWEST_TO_CONFIRM = 30
_FIRST_DARING, _LAST_DARING = 1.4, 0.7  # how far guesses stray from the likeliest weights, by the model's own doubt
_LONG_GAME = 2  # usual games; a few stalled ones could otherwise take most of the time for learning
_FEW = 1  # as `Arena.plenty` counts
_MOST_CARRIERS, _WORTH_TELLING = 6, 0.01


class Carrier(NamedTuple):
    name: str
    copies: int
    worth: float  # how much less often the deck would win with typical cards in their place


class Building:
    def __init__(self, arena: Arena, rivals: Mapping[str, DeckCards]) -> None:
        self._arena, self.rivals = arena, rivals
        self._traits = Traits(arena.game.rules, list(rivals.values()))
        self._new_idea = partial(
            Idea, traits=self._traits, climber=Climber(arena.game, self._traits), chance=Random(arena.seed)
        )
        self._ideas = [self._new_idea(list(rivals.values()))]  # the most promising first
        self._turns = count()
        self._merit: Merit | None = None
        self._long_game = MOST_DECISIONS
        self.confirmed = {name: Record(arena.by_score) for name in rivals}  # against each; or with no rival, by each
        self.overall = Record(arena.by_score)

    @property
    def best(self) -> DeckCards:
        return self._ideas[0].best

    def run(self) -> None:
        """It can be interrupted at any time, and `best` is then the best so far."""
        self._learn_first()
        if not self._merit:
            return
        if len(self._ideas) > 1:
            self._stage(*_FIRST_STAGE, finalists=1)
            del self._ideas[(len(self._ideas) + 1) // 2 :]
        self._stage(*_LAST_STAGE, finalists=_FINALISTS // len(self._ideas))
        self._arena.play(self._confirming_tasks(), self._count_confirming, 1)

    def _learn_first(self) -> None:
        """The game's own decks show what is usual. Where games are cheap, each of the best then starts an idea."""
        first: list[tuple[Bout, Result]] = []
        decks = islice(cycle(self.rivals.values()), self._arena.round_size)
        try:
            tasks = ((None, (), self._against_rivals(deck, _BATCH - 1)) for deck in decks)
            self._arena.play(tasks, lambda _, bout, result: first.append((bout, result)), _LAST_STAGE[0])
        finally:
            if self._arena.finished:
                self._merit = Merit(self._arena, [result for _, result in first])
                if self._merit.lead_tells:
                    self._long_game = round(_LONG_GAME * median(result.decisions for _, result in first))
                if self._arena.plenty > _FEW:
                    starts = sorted(self.rivals.values(), key=lambda deck: -self._mean(first, deck))
                    self._ideas = [self._new_idea([deck]) for deck in starts[:_MOST_IDEAS]]
                for bout, result in first:
                    for idea in self._ideas:
                        if len(self._ideas) == 1 or idea.best == bout.deck:
                            self._learn(idea, bout, result)

    def _mean(self, games: list[tuple[Bout, Result]], deck: DeckCards) -> float:
        worths = [self._worth(result) for bout, result in games if bout.deck == deck]
        return fmean(worths) if worths else 0

    def _stage(self, learning_ends: float, race_ends: float, finalists: int) -> None:
        for idea in self._ideas:
            idea.reconsider()
        while self._arena.spent < learning_ends:
            idea = min(self._ideas, key=lambda each: each.decisions)
            self._arena.play(self._round(idea), self._learn, learning_ends, self._most_decisions())
            idea.reconsider()
        self._race(race_ends, finalists)

    def _most_decisions(self, patience: int = 1) -> int:
        return min(self._long_game * patience * self._arena.plenty, MOST_DECISIONS)

    def _round(self, idea: Idea) -> Iterator[_Task]:
        """Guesses meet the game's decks. Where games are dear they also meet each other, which tells of two at once."""
        arena = self._arena
        daring = _FIRST_DARING + (_LAST_DARING - _FIRST_DARING) * min(1, arena.spent / _LAST_STAGE[0])
        # Where games are cheap, or the crew is large, tasks are longer, so that this process keeps up.
        games = _BATCH * arena.plenty * math.ceil(arena.round_size / 16)
        for _ in range(arena.round_size // 2):
            decks = idea.guess(daring), idea.guess(daring)
            if arena.has_rivals and arena.plenty <= _FEW:
                yield idea, (), [Bout(*decks, place) for place in range(games * len(arena.sides))]
                yield idea, (), [bout for deck in decks for bout in self._against_rivals(deck, games // 2)]
            else:
                yield from ((idea, (), self._against_rivals(deck, 2 * games)) for deck in decks)

    def _against_rivals(self, deck: DeckCards, games: int) -> list[Bout]:
        names, bouts = list(self.rivals), []
        for _, turn in zip(range(games), self._turns, strict=False):
            name = names[turn // len(self._arena.sides) % len(names)]
            bouts.append(Bout(deck, self.rivals[name], turn, ("", name)))
        return bouts

    def _learn(self, idea: Idea, bout: Bout, result: Result) -> None:
        has_rivals = self._arena.has_rivals
        even = odds_of(1 / len(self._arena.sides)) if has_rivals else 0
        idea.learn(bout, bout.rival if has_rivals else None, self._worth(result), even)
        idea.decisions += result.decisions

    def _worth(self, result: Result) -> float:
        """How clear a win was helps to rank decks in few games, but misleads where a deck wins from behind."""
        assert self._merit
        return self._merit.plain(result) if self._arena.plenty > _FEW else self._merit.sharp(result)

    def _race(self, ends: float, finalists: int) -> None:
        """The favourites play the game's decks, as a model may be wrong in ways that it cannot learn."""
        entries = [(idea, deck) for idea in self._ideas for deck in idea.favourites(finalists)]
        games, played = 3 * _BATCH * self._arena.plenty, list[tuple[Bout, Result]]()
        laps = range(_MOST_TO_RACE // (3 * _BATCH) if len(entries) > 1 else 0)
        tasks = ((idea, (), self._against_rivals(deck, games)) for _ in laps for idea, deck in entries)

        def note(idea: Idea, bout: Bout, result: Result) -> None:
            played.append((bout, result))
            self._learn(idea, bout, result)

        def standing(entry: tuple[Idea, DeckCards]) -> float:
            """Its own games, beside as many again of its model's opinion of it among that model's favourites."""
            idea, deck = entry
            usual = fmean(idea.strength(each) for other, each in entries if other is idea)
            return odds_of(self._mean(played, deck)) + idea.strength(deck) - usual

        self._arena.play(tasks, note, ends, self._most_decisions(patience=2))
        if {bout.deck for bout, _ in played} >= {deck for _, deck in entries}:
            entries = sorted(entries, key=standing, reverse=True)
            for idea, deck in reversed(entries):
                idea.best = deck
            self._ideas = list(dict.fromkeys(idea for idea, _ in entries))

    def _confirming_tasks(self) -> Iterator[_Task]:
        for _ in range(_MOST_TO_CONFIRM // (2 * _BATCH)):
            bouts = self._against_rivals(self.best, 2 * _BATCH * min(self._arena.plenty, 3))
            alone = [
                Bout(bout.rival, bout.rival, 0, (bout.names[1],) * 2) for bout in bouts if not self._arena.has_rivals
            ]
            yield self._ideas[0], (), bouts + alone

    def _count_confirming(self, _: Idea, bout: Bout, result: Result) -> None:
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
        traits, cards, weights = self._traits, self._arena.game.rules.cards, self._ideas[0].model.likeliest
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
