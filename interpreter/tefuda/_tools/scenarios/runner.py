"""Plays a scenario's steps on a match."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from typing import Any

from tefuda._api.interface import Fault, Match, Move, begin, seat_name, word
from tefuda._model.site import Site
from tefuda._sources.diagnostics import Error, Position, diagnostic
from tefuda._tools.audit import audit
from tefuda._tools.scenarios.matching import fitting
from tefuda._tools.scenarios.reader import Scenario
from tefuda._tools.scenarios.snapshot import Snapshot
from tefuda._tools.scenarios.steps import Audit, Chance, Expect, Play, Refused, Repeat, Step

ROUNDS = 1_000
_MOST_MOVES_ON = 10_000
_MOST_LISTED = 12


class _GameEnded(Exception):
    """Leaves a `repeat` in mid-round."""


class _NoLongerLegal(Exception):
    """Ends a `while_legal` scenario."""


class Runner:
    """`run` raises `Error` at the first step that fails. `match` is then as far as it got."""

    match: Match

    def __init__(self, scenario: Scenario, ran: set[Site] | None) -> None:
        self._scenario, self._ran, self._labels = scenario, ran, scenario.names.labels
        self._supplied: list[Chance] = []  # given to the match ahead of their turn as steps
        self._repeating = False
        self._round_of_last_move: int | None = None

    def run(self) -> None:
        scenario = self._scenario
        if scenario.outlawed:
            return
        self._supplied = _leading_chance(scenario.steps)
        with self._faults_at(scenario.at, "at the start of this scenario"):
            try:
                self.match = begin(scenario.game, scenario.origin._replace(chance=self._outcomes()), self._ran)
            except Fault as fault:
                if fault.match is not None:
                    self.match = fault.match
                raise
            self.match.verify()
        with suppress(_NoLongerLegal):
            self._steps(scenario.steps, [])

    def _outcomes(self) -> tuple[Any, ...]:
        return tuple(step.outcome for step in self._supplied)

    @contextmanager
    def _faults_at(self, at: Position, when: str) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            if fault.kind == "chance" and self._supplied and fault.match is not None:
                # The match has taken the outcome that did not fit.
                at = self._supplied[max(0, len(self._supplied) - len(fault.match.supplied) - 1)].at
                head = "this outcome is not one that the match can have here"
            else:
                head = f"{'an invariant is broken' if fault.kind == 'invariant' else 'the rules fail'} {when}"
            raise Error([diagnostic(head, at), *fault.diagnostics]) from None

    def _steps(self, steps: list[Step], afterwards: list[Step]) -> None:
        for index, step in enumerate(steps):
            self._leave_repeat_if_over()
            with self._faults_at(step.at, "at this step"):
                match step:
                    case Play():
                        rest = (steps[later] for later in range(index + 1, len(steps)))
                        self._play(step, chain(rest, afterwards))
                    case Refused():
                        self._refused(step)
                    case Chance():
                        self._chance(step)
                    case Repeat():
                        self._repeat(step)
                    case Expect():
                        self._expect(step)
                    case Audit():
                        audit(self.match)

    def _leave_repeat_if_over(self) -> None:
        if self._repeating and self.match.over:
            raise _GameEnded

    def _offered(self, match: Match, step: Play) -> Move | None:
        if step.seat not in match.waiting_for:
            return None
        match.turn_to(step.seat)
        moves = fitting(match, step.words, self._labels)
        return moves[step.nth - 1] if step.nth <= len(moves) else None

    def _play(self, step: Play, rest: Iterable[Step]) -> None:
        for _ in _moving_on(self.match, step.at):
            if move := self._offered(self.match, step):
                self._supplied = _leading_chance(rest)
                self.match.supplied += self._outcomes()
                self._round_of_last_move = self.match.round
                _play_checked(self.match, move)
                return
        self._leave_repeat_if_over()
        if self._scenario.while_legal:
            raise _NoLongerLegal
        raise Error(f'{seat_name(step.seat)} cannot play "{step}": {_situation(self.match, step)}', step.at)

    def _refused(self, step: Refused) -> None:
        ahead, move = self.match.copy(), step.move
        ran_before = set(self._ran or ())
        for _ in _moving_on(ahead, step.at):
            if self._offered(ahead, move):
                message = f'expected "{move}" to be refused, but it is on offer: {_situation(ahead, move)}'
                raise Error(message, step.at)
        if self._ran is not None:
            self._ran &= ran_before  # looking ahead tests nothing that it passes

    def _chance(self, step: Chance) -> None:
        if not self._supplied:
            self._supplied = [step]
            self.match.supplied += (step.outcome,)
        for _ in _moving_on(self.match, step.at):
            if len(self.match.supplied) < len(self._supplied):
                del self._supplied[0]
                return
        self._leave_repeat_if_over()
        what = "shuffle" if isinstance(step.outcome, list) else "random(...)"
        tip = '. For random(LIST, N), write a "chance" step for each item' * (what == "shuffle")
        raise Error(f"the match reaches no {what} for this outcome: {_situation(self.match)}{tip}", step.at)

    def _repeat(self, step: Repeat) -> None:
        outer, self._repeating = self._repeating, True
        try:
            for _ in range(ROUNDS):
                self._steps(step.steps, step.steps)
            list(_moving_on(self.match, step.at))
            self._leave_repeat_if_over()
            raise Error(f"the game has not ended after {ROUNDS:,} rounds: {_situation(self.match)}", step.at)
        except _GameEnded:
            self._repeating, self._supplied = outer, []
            self.match.supplied = ()

    def _expect(self, step: Expect) -> None:
        match = self.match
        at_rest = any(match.at_rest for _ in _moving_on(match, step.at))
        self._leave_repeat_if_over()
        new_round = self._round_of_last_move not in (None, match.round)
        if not (at_rest or new_round):
            raise Error(f"a choice is still open; add a step that makes it: {_situation(match)}", step.at)
        snapshot = Snapshot(match, self._labels)
        problems = [diagnostic(text, each.at) for each in step.expectations if (text := each.problem(snapshot))]
        if problems:
            raise Error(problems)


def _leading_chance(steps: Iterable[Step]) -> list[Chance]:
    """Chance is resolved while a move is played, so the match needs these outcomes beforehand."""
    found = []
    for step in steps:
        if isinstance(step, Chance):
            found.append(step)
        elif isinstance(step, Repeat):
            return found + _leading_chance(step.steps)
        elif not isinstance(step, Refused | Audit):
            break
    return found


def _moving_on(match: Match, at: Position) -> Iterator[None]:
    """Pauses at each decision, up to a phase's actions, an open choice or the end of the game."""
    for played in count():
        yield
        if match.decision is None or match.between_actions:
            return
        moves = match.decision.moves
        # Declining is always offered last, after any action that a game has named "pass".
        if not ((moves[-1].verb == "pass" and not moves[-1].args) or (len(moves) == 1 and moves[0].verb != "end")):
            return
        if played == _MOST_MOVES_ON:
            raise Error(f"no phase offers its actions within {played:,} passes and forced moves", at)
        _play_checked(match, moves[-1])


def _play_checked(match: Match, move: Move) -> None:
    match.play(move)
    match.verify()


def _situation(match: Match, step: Play | None = None) -> str:
    """What is on offer, with the moves most like the step's first."""
    if match.decision is None:
        ending = f", ended by {match.ending}" if match.ending else ""
        return f"the game is over{ending}"
    moves = sorted(match.decision.moves, key=lambda move: step is None or move.verb != step.words[0])
    texts = list(dict.fromkeys(f"{move.verb} {', '.join(map(word, move.names))}".rstrip() for move in moves))
    more = f"; and {len(texts) - _MOST_LISTED:,} more" if len(texts) > _MOST_LISTED else ""
    state, player = match.state(), seat_name(match.decision.player)
    turn = f"in turn {state['turn']}" if state["turn"] else "before play"
    when = f"{turn}, phase {state['phase']}" if state["phase"] else "in the set-up"
    verb = "is offered" if match.between_actions else "has to choose among"
    return f"{when}, {player} {verb}: {'; '.join(texts[:_MOST_LISTED])}{more}"
