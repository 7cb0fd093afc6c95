"""Stops a bot from going round in circles, in a game that allows it."""

import math
from collections.abc import Callable
from contextlib import suppress

from tefuda._api.interface import Fault, Match, Move
from tefuda._tools.bots.judging import deciding, distinct_moves, gain, standing

_PATIENCE = 100  # decisions in one turn


class PatientBot:
    """Plays as `choose` does until a long run of moves has led nowhere. Then it ends the turn, or even gives up."""

    def __init__(self, seed: int, choose: Callable[[Match], Move]) -> None:
        self._seed, self._choose = seed, choose
        self._turn, self._decisions, self._best, self._stuck = -1, 0, -math.inf, False

    def choose(self, match: Match) -> Move:
        if match.turn != self._turn:
            self._turn, self._decisions, self._best, self._stuck = match.turn, 0, -math.inf, False
        self._decisions += 1
        with suppress(Fault):
            if self._decisions % _PATIENCE == 0:
                now = standing(self._deal(match), deciding(match).player)
                self._stuck, self._best = now <= self._best, max(now, self._best)
            if self._stuck and (index := _way_out(self._deal(match))) is not None:
                return deciding(match).moves[index]
        return self._choose(match)

    def _deal(self, match: Match) -> Match:
        return match.resample(deciding(match).player, self._seed + self._decisions)


def _way_out(deal: Match) -> int | None:
    """The best of the moves that end the phase, the turn or the game."""
    moves, gains = deciding(deal).moves, {}
    before = standing(deal, deciding(deal).player)
    for index in distinct_moves(deal).values():
        world = deal.copy()
        if world.play_index(index) or world.turn != deal.turn or moves[index].verb == "end":
            gains[index] = gain(moves[index], before, world)
    return max(gains, key=gains.__getitem__, default=None)
