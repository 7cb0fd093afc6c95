"""Questions asked in the middle of an effect. The reply arrives in `Resolution.answer`."""

from itertools import repeat
from typing import Any

from tefuda._model.rules import PASS, Routine, Verb
from tefuda._model.site import Site
from tefuda._runtime.bans import possible
from tefuda._runtime.control import hand_to_controller
from tefuda._runtime.faults import RuleError
from tefuda._runtime.implementations import implements
from tefuda._runtime.records import Args, RawMove
from tefuda._runtime.state import State, later

PASSING: RawMove = (PASS,)


def ask(S: State, player: int | None, site: Site | None, moves: list[RawMove]) -> bool:
    """False if the player is out, and so passes."""
    if player is None:
        raise RuleError("nobody is there to make this choice")
    resolution = S.resolution
    if player in S.result.absent:
        resolution.answer = PASSING
        return False
    resolution.player, resolution.moves, resolution.asked = player, moves, site
    if S.program.control and not resolution.sealed:
        hand_to_controller(S)
    return True


@implements("may")
def may(S: State, player: int, verb: Verb, args: Args) -> bool:
    """`args` are those of the verb's event, if it has one. The answer is PASSING or the move."""
    if verb.event and not possible(S, verb.event, args):
        S.resolution.answer = PASSING
        return False
    return ask(S, player, verb.site, [(verb, *args[: len(verb.types)]), PASSING])


def still_there(S: State, verb: Verb, items: tuple[Any, ...]) -> tuple[Any, ...]:
    if items and verb.types[0].kind in ("card", "target"):
        where, pool = S.cards.where, ~S.program.pool
        if min(items) < 0 or min(map(where.__getitem__, items)) < 0:
            return tuple([each for each in items if each < 0 or where[each] >= 0 or where[each] == pool])
    return items


@implements("choose_one")
def choose_one(S: State, player: int, verb: Verb, items: tuple[Any, ...], optional: bool, secret: bool) -> bool:
    """With `secret`, others cannot see whether there is anything to choose, so the player is asked anyway."""
    moves: list[RawMove] = [*zip(repeat(verb), still_there(S, verb, items))]
    if not moves and not secret:
        S.resolution.answer = PASSING
        return False
    return ask(S, player, verb.site, [*moves, PASSING] if optional or not moves else moves)


@implements("choose_many")
def choose_many(
    S: State,
    player: int,
    verb: Verb,
    items: tuple[Any, ...],
    least: int,
    most: int,
    optional: bool,
    secret: bool,
) -> bool:
    """A run of single choices. The answer is a tuple of those chosen."""
    return _choose_next(S, player, verb, items, least, most, optional, secret, ())


def _choose_next(
    S: State, player: int, verb: Verb, items: tuple[Any, ...], least: int, most: int,
    optional: bool, secret: bool, chosen: tuple[Any, ...],
) -> bool:  # fmt: skip
    may_stop = len(chosen) >= least or (optional and not chosen)
    if len(chosen) < most and choose_one(S, player, verb, items, may_stop, secret):
        return later(S, _chose, player, verb, items, least, most, optional, secret, chosen)
    S.resolution.answer = chosen
    return False


def _chose(
    S: State, player: int, verb: Verb, items: tuple[Any, ...], least: int, most: int,
    optional: bool, secret: bool, chosen: tuple[Any, ...],
) -> bool:  # fmt: skip
    if S.resolution.answer is PASSING:
        S.resolution.answer = chosen
        return False
    index = items.index(S.resolution.answer[1])
    rest = items[:index] + items[index + 1 :]
    return _choose_next(S, player, verb, rest, least, most, optional, secret, (*chosen, items[index]))


CHOOSING_SEVERAL = _chose  # the frame that waits for each of them


@implements("choose_mode")
def choose_mode(S: State, player: int, verbs: tuple[Verb, ...], open: tuple[int, ...], optional: bool) -> bool:
    """The answer is the number of the mode, or 0 for none."""
    moves: list[RawMove] = [(verbs[number - 1],) for number in open]
    if moves and ask(S, player, verbs[0].site, moves + [PASSING] * optional):
        return later(S, _chose_mode, verbs)
    S.resolution.answer = 0
    return False


def _chose_mode(S: State, verbs: tuple[Verb, ...]) -> None:
    answer = S.resolution.answer
    S.resolution.answer = 0 if answer is PASSING else verbs.index(answer[0]) + 1


@implements("offer")
def offer(S: State, player: int, verb: Verb, actions: Routine) -> bool:
    """Offers actions out of turn. The player is always asked; the answer is whether they took one."""
    if ask(S, player, verb.site, [*S.code[actions](S, player), PASSING]):
        return later(S, _take_offer, player)
    return _take_offer(S, player)


def _take_offer(S: State, player: int) -> bool:
    move = S.resolution.answer
    if move is not PASSING and S.code[move[0].perform](S, player, move):
        return later(S, _set_answer, True)
    _set_answer(S, move is not PASSING)
    return False


def _set_answer(S: State, answer: bool) -> None:
    S.resolution.answer = answer
