"""Whether a variant has brought the best and the worst of some rivals closer: decks, or places in the turn order."""

import math
from collections import Counter
from collections.abc import Iterable

from tefuda._tools.lab.intervals import Json, around, rate, reach, side_of

MORE_EVEN, AS_EVEN, LESS_EVEN = "more even", "about as even", "less even"
_QUESTIONS = 2  # decks, and turn order
Rival = str | int
Result = tuple[Rival, bool, bool]  # whether it won in the base game, and in the variant


class Evenness:
    def __init__(self) -> None:
        self._pairs: Counter[tuple[Result, ...]] = Counter()  # of games, by all that happened in them

    def add(self, results: Iterable[Result]) -> None:
        self._pairs[tuple(results)] += 1

    def figures(self) -> Json | None:
        games, wins = Counter[Rival](), (Counter[Rival](), Counter[Rival]())
        for results, count in self._pairs.items():
            for rival, *won in results:
                games[rival] += count
                for version in (0, 1):
                    wins[version][rival] += count * won[version]
        if len(games) < 2:
            return None
        shares = [{rival: each[rival] / games[rival] for rival in games} for each in wins]
        ranked = [sorted(sorted(games, key=str), key=each.__getitem__, reverse=True) for each in shares]
        gaps = [each[order[0]] - each[order[-1]] for each, order in zip(shares, ranked, strict=True)]

        def sway(result: Result, version: int) -> float:
            """How far one game pushed a version's gap."""
            rival, order = result[0], ranked[version]
            end = (rival == order[0]) - (rival == order[-1])
            return end * (bool(result[1 + version]) - shares[version][rival]) / games[rival]

        # As if two more pairs had differed, so that a few games are not taken for proof.
        variance = 2 * (2 / min(games.values())) ** 2
        for results, count in self._pairs.items():
            variance += count * sum(sway(each, 1) - sway(each, 0) for each in results) ** 2
        change = around("difference", gaps[1] - gaps[0], reach(_QUESTIONS) * math.sqrt(variance), self._pairs.total())
        ends = [
            {
                "best": {"name": order[0], "wins": rate(won[order[0]], games[order[0]])},
                "worst": {"name": order[-1], "wins": rate(won[order[-1]], games[order[-1]])},
                "gap": round(gap, 6),
            }
            for order, won, gap in zip(ranked, wins, gaps, strict=True)
        ]
        verdict = {1: LESS_EVEN, 0: AS_EVEN, -1: MORE_EVEN}[side_of(change, 0)]
        return {"verdict": verdict, "base": ends[0], "variant": ends[1], "change": change}
