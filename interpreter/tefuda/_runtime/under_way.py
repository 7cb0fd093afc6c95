"""Reads the suspended effects, to tell a player what their question is part of."""

from collections.abc import Iterator

from tefuda._model.rules import Event
from tefuda._runtime.decisions import CHOOSING_SEVERAL
from tefuda._runtime.events import BEFORE_THE_BODY
from tefuda._runtime.records import Args
from tefuda._runtime.state import State


def events_under_way(S: State) -> Iterator[tuple[Event, Args, bool]]:
    """Innermost first, each with whether its body has yet to run. An event that nothing hears leaves no trace."""
    for function, held in S.resolution.stack[::-1]:
        if len(held) > 1 and type(held[0]) is Event:
            yield held[0], held[1], function in BEFORE_THE_BODY


def run_of_choices(S: State) -> tuple[int, int, int] | None:
    """If the question is one of a run: the least and the most to choose in all, and how many have been."""
    if sealed := next(
        (each for each in S.resolution.sealed if each.player == S.resolution.player and not each.done), None
    ):
        return sealed.least * (not sealed.optional), min(sealed.most, len(sealed.items)), len(sealed.chosen)
    if not S.resolution.stack or S.resolution.stack[-1][0] is not CHOOSING_SEVERAL:
        return None
    _, _, items, least, most, _, _, chosen = S.resolution.stack[-1][1]
    most = min(most, len(items) + len(chosen))
    return min(least, most), most, len(chosen)
