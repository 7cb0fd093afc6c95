"""Moves a deck uphill by playing thousands of its neighbours, a few games each. It takes many games.

Each card has a liking, and a neighbour holds the best-liked cards once luck has been added to each. After a round, a
liking moves by how much better the neighbours did with more of that card. So a card is always judged in the deck as it
now is, where one model of all the games would also judge it in decks that were left behind.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean, pstdev
from typing import Any, NamedTuple

from tefuda._sources.deck_cards import Copy, DeckCards
from tefuda._tools.balancing.climbing import Climber

# Likings are in units of the luck that is added to a card.
_AT_FIRST, _MOST_LIKING, _LUCK_OF_A_COPY = 2.1, 2.5, 0.3
_FIRST_STEP, _ROUNDS_TO_HALVE = 14, 20  # for a copy that moves the result by its whole spread
_SETTLING, _PROBES = 0.2, 6
_LEAST_VARIANCE = 0.15  # of a card's copies; one that seldom varied would take wild steps


class Trial(NamedTuple):
    deck: DeckCards
    rival: str
    worths: list[float]  # of its games


class Drift:
    def __init__(self, start: DeckCards, most: Mapping[Copy, int], climber: Climber, chance: Random) -> None:
        """`most` has each card that may be tried, with its most copies."""
        held = Counter(start.copies)
        self._most = {card: max(most.get(card, 0), held[card]) for card in (*most, *held)}
        self._liking = {card: _AT_FIRST * held[card] / copies for card, copies in self._most.items()}
        self._settled = dict(self._liking)  # over the last few rounds, which evens out their luck
        self._climber, self._chance, self._rounds = climber, chance, 0
        self.best, self.standing = start, 0.0  # the latter is the worth of its latest neighbours
        self._keeps_types = False  # so many cards of each, if the deck rules seem to ask for that
        self._keeps_types = sum(self.neighbour()[1] for _ in range(_PROBES)) > _PROBES / 2

    def neighbour(self) -> tuple[DeckCards, bool]:
        """A legal deck, and whether that took a slow climb."""
        luck = self._chance.gauss
        return self._best_by({card: liking + luck(0, 1) for card, liking in self._liking.items()}, _LUCK_OF_A_COPY)

    def _best_by(self, liking: Mapping[Copy, float], luck: float) -> tuple[DeckCards, bool]:
        deck = DeckCards(tuple(sorted(card for cards in self._chosen(liking, luck).values() for card in cards)))
        if self._climber.is_legal(deck):
            return deck, False

        def weight(name: Any) -> float:
            return liking.get(name[1], -2 * _MOST_LIKING) if name[0] == "card" else 0

        return self._climber.climb(self.best, weight), True

    def _group(self, card: Copy) -> str:
        return self._climber.kind(card) if self._keeps_types else card.section

    def _chosen(self, liking: Mapping[Copy, float], luck: float) -> dict[str, list[Copy]]:
        """For each group, as many copies as it has now, the best first."""
        room, gauss = Counter(map(self._group, self.best.copies)), self._chance.gauss
        chosen = defaultdict[str, list[Copy]](list)
        copies = [(liking[card] + gauss(0, luck), card) for card, most in self._most.items() for _ in range(most)]
        for _, card in sorted(copies, reverse=True):
            if len(chosen[group := self._group(card)]) < room[group]:
                chosen[group].append(card)
        return chosen

    def learn(self, trials: Sequence[Trial]) -> None:
        by_rival = defaultdict[str, list[float]](list)
        for trial in trials:
            by_rival[trial.rival] += trial.worths
        usual = {rival: fmean(worths) for rival, worths in by_rival.items()}
        spread = pstdev([worth for worths in by_rival.values() for worth in worths]) or 1
        held = [Counter(trial.deck.copies) for trial in trials]
        gains = [(fmean(trial.worths) - usual[trial.rival]) / spread for trial in trials]
        step, self._rounds = _FIRST_STEP / (1 + self._rounds / _ROUNDS_TO_HALVE), self._rounds + 1
        for card in self._liking:
            copies = [each[card] for each in held]
            mean = fmean(copies)
            together = fmean([(each - mean) * gain for each, gain in zip(copies, gains, strict=True)])
            self._liking[card] += step * together / (fmean([(each - mean) ** 2 for each in copies]) + _LEAST_VARIANCE)
        last_in = {group: self._liking[cards[-1]] for group, cards in self._chosen(self._liking, 0).items() if cards}
        for card, liking in self._liking.items():
            self._liking[card] = max(-_MOST_LIKING, min(liking - last_in.get(self._group(card), 0), _MOST_LIKING))
            self._settled[card] = _SETTLING * self._liking[card] + (1 - _SETTLING) * self._settled[card]
        self.best, _ = self._best_by(self._settled, 0)
        for card, most in Counter(self.best.copies).items():  # a climb may have found room for more
            self._most[card] = max(self._most.get(card, 0), most)
            self._settled.setdefault(card, self._liking.setdefault(card, 0))
        self.standing = fmean([self.standing or fmean(usual.values()), fmean(usual.values())])
