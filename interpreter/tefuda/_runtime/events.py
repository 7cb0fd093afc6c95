"""The life of an event that something in the match can react to.

It runs as: `instead of` skills, `before` skills, its body, `after` skills, and its `then`,
which tidies up even if the event was replaced.
Generated code runs an event that nothing hears directly, to the same effect.
"""

from typing import Any

from tefuda._model.rules import AFTER, BEFORE, FORBID, INSTEAD, TRACKED, Boundary, Event
from tefuda._model.site import Site
from tefuda._runtime.auras import refresh
from tefuda._runtime.deadlines import deadline
from tefuda._runtime.listeners import gather, gather_after
from tefuda._runtime.moments import add_ban, check_state, conclude, end_of, later, run_skills, start_of
from tefuda._runtime.state import Args, Ban, Listener, Listeners, State

Filters = tuple[tuple[int, str, Any], ...]


def forbid(
    S: State, event: Event, filters: Filters, this: int, cause: str, you: int | None, until: Boundary | None
) -> None:
    add_ban(S, Ban(event, filters, this, cause, deadline(S, until, you) if until else None))


def forbid_meanwhile(S: State, event: Event, filters: Filters, this: int, cause: str) -> None:
    S.made += (Ban(event, filters, this, cause, None),)


def forbidden(S: State, event: Event, args: Args) -> bool:
    """An argument of None is left open, and matches no prohibition that asks about it."""
    if S.bans or event in S.banned:
        for ban in S.bans + S.effects:
            if type(ban) is Ban and ban.event is event and _matches(S, ban.filters, args):
                return True
    for card, you, skill in gather(S, event.forbid, event, args):
        # What a face-down card forbade would give it away.
        if card not in S.face_down and S.code[skill.routine](S, card, you, args, args):
            return True
    return False


def _matches(S: State, filters: Filters, args: Args) -> bool:
    for index, test, value in filters:
        arg = args[index]
        if arg is None or not (
            arg == value if test == "is" else arg in value if test == "in" else S.where[arg] == value
        ):
            return False
    return True


def possible(S: State, event: Event, args: Args) -> bool:
    return _present(S, args, event.cards) and not (S.heard[event.index] & FORBID and forbidden(S, event, args))


def _present(S: State, args: Args, cards: tuple[int, ...]) -> bool:
    for index in cards:  # noqa: SIM110 (a loop is several times faster than all())
        if S.where[args[index]] < 0:
            return False
    return True


def _needed(event: Event) -> tuple[int, ...]:
    """The cards that must outlast the `before` skills. A player who has acted goes through with what is left."""
    return event.cards[:1] if event.verb else event.cards


def run_planned(S: State, planned: tuple[Event, Args] | None) -> bool:
    return planned is not None and raise_event(S, *planned)


def raise_event(S: State, event: Event, args: Args) -> bool:
    S.steps += 1
    if S.steps > S.pause:
        # Let the driver go on from here, so that a long chain never fills Python's stack.
        return later(S, raise_event, event, args)
    where = S.where
    for index in event.cards:
        if where[args[index]] < 0:
            return False
    flags = S.heard[event.index]
    if flags & FORBID and forbidden(S, event, args):
        return False
    cause = S.at
    if flags & TRACKED:
        S.running += ((event, args),)
        if event.starts in S.moments and start_of(S, event.starts):
            return later(S, _started, event, args, cause)
    if flags & (TRACKED | INSTEAD | BEFORE) or S.queue is not None:
        return _started(S, event, args, cause)
    return _run_body(S, event, args, cause)


def _started(S: State, event: Event, args: Args, cause: Site | None) -> bool:
    if S.heard[event.index] & INSTEAD and (listeners := gather(S, event.instead, event, args)):
        return _replace(S, event, args, cause, listeners)
    return _before(S, event, args, cause)


def _replace(S: State, event: Event, args: Args, cause: Site | None, listeners: tuple[Listener, ...]) -> bool:
    outer = S.replacing
    for done, listener in enumerate(listeners, 1):
        card, you, skill = listener
        if (card and S.where[card] < 0) or listener in outer:
            continue
        S.replacing, S.replaced = (*outer, listener), False
        if S.code[skill.routine](S, card, you, args, args):
            return later(S, _after_replacement, event, args, cause, listeners[done:], outer)
        S.replacing = outer
        if S.replaced:
            return _then(S, event, args)
    return _before(S, event, args, cause)


def _after_replacement(
    S: State,
    event: Event,
    args: Args,
    cause: Site | None,
    rest: tuple[Listener, ...],
    outer: tuple[Listener, ...],
) -> bool:
    S.replacing = outer
    return _then(S, event, args) if S.replaced else _replace(S, event, args, cause, rest)


def _before(S: State, event: Event, args: Args, cause: Site | None) -> bool:
    listeners = gather(S, event.before, event, args) if S.heard[event.index] & BEFORE else ()
    if listeners and run_skills(S, listeners, args, args):
        return later(S, _begin, event, args, cause)
    return _begin(S, event, args, cause)


def _begin(S: State, event: Event, args: Args, cause: Site | None) -> bool:
    if S.queue is not None:
        S.queue += ((event, args, cause, S.running, S.replacing),)
        _leave(S, event)
        return False
    return _run_body(S, event, args, cause) if _present(S, args, _needed(event)) else _then(S, event, args)


def _run_body(S: State, event: Event, args: Args, cause: Site | None) -> bool:
    witnesses, S.at = S.listeners, cause
    line = S.journal.event(S, event, args) if S.journal else None
    if event.body and event.body.body and S.code[event.body](S, args):
        return later(S, happened, event, args, witnesses, line)
    return happened(S, event, args, witnesses, line)


def happened(S: State, event: Event, before: Args, witnesses: Listeners, line: Any = None) -> bool:
    """Everything that follows an event's body."""
    flags = S.heard[event.index]
    args = seen = before
    for index in event.follows:
        if heir := S.heirs[before[index]]:
            args = (*args[:index], heir, *args[index + 1 :])
            if flags & AFTER and last_seen(S, heir, before[index]) == heir:
                seen = (*seen[:index], heir, *seen[index + 1 :])
    if line and S.journal:
        S.journal.close(line)
    if S.deferred is not None:
        if flags & (AFTER | TRACKED) or event.then:
            S.deferred += ((event, before, S.running, S.replacing),)
        _leave(S, event)
        return False
    if flags & AFTER:
        if witnesses is S.listeners:
            listeners = gather(S, event.after, event, seen)
        else:
            listeners = gather_after(S, event, seen, witnesses)
        if listeners and run_skills(S, listeners, args, before):
            return later(S, _then, event, args)
    if event.then or flags & TRACKED:
        return _then(S, event, args)
    return check_state(S) if S.changed & S.checked else False


def last_seen(S: State, card: int, before: int) -> int:
    """The card as it last was, if it has just left play; or else as it is."""
    if card == before:
        return card
    if not S.places[~S.where[before]].zone.in_play:
        return card
    zone = S.where[card]
    return card if S.places[zone if zone >= 0 else ~zone].zone.in_play else before


def _then(S: State, event: Event, args: Args) -> bool:
    if event.then and S.code[event.then](S, args):
        return later(S, _close, event)
    return _close(S, event)


def _close(S: State, event: Event) -> bool:
    if S.heard[event.index] & TRACKED:
        if event.ends in S.moments and end_of(S, event.ends):
            return later(S, _closed)
        S.running = S.running[:-1]
    return check_state(S) if S.changed & S.checked else False


def _closed(S: State) -> bool:
    S.running = S.running[:-1]
    return check_state(S)


def _leave(S: State, event: Event) -> None:
    if S.heard[event.index] & TRACKED:
        S.running = S.running[:-1]


def open_together(S: State) -> bool:
    """Starts queueing events. False if an outer `together:` already is."""
    if S.queue is not None:
        return False
    S.queue, S.heard = (), S.hearing.queueing
    S.hold += 1
    S.settling += 1
    return True


def close_together(S: State, opened: bool) -> bool:
    if not opened:
        return False
    queue = [job for job in S.queue or () if _present(S, job[1], _needed(job[0]))]
    S.queue, S.heard = None, S.hearing.events
    outermost = S.deferred is None
    if outermost:
        S.deferred, S.witnesses = (), S.listeners
    return _run_bodies(S, tuple(queue), outermost, S.running, S.replacing)


def _run_bodies(S: State, queue: tuple[Args, ...], outermost: bool, running: Any, replacing: Any) -> bool:
    for done, (event, args, cause, S.running, S.replacing) in enumerate(queue, 1):
        # A card cannot make the same move twice.
        if _present(S, args, event.follows) and _run_body(S, event, args, cause):
            return later(S, _run_bodies, queue[done:], outermost, running, replacing)
    S.running, S.replacing = running, replacing
    S.settling -= 1
    if not outermost:
        S.hold -= 1
        return False
    deferred, S.deferred = S.deferred or (), None
    if outdated := S.outdated:
        S.outdated = 0
        refresh(S, outdated)
    if S.verdict is not None and conclude(S):
        return True
    return _run_deferred(S, deferred, S.witnesses, running, replacing)


def _run_deferred(S: State, jobs: tuple[Args, ...], witnesses: Listeners, running: Any, replacing: Any) -> bool:
    for done, (event, before, S.running, S.replacing) in enumerate(jobs, 1):
        if happened(S, event, before, witnesses):
            return later(S, _run_deferred, jobs[done:], witnesses, running, replacing)
    S.running, S.replacing = running, replacing
    S.hold -= 1
    return check_state(S) if S.changed & S.checked else False
