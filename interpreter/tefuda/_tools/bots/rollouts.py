"""Plays an imagined match on at random, and says what the result is worth to a seat."""

from contextlib import suppress
from random import Random
from statistics import fmean

from tefuda._api.match import Match
from tefuda._runtime.faults import Fault
from tefuda._tools.bots.judging import lead, standing

_STEPS_WITH_HEURISTIC = 30
_STEPS_WITHOUT = 300
_TRIALS = 4
TURNS = 1


class Rollouts:
    """With a `heuristic`, a rollout stops after the current turn. Without one, it goes to the end."""

    def __init__(self, world: Match, chance: Random) -> None:
        rules = world._game._rules
        seats = range(len(world.scores))
        self._random, self._for_points = chance.random, rules.uses_scores
        self._guided = rules.heuristic is not None
        self._steps = _STEPS_WITH_HEURISTIC if self._guided else _STEPS_WITHOUT
        self._horizon = world._turn + TURNS if self._guided else float("inf")
        self._start = [standing(world, seat) for seat in seats]
        # A game counts in its own units, so a few trial rollouts measure what a large swing is.
        swings, margins = [], []
        for _ in range(_TRIALS if self._guided or self._for_points else 0):
            with suppress(Fault):
                self.play_on(trial := world.copy(), self.luck())
                swings += [abs(standing(trial, seat) - self._start[seat]) for seat in seats]
                margins += [abs(lead(trial, seat)) for seat in seats]
        self._swing, self._margin = (max(1.0, fmean(each or [0])) for each in (swings, margins))

    def luck(self) -> list[float]:
        """The rolls for one rollout. Moves that are compared share them."""
        return [self._random() for _ in range(self._steps)]

    def far_enough(self, world: Match) -> bool:
        return world.over or world._turn >= self._horizon

    def play_on(self, world: Match, luck: list[float]) -> None:
        horizon = self._horizon
        for roll in luck:
            if world._turn >= horizon or (decision := world.decision) is None:
                return
            moves = decision.moves
            world.play(moves[int(roll * len(moves))])

    def worth(self, world: Match, seat: int) -> float:
        """About 1 for a win and -1 for a loss."""
        if self._guided and not world.over:
            gain = standing(world, seat) - self._start[seat]
            return gain / (abs(gain) + 4 * self._swing)
        if self._for_points:
            return lead(world, seat) / self._margin
        return world.scores[seat] if world.over else 0
