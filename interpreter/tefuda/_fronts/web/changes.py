"""What the host can do to a position in the sandbox. A change is plain data, so that a save can hold it."""

from typing import Any

from tefuda._api.interface import (
    Area,
    Match,
    Place,
    areas,
    going_on,
    read_place,
    read_seat,
    with_card_added,
    with_card_moved,
    with_card_state,
    with_counter,
)
from tefuda._fronts.web.faults import despite_fault
from tefuda._sources.diagnostics import Error, suggest

Change = dict[str, Any]
NEW_RULES: Change = {"do": "rules"}  # not the host's doing, but it too starts a chapter
_MOST_COPIES = 100
_VALUE = (str, int, bool, type(None))
_PARTS: dict[str, dict[str, Any]] = {
    "add": {"card": str, "zone": str, "count": int, "under": bool},
    "move": {"place": str, "zone": str, "under": bool},
    "remove": {"place": str},
    "state": {"place": str, "name": str, "value": _VALUE},
    "counter": {"side": str, "name": str, "value": _VALUE},
}
_DEFAULTS = {"count": 1, "under": False}


def read_change(written: Any) -> Change:
    """Checks its shape; whether it fits a match shows only when it is made."""
    kind = written.get("do") if isinstance(written, dict) else None
    if not isinstance(kind, str) or kind not in _PARTS:
        raise Error(f'"do" must be one of: {", ".join(_PARTS)}')
    change: Change = {"do": kind}
    change |= {name: written.get(name, _DEFAULTS.get(name)) for name in _PARTS[kind]}
    for name, types in _PARTS[kind].items():
        if not isinstance(change[name], types):
            raise Error(f'to {kind}, "{name}" is missing or is the wrong kind of value')
    if not 1 <= change.get("count", 1) <= _MOST_COPIES:
        raise Error(f'"count" must be from 1 to {_MOST_COPIES}')
    return change


def can_be_changed(match: Match) -> bool:
    """Inside most effects there is no position to change, or to go on from."""
    return match.moves_past_a_position is not None


def changed(match: Match, change: Change) -> Match:
    """A new match that goes on from there. Rules that watch the table, such as a `whenever`, then have their say."""
    if not can_be_changed(match):
        raise Error("the table can be changed only between actions; answer the question first, or undo")
    position = _position(match, change)
    return despite_fault(lambda: going_on(match.game, match, position))


def _position(match: Match, change: Change) -> dict[str, Any]:
    match change["do"]:
        case "add":
            return with_card_added(match, change["card"], _area(match, change), change["count"], change["under"])
        case "move":
            return with_card_moved(match, _place(change), _area(match, change), change["under"])
        case "remove":
            return with_card_moved(match, _place(change), None, False)
        case "state":
            return with_card_state(match, _place(change), change["name"], change["value"])
    if (seat := read_seat(change["side"])) is None and change["side"] != "shared":
        raise Error('"side" must be a seat, such as p1, or shared')
    return with_counter(match, seat, change["name"], change["value"])


def _area(match: Match, change: Change) -> Area:
    known = areas(match.game.rules, match.players)
    if change["zone"] not in known:
        raise Error(f'there is no zone "{change["zone"]}"{suggest(change["zone"], known)}')
    return known[change["zone"]]


def _place(change: Change) -> Place:
    if (place := read_place(change["place"])) is None:
        raise Error('"place" must be a card\'s place, as SEAT.ZONE.NUMBER')
    return place
