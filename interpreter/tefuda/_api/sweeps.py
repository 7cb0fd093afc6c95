"""Remembers the cards that several players put in a zone together, once one move has taken them all away."""

from typing import NamedTuple

from tefuda._model.rules import ATTACHED, NAME, OWNER
from tefuda._runtime.knowledge import is_hidden
from tefuda._runtime.state import State


class Swept(NamedTuple):
    name: str
    owner: int | None


class Sweeps:
    def __init__(self) -> None:
        self.last: dict[str, tuple[Swept, ...]] = {}  # by shared zone, oldest card first
        self._zones: list[tuple[int, ...]] = []
        self._refs = 0

    def note(self, S: State) -> None:
        """After each move."""
        cards = S.cards
        for zone, before in enumerate(self._zones):
            place = S.places[zone]
            if place.player is None and zone > ATTACHED and not any(card in cards.zones[zone] for card in before):
                passing = [card for card in range(self._refs, len(cards.where)) if cards.where[card] == ~zone]
                gone = sorted([*before, *passing])
                if all(cards.where[card] < 0 and not is_hidden(S, card) for card in gone):
                    swept = tuple([Swept(cards.faces[card][NAME], cards.faces[card][OWNER]) for card in gone])
                    if len({each.owner for each in swept} - {None}) > 1:
                        self.last[place.name] = swept
        self._zones, self._refs = cards.zones[:], len(cards.where)
