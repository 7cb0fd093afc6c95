"""Sets effects waiting for a moment or an event, and ends effects."""

from collections.abc import Callable
from typing import Any

from tefuda._model import rules as model
from tefuda._model.rules import KEPT, OUTSIDE, Delay, Recurring
from tefuda._runtime.auras import touch
from tefuda._runtime.budget import work
from tefuda._runtime.cards import add_ref, tied_to
from tefuda._runtime.changing import send_home
from tefuda._runtime.deadlines import deadline
from tefuda._runtime.faces import bit_of, restat
from tefuda._runtime.implementations import implements
from tefuda._runtime.listeners import register, unregister
from tefuda._runtime.modifiers import add_effect, take_effects
from tefuda._runtime.records import Args, Ban, Deadline, Delayed, LastingTrigger, Loan, Modifier
from tefuda._runtime.state import State


@implements("delay")
def delay(S: State, what: Delay, values: Args, source: int, you: int | None) -> None:
    add_effect(S, Delayed(what, values, deadline(S, what.boundary, you), source))


def lasting_trigger(
    S: State, trigger: Recurring, values: Args, source: int, you: int | None, until: Deadline
) -> LastingTrigger:
    """It listens as a token outside the game, which carries its values and counts its limits."""
    face = S.cards.faces[0][:]
    face[KEPT] = {"carried": (*values, source)}
    S.turn.first_ref += 1
    return LastingTrigger(trigger, add_ref(S, face, OUTSIDE, 0), you, values, until)


@implements("listen")
def listen(S: State, trigger: Recurring, values: Args, source: int, you: int | None) -> None:
    effect = lasting_trigger(S, trigger, values, source, you, deadline(S, trigger.boundary, you))
    add_effect(S, effect)
    register(S, effect.token, you, [trigger.skill])


@implements("carried")
def carried(S: State, trigger: Recurring, token: int) -> Args:
    values: Args = S.cards.faces[token][KEPT]["carried"]
    return values[:-1]


@implements("maker")
def maker(S: State, token: int) -> int:
    return int(S.cards.faces[token][KEPT]["carried"][-1])


def end_effects(S: State, wanted: Callable[[Any], object]) -> None:
    effects, bits = S.effects, 0
    if not (ended := take_effects(S, wanted)):
        return
    if effects.banned:
        effects.banned = frozenset([each.event for each in effects.lasting if type(each) is Ban])
    for card in {each.card: None for each in ended if type(each) is Modifier}:
        bits |= model.RELISTENED * restat(S, card)
    for each in ended:
        bits |= bit_of(each.field if type(each) is Modifier else None)
        if type(each) is LastingTrigger:
            unregister(S, [each.trigger.skill.hook], frozenset([each.token]))
    touch(S, bits | send_home(S, [each for each in ended if type(each) is Loan]))


@implements("lose_effects")
def lose_effects(S: State, cards: tuple[int, ...]) -> None:
    work(S, 8 * len(cards) * len(S.effects.lasting))
    end_effects(S, lambda effect: any(tied_to(effect, card) for card in cards))
