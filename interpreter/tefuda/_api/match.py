"""One game being played."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from tefuda._api import saves
from tefuda._api.drawn import cards_drawn
from tefuda._api.moves import Decision, Move, Moves
from tefuda._api.position_writer import PositionWriter
from tefuda._api.recording import History, Origin, Recording
from tefuda._model.site import Site
from tefuda._model.types import CARD
from tefuda._runtime.driver import run
from tefuda._runtime.faults import Fault
from tefuda._runtime.journal import render
from tefuda._runtime.program import seat_name
from tefuda._runtime.requirements import evaluate, verify
from tefuda._runtime.resampling import resampled
from tefuda._runtime.spelling import same_word
from tefuda._runtime.state import State
from tefuda._sources.diagnostics import Error, nearest

if TYPE_CHECKING:
    from tefuda._api.game import Game


class Match:
    """Made by `Game.start`. `over` is true once the game has ended."""

    __slots__ = (
        "_decision",
        "_fault",
        "_game",
        "_history",
        "_labels",
        "_origin",
        "_recording",
        "_state",
        "over",
    )

    def __init__(
        self, game: Game, state: State, origin: Origin | None, labels: dict[str, int], history: History
    ) -> None:
        self._game, self._state, self._origin, self._labels, self._history = (
            game,
            state,
            origin,
            labels,
            history,
        )
        self._decision: Decision | None = None
        self._recording: Recording | None = None
        self._fault: Fault | None = None
        self.over: bool = state.scores is not None

    @property
    def decision(self) -> Decision | None:
        """Who must move, and how they can. None once the game is over."""
        decision = self._decision
        if decision is None and not self.over:
            if self._fault:
                raise self._fault
            # These are made for every decision, and setting their slots here, as `Moves._of` does, is faster.
            S, moves = self._state, Moves()
            moves._raws = S.moves  # type: ignore[assignment]
            moves._state, moves._zones = S, S.zones[:]
            moves.face_down, moves.shown = S.face_down, S.shown
            decision = self._decision = Decision()
            decision.moves = moves
            decision.player = moves._player = S.player
        return decision

    def play(self, move: Move | str | Sequence[Any]) -> None:
        """Plays a move: one from `decision.moves`, or anything that `find` takes.

        An illegal move raises `Error` and changes nothing. A hole in the rules raises `Fault`.
        """
        S = self._state
        if type(move) is Move and move._among._raws is S.moves:
            raw = move._raw
        else:
            raw = (self.find(move) or self._refuse(move))._raw
        self._history.append(raw)
        self._decision = None
        try:
            run(S, raw)
        except Fault as fault:
            raise self._stopped_by(fault) from None
        self.over = S.scores is not None

    def _stopped_by(self, fault: Fault) -> Fault:
        self._fault, self._state.moves, self._state.frames, fault.match = fault, None, [], self
        return fault

    def find(self, move: Move | str | Sequence[Any]) -> Move | None:
        """The first legal move that fits, or None.

        Give its text, or a list of its verb and first arguments. In a list, a card goes by its name,
        label or place, even where the player cannot see it.
        """
        decision = self.decision
        if decision is None:
            return None
        if isinstance(move, Move):
            return next((each for each in decision.moves if each == move), None)
        if isinstance(move, str):
            return next((each for each in decision.moves if str(each) == move), None)
        if not isinstance(move, list | tuple) or not move:
            return None
        return next((each for each in decision.moves if each.verb == move[0] and self._fits(each, move[1:])), None)

    def _fits(self, move: Move, args: Sequence[Any]) -> bool:
        if len(args) >= len(move._raw):
            return False
        for wanted, (value, type), name, place in zip(args, move._typed(), move._names(), move.places, strict=False):
            if type == CARD and isinstance(wanted, str) and wanted in self._labels:
                if self._state.slots[value] != self._labels[wanted]:
                    return False
            elif not same_word(wanted, name) and (place is None or wanted != place):
                return False
        return True

    def _refuse(self, move: Any) -> Move:
        text = " ".join(map(str, move)) if isinstance(move, list | tuple) else str(move)
        if (decision := self.decision) is None:
            raise Error(f'"{text}" cannot be played: the game is over')
        legal = list(dict.fromkeys(map(str, decision.moves)))
        close = nearest(text, legal, 0.8)
        listing = "; ".join(legal[:12]) + "; ..." * (len(legal) > 12)
        tip = f'did you mean "{close}"?' if close and close != text else f"the legal moves are: {listing}"
        raise Error(f'"{text}" is not a legal move for {seat_name(decision.player)} now; {tip}')

    @property
    def scores(self) -> list[int]:
        """By seat: points, or 1, -1 or 0 in a game without them."""
        S = self._state
        return list(S.vars[S.program.score.index :][: len(S.players)] if S.scores is None else S.scores)

    @property
    def winner(self) -> int | None:
        """The sole top scorer's seat, once the game is over."""
        scores = self._state.scores
        if scores is None or scores.count(best := max(scores)) > 1 or (self._state.lost and best < 0):
            return None
        return scores.index(best)

    def state(self, *, detail: bool = False) -> dict[str, Any]:
        """Everything, in the shape of a scenario's `given`. `detail` adds each card's place and current values."""
        labels = {slot: label for label, slot in self._labels.items() if "." not in label}
        return PositionWriter(self._state, None, detail, labels).write()

    def view(self, seat: int, *, detail: bool = False) -> dict[str, Any]:
        """What one seat may see, in the same shape."""
        return PositionWriter(self._state, self._seat(seat), detail, {}).write()

    def _seat(self, seat: int) -> int:
        if type(seat) is not int or seat not in self._state.players:
            raise Error(f"seat must be a number from 0 to {self._state.players[-1]}, not {seat!r}")
        return seat

    def position(self) -> dict[str, Any]:
        """A `given` from which a match on the same seed goes on exactly as this one will."""
        if not self._between_actions or self._fault:
            raise Error("a position can be written only while a phase offers its actions")
        return self.state() | {"chance": dict(self._state.streams)}

    def log(self, seat: int | None = None, language: str = "en") -> list[dict[str, Any]]:
        """The lines that a seat may read; with no seat, everything. The language is `en` or `ja`."""
        if language not in ("en", "ja"):
            raise Error(f'language must be "en" or "ja", not {language!r}')
        return self._log(None if seat is None else self._seat(seat), language, 0)

    def _log(self, seat: int | None, language: str, start: int) -> list[dict[str, Any]]:
        found = []
        for line in self._recorded().journal.lines[start:]:
            entry = {"text": render(line, seat, language), "kind": line.kind, "move": line.move, "rule": None}
            if line.cause and (seat is None or line.cause_seen_by >> seat & 1):
                at = line.cause.at
                entry["rule"] = {
                    "name": line.cause.source,
                    "file": at.file,
                    "line": at.line,
                    "text": at.text.strip(),
                }
            found.append(entry)
        return found

    def _recorded(self) -> Recording:
        origin = self._origin
        if origin is None:
            raise Error("a resampled match has no past, so it has no log and cannot be saved")
        if self._recording is None:
            self._recording = Recording(self._game._prepared(origin, narrating=True, ran=set())[0])
        return self._recording.catch_up(self._history)

    def copy(self) -> Match:
        twin = Match(self._game, self._state.copy(), self._origin, self._labels, self._history[:])
        twin._fault = self._fault
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Match:
        return self.copy()

    def save(self) -> str:
        """JSON text that `Game.restore` turns back into this match."""
        recording = self._recorded()
        assert self._origin is not None
        return saves.write(self._game._rules, self._state, self._origin, recording)

    def supply(self, *outcomes: Any) -> None:
        """Fixes the next outcomes of chance: a value for a `random(...)`, or a list of top cards for a shuffle."""
        self._set_supplied((*self._state.supplied, *outcomes))

    def _set_supplied(self, outcomes: tuple[Any, ...]) -> None:
        if outcomes != self._state.supplied:
            self._state.supplied = outcomes
            self._history.append((None, outcomes))

    def resample(self, seat: int, seed: int) -> Match:
        """A copy in which all that `seat` does not know, future chance included, is dealt afresh."""
        if self._fault:
            raise self._fault
        return Match(self._game, resampled(self._state, self._seat(seat), seed), None, {}, [])

    def verify(self) -> None:
        """Raises `Fault` if a card is lost or doubled, or one of the game's invariants is broken."""
        try:
            verify(self._state)
        except Fault as fault:
            fault.match = self
            raise

    @property
    def _between_actions(self) -> bool:
        """Whether a phase's actions are on offer, and not a choice inside an effect."""
        return self._state.asked is None and not self.over

    @property
    def _supplied(self) -> tuple[Any, ...]:
        return self._state.supplied

    @property
    def _ending(self) -> Site | None:
        """The `win`, `lose` or `finish` that ended the game."""
        return self._state.ended_by if self.over else None

    @property
    def _first_player(self) -> int:
        return self._state.opener

    @property
    def _turn(self) -> int:
        return self._state.turn

    def _cards_drawn(self) -> list[set[str]]:
        return cards_drawn(self._state)

    def _estimate(self, seat: int) -> int | None:
        """The game's `heuristic` for a seat, if it has one."""
        heuristic = self._game._rules.heuristic
        return None if heuristic is None else int(evaluate(self._state, heuristic, seat))
