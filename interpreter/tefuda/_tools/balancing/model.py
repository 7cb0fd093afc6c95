"""A running guess at what wins, from which a search picks what to try next.

It is a logistic regression with a prior on each weight. Trying what is best under a *guess*, in which each weight
is drawn from what it might be, spends games on what is promising or unknown (Thompson sampling).
"""

import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import cache
from operator import mul
from random import Random

Features = Mapping[Hashable, float]
Weights = Callable[[Hashable], float]
_FLATTEST = 0.08  # a bound on the slope of the curve, which keeps each step of the fit from overshooting


def chance_of(odds: float) -> float:
    """From log odds."""
    return 0.5 + 0.5 * math.tanh(odds / 2)


def odds_of(chance: float) -> float:
    chance = min(max(chance, 0.001), 0.999)
    return math.log(chance / (1 - chance))


@dataclass(slots=True)
class _Column:
    weight: float
    spread: float
    rows: list[int] = field(default_factory=list)
    values: list[float] = field(default_factory=list)


class Model:
    def __init__(self, prior: Callable[[Hashable], tuple[float, float]]) -> None:
        """`prior` gives the likeliest weight of a feature before any game, and how far off that may be."""
        self._prior = cache(prior)
        self._columns: dict[Hashable, _Column] = {}
        self._rows: dict[Hashable, int] = {}
        self._odds: list[float] = []  # by row, as are these two
        self._games: list[float] = []
        self._wins: list[float] = []

    def observe(self, key: Hashable, features: Callable[[], Features], won: float, offset: float = 0) -> None:
        """One game. All with the same `key` have the same features. `won` is from 0 to 1."""
        if (row := self._rows.get(key)) is None:
            row = self._rows[key] = len(self._odds)
            for name, value in features().items():
                if value:
                    column = self._columns.setdefault(name, _Column(*self._prior(name)))
                    column.rows.append(row)
                    column.values.append(value)
                    offset += column.weight * value
            self._odds.append(offset)
            self._games.append(0)
            self._wins.append(0)
        self._games[row] += 1
        self._wins[row] += won

    def fit(self, sweeps: int) -> None:
        """Goes on from the last fit, one weight at a time."""
        odds = self._odds
        for _ in range(sweeps if odds else 0):
            chances = [chance_of(each) for each in odds]
            firmness = [games * max(p * (1 - p), _FLATTEST) for games, p in zip(self._games, chances, strict=True)]
            misses = [wins - games * p for wins, games, p in zip(self._wins, self._games, chances, strict=True)]
            whole = sum(firmness)
            for name, column in self._columns.items():
                (expected, spread), rows, values = self._prior(name), column.rows, column.values
                pulls = list(map(mul, map(firmness.__getitem__, rows), values))
                evidence = sum(map(mul, pulls, values))
                slope = sum(map(mul, map(misses.__getitem__, rows), values)) - (column.weight - expected) / spread**2
                step = slope / (evidence + spread**-2)
                column.weight += step
                # A feature that never varies says nothing, however many games have it.
                column.spread = (max(0, evidence - sum(pulls) ** 2 / whole) + spread**-2) ** -0.5
                for row, value, pull in zip(rows, values, pulls, strict=True):
                    odds[row] += step * value
                    misses[row] -= step * pull

    def likeliest(self, name: Hashable) -> float:
        return self._columns[name].weight if name in self._columns else self._prior(name)[0]

    def guess(self, chance: Random, daring: float = 1) -> Weights:
        @cache
        def weight(name: Hashable) -> float:
            spread = self._columns[name].spread if name in self._columns else self._prior(name)[1]
            return chance.gauss(self.likeliest(name), daring * spread)

        return weight
