"""Positions that differ from a match's by what a designer has done by hand. No event is raised for it."""

from collections.abc import Callable
from typing import Any

from tefuda._api.game import Game
from tefuda._api.match import Match, begin
from tefuda._api.places import Area, Place
from tefuda._api.position_values import ValueReader
from tefuda._api.position_writer import kept_fields
from tefuda._model.rules import ATTACHED, BOTTOM, KEPT, KEYWORDS, OUTSIDE, PRINTING, Rules
from tefuda._model.types import TRUTH, Type
from tefuda._runtime.cards import add_card, put
from tefuda._runtime.lasting import keep_up
from tefuda._runtime.program import seat_name
from tefuda._runtime.state import State
from tefuda._sources.diagnostics import NOWHERE, Error, suggest
from tefuda._sources.nodes import from_value

Json = dict[str, Any]
SETTABLE = ("number", "truth", "text", "enum", "player")  # the kinds of value that one word can give


def with_card_added(match: Match, name: str, area: Area, count: int, under: bool) -> Json:
    def add(S: State) -> None:
        if name not in (cards := S.program.rules.cards):
            raise Error(f'there is no card "{name}"{suggest(name, cards)}')
        fresh = [add_card(S, S.program.printing(name)[area.seat], OUTSIDE) for _ in range(count)]
        put(S, tuple(fresh), _zone(S, area), BOTTOM * under, 0, None)

    return match.position_after(add)


def with_card_moved(match: Match, place: Place, area: Area | None, under: bool) -> Json:
    """With no area, it leaves the game. As after any move, it arrives fresh, and what was tied to it ends."""

    def move(S: State) -> None:
        put(S, (_card(match, S, place),), OUTSIDE if area is None else _zone(S, area), BOTTOM * under, 0, None)
        keep_up(S)

    return match.position_after(move)


def with_card_state(match: Match, place: Place, name: str, value: Any) -> Json:
    def change(S: State) -> None:
        cards, card = S.cards, _card(match, S, place)
        if name == "face_down":
            down = _read(S, name, value, TRUTH)
            cards.face_down = cards.face_down | {card} if down else cards.face_down - {card}
            return
        face = (cards.unmodified.get(card) or cards.faces[card])[:]
        printed = face[PRINTING].card
        fields = {name: each for name, each in printed.type.fields.items() if each.role == "state"}
        fields |= kept_fields(S.program.rules, printed, cards.faces[card][KEYWORDS])
        if (field := fields.get(name)) is None:
            raise Error(f'this card has no state "{name}"{suggest(name, fields)}')
        read = _read(S, name, value, field.type)
        face[field.index] = {**face[KEPT], field.key: read} if field.role == "kept" else read
        if card in cards.unmodified:
            cards.unmodified[card] = face
        else:
            cards.faces[card] = face

    return match.position_after(change)


def with_counter(match: Match, seat: int | None, name: str, value: Any) -> Json:
    """Of the game's own counters, `turn`, `active` and `phase` set the clock."""
    variables = {n: v for n, v in match.game.rules.variables.items() if v.per_player == (seat is not None)}
    if seat is None and name in ("turn", "active", "phase") and name not in variables:
        position = match.position_after() | {name: value}
        if name == "active":
            del position["shared"]["next_player"]
        return position
    if name not in variables or seat not in (None, *range(match.players)):
        raise Error(f'{seat_name(seat)} has no counter "{name}"{suggest(name, variables)}')

    def change(S: State) -> None:
        variable = variables[name]
        read = _read(S, name, value, variable.type)
        S.counters[variable.index + (seat or 0)] = variable.bounds.kept(read) if variable.bounds else read

    return match.position_after(change)


def going_on(game: Game, match: Match, position: Json) -> Match:
    """A match from a position of this one, with the same luck to come. The game may be an edit of its own."""
    seed, players = match.origin.seed, match.players
    if game is not match.game:
        position = _fitted(position, match.game.rules, game.rules, players)
    return begin(game, game.origin(seed, None, players, position))


def _fitted(position: Json, old: Rules, new: Rules, players: int) -> Json:
    """Without the counters, state and empty zones that the rules no longer have."""
    lost_state = {name for name, each in old.fields.items() if each.role == "state"} - new.fields.keys()
    lost_counters = old.variables.keys() - new.variables.keys()

    def card(entry: Json) -> Json:
        attached = {"attached": [*map(card, entry["attached"])]} if "attached" in entry else {}
        printed, was = new.cards.get(entry["card"]), old.cards[entry["card"]]
        lost = lost_state | ((was.kept.keys() - printed.kept.keys()) if printed else set())
        return {key: value for key, value in entry.items() if key not in lost} | attached

    def side(parts: Json) -> Json:
        zones = {name: [*map(card, cards)] for name, cards in parts.items() if name in old.zones and cards}
        return {name: value for name, value in parts.items() if name not in {*old.zones, *lost_counters}} | zones

    return position | {name: side(position[name]) for name in map(seat_name, (*range(players), None))}


def _read(S: State, name: str, value: Any, type: Type) -> Any:
    if type.kind not in SETTABLE:
        raise Error(f'"{name}" is {type.described()}, which only the rules can set')
    return ValueReader(S.program, S.seats).value(from_value(value, NOWHERE), type, f'"{name}"')


def _index(S: State, area: Area, fits: Callable[[int], bool]) -> int:
    known = {place.key: zone for zone, place in enumerate(S.places) if fits(zone) and (place.player or 0) < S.seats}
    if str(area) not in known:
        raise Error(f'there is no zone "{area}"{suggest(str(area), known)}')
    return known[str(area)]


def _zone(S: State, area: Area) -> int:
    return _index(S, area, lambda zone: ATTACHED < zone < S.program.pool)


def _card(match: Match, S: State, place: Place) -> int:
    """The one that lies there now. `S` may be of the phase's start, when it lay elsewhere."""
    now = match.traced_state()
    cards = now.cards.zones[_index(now, place.area, lambda zone: OUTSIDE < zone < now.program.pool)]
    if not 0 < place.number <= len(cards):
        raise Error(f"there is no card at {place}")
    slot = now.cards.slots[cards[place.number - 1]]
    if found := next((card for zone in S.cards.zones for card in zone if S.cards.slots[card] == slot), None):
        return found
    raise Error("this card is made as the phase starts, so it can be changed only later")
