"""Information-set Monte Carlo tree search.

One tree serves many deals of what the seat cannot see. At the root, the moves are tried on the same
deals and the worse half is dropped each round, which separates them in far fewer iterations than
UCB would; a move that is clearly worse goes at once. Below the root, each player picks by UCB among
the moves that the deal allows.
"""

import math
from collections.abc import Hashable
from contextlib import suppress
from random import Random

from tefuda._api.interface import Fault, Match, Move
from tefuda._tools.bots.judging import deciding, distinct_moves
from tefuda._tools.bots.rollouts import Rollouts

_EXPLORATION = 0.5
# Naming a node's moves costs more than a rollout, so only a well-visited node gets children.
_VISITS_TO_EXPAND = 16
_MOST_DEPTH = 40
_ITERATIONS_PER_DEAL = 8
_FEWEST_DEALS = 25  # unless there are too many moves to try each that often
_VISITS_TO_JUDGE = 12
_SURE = 2.5  # standard errors


class _Node:
    __slots__ = ("children", "offered", "squares", "total", "visits")

    def __init__(self) -> None:
        self.children: dict[Hashable, _Node] = {}
        self.visits = self.offered = 0
        self.total = self.squares = 0.0  # for the player whose move leads here

    def mean(self) -> float:
        return self.total / self.visits if self.visits else -math.inf

    def doubt(self) -> float:
        """The variance of the mean."""
        return max(0.0, self.squares / self.visits - self.mean() ** 2) / self.visits

    def outclasses(self, other: "_Node") -> bool:
        enough = min(self.visits, other.visits) >= _VISITS_TO_JUDGE
        return enough and self.mean() - other.mean() > _SURE * math.sqrt(self.doubt() + other.doubt())

    def promise(self) -> float:
        if not self.visits:
            return math.inf
        return self.mean() + _EXPLORATION * math.sqrt(math.log(self.offered) / self.visits)


class SearchBot:
    """`budget` is the most iterations for one decision."""

    def __init__(self, seed: int, budget: int) -> None:
        self._chance, self._budget = Random(seed), budget

    def choose(self, match: Match) -> Move:
        moves = deciding(match).moves
        if len(moves) == 1:
            return moves[0]
        indexes = list(distinct_moves(match).values())
        self._chance.shuffle(indexes)  # breaks ties
        if len(indexes) > 1:
            with suppress(Fault):  # the real match reports a hole in the rules, if it gets there
                return moves[self._best(match, indexes[: self._budget])]
        return moves[indexes[0]]

    def _best(self, match: Match, indexes: list[int]) -> int:
        seat, chance, left = deciding(match).player, self._chance, self._budget
        world = match.resample(seat, chance.getrandbits(60))
        rollouts = Rollouts(world, chance)
        nodes = {index: _Node() for index in indexes}
        uses = 0
        while len(indexes) > 1 and left >= len(indexes):
            rounds = math.ceil(math.log2(len(indexes)))
            for _ in range(max(1, left // rounds // len(indexes))):
                if uses >= min(_ITERATIONS_PER_DEAL, self._budget // _FEWEST_DEALS):
                    world, uses = match.resample(seat, chance.getrandbits(60)), 0
                luck = rollouts.luck()
                for index in indexes:
                    self._iterate(world.copy(), index, nodes[index], rollouts, luck)
                uses, left = uses + len(indexes), left - len(indexes)
                best = max((nodes[index] for index in indexes), key=_Node.mean)
                indexes = [index for index in indexes if not best.outclasses(nodes[index])]
                if len(indexes) == 1:
                    break
            indexes.sort(key=lambda index: -nodes[index].mean())
            del indexes[(len(indexes) + 1) // 2 :]
        return indexes[0]

    def _iterate(self, world: Match, index: int, node: _Node, rollouts: Rollouts, luck: list[float]) -> None:
        decision = deciding(world)
        path = [(node, decision.player)]
        try:
            world.play(decision.moves[index])
            for _ in range(_MOST_DEPTH):
                if node.visits < _VISITS_TO_EXPAND or rollouts.far_enough(world):
                    break
                decision, index = deciding(world), 0
                if len(decision.moves) > 1:
                    node, index = self._descend(node, world)
                    path.append((node, decision.player))
                world.play(decision.moves[index])
            rollouts.play_on(world, luck)
            worth = {seat: rollouts.worth(world, seat) for seat in {seat for _, seat in path}}
        except Fault:
            worth = {}
        for node, seat in path:
            node.visits += 1
            node.total += worth.get(seat, 0)
            node.squares += worth.get(seat, 0) ** 2

    def _descend(self, node: _Node, world: Match) -> tuple[_Node, int]:
        player, offered = deciding(world).player, []
        for key, index in distinct_moves(world).items():
            child = node.children.get((player, key)) or node.children.setdefault((player, key), _Node())
            child.offered += 1
            offered.append((child, index))
        self._chance.shuffle(offered)
        return max(offered, key=lambda each: each[0].promise())
