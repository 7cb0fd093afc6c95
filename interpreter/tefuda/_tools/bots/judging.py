"""What the thinking bots share: which moves differ, and how well a seat stands."""

from collections.abc import Hashable

from tefuda._api.interface import Decision, Match


def deciding(match: Match) -> Decision:
    decision = match.decision
    assert decision is not None, "the game is over"
    return decision


def distinct_moves(match: Match) -> dict[Hashable, int]:
    """The index of each move that its player can tell from the others, by a key that holds in any deal."""
    in_play = {name for name, zone in match.game.rules.zones.items() if zone.in_play}
    found: dict[Hashable, int] = {}
    for index, move in enumerate(deciding(match).moves):
        # Copies in a hand are alike. Copies in play may have been changed, so their place counts.
        places = [place if place.zone in in_play else place.area for place in move.places if place]
        found.setdefault((move.verb, move.args, *places), index)
    return found


def lead(match: Match, seat: int) -> float:
    """A seat's score, less the mean of the others'."""
    scores = match.scores
    return scores[seat] - (sum(scores) - scores[seat]) / max(1, len(scores) - 1)


def standing(match: Match, seat: int) -> float:
    """The game's `heuristic`, or without one the lead in points."""
    estimate = match.estimate(seat)
    return lead(match, seat) if estimate is None else estimate
