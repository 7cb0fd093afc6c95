"""Plays an imagined match on, and says what the result is worth to a seat."""

import math
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from random import Random

from tefuda._api.interface import Fault, Match
from tefuda._tools.bots.habits import Line
from tefuda._tools.bots.judging import lead, outscored, standing, total, verdict

_STEPS_IN_A_TURN = 30
_STEPS_TO_THE_END = 200
_STEPS_IN_A_SHORT_GAME = 64
_TRIALS = 3
_WIN = 5  # usual swings


class Rollouts:
    """With a `heuristic`, everyone plays by habit for some turns. Without one, they play at random to the end.

    A short game for points between rivals is also played to the end, where the score says more than an estimate.
    """

    def __init__(self, start: Line, chance: Random, reach: int, swings: deque[float]) -> None:
        """A rollout takes whole rounds, until it has made about `reach` moves. With 0, it stops with this turn.

        `swings` are how far the heuristic went in the last few trials, and are added to.
        """
        world, seats = start.world, range(start.world.players)
        self._random = chance.random
        self.by_habit = world.game.rules.heuristic is not None
        self._horizon, self._steps = math.inf, _STEPS_IN_A_SHORT_GAME if self.by_habit else _STEPS_TO_THE_END
        # A game counts in its own units, so a few trial rollouts measure what a usual swing is.
        for_points = world.game.rules.uses_scores and not (self.by_habit and len(world.teams) == 1)
        trials = self._trials(start, 1) if for_points else []
        if trials and (trials[0].over or not self.by_habit):
            trials += self._trials(start, _TRIALS - 1)
        self._leads = [lead(world, seat) for seat in seats]
        self._margin = _typical(lead(trial, seat) - self._leads[seat] for trial in trials for seat in seats)
        self.to_the_end = not self.by_habit or (bool(trials) and all(trial.over for trial in trials))
        if self.to_the_end:
            self._steps = _STEPS_TO_THE_END
            return
        turns = self._turns_for(start.copy(), reach)
        self._horizon, self._steps = world.turn + turns, _STEPS_IN_A_TURN + 2 * reach
        self._start = [standing(world, seat) for seat in seats]
        for trial in self._trials(start, 1 if swings else _TRIALS):
            swings.append(_typical(standing(trial, seat) - self._start[seat] for seat in seats))
        self._swing = _typical(swings)

    def _turns_for(self, line: Line, reach: int) -> int:
        first, players = line.world.turn, line.world.players
        with suppress(Fault):
            self.play_on(line, [self._random() for _ in range(reach)])
        return players * max(1, round((line.world.turn - first) / players)) if reach else 1

    def _trials(self, start: Line, count: int) -> list[Match]:
        trials = []
        for _ in range(count):
            with suppress(Fault):
                self.play_on(trial := start.copy(), self.luck())
                trials.append(trial.world)
        return trials

    def luck(self) -> list[float]:
        """The rolls for one rollout. Moves that are compared share them."""
        return [self._random() for _ in range(self._steps)]

    def far_enough(self, world: Match) -> bool:
        return world.over or world.turn >= self._horizon

    def play_on(self, line: Line, luck: list[float]) -> None:
        world = line.world
        for roll in luck:
            if self.far_enough(world):
                return
            if self.by_habit:
                line.play_by_habit(roll)
            else:
                world.play_index(int(roll * len(world.offer())))

    def worth(self, world: Match, seat: int) -> float:
        """In units of a usual swing."""
        if (result := verdict(world, seat)) is not None:
            # Where nothing else counts, a win is itself the usual swing.
            return _WIN * result if self.by_habit or world.game.rules.uses_scores else result
        if self.to_the_end:
            gained = (lead(world, seat) - self._leads[seat]) / self._margin
            return (_WIN - 1) * math.tanh(gained / (_WIN - 1))  # in proportion, but short of a win
        if outscored(world):
            return _WIN * max(-1, min(1, lead(world, seat) / self._margin))
        return self.worth_of_gain(standing(world, seat) - self._start[seat])

    def worth_of_gain(self, gain: float) -> float:
        """No gain in standing is worth as much as a win."""
        return 0 if self.to_the_end else _WIN * gain / (abs(gain) + (_WIN - 1) * self._swing)


def _typical(amounts: Iterable[float]) -> float:
    sizes = [abs(amount) for amount in amounts]
    return max(1.0, total(sizes) / max(1, len(sizes)))
