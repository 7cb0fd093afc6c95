"""Changes that effects make to cards and counters, and their ending."""

from collections.abc import Callable
from typing import Any

from tefuda._model import rules as model
from tefuda._model.rules import Boundary, Event, Field, Variable
from tefuda._runtime.auras import refresh, touch
from tefuda._runtime.budget import work
from tefuda._runtime.deadlines import deadline
from tefuda._runtime.faces import ability_changes, bit_of, restat
from tefuda._runtime.implementations import implements
from tefuda._runtime.listeners import relisten, standing_skills
from tefuda._runtime.records import Ban, Effect, Filters, Modifier
from tefuda._runtime.state import State
from tefuda._runtime.trail import names_of, note


def set_field(S: State, card: int, index: int, value: Any, bit: int) -> None:
    cards = S.cards
    face = cards.unmodified.get(card) or cards.faces[card]
    if face[index] != value and cards.where[card] >= 0:
        face = face[:]
        face[index] = value
        if card in cards.unmodified:
            cards.unmodified[card] = face
            restat(S, card)
        else:
            cards.faces[card] = face
        S.changed |= bit
        if S.effects.aura_reads & bit:
            refresh(S, bit)


def set_kept(S: State, card: int, name: str, value: Any) -> None:
    set_field(S, card, model.KEPT, {**S.cards.faces[card][model.KEPT], name: value}, model.KEEPING)


@implements("set_facing")
def set_facing(S: State, card: int, face_down: bool) -> None:
    cards = S.cards
    if cards.where[card] >= 0 and face_down != (card in cards.face_down):
        before = standing_skills(S, card)
        cards.face_down ^= {card}
        S.budget -= len(cards.face_down)
        if not face_down:
            note(S, "shown", (card,), names_of(S, (card,)), S.places[cards.where[card]].seen)
        if S.journal:
            S.journal.turned(S, card)
        touch(S, model.FACING | model.RELISTENED * relisten(S, card, before, standing_skills(S, card)))


@implements("set_owner")
def set_owner(S: State, card: int, player: int | None) -> None:
    if S.cards.where[card] >= 0 and S.cards.faces[card][model.OWNER] != player:
        relisten(S, card, standing_skills(S, card), ())
        set_field(S, card, model.OWNER, player, 0)
        relisten(S, card, (), standing_skills(S, card))
        touch(S, model.EVERYTHING)


def set_secret(S: State, variable: Variable, player: int, value: Any) -> None:
    index = variable.index + player
    S.counters[index] = value
    S.knowledge.secrets = {**S.knowledge.secrets, index: 1 << player}
    touch(S, variable.bit)


def add_effect(S: State, effect: Effect) -> None:
    S.effects.lasting += (effect,)
    work(S, len(S.effects.lasting) // 4)


@implements("modify")
def modify(
    S: State, cards: tuple[int, ...], change: str, field: Field | None, value: Any,
    this: int, cause: str, you: int | None, until: Boundary | None,
) -> None:  # fmt: skip
    ends, bits = deadline(S, until, you) if until else None, bit_of(field)
    changes = ((change, field, value),) if field else ability_changes(S, change, value)
    for card in cards:
        if S.cards.where[card] >= 0:
            if ends and until and until.hook == model.LEAVES_PLAY and until.card is None:
                ends = ends._replace(card=card)
            for each in changes:
                add_effect(S, Modifier(card, *each, this, cause, ends))
            bits |= model.RELISTENED * restat(S, card)
    touch(S, bits)


@implements("forbid")
def forbid(
    S: State, event: Event, filters: Filters, this: int, cause: str, you: int | None, until: Boundary | None
) -> None:
    add_effect(S, Ban(event, filters, this, cause, deadline(S, until, you) if until else None))
    S.effects.banned |= {event}
    touch(S, model.ABILITIES)


def take_effects(S: State, wanted: Callable[[Any], object]) -> list[Any]:
    """Takes those out of the lasting effects, and gives them."""
    taken: list[Effect] = []
    left: list[Effect] = []
    for each in S.effects.lasting:
        (taken if wanted(each) else left).append(each)
    S.budget -= 6 * len(S.effects.lasting)
    if taken:
        S.effects.lasting = tuple(left)
    return taken
