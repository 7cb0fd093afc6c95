"""Sets effects waiting for a moment or an event, and ends effects."""

from collections.abc import Callable
from typing import Any

from tefuda._model import rules as model
from tefuda._model.rules import KEPT, LEAVES_PLAY, OUTSIDE, Delay, Recurring
from tefuda._runtime.auras import touch
from tefuda._runtime.budget import work
from tefuda._runtime.cards import tied_to
from tefuda._runtime.changing import send_home
from tefuda._runtime.deadlines import deadline
from tefuda._runtime.faces import bit_of, restat
from tefuda._runtime.implementations import implements
from tefuda._runtime.listeners import register, unregister
from tefuda._runtime.modifiers import add_effect, take_effects
from tefuda._runtime.records import Args, Ban, Deadline, Delayed, Effect, LastingTrigger, Loan, Modifier
from tefuda._runtime.state import State, add_ref, last_zone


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
    touch(S, model.RELISTENED * (trigger.skill.hook == "while"))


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
            bits |= model.RELISTENED
    touch(S, bits | send_home(S, [each for each in ended if type(each) is Loan]))


@implements("keep_up")
def keep_up(S: State) -> None:
    """After cards have changed zone."""
    S.budget -= 2 * len(S.effects.lasting)
    for each in S.effects.lasting:
        if each.until and (each.until.follows or each.until.hook == LEAVES_PLAY):
            break
    else:
        return
    work(S, 30 * len(S.effects.lasting))
    where, was = S.cards.where, S.effects.lasting
    S.effects.lasting = now = tuple([_followed(S, each) for each in was])
    pairs = zip(was, now, strict=True)
    carriers = {new.card: None for old, new in pairs if type(new) is Modifier and new.card != old[0]}
    removed = [card for card in carriers if where[card] <= OUTSIDE]
    end_effects(S, lambda each: _has_left(each) or (type(each) is Modifier and each.card in removed))
    for card in carriers:
        if card not in removed:
            restat(S, card)
    touch(S, model.EVERYTHING * bool(carriers))


def _has_left(effect: Effect) -> bool:
    return effect.until is not None and effect.until.hook == LEAVES_PLAY and not effect.until.card


def _followed(S: State, effect: Effect) -> Effect:
    cards, until = S.cards, effect.until
    while type(effect) is Modifier and cards.where[effect.card] < 0 and cards.heirs[effect.card]:
        effect = effect._replace(card=cards.heirs[effect.card])
    if until is None or until.hook != LEAVES_PLAY:
        return effect
    card, was_in_play = until.card, until.in_play
    while card:
        zone = cards.where[card]
        in_play = S.places[last_zone(S, card)].in_play
        if zone == OUTSIDE or (was_in_play and not in_play):
            card = 0
        elif zone >= 0:
            return effect._replace(until=until._replace(card=card, in_play=in_play))
        else:
            card, was_in_play = cards.heirs[card], in_play
    return effect._replace(until=until._replace(card=0))


@implements("lose_effects")
def lose_effects(S: State, cards: tuple[int, ...]) -> None:
    work(S, 8 * len(cards) * len(S.effects.lasting))
    end_effects(S, lambda effect: any(tied_to(effect, card) for card in cards))
