"""Rates, means and differences, each with its confidence interval and its number of games."""

import math
from collections import Counter
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

Json = dict[str, Any]
CONFIDENCE = 0.95


def reach(comparisons: int = 1) -> float:
    """Standard errors in half an interval, widened so that this many intervals hold together (Bonferroni)."""
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / max(1, comparisons))


def rate(count: int, games: int, comparisons: int = 1) -> Json:
    """With Wilson's interval, which stays sound near 0 and 1."""
    if not games:
        return {"rate": None, "low": 0.0, "high": 1.0, "count": 0, "games": 0}
    z, share = reach(comparisons), count / games
    centre = (count + z * z / 2) / (games + z * z)
    half = z * math.sqrt(games * share * (1 - share) + z * z / 4) / (games + z * z)
    return _rounded(rate=share, low=max(0, centre - half), high=min(1, centre + half)) | {
        "count": count,
        "games": games,
    }


def mean(values: Counter[int]) -> Json:
    games = values.total()
    if games < 2:
        return {"mean": next(iter(values), None), "low": None, "high": None, "games": games}
    centre = sum(value * count for value, count in values.items()) / games
    variance = sum((value - centre) ** 2 * count for value, count in sorted(values.items())) / (games - 1)
    return around("mean", centre, student(reach(), games - 1) * math.sqrt(variance / games), games)


def quantile(values: Counter[int], share: float) -> int | None:
    passed, wanted = 0, share * values.total()
    for value in sorted(values):
        passed += values[value]
        if passed >= wanted:
            return value
    return None


def around(name: str, centre: float, half: float, games: int) -> Json:
    return _rounded(**{name: centre}, low=centre - half, high=centre + half) | {"games": games}


def side_of(interval: Json, mark: float) -> int:
    """1 if the whole interval is above the mark, -1 if it is below, and 0 if that is within noise."""
    if interval["low"] is None:
        return 0
    return int(interval["low"] > mark) - int(interval["high"] < mark)


@dataclass
class Pairs:
    """Sums over games that were played twice on one seed, where luck cancels out of the difference."""

    games: int = 0
    base: int = 0
    variant: int = 0
    squares: int = 0  # of the differences

    def add(self, base: int, variant: int) -> None:
        self.games += 1
        self.base += base
        self.variant += variant
        self.squares += (variant - base) ** 2

    def rate_difference(self, comparisons: int) -> Json:
        """Bonett and Price's interval, which does not claim certainty when few pairs differ."""
        games, gained = self.games + 2, self.variant - self.base
        centre = gained / games
        half = reach(comparisons) * math.sqrt(((self.squares + 2) / games - centre**2) / games)
        return _rounded(difference=gained / self.games, low=max(-1, centre - half), high=min(1, centre + half)) | {
            "games": self.games
        }

    def mean_difference(self, comparisons: int) -> Json:
        centre = (self.variant - self.base) / self.games
        if self.games < 5:
            return _rounded(difference=centre) | {"low": None, "high": None, "games": self.games}
        variance = max(0.0, self.squares - self.games * centre**2) / (self.games - 1)
        half = student(reach(comparisons), self.games - 1) * math.sqrt(variance / self.games)
        return around("difference", centre, half, self.games)


def student(z: float, freedom: int) -> float:
    """Student's t for the normal quantile `z`, by the first terms of Fisher's series."""
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def _rounded(**values: float) -> Json:
    return {name: round(value, 6) for name, value in values.items()}
