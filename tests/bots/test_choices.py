"""What bots choose in one-move games: for their side, by the result, at once, and among many amounts."""

import pytest
import yaml

from tefuda._api.interface import load, start
from tefuda._tools.bots import make_bot

SOLO, PAIRS, TOGETHER = {"players": 1}, {"players": 4, "teams": 2}, {"players": 2, "teams": 1}
BY_SCORE = {"heuristic": "your.score"}


@pytest.mark.parametrize("spec", ["greedy", "mcts:12"])
@pytest.mark.parametrize(
    ("rules", "better", "worse"),
    [
        (PAIRS, "your.partner.score = 5", "your.score = 2"),
        (PAIRS | BY_SCORE, "win your.partner", "your.score = 9"),
        (TOGETHER, "players.score = 5", "players.score = 2"),
        (TOGETHER | BY_SCORE, "win players", "players.score = 9"),
        (TOGETHER, "players.score = 1", "players.score = 9; lose players with scores"),
        (SOLO | BY_SCORE, "your.score = 5", "your.score = 3; finish"),
        (SOLO, "your.score = 9; lose you with scores", "your.score = 3; lose you with scores"),
        ({"players": 2}, "your.score = -5; win you with scores", "your.score = 5; win opponent with scores"),
        ({"players": 3} | BY_SCORE, "your.score = 1", "your.score = 9; lose you"),
    ],
)
def test_the_better_result_is_chosen(tmp_path, spec, rules, better, worse):
    match = two_actions(tmp_path, rules, better, worse)
    assert {str(make_bot(spec, seed).choose(match)) for seed in range(4)} == {"better"}


@pytest.mark.parametrize("spec", ["greedy", "mcts:200"])
def test_a_sealed_choice_is_weighed_against_every_answer(tmp_path, spec):
    # Bidding 1 gains 10, unless it is matched, which costs 1. Bidding 0 is a sure 2.
    rule = """\
for each player in players at once:
  player chooses bid from 0..(if player == you then 1 else 2)
  player.offer = bid
your.score = if your.offer == 0 then 2 else if opponent.offer == 1 then -1 else 10
finish"""
    match = two_actions(tmp_path, {"players": 2, "player_state": {"offer": 0}}, rule, "stop")
    match.play("better")
    assert [str(make_bot(spec, seed).choose(match)) for seed in range(30)].count("bid 1") >= 25


def test_a_bot_gives_up_only_once_it_gets_nowhere(tmp_path):
    rules = SOLO | BY_SCORE
    match = two_actions(tmp_path, rules, "your.score = min(your.score + 1, 250)", "lose you with scores", then="stop")
    bot = make_bot("greedy", 0)
    for _ in range(500):
        if not match.over:
            match.play(bot.choose(match))
    assert (match.over, match.scores) == (True, [250])


@pytest.mark.parametrize(("best", "chosen"), [(1, 1), (30, 32), (1000, 1000)])
def test_a_few_of_many_amounts_are_weighed(tmp_path, best, chosen):
    rule = f"choose amount from 1..1000; your.score = min(amount - {best}, {best} - amount)"
    match = two_actions(tmp_path, SOLO | BY_SCORE, rule, "stop")
    match.play("better")
    assert str(make_bot("greedy", 0).choose(match)) == f"amount {chosen}"


def two_actions(tmp_path, rules, better, worse, then="end"):
    effects = {"better": better, "worse": worse}
    game = {
        "format": 2,
        "game": "choice",
        "cards": "cards.yaml",
        "card_types": {"token": {}},
        "zones": {"hand": {"seen_by": "owner"}},
        "phases": {"main": {"actions": ["better", "worse", "wait"]}},
        "actions": {"wait": {"if": "turn > 1", "do": "finish"}}
        | {name: {"if": "turn == 1", "do": text.replace("; ", "\n"), "then": then} for name, text in effects.items()},
    }
    cards = {"format": 2, "game": "choice", "cards": [{"name": "Token", "type": "token"}]}
    (tmp_path / "cards.yaml").write_text(yaml.safe_dump(cards))
    (tmp_path / "choice.yaml").write_text(yaml.safe_dump(game | rules))
    return start(load(str(tmp_path / "choice.yaml")))
