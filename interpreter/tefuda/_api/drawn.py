"""Which cards each seat received, read off a match without replaying it."""

from typing import NamedTuple

from tefuda._model.rules import FRONT, NAME
from tefuda._model.types import CARD, list_of
from tefuda._runtime.program import arrival_places, keeps_what_comes
from tefuda._runtime.state import State, last_zone

_CARDS = list_of(CARD)


def cards_drawn(S: State) -> list[set[str]]:
    """By seat: the cards that came unseen into a private zone of its own, or into play on its side."""
    drawn: list[set[str]] = [set() for _ in S.players]
    seen_before: dict[int, int] = {}  # by slot
    for card, slot in enumerate(S.cards.slots):
        place = S.places[last_zone(S, card)]
        seat = place.player
        if seat is not None and keeps_what_comes(place) and not seen_before.get(slot, 0) >> seat & 1:
            drawn[seat].add(S.cards.faces[card][FRONT].card.name)
        seen_before[slot] = place.seen
    return drawn


class Arrival(NamedTuple):
    """A card that has come to a seat."""

    seat: int
    name: str
    pile: str | None  # the zone that it came from unseen, by luck; None if it came from the open, or is new
    in_play: bool


class Arrivals:
    """Follows a match move by move, and tells which cards came to each seat."""

    def __init__(self, S: State) -> None:
        self._state, self._read = S, 1
        self._latest: dict[int, int] = {}  # the ref of each slot
        self._rows: list[tuple[int, ...]] = []  # the zones, before the last move
        self._shuffles: dict[str, int] = {}  # how many each zone had had by then
        self._held = arrival_places(S.program)

    def take(self) -> list[Arrival]:
        """Those since it was last asked. A card that went straight back, as in a mulligan, has not come."""
        S, cards = self._state, self._state.cards
        found: dict[int, tuple[int, Arrival]] = {}  # by slot, with the zone that it left
        for card in range(self._read, len(cards.where)):
            slot, zone = cards.slots[card], last_zone(S, card)
            before, self._latest[slot] = self._latest.get(slot, 0), card
            if (seat := S.places[zone].player) is None:
                continue
            source, name = S.places[last_zone(S, before)], cards.faces[card][FRONT].card.name
            if before and source.zone.seen_by == "nobody":
                if self._held[zone] and self._lay_at_an_end(before):
                    found[slot] = last_zone(S, before), Arrival(seat, name, source.name, S.places[zone].in_play)
            elif self._rows and (not before or source.player is None):
                found[slot] = -1, Arrival(seat, name, None, S.places[zone].in_play)
        self._read, self._rows, self._shuffles = len(cards.where), cards.zones[:], dict(S.chance.streams)
        return [each for slot, (source, each) in found.items() if last_zone(S, self._latest[slot]) != source]

    def _lay_at_an_end(self, card: int) -> bool:
        """A card from the middle of a pile was searched for, which is not luck."""
        S, zone = self._state, last_zone(self._state, card)
        place = S.places[zone]
        shuffled = S.chance.streams.get(place.key) != self._shuffles.get(place.key)
        if shuffled or not self._rows or not place.ordered or card not in (row := self._rows[zone]):
            return True
        index = row.index(card)
        return any(all(S.cards.where[each] < 0 for each in side) for side in (row[:index], row[index + 1 :]))

    def playable(self) -> set[str]:
        """The first card of each move on offer, or all of them if it takes several at once."""
        cards = set[int]()
        for verb, *args in self._state.resolution.moves or ():
            for value, type in zip(args, verb.types, strict=False):
                if type in (CARD, _CARDS):
                    cards.update([value] if type == CARD else value)
                    break
        return {self._state.cards.faces[card][NAME] for card in cards if card}
