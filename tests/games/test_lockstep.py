"""The classic games agree with OpenSpiel at every step, and keep their secrets."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

import tefuda
from open_spiel_lockstep import DIRECTIONS, FRENCH, play_crazy_eights, play_hearts, walk_leduc

ROOT = Path(__file__).parents[2]
GAMES = 200


def test_leduc_agrees_over_its_whole_tree():
    # Each of 30 deals has 4 folds in the first round, and 5 ways to each of 4 boards with 9 endings.
    assert walk_leduc(tefuda.load("leduc")) == 30 * (4 + 5 * 4 * 9)


def test_hearts_agrees():
    game = tefuda.load("hearts")
    seen = sum((play_hearts(game, seed, invariants=True) for seed in range(GAMES)), Counter())
    assert set(seen) == {"moon shot", *(f"pass {direction}" for direction in DIRECTIONS)}


@pytest.mark.parametrize("players", [3, 4, 5])
def test_crazy_eights_agrees(players):
    game = tefuda.load("crazy_eights")
    seen = sum((play_crazy_eights(game, seed, players, invariants=True) for seed in range(GAMES)), Counter())
    assert set(seen) == {
        "ended by passes",
        "ended by an empty hand",
        "ended on an eight",
        "deck emptied",
        "passed after five draws",
    }


@pytest.mark.parametrize(
    ("name", "rule", "changed", "difference"),
    [
        ("leduc", "if: raises < 2", "if: raises < 1", "legal moves"),
        ("hearts", "      next_player = player\n", "", "player to act"),
        ("crazy_eights", "then 50", "then 49", "scores"),
    ],
)
def test_a_changed_rule_breaks_the_lockstep(tmp_path, name, rule, changed, difference):
    shutil.copytree(ROOT / "cards", tmp_path / "cards")
    path = tmp_path / "games" / f"{name}.yaml"
    path.parent.mkdir()
    path.write_text((ROOT / "games" / path.name).read_text("utf-8").replace(rule, changed), "utf-8")
    game = tefuda.load(path)
    play = {
        "leduc": lambda seed: walk_leduc(game),
        "hearts": lambda seed: play_hearts(game, seed, invariants=False),
        "crazy_eights": lambda seed: play_crazy_eights(game, seed, 5, invariants=False),
    }[name]
    with pytest.raises(AssertionError, match=difference):
        for seed in range(20):
            play(seed)


def test_cards_given_in_hearts_are_known_only_to_the_giver_and_then_the_receiver():
    game = tefuda.load("hearts")
    one, other = (game.start(chance=["left", FRENCH]) for _ in range(2))

    def seats_that_can_tell() -> list[int]:
        return [seat for seat in range(4) if (one.view(seat), one.log(seat)) != (other.view(seat), other.log(seat))]

    one.play("give 3C")
    other.play("give 4C")
    for _ in range(11):
        assert seats_that_can_tell() == [0]
        for match in one, other:
            match.play(match.decision.moves[-1])
    assert seats_that_can_tell() == [0, 1]


@pytest.mark.parametrize(("last_move", "seen"), [("call", "QH"), ("fold", None)])
def test_a_leduc_hand_is_shown_at_a_showdown_and_not_after_a_fold(last_move, seen):
    match = tefuda.load("leduc").start(chance=[["KS", "QH"]])
    for move in "call", "call", "raise", last_move:
        assert match.view(0)["p2"]["hand"][0]["card"] is None
        match.play(move)
    assert match.view(0)["p2"]["hand"][0]["card"] == seen
