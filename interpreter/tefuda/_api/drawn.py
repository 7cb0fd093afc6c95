"""Which cards each seat received, read off a match without replaying it."""

from tefuda._model.rules import FRONT
from tefuda._runtime.state import State


def cards_drawn(S: State) -> list[set[str]]:
    """By seat: the cards that came unseen into a zone that only it sees, or into play on its side."""
    drawn: list[set[str]] = [set() for _ in S.players]
    seen_before: dict[int, int] = {}  # by slot
    for card, (zone, slot) in enumerate(zip(S.cards.where, S.cards.slots, strict=True)):
        place = S.places[zone if zone >= 0 else ~zone]
        seat = place.player
        kept = seat is not None and (place.zone.seen_by == "owner" or place.zone.in_play)
        if seat is not None and kept and not seen_before.get(slot, 0) >> seat & 1:
            drawn[seat].add(S.cards.faces[card][FRONT].card.name)
        seen_before[slot] = place.seen
    return drawn
