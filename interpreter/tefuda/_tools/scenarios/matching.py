"""Finds the offered moves that fit a step."""

from collections.abc import Collection, Sequence

from tefuda._api.interface import Area, Match, Move, Place, lists_these, word
from tefuda._model.types import KEYWORD
from tefuda._tools.scenarios.snapshot import Snapshot


def fitting(match: Match, words: Sequence[str], labels: Collection[str]) -> list[Move]:
    """The moves with this verb and these first arguments, in zone order."""
    decision, snapshot = match.decision, Snapshot(match, labels)
    verb, *args = words
    moves = [move for move in (decision.moves if decision else ()) if move.verb == verb]
    return _in_zone_order([move for move in moves if _fits(move, args, snapshot)])


def is_keyword(found: str, wanted: str) -> bool:
    """A keyword that is wanted without its number may have any."""
    return wanted in (found, found.rpartition(" ")[0])


def _fits(move: Move, args: list[str], snapshot: Snapshot) -> bool:
    if len(args) > len(names := move.names):
        return False

    def is_called(wanted: str, place: Place) -> bool:
        return snapshot.key_for(wanted) != "card" and any(
            card["place"] == str(place) for card in snapshot.called(wanted)
        )

    typed = zip(args, names, move.places, move.definition.types, strict=False)
    for index, (wanted, name, place, type) in enumerate(typed):
        key = "card" if place is None else snapshot.key_for(wanted)
        if type.kind == "list" and type.element.kind != "list":
            fits = wanted == name or lists_these(move, index, wanted[1:-1].split(", "), is_called)
        elif type == KEYWORD:
            fits = is_keyword(word(name), wanted)
        elif key == "as":
            fits = any(card["place"] == str(place) for card in snapshot.called(wanted))
        else:
            fits = wanted == (str(place) if key == "place" else word(name))
        if not fits:
            return False
    return True


def _in_zone_order(moves: list[Move]) -> list[Move]:
    """Cards of one zone go from its top; all else stays as it was offered."""
    first_seen: dict[tuple[int, Area | str], int] = {}

    def rank(move: Move) -> list[tuple[int, int]]:
        ranks = []
        for index, (name, place) in enumerate(zip(move.names, move.places, strict=True)):
            group, number = (place.area, place.number) if place else (str(name), 0)
            ranks.append((first_seen.setdefault((index, group), len(first_seen)), number))
        return ranks

    return sorted(moves, key=rank) if len(moves) > 1 else moves
