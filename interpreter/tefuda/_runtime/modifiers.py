"""Changes to cards and variables, and the modifiers that `while` and `gets` lay over them."""

from typing import Any

from tefuda._model import rules as model
from tefuda._model.rules import Boundary, Field, Variable
from tefuda._runtime.deadlines import deadline
from tefuda._runtime.listeners import relisten, standing_skills
from tefuda._runtime.state import Listener, Modifier, State
from tefuda._runtime.values import bounded, divide

_ARITHMETIC = {
    "+": lambda old, value: old + value,
    "-": lambda old, value: old - value,
    "*": lambda old, value: bounded(old * value),
    "/": divide,
    "=": lambda old, value: value,
}


def touch(S: State, bits: int) -> None:
    S.changed |= bits
    if S.aura_reads & bits:
        refresh(S)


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
            refresh(S)


def set_kept(S: State, card: int, name: str, value: Any) -> None:
    set_field(S, card, model.KEPT, {**S.faces[card][model.KEPT], name: value}, model.KEEPING)


def set_facing(S: State, card: int, face_down: bool) -> None:
    if S.where[card] >= 0 and face_down != (card in S.face_down):
        before = standing_skills(S, card)
        S.face_down ^= {card}
        S.changed |= model.FACING
        if relisten(S, card, before, standing_skills(S, card)) or S.aura_reads & model.FACING:
            refresh(S)


def set_secret(S: State, variable: Variable, player: int | None, value: Any) -> None:
    index = variable.index + (player or 0)
    S.vars[index] = value
    S.secrets = {**S.secrets, index: 0 if player is None else 1 << player}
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
    bit = field.bit if field else model.ABILITIES
    S.changed |= bit
    if continuous or S.aura_reads & bit:
        refresh(S)


def add_aura(
    S: State, cards: tuple[int, ...], change: str, field: Field | None, value: Any, this: int, cause: str
) -> None:
    """`gets`, `gains` or `loses` under `while`."""
    for card in cards:
        if S.where[card] >= 0:
            S.auras += (Modifier(card, change, field, value, this, cause, None),)
            restat(S, card)


def modifiers_of(S: State, card: int) -> list[Modifier]:
    return [each for each in S.auras + S.effects if type(each) is Modifier and each.card == card]


def restat(S: State, card: int) -> bool:
    """Works out one card's face from its modifiers. True if it gained or lost a `while` skill."""
    old = S.faces[card]
    face = S.base.pop(card, old)
    if modifiers := modifiers_of(S, card):
        S.base[card] = face
        face = face[:]
        for _, change, field, value, _, _, _ in modifiers:
            if field:
                face[field.index] = _ARITHMETIC[change](face[field.index], value)
            else:
                _change_abilities(face, change, value)
    if face[model.SKILLS] is old[model.SKILLS]:
        S.faces[card] = face
        return False
    before = standing_skills(S, card)
    S.faces[card] = face
    return relisten(S, card, before, standing_skills(S, card))


def _change_abilities(face: list[Any], change: str, keyword: str | None) -> None:
    keywords = tuple([each for each in face[model.KEYWORDS] if keyword not in (None, each)])
    face[model.KEYWORDS] = keywords = (*keywords, keyword) if change == "gains" else keywords
    face[model.SILENCED] = face[model.SILENCED] or keyword is None
    face[model.SKILLS] = face[model.PRINTING].skills(keywords, face[model.SILENCED])


def refresh(S: State) -> None:
    """Runs the `while` skills afresh, each once, oldest first."""
    if S.deferred is not None:
        return  # what happens together sees one set of stats; the end of `together:` refreshes
    before, cause = (S.auras, S.bans), S.at
    ran = _run_continuous(S, [])
    if S.auras or S.bans:
        # A skill that a newer one took away must not leave its bonus behind.
        listening = _continuous(S)
        if silenced := [each for each in ran if each not in listening]:
            _run_continuous(S, silenced)
    S.at = cause
    if before != (S.auras, S.bans):
        S.changed |= S.checked


def _continuous(S: State) -> list[Listener]:
    indexed = S.listeners.get("while")
    return sorted(indexed[0], key=lambda listener: listener[0]) if indexed else []


def _run_continuous(S: State, skipped: list[Listener]) -> list[Listener]:
    old, S.auras, S.bans, S.aura_reads = S.auras, (), (), 0
    for card in {modifier.card: None for modifier in old}:
        if S.where[card] >= 0:
            restat(S, card)
    ran = skipped[:]
    reads = 0
    for _, _, skill in skipped:
        reads |= skill.reads
    indexed = None
    # A `while` can grant a keyword that has a `while` of its own.
    while indexed is not S.listeners.get("while"):
        indexed = S.listeners.get("while")
        for listener in _continuous(S):
            card, you, skill = listener
            if listener not in ran and (S.listeners.get("while") is indexed or listener in _continuous(S)):
                ran.append(listener)
                reads |= skill.reads
                earlier = len(S.auras)
                S.code[skill.routine](S, card, you, (), ())
                if not skill.stacks:
                    _drop_repeats(S, earlier, [c for c, y, s in ran[:-1] if s is skill and y == you])
    S.aura_reads = reads
    return ran


def _drop_repeats(S: State, start: int, copies: list[int]) -> None:
    """Takes back new modifiers on cards that another copy of the same skill already reaches."""
    kept, new = S.auras[:start], S.auras[start:]
    reached = {(each.card, each.change, each.field) for each in kept if each.source in copies}
    S.auras = kept + tuple([each for each in new if (each.card, each.change, each.field) not in reached])
    for modifier in new:
        restat(S, modifier.card)
