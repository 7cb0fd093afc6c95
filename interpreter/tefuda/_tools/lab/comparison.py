"""Compares a variant with the base game, pair by pair."""

from collections import Counter, defaultdict
from typing import NamedTuple

from tefuda._tools.lab.evenness import Evenness
from tefuda._tools.lab.intervals import Json, Pairs, mean, rate, side_of
from tefuda._tools.lab.plan import Plan
from tefuda._tools.lab.study import WITHIN_NOISE, lone_decks, mean_score, turn_order
from tefuda._tools.lab.words import Words
from tefuda._tools.simulation.games import Fixture, Outcome


class _Measure(NamedTuple):
    kind: str
    subject: str = ""  # a deck, or the rule that ended a game


class Comparison:
    def __init__(self, plan: Plan) -> None:
        self._game, self._sides, self._seats = plan.variants[-1], plan.sides, plan.seats
        self._pairs = self._alike = 0
        self._rates: defaultdict[_Measure, Pairs] = defaultdict(Pairs)
        self._endings: defaultdict[str, Pairs] = defaultdict(Pairs)
        self._broken = Pairs()
        self._means: defaultdict[_Measure, Pairs] = defaultdict(Pairs)
        self._values: defaultdict[tuple[_Measure, int], Counter[int]] = defaultdict(Counter)
        self._decks, self._turn_order = Evenness(), Evenness()

    def add(self, fixture: Fixture, base: Outcome, variant: Outcome) -> None:
        both, rivals = (base, variant), len(self._sides) > 1
        self._pairs += 1
        self._alike += _as_played(base) == _as_played(variant)
        self._broken.add(*(not each.finished for each in both))
        if not (base.finished and variant.finished):
            return
        self._rates[_Measure("first" if rivals else "won")].add(*(each.first_player in each.winners for each in both))
        self._rates[_Measure("draws")].add(*(each.result == "draw" for each in both))
        decks = [
            (deck, seat in base.winners, seat in variant.winners) for seat, deck, _ in lone_decks(fixture, self._sides)
        ]
        for deck, *won in decks:
            self._rates[_Measure("deck", deck)].add(*won)
        self._decks.add(decks)
        if rivals:
            self._turn_order.add(
                zip(range(self._seats), *(turn_order(each, self._seats) for each in both), strict=True)
            )
        for ending in {base.ending, variant.ending}:
            self._endings[ending].add(*(each.ending == ending for each in both))
        self._add_mean("turns", *(each.turns for each in both))
        self._add_mean("decisions", *(each.decisions for each in both))
        if self._game.rules.has_rounds:
            self._add_mean("rounds", *(each.rounds for each in both))
        if self._game.rules.uses_scores and rivals:
            self._add_mean("first_score", *(each.scores[each.first_player] for each in both))
        elif self._game.rules.uses_scores:
            self._add_mean("score", *map(mean_score, both))

    def _add_mean(self, kind: str, *values: int) -> None:
        self._means[_Measure(kind)].add(*values)
        for version, value in enumerate(values):
            self._values[_Measure(kind), version][value] += 1

    def figures(self) -> Json:
        measures = self._measures()
        return {
            "pairs": self._pairs,
            "identical_pairs": self._alike,
            "within_noise": all(each["verdict"] == WITHIN_NOISE for each in measures),
            "evenness": {"decks": self._decks.figures(), "turn_order": self._turn_order.figures()},
            "measures": measures,
        }

    def _measures(self) -> list[Json]:
        rates = dict(self._rates)
        if len(self._endings) > 1:
            for ending, pairs in sorted(self._endings.items()):
                pairs.games = rates[_Measure("draws")].games  # the rest ended otherwise in both versions
                rates[_Measure("ending", ending)] = pairs
        rates[_Measure("broken")] = self._broken
        rates = {measure: pairs for measure, pairs in rates.items() if pairs.base or pairs.variant}
        count = len(rates) + len(self._means)
        found = [
            (measure, rate(pairs.base, pairs.games), rate(pairs.variant, pairs.games), pairs.rate_difference(count))
            for measure, pairs in rates.items()
        ]
        found += [
            (measure, mean(self._values[measure, 0]), mean(self._values[measure, 1]), pairs.mean_difference(count))
            for measure, pairs in self._means.items()
        ]
        english = Words(self._game, "en")
        return [
            {"measure": english.measure(*measure), **measure._asdict(), "base": base, "variant": variant}
            | {"change": change, "verdict": {1: "higher", 0: WITHIN_NOISE, -1: "lower"}[side_of(change, 0)]}
            for measure, base, variant, change in found
        ]


def _as_played(outcome: Outcome) -> Outcome:
    """Without what depends on how the game is written down, or on its heuristic."""
    return outcome._replace(save=None, course=outcome.course and outcome.course._replace(worth=[]))
