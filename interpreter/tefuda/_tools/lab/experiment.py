"""Sends each game of a plan to the figures that it belongs to, and gathers them as the report."""

from collections import Counter
from collections.abc import Sequence

from tefuda._sources.files import shown_path
from tefuda._tools.lab.comparison import Comparison
from tefuda._tools.lab.intervals import CONFIDENCE, Json, rate, side_of
from tefuda._tools.lab.plan import MAIN, SKILL, WEAKEST, Plan
from tefuda._tools.lab.study import Study
from tefuda._tools.simulation.games import Fixture, Outcome
from tefuda._tools.simulation.tally import FaultyGames


class Experiment:
    def __init__(self, plan: Plan, faulty: FaultyGames) -> None:
        self._plan, self._faulty = plan, faulty
        self.played = 0
        self._studies = [Study(game, plan.seats) for game in plan.variants]
        self._comparison = Comparison(plan.variants[-1])
        self._base_outcome: Outcome | None = None
        self._skill_games: Counter[str] = Counter()
        self._skill_wins: Counter[str] = Counter()

    def add(self, fixture: Fixture, outcome: Outcome) -> None:
        self.played += 1
        if outcome.result == "fault":
            name = self._plan.variants[0].name + "-variant" * fixture.variant
            self._faulty.add(f"{name}-{fixture.seed}", outcome)
        if fixture.purpose == SKILL:
            seat, bot = next(each for each in enumerate(fixture.bots) if each[1] != WEAKEST)
            self._skill_games[bot] += outcome.finished
            self._skill_wins[bot] += outcome.winner == seat
            return
        self._studies[fixture.variant].add(fixture, outcome)
        if not fixture.variant:
            self._base_outcome = outcome
        elif fixture.purpose == MAIN and self._base_outcome:
            self._comparison.add(fixture, self._base_outcome, outcome)

    def report(self, against: Sequence[str], interrupted: bool) -> Json:
        """The same for a seed, however the games were spread over workers."""
        plan, rules = self._plan, self._plan.variants[0].rules
        report = {
            "format": 1,
            "game": rules.name,
            "title": rules.shown(),
            "packs": [shown_path(pack) for pack in rules.packs],
            "options": {name: option.value for name, option in rules.options.items()},
            "seed": plan.seed,
            "bots": list(plan.bots),
            "confidence": CONFIDENCE,
            "interrupted": interrupted,
            "notes": plan.notes + self._advice(),
            **self._studies[0].figures(),
            "skill": [self._skill(bot) for bot in plan.skill_games],
            "faulty_games": self._faulty.as_json(),
            "against": None,
        }
        if against:
            variant = self._studies[1].figures()
            report["against"] = {"changes": list(against), **self._comparison.figures(), "variant": variant}
        return report

    def _skill(self, bot: str) -> Json:
        wins = rate(self._skill_wins[bot], self._skill_games[bot])
        better = side_of(wins, 1 / self._plan.seats) > 0
        return {
            "bot": bot,
            "against": WEAKEST,
            "wins": wins,
            "verdict": "better" if better else "not clearly better",
        }

    def _advice(self) -> list[str]:
        plan, notes = self._plan, []
        if "greedy" in plan.bots and not plan.variants[0].rules.heuristic:
            notes.append('This game has no "heuristic", so the greedy bot sees only wins and points within a turn.')
        if new := [name for name in plan.decks[-1] if name not in plan.decks[0]]:
            notes.append(
                f"Only the variant has {', '.join(new)}. New decks count in the variant's own figures, "
                "and not in the paired comparison."
            )
        return notes
