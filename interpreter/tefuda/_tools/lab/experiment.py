"""Sends each game of a plan to the figures that it belongs to, and gathers them as the report."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from tefuda._sources.files import shown_path
from tefuda._tools.lab.comparison import Comparison
from tefuda._tools.lab.findings import findings
from tefuda._tools.lab.intervals import CONFIDENCE, Json, mean, rate, side_of
from tefuda._tools.lab.plan import MAIN, SKILL, WEAKEST, Plan
from tefuda._tools.lab.study import Study, mean_score
from tefuda._tools.lab.summary import notes, variant_verdict
from tefuda._tools.lab.words import Words
from tefuda._tools.simulation.games import Fixture, Outcome
from tefuda._tools.simulation.tally import FaultyGames


class Experiment:
    def __init__(self, plan: Plan, faulty: FaultyGames) -> None:
        self._plan, self._faulty = plan, faulty
        self.played = 0
        self.studies = [Study(plan, variant) for variant in range(len(plan.variants))]
        self._comparison = Comparison(plan)
        self._base_outcome: Outcome | None = None
        self._skill_wins: Counter[str] = Counter()
        self._skill_scores: defaultdict[str, Counter[int]] = defaultdict(Counter)

    def add(self, fixture: Fixture, outcome: Outcome) -> None:
        self.played += 1
        if outcome.result == "fault" and fixture.legal:
            name = self._plan.variants[0].name + "-variant" * fixture.variant
            self._faulty.add(f"{name}-{fixture.seed}", outcome)
        if fixture.purpose == SKILL:
            seat, bot = next((each for each in enumerate(fixture.bots) if each[1] != WEAKEST), (0, WEAKEST))
            self._skill_scores[bot].update([mean_score(outcome)] if outcome.finished else [])
            self._skill_wins[bot] += seat in outcome.winners
            return
        self.studies[fixture.variant].add(fixture, outcome)
        if fixture.purpose == MAIN and not fixture.variant:
            self._base_outcome = outcome
        elif fixture.purpose == MAIN and self._base_outcome:
            self._comparison.add(fixture, self._base_outcome, outcome)

    def report(self, against: Sequence[str], arguments: Sequence[list[str]], interrupted: bool) -> Json:
        """The same for a seed, however the games were spread over workers.

        `arguments` name each version on a command line.
        """
        plan, rules, english = self._plan, self._plan.variants[0].rules, Words(self._plan.variants[-1], "en")
        studies = [study.figures() | {"arguments": words} for study, words in zip(self.studies, arguments, strict=True)]
        report = {
            "format": 1,
            "game": rules.name,
            "title": rules.shown(),
            "packs": [shown_path(pack) for pack in rules.packs],
            "options": {name: option.value for name, option in rules.options.items()},
            "seed": plan.seed,
            "bots": list(plan.bots),
            "trial_bots": list(plan.trial_bots),
            "usual_players": rules.default_players,
            "sides": [list(side) for side in plan.sides],
            "confidence": CONFIDENCE,
            "interrupted": interrupted,
            "has_heuristic": rules.heuristic is not None,
            "chosen_decks": plan.chosen_decks,
            "decks_left_out": plan.left_out,
            **studies[0],
            "skill": [self._skill(bot, studies[0]) for bot in plan.skill_games if bot != WEAKEST],
            "faulty_games": self._faulty.as_json(),
            "against": None,
        }
        if against:
            new = [name for name in plan.decks[-1] if name not in plan.decks[0]]
            report["against"] = compared = {"changes": list(against), "new_decks": new, **self._comparison.figures()}
            compared["variant"] = studies[1]
            compared["verdict"] = " ".join(variant_verdict(report, english))
            studies[1]["findings"] = [each._asdict() for each in findings(report, studies[1], english)]
        report["findings"] = [each._asdict() for each in findings(report, report, english)]
        return report | {"notes": notes(report, english)}

    def _skill(self, bot: str, study: Json) -> Json:
        scores = self._skill_scores
        row: Json = {"bot": bot, "against": WEAKEST, "wins": rate(self._skill_wins[bot], scores[bot].total())}
        if len(self._plan.sides) > 1:
            better = side_of(row["wins"], max(study["even_share"], 1 / len(self._plan.sides))) > 0
        else:
            row["random_wins"] = rate(self._skill_wins[WEAKEST], scores[WEAKEST].total())
            better = side_of(row["wins"], row["random_wins"]["high"]) > 0
            if study["score"]:
                row["score"], row["random_score"] = mean(scores[bot]), mean(scores[WEAKEST])
                better |= (
                    row["random_score"]["high"] is not None and side_of(row["score"], row["random_score"]["high"]) > 0
                )
        return row | {"verdict": "better" if better else "not clearly better"}
