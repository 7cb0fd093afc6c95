"""Values as files and moves spell them."""

from typing import Any

from tefuda._model.rules import NAME
from tefuda._model.types import Type
from tefuda._model.values import narrowed, worded
from tefuda._runtime.program import seat_name
from tefuda._runtime.state import State


def spell(S: State, value: Any, type: Type) -> Any:
    """A card by name, a player as `p1`, a zone as `p1.name`. It hides nothing."""
    if value is None:
        return None
    value, type = narrowed(value, type)
    match type.kind:
        case "card":
            return S.cards.faces[value][NAME] if value else None
        case "player":
            return seat_name(value)
        case "keyword":
            return worded(value)
        case "zone":
            return S.places[value].key
        case "list":
            return "[" + ", ".join(word(spell(S, item, type.element)) for item in value) + "]"
        case "event":
            event, args = value
            given = [(arg, p) for arg, p in zip(args, event.params, strict=True) if p.preposition is not None]
            return " ".join([event.name, ", ".join(word(spell(S, arg, p.type)) for arg, p in given)]).strip()
    return value


def word(spelt: Any) -> str:
    if isinstance(spelt, bool):
        return "true" if spelt else "false"
    return "nothing" if spelt is None else str(spelt)


def same_word(one: Any, other: Any) -> bool:
    return word(one) == word(other)
