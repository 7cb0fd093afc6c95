"""What a move will do, as far as its player can be sure.

The move is tried in several deals of all that the player cannot see, and never in the true one, so it tells no secret.
"""

from itertools import takewhile
from typing import NamedTuple

from tefuda._api.match import Match
from tefuda._api.recording import as_read
from tefuda._api.records import LogLine
from tefuda._model.types import NUMBER
from tefuda._runtime.decisions import PASSING
from tefuda._runtime.driver import run
from tefuda._runtime.faults import Fault
from tefuda._runtime.journal import Journal, Line
from tefuda._runtime.knowledge import knows, sees
from tefuda._runtime.resampling import resampled
from tefuda._runtime.state import State

_DEALS = 3
_MOST_PASSES = 8
_BEYOND = ("turn", "phase", "chance", "shuffle", "tell")  # no line from one of these on is told


class Difference(NamedTuple):
    seat: int | None
    counter: str
    by: int


class Outcome(NamedTuple):
    lines: tuple[LogLine, ...] = ()
    counters: tuple[Difference, ...] = ()
    whole: bool = False  # nothing more comes of it
    if_all_pass: bool = False  # on the way, someone may answer


def possible_worlds(match: Match, count: int) -> list[State]:
    """For the seat that must decide; none if no deal can be found."""
    S = match.traced_state()
    try:
        return [resampled(S, S.resolution.player, seed) for seed in range(count)]
    except Fault:
        return []


def outcomes(match: Match, indexes: list[int], language: str) -> list[Outcome]:
    # What others have sealed could be anything, and a few guesses at it might happen to agree.
    worlds = [world for world in possible_worlds(match, _DEALS) if not world.resolution.sealed]
    return [_common([_tried(world.copy(), index, language) for world in worlds]) for index in indexes]


def _common(tried: list[Outcome]) -> Outcome:
    if not tried:
        return Outcome()
    agreed = takewhile(
        lambda row: len({line.text for line in row}) == 1, zip(*(each.lines for each in tried), strict=False)
    )
    lines = tuple([row[0] for row in agreed])
    whole = all(each.whole and len(each.lines) == len(lines) for each in tried)
    counters = tuple([each for each in tried[0].counters if all(each in other.counters for other in tried)])
    return Outcome(lines, counters if whole else (), whole, any(each.if_all_pass for each in tried))


def _tried(S: State, index: int, language: str) -> Outcome:
    resolution, before = S.resolution, S.copy()
    assert resolution.moves
    seat, move, passes = resolution.player, resolution.moves[index], 0
    journal = S.journal = Journal(S.program.rules)
    try:
        run(S, move)
        while _may_pass(S) and passes < _MOST_PASSES:
            run(S, PASSING)
            passes += 1
    except Fault:
        return Outcome()
    unseen = {before.cards.slots[card] for zone in before.cards.zones for card in zone if not sees(before, seat, card)}

    def is_sure(line: Line) -> bool:
        named = [mention.card for mention in line.cards if mention.seats >> seat & 1]
        return line.kind not in _BEYOND and not any(S.cards.slots[card] in unseen for card in (line.source, *named))

    sure = list(takewhile(is_sure, journal.lines))
    # An action's first line only says the move again.
    told = sure[1:] if move[0].perform and move[0].event else sure
    whole = len(sure) == len(journal.lines) and (resolution.asked is None or S.result.scores is not None)
    return Outcome(
        tuple([as_read(line, seat, language) for line in told]), _differences(before, S, seat), whole, passes > 0
    )


def _may_pass(S: State) -> bool:
    resolution = S.resolution
    return bool(resolution.asked and not resolution.sealed and resolution.moves and resolution.moves[-1] is PASSING)


def _differences(before: State, after: State, seat: int) -> tuple[Difference, ...]:
    found = []
    for variable in before.program.rules.variables.values():
        for player in before.players if variable.per_player else [None]:
            index = variable.index + (player or 0)
            if variable.type == NUMBER and knows(before, seat, index) and knows(after, seat, index):
                found.append(
                    Difference(player, variable.name, (after.counters[index] or 0) - (before.counters[index] or 0))
                )
    return tuple([each for each in found if each.by])
