"""What the thinking bots share: which moves differ, and how well a seat stands."""

from tefuda._api.interface import Decision, Match, Move, MoveKey, move_keys

MOST_CHOICES = 8  # that are made inside a move's effects before it is judged
WIN = 1e12  # outweighs any standing
DECISIVE = 1e9  # a mean gain beyond this has a win or a loss in it
FAULT = -WIN / 2  # the gain of a move that met a hole in the rules, in a deal that was only imagined


def deciding(match: Match) -> Decision:
    decision = match.decision
    assert decision is not None, "the game is over"
    return decision


def distinct_moves(match: Match) -> dict[MoveKey, int]:
    """The index of each move that its player can tell from the others, by a key that holds in any deal."""
    found: dict[MoveKey, int] = {}
    for index, key in enumerate(move_keys(match.offer(), placed=True)):
        found.setdefault(key, index)
    return found


def lead(match: Match, seat: int) -> float:
    """A seat's score, less the mean of the others'."""
    scores = match.scores
    return scores[seat] - (sum(scores) - scores[seat]) / max(1, len(scores) - 1)


def standing(match: Match, seat: int) -> float:
    """The game's `heuristic`, or without one the lead in points."""
    estimate = match.estimate(seat)
    return lead(match, seat) if estimate is None else estimate


def gain(move: Move, before: float, after: Match) -> float:
    """What a move has added to its player's standing. Winning comes before any standing."""
    if after.over and after.game.rules.heuristic:
        return WIN * lead(after, move.player)
    if not after.over and move.verb == "end":
        return 0  # what follows it comes sooner or later, whichever move is taken
    return standing(after, move.player) - before
