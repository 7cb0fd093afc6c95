"""Remembers the events that some rule asks about with `times` or `every`."""

from typing import Any

from tefuda._model.rules import PAST, Event
from tefuda._runtime.auras import touch
from tefuda._runtime.budget import work
from tefuda._runtime.implementations import implements
from tefuda._runtime.records import Args, Filters, Occurrence
from tefuda._runtime.state import State, last_zone


def remembered(S: State) -> list[Occurrence]:
    S.budget -= 4 * len(S.turn.past)
    return [each for each in S.turn.past if each.turn == S.turn.number or each.event.kept_all_game]


def remember(S: State, event: Event, args: Args) -> Occurrence:
    """As its body begins, so that the skills which it sets off find it counted."""
    begun = Occurrence(event, args, tuple([last_zone(S, args[index]) for index in event.cards]), S.turn.number, True)
    S.turn.past = (*remembered(S), begun)
    return begun


def remember_outcome(S: State, begun: Occurrence) -> None:
    """Its cards are remembered as it has left them, however often they have moved on the way."""
    heirs, args = S.cards.heirs, list(begun.args)
    for index in begun.event.cards:
        while heirs[args[index]]:
            args[index], S.budget = heirs[args[index]], S.budget - 4
    done = begun._replace(args=tuple(args), under_way=False)
    S.turn.past = tuple([done if each is begun else each for each in remembered(S)])
    touch(S, PAST)


@implements("past")
def past(S: State, event: Event, filters: Filters, whole_game: bool, under_way: bool) -> tuple[Args, ...]:
    such = (each for each in remembered(S) if each.event is event and (under_way or not each.under_way))
    recent = [each for each in such if whole_game or each.turn == S.turn.number]
    work(S, 20 * len(recent) * len(filters))
    return tuple([each.args for each in recent if all(_fits(S, each, *test) for test in filters)])


def _fits(S: State, occurrence: Occurrence, index: int, test: str, wanted: Any) -> bool:
    if test == "zone":
        return bool(occurrence.zones[occurrence.event.cards.index(index)] == wanted)
    if test == "is" and index in occurrence.event.cards:
        # A name from before the event means the card that it moved.
        while wanted != occurrence.args[index] and S.cards.heirs[wanted]:
            wanted, S.budget = S.cards.heirs[wanted], S.budget - 4
    return occurrence.args[index] in (wanted if test == "in" else (wanted,))
