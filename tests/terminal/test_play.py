"""`tefuda play` shows each person only their own view, and never loses a game."""

import json
import re
from pathlib import Path
from random import Random

import pytest

import tefuda
from tefuda._api.interface import load
from tefuda._sources.bundled import bundled_games
from toy_race import run, write_race


@pytest.fixture
def race(tmp_path):
    return write_race(tmp_path)


def moves_in(save):
    return [" ".join([move["verb"], *move["args"]]) for move in json.loads(save.read_text())["moves"]]


@pytest.mark.usefixtures("loaded_once")
@pytest.mark.parametrize("name", sorted(bundled_games()))
def test_every_game_can_be_played_to_its_end_in_japanese(name):
    rules = load(name).rules
    bots = ["--bot", "random"] if rules.seats[0] > 1 else []
    numbers = Random(1).choices("123456" if rules.harmless_loops else "1", k=900)  # the first move may go round a loop
    shown = run("play", name, "--seed", 1, *bots, "--language", "ja", typed="\n".join(numbers)).stdout
    assert "p1の番です" in shown and "結果：" in shown


def test_bots_alone_need_no_input(race):
    assert "Result: p" in run("play", race, "--seed", 1, "--bot", "greedy", "--bot", "random").stdout


def test_moves_go_by_number_or_text_and_a_wrong_one_changes_nothing(race, tmp_path):
    save, first = tmp_path / "save.json", str(tefuda.load(race).start(4).decision.moves[1])
    typed = ["fly", "99", "0", "", "dash", "? fast 2", first.upper(), "ｅｎｄ", "quit", "1"]
    shown = run("play", race, "--seed", 4, "--bot", "greedy", "--save", save, typed="\n".join(typed)).stdout
    assert moves_in(save)[::2] == [first, "end"]
    for said in (
        '"fly" is not a legal move',
        '"99" is not',
        '"0" is not',
        "more than one move",
        "pace: 3",
        "--resume",
    ):
        assert said in shown


def test_two_people_each_see_only_their_own_hand(tmp_path):
    race = write_race(tmp_path)
    words = "--seed", 1, "--bot", "human"
    for seat, kind in enumerate(("Slow", "Fast")):
        (tmp_path / f"{seat}.txt").write_text("".join(f"2 {kind} {n}\n" for n in range(1, 6)))
        words += "--deck", tmp_path / f"{seat}.txt"
    shown = run("play", race, *words, typed="\nlog\nend\n" * 4).stdout
    before, *screens = re.split(r"Pass the screen to (p\d)", shown)
    assert before.strip() == "" and screens[::2] == ["p1", "p2", "p1", "p2", "p1"]
    for seat, screen in zip(screens[:8:2], screens[1:8:2], strict=True):
        assert set(re.findall("Slow|Fast", screen)) == {"Slow" if seat == "p1" else "Fast"}


def test_a_resumed_match_goes_on_as_if_it_had_never_stopped(race, tmp_path):
    whole, halves = tmp_path / "whole.json", tmp_path / "halves.json"
    words = "play", race, "--option", "goal=15", "--seed", 2, "--bot", "random", "--save"
    run(*words, whole, typed="1\n" * 40)
    assert "Result" not in run(*words, halves, typed="1\n1\n").stdout
    assert len(moves_in(halves)) == 4
    assert "Result" in run("play", "--resume", halves, "--bot", "random", typed="1\n" * 40).stdout
    assert halves.read_text() == whole.read_text()


def test_ctrl_c_leaves_cleanly_with_the_match_saved(race, tmp_path, monkeypatch):
    answers = ["1"]

    def answer(_):
        if not answers:
            raise KeyboardInterrupt
        return answers.pop()

    monkeypatch.setattr("builtins.input", answer)
    assert "Saved" in run("play", race, "--bot", "random", "--save", tmp_path / "save.json").stdout
    assert len(moves_in(tmp_path / "save.json")) == 2


def test_a_save_that_cannot_be_written_is_refused_before_play(race, tmp_path):
    rules = Path(race).read_bytes()
    assert "folder does not exist" in run("play", race, "--save", tmp_path / "no" / "s.json", status=1).stderr
    assert "is not a saved match" in run("play", race, "--save", race, status=1).stderr
    assert Path(race).read_bytes() == rules
