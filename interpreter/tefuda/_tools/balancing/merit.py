"""Puts a game's result on a scale from 0 to 1, for a model to learn from."""

from collections.abc import Sequence
from statistics import StatisticsError, correlation, fmean, pstdev

from tefuda._tools.balancing.arena import Arena, Result
from tefuda._tools.balancing.model import chance_of

_LIKE_A_BELL = 1.7  # makes the logistic curve follow the normal one
_CLOSE_TO_WINNING = 0.5  # the correlation from which a lead says something about a win
_SHARE_OF_LEAD = 2 / 3


class Merit:
    """`first` are some early results, which show what is usual."""

    def __init__(self, arena: Arena, first: Sequence[Result]) -> None:
        self._by_score = arena.by_score
        values = [each.score if arena.by_score else each.lead for each in first]
        self._middle, self._spread = fmean(values) if arena.by_score else 0, pstdev(values) or 1
        try:
            self.lead_tells = correlation(values, [each.share for each in first]) >= _CLOSE_TO_WINNING
        except StatisticsError:  # one of the two never varied
            self.lead_tells = False

    def plain(self, result: Result) -> float:
        return self._squashed(result.score) if self._by_score else result.share

    def sharp(self, result: Result) -> float:
        """It also counts how clear a win was, which ranks decks in fewer games but is no longer a win rate."""
        if self._by_score or not self.lead_tells:
            return self.plain(result)
        return _SHARE_OF_LEAD * self._squashed(result.lead) + (1 - _SHARE_OF_LEAD) * result.share

    def _squashed(self, value: float) -> float:
        return chance_of(_LIKE_A_BELL * (value - self._middle) / self._spread)
