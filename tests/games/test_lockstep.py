"""The classic games agree with OpenSpiel at every step, and keep their secrets."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

import tefuda
from open_spiel_lockstep import DIRECTIONS, FRENCH, lockstep_module, play_crazy_eights, play_hearts, walk_leduc
from tefuda._sources.bundled import bundled_games

ROOT = Path(__file__).parents[2]
TEN = "goofspiel go_fish euchre spades gin_rummy cribbage dou_dizhu hanabi holdem klondike"
CLASSICS = [name for name in TEN.split() if name in bundled_games()]
WORDING = ("title", "labels", "layout", "goal", "how_to_play", "reminders", "questions", "endings", "label", "say")


def rule_lines(text: str) -> list[str]:
    """The lines that are not blank, a comment, or under a key of wording."""
    kept, wording_depth = [], None
    for line in text.splitlines():
        words = line.lstrip()
        depth = len(line) - len(words)
        if not words or words.startswith("#") or (wording_depth is not None and depth > wording_depth):
            continue
        wording_depth = depth if words.split(":")[0] in WORDING else None
        if wording_depth is None:
            kept.append(line)
    return kept


def cases_reached(play, rare: set[str]) -> set[str]:
    """Plays a dozen games, and then on until every rare case has come up."""
    seen = Counter()
    for seed in range(200):
        seen += play(seed)
        if seed >= 11 and set(seen) >= rare:
            break
    return set(seen)


def test_leduc_agrees_over_its_whole_tree():
    # Each of 30 deals has 4 folds in the first round, and 5 ways to each of 4 boards with 9 endings.
    assert walk_leduc(tefuda.load("leduc")) == 30 * (4 + 5 * 4 * 9)


def test_hearts_agrees():
    game = tefuda.load("hearts")
    rare = {"moon shot", *(f"pass {direction}" for direction in DIRECTIONS)}
    assert cases_reached(lambda seed: play_hearts(game, seed, invariants=True), rare) == rare


def test_crazy_eights_agrees():
    game = tefuda.load("crazy_eights")
    rare = {"ended by passes", "ended by an empty hand", "ended on an eight", "deck emptied", "passed after five draws"}
    assert cases_reached(lambda seed: play_crazy_eights(game, seed, 3 + seed % 3, invariants=True), rare) == rare


@pytest.mark.parametrize("name", CLASSICS)
def test_a_classic_agrees(name, loaded_once):
    module = lockstep_module(name)
    seen = sum((module.play(seed, True) for seed in range(module.QUICK)), Counter())
    assert seen, "no case was seen"
    assert set(seen) >= getattr(module, "REACHED", set())


@pytest.mark.parametrize("name", CLASSICS)
def test_a_classic_has_short_rules(name):
    lines = rule_lines(bundled_games()[name].read_text("utf-8"))
    assert len(lines) <= 150
    assert [line for line in lines if len(line) > 120] == []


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
