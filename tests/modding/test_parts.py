"""A game can include shared parts, and change what they say."""

import pytest

import tefuda
from toy_race import run_json

GAME = """
format: 2
game: snap
players: 2
include: [french_deck, drawing, {more}]
setup: |
  shuffle deck
  deal 3 to players
phases:
  main: {{actions: [draw]}}
actions:
  draw: {{do: "your.score += pips(first(deck))\\nfinish"}}
"""


def load(tmp_path, rest="", more="", **files):
    for name, text in {"snap": GAME.format(more=more) + rest, **files}.items():
        (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
    return tefuda.load(tmp_path / "snap.yaml")


def test_a_game_of_parts_plays_and_need_not_use_all_of_them(tmp_path):
    game = load(tmp_path)
    match = game.start(chance=[["2C", "3C", "4C", "5C", "6C", "7C", "KH"]])
    match.play("draw")
    assert match.scores == [10, 0] and game.warnings == []
    assert [card["card"] for card in match.view(0)["p2"]["hand"]] == [None] * 3


def test_the_game_wins_over_a_part_and_a_later_part_over_an_earlier(tmp_path):
    own = "include: snap.yaml\nterms: {pips(any_card): 7, jack: 1}"
    game = load(tmp_path, "zones: {hand: {seen_by: everyone}}\nterms: {jack: 2}", "own.yaml", own=own)
    match = game.start()
    match.play("draw")
    assert match.scores == [7, 0] and all(card["card"] for card in match.view(0)["p2"]["hand"])


def test_a_save_carries_the_parts(tmp_path):
    match = load(tmp_path, more="own.yaml", own="terms: {pips(card): 7}").start()
    match.play("draw")
    (tmp_path / "save.json").write_text(match.save(), encoding="utf-8")
    for file in tmp_path.glob("*.yaml"):
        file.unlink()
    assert run_json("replay", tmp_path / "save.json")["scores"] == [7, 0]


@pytest.mark.parametrize(
    ("more", "files", "message"),
    [
        ("drawnig", {}, r'snap.yaml:5:.*no bundled part is named "drawnig".*drawing'),
        ("lost.yaml", {}, r"snap.yaml:5:.*lost.yaml"),
        ("own.yaml", {"own": "terms:\n  odd: nowhere\n"}, r'own.yaml:2:.*"nowhere"'),
        ("own.yaml", {"own": "zoens: {}\n"}, r"own.yaml:1:.*zones"),
    ],
)
def test_a_mistake_is_reported_where_it_is(more, files, message, tmp_path):
    with pytest.raises(tefuda.Error, match=message):
        load(tmp_path, more=more, **files)
