"""Coverage tells what ran from what did not, and both from what never can."""

import pickle
import random

import pytest

from scenario_helpers import FAIR, written
from tefuda._api.interface import begin, load
from tefuda._language.reach import Reach
from tefuda._sources.bundled import bundled_games
from tefuda._tools.coverage import Coverage, key_of
from tefuda._tools.scenarios import run_paths


def covered(folder, *steps, **parts):
    [result] = run_paths([written(folder, *steps, **parts)], ran := set())
    assert result.ok
    coverage = Coverage(result.game)
    coverage.add(ran)
    return coverage, ran


def by_text(coverage):
    report = coverage.as_json()
    return {each["text"]: each for each in report["lines"] + report["skills"]}


def test_what_never_can_run_and_why():
    assert {text: each["reason"] for text, each in by_text(Coverage(load(FAIR))).items() if "reason" in each} == {
        "parade:": 'no phase offers the action "parade" under these options',
        "hide:": 'no phase offers the action "hide"',
        "do: your.score += 2": 'no phase offers the action "parade" under these options',
        "do: your.score += 3": 'no phase offers the action "hide"',
        "do: last_toss = tails": 'nothing raises the event "rain"',
        "after rain: your.tickets += 4": 'nothing raises the event "rain"',
        "after rain: this.worn = true": 'nothing raises the event "rain"',
        "while true: this gets worth -1": 'no card has or gains the keyword "rusty"',
        "your.tickets += 6": 'it comes after "stop"',
    }


def test_a_branch_is_dead_only_if_it_is_under_every_set_of_options(tmp_path):
    coverage, _ = covered(tmp_path, "p1: put")
    assert by_text(coverage)["if fireworks: your.tickets += 5"]["status"] == "ran"
    coverage.include(load(FAIR, options={"fireworks": True}))
    assert by_text(coverage)["if fireworks: your.tickets += 5"]["status"] == "partly"
    assert by_text(coverage)["do: your.score += 2"]["status"] == "not_run"


def test_a_skill_counts_once_it_is_used_and_not_when_offered(tmp_path):
    start = "given: {p1: {stall: [Drum]}}"
    assert covered(tmp_path, "p1: end", start=start)[0].missing_cards() == ["Kite", "Drum"]
    assert covered(tmp_path, "p1: bang", start=start)[0].missing_cards() == ["Kite"]


def test_looking_ahead_covers_nothing(tmp_path):
    coverage, _ = covered(tmp_path, "p1: rob", "refused: {p2: end}")
    assert by_text(coverage)["choose loot from your.next.hand"]["status"] == "not_run"


def test_keys_from_another_process_merge(tmp_path):
    coverage, ran = covered(tmp_path, "p1: [put, Kite]")
    other = Coverage(pickle.loads(pickle.dumps(load(FAIR))))
    assert other.add(map(key_of, ran)) > 0 == other.add(ran)
    assert other.as_json() == coverage.as_json()


def test_skills_in_one_cell_of_a_sheet_are_told_apart(tmp_path):
    skills = "after put this: this.worn = true\naction spin: this.worn = false"
    (tmp_path / "tops.csv").write_text(f'name,type,worth,skills\nTop,toy,1,"{skills}"\n')
    coverage, _ = covered(tmp_path, "p1: put", top="packs: [tops.csv]", start="given: {p1: {hand: [Top]}}")
    statuses = [each["status"] for each in coverage.as_json()["skills"] if each["card"] == "Top"]
    assert statuses == ["ran", "not_run"]


@pytest.mark.usefixtures("loaded_once")
@pytest.mark.parametrize("name", [*bundled_games(), FAIR], ids=str)
def test_nothing_said_never_to_run_runs_in_random_games(name):
    game, ran, chooser = load(name), set(), random.Random(0)
    for seed in range(10):
        match = begin(game, game.origin(seed), ran)
        for _ in range(200):
            if not match.over:
                match.play(chooser.choice(match.decision.moves))
    possible = {site for site, reason in Reach(game.rules).reasons.items() if not reason}
    assert ran and ran <= possible
