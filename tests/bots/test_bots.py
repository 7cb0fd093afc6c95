"""Bots play any game legally and well, and never on the strength of a secret."""

import pytest

import tefuda
from tefuda._api.interface import load, start
from tefuda._sources.bundled import bundled_games
from tefuda._tools.bots import make_bot
from toy_race import RULES, run_json, write_race

THINKERS = ["greedy", "mcts:12"]


def positions(game, count):
    """Decisions from all through one game."""
    match, mover, found = start(game, 0), make_bot("random", 0), []
    while not match.over and len(found) < 80:
        if len(match.decision.moves) > 1:
            found.append(match.copy())
        match.play(mover.choose(match))
    return found[:: -(-len(found) // count)]


@pytest.mark.parametrize(
    ("name", "spec"),
    [(name, "greedy") for name in sorted(bundled_games())]
    + [(name, "mcts:12") for name in ("digiko", "yandere", "leduc", "hanabi", "euchre")],
)
def test_a_choice_is_the_same_whatever_the_secrets_are(name, spec):
    """Each bot is kept for the game, so that what it learns is tested too."""
    differing, bot, twin_bot = 0, make_bot(spec, 0), make_bot(spec, 0)
    for match in positions(load(name), count=5 if spec == "greedy" else 3):
        seat, before = match.decision.player, match.state()
        twin = match.resample(seat, 100)
        assert twin.view(seat) == match.view(seat)
        differing += twin.state() != before
        assert twin_bot.choose(twin) == bot.choose(match)
        assert match.state() == before
    assert differing


@pytest.mark.parametrize("spec", ["greedy", "mcts:20"])
def test_a_bot_cannot_answer_a_secret_choice(spec):
    game = load("yandere")
    for seed in range(2):
        answers = set()
        for throw in ("rock", "paper", "scissors"):
            match = start(game, seed)
            match.play(["throw", throw])
            answers.add(str(make_bot(spec, seed).choose(match)))
        assert len(answers) == 1


def test_search_calls_alike_against_a_better_and_a_worse_hidden_card():
    game, choices = load("leduc"), set()
    for theirs in ("KS", "JS"):
        rest = [name for name in ("JH", "JS", "KH", "KS", "QS") if name != theirs]
        sides = {
            "p1": {"hand": ["QH"]},
            "p2": {"hand": [theirs], "stake": 3},
            "shared": {"deck": rest, "raises": 1},
        }
        match = start(game, given={"phase": "betting", "active": "p1", "turn": 3, **sides})
        choices.add(tuple(str(make_bot("mcts:60", seed).choose(match)) for seed in range(8)))
    assert len(choices) == 1


@pytest.mark.parametrize("spec", THINKERS)
def test_a_winning_move_is_taken(tmp_path, spec):
    game = load(write_race(tmp_path))
    sides = {"p1": {"hand": ["Slow 1", "Fast 2", "Even 1"], "distance": 9}, "p2": {"distance": 11}}
    match = start(game, given={"phase": "running", "active": "p1", "turn": 5, **sides})
    assert {str(make_bot(spec, seed).choose(match)) for seed in range(5)} == {"dash Fast 2"}


@pytest.mark.parametrize(("name", "spec"), [("digiko", "greedy"), ("yandere", "greedy"), ("digiko", "mcts:6")])
def test_thinking_beats_random_play(name, spec):
    assert run_json("sim", name, "--games", 5, "--bot", "random", "--bot", spec)["wins"][1] >= 4


def test_greedy_uses_what_it_is_told():
    assert run_json("sim", "hanabi", "--games", 2, "--bot", "greedy")["mean_scores"][0] >= 8


def test_greedy_judges_a_sealed_choice_before_the_next_one():
    assert run_json("sim", "goofspiel", "--games", 20, "--bot", "greedy", "--bot", "random")["wins"][0] >= 16


def test_search_needs_no_heuristic_and_plays_against_two(tmp_path):
    path = write_race(tmp_path, rules=RULES.replace("heuristic: your.distance\n", ""))
    found = run_json("sim", path, "--games", 20, "--bot", "random", "--bot", "random", "--bot", "mcts:40")
    assert found["wins"][2] >= 12  # from the worst seat, where random play wins about five


def test_a_fault_that_is_only_imagined_does_not_stop_a_bot(tmp_path):
    game = load(write_race(tmp_path), options={"trouble": "loop"})
    match = start(game, given={"phase": "running", "active": "p1", "turn": 1, "p1": {"hand": ["Fast 1", "Even 1"]}})
    assert str(make_bot("greedy", 0).choose(match)) == "dash Even 1"
    assert make_bot("mcts:3", 0).choose(match) in match.decision.moves


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("gredy", 'did you mean "greedy"'),
        ("mcts:0", "from 1 to"),
        ("mcts:x", "from 1 to"),
        ("greedy:0", "as in greedy:16"),
        ("random:3", "no budget"),
    ],
)
def test_a_bad_bot_is_named(spec, message):
    with pytest.raises(tefuda.Error, match=message):
        make_bot(spec, 0)
