"""Moves as quick dictionary keys, for bots. A key holds only what the mover sees, and so is the same in any deal."""

from collections.abc import Hashable, Iterable
from typing import Any

from tefuda._api.moves import Move, Moves
from tefuda._model.rules import FIRST_FIELD, KEYWORDS, NAME
from tefuda._model.types import CARD, Type
from tefuda._model.values import checksum, narrowed, worded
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
            if type.kind == "event" and value:
                return value[0], *map(label, value[1], [param.type for param in value[0].params])
            value, type = narrowed(value, type)
            if type != CARD:
                return (worded(value) if type.kind == "keyword" else value,)
        if value not in cards:
            cards[value] = described(value) if in_plain_sight(S, value) >> player & 1 else moves.place(value)
        return cards[value]

    def described(card: int) -> Hashable:
        face, zone = S.cards.faces[card], S.cards.where[card]
        number = S.cards.zones[zone].index(card) if placed and zone >= 0 and S.places[zone].zone.in_play else None
        return zone, number, face[NAME], face[KEYWORDS], *face[FIRST_FIELD:]

    raws = moves.raws if only is None else [moves.raws[index] for index in only]
    return [raw if len(raw) == 1 else (raw[0], *map(label, raw[1:], raw[0].types)) for raw in raws]


def gists(move: Move) -> list[int]:
    """Roughly what each argument is to the mover, as a number that is the same in any match and in either engine."""
    S = move.among.state

    def gist(value: Any, type: Type) -> int:
        if value is None:
            return 0
        if type.kind == "list":
            return sum(gist(item, type.element) for item in value)
        if type.kind in ("card", "target") and value > 0:
            return checksum(S.cards.faces[value][NAME]) if in_plain_sight(S, value) >> move.player & 1 else 1
        word = value[0].name if type.kind == "event" else value
        return checksum(word) if isinstance(word, str) else int(word)

    verb, *values = move.among.raws[move.index]
    return [gist(value, type) % 2**32 for value, type in zip(values, verb.types, strict=True)]
