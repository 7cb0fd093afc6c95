"""Whether an event is forbidden."""

from tefuda._model.rules import FORBID, GAME_ENDS, Event
from tefuda._model.work import CALL
from tefuda._runtime.budget import work
from tefuda._runtime.implementations import implements
from tefuda._runtime.lasting import end_effects
from tefuda._runtime.listeners import gather
from tefuda._runtime.records import Args, Ban, Delayed, Effect, Filters
from tefuda._runtime.state import State, in_pool


@implements("forbidden")
def forbidden(S: State, event: Event, args: Args) -> bool:
    """An argument of None is left open, and matches no prohibition that asks about it."""
    effects = S.effects
    if effects.aura_bans or event in effects.banned:
        standing = effects.aura_bans + effects.lasting
        work(S, 8 * len(standing))
        for ban in standing:
            if type(ban) is Ban and ban.event is event and _matches(S, ban.filters, args):
                return True
    for card, you, skill in gather(S, event.forbid, event, args):
        S.budget -= CALL
        # What a face-down card forbade would give it away.
        if (card not in S.cards.face_down or skill.lying) and S.code[skill.routine](S, card, you, args, args):
            return True
    return False


def forbidder(S: State, event: Event, args: Args) -> tuple[str, int]:
    """Of an event that is forbidden: the rule that says so, as messages name it, and its card."""
    for ban in S.effects.aura_bans + S.effects.lasting:
        if type(ban) is Ban and ban.event is event and _matches(S, ban.filters, args):
            return ban.cause, ban.source
    listeners = gather(S, event.forbid, event, args)
    card, _, skill = next(each for each in listeners if S.code[each[2].routine](S, each[0], each[1], args, args))
    return skill.routine.site.source, card


@implements("forbidden_for_good")
def forbidden_for_good(S: State, event: Event, args: Args) -> bool:
    if not any(map(_will_run_out, S.effects.lasting)):
        return forbidden(S, event, args)
    afterwards = S.copy()
    end_effects(afterwards, _will_run_out)
    barred = forbidden(afterwards, event, args)
    work(S, 200 + len(S.cards.where) // 2 + max(0, S.budget - afterwards.budget))
    return barred


def _will_run_out(effect: Effect) -> bool:
    return effect.until is not None and effect.until.hook != GAME_ENDS and type(effect) is not Delayed


def _matches(S: State, filters: Filters, args: Args) -> bool:
    for index, test, value in filters:
        arg = args[index]
        if test == "in":
            S.budget -= len(value)
        if arg is None or not (
            arg == value if test == "is" else arg in value if test == "in" else S.cards.where[arg] == value
        ):
            return False
    return True


def present(S: State, args: Args, cards: tuple[int, ...]) -> bool:
    where = S.cards.where
    for index in cards:  # noqa: SIM110 (a loop is several times faster than all())
        if where[args[index]] < 0 and not in_pool(S, args[index]):
            return False
    return True


def possible(S: State, event: Event, args: Args) -> bool:
    return present(S, args, event.cards) and not (S.heard[event.index] & FORBID and forbidden(S, event, args))
