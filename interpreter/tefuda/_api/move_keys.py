"""Moves as quick dictionary keys, for bots. A key holds only what the mover sees, and so is the same in any deal."""

from collections.abc import Hashable, Iterable
from typing import Any

from tefuda._api.moves import Moves
from tefuda._model.rules import FIRST_FIELD, KEYWORDS, NAME
from tefuda._model.types import CARD, Type
from tefuda._model.values import narrowed
from tefuda._runtime.knowledge import in_plain_sight

MoveKey = tuple[Hashable, ...]


def move_keys(moves: Moves, *, placed: bool = False, only: Iterable[int] | None = None) -> list[MoveKey]:
    """The verb and arguments of each move now on offer, or of `only` some. A card hidden from the mover is its `Place`.

    Cards of one zone with the same name, keywords and values are alike. With `placed`, those in play never are.
    """
    S, player = moves.state, moves.player
    cards: dict[int, Hashable] = {0: None}

    def label(value: Any, type: Type) -> Hashable:
        if type is not CARD:
            if type.kind == "number":
                return int(value)
            if type.kind == "list":
                return tuple([label(item, type.element) for item in value])
            value, type = narrowed(value, type)
            if type != CARD:
                return moves.seen(value, type)
        if value not in cards:
            cards[value] = described(value) if in_plain_sight(S, value) >> player & 1 else moves.place(value)
        return cards[value]

    def described(card: int) -> Hashable:
        face, zone = S.cards.faces[card], S.cards.where[card]
        number = S.cards.zones[zone].index(card) if placed and zone >= 0 and S.places[zone].zone.in_play else None
        return zone, number, face[NAME], face[KEYWORDS], *face[FIRST_FIELD:]

    raws = moves.raws if only is None else [moves.raws[index] for index in only]
    return [raw if len(raw) == 1 else (raw[0], *map(label, raw[1:], raw[0].types)) for raw in raws]
