"""`tefuda replay` shows a saved match, or says why it cannot."""

import pytest

import tefuda
from toy_race import RULES, run, run_json, write_race


@pytest.fixture
def match(tmp_path):
    played = tefuda.load(write_race(tmp_path), options={"goal": 9}).start(3)
    while not played.over:
        played.play(played.decision.moves[0])
    return played


@pytest.fixture
def save(match, tmp_path):
    (tmp_path / "save.json").write_text(match.save(), encoding="utf-8")
    return tmp_path / "save.json"


def test_the_log_and_the_result_are_those_of_the_match(match, save):
    found = run_json("replay", save)
    assert (found["log"], found["winner"], found["ending"]) == (match.log(), match.winner, "finish line")
    assert f"Result: p{match.winner + 1} wins" in run("replay", save).stdout
    assert run_json("replay", save, "--seat", 2, "--language", "ja")["log"] == match.log(1, "ja")


def test_a_game_that_has_moved_can_be_pointed_at(save, tmp_path):
    moved = (tmp_path / "race.yaml").rename(tmp_path / "moved.yaml")
    assert "has moved" in run("replay", save, "--option", "goal=9", status=1).stderr
    assert run_json("replay", save, "--game", moved)["over"]


def test_changed_rules_are_reported_and_can_be_tried(save, tmp_path):
    write_race(tmp_path, rules=RULES.replace("+= card.pace", "+= 3 * card.pace"))
    assert "rules have changed" in run("replay", save, "--game", tmp_path / "race.yaml", status=1).stderr
    tried = run("replay", save, "--anyway", status=1)
    assert "is not legal there" in tried.stderr and "Result" in tried.stdout


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "[]", "may not be a saved match"),
        (lambda text: text.replace('"verb": "dash"', '"verb": "fly"'), "move 1"),
    ],
)
def test_a_damaged_save_is_named_and_left_alone(save, damage, said):
    save.write_text(damaged := damage(save.read_text()))
    for words in (["replay", save], ["play", "--resume", save]):
        assert said in run(*words, status=1).stderr
    assert save.read_text() == damaged


def test_a_missing_save_is_named(tmp_path):
    assert "does not exist" in run("replay", tmp_path / "none.json", status=1).stderr
