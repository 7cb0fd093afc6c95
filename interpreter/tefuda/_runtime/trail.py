"""All that happens to cards that someone might remember, noted as it happens and read only when someone asks.

A note is a tuple: the note before it, its kind, and the arguments of that method of `Memory`. So noting costs little,
and copies of a match share their past.
"""

from typing import Any

from tefuda._model.rules import NAME
from tefuda._runtime.state import State


def note(S: State, kind: str, *args: Any) -> None:
    S.knowledge.trail = (S.knowledge.trail, kind, *args)


def names_of(S: State, cards: tuple[int, ...]) -> tuple[str, ...]:
    faces = S.cards.faces
    return tuple([faces[card][NAME] for card in cards])


def note_the_table(S: State) -> None:
    """For a match that begins, or a guess: there is no past before this."""
    zones = tuple([(cards, names_of(S, cards)) for cards in S.cards.zones])
    S.knowledge.trail = (None, "sits_down", zones, S.cards.face_down, S.knowledge.shown)


def note_change(S: State, old: int, origin: int, old_name: str, new: int) -> None:
    """For a card that has taken another place or face without a `move`."""
    cards = S.cards
    note(S, "changed", old, new, origin, cards.where[new], new in cards.face_down, old_name, cards.faces[new][NAME])
