"""The loop that resumes frames until the next decision."""

from collections.abc import Callable
from typing import Any, TypeVar

from tefuda._runtime.faults import Fault, RuleError, endless
from tefuda._runtime.state import OVER, RawMove, State
from tefuda._runtime.turns import advance
from tefuda._sources.diagnostics import NOWHERE

T = TypeVar("T")
# Steps between returns to this loop, which bounds the depth of Python's stack.
_STRIDE = 16
# Past the limit, this many more steps are watched one by one to name the rules in the loop.
_WATCHED = 600
_RULE_ERRORS = (RuleError, TypeError)


def run(S: State, move: RawMove | None = None) -> None:
    """Plays a legal move, if one is given, and goes on to the next decision."""
    S.moves, S.pause = None, _STRIDE
    S.steps = S.effort = 0
    try:
        if move is not None and S.asked is None:
            # The usual case: an action, and then the next offer, with nothing suspended between.
            if not S.code[move[0].perform](S, S.player, move):
                advance(S)
                if S.moves and not S.frames:
                    return
            elif S.scores is not None:
                S.frames.clear()
                return
        else:
            S.answer = move
        _resume(S)
    except _RULE_ERRORS as error:
        raise _as_fault(S, error) from None


def _resume(S: State) -> None:
    stack, frames = S.stack, S.frames
    while True:
        if frames:
            if S.trail is not None:
                S.trail += [site for function, _ in frames if (site := getattr(function, "site", None))]
            frames.reverse()
            stack += frames
            frames.clear()
        if S.moves is not None:
            break
        if S.steps > S.pause:
            _take_breath(S)
        if stack:
            function, args = stack.pop()
            function(S, *args)
        else:
            advance(S)
    S.trail = None
    if S.stage == OVER:
        stack.clear()


def _take_breath(S: State) -> None:
    limit = S.program.step_limit
    if S.steps < limit:
        S.pause = S.steps + _STRIDE
    elif S.trail is None:
        S.trail, S.steps, S.pause = [], limit, limit + 1
    elif S.steps < limit + _WATCHED:
        S.pause = S.steps + 1
    else:
        raise endless(S.trail)


def guarded(S: State, function: Callable[..., T], *args: Any) -> T:
    """Runs rules outside play, such as an invariant."""
    S.effort = 0
    try:
        return function(S, *args)
    except _RULE_ERRORS as error:
        raise _as_fault(S, error) from None


def _as_fault(S: State, error: Exception) -> Exception:
    """Gives an error in generated code the place of the rule that was running."""
    site = S.program.backend.site_of(error.__traceback__)
    if isinstance(error, TypeError):
        # Checked rules can go wrong in one way only: a player or zone that is still unset.
        if "NoneType" not in str(error) or site is None:
            return error
        error = RuleError("a player or zone here is nothing; test it against nothing first")
    kind = error.kind if isinstance(error, RuleError) else "error"
    return Fault(f"in {site.source}: {error}" if site else str(error), site.at if site else NOWHERE, kind)
