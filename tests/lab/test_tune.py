"""`tune` evens out decks with few, small, legal changes, and says so when it cannot."""

import json
import signal

import pytest

from command_harness import started
from tefuda._api.interface import load
from tefuda._tools.balancing.knobs import possible_changes
from toy_race import run, run_json
from toy_sprint import SHARED_DECK, write_sprint

DECKS = {"Left": ["3x A", "3x B", "3x C", "3x D"], "Right": ["3x E", "3x F", "3x G", "3x H"]}
VARIED = {"B": {"pace": 2}, "F": {"pace": 2}, "C": {"pace": 4}, "G": {"pace": 4}}
# Makes a file once the first games are in, so that a test knows when to interrupt.
TELLING = """
from tefuda._tools.balancing import model
fit = model.Model.fit
model.Model.fit = lambda *given: (fit(*given), open("fitted", "w").close())
"""


def sprint(folder, changes=None, **rules):
    return write_sprint(folder, VARIED | (changes or {}), DECKS, **rules)


def tune(game, folder, *words, games=1200):
    words = "--games", games, "--jobs", 1, "--bot", "random", "--out", folder / "tuned.yaml", *words
    return run_json("tune", game, *words)


def test_it_undoes_what_a_pack_broke_and_its_own_pack_loads_on_top(tmp_path):
    game, broken = sprint(tmp_path), tmp_path / "broken.yaml"
    broken.write_text("replace: {cards: [{name: A, pace: 30}]}")
    found = tune(game, tmp_path, "--pack", broken, games=2000)
    assert found["changes"] == [{"card": "A", "stat": "pace", "from": 30, "to": 3}]
    assert (found["verdict"], found["confirmed"]) == ("even", True)
    assert found["before"]["Left"]["rate"] > 0.65 and found["after"]["Left"]["games"] >= 400
    assert load(game, [broken, tmp_path / "tuned.yaml"]).rules.cards["A"].stats["pace"] == 3


def test_only_a_pack_that_overrules_may_replace_a_part_again(tmp_path):
    game, packs = sprint(tmp_path), [tmp_path / "one.yaml", tmp_path / "two.yaml"]
    packs[0].write_text("overrules: true\nreplace: {cards: [{name: A, pace: 5}]}")
    packs[1].write_text("replace: {cards: [{name: A, pace: 6}]}")
    assert "also replaced" in run("check", game, "--pack", packs[0], "--pack", packs[1], status=1).output
    assert load(game, packs[::-1]).rules.cards["A"].stats["pace"] == 5


def test_what_is_held_or_against_a_card_rule_stays(tmp_path):
    game = sprint(tmp_path, {"A": {"pace": 7}}, card_rules={"No pace is 1": "card.pace != 1"})
    found = tune(game, tmp_path, "--hold", "a", "--hold", "cost", "--hold", "E.pace", "--changes", 2, games=700)
    assert 1 <= len(found["changes"]) <= 2 and "overrules" not in (tmp_path / "tuned.yaml").read_text()
    for change in found["changes"]:
        assert change["card"] not in "AE" and change["stat"] == "pace" and change["to"] != 1
        assert (change["to"] > change["from"]) == (change["card"] in "FGH")
    load(game, [tmp_path / "tuned.yaml"])


@pytest.mark.parametrize("rules", [{"players": 1}, {"players": 4, "teams": 2}])
def test_solo_games_and_teams(tmp_path, rules):
    found = tune(sprint(tmp_path, {"A": {"pace": 20}}, **rules), tmp_path, games=500)
    assert ("A", "pace") in [(each["card"], each["stat"]) for each in found["changes"]]
    assert ("mean" in found["after"]["Left"]) == (rules["players"] == 1)


def test_even_decks_are_left_alone_whatever_the_jobs(tmp_path):
    game = sprint(tmp_path)
    alone, shared = (tune(game, tmp_path, "--jobs", jobs, games=900) for jobs in (1, 2))
    assert alone == shared and (alone["verdict"], alone["changes"]) == ("already even", [])
    assert load(game, [tmp_path / "tuned.yaml"]).rules.cards["A"].stats["pace"] == 3


def test_it_says_when_no_number_helps(tmp_path):
    game = sprint(tmp_path, {name: {"skills": "after dash this: your.score += 50"} for name in "ABCD"})
    said = run(
        "tune", game, "--games", 400, "--jobs", 1, "--bot", "random", "--hold", "cost", "--out", tmp_path / "t.yaml"
    )
    assert "Found nothing better" in said.stdout and "It changes nothing" in said.stdout


@pytest.mark.parametrize(("name", "out"), [("tune", "best.yaml"), ("build", "best.deck.txt")])
def test_ctrl_c_keeps_the_best_so_far(tmp_path, name, out):
    game = sprint(tmp_path, {"A": {"pace": 9}})
    with started(tmp_path, name, game, "--out", out, "--seconds", 600, "--json", prelude=TELLING) as command:
        command.until((tmp_path / "fitted").exists)
        status, said, _ = command.stop(signal.SIGINT)
    assert (status, json.loads(said)["interrupted"], json.loads(said)["confirmed"]) == (130, True, False)
    run("check", game, "--pack" if name == "tune" else "--deck", tmp_path / out)


def test_numbers_move_in_the_games_own_steps_and_stay_like_its_others():
    changes = possible_changes(load("digiko").rules, ["Candy Apple Suzu"], ())
    cheapest = {(each.stat, each.value) for each in changes if each.cost == 1}
    assert cheapest == {("power", 100), ("power", 300), ("guard", 100), ("guard", 300), ("check", 1)}
    assert {each.value for each in changes if each.stat == "power"} == {100, 300, 400, 500, 600}


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (["--hold", "pase"], 2, 'did you mean "pace"'),
        (["--hold", "pace", "--hold", "cost"], 1, "--hold leaves none"),
        (["--out", "pack.txt"], 2, "ends in .yaml"),
        (["--out", "cards.yaml"], 2, "starts from"),
        (["--seconds", "nan"], 2, "above 0"),
        (["--seconds", "1e-9"], 1, "give more --seconds"),
        (["--deck", "Left", "--deck", "Left"], 1, "two decks that differ"),
        (["--deck", "Lfet"], 1, 'did you mean "Left"'),
        (["--bot", "gredy"], 2, 'did you mean "greedy"'),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(tmp_path, monkeypatch, words, status, said):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "300")
    assert said in run("tune", sprint(tmp_path), "--jobs", 1, *words, status=status).stderr
    assert sorted(file.name for file in tmp_path.iterdir()) == ["cards.yaml", "sprint.yaml"]


@pytest.mark.parametrize("name", ["tune", "build"])
def test_a_game_without_deck_lists_is_told_what_to_use(tmp_path, name):
    assert "without deck lists" in run(name, write_sprint(tmp_path, **SHARED_DECK), status=1).stderr
