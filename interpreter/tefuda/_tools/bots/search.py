"""Information-set Monte Carlo tree search.

One tree serves many deals of what the seat cannot see. At the root, every move is tried on the same deals with the
same luck, so that only the moves differ. A move goes as soon as it is unlikely to be usefully better than the best,
and the worse half goes each round, which separates them in far fewer iterations than UCB would. Below the root, each
player picks by UCB among the moves that the deal allows.
"""

import math
from collections import deque
from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache
from random import Random

from tefuda._api.interface import Fault, Match, Move
from tefuda._tools.bots.fortune import DEALS, Fortune
from tefuda._tools.bots.habits import Habits, Line, steady_habits
from tefuda._tools.bots.judging import deciding, distinct_moves, total
from tefuda._tools.bots.rollouts import Rollouts

# Worths are in usual swings: see `Rollouts.worth`.
_EXPLORATION = 0.5
_FIRST_DOUBT = 0.5  # how much two moves are taken to differ, before any deal has shown it
_TRIFLE = 1.4  # over the square root of the budget: a smaller mistake is not worth more iterations
_SURE = 0.3  # standard errors, times the logarithm of the budget
_SURER = 1.5  # where rollouts go to the end, and so vary more
_PRIOR = 0.5  # a move's immediate gain counts as this many rollouts
_VISITS_TO_EXPAND = 16
_MOST_DEPTH = 40
_SWINGS_REMEMBERED = 8
_BUDGET_TO_SEE_REPLIES = 50
_BUDGET_PER_STEP, _MOST_REACH = 10, 40


class _Node:
    __slots__ = ("children", "offered", "total", "visits")

    def __init__(self) -> None:
        self.children: dict[Hashable, _Node] = {}
        self.visits = self.offered = 0
        self.total = 0.0  # for the player whose move leads here

    def promise(self) -> float:
        if not self.visits:
            return math.inf
        return self.total / self.visits + _EXPLORATION * math.sqrt(math.log(self.offered) / self.visits)


class _Candidate:
    """A move at the root."""

    __slots__ = ("fortunes", "index", "node", "prior", "worths")

    def __init__(self, index: int) -> None:
        self.index, self.node, self.prior = index, _Node(), 0.0
        self.worths: list[float] = []  # by deal
        self.fortunes: list[float] = []  # in the first deals, if it is a gamble

    def note(self, worth: float) -> None:
        number = len(self.worths)
        self.worths.append(worth - self.fortunes[number] if number < len(self.fortunes) else worth)

    def value(self) -> float:
        return total(self.worths) / len(self.worths) + _PRIOR * self.prior / len(self.worths)

    def doubt(self, other: "_Candidate") -> float:
        """The standard error of the difference, if the two were really as good as each other."""
        squares = total(
            [(own - theirs) * (own - theirs) for own, theirs in zip(self.worths, other.worths, strict=True)]
        )
        return math.sqrt(squares + _FIRST_DOUBT**2) / len(self.worths)


class SearchBot:
    """`budget` is the most iterations for one decision. A larger one also looks further, and is harder to satisfy."""

    def __init__(self, seed: int, budget: int) -> None:
        self._chance, self._budget = Random(seed), budget
        self._reach = min(budget // _BUDGET_PER_STEP, _MOST_REACH) if budget >= _BUDGET_TO_SEE_REPLIES else 0
        self._habits: Habits = {}
        self._swings: deque[float] = deque(maxlen=_SWINGS_REMEMBERED)
        self._fortune, self._turn = Fortune(), -1

    def choose(self, match: Match) -> Move:
        moves = deciding(match).moves
        if len(moves) == 1:
            return moves[0]
        indexes = list(distinct_moves(match).values())
        self._chance.shuffle(indexes)  # breaks ties
        if len(indexes) > 1:
            with suppress(Fault):  # the real match reports a hole in the rules, if it gets there
                return moves[self._best(match, [_Candidate(index) for index in indexes]).index]
        return moves[indexes[0]]

    def _best(self, match: Match, candidates: list[_Candidate]) -> _Candidate:
        if match.turn != self._turn:
            self._habits, self._turn = steady_habits(self._habits), match.turn
        seed, action = self._chance.getrandbits(60), object()  # whichever action led to this decision

        @lru_cache(DEALS)
        def deal(number: int) -> Line:
            return Line(match.resample(deciding(match).player, seed + number), self._habits, action)

        rollouts, left = Rollouts(deal(0), self._chance, self._reach, self._swings), self._budget
        if len(candidates) > left and rollouts.by_habit:
            gains = deal(0).gains([each.index for each in candidates])
            candidates.sort(key=lambda each: -gains[each.index])
        del candidates[left:]
        if not rollouts.to_the_end:
            fortunes = self._fortune.weigh(deal, [each.index for each in candidates], rollouts.worth_of_gain)
            for each in candidates:
                each.fortunes = fortunes.get(each.index, [])
        while len(candidates) > 1 and left >= len(candidates):
            rounds, half = math.ceil(math.log2(len(candidates))), (len(candidates) + 1) // 2
            for _ in range(max(1, left // rounds // len(candidates))):
                self._try_all(deal(len(candidates[0].worths)), candidates, rollouts)
                left -= len(candidates)
                candidates = self._contenders(candidates, rollouts)
                if len(candidates) <= half:
                    break
            del candidates[half:]
        return candidates[0]

    def _try_all(self, deal: Line, candidates: list[_Candidate], rollouts: Rollouts) -> None:
        luck = rollouts.luck()
        gains = None if rollouts.to_the_end else deal.gains([each.index for each in candidates])
        for each in candidates:
            each.note(self._iterate(deal.copy(), each, rollouts, luck))
            each.prior = rollouts.worth_of_gain(gains[each.index]) if gains else 0

    def _contenders(self, candidates: list[_Candidate], rollouts: Rollouts) -> list[_Candidate]:
        """The best first, and then those that may yet turn out better by enough to matter."""
        best, *others = sorted(candidates, key=_Candidate.value, reverse=True)
        bar = best.value() + _TRIFLE / math.sqrt(self._budget)
        sure = _SURE * math.log(self._budget) * (_SURER if rollouts.to_the_end else 1)
        return [best, *(each for each in others if each.value() + sure * each.doubt(best) > bar)]

    def _iterate(self, line: Line, candidate: _Candidate, rollouts: Rollouts, luck: list[float]) -> float:
        world, node = line.world, candidate.node
        path = [(node, deciding(world).player)]
        try:
            index = candidate.index
            for depth_left in reversed(range(_MOST_DEPTH)):
                sealed = len(world.waiting_for) > 1  # a reply chosen below this node would have seen the move
                line.play(index)
                if sealed or not depth_left or node.visits < _VISITS_TO_EXPAND or rollouts.far_enough(world):
                    break
                decision, index = deciding(world), 0
                if len(decision.moves) > 1:
                    node, index = self._descend(node, line, rollouts)
                    path.append((node, decision.player))
            rollouts.play_on(line, luck)
            worth = {seat: rollouts.worth(world, seat) for seat in {seat for _, seat in path}}
        except Fault:
            worth = {}
        for node, seat in path:
            node.visits += 1
            node.total += worth.get(seat, 0)
        return worth.get(path[0][1], 0)

    def _descend(self, node: _Node, line: Line, rollouts: Rollouts) -> tuple[_Node, int]:
        player, moves = deciding(line.world).player, list(distinct_moves(line.world).items())
        self._chance.shuffle(moves)
        if not rollouts.to_the_end:
            # Trying every poor move here would spoil the mean above, so the usual ones come first.
            gains = line.gains([index for _, index in moves])
            moves = sorted(moves, key=lambda move: -gains[move[1]])[: math.isqrt(4 * node.visits // _VISITS_TO_EXPAND)]
        offered = []
        for key, index in moves:
            child = node.children.get((player, key)) or node.children.setdefault((player, key), _Node())
            child.offered += 1
            offered.append((child, index))
        return max(offered, key=lambda each: each[0].promise())
