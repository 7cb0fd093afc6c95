"""The cards of a match, found by name, label or place."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Any

from tefuda._api.interface import Area, Match, read_place, seat_name
from tefuda._model.rules import ATTACHED

Json = dict[str, Any]


class Snapshot:
    """A match as it stands. Its state is written out only if someone asks."""

    def __init__(self, match: Match, labels: Collection[str]) -> None:
        self.match, self._labels = match, labels

    @cached_property
    def state(self) -> Json:
        return self.match.state(detail=True)

    @cached_property
    def cards(self) -> list[Json]:
        return [card for _, card in self._cards(only_in_play=False)]

    def _cards(self, only_in_play: bool) -> Iterator[tuple[Area, Json]]:
        zones = self.match.game.rules.zones
        attached = next(Area(None, name) for name, zone in zones.items() if zone.index == ATTACHED)
        for seat in (*range(self.match.players), None):
            for name, held in self.state[seat_name(seat)].items():
                if name in zones and (zones[name].in_play or not only_in_play):
                    yield from _with_attachments(held, Area(seat, name), attached)

    def area_of(self, card: Json) -> Area:
        return next(area for area, each in self._cards(only_in_play=False) if each is card)

    def key_for(self, name: str) -> str:
        """Which entry of a written card holds `name`. A place means whatever is there now."""
        return "place" if read_place(name) else "as" if name in self._labels else "card"

    def is_called(self, card: Json, name: str) -> bool:
        return card.get(self.key_for(name)) == name

    def called(self, name: str) -> list[Json]:
        """The cards so called; only those in play, if any are."""
        in_play = [card for _, card in self._cards(only_in_play=True) if self.is_called(card, name)]
        return in_play or [card for card in self.cards if self.is_called(card, name)]

    def referred_to(self, reference: Any) -> Json:
        """The card that a piece of state holds. A target that is a player stands as a card of the seat's name."""
        if isinstance(reference, dict):
            return {"card": reference["gone"]}
        return next((card for card in self.cards if card.get("as") == reference), {"card": reference})


def _with_attachments(cards: list[Json], area: Area, attached: Area) -> Iterator[tuple[Area, Json]]:
    for card in cards:
        yield area, card
        yield from _with_attachments(card.get("attached", []), attached, attached)
