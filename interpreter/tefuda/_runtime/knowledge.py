"""The one record of who knows what. Views, logs, move text and bots all ask here."""

from functools import lru_cache
from typing import Protocol

from tefuda._model.rules import EVERYTHING, Variable
from tefuda._runtime.program import Place
from tefuda._runtime.state import State


class Knowledge(Protocol):
    face_down: frozenset[int]
    shown: dict[int, int]


def seats_seeing(known: Knowledge, card: int, place: Place) -> int:
    """A bit for each seat that knows which card this is."""
    seats = place.seen
    if card in known.face_down:
        seats &= 0 if place.player is None else 1 << place.player
    return seats | known.shown.get(card, 0)


def who_sees(S: State, card: int) -> int:
    zone = S.where[card]
    return seats_seeing(S, card, S.places[zone if zone >= 0 else ~zone])


def sees(S: State, seat: int | None, card: int) -> bool:
    """Seat None sees everything."""
    return seat is None or bool(who_sees(S, card) >> seat & 1)


def knows(S: State, seat: int | None, index: int) -> bool:
    """Whether a seat knows the value of a variable."""
    return seat is None or bool(S.secrets.get(index, EVERYTHING) >> seat & 1)


def show(S: State, cards: tuple[int, ...], players: tuple[int, ...]) -> None:
    seats, shown = _seat_bits(players), S.shown.copy()
    for card in cards:
        if S.where[card] >= 0:
            shown[card] = shown.get(card, 0) | seats
    S.shown = shown
    if S.journal:
        S.journal.shown(S, tuple([card for card in cards if S.where[card] >= 0]))


@lru_cache
def _seat_bits(players: tuple[int, ...]) -> int:
    return sum({1 << player for player in players})


def show_secret(S: State, variable: Variable, owners: tuple[int, ...], players: tuple[int, ...]) -> None:
    seats = _seat_bits(players)
    for owner in owners:
        index = variable.index + owner
        if index in S.secrets:
            S.secrets = {**S.secrets, index: S.secrets[index] | seats}
        if S.journal:
            S.journal.shown_secret(S, variable, owner, S.secrets.get(index, EVERYTHING))


def forget_on_leaving(S: State, card: int, zone: int) -> None:
    place = S.places[zone]
    if place.ordered or place.seen == EVERYTHING:
        S.shown = {each: seats for each, seats in S.shown.items() if each != card}
    else:
        # Still knowing the other cards would tell which one left.
        forget_zone(S, zone)


def forget_zone(S: State, zone: int) -> None:
    S.shown = {card: seats for card, seats in S.shown.items() if S.where[card] != zone}
