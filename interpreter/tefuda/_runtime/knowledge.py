"""The one record of who knows what. Views, logs, move text and bots all ask here."""

from typing import Any

from tefuda._model.rules import EVERYTHING, Routine, Variable
from tefuda._runtime.implementations import implements
from tefuda._runtime.memory import everyone, recall, seats_facing
from tefuda._runtime.program import Place
from tefuda._runtime.records import Args
from tefuda._runtime.state import State
from tefuda._runtime.trail import names_of, note
from tefuda._runtime.values import certain


def seats_seeing(card: int, place: Place, face_down: frozenset[int], shown: dict[int, int]) -> int:
    """A bit for each seat that sees which card this is."""
    return seats_facing(place, card in face_down) | shown.get(card, 0)


def in_plain_sight(S: State, card: int) -> int:
    """The seats that see it where it lies, or have been shown it there. Only this may decide what is on offer."""
    zone = S.cards.where[card]
    return seats_seeing(card, S.places[zone if zone >= 0 else ~zone], S.cards.face_down, S.knowledge.shown)


def who_sees(S: State, card: int) -> int:
    """The seats that can tell which card this is, as they watch it: by sight or from memory.

    Having been shown a hand is not enough, once its holder has acted.
    """
    zone = S.cards.where[card]
    seats = S.places[zone].seen if zone >= 0 and S.places[zone].private else in_plain_sight(S, card)
    for bit in (1 << seat for seat in S.players if zone >= 0 and not seats >> seat & 1):
        seats |= bit * (card in recall(S, bit).seen)
    return seats


def is_hidden(S: State, card: int) -> bool:
    """Whether some seat knows neither the card nor what it has just become."""
    zone = S.cards.where[card]
    if zone >= 0 and S.places[zone].seen == EVERYTHING and card not in S.cards.face_down:
        return False
    heir = S.cards.heirs[card]
    return bool(everyone(S) & ~(in_plain_sight(S, card) | (heir and in_plain_sight(S, heir))))


def sees(S: State, seat: int | None, card: int) -> bool:
    """Seat None sees everything."""
    return seat is None or bool(in_plain_sight(S, card) >> seat & 1) or card in recall(S, 1 << seat).seen


def knows(S: State, seat: int | None, index: int) -> bool:
    """Whether a seat knows the value of a variable."""
    return seat is None or bool(S.knowledge.secrets.get(index, EVERYTHING) >> seat & 1)


@implements("show")
def show(S: State, cards: tuple[int, ...], players: tuple[int, ...]) -> None:
    seats, shown = _seat_bits(S, players), S.knowledge.shown.copy()
    cards = _present(S, cards)
    for card in cards:
        shown[card] = shown.get(card, 0) | seats
    S.knowledge.shown = shown
    S.budget -= len(shown)
    note(S, "shown", cards, names_of(S, cards), seats)
    if S.journal:
        S.journal.shown(S, cards)


def _present(S: State, cards: tuple[int, ...]) -> tuple[int, ...]:
    where = S.cards.where
    return tuple([card for card in cards if where[card] >= 0])


@implements("tell")
def tell(
    S: State, players: tuple[int, ...], cards: tuple[int, ...], description: Routine, values: Args, which: bool
) -> None:
    seats, cards = _seat_bits(S, players), _present(S, tuple(dict.fromkeys(cards)))
    note(S, "told", cards, names_of(S, cards), seats, description, values, which)
    if S.journal:
        S.journal.told(S, cards, seats, description, values, which)


@implements("made_openly")
def made_openly(S: State, card: int, maker: int, original: int) -> None:
    """Whoever sees the card whose skill names a new one, and any card that is copied, knows what is made."""
    seats = EVERYTHING
    for each in filter(None, (maker, original)):
        heir = S.cards.heirs[each]
        seats &= in_plain_sight(S, each) | (heir and in_plain_sight(S, heir))
    if card:
        note(S, "shown", (card,), names_of(S, (card,)), seats)


@implements("chosen_from")
def chosen_from(S: State, variable: Variable, player: int, items: tuple[Any, ...]) -> None:
    S.knowledge.options = {**S.knowledge.options, variable.index + player: items}


def _seat_bits(S: State, players: tuple[int, ...]) -> int:
    seats = 0
    for player in players:
        seats |= 1 << (certain(S, player) if player is None else player)
    return seats


@implements("show_secret")
def show_secret(S: State, variable: Variable, owners: tuple[int, ...], players: tuple[int, ...]) -> None:
    seats = _seat_bits(S, players)
    for owner in owners:
        index = variable.index + certain(S, owner)
        if index in S.knowledge.secrets:
            S.knowledge.secrets = {**S.knowledge.secrets, index: S.knowledge.secrets[index] | seats}
        if S.journal:
            S.journal.shown_secret(S, variable, owner, S.knowledge.secrets.get(index, EVERYTHING))


def forget_on_leaving(S: State, card: int, zone: int) -> None:
    place = S.places[zone]
    S.budget -= 3 * len(S.knowledge.shown)
    if place.ordered or place.seen == EVERYTHING:
        S.knowledge.shown = {each: seats for each, seats in S.knowledge.shown.items() if each != card}
    else:
        # Still knowing the other cards would tell which one left.
        forget_zone(S, zone)


def forget_zone(S: State, zone: int) -> None:
    S.knowledge.shown = {card: seats for card, seats in S.knowledge.shown.items() if S.cards.where[card] != zone}
