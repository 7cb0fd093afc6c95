"""Builds legal decks, odd ones too, knowing nothing of a game but what its deck rules accept."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice
from random import Random
from typing import Any, NamedTuple

from tefuda._api.interface import Fault, Game
from tefuda._model.rules import Card
from tefuda._sources.diagnostics import Error

Deck = tuple[str, ...]
AIMS = ("named", "mixed", "copies", "without", "only", "highest", "lowest", "pair", "fewest", "most")
_LARGEST = 250
_MOST_TRIES = 400
_MOST_PAIRS = 5000
_MOMENT = re.compile("^(before|after|instead of|forbid) ")


class Recipe(NamedTuple):
    aim: str
    subject: int  # picks the trait, stat or pair that the aim is about
    seed: int
    featured: tuple[str, ...] = ()  # cards to take first


class DeckBuilder:
    def __init__(self, game: Game, bases: Sequence[Deck] = ()) -> None:
        """`bases` are legal decks to start from, where some are already known."""
        self._game, self._cards = game, game.rules.cards
        self._traits: dict[tuple[str, Any], set[str]] = {}
        for card in self._cards.values():
            for trait in self._traits_of(card):
                self._traits.setdefault(trait, set()).add(card.name)
        self._types = [names for (key, _), names in self._traits.items() if key == "type"]
        self._numbers = sorted({key for key, value in self._traits if type(value) is int})
        self._pairs = self._pairs_on_one_event()
        self.bases = list(bases) or self._first_decks()

    def _traits_of(self, card: Card) -> Iterator[tuple[str, Any]]:
        yield "type", card.type.name
        yield from (("keywords", keyword) for keyword in card.keywords)
        yield from (item for item in card.stats.items() if card.type.fields[item[0]].role == "stat")

    def _pairs_on_one_event(self) -> list[tuple[str, str]]:
        hooking: dict[str, list[str]] = {}
        for card in self._cards.values():
            sources = [card, *(self._game.rules.keywords[keyword] for keyword in card.keywords)]
            hooks = {_MOMENT.sub("", skill.hook) for source in sources for skill in source.skills}
            for hook in sorted(hooks):
                hooking.setdefault(hook, []).append(card.name)
        return [pair for names in hooking.values() for pair in islice(combinations(names, 2), _MOST_PAIRS)]

    def _broken(self, deck: Sequence[str]) -> set[str]:
        rules = self._game.rules.deck_rules
        try:
            sentences = self._game.deck_problems(deck)
        except Fault:
            return {rule.name for rule in rules}
        return {rule.name for rule in rules for each in sentences if f'"{rule.name}"' in each}

    def _first_decks(self) -> list[Deck]:
        named = [deck.cards for deck in self._game.rules.playable_decks.values()]
        if legal := [deck for deck in named if not self._broken(deck)]:
            return legal
        chance = Random(0)
        for start in [*named, *[()] * 6] if self._cards else []:
            if deck := self._repaired(list(start), chance):
                return [deck]
        raise Error(
            "no deck was found that the deck rules allow; check that there are enough cards, "
            'or add one legal deck under "decks" to start from'
        )

    def _repaired(self, deck: list[str], chance: Random) -> Deck | None:
        """Rules say only yes or no, so this walks in one direction at a time until one more says yes."""
        if not deck:
            deck = list(islice(self._grown([], list(self._cards), set(self._broken([])), chance), 20))
            deck = deck if not self._broken(deck) else []
        groups = [list(self._cards), *map(sorted, self._types)]
        while broken := self._broken(deck):
            chance.shuffle(groups)
            walks = (walk for group in groups for walk in self._walks(deck, group, broken, chance))
            better = next((each for each in walks if self._broken(each) < broken), None)
            if better is None:
                return None
            deck = better
        return tuple(deck)

    def _walks(self, deck: list[str], group: list[str], broken: set[str], chance: Random) -> Iterator[list[str]]:
        longer = deck
        for name in self._grown(deck, group, broken, chance):
            yield (longer := [*longer, name])
        shorter = chance.sample(deck, len(deck))
        for name in [name for name in shorter if name in group]:
            yield (shorter := _without(shorter, name))
        for _ in range(40 if deck else 0):
            yield [*_without(deck, chance.choice(deck)), chance.choice(group)]

    def _grown(self, deck: list[str], group: list[str], broken: set[str], chance: Random) -> Iterator[str]:
        """Cards that can be added one after another without breaking a further rule."""
        deck, left = deck[:], chance.sample(group, min(len(group), _MOST_TRIES))
        while left and len(deck) < _LARGEST:
            name = chance.choice(left)
            if self._broken([*deck, name]) <= broken:
                deck.append(name)
                yield name
            else:
                left.remove(name)

    def build(self, recipe: Recipe) -> Deck:
        chance = Random(recipe.seed)
        deck = list(self.bases[recipe.subject % len(self.bases)])
        featured = self._with_companions([*recipe.featured, *self._pair(recipe)])
        if recipe.aim == "fewest":
            for name in chance.sample(deck, len(deck)):
                if len(deck) > 1 and not self._broken(shorter := _without(deck, name)):
                    deck = shorter
        elif recipe.aim == "most":
            deck += islice(self._grown(deck, list(self._cards), set(), chance), len(deck))
        liking = self._liking(recipe, chance)
        scores = {name: (name in featured, liking(card)) for name, card in self._cards.items()}
        return tuple(sorted(self._improved(deck, scores, recipe.aim != "mixed", chance)))

    def _pair(self, recipe: Recipe) -> tuple[str, ...]:
        return self._pairs[recipe.seed % len(self._pairs)] if recipe.aim == "pair" and self._pairs else ()

    def _with_companions(self, names: list[str]) -> set[str]:
        """A card that names others is of little use without them."""
        found = set(names)
        for card in (self._cards[name] for name in names):
            values = [v for each in card.stats.values() for v in (each if type(each) is tuple else [each])]
            found |= {value for value in [*values, *card.needs.cards] if value in self._cards}
        return found

    def _liking(self, recipe: Recipe, chance: Random) -> Callable[[Card], float]:
        aim, subject = recipe.aim, recipe.subject
        if aim in ("without", "only"):
            groups = list(self._traits.values()) if subject % 2 else self._types
            group = groups[subject // 2 % len(groups)]
            return lambda card: (card.name in group) == (aim == "only")
        if aim in ("highest", "lowest") and self._numbers:
            stat, sign = self._numbers[subject % len(self._numbers)], 1 if aim == "highest" else -1
            return lambda card: sign * card.stats[stat] if stat in card.stats else -float("inf")
        return (lambda card: chance.random()) if aim in ("mixed", "copies", "pair") else (lambda card: 0)

    def _improved(self, deck: list[str], scores: dict[str, Any], copies: bool, chance: Random) -> list[str]:
        """Swaps in the best cards for the worst, as far as the rules allow."""
        wanted = sorted(chance.sample(list(scores), len(scores)), key=scores.__getitem__, reverse=True)
        chance.shuffle(deck)
        tries: Counter[tuple[str, str]] = Counter()  # failures in a row, by the types swapped
        for name in wanted[:_MOST_TRIES]:
            while (swapped := self._swapped(deck, name, scores, tries)) is not None:
                deck = swapped
                if not copies and not scores[name][0]:
                    break
        return deck

    def _swapped(
        self, deck: list[str], name: str, scores: dict[str, Any], tries: Counter[tuple[str, str]]
    ) -> list[str] | None:
        kind = self._cards[name].type.name
        worst: dict[str, str] = {}
        for each in sorted((each for each in deck if scores[each] < scores[name]), key=scores.__getitem__):
            worst.setdefault(self._cards[each].type.name, each)
        for other, victim in worst.items():
            if other != kind and tries[kind, other] > 3 and name in deck:
                continue
            if not self._broken(swapped := [*_without(deck, victim), name]):
                tries[kind, other] = 0
                return swapped
            tries[kind, other] += 1
        return None


def _without(deck: list[str], name: str) -> list[str]:
    index = deck.index(name)
    return deck[:index] + deck[index + 1 :]
