"""Ways to play that need no thought, each good at reaching a different kind of hole."""

from array import array
from collections.abc import Callable, Sequence
from random import Random

from tefuda._api.interface import TALLIES, Move, gists
from tefuda._model.values import checksum

DECLINING = ("pass", "end")

Style = Callable[[Sequence[Move], Random, "Habits"], Move]


class Habits:
    """What a style may remember of its seat's earlier moves."""

    def __init__(self, tried: "array[int]") -> None:
        self.verb = ""
        self.gists: list[int] = []
        self.tried = tried  # shared by many games


def nothing_tried() -> "array[int]":
    """How often each kind of move has been made, by checksum, so that both engines can count in it."""
    return array("q", [0]) * TALLIES


def _random(moves: Sequence[Move], chance: Random, habits: Habits) -> Move:
    return moves[chance.randrange(len(moves))]


def _always_passing(moves: Sequence[Move], chance: Random, habits: Habits) -> Move:
    return next((move for move in moves if move.verb in DECLINING), None) or _random(moves, chance, habits)


def _never_passing(moves: Sequence[Move], chance: Random, habits: Habits) -> Move:
    return _random([move for move in moves if move.verb not in DECLINING] or moves, chance, habits)


def _repeating(moves: Sequence[Move], chance: Random, habits: Habits) -> Move:
    """Keeps to one move, or else to its verb, for as long as it is on offer."""
    alike = [move for move in moves if move.verb == habits.verb]
    move = _random([move for move in alike if gists(move) == habits.gists] or alike or moves, chance, habits)
    if move.verb not in DECLINING and (len(moves) > 1 or not habits.verb):
        habits.verb, habits.gists = move.verb, gists(move)
    return move


def _curious(moves: Sequence[Move], chance: Random, habits: Habits) -> Move:
    """Prefers the verbs and cards that earlier games used least."""
    keys = [(checksum(move.verb) + sum(gists(move)[:1])) % TALLIES for move in moves]
    [index] = chance.choices(range(len(keys)), [1 / (1 + habits.tried[key]) for key in keys])
    habits.tried[keys[index]] += 1
    return moves[index]


STYLES: dict[str, Style] = {
    "random": _random,
    "curious": _curious,
    "always_passing": _always_passing,
    "never_passing": _never_passing,
    "repeating": _repeating,
}
