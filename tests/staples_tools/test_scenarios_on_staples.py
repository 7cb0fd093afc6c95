"""Scenarios, coverage, bots and the lab on a game with every staple."""

import json
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from tefuda._api.interface import load, start
from tefuda._fronts.cli import application
from tefuda._tools.scenarios import run_paths, scenario_file, step_for

TAVERN = Path(__file__).with_name("tavern.yaml")


def run(*args):
    result = CliRunner().invoke(application(args[0]), [*map(str, args), "--json"])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_the_scenarios_pass_and_coverage_names_the_mode_that_they_miss():
    report = run("test", TAVERN.parent, "--coverage")
    assert (report["passed"], report["failed"]) == (10, 0)
    [host] = [skill for skill in report["coverage"][0]["skills"] if skill["status"] != "ran"]
    assert [line["text"] for line in host["missed"]] == ["toast: your.life += 2"]


def test_coverage_tells_granting_a_skill_from_running_it(tmp_path):
    steps = [{"p1": ["play", "Smith"]}]
    given = {"phase": "main", "p1": {"hand": ["Smith"], "field": ["Pawn"]}}
    text = scenario_file(load(TAVERN), "unused", seed=0, players=2, given=given, steps=steps)
    (tmp_path / "a.scenarios.yaml").write_text(text)
    skills = {each["card"]: each for each in run("test", tmp_path, "--coverage")["coverage"][0]["skills"]}
    assert [line["text"] for line in skills["Smith"]["missed"]] == ["after strike this: draw 1 for you"]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("expect: {cards: {Knight: {keywords: [armour 1, winged]}}}", "found [armour 2, winged]"),
        ("expect: {cards: {Knight: {keywords: [armour]}}}", "found [armour 2, winged]"),
        ("expect: {cards: {Knight: {keywords: [armor 2]}}}", 'did you mean "armour"'),
        ("expect: {cards: {Knight: {keywords: [winged 2]}}}", "takes no number"),
        ("expect: {cards: {Knight: {name: Wolf}}}", "expected Wolf, found Knight"),
        ("expect: {cards: {Knight: {name: Wolff}}}", 'did you mean "Wolf"'),
        ("expect: {cards: {Knight: {buried: true}}}", "expected true, found false"),
        ("expect: {p1: {grudge: p1}}", "expected p1, found p2"),
        ("expect: {p1: {grudge: Knight}}", "expected Knight, found p2"),
        ("expect: {p1: {motto: armour 1}}", "expected armour 1, found armour 2"),
        ("refused: {p1: [mark, Knigt]}", 'did you mean "Knight"'),
        ("refused: {p1: [mark, p3]}", 'no seat "p3"'),
        ("refused: {p1: [banner, wingd]}", 'did you mean "winged"'),
        ("refused: {p1: [find, Wolff]}", 'did you mean "Wolf"'),
        ("refused: {p1: tost}", 'did you mean "toast"'),
        ("chance: [Wolf, Pawn]", 'write a "chance" step for each item'),
    ],
)
def test_a_wrong_value_or_a_misspelt_name_fails(tmp_path, step, message):
    given = "{phase: main, p1: {field: [Knight], grudge: p2, motto: armour 2}}"
    path = tmp_path / "wrong.scenarios.yaml"
    path.write_text(f"game: {TAVERN}\nscenarios:\n- name: wrong\n  given: {given}\n  steps:\n  - {step}\n")
    [result] = run_paths([path])
    assert not result.ok and message in result.message


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_match_can_be_written_as_a_scenario(tmp_path, seed):
    match, chance, steps = start(game := load(TAVERN), seed), Random(seed), []
    while decision := match.decision:
        steps.append(step_for(match, move := chance.choice(decision.moves)))
        match.play(move)
    steps.append({"expect": {"turn": match.turn, "p1": {"life": match.state()["p1"]["life"]}}})
    path = tmp_path / "whole.scenarios.yaml"
    path.write_text(scenario_file(game, "whole", seed=seed, players=2, decks=["Regulars"] * 2, steps=steps))
    assert [result.message for result in run_paths([path]) if not result.ok] == []


def test_a_flipped_card_counts_as_drawn_under_its_front():
    match = start(load(TAVERN), given={"phase": "main", "p1": {"field": ["Farmer"]}})
    match.play(["howl"])
    assert match.cards_drawn()[0] == {"Farmer"}


def test_bots_play_it():
    assert run("sim", TAVERN, "--games", 2, "--bot", "mcts:8", "--bot", "greedy")["games"] == 2
