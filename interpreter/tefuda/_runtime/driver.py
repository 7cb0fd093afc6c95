"""The loop that resumes frames until the next decision."""

from collections.abc import Callable
from typing import Any, TypeVar

from tefuda._model.work import STEP
from tefuda._runtime.budget import Runaway, work
from tefuda._runtime.faults import Fault, RuleError, endless
from tefuda._runtime.records import RawMove
from tefuda._runtime.state import State
from tefuda._runtime.turns import advance
from tefuda._sources.diagnostics import NOWHERE

T = TypeVar("T")
# Steps between returns to this loop, which bounds the depth of Python's stack.
_STRIDE = 16


def run(S: State, move: RawMove | None = None) -> None:
    """Plays a legal move, if one is given, and goes on to the next decision."""
    resolution = S.resolution
    resolution.moves, resolution.steps_left, S.budget = None, _STRIDE, S.program.budget
    if move is not None:
        S.knowledge.trail = (S.knowledge.trail, "acts", resolution.player)
    try:
        if move is None or resolution.asked is not None:
            resolution.answer = move
        elif not S.code[move[0].perform](S, S.turn.active, move):
            advance(S)
        if resolution.frames or not resolution.moves:
            _resume(S)
    except (RuleError, Runaway) as error:
        raise _as_fault(S, error) from None
    resolution.trail = None


def _resume(S: State) -> None:
    resolution = S.resolution
    stack, frames = resolution.stack, resolution.frames
    while True:
        if frames:
            if resolution.trail is not None:
                resolution.trail += [site for function, _ in frames if (site := getattr(function, "site", None))]
            frames.reverse()
            stack += frames
            frames.clear()
        if resolution.moves is not None:
            break
        if resolution.steps_left < 0:
            work(S, STEP * (_stride(S) - resolution.steps_left))
            resolution.steps_left = _stride(S)
        if stack:
            function, args = stack.pop()
            function(S, *args)
        else:
            advance(S)
    if S.result.scores is not None:
        stack.clear()


def _stride(S: State) -> int:
    return _STRIDE if S.resolution.trail is None else 1


def guarded(S: State, function: Callable[..., T], *args: Any) -> T:
    """Runs rules outside play, such as an invariant."""
    S.budget = S.program.budget
    try:
        return function(S, *args)
    except (RuleError, Runaway) as error:
        raise _as_fault(S, error) from None
    finally:
        S.resolution.trail = None


def _as_fault(S: State, error: RuleError | Runaway) -> Fault:
    """Gives an error the place of the rule that was running."""
    sites = S.program.backend.sites_in(error.__traceback__)
    if isinstance(error, Runaway):
        waiting = [site for function, _ in S.resolution.stack if (site := getattr(function, "site", None))]
        return endless([*(S.resolution.trail or ()), *sites] or waiting)
    site = sites[-1] if sites else None
    return Fault(f"in {site.source}: {error}" if site else str(error), site.at if site else NOWHERE, error.kind)
