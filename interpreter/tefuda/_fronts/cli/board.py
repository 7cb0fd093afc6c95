"""Draws one seat's view of a match as text, from the game's own declarations."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from tefuda._api.interface import Game, Move, Watch, seat_name
from tefuda._fronts.cli.phrases import say
from tefuda._fronts.cli.text import printable, table, wrapped
from tefuda._fronts.clues import facts_of
from tefuda._fronts.wording import IN_TERMINAL, Wording
from tefuda._model.rules import Card, Grid, Zone
from tefuda._model.types import NUMBER, Type
from tefuda._prose import keyword_text

Json = dict[str, Any]
_MOST_TOLD_IN_FULL = 6
_LONGEST_RANGE = 15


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
        heading = say("round", language, round=view["round"], rest=heading) if "round" in view else heading
        own = seat_name(seat)
        # State that holds a card gives its place, which is shown as the card's name.
        self._names_at = {card["as"]: card["card"] for card in _cards_in(view) if "as" in card}
        others = [name for name in map(seat_name, range(rules.seats[-1])) if name in view and name != own]
        sides = [(name, name) for name in others]
        sides += [(say("shared", language), "shared"), (say("you", language, seat=own), own)]
        lines = [f"===== {heading} ====="]
        lines += [say("teams", language, teams=", ".join(map(" + ".join, view["teams"])))] if view.get("teams") else []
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
            elif grid := zones[name].grid:
                listings += self._grid(grid, side) if zones[name] is grid.cells[0] else ()
            elif any(card["card"] or zones[name].in_play or self._is_blind(zones[name], card) for card in value):
                listings += self._zone(zones[name], value)
            else:
                counts.append(f"{zones[name].shown(self._language)} {len(value)}")
        counts += to_come
        if any(counts) or listings:
            yield from wrapped(f"{title}:", [count for count in counts if count])
            yield from listings

    def _zone(self, zone: Zone, cards: list[Json]) -> Iterator[str]:
        heading = f"  {zone.shown(self._language)} ({len(cards)}):"
        if zone.in_play or (zone.seen_by == "owner" and not self._plain) or zone.seen_by == "others":
            yield heading
            for number, card in enumerate(cards, 1):
                yield from self._card(f"    #{number} ", card)
        else:
            yield from wrapped(heading, self._names(cards))

    @staticmethod
    def _is_blind(zone: Zone, card: Json) -> bool:
        """Whether it is one that its player picks by place, going by what they have been told."""
        return zone.seen_by == "others" and card["card"] is None

    def _names(self, cards: list[Json]) -> list[str]:
        names: list[str] = []
        for name, run in groupby(card["card"] for card in cards):
            count = len(list(run))
            names += (
                [say("several_hidden", self._language, count=count)]
                if name is None and count > 1
                else [self._name(name)] * count
            )
        return names

    def _grid(self, grid: Grid, side: Json) -> Iterator[str]:
        """A single row, which is mostly of piles, reads best as a line for each cell."""
        if min(grid.rows, grid.columns) > 1:
            tops = [side[cell.name][0 if cell.ordered else -1] if side[cell.name] else None for cell in grid.cells]
            texts = [self._name(top["card"]) + f" ({top['owner']})" * ("owner" in top) if top else "." for top in tops]
            rows = [[str(row + 1), *texts[row * grid.columns :][: grid.columns]] for row in range(grid.rows)]
            drawn = table(
                [[grid.shown(self._language), *map(str, range(1, grid.columns + 1))], *rows], grid.columns + 1
            )
            yield from (f"  {line}" for line in drawn.splitlines())
        for cell in grid.cells:
            if min(grid.rows, grid.columns) == 1 or len(side[cell.name]) > 1 or (side[cell.name] and cell.in_play):
                yield from self._zone(cell, side[cell.name])

    def _clues(self, card: Json) -> Iterator[str]:
        """What is known of a hidden card."""
        for stat, values, ruled_out in facts_of(self._rules, card["could_be"]) if "could_be" in card else ():
            listed = "/".join(self._words.value(value, stat.type, {}) for value in values)
            yield say("not" if ruled_out else "is", self._language, stat=self._words.word(stat.name), values=listed)
        state = (each for each in self._rules.fields.values() if each.name in card and each.name not in self._hidden)
        yield from (self._stat(each.name, card[each.name], each.type) for each in state)

    def _card(self, margin: str, card: Json) -> Iterator[str]:
        now = card.get("now", {"stats": {}, "keywords": [], "changes": []})
        facts = self._facts(now["stats"], now["keywords"])
        facts += [word + f" ({more})" * bool(more) for word, more in self._words.standing(card)]
        facts += [say("face_down", self._language)] * card.get("face_down", False)
        facts += filter(None, self._clues(card)) if card["card"] is None else ()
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
        skipped = _inside_ranges(moves)
        for number, (move, text) in enumerate(zip(moves, texts, strict=True), 1):
            if number in skipped:
                lines += ["      ..."] * (number - 1 not in skipped)
                continue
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


def _inside_ranges(moves: list[Move]) -> set[int]:
    """The numbers of the moves that go without saying, in a long run whose last amount goes up by 1."""
    found: set[int] = set()

    def run_of(numbered: tuple[int, Move]) -> object:
        number, move = numbered
        counts = move.definition.types[-1:] == (NUMBER,)
        return (move.verb, move.args[:-1], int(move.args[-1]) - number) if counts else number

    for _, run in groupby(enumerate(moves, 1), run_of):
        numbers = [number for number, _ in run]
        found.update(numbers[2:-1] if len(numbers) > _LONGEST_RANGE else ())
    return found


def _cards_in(value: Any) -> Iterator[Json]:
    if isinstance(value, dict) and "card" in value and "place" in value:
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _cards_in(each)
