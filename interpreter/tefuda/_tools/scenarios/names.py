"""The names that a scenario may use. Anything else is a mistake, even in a step that is never reached."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from tefuda._api.interface import Origin, areas, read_place, read_seat, seat_name, word
from tefuda._language.declarations import read_value
from tefuda._model import tree
from tefuda._model.rules import TRIGGER, Field, Rules, Verb
from tefuda._model.types import CARD, KEYWORD, TARGET, Type
from tefuda._model.values import Numbered, split_number, worded
from tefuda._sources.deck_lists import deck_line
from tefuda._sources.diagnostics import Error, suggest
from tefuda._sources.limits import MAX_LIST
from tefuda._sources.nodes import Items, Node, Scalar, Table
from tefuda._sources.values import clean_name, quoted

NOTHING = ("nothing", "null", "none")
_NUMBER = re.compile(r"0|-?[1-9][0-9]*")


class Vocabulary:
    """A game's verbs, texts and kept values, gathered from all its rules and cards."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.verbs: dict[str, list[tuple[Type, ...]]] = defaultdict(list, {"pass": [()]})
        stats = [value for card in rules.cards.values() for value in card.stats.values()]
        settings = [option.value for option in rules.options.values()]
        starts = [each.initial for each in rules.variables.values()]
        starts += [each.initial for each in rules.fields.values()]
        self.texts = set(_texts([stats, settings, starts, list(rules.cards)]))
        verbs = [event.verb for event in rules.events.values()]
        for node in tree.walk(*rules.routines):
            verbs += [part for part in tree.parts(node) if isinstance(part, Verb)]
            if isinstance(node, tree.Expr):
                self.texts.update(_texts(node.known))
        verbs += [TRIGGER] * rules.players_order_triggers
        for verb in filter(None, verbs):
            if verb.types not in self.verbs[verb.name]:
                self.verbs[verb.name].append(verb.types)
        self.fields: dict[str, list[Field]] = defaultdict(list)
        for field in (
            *rules.fields.values(),
            *(f for each in rules.skill_owners for f in each.kept.values()),
        ):
            self.fields[field.name].append(field)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _texts(item)


class Names:
    """The game's names, with one scenario's seats and labels."""

    def __init__(self, vocabulary: Vocabulary, origin: Origin) -> None:
        self.vocabulary, self.rules = vocabulary, vocabulary.rules
        self.seats = [seat_name(player) for player in range(origin.players)]
        self.zones = list(areas(self.rules, origin.players))
        self.labels = dict(_labels(origin.given))  # to the cards' names

    def card(self, node: Node) -> str:
        """A card's name, label or place."""
        text = text_of(node, "a card's name")
        if text in self.rules.cards or text in self.labels:
            return text
        if place := read_place(text):
            if (zone := str(place.area)) in self.zones:
                return str(place)
            raise Error(f"there is no zone {quoted(zone)}{suggest(zone, self.zones)}", node.at)
        tip = suggest(text, [*self.labels, *self.rules.cards])
        raise Error(f"no card is named or labelled {quoted(text)}{tip}", node.at)

    def cards(self, node: Node) -> list[str]:
        """A list of cards, in which `3x Name` stands for three."""
        found: list[str] = []
        for item in items_of(node, "cards"):
            text = text_of(item, "a card's name")
            count, name = (1, text) if text in self.labels else deck_line(Scalar(text, item.at), self.rules.cards)
            found += [self.card(Scalar(name, item.at))] * count
            if len(found) > MAX_LIST:
                raise Error(f"this list has more cards than the limit of {MAX_LIST:,}", node.at)
        return found

    def value(self, node: Node, type: Type, role: str) -> Any:
        """As `Match.state` writes it, but with a card by name, label or place."""
        if type.kind == "list":
            if type.element == CARD:
                return self.cards(node)
            return [self.value(item, type.element, role) for item in items_of(node, "values")]
        text = text_of(node, "a card's name" if type == CARD else f"a value for {role}")
        if type == TARGET:
            return self._target(node, text, role)
        if type == KEYWORD:
            return None if text in NOTHING and text not in self.rules.keywords else self.keyword(node)
        known = {"player": self.seats, "zone": self.zones, "event": list(self.rules.events)}
        taken = self.rules.enums[type.name].values if type.kind == "enum" else (*self.labels, *self.rules.cards)
        if text in NOTHING and text not in taken and type.kind in ("card", "enum", *known):
            return None
        if type == CARD:
            return self.card(node)
        if type.kind == "zone" and f"shared.{text}" in self.zones:
            return f"shared.{text}"
        if type.kind in known:
            return one_of(node, known[type.kind], "seat" if type.kind == "player" else type.kind)
        assert isinstance(node, Scalar)
        return read_value(self.rules, node, type, role)

    def _target(self, node: Node, text: str, role: str) -> Any:
        if read_seat(text) is not None and text not in (*self.labels, *self.rules.cards):
            return one_of(node, self.seats, "seat")
        return self.value(node, CARD, role)

    def keyword(self, node: Node) -> str:
        """With its number, if that is given."""
        keyword = read_value(self.rules, Scalar(text_of(node, "a keyword"), node.at), KEYWORD, "a keyword")
        if isinstance(keyword, Numbered) and not self.rules.keywords[keyword].number:
            raise Error(f"the keyword {quoted(keyword)} takes no number", node.at)
        return worded(keyword)

    def move(self, words: list[Node]) -> tuple[str, ...]:
        """A verb and its first arguments, spelt as moves spell them."""
        # Whether a keyword has to be declared, by a move of its name, may depend on an option.
        verbs: dict[str, list[tuple[Type, ...]]] = {name: [()] for name in self.rules.keywords}
        verbs |= self.vocabulary.verbs
        verb, *rest = text_of(words[0], "a move").replace(",", " ").split() or [""]
        if rest and verb in verbs:
            raise Error(f"write a move with arguments as a list: [{verb}, ...]", words[0].at)
        verb, args = one_of(words[0], verbs, "move"), words[1:]
        most = max(map(len, verbs[verb]))
        if len(args) > most:
            raise Error(f'"{verb}" takes {most or "no"} argument{"s" * (most != 1)}', args[most].at)
        problems = []
        for types in sorted((each for each in verbs[verb] if len(each) >= len(args)), key=str):
            try:
                return (
                    verb,
                    *(self._argument(arg, type, verb) for arg, type in zip(args, types, strict=False)),
                )
            except Error as error:
                problems.append(error)
        raise problems[0]

    def _argument(self, node: Node, type: Type, verb: str) -> str:
        if type.kind == "text":
            return self.known_word(node, f'an argument of "{verb}"')
        if type.kind == "list":
            if isinstance(node, Items):
                return f"[{', '.join(self._argument(item, type.element, verb) for item in node.items)}]"
            raise Error(f'this argument of "{verb}" is a list; write it in square brackets', node.at)
        if type.kind == "event" and (text := text_of(node, "an event")) != "nothing":
            name, _, rest = text.partition(" ")
            one_of(Scalar(name, node.at), self.rules.events, "event")
            if rest not in self.rules.cards:
                self._check_listing(rest, node, verb)
            return text
        return word(self.value(node, type, f'this argument of "{verb}"'))

    def _check_listing(self, text: str, node: Node, verb: str) -> None:
        for name in (name for name in self.rules.cards if "," in name or "[" in name):
            text = text.replace(name, "")
        for part in filter(None, map(str.strip, re.split(r"[,\[\]]", text))):
            self.known_word(Scalar(part, node.at), f'an argument of "{verb}"')

    def known_word(self, node: Node, role: str) -> str:
        """Anything that a rule could come up with, where its type is not known."""
        text = node.text if isinstance(node, Scalar) and not node.plain else text_of(node, role)
        enums = (value for each in self.rules.enums.values() for value in each.values)
        known = {*enums, *self.vocabulary.texts, *self.seats, *self.zones, "true", "false", "nothing", ""}
        known |= self.rules.keywords.keys()
        if text not in known and split_number(text)[0] in self.rules.keywords:
            return self.keyword(node)
        if text not in known and not _NUMBER.fullmatch(text):
            raise Error(f"{role} cannot be {quoted(text)}{suggest(text, sorted(known))}", node.at)
        return text


def _labels(given: Any) -> Iterator[tuple[str, str]]:
    if isinstance(given, dict) and given.get("as") is not None and "card" in given:
        yield word(given["as"]), clean_name(word(given["card"]))
    for inner in given.values() if isinstance(given, dict) else given if isinstance(given, list) else ():
        yield from _labels(inner)


def text_of(node: Node, what: str) -> str:
    if not isinstance(node, Scalar) or node.empty:
        raise Error(f"write {what} here", node.at)
    return clean_name(node.text)


def items_of(node: Node, what: str) -> list[Node]:
    if not isinstance(node, Items):
        raise Error(f"write a list of {what} here, in square brackets", node.at)
    return node.items


def pairs_of(node: Node) -> list[tuple[Scalar, Node]]:
    if not isinstance(node, Table):
        raise Error('write "name: value" pairs here', node.at)
    return [(node.keys[key], value) for key, value in node.entries.items()]


def one_of(node: Node, known: Collection[str], what: str) -> str:
    text = text_of(node, f"the {what}")
    if text not in known:
        raise Error(f"there is no {what} {quoted(text)}{suggest(text, known)}", node.at)
    return text
