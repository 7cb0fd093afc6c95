"""The bot that looks one move ahead, and takes the move that leaves it standing best."""

from contextlib import suppress
from random import Random

from tefuda._api.interface import Fault, Match, Move
from tefuda._tools.bots.judging import deciding, distinct_moves, lead, standing

_MOST_CHOICES = 8


class GreedyBot:
    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)

    def choose(self, match: Match) -> Move:
        decision = deciding(match)
        if len(decision.moves) == 1:
            return decision.moves[0]
        indexes = list(distinct_moves(match).values())
        self._chance.shuffle(indexes)  # breaks ties
        luck = [self._chance.random() for _ in range(_MOST_CHOICES)]
        with suppress(Fault):
            world = match.resample(decision.player, self._chance.getrandbits(60))
            return decision.moves[max(indexes, key=lambda index: _worth(world, index, luck))]
        return decision.moves[indexes[0]]


def _worth(before: Match, index: int, luck: list[float]) -> tuple[float, float]:
    """Winning comes before any standing. Choices inside the move's effects are made at random."""
    world = before.copy()
    seat, move = deciding(world).player, deciding(world).moves[index]
    try:
        world.play(move)
        for roll in luck:
            if world.over or world.between_actions:
                break
            moves = deciding(world).moves
            world.play(moves[int(roll * len(moves))])
        if world.over and world.game.rules.heuristic:
            return lead(world, seat), 0
        # What follows `end` comes sooner or later whichever move is taken, so it does not count against it.
        return 0, standing(before if move.verb == "end" and not world.over else world, seat)
    except Fault:  # in a deal that was only imagined
        return 0, float("-inf")
