"""Measures cards by experiment, in whichever way the game allows.

A deck's cards are *traded* between the sides, those of a market are *withheld* from one side, and for all others
the *shuffle* is the experiment. In each, chance alone decides who has a card.
"""

import math
from collections import Counter, defaultdict
from typing import NamedTuple

from tefuda._sources.deck_cards import Copy
from tefuda._tools.lab.intervals import Json, around, reach, side_of, student
from tefuda._tools.lab.plan import TRADE, WITHHOLD, Plan
from tefuda._tools.lab.regression import Effect, Regression, has_scores
from tefuda._tools.lab.samples import SHUFFLE, Sample, copies_in_effect, timely
from tefuda._tools.simulation.games import Fixture, Outcome

OVER, UNDER = "overpowered", "underpowered"
_WORTH_TELLING = 0.04  # of the spread of results, which is 2 games in 100, for all a deck's copies together
_DWARFED = 0.2  # of the largest lift in a deck; beside a broken card, the others say little
_MOST_PAIRS = 8


class _Reading(NamedTuple):
    effect: Effect
    sample: Sample
    regression: Regression
    least: float  # the smallest lift that is worth telling


class Verdicts(NamedTuple):
    unit: str  # of every lift: a share of "wins", or "points" of score
    cards: dict[str, Json]
    pairs: list[Json]


class CardTrials:
    def __init__(self, plan: Plan, variant: int) -> None:
        self._rules, self._trades = plan.variants[variant].rules, plan.trades[variant]
        self._market = {Copy("", name): copies for name, copies in plan.markets[variant].items()}
        self._traded = {
            deck: Sample(TRADE, plan.sides, trades.counts, trades.groups, deck) for deck, trades in self._trades.items()
        }
        self._withheld = Sample(WITHHOLD, plan.sides, self._market, [list(self._market)])
        self._shuffled = Sample(SHUFFLE, plan.sides, {}, [])
        self.games = self.lost = 0

    def add(self, fixture: Fixture, outcome: Outcome) -> None:
        is_trial = fixture.purpose in (TRADE, WITHHOLD)
        self.games += is_trial
        if not (outcome.finished and outcome.course):
            self.lost += is_trial
        elif fixture.purpose == TRADE:
            deck, drawn = fixture.deck_names[0], (timely(cards.draws, outcome.turns) for cards in outcome.course.seats)
            groups = self._trades[deck].groups
            had = [copies_in_effect(own, groups, luck) for own, luck in zip(fixture.decks, drawn, strict=True)]
            self._traded[deck].add(outcome, had, [Counter(own.copies) for own in fixture.decks])
        elif fixture.purpose == WITHHOLD:
            market = self._market.items()
            open_to = [{card: n for card, n in market if card.name not in barred} for barred in fixture.withheld]
            self._withheld.add(outcome, open_to, open_to)
        else:
            self._shuffled.add(outcome, [self._dealt(fixture, outcome, seat) for seat in range(len(fixture.bots))])

    def _dealt(self, fixture: Fixture, outcome: Outcome, seat: int) -> dict[Copy, float]:
        """What a seat drew that no other trial measures."""
        assert outcome.course
        draws = [draw for draw in outcome.course.seats[seat].draws if Copy("", draw.name) not in self._market]
        shared = Counter(Copy(draw.pile, draw.name) for draw in draws if self._rules.zones[draw.pile].shared)
        # A seat may well draw all of its own pile, so there only the timing tells.
        own = [draw for draw in draws if not fixture.decks and not self._rules.zones[draw.pile].shared]
        return {**shared, **timely(own, outcome.turns)}

    def verdicts(self) -> Verdicts:
        samples = [each for each in (*self._traded.values(), self._withheld, self._shuffled) if each.columns]
        judged = len({card.name for sample in samples for card in sample.columns})
        samples = [sample for sample in samples if sample.games]
        in_points = any(len(sample.sides) == 1 and has_scores(sample) for sample in samples)
        readings: defaultdict[str, list[_Reading]] = defaultdict(list)
        by_sample = []
        for sample in samples:
            regression, cards = Regression(sample, in_points), list(sample.columns)
            by_sample.append((sample, regression, effects := {each.column: each for each in regression.effects()}))
            largest = max((abs(each.size) for each in effects.values()), default=0)
            for column, effect in effects.items():
                least = _WORTH_TELLING * regression.spread / (sample.copies.get(cards[column]) or 1)
                readings[cards[column].name].append(
                    _Reading(effect, sample, regression, max(least, _DWARFED * largest))
                )
        pairs = sum(math.comb(len(effects), 2) for _, _, effects in by_sample)
        found = [pair for each in by_sample for pair in _pairs(*each, pairs)]
        strongest = {tuple(pair["cards"]): pair for pair in sorted(found, key=_extra)}
        return Verdicts(
            "points" if in_points else "wins",
            {name: _pooled(each, judged) for name, each in readings.items()},
            sorted(strongest.values(), key=_extra, reverse=True)[:_MOST_PAIRS],
        )


def _extra(pair: Json) -> float:
    return float(pair["extra"]["difference"])


def _pooled(readings: list[_Reading], comparisons: int) -> Json:
    """One lift from all the decks that hold a card, in which each counts as far as it is sure."""
    weights = [1 / each.effect.variance for each in readings]

    def mean(values: list[float]) -> float:
        return sum(value * weight for value, weight in zip(values, weights, strict=True)) / sum(weights)

    size = mean([each.effect.size for each in readings])
    # No more is known than the games that tell of this card can say.
    freedom = sum(min(each.regression.freedom, each.effect.games) for each in readings)
    half = student(reach(comparisons), freedom) / math.sqrt(sum(weights))
    lift = around("difference", size, half, sum(each.effect.games for each in readings))
    # How large a lift is can be less sure than which way it goes.
    stretch = 1 + reach() * mean([each.regression.doubt_of_scale for each in readings])
    ends = lift["low"], lift["high"], round(size * stretch, 6), round(size / stretch, 6)
    lift |= {"low": min(ends), "high": max(ends)}
    matters = any(abs(size) >= each.least for each in readings)
    agrees = size * mean([each.effect.by_result for each in readings]) > 0
    return {
        "lift": lift,
        "flag": {1: OVER, 0: None, -1: UNDER}[side_of(lift, 0) if matters and agrees else 0],
        "method": readings[0].sample.method,
    }


def _pairs(sample: Sample, regression: Regression, effects: dict[int, Effect], comparisons: int) -> list[Json]:
    """Those that are better than typical together, and owe most of that to each other."""
    cards, found = list(sample.columns), []
    # Twice the comparisons, since single cards have used up part of the one false report in twenty.
    sure = student(reach(2 * comparisons), max(1, regression.freedom))
    for columns, size, variance in regression.synergies(list(effects)):
        first, second = (sample.copies.get(cards[column]) or 1 for column in columns)
        extra = around("difference", size * first * second, sure * math.sqrt(variance) * first * second, sample.games)
        # Each lift was measured beside the usual copies of the other card, so their sum holds the extra twice.
        lifts = effects[columns[0]].size * first + effects[columns[1]].size * second
        if side_of(extra, 0) > 0 and -extra["difference"] < lifts < 4 * extra["difference"]:
            names = sorted(cards[column].name for column in columns)
            found += [{"cards": names, "deck": sample.deck or None, "extra": extra}] * (names[0] != names[1])
    return found
