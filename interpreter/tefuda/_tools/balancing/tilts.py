"""Foretells how changes to printed numbers would tilt the decks, from the games played so far."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

from tefuda._sources.deck_cards import DeckCards
from tefuda._tools.balancing.arena import Arena
from tefuda._tools.balancing.knobs import Change, Changes, cost_of
from tefuda._tools.balancing.model import Model, Weights, odds_of
from tefuda._tools.printed_numbers import prices

AIM = 0.025  # from an even share; to be so far off is as bad as one more change
_BEAM = 3
_EACH_FURTHER_STEP = 0.85  # of the one before
# In log odds. A deck's own strength; what one set of changes does that its parts do not foretell; and, for a card
# that fills a whole deck, what a step does: in that stat of any card, in this card, and this very step.
_SPREADS = {"deck": 2, "together": 0.2, "stat": 1, "card": 1.2, "step": 1}
_USUAL_STEP = 1.5


class Tilts:
    """Each deck has a strength, to which a change adds as far as the deck holds its card."""

    def __init__(self, arena: Arena, decks: Mapping[str, DeckCards]) -> None:
        self._decks, self._prices, self.model = list(decks), prices(arena.game.rules), Model(self._prior)
        counts = [Counter(deck) for deck in decks.values()]
        self._shares = {card: [each[card] / each.total() for each in counts] for card in set[str]().union(*counts)}
        even = 1 / max(2, len(arena.sides))
        self._even_odds = odds_of(even)
        self._slope = even * (1 - even) * (len(decks) / (len(decks) - 1) if arena.has_rivals else 1)

    def _prior(self, feature: Any) -> tuple[float, float]:
        kind, name, *_ = feature
        return (kind == "stat") * _USUAL_STEP * (-1 if name in self._prices else 1), _SPREADS[kind]

    def can_tilt(self, card: str) -> bool:
        """Not if all decks hold it alike."""
        return len(set(self._shares[card])) > 1

    def observe(self, changes: Changes, deck: str, rival: str, won: float) -> None:
        def features() -> dict[Hashable, float]:
            found = self._features(changes, deck)
            for feature, amount in self._features(changes, rival).items() if rival != deck else ():
                found[feature] -= amount
            return found

        self.model.observe((changes, deck, rival), features, won, self._even_odds)

    def _features(self, changes: Changes, deck: str) -> defaultdict[Hashable, float]:
        found = defaultdict[Hashable, float](float, {("deck", deck): 1, ("together", deck, changes): bool(changes)})
        for change in changes:
            for feature, amount in _steps(change):
                found[feature] += amount * self._shares[change.card][self._decks.index(deck)]
        return found

    def of(self, changes: Changes) -> list[float]:
        """Roughly how far each deck's win rate would be from even."""
        features = (self._features(changes, deck).items() for deck in self._decks)
        return self._centred([sum(self.model.likeliest(name) * amount for name, amount in each) for each in features])

    def _centred(self, strengths: list[float]) -> list[float]:
        usual = sum(strengths) / len(strengths)
        return [self._slope * (strength - usual) for strength in strengths]

    def proposals(self, possible: Sequence[Change], most: int, weights: Weights) -> list[Changes]:
        """The best first, if these weights are true. Changes are added one at a time to a few good starts."""
        effects = {}
        for change in possible:
            size = sum(weights(feature) * amount for feature, amount in _steps(change))
            effects[change] = self._centred([size * share for share in self._shares[change.card]])
        beam: list[tuple[float, Changes, list[float]]] = [(unevenness(self.of(())), (), self.of(()))]
        found = beam[:]
        for count in range(1, most + 1):
            grown = {
                tuple(sorted((*changes, change))): [tilt + more for tilt, more in zip(tilts, effect, strict=True)]
                for _, changes, tilts in beam
                for change, effect in effects.items()
                if all(each[:2] != change[:2] for each in changes)
            }
            scored = sorted((unevenness(tilts) + cost_of(changes), changes, tilts) for changes, tilts in grown.items())
            found += scored[: 5 * _BEAM]
            # Two small changes can beat one large one, though neither looks good alone.
            beam = scored[:_BEAM] + [each for each in scored if cost_of(each[1]) <= count][:_BEAM]
        return [changes for _, changes, _ in sorted(found)]


def unevenness(tilts: Sequence[float]) -> float:
    """As the number of changes that it is worth."""
    return sum(tilt * tilt for tilt in tilts) / 2 / AIM**2


def _steps(change: Change) -> Iterator[tuple[Hashable, float]]:
    """The features of a change to a card that fills a whole deck."""
    sign = 1 if change.steps > 0 else -1
    amounts = [sign * _EACH_FURTHER_STEP**step for step in range(abs(change.steps))]
    yield ("stat", change.stat), sum(amounts)
    yield ("card", change.card, change.stat), sum(amounts)
    yield from ((("step", change.card, change.stat, sign, step), amount) for step, amount in enumerate(amounts))
