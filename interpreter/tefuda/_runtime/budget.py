"""Counts work, so that any effect ends or is named as endless."""

from tefuda._runtime.implementations import implements
from tefuda._runtime.state import State

# Past the budget, this share of it again is watched step by step, to name every rule in the loop.
_WATCHED_SHARE = 20


class Runaway(Exception):
    """The driver adds the rules that were running."""


@implements("work")
def work(S: State, units: int) -> None:
    S.budget -= units
    if S.budget < 0:
        overrun(S)


def overrun(S: State) -> None:
    resolution, watched = S.resolution, S.program.budget // _WATCHED_SHARE
    if resolution.trail is not None:
        raise Runaway
    resolution.trail, resolution.steps_left, S.budget = [], 0, S.budget + watched
    if S.budget < 0:
        raise Runaway


@implements("take_steps")
def take_steps(S: State, steps: int) -> bool:
    """True when it is time to return to the driver, which counts them as work."""
    S.resolution.steps_left -= steps
    return S.resolution.steps_left < 0
