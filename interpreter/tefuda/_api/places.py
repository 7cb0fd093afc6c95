"""Where a card lies, and how that is spelt in files and read back from them."""

import re
from typing import NamedTuple

from tefuda._model.rules import Rules
from tefuda._runtime.program import seat_name

_SEAT = re.compile(r"p([0-9]{1,9})")
_PLACE = re.compile(rf"(shared|{_SEAT.pattern})\.(?P<zone>[^.]+)\.(?P<number>[0-9]{{1,9}})")


class Area(NamedTuple):
    """One seat's zone, or a shared one: `p1.name` or `shared.name`."""

    seat: int | None
    zone: str

    def __str__(self) -> str:
        return f"{seat_name(self.seat)}.{self.zone}"


class Place(NamedTuple):
    """A card's place in an area, from 1: `p1.name.2`."""

    seat: int | None
    zone: str
    number: int

    @property
    def area(self) -> Area:
        return Area(self.seat, self.zone)

    @property
    def in_pool(self) -> bool:
        """Of one of `all_cards`, which lie in no zone of the game."""
        return self == (None, "all_cards", 0)

    def __str__(self) -> str:
        return f"{seat_name(self.seat)}.{self.zone}.{self.number}"


def areas(rules: Rules, players: int) -> dict[str, Area]:
    """Every area of a match, by its spelling."""
    found = [
        Area(seat, name) for name, zone in rules.zones.items() for seat in ([None] if zone.shared else range(players))
    ]
    return {str(area): area for area in found}


def read_seat(text: object) -> int | None:
    """The seat that someone wrote, or None if this is not one."""
    found = isinstance(text, str) and _SEAT.fullmatch(text)
    return int(found[1]) - 1 if found else None


def read_place(text: object) -> Place | None:
    """The place that someone wrote, or None if this is not one. A game need not have it."""
    found = isinstance(text, str) and _PLACE.fullmatch(text)
    return Place(read_seat(found[1]), found["zone"], int(found["number"])) if found else None


def spelt_places(places: tuple[Place | None, ...]) -> tuple[str | None, ...]:
    return tuple([None if place is None else str(place) for place in places])
