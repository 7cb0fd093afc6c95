"""Works out from a sample what each card is worth, alone and in pairs, by least squares."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tefuda._tools.lab.samples import SHUFFLE, Sample

Array = NDArray[Any]
_FEWEST_GAMES = 20  # in which the sides differed in a card; and the fewest beyond one for each unknown
_FEWEST_SCORES = 4  # with fewer, scores only say who won
_CLOSE_TO_WINNING = 0.5  # the correlation from which a margin stands in for the result
_TRIMMED = 1  # percent of margins at each end, which one runaway game would otherwise rule
_LIKELY_ERROR_OF_SCALE, _MOST_CORRECTION, _FITTING_STEPS = 0.6, 5, 100
_TINY = 1e-7


class Effect(NamedTuple):
    """What one copy of a card adds, against a typical card of its group."""

    column: int
    size: float
    variance: float
    by_result: float  # the same by wins alone, which is less sure, but owes nothing to the heuristic
    games: int


class Synergy(NamedTuple):
    """What one copy of each of two cards adds beyond their own effects."""

    columns: tuple[int, int]
    size: float
    variance: float


def has_scores(sample: Sample) -> bool:
    return len(set(sample.scores)) >= _FEWEST_SCORES


class Regression:
    """Each side's result, against how much more of each card it had than its rivals. A game is one observation."""

    def __init__(self, sample: Sample, in_points: bool) -> None:
        self._sample, self._sides = sample, len(sample.sides)
        self._amounts = self._table(sample.amounts)
        if sample.method == SHUFFLE:
            self._amounts = self._shares(self._amounts)
        seats = np.tile(np.eye(self._sides), (sample.games, 1))
        # Where the deal decides who starts, that is part of a card's worth.
        order = [] if sample.method == SHUFFLE else [np.array(sample.goes_first)[:, None]]
        self._design = self._over_rivals(np.hstack([self._amounts, seats, *order]))
        self._result = self._over_mean(np.array(sample.scores if in_points else sample.won, float))
        self.spread = float(self._result.std())
        self._outcome = self._result if in_points else self._sharpened()
        self._inverse = np.linalg.pinv(self._design.T @ self._design, _TINY, hermitian=True)
        self._known = self._inverse @ (self._design.T @ self._design)  # keeps the comparisons that the games settle
        self.freedom = sample.games * max(1, self._sides - 1) - round(np.trace(self._known))
        self.doubt_of_scale = 0.0  # a standard error, as a share of every size
        if self.freedom >= _FEWEST_GAMES and self.spread:
            scale, self.doubt_of_scale = self._true_scale(in_points)
            self._outcome = self._outcome * scale

    def _table(self, rows: Sequence[Sequence[float]]) -> Array:
        table = np.zeros((len(rows), len(self._sample.columns)))
        for row, amounts in zip(table, rows, strict=True):
            row[: len(amounts)] = amounts
        return table

    def _shares(self, drawn: Array) -> Array:
        """Drawing more of everything may be a card's own doing, so only the share of each card is counted."""
        for group in self._sample.groups:
            pile = drawn[:, group]
            drawn[:, group] -= np.outer(pile.sum(1), pile.sum(0) / pile.sum())
        return drawn

    def _true_scale(self, in_points: bool) -> tuple[float, float]:
        """Margins and draws show which cards matter. How much is judged by results, and by what was given out.

        The experiment itself decides many games, and no card can win those twice. So wins are fitted with a logistic
        curve, whose slope is what a card would do in an even game.
        """
        sizes = (self._inverse @ (self._design.T @ self._outcome))[: len(self._sample.columns)]
        foretold = self._over_rivals(self._table(self._sample.given)) @ sizes
        even = 1 / self._sides if self._sides > 1 else float(np.clip(np.mean(self._sample.won), 0.02, 0.98))
        slope, scale = self.spread**2 if in_points else even * (1 - even), 1.0
        doubt = min(2, self._sides) * slope / _LIKELY_ERROR_OF_SCALE**2  # draws a noisy answer towards 1
        for _ in range(_FITTING_STEPS):
            expected = scale * foretold
            if not in_points:
                expected = 0.5 + 0.5 * np.tanh((np.log(even / (1 - even)) + expected / slope) / 2) - even
            miss = foretold @ (self._result - expected) - doubt * (scale - 1)
            scale += float(miss / (foretold @ foretold + doubt)) / (1 if in_points else 0.25 / slope)
        error = _LIKELY_ERROR_OF_SCALE * float(doubt / (foretold @ foretold + doubt)) ** 0.5
        return min(max(scale, 1 / _MOST_CORRECTION), _MOST_CORRECTION), error / max(1, scale) * bool(foretold.any())

    def _by_game(self, rows: Array) -> Array:
        return rows.reshape(self._sample.games, self._sides, *rows.shape[1:])

    def _over_mean(self, rows: Array) -> Array:
        """Less the mean of its game; or with no rivals, of all games."""
        if self._sides == 1:
            return np.asarray(rows - rows.mean(0))
        games = self._by_game(rows)
        return np.asarray(games - games.mean(1, keepdims=True)).reshape(rows.shape)

    def _over_rivals(self, rows: Array) -> Array:
        return self._over_mean(rows) * (self._sides / max(1, self._sides - 1))

    def _sharpened(self) -> Array:
        """How clearly each game was won, on the scale of wins. It tells up to twice as much as who won."""
        sample = self._sample
        margin = self._over_mean(np.array(sample.scores if has_scores(sample) else sample.margins, float))
        margin = self._over_mean(np.clip(margin, *np.percentile(margin, [_TRIMMED, 100 - _TRIMMED])))
        if margin.std() and self.spread and np.corrcoef(margin, self._result)[0, 1] >= _CLOSE_TO_WINNING:
            return np.asarray(margin * (margin @ self._result) / (margin @ margin))
        return self._result

    def _misses(self, design: Array, inverse: Array) -> Array:
        """How far the fit would miss each game if that were left out of it, so that a small sample is not too sure."""
        misses = self._outcome - design @ (inverse @ (design.T @ self._outcome))
        pull = self._by_game(((design @ inverse) * design).sum(1)).sum(1) / max(1, self._sides - 1)
        return np.asarray(misses / np.repeat(np.maximum(1 - pull, 0.05), self._sides))

    def effects(self) -> Iterator[Effect]:
        if self.freedom < _FEWEST_GAMES or not self.spread:
            return
        design, inverse = self._design, self._inverse
        sizes, by_result = (inverse @ (design.T @ each) for each in (self._outcome, self._result))
        sway = self._by_game(design * self._misses(design, inverse)[:, None]).sum(1) @ inverse
        games = (np.abs(self._by_game(design)) > 0.25).any(1).sum(0)
        for whole in self._sample.groups:
            group = [column for column in whole if games[column] >= _FEWEST_GAMES]
            typical = self._typical(group, sizes)
            for column in group if len(group) > 1 else ():
                peers = [each for each in typical if each != column] or [each for each in group if each != column]
                contrast = np.zeros(len(sizes))
                contrast[column], contrast[peers] = 1, -1 / len(peers)
                if np.allclose(self._known @ contrast, contrast, atol=0.01):
                    size, plain = (float(each[column] - each[typical].mean()) for each in (sizes, by_result))
                    variance = max(float(((sway @ contrast) ** 2).sum()), _TINY**2)
                    yield Effect(column, size, variance, plain, int(games[column]))

    def _typical(self, group: list[int], sizes: Array) -> list[int]:
        """The middle half, so that one broken card does not make all the others look weak. Of two, the commoner."""
        if len(group) > 2:
            trimmed = max(1, len(group) // 4)
            return sorted(group, key=sizes.__getitem__)[trimmed:-trimmed]
        cards = list(self._sample.columns)
        copies = {column: self._sample.copies.get(cards[column], 0) for column in group}
        return [column for column in group if copies[column] == max(copies.values())]

    def synergies(self, columns: list[int]) -> Iterator[Synergy]:
        """Each pair is tested on what the single cards leave unexplained."""
        around = self._amounts[:, columns] - self._amounts[:, columns].mean(0)
        # A second copy often adds less than the first, which would pass for a liking of any other card.
        design = np.hstack([self._design, self._over_rivals(around**2)])
        if self.freedom - len(columns) < 5 * _FEWEST_GAMES:
            return
        inverse = np.linalg.pinv(design.T @ design, _TINY, hermitian=True)
        plain = self._outcome - design @ (inverse @ (design.T @ self._outcome))
        misses = self._misses(design, inverse)
        for index, first in enumerate(columns):
            both = self._over_rivals(around[:, index, None] * around[:, index + 1 :])
            both -= design @ (inverse @ (design.T @ both))
            weights, sway = (both**2).sum(0), (self._by_game(both * misses[:, None]).sum(1) ** 2).sum(0)
            for second, weight, gain, doubt in zip(columns[index + 1 :], weights, plain @ both, sway, strict=True):
                if weight > 1 and doubt:
                    yield Synergy((first, second), float(gain / weight), float(doubt / weight**2))
