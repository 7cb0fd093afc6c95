"""Changes that effects make to cards and variables."""

from typing import Any

from tefuda._model import rules as model
from tefuda._model.rules import Boundary, Field, Variable
from tefuda._runtime.auras import bit_of, refresh, restat
from tefuda._runtime.deadlines import deadline
from tefuda._runtime.listeners import relisten, standing_skills
from tefuda._runtime.state import Modifier, State


def touch(S: State, bits: int) -> None:
    S.changed |= bits
    if S.aura_reads & bits:
        refresh(S, bits)


def set_field(S: State, card: int, index: int, value: Any, bit: int) -> None:
    face = S.base.get(card) or S.faces[card]
    if face[index] != value and S.where[card] >= 0:
        face = face[:]
        face[index] = value
        if card in S.base:
            S.base[card] = face
            restat(S, card)
        else:
            S.faces[card] = face
        S.changed |= bit
        if S.aura_reads & bit:
            refresh(S, bit)


def set_kept(S: State, card: int, name: str, value: Any) -> None:
    set_field(S, card, model.KEPT, {**S.faces[card][model.KEPT], name: value}, model.KEEPING)


def set_facing(S: State, card: int, face_down: bool) -> None:
    if S.where[card] >= 0 and face_down != (card in S.face_down):
        before = standing_skills(S, card)
        S.face_down ^= {card}
        S.changed |= model.FACING
        if S.journal:
            S.journal.turned(S, card)
        if relisten(S, card, before, standing_skills(S, card)) or S.aura_reads & model.FACING:
            refresh(S, model.FACING)


def set_secret(S: State, variable: Variable, player: int, value: Any) -> None:
    index = variable.index + player
    S.vars[index] = value
    S.secrets = {**S.secrets, index: 1 << player}
    touch(S, variable.bit)


def modify(
    S: State, cards: tuple[int, ...], change: str, field: Field | None, value: Any,
    this: int, cause: str, you: int | None, until: Boundary | None,
) -> None:  # fmt: skip
    """`gets`, `gains` or `loses` as a statement of an effect."""
    ends = deadline(S, until, you) if until else None
    continuous = False
    for card in cards:
        if S.where[card] >= 0:
            S.effects += (Modifier(card, change, field, value, this, cause, ends),)
            continuous |= restat(S, card)
    bit = bit_of(field)
    S.changed |= bit
    if continuous or S.aura_reads & bit:
        refresh(S, bit)
