"""What went wrong in a game, and how to make it go wrong again."""

import traceback
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from tefuda._api.interface import Fault, Match, Move, Origin, Place
from tefuda._sources.diagnostics import NOWHERE, Diagnostic, diagnostic


@dataclass(frozen=True)
class Problem:
    """`marks` stand for the rules concerned, and are the same however the problem was reached."""

    kind: str
    marks: frozenset[str]
    diagnostics: tuple[Diagnostic, ...]
    active: int | None = None  # whose turn it was, where a fault says

    def explains(self, other: "Problem") -> bool:
        """Whether `other` is this problem again, perhaps with bystanders."""
        return self.kind == other.kind and self.marks <= other.marks

    def among(self, known: Iterable["Problem"]) -> bool:
        return any(each.explains(self) for each in known)


_HUNG = "tefuda itself failed to stop an endless effect in time; this is no fault of the game, so please report it"
HANG = Problem("crash", frozenset(["hang"]), (diagnostic(_HUNG, NOWHERE),))


def problem_of(error: Exception) -> Problem:
    if isinstance(error, Fault):
        subject = getattr(error, "subject", "")
        marks = {
            f"{subject}@{each.file}:{each.line}" if each.file or subject else "cards" for each in error.diagnostics
        }
        return Problem(error.kind, frozenset(marks), tuple(error.diagnostics), error.match and error.match.active)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
    message = f"tefuda itself failed ({place}: {error}); this is no fault of the game, so please report it"
    return Problem("crash", frozenset([place]), (diagnostic(message, NOWHERE),))


class Step(NamedTuple):
    """A move by name, so that it can be found again in a match with fewer cards."""

    player: int
    verb: str
    names: tuple[Any, ...] = ()
    places: tuple[Place | None, ...] = ()

    @staticmethod
    def of(player: int, move: Move) -> "Step":
        return Step(player, move.verb, move.names, move.places)

    def find(self, match: Match) -> Move | None:
        decision = match.decision
        if decision is None or decision.player != self.player:
            return None
        fitting = [
            move for move in decision.moves if move.verb == self.verb and move.names[: len(self.names)] == self.names
        ]
        return next((move for move in fitting if move.places == self.places), fitting[0] if fitting else None)


@dataclass(frozen=True)
class Case:
    """After `steps`, either the problem has shown, or `cycle` can be played for ever."""

    origin: Origin
    steps: tuple[Step, ...]
    problem: Problem
    cycle: tuple[Step, ...] = ()
    audited: bool = False  # the problem shows only in an audit after the last step

    @property
    def moves(self) -> int:
        return len(self.steps) + len(self.cycle)
