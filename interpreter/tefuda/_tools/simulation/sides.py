"""Who plays against whom from the start: teams, or players alone."""

from collections.abc import Sequence
from typing import TypeVar

from tefuda._model.rules import Rules

T = TypeVar("T")
Sides = tuple[tuple[int, ...], ...]  # the seats of each


def sides_of(rules: Rules, seats: int) -> Sides:
    """A solo game has one side, and so has one in which all play together."""
    teams = rules.teams[:seats] or range(seats)
    return tuple(tuple(seat for seat in range(seats) if teams[seat] == team) for team in dict.fromkeys(teams))


def by_seat(sides: Sides, by_side: Sequence[T]) -> tuple[T, ...]:
    """Gives each seat what its side has."""
    found = {seat: each for side, each in zip(sides, by_side, strict=True) for seat in side}
    return tuple(found[seat] for seat in sorted(found))


def one_against_rest(sides: Sides, place: int, lone: T, rest: T) -> tuple[T, ...]:
    """By seat: `lone` for the side at this place, and `rest` for all the others."""
    return by_seat(sides, [lone if each == place else rest for each in range(len(sides))])
