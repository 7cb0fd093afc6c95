"""Builds legal decks, odd ones too, knowing nothing of a game but what its deck rules accept."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice
from random import Random
from typing import Any, NamedTuple

from tefuda._api.interface import Fault, Game
from tefuda._model.rules import Card
from tefuda._sources.deck_cards import MAIN, Copy, DeckCards
from tefuda._sources.diagnostics import Error

AIMS = ("named", "mixed", "copies", "without", "only", "highest", "lowest", "pair", "fewest", "most")
_LARGEST = 250
_FIRST_FILL = 20  # cards for a section whose size no rule demands
_MOST_TRIES = 400
_MOST_PAIRS = 5000
_MOMENT = re.compile("^(before|after|instead of|forbid) ")
_Draft = list[Copy]


class Recipe(NamedTuple):
    aim: str
    subject: int  # picks the trait, stat or pair that the aim is about
    seed: int
    featured: tuple[str, ...] = ()  # cards to take first


class DeckBuilder:
    def __init__(self, game: Game, bases: Sequence[DeckCards] = ()) -> None:
        """`bases` are legal decks to start from, where some are already known."""
        self._game, self._cards = game, game.rules.cards
        self._offered = {each: [Copy(each, name) for name in self._cards] for each in (MAIN, *game.rules.sections)}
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

    def _broken(self, deck: Sequence[Copy]) -> set[str]:
        try:
            return {rule.name for rule in self._game.broken_deck_rules(DeckCards(tuple(deck)))}
        except Fault:
            return {rule.name for rule in self._game.rules.deck_rules}

    def _first_decks(self) -> list[DeckCards]:
        named = list(self._game.decks.values())
        if legal := [deck for deck in named if not self._broken(deck.copies)]:
            return legal
        chance = Random(0)
        for start in [*named, *[DeckCards()] * 6] if self._cards else []:
            if deck := self._repaired(list(start.copies), chance):
                return [deck]
        raise Error(
            "no deck was found that the deck rules allow; check that there are enough cards, "
            'or add one legal deck under "decks" to start from'
        )

    def _repaired(self, deck: _Draft, chance: Random) -> DeckCards | None:
        """Rules say only yes or no, so this walks in one direction at a time until one more says yes."""
        if not deck:
            deck = self._filled([], MAIN, chance)
            deck = deck if not self._broken(deck) else []
        groups = list(self._offered.values())
        groups += [
            [Copy(section, name) for name in sorted(names)] for section in self._offered for names in self._types
        ]
        while broken := self._broken(deck):
            chance.shuffle(groups)
            walks = (walk for group in groups for walk in self._walks(deck, group, broken, chance))
            better = next((each for each in walks if self._broken(each) < broken), None)
            if better is None:
                return None
            deck = better
        return DeckCards(tuple(self._filled(deck, MAIN, chance)))

    def _walks(self, deck: _Draft, group: list[Copy], broken: set[str], chance: Random) -> Iterator[_Draft]:
        longer = deck
        for copy in self._grown(deck, group, broken, chance):
            yield (longer := [*longer, copy])
        shorter = chance.sample(deck, len(deck))
        for copy in [copy for copy in shorter if copy in group]:
            yield (shorter := _without(shorter, copy))
        beside = [copy for copy in deck if copy.section == group[0].section]
        for _ in range(40 if beside else 0):
            yield [*_without(deck, chance.choice(beside)), chance.choice(group)]

    def _grown(self, deck: _Draft, group: list[Copy], broken: set[str], chance: Random) -> Iterator[Copy]:
        """Cards that can be added one after another without breaking a further rule."""
        deck, left = deck[:], chance.sample(group, min(len(group), _MOST_TRIES))
        while left and len(deck) < _LARGEST:
            copy = chance.choice(left)
            if self._broken([*deck, copy]) <= broken:
                deck.append(copy)
                yield copy
            else:
                left.remove(copy)

    def _filled(self, deck: _Draft, section: str, chance: Random) -> _Draft:
        """With some cards in this section, if it had none and the rules allow any."""
        if _size(deck, section):
            return deck
        return [*deck, *islice(self._grown(deck, self._offered[section], self._broken(deck), chance), _FIRST_FILL)]

    def build(self, recipe: Recipe) -> DeckCards:
        chance = Random(recipe.seed)
        deck = self._resized(list(self.bases[recipe.subject % len(self.bases)].copies), recipe.aim, chance)
        featured = self._with_companions([*recipe.featured, *self._pair(recipe)])
        liking = self._liking(recipe, chance)
        scores = {name: (name in featured, liking(card)) for name, card in self._cards.items()}
        for section in self._offered:
            deck = self._improved(deck, section, scores, recipe.aim != "mixed", chance)
        return DeckCards(tuple(deck)).in_order()

    def _resized(self, deck: _Draft, aim: str, chance: Random) -> _Draft:
        if aim == "fewest":
            for copy in chance.sample(deck, len(deck)):
                if _size(shorter := _without(deck, copy), MAIN) and not self._broken(shorter):
                    deck = shorter
            return deck
        for section, group in self._offered.items():
            if aim == "most":
                deck = [*deck, *islice(self._grown(deck, group, set(), chance), _size(deck, section))]
            # Cards are only swapped from here on, so a section that the game's decks leave empty would go untried.
            if aim != "named" and section != MAIN:
                deck = self._filled(deck, section, chance)
        return deck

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

    def _improved(self, deck: _Draft, section: str, scores: dict[str, Any], copies: bool, chance: Random) -> _Draft:
        """Swaps in the best cards for the worst of a section, as far as the rules allow."""
        wanted = sorted(chance.sample(list(scores), len(scores)), key=scores.__getitem__, reverse=True)
        chance.shuffle(deck)
        tries: Counter[tuple[str, str]] = Counter()  # failures in a row, by the types swapped
        for name in wanted[:_MOST_TRIES]:
            while (swapped := self._swapped(deck, Copy(section, name), scores, tries)) is not None:
                deck = swapped
                if not copies and not scores[name][0]:
                    break
        return deck

    def _swapped(
        self, deck: _Draft, new: Copy, scores: dict[str, Any], tries: Counter[tuple[str, str]]
    ) -> _Draft | None:
        kind = self._cards[new.name].type.name
        worse = (each for each in deck if each.section == new.section and scores[each.name] < scores[new.name])
        worst: dict[str, Copy] = {}
        for each in sorted(worse, key=lambda each: scores[each.name]):
            worst.setdefault(self._cards[each.name].type.name, each)
        for other, victim in worst.items():
            if other != kind and tries[kind, other] > 3 and new in deck:
                continue
            if not self._broken(swapped := [*_without(deck, victim), new]):
                tries[kind, other] = 0
                return swapped
            tries[kind, other] += 1
        return None


def _size(deck: _Draft, section: str) -> int:
    return sum(copy.section == section for copy in deck)


def _without(deck: _Draft, copy: Copy) -> _Draft:
    index = deck.index(copy)
    return deck[:index] + deck[index + 1 :]
