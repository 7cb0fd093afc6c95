"""The bot that takes whichever move would leave it standing best if it then ended its turn."""

from contextlib import suppress
from random import Random

from tefuda._api.match import Match
from tefuda._api.moves import Move
from tefuda._runtime.faults import Fault
from tefuda._tools.bots.judging import deciding, distinct_moves, lead, standing

_MOST_STEPS = 12


class GreedyBot:
    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)

    def choose(self, match: Match) -> Move:
        decision = deciding(match)
        if len(decision.moves) == 1:
            return decision.moves[0]
        indexes = list(distinct_moves(match).values())
        self._chance.shuffle(indexes)  # breaks ties
        luck = [self._chance.random() for _ in range(_MOST_STEPS)]
        with suppress(Fault):
            world = match.resample(decision.player, self._chance.getrandbits(60))
            indexes = [max(indexes, key=lambda index: _worth(world.copy(), index, luck))]
        return decision.moves[indexes[0]]


def _worth(world: Match, index: int, luck: list[float]) -> tuple[float, float]:
    """Winning comes before any standing. Every move is judged at the same point: the end of the turn."""
    decision, turn = deciding(world), world._turn
    seat = decision.player
    try:
        world.play(decision.moves[index])
        for roll in luck:
            if world.over or world._turn != turn:
                break
            moves = deciding(world).moves
            ending = world._between_actions and world.find(["end"])
            world.play(ending or moves[int(roll * len(moves))])
        if world.over and world._game._rules.heuristic:
            return lead(world, seat), 0
        return 0, standing(world, seat)
    except Fault:  # in a deal that was only imagined
        return 0, float("-inf")
