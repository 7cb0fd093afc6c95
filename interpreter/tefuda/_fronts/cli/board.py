"""Draws one seat's view of a match as text, from the game's own declarations."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from tefuda._api.interface import Game, Move, seat_name
from tefuda._fronts.cli.phrases import say
from tefuda._fronts.cli.text import printable, wrapped
from tefuda._fronts.wording import IN_TERMINAL, Wording
from tefuda._model.rules import Card, Zone
from tefuda._model.types import Type

Json = dict[str, Any]


class Board:
    def __init__(self, game: Game, language: str) -> None:
        self._rules, self._language = game.rules, language
        self._words = Wording(game.rules, language, IN_TERMINAL)
        self._names_at: dict[str, str] = {}
        hidden = self._rules.layout.get("hide")
        self._hidden = ["next_player", *(hidden if isinstance(hidden, list) else ())]
        # Where no card has a skill or a keyword, as in a pack of playing cards, a name says it all.
        self._plain = not any(card.text or card.keywords for card in self._rules.cards.values())

    def table(self, view: Json, seat: int) -> str:
        rules, language = self._rules, self._language
        heading = say("setup", language)
        if view["phase"]:
            phase = rules.phases[view["phase"]].shown(language)
            heading = say("turn", language, turn=view["turn"], active=view["active"], phase=phase)
        own = seat_name(seat)
        # State that holds a card gives its place, which is shown as the card's name.
        self._names_at = {card["as"]: card["card"] for card in _cards_in(view) if "as" in card}
        others = [name for name in map(seat_name, range(rules.seats[-1])) if name in view and name != own]
        sides = [(name, name) for name in others]
        sides += [(say("shared", language), "shared"), (say("you", language, seat=own), own)]
        lines = [f"===== {heading} ====="]
        for title, key in sides:
            lines += self._side(title, view.get(key, {}))
        return "\n".join(map(printable, lines))

    def _side(self, title: str, side: Json) -> Iterator[str]:
        zones = self._rules.zones
        counts, listings = [], list[str]()
        for name, value in side.items():
            if name not in zones:
                counts += [self._stat(name, value, self._rules.variables[name].type)] * (name not in self._hidden)
            elif any(card["card"] or zones[name].in_play for card in value):
                listings += self._zone(zones[name], value)
            else:
                counts.append(f"{zones[name].shown(self._language)} {len(value)}")
        if any(counts) or listings:
            yield from wrapped(f"{title}:", [count for count in counts if count])
            yield from listings

    def _zone(self, zone: Zone, cards: list[Json]) -> Iterator[str]:
        heading = f"  {zone.shown(self._language)} ({len(cards)}):"
        if zone.in_play or (zone.seen_by == "owner" and not self._plain):
            yield heading
            for number, card in enumerate(cards, 1):
                yield from self._card(f"    #{number} ", card)
        else:
            yield from wrapped(heading, [self._name(card["card"]) for card in cards])

    def _card(self, margin: str, card: Json) -> Iterator[str]:
        now = card.get("now", {"stats": {}, "keywords": []})
        fields = self._rules.fields
        stats = [(fields[key], value) for key, value in now["stats"].items()]
        facts = [self._stat(field.name, value, field.type) for field, value in stats if field.role != "printed"]
        facts += [self._rules.keywords[name].shown(self._language) for name in now["keywords"]]
        facts += [say("face_down", self._language)] * card.get("face_down", False)
        printed = self._rules.cards.get(card["card"])
        name = self._name(card["card"]) + "*" * bool(printed and printed.text)
        kind = [printed.type.shown(self._language)] if printed and len(self._rules.types) > 1 else []
        yield from wrapped(f"{margin}{name} -", [*kind, *filter(None, facts)])
        for attached in card.get("attached", ()):
            yield from self._card(" " * len(margin) + "+ ", attached)

    def _name(self, name: str | None) -> str:
        return say("hidden", self._language) if name is None else self._words.card(name)

    def _stat(self, name: str, value: Any, type: Type) -> str:
        """A flag that is off, or a value that is not set, is left out."""
        label = self._words.word(name)
        if value in (None, []) or isinstance(value, bool):
            return label if value else ""
        return f"{label} {self._words.value(value, type, self._names_at)}"

    def move_text(self, move: Move) -> str:
        """In English, exactly as the move is typed."""
        if self._language == "en":
            return str(move)
        event = move.definition.event
        built_in = move.verb in ("pass", "end") and not (event and event.label)
        verb = say(move.verb, self._language) if built_in else self._words.verb(move)
        return f"{verb} {'、'.join(self._words.args(move))}".rstrip()

    def menu(self, moves: list[Move], seat: int) -> str:
        """A move says where its cards are if it reads like another, or if they are another player's."""
        texts = [self.move_text(move) for move in moves]
        repeats, lines = Counter(texts), []
        for number, (move, text) in enumerate(zip(moves, texts, strict=True), 1):
            places = [
                f"{self._words.area(place.area)} #{place.number}"
                for place in move.places
                if place and (repeats[text] > 1 or place.seat not in (seat, None))
            ]
            lines.append(printable(f"{number:>4}. {text}" + f"  ({', '.join(places)})" * bool(places)))
        return "\n".join(lines)

    def card_text(self, card: Card) -> str:
        """All that is printed on a card, with the rules of its keywords."""
        language = self._language
        lines = [f"{card.shown(language)} ({card.type.shown(language)})"]
        for name, value in card.stats.items():
            lines.append(f"  {self._words.word(name)}: {self._words.value(value, self._rules.fields[name].type, {})}")
        lines += [f"  | {line}" for line in card.text.splitlines()]
        for keyword in (self._rules.keywords[name] for name in card.keywords):
            lines += [f"  {keyword.shown(language)}", *(f"  | {line}" for line in keyword.text.splitlines())]
        return "\n".join(map(printable, lines))


def _cards_in(value: Any) -> Iterator[Json]:
    if isinstance(value, dict) and "card" in value and "place" in value:
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _cards_in(each)
