"""The triggers that last for a time, as one seat may know of them."""

from typing import Any, NamedTuple

from tefuda._model.rules import NAME
from tefuda._runtime.knowledge import is_hidden, sees
from tefuda._runtime.lasting import maker
from tefuda._runtime.program import seat_name
from tefuda._runtime.records import Deadline, LastingTrigger
from tefuda._runtime.state import State


class Watch(NamedTuple):
    player: int | None
    source: str  # as messages name it
    text: str
    until: dict[str, Any]  # as `moment_of` gives it


def moment_named(S: State, until: Deadline) -> str:
    """With the name of the card that is to leave play, if everyone sees it."""
    if not until.card:
        return until.hook
    return f"{'?' if is_hidden(S, until.card) else S.cards.faces[until.card][NAME]} {until.hook}"


def moment_of(S: State, until: Deadline) -> dict[str, Any]:
    """With whose turn is meant, if that is one seat, and whether the one under way is passed over."""
    seats = [seat for seat in S.players if until.whose and (seat == until.player) == (until.whose == "your")]
    whose = seat_name(seats[0]) if len(seats) == 1 else None
    return {"moment": moment_named(S, until), "whose": whose, "next": until.after_turn >= S.turn.number}


def watches(S: State, seat: int | None) -> list[Watch]:
    """One that a card has set is left out for the other seats, unless they saw that card."""
    found = []
    for effect in S.effects.lasting:
        if type(effect) is LastingTrigger:
            site, card = effect.trigger.skill.routine.site, maker(S, effect.token)
            seen = any(each and sees(S, seat, each) for each in (card, S.cards.heirs[card]))
            if seen or not site.of_card or seat in (None, effect.you):
                found.append(Watch(effect.you, site.source, effect.trigger.text, moment_of(S, effect.until)))
    return found
