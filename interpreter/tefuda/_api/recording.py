"""Replays a match with a journal, so that logs and saves cost nothing until they are asked for."""

from contextlib import suppress
from typing import Any, NamedTuple

from tefuda._api.moves import Moves
from tefuda._runtime.driver import run
from tefuda._runtime.faults import Fault
from tefuda._runtime.journal import Journal
from tefuda._runtime.program import seat_name
from tefuda._runtime.state import RawMove, State


class Origin(NamedTuple):
    """How a match began."""

    seed: int
    players: int
    decks: tuple[tuple[str, ...], ...]
    given: Any  # JSON-like data, or None
    chance: tuple[Any, ...] = ()


# A match's history holds its moves, and (None, outcomes) wherever chance was supplied.
History = list[RawMove]


class Recording:
    def __init__(self, S: State) -> None:
        self._state = S
        self.journal = S.journal = Journal(S.program.rules)
        self.moves: list[dict[str, Any]] = []
        self._done = 0
        self.opening_chance = self._run(None)

    def _run(self, move: RawMove | None) -> list[Any]:
        # The match itself has already reported the fault, and nothing follows it.
        with suppress(Fault):
            run(self._state, move)
        outcomes, self.journal.outcomes = self.journal.outcomes, []
        return outcomes

    def catch_up(self, history: History) -> "Recording":
        S = self._state
        for raw in history[self._done :]:
            if raw[0] is None:
                S.supplied = raw[1]
                continue
            move = Moves._of(S, [raw])[0]
            saved: dict[str, Any] = {"player": seat_name(S.player), "verb": move.verb, "args": move._names()}
            if any(move.places):
                saved["places"] = list(move.places)
            self.journal.choice(S, raw)
            if outcomes := self._run(raw):
                saved["chance"] = outcomes
            self.moves.append(saved)
        self._done = len(history)
        return self
