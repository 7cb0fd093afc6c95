"""Runs `while` skills, and works out each card's face from the modifiers on it."""

from collections.abc import Callable
from typing import Any

from tefuda._model import rules as model
from tefuda._model.rules import Field
from tefuda._runtime.listeners import relisten, standing_skills
from tefuda._runtime.printing import Face
from tefuda._runtime.state import Listener, Modifier, Run, State
from tefuda._runtime.values import bounded, divide

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": lambda old, value: old + value,
    "-": lambda old, value: old - value,
    "*": lambda old, value: bounded(old * value),
    "/": divide,
    "=": lambda old, value: value,
}


def bit_of(field: Field | None) -> int:
    """What a modifier of this field touches; one with no field changes keywords or skills."""
    return field.bit if field else model.ABILITIES


def modifiers_of(S: State, card: int) -> list[Modifier]:
    return [each for each in S.auras + S.effects if each[0] == card and type(each) is Modifier]


def restat(S: State, card: int) -> bool:
    """Works out one card's face. True if it gained or lost a `while` skill."""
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
    after = standing_skills(S, card)
    return before != after and relisten(S, card, before, after)


def _change_abilities(face: Face, change: str, keyword: str | None) -> None:
    keywords = tuple([each for each in face[model.KEYWORDS] if keyword not in (None, each)])
    face[model.KEYWORDS] = keywords = (*keywords, keyword) if change == "gains" else keywords
    face[model.SILENCED] = face[model.SILENCED] or keyword is None
    face[model.SKILLS] = face[model.PRINTING].skills(keywords, face[model.SILENCED])


def add_aura(
    S: State, cards: tuple[int, ...], change: str, field: Field | None, value: Any, this: int, cause: str
) -> None:
    """`gets`, `gains` or `loses` under `while`."""
    for card in cards:
        S.made += (Modifier(card, change, field, value, this, cause, None),)


def watch(S: State, card: int) -> int:
    """A stored card, read under `while`. Only if there is one does the skill depend on every move."""
    if S.where[card] < 0:
        return 0
    S.aura_reads |= model.MOVES
    return card


def refresh(S: State, changed: int) -> None:
    """Brings `while` skills up to date. `changed` has a bit for each thing that they may have read."""
    if S.deferred is not None:
        S.outdated |= changed  # what happens together sees one set of stats
        return
    auras, bans, cause = S.auras, S.bans, S.at
    if S.rewired:
        _apply(S, ())
        S.runs, S.rewired = {}, False
    tried = listeners = _continuous(S)
    reads = _one_pass(S, listeners, changed)
    # A `while` can grant a keyword with a `while` of its own, or take another's away. Each joins
    # and leaves at most once, the newest leaving first, so this ends.
    while (now := _continuous(S)) is not listeners:
        silenced = [each for each in listeners if each not in now][-1:]
        granted = tuple([each for each in now if each not in tried])
        if not silenced and not granted:
            break
        listeners = tuple([each for each in listeners if each not in silenced]) + granted
        tried, S.rewired = tried + granted, True
        reads |= _one_pass(S, listeners, 0)
    S.aura_reads, S.at = reads, cause
    if auras != S.auras or bans != S.bans:
        S.changed |= S.checked


def _continuous(S: State) -> tuple[Listener, ...]:
    indexed = S.listeners.get("while")
    return indexed[0] if indexed else ()


def _one_pass(S: State, listeners: tuple[Listener, ...], changed: int) -> int:
    """Runs again those that read what changed, oldest first. Gives what they all read."""
    earlier, runs = S.runs, {}
    applied = 0
    for listener, run in earlier.items():
        applied |= run.writes
        if listener not in listeners:
            changed |= run.writes
    auras: tuple[Modifier, ...] = ()
    reads, S.bans = 0, ()
    for listener in listeners:
        card, you, skill = listener
        run = old = earlier.get(listener)  # type: ignore[assignment]
        if old is None or old.reads & changed:
            if skill.reads & applied:
                _apply(S, auras)  # it sees the results of older skills only
            S.made, S.aura_reads = (), skill.reads
            S.code[skill.routine](S, card, you, (), ())
            if old is None or old.made != S.made or old.reads != S.aura_reads:
                run = _finished_run(S)
                changed |= run.writes | (old.writes if old else 0)
                applied |= run.writes
        runs[listener] = run
        reads |= run.reads
        if run.made:
            auras += run.modifiers if skill.stacks else _without_repeats(runs, listener)
            S.bans += run.bans
    S.runs = runs
    if auras != S.auras:
        _apply(S, auras)
    return reads


def _finished_run(S: State) -> Run:
    modifiers = tuple([each for each in S.made if isinstance(each, Modifier)])
    bans = tuple([each for each in S.made if not isinstance(each, Modifier)])
    writes = model.ABILITIES if bans else 0
    for each in modifiers:
        writes |= bit_of(each.field)
    return Run(S.made, modifiers, bans, S.aura_reads, writes)


def _without_repeats(runs: dict[Listener, Run], listener: Listener) -> tuple[Modifier, ...]:
    """A skill that does not stack adds nothing to a card that another copy of it already reaches."""
    copies = [run for other, run in runs.items() if other[1:] == listener[1:] and other != listener]
    reached = {each[:3] for run in copies for each in run.modifiers}
    return tuple([each for each in runs[listener].modifiers if each[:3] not in reached])


def _apply(S: State, auras: tuple[Modifier, ...]) -> None:
    old, S.auras = S.auras, auras
    differing = [each for each in old if each not in auras] + [each for each in auras if each not in old]
    # The same modifiers in another order, or number, can also give another result.
    unchanged = [each for each in old if each in auras] == [each for each in auras if each in old]
    for card in {each.card: None for each in (differing if unchanged else old + auras)}:
        if S.where[card] >= 0:
            restat(S, card)
