"""Works out a card's face from the modifiers on it."""

from collections.abc import Callable
from typing import Any

from tefuda._model import rules as model
from tefuda._model.rules import Field
from tefuda._runtime.budget import work
from tefuda._runtime.listeners import relisten, standing_skills
from tefuda._runtime.printing import Face
from tefuda._runtime.records import Modifier
from tefuda._runtime.state import State
from tefuda._runtime.values import within_bounds

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": lambda old, value: old + value,
    "-": lambda old, value: old - value,
    "*": lambda old, value: within_bounds(old * value),
    "/": lambda old, value: old // value,
    "=": lambda old, value: value,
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
    return found


def restat(S: State, card: int) -> bool:
    """Works out one card's face. True if it gained or lost a `while` skill."""
    cards = S.cards
    old = cards.faces[card]
    face = cards.unmodified.pop(card, old)
    modifiers = modifiers_of(S, card)
    work(S, 40 + 2 * (len(S.effects.auras) + len(S.effects.lasting)) + 8 * len(modifiers))
    if modifiers:
        cards.unmodified[card] = face
        face = face[:]
        for _, change, field, value, _, _, _ in modifiers:
            if field:
                face[field.index] = _ARITHMETIC[change](face[field.index], value)
            else:
                _change_abilities(S, face, change, value)
    if face[model.SKILLS] is old[model.SKILLS]:
        cards.faces[card] = face
        return False
    before = standing_skills(S, card)
    cards.faces[card] = face
    after = standing_skills(S, card)
    return before != after and relisten(S, card, before, after)


def _change_abilities(S: State, face: Face, change: str, keyword: str | None) -> None:
    if change == "gains" and face[model.KEYWORDS][-1:] == (keyword,):
        return
    S.budget -= 40
    keywords = tuple([each for each in face[model.KEYWORDS] if keyword not in (None, each)])
    face[model.KEYWORDS] = keywords = (*keywords, keyword) if change == "gains" else keywords
    face[model.SILENCED] = face[model.SILENCED] or keyword is None
    face[model.SKILLS] = face[model.PRINTING].skills(keywords, face[model.SILENCED])


def swap_sums(S: State, card: int, removed: list[Modifier], added: list[Modifier]) -> None:
    """As `restat`, for modifiers of stats that nothing does anything to but add or subtract."""
    cards = S.cards
    face = cards.unmodified.setdefault(card, cards.faces[card]) and cards.faces[card][:]
    for sign, modifiers in ((-1, removed), (1, added)):
        for _, change, field, value, _, _, _ in modifiers:
            face[field.index] += sign * value if change == "+" else -sign * value  # type: ignore[union-attr]
    cards.faces[card] = face
