"""The figures of one version of a game: decks, turn order, length, endings and cards."""

from collections import Counter

from tefuda._api.interface import Game
from tefuda._tools.lab.cards import CardTally
from tefuda._tools.lab.intervals import Json, mean, quantile, rate, side_of
from tefuda._tools.simulation.games import Fixture, Outcome
from tefuda._tools.simulation.tally import Tally, ending_in_words


def lone_decks(fixture: Fixture) -> list[tuple[int, str, str]]:
    """Each seat whose deck no other seat has, with that deck and the one that it faces."""
    names = fixture.deck_names
    return [
        (seat, name, names[seat - 1]) for seat, name in enumerate(names) if names.count(name) == 1 and len(names) > 1
    ]


class Study:
    def __init__(self, game: Game, seats: int) -> None:
        self._game, self._seats = game, seats
        self.tally, self._cards = Tally(seats), CardTally(game)
        self._met: Counter[tuple[str, str]] = Counter()
        self._beat: Counter[tuple[str, str]] = Counter()
        self._wins_in_order = [0] * seats

    def add(self, fixture: Fixture, outcome: Outcome) -> None:
        self.tally.add(outcome)
        if outcome.finished:
            self._cards.add(fixture, outcome)
            for seat, deck, rival in lone_decks(fixture):
                self._met[deck, rival] += 1
                self._beat[deck, rival] += outcome.winner == seat
            if outcome.winner is not None:
                self._wins_in_order[(outcome.winner - outcome.first_player) % self._seats] += 1

    def figures(self) -> Json:
        tally, finished = self.tally, self.tally.finished
        # A draw is nobody's win, so equal players each win a little less than their share.
        even = round(sum(tally.wins) / finished / self._seats, 6) if finished else 1 / self._seats
        order = [rate(wins, finished) for wins in self._wins_in_order]
        cards = self._cards.figures()
        seen = {card["name"] for card in cards}
        return tally.counts() | {
            "even_share": even,
            "draw_rate": rate(tally.results["draw"], finished),
            "decks": self._decks(even),
            "matchups": [
                {"deck": deck, "against": rival, "wins": rate(self._beat[deck, rival], games)}
                for (deck, rival), games in sorted(self._met.items())
            ],
            "first_player": {
                "wins": order[0],
                "verdict": _verdict(order[0], even, "advantage", "disadvantage"),
                "by_turn_order": order,
            },
            "length": {
                "turns": mean(tally.lengths),
                "median": quantile(tally.lengths, 0.5),
                "middle_90": [quantile(tally.lengths, share) for share in (0.05, 0.95)],
                "histogram": [{"turns": turns, "games": games} for turns, games in sorted(tally.lengths.items())],
            },
            "endings": [
                {"ending": ending_in_words(self._game, ending), "share": rate(winners.total(), tally.games)}
                for ending, winners in tally.by_ending().items()
            ]
            + [
                {"ending": f"({result})", "share": rate(tally.results[result], tally.games)}
                for result in ("unfinished", "fault")
                if tally.results[result]
            ],
            "cards": cards,
            "flagged": [{"name": card["name"], "flag": card["flag"]} for card in cards if card["flag"]],
            "untested_cards": [name for name in self._game.rules.cards if name not in seen],
        }

    def _decks(self, even: float) -> list[Json]:
        wins, games = Counter[str](), Counter[str]()
        for (deck, rival), met in self._met.items():
            wins[deck] += self._beat[deck, rival]
            games[deck] += met
        rates = {deck: rate(wins[deck], games[deck], len(games)) for deck in games}
        return [
            {"deck": deck, "wins": rates[deck], "verdict": _verdict(rates[deck], even, "strong", "weak")}
            for deck in sorted(rates, key=lambda deck: (-rates[deck]["rate"], deck))
        ]


def _verdict(wins: Json, even: float, above: str, below: str) -> str:
    return {1: above, 0: "within noise", -1: below}[side_of(wins, even)]
