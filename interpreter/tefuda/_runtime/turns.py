"""Turns and phases: what happens when no effect is in progress."""

from tefuda._model.rules import CLOCK, EVERYTHING, Phase
from tefuda._model.site import Site
from tefuda._runtime.faults import Fault
from tefuda._runtime.modifiers import refresh
from tefuda._runtime.moments import check_state, end_of, later, start_of
from tefuda._runtime.program import seat_name
from tefuda._runtime.state import CLOSING, OFFERING, OPENING, RawMove, State
from tefuda._runtime.values import next_player


def set_up(S: State) -> bool:
    S.hold += 1
    setup = S.program.rules.setup
    if setup and S.code[setup](S):
        return later(S, _first_turn)
    return _first_turn(S)


def _first_turn(S: State) -> bool:
    S.hold -= 1
    S.changed = EVERYTHING
    return _start_turn(S)


def _start_turn(S: State) -> bool:
    index = S.program.next_player
    active = S.vars[index]
    if active is None or active in S.lost:
        active = next_player(S, S.active) if S.turn or active is not None else 0
    S.active = active
    if not S.turn:
        S.opener = active
    S.vars[index] = next_player(S, active)
    S.turn += 1
    S.turn_mark = len(S.where)
    S.phase, S.stage = S.program.first_phase, OPENING
    if S.journal:
        S.journal.turn(S)
    if S.listeners or S.effects or S.spent:
        _tick(S)
        if S.effects or S.spent or "turn starts" in S.listeners:
            return start_of(S, "turn starts")
    return False


def _tick(S: State) -> None:
    S.changed |= CLOCK
    if S.aura_reads & CLOCK:
        refresh(S)


def advance(S: State) -> bool:
    """Goes on until a phase offers its actions or an effect is suspended."""
    code = S.code
    while True:
        if S.changed & S.checked and check_state(S):
            return True
        stage, phase = S.stage, S.phase
        assert phase is not None
        if stage == OFFERING:
            if phase.moves and not S.ending and S.active not in S.lost:
                S.player, S.asked, S.moves = S.active, None, phase_moves(S, phase)
                return True
            S.stage = CLOSING
            if phase.at_end and code[phase.at_end](S, S.active):
                return later(S, end_of, phase.ends)
            if (S.effects or S.spent or phase.ends in S.listeners) and end_of(S, phase.ends):
                return True
        elif stage == OPENING:
            S.steps += 1
            if S.steps > S.pause:
                if S.trail is not None:
                    S.trail.append(Site(phase.at, f'phase "{phase.name}"'))
                return True
            if phase.condition and not code[phase.condition](S, S.active):
                S.stage = CLOSING
            elif open_phase(S, phase):
                return True
        elif phase.following:
            S.phase, S.stage = phase.following, OPENING
        elif (S.effects or S.spent or "turn ends" in S.listeners) and end_of(S, "turn ends"):
            return later(S, _next_turn)
        elif _next_turn(S):
            return True


def _next_turn(S: State) -> bool:
    if S.changed & S.checked and check_state(S):
        return later(S, _start_turn)
    return _start_turn(S)


def open_phase(S: State, phase: Phase) -> bool:
    S.stage, S.ending = OFFERING, False
    if S.journal:
        S.journal.phase(S, phase)
    if S.listeners:
        _tick(S)
    if (S.effects or phase.starts in S.listeners) and start_of(S, phase.starts):
        return phase.at_start is None or later(S, S.code[phase.at_start], S.active)
    return bool(phase.at_start and S.code[phase.at_start](S, S.active))


def phase_moves(S: State, phase: Phase) -> list[RawMove]:
    moves: list[RawMove] = S.code[phase.moves](S, S.active)  # type: ignore[index]
    if "action" in S.listeners:
        own = [
            move
            for card, you, skill in S.listeners["action"][S.active]
            if you == S.active or you is None
            for move in S.code[skill.routine](S, card, S.active)
        ]
        last = len(moves) - bool(moves and moves[-1][0].name == "end")
        moves[last:last] = own
    if not moves:
        message = (
            f'{seat_name(S.active)} has no move in phase "{phase.name}" of turn {S.turn}; '
            'offer "end" there, or end the phase by a rule'
        )
        raise Fault(message, phase.at, "no_move")
    return moves
