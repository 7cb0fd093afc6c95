"""What the thinking bots share: which moves differ, and how well a seat stands."""

from tefuda._api.interface import Decision, Match, MoveKey, move_keys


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
