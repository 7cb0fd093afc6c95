"""Turns and phases: what happens when no effect is in progress."""

from tefuda._model.rules import CLOCK, EVERYTHING, Phase
from tefuda._model.site import Site
from tefuda._model.work import CALL
from tefuda._runtime.aftermath import check_state
from tefuda._runtime.auras import refresh, touch
from tefuda._runtime.budget import work
from tefuda._runtime.control import hand_to_controller
from tefuda._runtime.faults import Fault
from tefuda._runtime.implementations import implements
from tefuda._runtime.moments import end_of, start_of, stop_waiting_for
from tefuda._runtime.program import seat_name
from tefuda._runtime.records import RawMove, Skip
from tefuda._runtime.state import CLOSING, OFFERING, OPENING, State, later
from tefuda._runtime.values import certain, next_player, short


def set_up(S: State) -> bool:
    if "while" in S.effects.listeners:
        refresh(S, EVERYTHING)
    S.resolution.checks_wait += 1
    if S.journal and S.program.rules.has_rounds:
        S.journal.round(S)
    setup = S.program.rules.setup
    if setup and S.code[setup](S):
        return later(S, _first_turn)
    return _first_turn(S)


def _first_turn(S: State) -> bool:
    S.resolution.checks_wait -= 1
    S.changed = EVERYTHING
    if "round starts" in S.hearing.moments and start_of(S, "round starts"):
        return later(S, _open_play)
    return _open_play(S)


def _open_play(S: State) -> bool:
    if (stages := S.program.before_play) and not S.turn.round_over:
        S.turn.active = S.seats - 1
        return _start_go(S, stages[0])
    return _start_turn(S)


def _end_round(S: State) -> bool:
    if "round ends" in S.hearing.moments and end_of(S, "round ends"):
        return later(S, _start_round)
    return _start_round(S)


def _start_round(S: State) -> bool:
    """By way of the driver, which stops a set-up that starts round after round."""
    turn = S.turn
    turn.round, turn.round_over, turn.goes = turn.round + 1, False, 0
    S.resolution.steps_left -= 1
    touch(S, CLOCK)
    return later(S, set_up)


def _start_go(S: State, phase: Phase) -> bool:
    """A phase before play goes round the table as turns do, but is none."""
    turn, index = S.turn, S.program.next_player
    named = S.counters[index]
    turn.active = next_player(S, turn.active) if named is None or named in S.result.out else named
    S.counters[index] = next_player(S, turn.active)
    turn.phase, turn.stage, turn.first_ref = phase, OPENING, len(S.cards.where)
    touch(S, CLOCK)
    return False


def _end_go(S: State, phase: Phase) -> bool:
    turn, stages = S.turn, S.program.before_play
    if turn.round_over:
        return _end_round(S)
    turn.goes += 1
    if not (S.code[phase.until](S, turn.active) if phase.until else turn.goes >= S.seats - len(S.result.out)):
        return _start_go(S, phase)
    turn.goes, rest = 0, stages[stages.index(phase) + 1 :]
    return _start_go(S, rest[0]) if rest else _start_turn(S)


@implements("extra_turn")
def extra_turn(S: State, players: tuple[int, ...]) -> None:
    S.turn.extra = short(S, S.turn.extra + tuple([certain(S, player) for player in players]))
    _note(S, "extra_turn", players, None)


@implements("skip")
def skip(S: State, players: tuple[int, ...], phase: str) -> None:
    S.turn.skips = short(S, S.turn.skips + tuple([Skip(certain(S, player), phase) for player in players]))
    _note(S, "skip_phase" if phase else "skip_turn", players, S.program.rules.phases.get(phase))


def _note(S: State, kind: str, players: tuple[int, ...], phase: Phase | None) -> None:
    S.budget -= len(S.turn.extra) + len(S.turn.skips)
    for player in players if S.journal else ():
        S.journal.rescheduled(S, kind, player, phase)


def _uses_a_skip(S: State, player: int, phase: str) -> bool:
    skips = S.turn.skips
    work(S, 2 * len(skips))
    if (player, phase) not in skips:
        return False
    index = skips.index(Skip(player, phase))
    S.turn.skips = skips[:index] + skips[index + 1 :]
    return True


def _start_turn(S: State) -> bool:
    turn, counters, index = S.turn, S.counters, S.program.next_player
    if turn.round_over:
        return _end_round(S)
    if (active := counters[index]) is None or S.result.out or turn.extra or turn.skips:
        active = _whose_turn(S)
    else:
        counters[index] = (active + 1) % S.seats
    if not turn.number:
        turn.opener = active
    turn.active, turn.phase, turn.stage = active, S.program.first_phase, OPENING
    turn.first_ref = len(S.cards.where)
    turn.number += 1
    if S.journal:
        S.journal.turn(S)
    if (S.effects.aura_reads | S.checked) & CLOCK:
        touch(S, CLOCK)
    return "turn starts" in S.hearing.moments and start_of(S, "turn starts")


def _whose_turn(S: State) -> int:
    """Extra turns come first, and leave the usual order as it is."""
    turn, index = S.turn, S.program.next_player
    while True:
        if turn.extra:
            active, turn.extra = turn.extra[0], turn.extra[1:]
        else:
            active = _next_to_play(S, S.counters[index])
            S.counters[index] = next_player(S, active)
        if (active not in S.result.out or len(S.result.out) == S.seats) and not _uses_a_skip(S, active, ""):
            return active
        turn.active = active


def _next_to_play(S: State, named: int | None) -> int:
    """Passes over the players who are out."""
    last, out, active = S.turn.active, S.result.out, named
    if active is None or active in out:
        active = next_player(S, last) if S.turn.number or active is not None else 0
    if S.result.absent and S.turn.number:
        between = [(last + step) % S.seats for step in range(1, (active - last) % S.seats)]
        stop_waiting_for(S, [player for player in out if player in between or player == named])
    return active


def advance(S: State) -> bool:
    """Goes on until a phase offers its actions or an effect is suspended."""
    moments, turn, resolution, checked = S.hearing.moments, S.turn, S.resolution, S.checked
    while True:
        if checked and S.changed & checked and check_state(S):
            return True
        phase: Phase = turn.phase  # type: ignore[assignment]
        if turn.stage == OFFERING:
            if not turn.ending and phase.moves and (active := turn.active) not in S.result.out:
                resolution.player, resolution.asked = active, None
                if S.program.control:
                    hand_to_controller(S)
                moves = S.code[phase.moves](S, active)
                resolution.moves = moves if moves and "action" not in S.effects.listeners else _whole(S, phase, moves)
                return True
            turn.stage = CLOSING
            if phase.at_end or phase.ends in moments:
                if _close_phase(S, phase):
                    return True
                continue
        if turn.stage == CLOSING:
            if phase.following and not turn.round_over:
                turn.phase, turn.stage = phase.following, OPENING
                if (S.effects.aura_reads | checked) & CLOCK:
                    touch(S, CLOCK)
            elif phase.before_play:
                if _end_go(S, phase):
                    return True
            elif _end_turn(S) if "turn ends" in moments else _start_turn(S):
                return True
            if checked and S.changed & checked and check_state(S):
                return True
            phase = turn.phase  # type: ignore[assignment]
        resolution.steps_left = steps_left = resolution.steps_left - 1
        if steps_left < 0:
            if resolution.trail is not None:
                resolution.trail.append(Site(phase.at, f'phase "{phase.name}"'))
            return True
        if (phase.condition and not S.code[phase.condition](S, turn.active)) or (
            turn.skips and _uses_a_skip(S, turn.active, phase.name)
        ):
            turn.stage = CLOSING
            continue
        turn.stage, turn.ending = OFFERING, turn.round_over
        if S.journal:
            S.journal.phase(S, phase)
        if phase.starts in moments and start_of(S, phase.starts):
            return phase.at_start is None or later(S, S.code[phase.at_start], turn.active)
        if phase.at_start and S.code[phase.at_start](S, turn.active):
            return True


def _close_phase(S: State, phase: Phase) -> bool:
    if phase.at_end and S.code[phase.at_end](S, S.turn.active):
        return later(S, end_of, phase.ends)
    return phase.ends in S.hearing.moments and end_of(S, phase.ends)


def _end_turn(S: State) -> bool:
    return later(S, _next_turn) if end_of(S, "turn ends") else _next_turn(S)


def _next_turn(S: State) -> bool:
    if S.changed & S.checked and check_state(S):
        return later(S, _start_turn)
    return _start_turn(S)


def phase_moves(S: State, phase: Phase) -> list[RawMove]:
    return _whole(S, phase, S.code[phase.moves](S, S.turn.active))  # type: ignore[index]


def _whole(S: State, phase: Phase, moves: list[RawMove]) -> list[RawMove]:
    """With the cards' own actions, before `end`."""
    active = S.turn.active
    if "action" in S.effects.listeners:
        listeners = S.effects.listeners["action"][active]
        S.budget -= CALL * len(listeners)
        own = [
            move
            for card, you, skill in listeners
            if you == active or you is None
            for move in S.code[skill.routine](S, card, active)
        ]
        last = len(moves) - bool(moves and moves[-1][0].name == "end")
        moves[last:last] = own
    if not moves:
        message = (
            f'{seat_name(active)} has no move in phase "{phase.name}" of turn {S.turn.number}; '
            'offer "end" there, or end the phase by a rule'
        )
        raise Fault(message, phase.at, "no_move")
    return moves
