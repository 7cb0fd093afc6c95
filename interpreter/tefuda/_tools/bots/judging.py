"""What the thinking bots share: which moves differ, and how well a seat stands."""

from collections.abc import Iterable
from functools import reduce
from operator import add

from tefuda._api.interface import Decision, Match, Move, MoveKey, move_keys

MOST_CHOICES = 8  # that are made inside a move's effects before it is judged
WIN = 1e12  # outweighs any standing
DECISIVE = 1e9  # a mean gain beyond this has a win or a loss in it
FAULT = -WIN / 2  # the gain of a move that met a hole in the rules, in a deal that was only imagined
_MOST_AMOUNTS, _FEW_AMOUNTS = 30, 7
_POINTS = 100  # a lead of this many is worth a quarter of a win, beside a verdict


def total(amounts: Iterable[float]) -> float:
    """Added one by one, as the native engine does. How `sum` rounds depends on the version of Python."""
    return reduce(add, amounts, 0.0)


def deciding(match: Match) -> Decision:
    decision = match.decision
    assert decision is not None, "the game is over"
    return decision


def distinct_moves(match: Match) -> dict[MoveKey, int]:
    """The index of each move that its player can tell from the others, by a key that holds in any deal."""
    found: dict[MoveKey, int] = {}
    for index, key in enumerate(move_keys(match.offer(), placed=True)):
        found.setdefault(key, index)
    return found if len(found) <= _MOST_AMOUNTS else _with_fewer_amounts(found)


def _with_fewer_amounts(moves: dict[MoveKey, int]) -> dict[MoveKey, int]:
    """Of many moves that differ only in a number, keeps the least, the greatest, and a few that grow in between."""
    alike: dict[MoveKey, list[MoveKey]] = {}
    for key in moves:
        alike.setdefault(tuple([int if type(part) is int else part for part in key]), []).append(key)
    kept = []
    for keys in alike.values():
        if len(keys) > _MOST_AMOUNTS and [type(part) for part in keys[0]].count(int) == 1:
            keys.sort(key=lambda key: [part for part in key if type(part) is int])
            kept += [keys[round(len(keys) ** (step / (_FEW_AMOUNTS - 1))) - 1] for step in range(_FEW_AMOUNTS)]
        else:
            kept += keys
    return {key: moves[key] for key in kept}


def lead(match: Match, seat: int) -> float:
    """The points of a seat's side, less the mean of the other sides' if there are any."""
    scores, sides = match.scores, match.teams
    own = sum([scores[member] for side in sides if seat in side for member in side])
    return own - (sum(scores) - own) / max(1, len(sides) - 1)


def standing(match: Match, seat: int) -> float:
    """The game's `heuristic`, or without one the lead in points."""
    estimate = match.estimate(seat)
    return lead(match, seat) if estimate is None else estimate


def verdict(match: Match, seat: int) -> float | None:
    """About 1 or -1 once a rule has made the seat win or lose, and about 0 for such a draw. Points break ties."""
    if not match.over:
        sides = match.teams if match.out else ()
        return -1 if any(seat in side and set(side) <= set(match.out) for side in sides) else None
    if match.on_points:
        return None
    points = lead(match, seat)
    return (1 if seat in match.winners else 0 if match.drawn else -1) + points / (abs(points) + _POINTS) / 2


def outscored(match: Match) -> bool:
    """Whether the game has ended by comparing rivals' points. With no rivals, to end on a score is no win or loss."""
    return match.on_points and len(match.teams) > 1


def step(world: Match, index: int) -> bool:
    """Plays a move or a choice inside it, and says whether the move is now done, and can be judged."""
    waiting = len(world.waiting_for)
    if world.play_index(index) or world.between_actions:
        return True
    # More are waited for only when a new choice at once has begun.
    return len(world.waiting_for) > waiting and world.at_rest


def gain(move: Move, before: float, after: Match) -> float:
    """What a move has added to its player's standing. Winning comes before any standing."""
    if (result := verdict(after, move.player)) is not None:
        return WIN * result
    if outscored(after) and after.game.rules.heuristic:
        return WIN * lead(after, move.player)
    if not after.over and move.verb == "end":
        return 0  # what follows it comes sooner or later, whichever move is taken
    return standing(after, move.player) - before
