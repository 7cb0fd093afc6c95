"""Moves as quick dictionary keys, for bots. A key holds only what the mover sees, and so is the same in any deal."""

from collections.abc import Hashable
from typing import Any

from tefuda._api.moves import Moves
from tefuda._model.rules import NAME
from tefuda._model.types import CARD, Type
from tefuda._model.values import narrowed
from tefuda._runtime.knowledge import sees
from tefuda._runtime.state import last_zone

MoveKey = tuple[Hashable, ...]


def move_keys(moves: Moves, *, placed: bool = False) -> list[MoveKey]:
    """The verb and arguments of each move now on offer. A card that the mover cannot see is its `Place`.

    Copies in one zone are alike. With `placed`, those in play are not, since they may have been changed.
    """
    S, player = moves.state, moves.player

    def label(value: Any, type: Type) -> Hashable:
        if type is not CARD:
            if type.kind == "list":
                return tuple([label(item, type.element) for item in value])
            value, type = narrowed(value, type)
            if type != CARD:
                return moves.seen(value, type)
        if not value:
            return None
        if not sees(S, player, value):
            return moves.place(value)
        zone = last_zone(S, value)
        if placed and S.cards.where[value] >= 0 and S.places[zone].zone.in_play:
            return S.cards.faces[value][NAME], zone, S.cards.zones[zone].index(value)
        return S.cards.faces[value][NAME], zone

    return [raw if len(raw) == 1 else (raw[0], *map(label, raw[1:], raw[0].types)) for raw in moves.raws]
