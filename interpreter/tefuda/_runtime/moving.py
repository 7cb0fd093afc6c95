"""Moves and attaches cards, as an event that skills can hear."""

from tefuda._model import rules as model
from tefuda._model.rules import (
    ATTACHED,
    BOTTOM,
    HOST,
    OUTSIDE,
    RELISTENED,
)
from tefuda._runtime.aftermath import check_state, happened
from tefuda._runtime.auras import refresh
from tefuda._runtime.cards import put
from tefuda._runtime.events import close_together, open_together, raise_event
from tefuda._runtime.faults import RuleError
from tefuda._runtime.implementations import implements
from tefuda._runtime.lasting import keep_up
from tefuda._runtime.records import Args, Cause, Listeners
from tefuda._runtime.state import State, later


@implements("move_card")
def move_card(S: State, card: int, zone: int, how: int = 0, host: int = 0) -> bool:
    origin = S.cards.where[card]
    if origin < 0:
        if origin == ~S.program.pool:
            raise RuleError('one of all_cards is not in the match; make one with "create NAME in ZONE"')
        return False
    if S.heard[0] and (S.hearing.moves[origin] & S.places[zone].bit or _all_moves_heard(S)):
        return raise_event(S, S.program.move, (card, origin, zone, how, host))
    if (outdated := put(S, (card,), zone, how, host, None)) & (S.effects.aura_reads | RELISTENED):
        refresh(S, outdated)
    if S.effects.lasting:
        keep_up(S)
    return check_state(S) if S.changed & S.checked else False


def _all_moves_heard(S: State) -> bool:
    """Any move may have to be queued, or may loosen an attachment that a skill watches."""
    return S.resolution.queue is not None or bool(S.cards.zones[ATTACHED] and S.hearing.moves[ATTACHED])


@implements("move_cards")
def move_cards(S: State, cards: tuple[int, ...], zone: int, how: int = 0) -> bool:
    """Moves cards all at once, keeping their order."""
    if len(cards) == 1:
        return move_card(S, cards[0], zone, how)
    where, place = S.cards.where, S.places[zone]
    if place.ordered and not how & BOTTOM:
        cards = cards[::-1]
    if S.heard[0]:
        heard = _all_moves_heard(S)
        for card in cards:
            heard = heard or (where[card] >= 0 and bool(S.hearing.moves[where[card]] & place.bit))
        if heard:
            return _move_each(S, cards, 0, zone, how, open_together(S), S.cause)
    if (outdated := put(S, cards, zone, how, 0, None)) & (S.effects.aura_reads | RELISTENED):
        refresh(S, outdated)
    if S.effects.lasting:
        keep_up(S)
    return check_state(S) if S.changed & S.checked else False


def _move_each(S: State, cards: Args, start: int, zone: int, how: int, opened: bool, cause: Cause | None) -> bool:
    for index in range(start, len(cards)):
        S.cause = cause
        if move_card(S, cards[index], zone, how):
            return later(S, _move_each, cards, index + 1, zone, how, opened, cause)
    return close_together(S, opened)


@implements("remove")
def remove(S: State, cards: tuple[int, ...]) -> bool:
    return move_cards(S, cards, OUTSIDE)


@implements("attach")
def attach(S: State, card: int, host: int) -> bool:
    return _can_bear(S, card, host) and move_card(S, card, ATTACHED, 0, host)


def _can_bear(S: State, card: int, host: int) -> bool:
    zone = S.cards.where[host]
    if zone < 0 or not S.places[zone].in_play:
        return False
    while host and host != card:
        host, S.budget = S.cards.faces[host][HOST], S.budget - 4
    return not host


@implements("carry_out_move")
def carry_out_move(S: State, card: int, origin: int, zone: int, how: int, host: int) -> bool:
    if host and not _can_bear(S, card, host):
        return False
    witnesses = S.effects.listeners
    loosened: list[Args] = []
    if (outdated := put(S, (card,), zone, how, host, loosened)) & (S.effects.aura_reads | RELISTENED):
        refresh(S, outdated)
    if S.effects.lasting:
        keep_up(S)
    return bool(loosened) and _tell_loosened(S, tuple(loosened), witnesses)


def _tell_loosened(S: State, moves: tuple[Args, ...], witnesses: Listeners) -> bool:
    """Attachments leave with their host whatever a skill says, but `after move` hears of it."""
    move = S.program.move
    for done, before in enumerate(moves, 1):
        if S.heard[0] & model.TRACKED:
            S.resolution.running += ((move, before, 0),)
        if happened(S, move, before, witnesses):
            return later(S, _tell_loosened, moves[done:], witnesses)
    return False
