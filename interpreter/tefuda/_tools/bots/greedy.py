"""The bot that looks one move ahead, and takes the move that leaves it standing best.

A deal costs more than a move, and most moves come out the same in every deal. So the bot learns as it plays which
kinds of move depend on what it cannot see, and tries only those on more deals, until one move is clearly best.
"""

import math
from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress
from random import Random

from tefuda._api.interface import Fault, Match, Move, Place
from tefuda._tools.bots.judging import DECISIVE, FAULT, MOST_CHOICES, deciding, distinct_moves, gain, standing, step

_STEPS_PER_DEAL = 4  # a decision that tries more moves and choices than this on each deal gets fewer deals
_DEALS_AT_FIRST = 3  # for a kind of move that is new to the bot
_CHECKS = (2, 4, 16, 64)  # the offers of a kind at which a second deal checks that it is still certain
_SURE = 1.5  # standard errors
_TRIFLE = 0.75  # of a usual gain: a smaller mistake is not worth more deals
_MOVES_REMEMBERED = 5


class _Kind:
    """What a bot has learnt about the moves of one verb, on cards that it sees or on cards that it does not."""

    __slots__ = ("offers", "repeats", "scatter")

    def __init__(self) -> None:
        self.offers = self.repeats = 0
        self.scatter = 0.0  # the sum of squared differences between deals

    def offered(self) -> int:
        """Counts a decision that has such a move, and says on how many deals to try it whatever they show."""
        self.offers += 1
        return _DEALS_AT_FIRST if self.offers == 1 else 2 if self.offers in _CHECKS else 1


class _Candidate:
    __slots__ = ("deals", "index", "kind", "mean", "scatter")

    def __init__(self, index: int, kind: _Kind) -> None:
        self.index, self.kind = index, kind
        self.deals, self.mean, self.scatter = 0, 0.0, 0.0

    def note(self, gained: float) -> None:
        self.deals += 1
        surprise = gained - self.mean
        self.mean += surprise / self.deals
        if self.deals > 1:
            scatter = surprise * (gained - self.mean)
            self.scatter += scatter
            self.kind.scatter += scatter if self.scatter < DECISIVE**2 else 1  # a game's end says little of other moves
            self.kind.repeats += 1

    def doubt(self) -> float:
        """The variance of the mean. A few deals may agree by luck, so it is at least what is usual for its kind."""
        if not self.kind.scatter:
            return 0
        return max(self.kind.scatter / self.kind.repeats, self.scatter / self.deals) / self.deals

    def may_beat(self, other: "_Candidate", margin: float) -> bool:
        return other.mean + margin - self.mean < _SURE * math.sqrt(self.doubt() + other.doubt())


class GreedyBot:
    """`budget` is the most deals for one decision."""

    def __init__(self, seed: int, budget: int) -> None:
        self._chance, self._budget = Random(seed), budget
        self._kinds: defaultdict[Hashable, _Kind] = defaultdict(_Kind)
        self._usual_gain = 0.0  # of its own recent moves

    def choose(self, match: Match) -> Move:
        moves = deciding(match).moves
        if len(moves) == 1:
            return moves[0]
        candidates = [
            _Candidate(index, self._kinds[key[0], Place in map(type, key)])
            for key, index in distinct_moves(match).items()
        ]
        self._chance.shuffle(candidates)  # breaks ties
        if len(candidates) > 1:
            with suppress(Fault):  # the real match reports a hole in the rules, if it gets there
                return moves[self._best(match, candidates).index]
        return moves[candidates[0].index]

    def _best(self, match: Match, candidates: list[_Candidate]) -> _Candidate:
        seat, usual_luck = deciding(match).player, self._luck()
        fewest = {kind: kind.offered() for kind in dict.fromkeys([each.kind for each in candidates])}
        untried, spent, sealed = candidates, 0, len(match.waiting_for) > 1
        for deals in range(1, self._budget + 1):
            world = match.resample(seat, self._chance.getrandbits(60))
            before, luck = standing(world, seat), self._luck() if deals > 1 else usual_luck
            for each in untried:
                # Until a kind is known to vary, only the deal changes, and what others may be choosing at once.
                gained, steps = _try(world, before, each.index, luck if sealed or each.kind.scatter else usual_luck)
                each.note(gained)
                spent += steps
            best = max(candidates, key=lambda each: each.mean)
            rivals = [
                each for each in candidates if each is not best and each.may_beat(best, _TRIFLE * self._usual_gain)
            ]
            untried = [each for each in (best, *rivals) if rivals and each.kind.scatter]
            untried += [each for each in candidates if deals < fewest[each.kind] and each not in untried]
            if not untried or spent >= _STEPS_PER_DEAL * self._budget:
                break
        if abs(best.mean) < DECISIVE:
            self._usual_gain += (abs(best.mean) - self._usual_gain) / _MOVES_REMEMBERED
        return best

    def _luck(self) -> list[float]:
        return [self._chance.random() for _ in range(MOST_CHOICES)]


def _try(deal: Match, before: float, index: int, luck: list[float]) -> tuple[float, int]:
    """What a move adds to the mover's standing, and in how many steps. Choices in its effects are made at random."""
    move, world, steps = deal.offer()[index], deal.copy(), 1
    try:
        while not step(world, index) and steps <= len(luck):
            index = int(luck[steps - 1] * len(world.offer()))
            steps += 1
        return gain(move, before, world), steps
    except Fault:
        return FAULT, steps
