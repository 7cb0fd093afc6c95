"""Players for any game. A bot knows only its own moves and what `Match.resample` leaves in place."""

import re
from functools import lru_cache
from random import Random
from typing import Protocol

from tefuda._api.interface import Match, Move
from tefuda._sources.diagnostics import Error, suggest
from tefuda._tools.bots.greedy import GreedyBot
from tefuda._tools.bots.patience import PatientBot
from tefuda._tools.bots.search import SearchBot

DEFAULT_BUDGETS = {"greedy": 16, "mcts": 200}
MOST_BUDGET = 1_000_000


class Bot(Protocol):
    def choose(self, match: Match) -> Move:
        """A move for whoever must decide. The match is left as it was."""


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def choose(self, match: Match) -> Move:
        decision = match.decision
        assert decision is not None
        moves = decision.moves
        return moves[int(self._random() * len(moves))]


def make_bot(spec: str, seed: int) -> Bot:
    """`spec` is `random`, or `greedy` or `mcts` with a budget or without. Raises `Error` for anything else."""
    name, budget = kind_and_budget(spec)
    if name == "random":
        return RandomBot(seed)
    return PatientBot(seed, (GreedyBot if name == "greedy" else SearchBot)(seed, budget).choose)


@lru_cache(64)
def kind_and_budget(spec: str) -> tuple[str, int]:
    name, colon, budget = spec.strip().lower().partition(":")
    if name not in ("random", "greedy", "mcts"):
        raise Error(f'there is no bot "{spec}"{suggest(name, ["random", "greedy", "mcts"])}')
    if name == "random":
        if colon:
            raise Error(f'the bot "{name}" takes no budget, so write "{name}" and not "{spec}"')
        return name, 0
    usual = DEFAULT_BUDGETS[name]
    if colon and not (re.fullmatch("[0-9]{1,7}", budget) and 1 <= int(budget) <= MOST_BUDGET):
        raise Error(f'the budget in "{spec}" must be a whole number from 1 to {MOST_BUDGET:,}, as in {name}:{usual}')
    return name, int(budget or usual)
