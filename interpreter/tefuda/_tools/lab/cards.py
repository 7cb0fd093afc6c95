"""How often each card is drawn and played, and whether drawing it wins games.

A plain win rate mostly measures the card's deck. So each card's *lift* compares games in which it was
drawn with games of the same matchup in which it was not. Long games draw more of everything, so a
card is flagged only when its lift stands apart from that of its peers.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import median

from tefuda._api.interface import Game
from tefuda._tools.lab.intervals import Json, around, rate, reach, side_of
from tefuda._tools.simulation.games import Fixture, Outcome

_FEWEST_GAMES = 10  # with the card drawn, and without
_FEWEST_PEERS = 4


class _Matchup:
    """The games of one deck and bot against the same rivals."""

    def __init__(self, deck: Iterable[str]) -> None:
        self.deck = set(deck)
        self.games = self.wins = 0
        self.drawn: Counter[str] = Counter()
        self.won_drawn: Counter[str] = Counter()


class CardTally:
    def __init__(self, game: Game) -> None:
        self._rules = game.rules
        self._matchups: dict[tuple[str, ...], _Matchup] = {}
        self._played: Counter[str] = Counter()
        self._uses: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, fixture: Fixture, outcome: Outcome) -> None:
        for seat, (drawn, uses, *_) in enumerate(outcome.course.seats if outcome.course else ()):
            key = (fixture.bots[seat], *fixture.deck_names[seat : seat + 1], *sorted(fixture.deck_names))
            if key not in self._matchups:
                self._matchups[key] = _Matchup(fixture.decks[seat] if fixture.decks else ())
            matchup = self._matchups[key]
            matchup.games += 1
            matchup.drawn.update(drawn)
            if outcome.winner == seat:
                matchup.wins += 1
                matchup.won_drawn.update(drawn)
            self._played.update({name for name, _ in uses} & drawn)
            for name, verb in uses:
                self._uses[name][verb] += 1

    def figures(self) -> list[Json]:
        """A row for each card that took part, the highest lift over its peers first."""
        homes: defaultdict[str, list[_Matchup]] = defaultdict(list)
        for matchup in self._matchups.values():
            for name in matchup.deck | set(matchup.drawn):
                homes[name].append(matchup)
        lifts = {name: found for name in homes if (found := _lift(name, homes[name]))}
        rows = []
        for name, matchups in homes.items():
            drawn = sum(each.drawn[name] for each in matchups)
            row: Json = {
                "name": name,
                "type": self._rules.cards[name].type.name,
                "drawn": rate(drawn, games := sum(each.games for each in matchups)),
                "played_when_drawn": rate(self._played[name], drawn),
                "actions": dict(sorted(self._uses[name].items(), key=lambda use: (-use[1], use[0]))),
                "win_when_drawn": rate(sum(each.won_drawn[name] for each in matchups), drawn),
                "win_when_not_drawn": rate(sum(each.wins - each.won_drawn[name] for each in matchups), games - drawn),
                "lift": None,
                "flag": None,
            }
            if name in lifts:
                lift, variance = lifts[name]
                usual, doubt = self._usual_lift(name, matchups, lifts)
                row["lift"] = around("difference", lift - usual, reach(len(lifts)) * math.sqrt(variance + doubt), games)
                row["flag"] = {1: "overpowered", 0: None, -1: "underpowered"}[side_of(row["lift"], 0)]
            rows.append(row)
        return sorted(rows, key=lambda row: (-row["lift"]["difference"] if row["lift"] else math.inf, row["name"]))

    def _usual_lift(
        self, name: str, matchups: list[_Matchup], lifts: dict[str, tuple[float, float]]
    ) -> tuple[float, float]:
        """The median lift of the closest large enough group of other cards, and the variance it adds."""
        cards = self._rules.cards
        beside = {other for matchup in matchups for other in matchup.drawn if other in lifts} - {name}
        alike = {other for other in lifts if cards[other].type is cards[name].type} - {name}
        for peers in (alike & beside, alike, beside):
            if len(peers) >= _FEWEST_PEERS:
                # Drawing one card means not drawing another, so its luck also moves its peers the other way.
                doubt = math.pi / 2 * median(lifts[peer][1] for peer in peers) + 2 * lifts[name][1]
                return median(lifts[peer][0] for peer in peers), doubt / len(peers)
        return 0, 0


def _lift(name: str, matchups: list[_Matchup]) -> tuple[float, float] | None:
    """The Mantel-Haenszel difference in win rate and its variance, if the games can tell."""
    weights = gain = variance = 0.0
    with_it = without = 0
    for matchup in matchups:
        games, drawn = matchup.games, matchup.drawn[name]
        if 0 < drawn < games:
            weight, usual = drawn * (games - drawn) / games, matchup.wins / games
            weights += weight
            gain += matchup.won_drawn[name] - drawn * usual
            variance += weight * usual * (1 - usual) * games / (games - 1)
            with_it, without = with_it + drawn, without + games - drawn
    if min(with_it, without) < _FEWEST_GAMES or not variance:
        return None
    return gain / weights, variance / weights**2
