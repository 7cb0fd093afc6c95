"""Bots go by the odds where a move turns on a hidden card, and greedy deals once where none does."""

import pytest

from tefuda._api.interface import Match, load, start
from tefuda._tools.bots import make_bot
from toy_race import RULES, write_race

# `stroll` is a sure 2, and `gamble` turns on the top card.
GAMBLE = """\
actions:
  stroll:
    do: your.distance += 2
    then: end
  gamble:
    do: your.distance += if first(your.deck).pace == 3 then {prize} else {blank}
    then: end
"""


def gamble(tmp_path, prize, blank):
    rules = RULES.replace("[dash, end]", "[stroll, gamble]")
    rules = rules.replace("\nactions:\n", "\n" + GAMBLE.format(prize=prize, blank=blank))
    rules = rules.replace("at_start: move top(your.deck, 1) to your.hand", "at_start: shuffle your.deck")
    return load(write_race(tmp_path, rules=rules), options={"goal": 10_000})


def position(game, fast, slow):
    deck = [f"Fast {n + 1}" for n in range(fast)] + [f"Slow {n + 1}" for n in range(slow)]
    return start(game, given={"phase": "running", "active": "p1", "turn": 1, "p1": {"deck": deck}})


@pytest.mark.parametrize("spec", ["greedy", "mcts:4"])
@pytest.mark.parametrize(("fast", "prize", "blank", "right"), [(3, 3, -30, "stroll"), (2, 30, 1, "gamble")])
def test_the_average_counts_and_not_the_likeliest_deal(tmp_path, spec, fast, prize, blank, right):
    # One deal would choose rightly two times in five.
    match, bot = position(gamble(tmp_path, prize, blank), fast, 5 - fast), make_bot(spec, 0)
    assert [str(bot.choose(match)) for _ in range(200)].count(right) >= 130


def test_moves_that_turn_on_nothing_hidden_get_one_deal(tmp_path, monkeypatch):
    match, bot, deals = position(gamble(tmp_path, 3, 3), 3, 2), make_bot("greedy", 0), []
    resample = Match.resample
    monkeypatch.setattr(Match, "resample", lambda *args: deals.append(args) or resample(*args))
    assert {str(bot.choose(match)) for _ in range(40)} == {"gamble"}
    assert 40 < len(deals) <= 45
