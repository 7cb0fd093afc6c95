"""Draws one seat's view of a match as text, from the game's own declarations."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from tefuda._api.interface import Game, Move, Watch, seat_name
from tefuda._fronts.cli.phrases import say
from tefuda._fronts.cli.text import printable, wrapped
from tefuda._fronts.wording import IN_TERMINAL, Wording
from tefuda._model.rules import Card, Zone
from tefuda._model.types import Type
from tefuda._prose import keyword_text

Json = dict[str, Any]
_MOST_TOLD_IN_FULL = 6


class Board:
    def __init__(self, game: Game, language: str) -> None:
        self._rules, self._language = game.rules, language
        self._words = Wording(game.rules, language, IN_TERMINAL)
        self._names_at: dict[str, str] = {}
        hidden = self._rules.layout.get("hide")
        self._hidden = ["next_player", *(hidden if isinstance(hidden, list) else ())]
        # Where no card has a skill or a keyword, as in a pack of playing cards, a name says it all.
        self._plain = not any(card.text or card.keywords for card in self._rules.cards.values())

    def table(self, view: Json, seat: int, watches: Sequence[Watch] = ()) -> str:
        rules, language = self._rules, self._language
        heading = say("setup", language)
        if view["phase"]:
            phase = rules.phases[view["phase"]].shown(language)
            heading = say(
                "turn" if view["turn"] else "before_play",
                language,
                turn=view["turn"],
                active=view["active"],
                phase=phase,
            )
        own = seat_name(seat)
        # State that holds a card gives its place, which is shown as the card's name.
        self._names_at = {card["as"]: card["card"] for card in _cards_in(view) if "as" in card}
        others = [name for name in map(seat_name, range(rules.seats[-1])) if name in view and name != own]
        sides = [(name, name) for name in others]
        sides += [(say("shared", language), "shared"), (say("you", language, seat=own), own)]
        lines = [f"===== {heading} ====="]
        for title, key in sides:
            to_come = [f"{label} {'/'.join(values)}" for label, values in self._words.to_come(view, key)]
            waiting = [line for each in watches if seat_name(each.player) == key for line in self._watch(each)]
            lines += self._side(title, view.get(key, {}), to_come, waiting)
        return "\n".join(map(printable, lines))

    def _watch(self, watch: Watch) -> list[str]:
        words = self._words
        heading = f"  {words.source(watch.source)}, {words.phrase('until', words.moment(**watch.until))}:"
        return [heading, *(f"    | {line}" for line in words.skills(watch.text).splitlines())]

    def _side(self, title: str, side: Json, to_come: list[str], waiting: list[str]) -> Iterator[str]:
        zones = self._rules.zones
        counts, listings = [], waiting[:]
        for name, value in side.items():
            if name not in zones:
                counts += [self._stat(name, value, self._rules.variables[name].type)] * (name not in self._hidden)
            elif any(card["card"] or zones[name].in_play for card in value):
                listings += self._zone(zones[name], value)
            else:
                counts.append(f"{zones[name].shown(self._language)} {len(value)}")
        counts += to_come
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
        now = card.get("now", {"stats": {}, "keywords": [], "changes": []})
        facts = self._facts(now["stats"], now["keywords"])
        facts += [word + f" ({more})" * bool(more) for word, more in self._words.standing(card)]
        facts += [say("face_down", self._language)] * card.get("face_down", False)
        printed = self._rules.cards.get(card["card"])
        name = self._name(card["card"]) + "*" * bool(printed and printed.text)
        kind = [printed.type.shown(self._language)] if printed and len(self._rules.types) > 1 else []
        yield from wrapped(f"{margin}{name} -", [*kind, *facts])
        for change in now["changes"]:
            yield from (
                f"{' ' * len(margin)}| {line}" for line in self._words.skills(change.get("skills", "")).splitlines()
            )
        for attached in card.get("attached", ()):
            yield from self._card(" " * len(margin) + "+ ", attached)

    def _facts(self, stats: Json, keywords: Sequence[str]) -> list[str]:
        fields = [self._rules.fields[name] for name in stats if not self._words.is_keyword_number(name)]
        facts = [self._stat(field.name, stats[field.name], field.type) for field in fields if field.role != "printed"]
        return [*filter(None, facts), *(self._words.keyword(name, stats) for name in keywords)]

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
        """A move says where its cards are if it reads like another, or if they are another player's.

        A card of the pool is nowhere on the table, so a few of those are told in full, and many by their stats.
        """
        texts = [self.move_text(move) for move in moves]
        repeats, lines = Counter(texts), []
        for number, (move, text) in enumerate(zip(moves, texts, strict=True), 1):
            places = [
                f"{self._words.area(place.area)} #{place.number}"
                for place in move.places
                if place and not place.in_pool and (repeats[text] > 1 or place.seat not in (seat, None))
            ]
            lines.append(printable(f"{number:>4}. {text}" + f"  ({', '.join(places)})" * bool(places)))
            for name, place in zip(move.args, move.places, strict=True):
                if place and place.in_pool:
                    card = self._rules.cards[name]
                    facts = self._facts(card.stats, card.keywords)
                    lines[-1] += printable("*" * bool(card.text) + f" - {', '.join(facts)}" * bool(facts))
                    skills = self._words.text(card).splitlines() if len(moves) <= _MOST_TOLD_IN_FULL else []
                    lines += [printable(f"      | {line}") for line in skills]
        return "\n".join(lines)

    def card_text(self, card: Card) -> str:
        """All that is printed on a card, with the rules of its keywords."""
        language, words = self._language, self._words
        lines = [f"{card.shown(language)} ({card.type.shown(language)})"]
        for name, value in card.stats.items():
            if name not in (*card.numbered, "text"):
                shown = card.printed(name, language) if name in card.translations else value
                lines.append(f"  {words.word(name)}: {words.value(shown, self._rules.fields[name].type, {})}")
        lines += [f"  | {line}" for line in words.text(card).splitlines()]
        for name in card.keywords:
            reminder = keyword_text(self._rules, name, language, card.stats[name] if name in card.numbered else None)
            lines += [f"  {words.keyword(name, card.stats)}", *[f"  | {reminder}"] * bool(reminder)]
        return "\n".join(map(printable, lines))


def _cards_in(value: Any) -> Iterator[Json]:
    if isinstance(value, dict) and "card" in value and "place" in value:
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _cards_in(each)
