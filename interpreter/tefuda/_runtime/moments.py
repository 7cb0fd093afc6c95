"""Runs the skills that wait for a moment, and ends the effects that last until one."""

from tefuda._model.work import CALL
from tefuda._runtime.deadlines import due
from tefuda._runtime.lasting import end_effects
from tefuda._runtime.listeners import gather
from tefuda._runtime.modifiers import take_effects
from tefuda._runtime.ordering import as_players_wish
from tefuda._runtime.records import Args, Delayed, Listener, Reaction
from tefuda._runtime.state import State, later


def run_skills(S: State, listeners: tuple[Listener, ...], args: Args, before: Args) -> bool:
    if S.program.rules.players_order_triggers and len(listeners) > 1 and listeners[0][2].hook != "whenever":
        around = S.resolution.running, S.resolution.replacing
        return as_players_wish(S, tuple([Reaction(each, args, before, *around) for each in listeners]), react)
    waiting = iter(listeners)
    for card, you, skill in waiting:
        S.budget -= CALL
        if not (card and you in S.result.absent) and S.code[skill.routine](S, card, you, args, before):
            S.budget -= len(rest := tuple(waiting)) // 8
            return not rest or later(S, run_skills, rest, args, before)
    return False


def react(S: State, reaction: Reaction) -> bool:
    listener, args, before, S.resolution.running, S.resolution.replacing = reaction
    return run_skills(S, (listener,), args, before)


def start_of(S: State, hook: str) -> bool:
    """The start of a turn, phase or event: effects run out, and then skills fire."""
    if S.effects.lasting or S.effects.limits_used:
        _expire(S, hook)
    return _fire(S, hook)


def end_of(S: State, hook: str) -> bool:
    """The end of a turn, phase or event: skills fire, and then effects run out."""
    effects = S.effects
    if (effects.lasting or hook in effects.listeners or hook in S.hearing.windows) and _fire(S, hook):
        return later(S, _expire, hook)
    if effects.lasting or effects.limits_used:
        _expire(S, hook)
    return False


def _waits_for(S: State, hook: str, delayed: bool) -> bool:
    """A quick look, since most moments end nothing."""
    S.budget -= 2 * len(S.effects.lasting)
    for each in S.effects.lasting:
        if each.until and each.until.hook == hook and (type(each) is Delayed) == delayed:
            return True
    return False


def _fire(S: State, hook: str) -> bool:
    waiting: tuple[Delayed, ...] = ()
    if S.effects.lasting and _waits_for(S, hook, delayed=True):
        waiting = tuple(take_effects(S, lambda each: type(each) is Delayed and due(S, each.until, hook)))
    if (hook in S.effects.listeners or hook in S.hearing.windows) and run_skills(S, gather(S, hook, None, ()), (), ()):
        return later(S, _run_delayed, waiting)
    return bool(waiting) and _run_delayed(S, waiting)


def _run_delayed(S: State, waiting: tuple[Delayed, ...]) -> bool:
    for done, each in enumerate(waiting, 1):
        if S.code[each.delay.routine](S, each.values, each.source):
            return later(S, _run_delayed, waiting[done:])
    return False


def _expire(S: State, hook: str) -> None:
    effects = S.effects
    S.budget -= 2 * len(effects.limits_used)
    for key in effects.limits_used:
        if key[0].hook == hook:
            effects.limits_used = {key: n for key, n in effects.limits_used.items() if not due(S, key[0], hook)}
            break
    if effects.lasting and _waits_for(S, hook, delayed=False):
        end_effects(S, lambda each: type(each) is not Delayed and due(S, each.until, hook))


def stop_waiting_for(S: State, players: list[int]) -> None:
    """Their turns will never come."""
    end_effects(S, lambda each: each.until and each.until.whose == "your" and each.until.player in players)
