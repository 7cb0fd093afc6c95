"""Looks for a round of moves that can be played for ever."""

from collections.abc import Callable, Iterator, Sequence

from tefuda._api.interface import Match, Move, seat_name
from tefuda._model.rules import Rules
from tefuda._model.site import Site
from tefuda._sources.diagnostics import NOWHERE, diagnostic
from tefuda._tools.fuzz.cases import Problem, Step
from tefuda._tools.fuzz.styles import DECLINING

ROUNDS = 1000  # as many as a scenario's `repeat` plays
NEVER_ENDS = "never_ends"
NO_ROUND = "no round"  # marks a game that goes on without repeating itself
_PROBED_MOVES = 240
_LONGEST_ROUND = 60
_WATCHED_ROUNDS = 4
Steps = tuple[Step, ...]


def _declining(moves: Sequence[Move]) -> Move:
    return next((move for move in moves if move.verb in DECLINING), moves[0])


def _last_action(moves: Sequence[Move]) -> Move:
    return next((move for move in reversed(moves) if move.verb not in DECLINING), moves[0])


_HABITS: list[Callable[[Sequence[Move]], Move]] = [_declining, lambda moves: moves[0], _last_action]


def possible_cycles(match: Match, recent: Steps) -> Iterator[tuple[Steps, Steps]]:
    """Moves that lead into a round which then came again and again, and that round."""
    for habit in _HABITS:
        probe, steps = match.copy(), list[Step]()
        starts = []
        while (decision := probe.decision) and len(steps) < _PROBED_MOVES:
            starts.append(probe.between_actions)
            move = habit(decision.moves)
            steps.append(Step.of(decision.player, move))
            try:
                probe.play(move)
            except Exception:  # other games will meet this, and report it
                break
        for cycle in _rounds(steps) if len(steps) == _PROBED_MOVES else ():
            # A round that starts with a phase's action needs no moves to lead into it.
            start = len(steps) - len(cycle)
            shift = next((n for n in range(len(cycle)) if starts[start + n]), 0)
            yield tuple(steps[: start + shift]), cycle[shift:] + cycle[:shift]
    yield from (((), cycle) for cycle in _rounds(recent))


def _rounds(steps: Sequence[Step]) -> Iterator[Steps]:
    """The shortest round that the moves end in, first by their cards and then by their verbs alone."""
    for keys in ([step._replace(places=()) for step in steps], [Step(*step[:2]) for step in steps]):
        for length in range(1, _LONGEST_ROUND + 1):
            tail = keys[-max(3 * length, _LONGEST_ROUND) :]
            if len(tail) >= 3 * length and tail[length:] == tail[:-length]:
                yield tuple(tail[-length:])
                break


def goes_round(match: Match, cycle: Steps, rounds: int) -> bool:
    """Plays the rounds, and says whether the game is still on."""
    for _ in range(rounds):
        for step in cycle:
            if (move := step.find(match)) is None:
                return False
            match.play(move)
    return not match.over


def endless_round(match: Match, cycle: Steps, ran: set[Site]) -> Problem | None:
    """Plays the first few rounds, and says what is wrong if they go on. `ran` is where the match notes its steps."""
    taken, harmless = set[str](), match.game.rules.harmless_loops
    phases = [phase for phase in match.game.rules.phases.values() if phase.actions]
    earlier, at = set(ran), phases[-1].at if phases else NOWHERE
    ran.clear()
    try:
        for step in cycle * _WATCHED_ROUNDS:
            if (move := step.find(match)) is None:
                return None
            if move.verb not in DECLINING:
                at = move.defined_at or at
            taken |= {move.verb} if match.between_actions else set()
            match.play(move)
        # One line for each card whose skill takes part.
        sites = sorted(ran, key=lambda site: (site.at.file, site.at.line, site.at.column), reverse=True)
        cards = {site.source: site.at for site in sites if site.source.startswith('card "')}
    finally:
        ran |= earlier
    if taken & harmless and taken - set(DECLINING) <= harmless:
        return None
    verbs = {step.verb for step in cycle}
    actions = verbs - set(DECLINING)
    seats = sorted({seat_name(step.player) for step in cycle})
    moves = ", ".join(f'"{verb}"' for verb in sorted(verbs))
    advice = (
        'Add a limit, a cost or an ending, or list them under "harmless_loops"'
        if actions
        else "Add a rule that ends a stand-off"
    )
    message = f"the game never ends if {' and '.join(seats)} keep{'s' * (len(seats) == 1)} playing {moves}. {advice}"
    told = [diagnostic(message, at)]
    told += [diagnostic(f"{card} takes part", place) for card, place in sorted(cards.items()) if place != at]
    return Problem(NEVER_ENDS, frozenset([*(actions or ["passing"]), *cards]), tuple(told))


def no_way_out(rules: Rules, moves: int) -> Problem:
    message = f"the game had not ended after {moves:,} moves, however it was played. Add a rule that ends it"
    at = next(iter(rules.phases.values())).at
    return Problem(NEVER_ENDS, frozenset([NO_ROUND]), (diagnostic(message, at),))
