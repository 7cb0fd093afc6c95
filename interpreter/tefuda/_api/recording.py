"""Replays a match with a journal, so that logs and saves cost nothing until they are asked for."""

from tefuda._api.moves import offered
from tefuda._api.openings import Openings
from tefuda._api.records import History, LogLine, Outcomes, OutOfTurn, PlayedMove, Supply
from tefuda._api.sweeps import Sweeps
from tefuda._model.guide import SLOT
from tefuda._model.rules import ATTACHED, OUTSIDE, Zone
from tefuda._runtime.driver import run
from tefuda._runtime.faults import Fault
from tefuda._runtime.journal import Journal, Line, reader, template_of
from tefuda._runtime.records import RawMove
from tefuda._runtime.sealing import turn_to
from tefuda._runtime.state import State


class Recording:
    def __init__(self, S: State) -> None:
        self.state = S
        self._journal = S.journal = Journal(S.program.rules)
        self._done = 0  # how much of the history has been followed
        self._fault: Fault | None = None
        self.moves: list[PlayedMove] = []
        self.sweeps, self.openings = Sweeps(), Openings()
        self.opening_chance = self._run(None)

    def catch_up(self, history: History) -> None:
        for step in history[self._done :]:
            if isinstance(step, Supply):
                self.state.chance.supplied = step.outcomes
            elif isinstance(step, OutOfTurn):
                turn_to(self.state, step.seat)
            elif isinstance(step, int):
                self._play(step)
            self._done += 1

    def _play(self, index: int) -> None:
        if self._fault:  # telling an effect takes more steps than running it, and these went past the limit
            raise self._fault
        moves = offered(self.state)
        move, raw = moves[index], moves.raws[index]
        names, places = move.names, move.places + move.listed_places
        self._journal.choice(self.state, raw)
        self.moves.append(PlayedMove(moves.player, move.verb, names, places if any(places) else (), self._run(raw)))

    def _run(self, move: RawMove | None) -> Outcomes:
        try:
            run(self.state, move)
        except Fault as fault:  # the match itself has already reported it
            self._fault = fault
        self.sweeps.note(self.state)
        self.openings.note(self.state, self._journal.opening)
        self._journal.opening = None
        outcomes, self._journal.outcomes = self._journal.outcomes, []
        return tuple(outcomes)

    def log(self, seat: int | None, language: str, lines: slice) -> list[LogLine]:
        return [as_read(line, seat, language) for line in self._journal.lines[lines]]

    def log_length(self, moves: int) -> int:
        lines = self._journal.lines
        return len(lines) if moves >= len(self.moves) else sum(line.move <= moves for line in lines)


def as_read(line: Line, seat: int | None, language: str) -> LogLine:
    cause = line.cause if seat is None or line.cause_seen_by >> seat & 1 else None
    cards = tuple([each.value.name for each in line.cards if seat is None or each.seats >> seat & 1])
    shown, template, values = reader(seat, language), template_of(line, language), line.values
    parts = {name: shown(values[name]) for name in SLOT.findall(template)}
    text = SLOT.sub(lambda slot: parts[slot[1]], template).strip()
    if line.event and "args" in parts and isinstance(values["args"], list):
        names = [each.name for each in line.event.params if each.preposition is not None]
        parts = {"you": parts["player"], **dict(zip(names, map(shown, values["args"]), strict=False))}
    event = line.event.name if line.event else ""
    return LogLine(text, line.kind, line.move, cause, cards, line.form or _form_of(line), event, tuple(parts.items()))


def _form_of(line: Line) -> str:
    """A move to or from nowhere on the table has a form of its own, and so has a line about several cards."""
    form, cards = line.kind, line.values.get("cards")
    for end in ("origin", "zone") if form == "move" else ():
        zone = line.values[end]
        if isinstance(zone, Zone) and zone.index in (OUTSIDE, ATTACHED):
            form = f"{end} {zone.name}"
    return form + " of several" * (isinstance(cards, list) and len(cards) > 1)
