"""Draws one seat's view of a match as text, from the game's own declarations."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import tefuda
from tefuda._fronts.cli.text import printable, wrapped
from tefuda._fronts.cli.wording import say
from tefuda._model.rules import Card, Zone
from tefuda._runtime.program import seat_name

Json = dict[str, Any]


class Board:
    def __init__(self, game: tefuda.Game, language: str) -> None:
        self._rules, self._language = game._rules, language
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
                counts += [self._stat(name, value)] * (name not in self._hidden)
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
        facts = [self._stat(key, value) for key, value in now["stats"].items() if fields[key].role != "printed"]
        facts += [self._rules.keywords[name].shown(self._language) for name in now["keywords"]]
        facts += [say("face_down", self._language)] * card.get("face_down", False)
        printed = self._rules.cards.get(card["card"])
        name = self._name(card["card"]) + "*" * bool(printed and printed.text)
        kind = [printed.type.shown(self._language)] if printed and len(self._rules.types) > 1 else []
        yield from wrapped(f"{margin}{name} -", [*kind, *filter(None, facts)])
        for attached in card.get("attached", ()):
            yield from self._card(" " * len(margin) + "+ ", attached)

    def _name(self, name: str | None) -> str:
        return say("hidden", self._language) if name is None else self._word(name)

    def _stat(self, name: str, value: Any) -> str:
        """A flag that is off, or a value that is not set, is left out."""
        label = self._rules.word(name, self._language)
        if value in (None, []) or isinstance(value, bool):
            return label if value else ""
        return f"{label} {self._word(value)}"

    def _word(self, value: Any) -> str:
        rules, language = self._rules, self._language
        if isinstance(value, list | tuple):
            return "/".join(map(self._word, value))
        if isinstance(value, dict):  # an event that is held for later, or a card that has left
            if "event" not in value:
                return self._word(value["gone"])
            event = rules.events[value["event"]]
            args = [
                arg for arg, param in zip(value["args"], event.params, strict=True) if param.preposition is not None
            ]
            return f"{event.shown(language)} ({', '.join(map(self._word, args))})"
        text = "?" if value is None else str(value)
        text = self._names_at.get(text, text)
        if text in rules.cards:
            return rules.cards[text].shown(language)
        if text in rules.labels:
            return rules.word(text, language)
        return rules.types[text].shown(language) if text in rules.types else text

    def move_text(self, move: tefuda.Move) -> str:
        """In English, exactly as the move is typed."""
        rules, language = self._rules, self._language
        if language == "en":
            return str(move)
        named = rules.events.get(move.verb) or rules.keywords.get(move.verb)
        if named and named.label:
            verb = named.shown(language)
        else:
            verb = say(move.verb, language) if move.verb in ("pass", "end") else rules.word(move.verb, language)
        return f"{verb} {'、'.join(map(self._word, move.args))}".rstrip()

    def menu(self, moves: list[tefuda.Move], seat: int) -> str:
        """A move says where its cards are if it reads like another, or if they are another player's."""
        texts = [self.move_text(move) for move in moves]
        repeats, lines = Counter(texts), []
        for number, (move, text) in enumerate(zip(moves, texts, strict=True), 1):
            places = [self._place(place) for place in move.places if place]
            if repeats[text] == 1:
                places = [place for place in places if not place.startswith((f"{seat_name(seat)} ", "shared "))]
            lines.append(printable(f"{number:>4}. {text}" + f"  ({', '.join(places)})" * bool(places)))
        return "\n".join(lines)

    def _place(self, place: str) -> str:
        *side, name, number = place.split(".")
        zone = self._rules.zones.get(name)
        return " ".join([*side, zone.shown(self._language) if zone else name, f"#{number}"])

    def card_text(self, card: Card) -> str:
        """All that is printed on a card, with the rules of its keywords."""
        language = self._language
        lines = [f"{card.shown(language)} ({card.type.shown(language)})"]
        lines += [f"  {self._rules.word(name, language)}: {self._word(v)}" for name, v in card.stats.items()]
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
