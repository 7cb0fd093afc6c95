"""Search finds what one move of lookahead cannot."""

from tefuda._api.interface import load, start
from tefuda._tools.bots import make_bot
from toy_race import RULES, write_race


def choices(tmp_path, actions, text, specs):
    """What each bot opens with, on several seeds, in a race that has these actions and no others."""
    rules = RULES.replace("[dash, end]", actions).replace("\nactions:\n", f"\nactions:\n{text}")
    rules = rules.replace("{distance: 0}", "{distance: 0, poised: false}")
    rules = rules.replace("heuristic: your.distance", "heuristic: your.distance - sum(opponents.distance)")
    game = load(write_race(tmp_path, rules=rules), options={"goal": 10_000})
    match = start(game, 0)
    return [{str(make_bot(spec, seed).choose(match)) for seed in range(4)} for spec in specs]


def test_a_price_is_paid_for_a_gain_later_in_the_turn(tmp_path):
    idling = "".join(f"  idle_{letter}: {{do: your.distance -= 2}}\n" for letter in "abcdef")
    text = """\
  crouch:
    if: not your.poised
    do: |
      your.distance -= 1
      your.poised = true
  leap:
    do: |
      your.distance += if your.poised then 9 else 2
      your.poised = false
    then: end
"""
    # Random play after `crouch` would idle its gain away, or end the turn.
    actions = f"[crouch, leap, {', '.join(f'idle_{letter}' for letter in 'abcdef')}, end]"
    assert choices(tmp_path, actions, text + idling, ["greedy", "mcts:200"]) == [{"leap"}, {"crouch"}]


def test_a_gain_that_the_opponent_would_punish_is_refused(tmp_path):
    text = """\
  walk:
    do: your.distance += 2
    then: end
  sprint:
    do: |
      your.distance += 3
      your.poised = true
    then: end
  trip:
    if: any opponents where it.poised
    do: |
      for each runner in opponents:
        runner.distance -= 20
        runner.poised = false
    then: end
"""
    assert choices(tmp_path, "[walk, sprint, trip]", text, ["greedy", "mcts:200"]) == [{"sprint"}, {"walk"}]
