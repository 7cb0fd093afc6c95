"""The figures of one version of a game: decks, turn order, length, endings and cards."""

from collections import Counter, defaultdict

from tefuda._tools.lab.cards import CardTally, Idleness, card_rows, lift_of
from tefuda._tools.lab.intervals import Json, mean, quantile, rate, side_of
from tefuda._tools.lab.plan import TRADE, WITHHOLD, Plan
from tefuda._tools.lab.trials import CardTrials
from tefuda._tools.printed_numbers import prices
from tefuda._tools.simulation.games import Fixture, Outcome
from tefuda._tools.simulation.sides import Sides
from tefuda._tools.simulation.tally import Tally, ending_in_words

WITHIN_NOISE = "within noise"


def lone_decks(fixture: Fixture, sides: Sides) -> list[tuple[int, str, str]]:
    """A seat of each side whose deck no other side has, with that deck and the one that it faces, if any."""
    names = [fixture.deck_names[side[0]] for side in sides if fixture.deck_names]
    return [(sides[at][0], name, names[at - 1]) for at, name in enumerate(names) if names.count(name) == 1]


def turn_order(outcome: Outcome, seats: int) -> list[bool]:
    """Whether the first player won, and the next, and so on."""
    return [(outcome.first_player + after) % seats in outcome.winners for after in range(seats)]


def mean_score(outcome: Outcome) -> int:
    return round(sum(outcome.scores) / len(outcome.scores))


class Study:
    def __init__(self, plan: Plan, variant: int) -> None:
        self._game, self._seats, self._sides = plan.variants[variant], plan.seats, plan.sides
        self._lists, self._strays = plan.decks[variant], plan.strays[variant]
        self.tally, self._cards, self._trials = Tally(plan.seats), CardTally(), CardTrials(plan, variant)
        self._idleness = Idleness(self._game.rules, plan.markets[variant])
        self._met: Counter[tuple[str, str]] = Counter()
        self._beat: Counter[tuple[str, str]] = Counter()
        self._scores: defaultdict[str | None, Counter[int]] = defaultdict(Counter)  # by deck; None is any
        self._rounds: Counter[int] = Counter()
        self._wins_in_order: Counter[int] = Counter()

    def add(self, fixture: Fixture, outcome: Outcome) -> None:
        self._trials.add(fixture, outcome)
        if outcome.finished:
            self._idleness.add(fixture, outcome)
        if fixture.purpose in (TRADE, WITHHOLD):
            return
        self.tally.add(outcome)
        if outcome.finished:
            self._cards.add(fixture, outcome)
            for seat, deck, rival in lone_decks(fixture, self._sides):
                self._met[deck, rival] += 1
                self._beat[deck, rival] += seat in outcome.winners
                self._scores[deck][mean_score(outcome)] += 1
            self._scores[None][mean_score(outcome)] += 1
            self._rounds[outcome.rounds] += 1
            self._wins_in_order.update(after for after, won in enumerate(turn_order(outcome, self._seats)) if won)

    @property
    def _by_score(self) -> bool:
        """With no rival to beat, the score says more than a win does."""
        return len(self._sides) == 1 and self._game.rules.uses_scores

    def figures(self) -> Json:
        tally, finished = self.tally, self.tally.finished
        # A draw is nobody's win, so equal players each win a little less than their share.
        even = round(sum(tally.wins) / finished / self._seats, 6) if finished else 1 / len(self._sides)
        order = [rate(self._wins_in_order[after], finished) for after in range(self._seats)]
        verdict = _verdict(order[0], even, "advantage", "disadvantage") if len(self._sides) > 1 else WITHIN_NOISE
        return tally.counts() | {
            "even_share": even,
            "draw_rate": rate(tally.results["draw"], finished),
            "win_rate": rate(tally.results["win"], finished),
            "score": mean(self._scores[None]) if self._by_score else None,
            "decks": self._decks(even),
            "matchups": [
                {"deck": deck, "against": rival, "wins": rate(self._beat[deck, rival], games)}
                for (deck, rival), games in sorted(self._met.items())
                if deck != rival
            ],
            "first_player": {"wins": order[0], "verdict": verdict, "by_turn_order": order},
            "length": {
                "turns": mean(tally.lengths),
                "median": quantile(tally.lengths, 0.5),
                "middle_90": [quantile(tally.lengths, share) for share in (0.05, 0.95)],
                "histogram": [{"turns": turns, "games": games} for turns, games in sorted(tally.lengths.items())],
                "rounds": mean(self._rounds) if self._game.rules.has_rounds else None,
            },
            "endings": self._endings(),
            **self.card_figures(),
        }

    def _endings(self) -> list[Json]:
        tally = self.tally
        ended = [(ending_in_words(self._game, rule), rule, won.total()) for rule, won in tally.by_ending().items()]
        ended += [(f"({result})", result, tally.results[result]) for result in ("unfinished", "fault")]
        return [
            {"ending": text, "rule": rule, "share": rate(games, tally.games)} for text, rule, games in ended if games
        ]

    def card_figures(self) -> Json:
        rules, verdicts = self._game.rules, self._trials.verdicts()
        cards = card_rows(rules, self._cards, verdicts.cards, self._idleness.figures(verdicts.cards))
        copies = {deck: Counter(listed) for deck, listed in self._lists.items()}
        for card in cards:
            card["copies"] = {deck: held[card["name"]] for deck, held in copies.items() if card["name"] in held}
        flagged = sorted((card for card in cards if card["flag"]), key=lambda card: -abs(lift_of(card)))
        return {
            "cards": cards,
            "flagged": [{"name": card["name"], "flag": card["flag"]} for card in flagged],
            "never_played": [card["name"] for card in flagged if card["idle"]],
            "pairs": verdicts.pairs,
            "lift_unit": verdicts.unit,
            "prices": sorted(prices(rules)),
            "trial_games": self._trials.games,
            "lost_trial_games": self._trials.lost,
            "untested_cards": [name for name in rules.cards if name not in self._cards.seen],
            "cards_in_no_deck": [name for name in self._strays if name not in self._cards.seen],
        }

    def _decks(self, even: float) -> list[Json]:
        wins, games = Counter[str](), Counter[str]()
        for (deck, rival), met in self._met.items():
            wins[deck] += self._beat[deck, rival]
            games[deck] += met
        rows = []
        for deck in games if len(games) > 1 else ():
            row: Json = {"deck": deck, "wins": rate(wins[deck], games[deck], len(games))}
            row["score"] = mean(self._scores[deck]) if self._by_score else None
            mark = mean(self._scores[None])["mean"] if self._by_score else even
            rows.append(row | {"verdict": _verdict(row["score"] or row["wins"], mark, "strong", "weak")})
        return sorted(rows, key=lambda row: (-next(iter((row["score"] or row["wins"]).values())), row["deck"]))


def _verdict(figure: Json, even: float, above: str, below: str) -> str:
    return {1: above, 0: WITHIN_NOISE, -1: below}[side_of(figure, even)]
