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


def remember(S: State, event: Event, before: Args) -> None:
    """With its cards as it has left them, however often they have moved on the way."""
    heirs, args = S.cards.heirs, list(before)
    for index in event.cards:
        while heirs[args[index]]:
            args[index], S.budget = heirs[args[index]], S.budget - 4
    zones = tuple([last_zone(S, before[index]) for index in event.cards])
    S.turn.past = (*remembered(S), Occurrence(event, tuple(args), zones, S.turn.number))
    touch(S, PAST)


@implements("past")
def past(S: State, event: Event, filters: Filters, whole_game: bool) -> tuple[Args, ...]:
    recent = [each for each in remembered(S) if each.event is event and (whole_game or each.turn == S.turn.number)]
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
