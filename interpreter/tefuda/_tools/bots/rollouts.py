"""Plays an imagined match on at random, and says what the result is worth to a seat."""

import math
from collections.abc import Iterable
from contextlib import suppress
from random import Random
from statistics import fmean

from tefuda._api.interface import Fault, Match
from tefuda._tools.bots.judging import lead, standing

_STEPS_IN_A_TURN = 30
_STEPS_TO_THE_END = 200
_TRIALS = 4
# Uniform choice would spend a turn on every pointless action there is, which is slow and says little.
_CHANCE_TO_END = 0.5


class Rollouts:
    """With a `heuristic`, a rollout stops with the current turn. Without one, it goes to the end.

    So does a short game for points, where the final score says more than an estimate of it.
    """

    def __init__(self, world: Match, chance: Random) -> None:
        rules = world.game.rules
        seats = range(world.players)
        self._random, self._for_points = chance.random, rules.uses_scores
        self._guided, self._steps, self._horizon = False, _STEPS_TO_THE_END, math.inf
        # A game counts in its own units, so a few trial rollouts measure what a large swing is.
        trials = self._trials(world) if self._for_points else []
        self._margin = _typical(lead(trial, seat) for trial in trials for seat in seats)
        if rules.heuristic and not any(trial.over for trial in trials):
            self._guided, self._steps, self._horizon = True, _STEPS_IN_A_TURN, world.turn + 1
            self._start = [standing(world, seat) for seat in seats]
            self._swing = _typical(
                standing(trial, seat) - self._start[seat] for trial in self._trials(world) for seat in seats
            )

    def _trials(self, world: Match) -> list[Match]:
        trials = []
        for _ in range(_TRIALS):
            with suppress(Fault):
                self.play_on(trial := world.copy(), self.luck())
                trials.append(trial)
        return trials

    def luck(self) -> list[float]:
        """The rolls for one rollout. Moves that are compared share them."""
        return [self._random() for _ in range(self._steps)]

    def far_enough(self, world: Match) -> bool:
        return world.over or world.turn >= self._horizon

    def play_on(self, world: Match, luck: list[float]) -> None:
        horizon = self._horizon
        for roll in luck:
            if world.turn >= horizon or (decision := world.decision) is None:
                return
            moves = decision.moves
            if self._guided and (last := moves[-1]).verb == "end":
                if roll < _CHANCE_TO_END:
                    world.play(last)
                    continue
                roll = (roll - _CHANCE_TO_END) / (1 - _CHANCE_TO_END)
            world.play(moves[int(roll * len(moves))])

    def worth(self, world: Match, seat: int) -> float:
        """About 1 for a win and -1 for a loss."""
        if self._guided and not world.over:
            gain = standing(world, seat) - self._start[seat]
            return gain / (abs(gain) + 4 * self._swing)
        if self._for_points:
            return lead(world, seat) / self._margin
        return world.scores[seat] if world.over else 0


def _typical(amounts: Iterable[float]) -> float:
    return max(1.0, fmean([abs(amount) for amount in amounts] or [0]))
