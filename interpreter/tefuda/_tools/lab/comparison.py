"""Compares a variant with the base game, pair by pair."""

from collections import Counter, defaultdict

from tefuda._api.interface import Game
from tefuda._tools.lab.intervals import Json, Pairs, mean, rate, side_of
from tefuda._tools.lab.study import lone_decks
from tefuda._tools.simulation.games import Fixture, Outcome
from tefuda._tools.simulation.tally import ending_in_words


class Comparison:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._pairs = self._alike = 0
        self._rates: defaultdict[str, Pairs] = defaultdict(Pairs)
        self._endings: defaultdict[str, Pairs] = defaultdict(Pairs)
        self._broken = Pairs()
        self._means: defaultdict[str, Pairs] = defaultdict(Pairs)
        self._values: defaultdict[tuple[str, int], Counter[int]] = defaultdict(Counter)

    def add(self, fixture: Fixture, base: Outcome, variant: Outcome) -> None:
        both = base, variant
        self._pairs += 1
        self._alike += base._replace(save=None) == variant._replace(save=None)
        self._broken.add(*(not each.finished for each in both))
        if not (base.finished and variant.finished):
            return
        self._rates["First player wins"].add(*(each.winner == each.first_player for each in both))
        self._rates["Draws"].add(*(each.winner is None for each in both))
        for seat, deck, _ in lone_decks(fixture):
            self._rates[f"{deck} wins"].add(*(each.winner == seat for each in both))
        for ending in {base.ending, variant.ending}:
            self._endings[ending].add(*(each.ending == ending for each in both))
        self._add_mean("Turns in a game", *(each.turns for each in both))
        self._add_mean("Decisions in a game", *(each.decisions for each in both))
        if self._game.rules.uses_scores:
            self._add_mean("First player's score", *(each.scores[each.first_player] for each in both))

    def _add_mean(self, measure: str, *values: int) -> None:
        self._means[measure].add(*values)
        for version, value in enumerate(values):
            self._values[measure, version][value] += 1

    def figures(self) -> Json:
        rates = dict(self._rates)
        if len(self._endings) > 1:
            for ending, pairs in sorted(self._endings.items()):
                pairs.games = rates["Draws"].games  # the rest ended otherwise in both versions
                rates[f"Ended by {ending_in_words(self._game, ending)}"] = pairs
        rates["Unfinished or faulty"] = self._broken
        rates = {measure: pairs for measure, pairs in rates.items() if pairs.base or pairs.variant}
        count = len(rates) + len(self._means)
        measures: list[Json] = [
            {
                "measure": measure,
                "base": rate(pairs.base, pairs.games),
                "variant": rate(pairs.variant, pairs.games),
            }
            | {"change": pairs.rate_difference(count)}
            for measure, pairs in rates.items()
        ]
        measures += [
            {
                "measure": measure,
                "base": mean(self._values[measure, 0]),
                "variant": mean(self._values[measure, 1]),
            }
            | {"change": pairs.mean_difference(count)}
            for measure, pairs in self._means.items()
        ]
        for each in measures:
            each["verdict"] = {1: "higher", 0: "within noise", -1: "lower"}[side_of(each["change"], 0)]
        changed = [f"{each['measure']} ({each['verdict']})" for each in measures if each["verdict"] != "within noise"]
        return {
            "pairs": self._pairs,
            "identical_pairs": self._alike,
            "within_noise": not changed,
            "verdict": self._verdict(changed),
            "measures": measures,
        }

    def _verdict(self, changed: list[str]) -> str:
        if changed:
            return f"The variant makes a difference: {'; '.join(changed)}."
        if not self._pairs:
            return "No pair of games was finished, so nothing can be compared."
        if self._alike == self._pairs:
            return f"No difference: all {self._pairs:,} pairs came out the same, so any change is within noise."
        return f"Every difference is within noise after {self._pairs:,} pairs of games."
