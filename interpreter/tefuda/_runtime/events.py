"""The life of an event that something in the match can react to.

It runs as: `instead of` skills, `before` skills, its body, `after` skills, and its `then`, which tidies up even if the
event was replaced. Generated code runs an event that nothing hears directly, to the same effect.
"""

from collections.abc import Callable
from functools import partial

from tefuda._model.rules import BEFORE, FORBID, INSTEAD, RECALLED, TRACKED, Event
from tefuda._model.work import CALL
from tefuda._runtime.aftermath import (
    all_happened,
    check_state,
    happened,
    leave,
    remember_and_go_on,
    thaw_auras,
    tidy_up,
)
from tefuda._runtime.bans import forbidden, present
from tefuda._runtime.implementations import implements
from tefuda._runtime.listeners import gather
from tefuda._runtime.moments import run_skills, start_of
from tefuda._runtime.past import remember
from tefuda._runtime.records import Args, Cause, Job, Listener, Listeners, Running
from tefuda._runtime.results import conclude
from tefuda._runtime.state import State, in_pool, later

_Skills = tuple[Listener, ...]


def _needed(event: Event) -> tuple[int, ...]:
    """The cards that must outlast the `before` skills. A player who has acted goes through with what is left."""
    return event.cards[:1] if event.verb else event.cards


@implements("run")
def run_planned(S: State, planned: tuple[Event, Args] | None) -> bool:
    return planned is not None and raise_event(S, *planned)


def raise_event(S: State, event: Event, args: Args) -> bool:
    resolution = S.resolution
    resolution.steps_left -= 1
    if resolution.steps_left < 0:
        # Let the driver go on from here, so that a long chain never fills Python's stack.
        return later(S, raise_event, event, args)
    where = S.cards.where
    for index in event.cards:
        if where[args[index]] < 0 and not in_pool(S, args[index]):
            return False
    flags, cause = S.heard[event.index], S.cause
    if flags & FORBID:
        resolution.attempted_by = cause[2] if cause else 0
        barred, resolution.attempted_by = forbidden(S, event, args), 0
        if barred:
            return False
    if flags & TRACKED:
        resolution.running += ((event, args, cause[2] if cause else 0),)
        S.budget -= len(resolution.running)
        if event.starts in S.hearing.moments and start_of(S, event.starts):
            return later(S, _started, event, args, cause)
    if flags & (TRACKED | INSTEAD | BEFORE) or resolution.queue is not None:
        return _started(S, event, args, cause)
    return _run_body(S, event, args, cause)


def _started(S: State, event: Event, args: Args, cause: Cause | None) -> bool:
    if S.heard[event.index] & INSTEAD and (listeners := gather(S, event.instead, event, args)):
        return _replace(S, event, args, cause, listeners)
    return _before(S, event, args, cause)


def _replace(
    S: State, event: Event, args: Args, cause: Cause | None, listeners: _Skills, declined: _Skills = ()
) -> bool:
    resolution = S.resolution
    outer = resolution.replacing
    S.budget -= (CALL + len(outer)) * len(listeners)
    for index, listener in enumerate(listeners):
        card, you, skill = listener
        gone = card and ((S.cards.where[card] < 0 and card not in resolution.departed) or you in S.result.absent)
        if gone or listener in outer:
            continue
        resolution.replacing, resolution.replaced = (*outer, *declined, listener), False
        if S.code[skill.routine](S, card, you, args, args):
            return later(S, _after_replacement, event, args, cause, listeners[index:], outer, declined)
        resolution.replacing = outer
        if resolution.replaced:
            return tidy_up(S, event, args)
    return _before(S, event, args, cause)


def _after_replacement(
    S: State, event: Event, args: Args, cause: Cause | None, listeners: _Skills, outer: _Skills, declined: _Skills
) -> bool:
    """The first of the listeners has just run."""
    S.resolution.replacing = outer
    if S.resolution.replaced:
        return tidy_up(S, event, args)
    # A skill that comes before the others is not offered again for what they make of the event.
    return _replace(S, event, args, cause, listeners[1:], declined + listeners[: listeners[0][2].early])


def _before(S: State, event: Event, args: Args, cause: Cause | None) -> bool:
    listeners = gather(S, event.before, event, args) if S.heard[event.index] & BEFORE else ()
    if listeners and run_skills(S, listeners, args, args):
        return later(S, _begin, event, args, cause)
    return _begin(S, event, args, cause)


def _begin(S: State, event: Event, args: Args, cause: Cause | None) -> bool:
    resolution = S.resolution
    if resolution.queue is not None:
        resolution.queue += (Job(event, args, cause, resolution.running, resolution.replacing),)
        S.budget -= len(resolution.queue) // 8
        leave(S, event)
        return False
    return _run_body(S, event, args, cause) if present(S, args, _needed(event)) else tidy_up(S, event, args)


BEFORE_THE_BODY = (_started, _after_replacement, _begin)  # the frames of an event that has yet to happen


def _run_body(S: State, event: Event, args: Args, cause: Cause | None) -> bool:
    witnesses, S.cause = S.effects.listeners, cause
    line = S.journal.event(S, event, args) if S.journal else None
    afterwards: Callable[..., bool] = happened
    if S.heard[event.index] & RECALLED:
        afterwards = partial(remember_and_go_on, remember(S, event, args))
    if event.body and S.code[event.body](S, args):
        return later(S, afterwards, event, args, witnesses, line)
    return afterwards(S, event, args, witnesses, line)


def open_together(S: State) -> bool:
    """Starts queueing events. False if an outer `together:` already is."""
    resolution = S.resolution
    if resolution.queue is not None:
        return False
    resolution.queue, S.heard = (), S.hearing.queueing
    resolution.checks_wait += 1
    resolution.ending_waits += 1
    return True


def close_together(S: State, opened: bool) -> bool:
    if not opened:
        return False
    resolution = S.resolution
    queue = tuple([job for job in resolution.queue or () if present(S, job.args, _needed(job.event))])
    resolution.queue, S.heard = None, S.hearing.events
    witnesses = None
    if resolution.deferred is None:
        resolution.deferred, witnesses = (), S.effects.listeners
    return _run_bodies(S, queue, 0, witnesses, resolution.running, resolution.replacing)


def _run_bodies(
    S: State, queue: tuple[Job, ...], start: int, witnesses: Listeners | None,
    running: Running, replacing: tuple[Listener, ...],
) -> bool:  # fmt: skip
    """Only the outermost `together:` has witnesses, and runs what follows."""
    resolution = S.resolution
    for index in range(start, len(queue)):
        event, args, cause, resolution.running, resolution.replacing = queue[index]
        # A card cannot make the same move twice.
        if present(S, args, event.follows) and _run_body(S, event, args, cause):
            return later(S, _run_bodies, queue, index + 1, witnesses, running, replacing)
    resolution.running, resolution.replacing = running, replacing
    resolution.ending_waits -= 1
    if witnesses is None:
        resolution.checks_wait -= 1
        return False
    deferred, resolution.deferred = resolution.deferred, None
    thaw_auras(S)
    if S.result.verdict is not None and conclude(S):
        return True
    return later(S, _together_is_done) if deferred and all_happened(S, deferred, witnesses) else _together_is_done(S)


def _together_is_done(S: State) -> bool:
    S.resolution.checks_wait -= 1
    return check_state(S)
