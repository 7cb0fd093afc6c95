"""Works out a card's face from the modifiers on it."""

from collections.abc import Callable
from typing import Any

from tefuda._model import rules as model
from tefuda._model.rules import ALL_KEYWORDS, Field, Grant
from tefuda._model.values import number_of
from tefuda._runtime.budget import work
from tefuda._runtime.listeners import relisten, standing_skills
from tefuda._runtime.printing import Face, keep_within_bounds
from tefuda._runtime.records import Modifier
from tefuda._runtime.state import State
from tefuda._runtime.values import within_bounds

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": lambda old, value: old + value,
    "-": lambda old, value: old - value,
    "*": lambda old, value: within_bounds(old * value),
    "/": lambda old, value: old // value,
    "=": lambda old, value: value,
    "base": lambda old, value: value,
    "at_least": max,
    "at_most": min,
}


def bit_of(field: Field | None) -> int:
    """What a modifier of this field touches; one with no field changes keywords or skills."""
    return field.bit if field else model.ABILITIES


def modifiers_of(S: State, card: int) -> list[Modifier]:
    """In the order that they apply."""
    effects = S.effects
    found: list[Modifier] = []
    reached: tuple[object, ...] = ()
    for listener, aura in effects.auras.items():
        if card not in aura.modifiers:
            continue
        given = aura.modifiers[card]
        if listener[2].stacks:
            found += given
        else:
            # It adds nothing to a card that another copy of it already reaches.
            found += [each for each in given if (listener[1:], each.change, each.field) not in reached]
            reached = tuple({*reached, *((listener[1:], each.change, each.field) for each in given)})
    if effects.lasting:
        found += [each for each in effects.lasting if each[0] == card and type(each) is Modifier]
    if S.program.rules.sets_bases:
        found.sort(key=lambda each: each.change != "base")
    return found


def restat(S: State, card: int) -> bool:
    """Works out one card's face. True if it gained or lost a `while` skill."""
    cards = S.cards
    old = cards.faces[card]
    face = cards.unmodified.pop(card, old)
    modifiers = modifiers_of(S, card)
    work(S, 40 + 2 * (len(S.effects.auras) + len(S.effects.lasting)) + 12 * len(modifiers))
    if modifiers:
        cards.unmodified[card] = face
        face = face[:]
        for _, change, field, value, _, _, _ in modifiers:
            if field:
                face[field.index] = _ARITHMETIC[change](face[field.index], value)
            else:
                _change_abilities(S, face, change, value)
        if S.program.rules.bounded_fields:
            keep_within_bounds(S.program.rules, face)
    if face[model.SKILLS] is old[model.SKILLS]:
        cards.faces[card] = face
        return False
    before = standing_skills(S, card)
    cards.faces[card] = face
    after = standing_skills(S, card)
    return before != after and relisten(S, card, before, after)


def ability_changes(S: State, change: str, given: Any) -> tuple[tuple[str, Field | None, Any], ...]:
    """What to put in the modifiers for some keywords, or for skills. A keyword's number is added to its stat."""
    if type(given) is not tuple:
        return ((change, None, given),)
    found: list[tuple[str, Field | None, Any]] = []
    for keyword in filter(None, given):
        if type(keyword) is Grant:
            found.append((change, None, keyword))
            continue
        declared = S.program.rules.keywords[keyword]
        found.append((change, None, declared.name))
        if declared.number and change == "gains":
            found.append(("+", declared.number, number_of(keyword)))
    return tuple(found)


def _change_abilities(S: State, face: Face, change: str, what: str | Grant | None) -> None:
    """It loses a keyword, all its keywords, or with None its skills too; or it gains a keyword or skills."""
    keywords = face[model.KEYWORDS]
    if change == "gains" and keywords[-1:] == (what,):
        return
    S.budget -= 40 + 2 * len(face[model.GRANTS])
    if type(what) is Grant:
        face[model.GRANTS] += (what,)
    elif change == "gains":
        face[model.KEYWORDS] = (*(each for each in keywords if each != what), what)
    else:
        lost = [each for each in keywords if what in (None, ALL_KEYWORDS, each)]
        face[model.KEYWORDS] = tuple([each for each in keywords if each not in lost])
        for number in filter(None, (S.program.rules.keywords[each].number for each in lost)):
            face[number.index] = 0
        if what is None:
            face[model.SILENCED], face[model.GRANTS] = True, ()
    abilities = face[model.KEYWORDS], face[model.SILENCED], face[model.GRANTS], face[model.BURIED]
    face[model.SKILLS] = face[model.PRINTING].skills(*abilities)


def swap_sums(S: State, card: int, removed: list[Modifier], added: list[Modifier]) -> None:
    """As `restat`, for modifiers of stats that nothing does anything to but add or subtract."""
    cards = S.cards
    face = cards.faces[card][:]
    cards.unmodified.setdefault(card, cards.faces[card])
    for sign, modifiers in ((-1, removed), (1, added)):
        for _, change, field, value, _, _, _ in modifiers:
            face[field.index] += sign * value if change == "+" else -sign * value  # type: ignore[union-attr]
    cards.faces[card] = face
