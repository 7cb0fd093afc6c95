"""What follows an event's body: `after` skills, its `then`, and the check of `whenever`."""

from typing import Any

from tefuda._model.rules import AFTER, EVERYTHING, RELISTENED, TRACKED, Event
from tefuda._model.work import CALL
from tefuda._runtime.auras import refresh
from tefuda._runtime.budget import work
from tefuda._runtime.implementations import implements
from tefuda._runtime.listeners import gather, gather_after, own_listeners, rank_at, unregister
from tefuda._runtime.moments import end_of, react, run_skills
from tefuda._runtime.ordering import as_players_wish
from tefuda._runtime.past import remember_outcome
from tefuda._runtime.records import Args, Job, Listener, Listeners, Occurrence, Reaction, Running
from tefuda._runtime.results import conclude
from tefuda._runtime.state import State, later


def happened(S: State, event: Event, before: Args, witnesses: Listeners, line: Any = None) -> bool:
    """`witnesses` were listening when the body began."""
    resolution, flags = S.resolution, S.heard[event.index]
    if line and S.journal:
        S.journal.close(line)
    if resolution.deferred is not None or (resolution.departed and _took_out_of_play(S, event, before)):
        if flags & (AFTER | TRACKED) or event.then:
            _put_off(S, Job(event, before, None, resolution.running, resolution.replacing))
        leave(S, event)
        return False
    args = _followed(S, event, before) if event.follows else before
    if flags & AFTER:
        if args is before and witnesses is S.effects.listeners:
            listeners = gather(S, event.after, event, args)
        else:
            listeners = _hearing_of(S, event, args, before, witnesses)
        if listeners and run_skills(S, listeners, args, before):
            return later(S, tidy_up, event, args)
    if event.then or flags & TRACKED:
        return tidy_up(S, event, args)
    return check_state(S) if S.changed & S.checked else False


def remember_and_go_on(
    begun: Occurrence, S: State, event: Event, before: Args, witnesses: Listeners, line: Any
) -> bool:
    remember_outcome(S, begun)
    return happened(S, event, before, witnesses, line)


def _took_out_of_play(S: State, event: Event, args: Args) -> bool:
    return any(args[index] in S.resolution.departed for index in event.cards)


def _put_off(S: State, job: Job) -> None:
    resolution = S.resolution
    if resolution.deferred is not None:
        resolution.deferred += (job,)
    else:
        resolution.departures = (*(resolution.departures or ()), job)
    S.budget -= len(resolution.deferred or resolution.departures or ()) // 4


def _followed(S: State, event: Event, args: Args) -> Args:
    for index in event.follows:
        if heir := S.cards.heirs[args[index]]:
            args = (*args[:index], heir, *args[index + 1 :])
    return args


def _hearing_of(S: State, event: Event, args: Args, before: Args, witnesses: Listeners) -> tuple[Listener, ...]:
    seen = args
    for index in event.follows:
        if last_seen(S, args[index], before[index]) != args[index]:
            seen = (*seen[:index], before[index], *seen[index + 1 :])
    return gather_after(S, event, seen, witnesses)


@implements("last_seen")
def last_seen(S: State, card: int, before: int) -> int:
    where = S.cards.where
    if card == before or not S.places[~where[before]].in_play:
        return card
    zone = where[card]
    return card if S.places[zone if zone >= 0 else ~zone].in_play else before


def tidy_up(S: State, event: Event, args: Args) -> bool:
    if event.then and S.code[event.then](S, args):
        return later(S, _close, event)
    return _close(S, event)


def _close(S: State, event: Event) -> bool:
    if S.heard[event.index] & TRACKED:
        if event.ends in S.hearing.moments and end_of(S, event.ends):
            return later(S, _closed)
        S.resolution.running = S.resolution.running[:-1]
    return check_state(S) if S.changed & S.checked else False


def _closed(S: State) -> bool:
    S.resolution.running = S.resolution.running[:-1]
    return check_state(S)


def leave(S: State, event: Event) -> None:
    if S.heard[event.index] & TRACKED:
        S.resolution.running = S.resolution.running[:-1]


def thaw_auras(S: State, also: int = 0) -> None:
    if outdated := S.effects.outdated | also:
        S.effects.outdated = 0
        refresh(S, outdated)


def all_happened(S: State, jobs: tuple[Job, ...], witnesses: Listeners) -> bool:
    """What follows events that happened at once."""
    resolution, rules = S.resolution, S.program.rules
    around = resolution.running, resolution.replacing
    if not rules.corrections.one_order_after_together:
        return _one_by_one(S, jobs, witnesses, *around)
    reactions: list[Reaction] = []
    ending: list[tuple[Job, Args]] = []
    for job in jobs:
        if resolution.departed and _took_out_of_play(S, job.event, job.args):
            _put_off(S, job)
            continue
        ending.append((job, args := _followed(S, job.event, job.args)))
        if S.heard[job.event.index] & AFTER:
            listeners = _hearing_of(S, job.event, args, job.args, witnesses)
            reactions += [Reaction(each, args, job.args, job.running, job.replacing) for each in listeners]
            work(S, CALL * len(listeners))
    if len(reactions) > 1:
        rank = rank_at("", S.turn.active, S.seats)
        reactions.sort(key=lambda reaction: rank(reaction.listener))
    if as_players_wish(S, tuple(reactions), react) if rules.players_order_triggers else _react(S, tuple(reactions), 0):
        return later(S, _tidy_all, tuple(ending), *around)
    return _tidy_all(S, tuple(ending), *around)


def _one_by_one(
    S: State, jobs: tuple[Job, ...], witnesses: Listeners, running: Running, replacing: tuple[Listener, ...]
) -> bool:
    resolution = S.resolution
    for done, (event, before, _, resolution.running, resolution.replacing) in enumerate(jobs, 1):
        if happened(S, event, before, witnesses):
            return later(S, _one_by_one, jobs[done:], witnesses, running, replacing)
    resolution.running, resolution.replacing = running, replacing
    return False


def _react(S: State, reactions: tuple[Reaction, ...], start: int) -> bool:
    for index in range(start, len(reactions)):
        if react(S, reactions[index]):
            return later(S, _react, reactions, index + 1)
    return False


def _tidy_all(
    S: State, ending: tuple[tuple[Job, Args], ...], running: Running, replacing: tuple[Listener, ...]
) -> bool:
    resolution = S.resolution
    for done, ((event, _, _, resolution.running, resolution.replacing), args) in enumerate(ending, 1):
        if tidy_up(S, event, args):
            return later(S, _tidy_all, ending[done:], running, replacing)
    resolution.running, resolution.replacing = running, replacing
    return False


@implements("trigger")
def trigger(S: State, event: Event, args: Args, before: Args, hook: str) -> bool:
    """Runs the skills that the cards have about themselves, though nothing has happened."""
    S.resolution.steps_left -= 1
    if S.resolution.steps_left < 0:
        return later(S, trigger, event, args, before, hook)
    return run_skills(S, own_listeners(S, hook, event, before), args, before)


def check_state(S: State) -> bool:
    """Finds every `whenever` that holds, and settles them all before the game can end."""
    resolution = S.resolution
    if not S.changed & S.checked or resolution.checks_wait:
        return False
    S.changed, code = 0, S.code
    indexed = S.effects.listeners.get("whenever")
    found: tuple[Listener, ...] = ()
    listeners = indexed[S.turn.active] if indexed else ()
    S.budget -= CALL * len(listeners)
    for card, you, skill in gather(S, "whenever", None, ()) if "whenever" in S.hearing.windows else listeners:
        if code[skill.condition](S, card, you):  # type: ignore[index]
            found += ((card, you, skill),)
    if not found:
        return False
    resolution.checks_wait += 1
    resolution.ending_waits += 1
    resolution.steps_left -= 1
    if S.program.rules.corrections.checks_are_simultaneous:
        resolution.departures = ()
    if resolution.trail is not None:
        resolution.trail += [skill.routine.site for _, _, skill in found]
    if resolution.steps_left < 0:
        later(S, run_skills, found, (), ())
    elif not run_skills(S, found, (), ()):
        return _see_off_the_departed(S)
    return later(S, _see_off_the_departed)


def _see_off_the_departed(S: State) -> bool:
    resolution, witnesses = S.resolution, S.effects.listeners
    jobs, departed = resolution.departures, resolution.departed
    resolution.departures, resolution.departed = None, ()
    if departed:
        unregister(S, list(witnesses), frozenset(departed))
        thaw_auras(S, RELISTENED)
    return later(S, _checked) if jobs and all_happened(S, jobs, witnesses) else _checked(S)


def _checked(S: State) -> bool:
    S.resolution.checks_wait -= 1
    S.resolution.ending_waits -= 1
    if conclude(S):
        return True
    # If nothing has changed the same conditions hold, and they wait for the next event.
    again, S.changed = S.changed, EVERYTHING
    return bool(again) and check_state(S)
