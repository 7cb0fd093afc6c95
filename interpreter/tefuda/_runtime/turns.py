"""Turns and phases: what happens when no effect is in progress."""

from tefuda._model.rules import CHOSEN_DECK, CLOCK, EVERYTHING, Needs, Phase
from tefuda._model.site import Site
from tefuda._runtime.auras import refresh
from tefuda._runtime.cards import add_card
from tefuda._runtime.faults import Fault
from tefuda._runtime.listeners import register_rules, relisten, standing_skills
from tefuda._runtime.modifiers import touch
from tefuda._runtime.moments import check_state, end_of, later, start_of
from tefuda._runtime.program import Program, seat_name
from tefuda._runtime.state import CLOSING, OFFERING, OPENING, RawMove, State
from tefuda._runtime.values import next_player


def laid_out(program: Program, players: int, decks: tuple[tuple[str, ...], ...], narrating: bool) -> State:
    """The table before the set-up, which is the first thing that it will run."""
    piles: dict[int, tuple[str, ...]] = {}
    for zone, place in enumerate(program.places):
        seat, start = place.player or 0, place.zone.starts_with
        if start and seat < players:
            piles[zone] = decks[seat] if start == CHOSEN_DECK else program.rules.decks[start].cards
    names = {name for pile in piles.values() for name in pile}
    S = State(program, program.hearing(names, Needs(), narrating), players)
    register_rules(S)
    for zone, pile in piles.items():
        for name in pile:
            card = add_card(S, program.printing(name)[program.places[zone].player], zone)
            relisten(S, card, (), standing_skills(S, card))
    S.stack.append((_set_up, ()))
    return S


def _set_up(S: State) -> bool:
    if "while" in S.listeners:
        refresh(S, EVERYTHING)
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
    program = S.program
    active = S.vars[program.next_player]
    if active is None or active in S.lost:
        active = next_player(S, S.active) if S.turn or active is not None else 0
    if not S.turn:
        S.opener = active
    S.vars[program.next_player] = next_player(S, active) if S.lost else (active + 1) % S.seats
    S.active, S.turn_mark, S.phase, S.stage = active, len(S.where), program.first_phase, OPENING
    S.turn += 1
    if S.journal:
        S.journal.turn(S)
    if (S.aura_reads | S.checked) & CLOCK:
        touch(S, CLOCK)
    return "turn starts" in S.moments and start_of(S, "turn starts")


def advance(S: State) -> bool:
    """Goes on until a phase offers its actions or an effect is suspended."""
    if S.ending and (only := S.hearing.only_phase) and S.stage == OFFERING:
        # As in most classic games, nothing waits between two turns: take the short way round.
        S.stage = CLOSING
        if only.at_end and S.code[only.at_end](S, S.active):
            return True
        index = S.program.next_player
        if not S.lost and (active := S.vars[index]) is not None:
            S.active = S.player = active
            S.vars[index] = (active + 1) % S.seats
            S.turn += 1
            S.stage, S.turn_mark = OFFERING, len(S.where)
            S.ending, S.asked = False, None
            S.moves = S.code[only.moves](S, active) or _completed(S, only, [])  # type: ignore[index]
            return True
    code, moments = S.code, S.moments
    while True:
        if S.changed & S.checked and check_state(S):
            return True
        stage = S.stage
        phase: Phase = S.phase  # type: ignore[assignment]
        if stage == OFFERING:
            if not S.ending and phase.moves and S.active not in S.lost:
                S.player, S.asked = S.active, None
                moves = code[phase.moves](S, S.active)
                S.moves = moves if moves and "action" not in S.listeners else _completed(S, phase, moves)
                return True
            S.stage = stage = CLOSING
            if phase.at_end or phase.ends in moments:
                if _close_phase(S, phase):
                    return True
                continue
        if stage == CLOSING:
            if phase.following:
                S.phase, S.stage = phase.following, OPENING
                if (S.aura_reads | S.checked) & CLOCK:
                    touch(S, CLOCK)
            elif _end_turn(S) if "turn ends" in moments else _start_turn(S):
                return True
            if S.changed & S.checked and check_state(S):
                return True
            phase = S.phase  # type: ignore[assignment]
        S.steps += 1
        if S.steps > S.pause:
            if S.trail is not None:
                S.trail.append(Site(phase.at, f'phase "{phase.name}"'))
            return True
        if phase.condition and not code[phase.condition](S, S.active):
            S.stage = CLOSING
            continue
        S.stage, S.ending = OFFERING, False
        if S.journal:
            S.journal.phase(S, phase)
        if phase.starts in moments and start_of(S, phase.starts):
            return phase.at_start is None or later(S, code[phase.at_start], S.active)
        if phase.at_start and code[phase.at_start](S, S.active):
            return True


def _close_phase(S: State, phase: Phase) -> bool:
    if phase.at_end and S.code[phase.at_end](S, S.active):
        return later(S, end_of, phase.ends)
    return phase.ends in S.moments and end_of(S, phase.ends)


def _end_turn(S: State) -> bool:
    return later(S, _next_turn) if end_of(S, "turn ends") else _next_turn(S)


def _next_turn(S: State) -> bool:
    if S.changed & S.checked and check_state(S):
        return later(S, _start_turn)
    return _start_turn(S)


def phase_moves(S: State, phase: Phase) -> list[RawMove]:
    return _completed(S, phase, S.code[phase.moves](S, S.active))  # type: ignore[index]


def _completed(S: State, phase: Phase, moves: list[RawMove]) -> list[RawMove]:
    """With the cards' own actions, before `end`."""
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
