"""Who plays against whom from the start: teams, or players alone."""

from collections.abc import Sequence
from typing import TypeVar

from tefuda._model import tree
from tefuda._model.rules import Rules

T = TypeVar("T")
Sides = tuple[tuple[int, ...], ...]  # the seats of each


def sides_of(rules: Rules, seats: int) -> Sides:
    """A solo game has one side, and so has one in which all play together."""
    teams = (0,) * seats if _all_share_one_fate(rules) else rules.teams[:seats] or range(seats)
    return tuple(tuple(seat for seat in range(seats) if teams[seat] == team) for team in dict.fromkeys(teams))


def _all_share_one_fate(rules: Rules) -> bool:
    """Whether `win players` and `lose players` are the only ways to end."""
    commands = (node for node in tree.walk(*rules.routines) if isinstance(node, tree.Command))
    endings = [each for each in commands if each.operation.word in ("win", "lose", "finish")]
    subjects = [tree.opened(each.args[0]) if each.args else None for each in endings]
    everyone = all(isinstance(each, tree.Call) and each.operation.name == "players" for each in subjects)
    return bool(endings) and everyone and rules.corrections.results_are_shared


def by_seat(sides: Sides, by_side: Sequence[T]) -> tuple[T, ...]:
    """Gives each seat what its side has."""
    found = {seat: each for side, each in zip(sides, by_side, strict=True) for seat in side}
    return tuple(found[seat] for seat in sorted(found))


def one_against_rest(sides: Sides, place: int, lone: T, rest: T) -> tuple[T, ...]:
    """By seat: `lone` for the side at this place, and `rest` for all the others."""
    return by_seat(sides, [lone if each == place else rest for each in range(len(sides))])
