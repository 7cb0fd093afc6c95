"""Invented cards are well typed, reach holes that no real card does, and are blamed for their own faults."""

import pytest
import yaml

from fuzz_games import fuzz, write_game
from tefuda._api.interface import load
from tefuda._sources.bundled import bundled_games
from tefuda._tools.fuzz import search
from tefuda._tools.fuzz.inventing import Invention, Vocabulary, inventions, with_inventions
from tefuda._tools.fuzz.strategies import drawn
from tefuda._tools.scenarios import run_paths


@pytest.mark.parametrize("name", bundled_games())
def test_every_invented_skill_compiles(name):
    game = load(name)
    cards = drawn(inventions(Vocabulary(game.rules)), 40, "0")
    skills_only = [
        each._replace(card=game.rules.cards[each.card["name"]].as_json() | {"skills": each.card["skills"]})
        for each in cards
        if "skills" in each.card
    ]
    wanted = len(skills_only) if game.decks else len({each.card["name"] for each in skills_only})
    assert len(with_inventions(game, skills_only)[1]) == wanted >= 4


def test_a_hole_that_only_a_new_card_reaches_comes_with_that_card(tmp_path):
    sound = "do: move card to your.table"
    game = write_game(tmp_path, (sound, "do: |\n      draw 0 / card.size for you\n      move card to your.table"))
    assert fuzz(game, tmp_path).findings == []
    [finding] = fuzz(game, tmp_path, 112, invent_cards=True).findings
    assert finding.kind == "error" and finding.as_json()["file"].endswith("pebbles.yaml")
    assert 1 <= len(yaml.safe_load(finding.scenario.read_text())["cards"]) <= 2
    assert "zero" in run_paths([finding.scenario])[0].message
    write_game(tmp_path)
    assert run_paths([finding.scenario])[0].ok


@pytest.mark.parametrize(
    ("skills", "bends_rules"),
    [
        ("after draw: draw 1 for you", False),
        ("action rub: draw 0 for you", False),
        ("after lay this: draw 1 / count(your.bin) for you", False),
        ("forbid end", True),
    ],
)
def test_a_card_at_fault_by_itself_is_no_finding(tmp_path, monkeypatch, skills, bends_rules):
    card = {"name": "Flint", "type": "stone", "size": 1, "skills": skills}
    real = write_game(tmp_path, ("size: 1}", f'size: 1, skills: "{skills}"}}'))
    assert fuzz(real, tmp_path, 4).findings
    monkeypatch.setattr(search, "drawn", lambda *_: [Invention(card, bends_rules)])
    done = fuzz(write_game(tmp_path), tmp_path, 4, invent_cards=True)
    assert (done.invented, done.findings) == (1, [])
