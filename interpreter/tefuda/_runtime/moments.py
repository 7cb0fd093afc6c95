"""Runs the skills that wait for a moment, checks `whenever`, and ends the game.

Here and in the rest of the runtime, a function that can reach a decision returns true when it is
suspended, after pushing a frame for whatever it has left to do.
"""

from typing import Any

from tefuda._model.ir import Delay
from tefuda._model.rules import ABILITIES, EVERYTHING, RELISTENED
from tefuda._model.site import Site
from tefuda._runtime.auras import bit_of, refresh, restat
from tefuda._runtime.deadlines import deadline, due
from tefuda._runtime.modifiers import touch
from tefuda._runtime.program import Function
from tefuda._runtime.state import OVER, Args, Ban, Delayed, Effect, Listener, Modifier, State


def later(S: State, function: Function, *args: Any) -> bool:
    S.frames.append((function, args))
    return True


def run_skills(S: State, listeners: tuple[Listener, ...], args: Args, before: Args) -> bool:
    code = S.code
    done = 0
    for card, you, skill in listeners:
        done += 1  # noqa: SIM113 (cheaper than enumerate)
        if code[skill.routine](S, card, you, args, before):
            return done == len(listeners) or later(S, run_skills, listeners[done:], args, before)
    return False


def delay(S: State, what: Delay, you: int | None, *values: Any) -> None:
    S.effects += (Delayed(what, values, deadline(S, what.boundary, you)),)


def start_of(S: State, hook: str) -> bool:
    """The start of a turn, phase or event: effects run out, and then skills fire."""
    if S.effects or S.spent:
        _expire(S, hook)
    return _fire(S, hook)


def end_of(S: State, hook: str) -> bool:
    """The end of a turn, phase or event: skills fire, and then effects run out."""
    if (S.effects or hook in S.listeners) and _fire(S, hook):
        return later(S, _expire, hook)
    if S.effects or S.spent:
        _expire(S, hook)
    return False


def _fire(S: State, hook: str) -> bool:
    waiting: tuple[Delayed, ...] = ()
    for each in S.effects:
        if type(each) is Delayed and due(S, each.until, hook):
            waiting += (each,)
    if waiting:
        S.effects = tuple([each for each in S.effects if each not in waiting])
    indexed = S.listeners.get(hook)
    if indexed and run_skills(S, indexed[S.active], (), ()):
        return later(S, _run_delayed, waiting)
    return bool(waiting) and _run_delayed(S, waiting)


def _run_delayed(S: State, waiting: tuple[Delayed, ...]) -> bool:
    for done, each in enumerate(waiting, 1):
        if S.code[each.delay.routine](S, each.values):
            return later(S, _run_delayed, waiting[done:])
    return False


def _expire(S: State, hook: str) -> None:
    for key in S.spent:
        if key[0].hook == hook:
            S.spent = {key: count for key, count in S.spent.items() if not due(S, key[0], hook)}
            break
    bits = 0
    ended: list[Effect] = []
    for each in S.effects:
        if each.until and each.until.hook == hook and type(each) is not Delayed and due(S, each.until, hook):
            ended.append(each)
    if ended:
        S.effects = tuple([each for each in S.effects if each not in ended])
        if S.banned:
            S.banned = frozenset([each.event for each in S.effects if type(each) is Ban])
        for each in ended:
            bits |= bit_of(each.field if type(each) is Modifier else None)
            if type(each) is Modifier and restat(S, each.card):
                bits |= RELISTENED
        S.changed |= bits
        if bits & (S.aura_reads | RELISTENED):
            refresh(S, bits)


def add_ban(S: State, ban: Ban) -> None:
    S.effects += (ban,)
    S.banned |= {ban.event}
    touch(S, ABILITIES)


def check_state(S: State) -> bool:
    """Finds every `whenever` that holds, and settles them all before the game can end."""
    while S.changed & S.checked and not S.hold:
        S.changed = 0
        indexed = S.listeners.get("whenever")
        found: tuple[Listener, ...] = ()
        for listener in indexed[S.active] if indexed else ():
            card, you, skill = listener
            if S.code[skill.condition](S, card, you):  # type: ignore[index]
                found += (listener,)
        if not found:
            return False
        S.hold += 1
        S.settling += 1
        S.steps += 1
        if S.trail is not None:
            S.trail += [skill.routine.site for _, _, skill in found]
        if S.steps > S.pause:
            later(S, run_skills, found, (), ())
        elif not run_skills(S, found, (), ()):
            return _checked(S)
        return later(S, _checked)
    return False


def _checked(S: State) -> bool:
    S.hold -= 1
    S.settling -= 1
    if conclude(S):
        return True
    if S.changed:
        S.changed = EVERYTHING
        return check_state(S)
    # Nothing has changed, so the same conditions hold; they wait for the next event.
    S.changed = EVERYTHING
    return False


def win(S: State, site: Site, players: tuple[int, ...]) -> bool:
    _note(S, site, "wins", players)
    if players:
        S.verdict = (*(S.verdict or ()), *players)
    return conclude(S)


def lose(S: State, site: Site, players: tuple[int, ...]) -> bool:
    _note(S, site, "loses", players)
    S.lost = tuple(sorted({*S.lost, *players}))
    if players and len(S.players) - len(S.lost) <= (len(S.players) > 1):
        S.verdict = S.verdict or ()
    return conclude(S)


def finish(S: State, site: Site) -> bool:
    _note(S, site, "finish", (None,))
    S.verdict = S.verdict or ()
    return conclude(S)


def _note(S: State, site: Site, what: str, players: tuple[int | None, ...]) -> None:
    S.ended_by = site
    if S.journal:
        for player in players:
            S.journal.ending(S, what, player)


def conclude(S: State) -> bool:
    if S.verdict is None or S.settling:
        return False
    if S.verdict or (S.lost and S.seats - len(S.lost) <= 1):
        S.scores = _wins_and_losses(S, S.verdict)
    else:
        first = S.program.score.index
        S.scores = tuple(S.vars[first : first + S.seats])
    S.stage, S.moves = OVER, []
    return True


def _wins_and_losses(S: State, declared: tuple[int, ...]) -> tuple[int, ...]:
    standing = [player for player in S.players if player not in S.lost]
    winners = [player for player in standing if player in declared] or standing
    drawn = S.seats > 1 and len(winners) in (0, S.seats)
    return tuple([0 if drawn else 1 if player in winners else -1 for player in S.players])
