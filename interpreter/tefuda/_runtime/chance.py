"""The one source of chance: a hash of the seed, a stream's name, and how often it has been used.

A stream belongs to one seat and one purpose, so two matches on one seed keep their luck even where
their rules differ. Supplied outcomes come first.
"""

import struct
from collections.abc import Callable
from functools import cache, partial
from hashlib import shake_128
from typing import Any

from tefuda._model.rules import NAME, ORDER
from tefuda._model.types import Type
from tefuda._runtime.auras import touch
from tefuda._runtime.budget import work
from tefuda._runtime.faults import RuleError
from tefuda._runtime.implementations import implements
from tefuda._runtime.knowledge import forget_zone
from tefuda._runtime.spelling import same_word, spell
from tefuda._runtime.state import State
from tefuda._runtime.trail import note

_PRICED_IN = 10  # cards, by the cost of `shuffle` in the table of operations


def _numbers(S: State, stream: str, count: int) -> tuple[int, ...]:
    used = S.chance.streams[stream] = S.chance.streams.get(stream, 0) + 1
    return _unpacker(count)(shake_128(f"{S.chance.seed}/{stream}/{used}".encode()).digest(8 * count))


@cache
def _unpacker(count: int) -> Callable[[bytes], tuple[int, ...]]:
    return struct.Struct(f"<{count}Q").unpack


@implements("shuffle")
def shuffle(S: State, zone: int) -> None:
    place = S.places[zone]
    row = S.cards.zones[zone]
    if len(row) > _PRICED_IN:
        work(S, 16 * len(row))
    # Each card in turn gets the next number, and the numbers sort the cards.
    keys = iter(_numbers(S, place.key, len(row)))
    cards = tuple(sorted(row, key=partial(next, keys)))
    if S.chance.supplied and isinstance(S.chance.supplied[0], list):
        wanted, S.chance.supplied = S.chance.supplied[0], S.chance.supplied[1:]
        cards = _stacked(S, cards, wanted, place.key)
    S.cards.zones[zone] = cards
    note(S, "shuffled", zone, row, S.cards.face_down)
    if S.knowledge.shown:
        forget_zone(S, zone)
    if S.journal:
        S.journal.shuffled(S, zone, [S.cards.faces[card][NAME] for card in cards])
    if S.effects.aura_reads | S.checked:
        touch(S, place.bit | ORDER)


def _stacked(S: State, cards: tuple[int, ...], names: list[Any], where: str) -> tuple[int, ...]:
    """The named cards on top, in that order."""
    rest, top = list(cards), []
    for name in names:
        card = next((card for card in rest if S.cards.faces[card][NAME] == name), None)
        if card is None:
            raise RuleError(
                f'the shuffle of {where} was told to put "{name}" there, but has no such card left', "chance"
            )
        rest.remove(card)
        top.append(card)
    return (*top, *rest)


@implements("pick")
def pick(S: State, items: tuple[Any, ...], type: Type, purpose: str, you: int | None) -> Any:
    if not items:
        if type.kind in ("card", "target"):
            return 0
        raise RuleError("random() was given an empty list")
    value = items[_numbers(S, purpose if you is None else f"p{you + 1} {purpose}", 1)[0] % len(items)]
    if S.chance.supplied and not isinstance(S.chance.supplied[0], list):
        wanted, S.chance.supplied = S.chance.supplied[0], S.chance.supplied[1:]
        fitting = [item for item in (value, *items) if same_word(spell(S, item, type), wanted)]
        if not fitting:
            choices = ", ".join(str(spell(S, item, type)) for item in items[:20])
            raise RuleError(f'chance was told to give "{wanted}", but here it gives one of: {choices}', "chance")
        value = fitting[0]
    if type.kind in ("card", "target"):
        _hold_out_hands(S, items)
    if S.journal:
        S.journal.picked(S, value, type)
    return value


def _hold_out_hands(S: State, cards: tuple[int, ...]) -> None:
    """Nobody can tell which card of a hand chance takes."""
    S.budget -= len(cards)
    for zone in dict.fromkeys([S.cards.where[card] for card in cards if card > 0]):
        if zone >= 0 and S.places[zone].private:
            note(S, "acts", S.places[zone].player)


@implements("pick_several")
def pick_several(S: State, items: tuple[Any, ...], count: int, type: Type, purpose: str, you: int | None) -> Any:
    left, picked = list(dict.fromkeys(items)), list[Any]()
    while left and len(picked) < count:
        work(S, 100 + len(left))
        picked.append(pick(S, tuple(left), type, purpose, you))
        left.remove(picked[-1])
    return tuple(picked)
