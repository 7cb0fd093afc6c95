"""The one record of who knows what. Views, logs, move text and bots all ask here."""

from tefuda._model.rules import EVERYTHING, Variable
from tefuda._runtime.implementations import implements
from tefuda._runtime.program import Place
from tefuda._runtime.state import State
from tefuda._runtime.values import certain


def seats_seeing(card: int, place: Place, face_down: frozenset[int], shown: dict[int, int]) -> int:
    """A bit for each seat that knows which card this is."""
    seats = place.seen
    if card in face_down:
        seats &= 0 if place.player is None else 1 << place.player
    return seats | shown.get(card, 0)


def in_plain_sight(S: State, card: int) -> int:
    """The seats that see it where it lies, or have been shown it there. Only this may decide what is on offer."""
    return who_sees(S, card)


def who_sees(S: State, card: int) -> int:
    zone = S.cards.where[card]
    return seats_seeing(card, S.places[zone if zone >= 0 else ~zone], S.cards.face_down, S.knowledge.shown)


def is_hidden(S: State, card: int) -> bool:
    """Whether some seat knows neither the card nor what it has just become."""
    zone = S.cards.where[card]
    if zone >= 0 and S.places[zone].seen == EVERYTHING and card not in S.cards.face_down:
        return False
    heir, everyone = S.cards.heirs[card], (1 << S.seats) - 1
    return (who_sees(S, card) | (heir and who_sees(S, heir))) & everyone != everyone


def sees(S: State, seat: int | None, card: int) -> bool:
    """Seat None sees everything."""
    return seat is None or bool(who_sees(S, card) >> seat & 1)


def knows(S: State, seat: int | None, index: int) -> bool:
    """Whether a seat knows the value of a variable."""
    return seat is None or bool(S.knowledge.secrets.get(index, EVERYTHING) >> seat & 1)


@implements("show")
def show(S: State, cards: tuple[int, ...], players: tuple[int, ...]) -> None:
    seats, shown = _seat_bits(S, players), S.knowledge.shown.copy()
    for card in cards:
        if S.cards.where[card] >= 0:
            shown[card] = shown.get(card, 0) | seats
    S.knowledge.shown = shown
    S.budget -= len(shown)
    if S.journal:
        S.journal.shown(S, tuple([card for card in cards if S.cards.where[card] >= 0]))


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
