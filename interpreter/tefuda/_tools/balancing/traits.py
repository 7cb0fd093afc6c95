"""Describes a deck for the model of `build`: by its cards, and by what they have in common with other cards."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from statistics import fmean, pstdev
from typing import Any

from tefuda._model.rules import Card, Rules
from tefuda._sources.deck_cards import Copy, DeckCards
from tefuda._tools.balancing.model import Weights
from tefuda._tools.printed_numbers import numbers_of, prices

# In log odds, for a deck made wholly of it: a card, a kind of card, a number that is above the usual by its usual
# spread, and the bend that makes a mix better or worse than its parts. Then one rival deck's own strength.
_SPREADS = {"card": 2.2, "kind": 1.2, "number": 1, "mix": 1.5, "rival": 0.5}
_USUAL_NUMBER, _USUAL_BEND = 0.5, -0.3
_MOST_KINDS = 12  # of one stat; a stat with more values tells cards apart rather than grouping them


class Traits:
    """What is learnt of one card then also says something of cards like it."""

    def __init__(self, rules: Rules, bases: Sequence[DeckCards]) -> None:
        self._rules, self._prices = rules, prices(rules)
        self.size = max(1, fmean(map(len, bases)))
        values: defaultdict[tuple[str, str], list[Any]] = defaultdict(list)
        for card in rules.cards.values():
            for stat, value in card.stats.items():
                values[card.type.name, stat].append(value)
        self._values = values
        self._scales = {key: (fmean(each), pstdev(each)) for key, each in values.items() if type(each[0]) is int}
        self._traits = {name: dict(self._traits_of(card)) for name, card in rules.cards.items()}
        self.of, self._parts = cache(self._of), cache(self._parts_of)
        self._usual: dict[Hashable, float] = {}
        for name, amount in (each for deck in bases for each in self.totals(deck).items()):
            self._usual[name] = self._usual.get(name, 0) + amount / len(bases)

    def _traits_of(self, card: Card) -> Iterator[tuple[Hashable, float]]:
        yield ("kind", "type", card.type.name), 1
        yield from ((("kind", "keyword", keyword), 1) for keyword in card.keywords)
        numbers = numbers_of(card)
        for stat, value in card.stats.items():
            if stat in numbers and (scale := self._scales[card.type.name, stat])[1]:
                yield ("number", stat, card.type.name), (value - scale[0]) / scale[1]
            is_kind = (stat in self._prices or stat not in numbers) and card.type.fields[stat].role == "stat"
            if is_kind and len(set(self._values[card.type.name, stat])) <= _MOST_KINDS:
                yield ("kind", stat, value), 1

    def prior(self, feature: Any) -> tuple[float, float]:
        """More of a number is likely better, but its price likely outweighs it. Too much of one thing is worse."""
        kind, name, *_ = feature
        if kind == "number":
            bought = sum(type == feature[2] and stat not in self._prices for type, stat in self._scales)
            return _USUAL_NUMBER * (-1 - bought if name in self._prices else 1), _SPREADS[kind]
        return _USUAL_BEND * (kind == "mix"), _SPREADS[kind]

    def _of(self, card: Copy) -> dict[Hashable, float]:
        """As shares of a deck. A card's traits tell of the main part alone."""
        traits = self._traits[card.name] if card.section not in self._rules.sections else {}
        return {name: amount / self.size for name, amount in {("card", card): 1, **traits}.items()}

    def totals(self, deck: DeckCards) -> defaultdict[Hashable, float]:
        found = defaultdict[Hashable, float](float)
        for card, copies in Counter(deck.copies).items():
            for name, amount in self.of(card).items():
                found[name] += copies * amount
        return found

    def features(self, deck: DeckCards) -> dict[Hashable, float]:
        totals = self.totals(deck)
        names = dict.fromkeys([*totals, *self._usual])
        return {**totals, **{("mix", name): self._bend(name, totals.get(name, 0)) for name in names if _bends(name)}}

    def _bend(self, name: Hashable, total: float) -> float:
        return (total - self._usual.get(name, 0)) ** 2

    def gain(self, card: Copy, copies: int, totals: defaultdict[Hashable, float], weights: Weights) -> float:
        """What so many more copies, or fewer, would add to a deck with these totals."""
        gain = 0.0
        for name, amount, mix, usual in self._parts(card):
            more = amount * copies
            gain += more * (weights(name) + (weights(mix) * (2 * (totals[name] - usual) + more) if mix else 0))
        return gain

    def _parts_of(self, card: Copy) -> list[tuple[Hashable, float, Hashable, float]]:
        """Each trait with its amount, the name of its bend if it has one, and its usual total."""
        amounts = self.of(card).items()
        return [(name, amount, _bends(name) and ("mix", name), self._usual.get(name, 0)) for name, amount in amounts]


def _bends(name: Any) -> bool:
    return bool(name[0] != "card")
