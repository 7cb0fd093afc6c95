"""Invented cards are well typed, reach holes that no real card does, and are blamed for their own faults."""

import re
from pathlib import Path

import pytest
import yaml

from fuzz_games import fuzz, write_game
from tefuda._api.interface import Fault, load
from tefuda._sources.bundled import bundled_games
from tefuda._tools.fuzz import batches, search
from tefuda._tools.fuzz.cases import Case, problem_of
from tefuda._tools.fuzz.findings import write_finding
from tefuda._tools.fuzz.inventing import Daring, Invention, Vocabulary, inventions, with_inventions
from tefuda._tools.fuzz.strategies import drawn
from tefuda._tools.scenarios import run_paths

TAVERN = Path(__file__).parent.parent / "staples_tools" / "tavern.yaml"
TAME = [
    *("always:", "other ", "any ", "no card in", "at least", "at most", "loses keywords", r"gains \w+\.keywords"),
    *(r"gains armour \d", "gains skills", r"(after|before|when) .* until .*:", "choose one:", "choose up to 2:"),
    *("wherever it goes", "leaves play", "gets base", r"times\(", "always until", r"after \w+.*, \w+.*:"),
    *(r"random\(\S+, \d\)", r"position\(", r"neighbours\(", "is player", r"while in hand.*:\n +may"),
]
BOLD = [
    *('create "', r"create \w+ in", r"create copy\(", "transform ", "flip ", "stack ", "while buried", "loses effects"),
    *("shift .* at ", "shift .* until ", "all_cards", "while face down", "trigger after", "takes an extra turn"),
    *("skips next turn", r"skips next \w+ phase"),
]
RUNAWAY = [
    "whenever .*:\n.* gets ",
    r"while .*:\n +for each .* 1\.\.",
    r"times: create copy",
    r"(?s)create this.*while count",
]


@pytest.mark.parametrize(
    ("daring", "kinds", "absent"),
    [(Daring.TAME, TAME, BOLD + RUNAWAY), (Daring.BOLD, BOLD, RUNAWAY[:3]), (Daring.RUNAWAY, RUNAWAY, [])],
)
def test_every_kind_of_skill_is_invented(daring, kinds, absent):
    cards = drawn(inventions(Vocabulary(load(TAVERN).rules), daring), 240, "0")
    texts = [each.card.get("skills", "") for each in cards]
    written = {kind for kind in kinds + absent if any(re.search(kind, text) for text in texts)}
    assert written == set(kinds)
    assert all(each.bends_rules for each in cards if re.search("|".join(BOLD), each.card.get("skills", "")))
    assert any(re.fullmatch(r"armour \d", word) for each in cards for word in each.card.get("keywords", ()))


@pytest.mark.parametrize("daring", [Daring.BOLD, Daring.RUNAWAY])
def test_a_sound_game_stays_quiet(tmp_path, monkeypatch, daring):
    monkeypatch.setattr(search, "_DARING", [daring])
    done = fuzz(TAVERN, tmp_path, 16, invent_cards=True)
    assert done.invented and done.games == 16 and done.findings == []


def test_a_runaway_that_the_engine_does_not_stop_is_a_finding(tmp_path, monkeypatch):
    card = {"name": "Flint", "type": "stone", "size": 1, "skills": "whenever true: this gets size +1"}
    monkeypatch.setattr(search, "drawn", lambda *_: [Invention(card, True, True)])
    assert fuzz(write_game(tmp_path), tmp_path, 2, invent_cards=True).findings == []
    monkeypatch.setattr(batches, "hasty", lambda game: game.with_budget(10**15))
    monkeypatch.setattr(batches, "_HASTY_PATIENCE", 0.05)
    monkeypatch.setattr(batches, "_PATIENCE", 0.02)
    [finding] = fuzz(write_game(tmp_path), tmp_path, 2, invent_cards=True).findings
    assert finding.kind == "crash" and "failed to stop" in finding.message


@pytest.mark.usefixtures("loaded_once")
@pytest.mark.parametrize("name", [*bundled_games(), TAVERN])
def test_every_invented_skill_compiles(name):
    game = load(name)
    cards = drawn(inventions(Vocabulary(game.rules), Daring.RUNAWAY), 48, "0")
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
    [finding] = fuzz(game, tmp_path, 112, invent_cards=True, seed=2).findings
    assert finding.kind == "error" and finding.as_json()["file"].endswith("pebbles.yaml")
    assert 1 <= len(yaml.safe_load(finding.scenario.read_text())["cards"]) <= 2
    assert "zero" in run_paths([finding.scenario])[0].message
    write_game(tmp_path)
    assert run_paths([finding.scenario])[0].ok


def test_a_finding_keeps_a_card_that_players_are_asked_about_though_nobody_holds_it(tmp_path):
    card = {"name": "Flint", "type": "stone", "size": 1, "skills": "after lay while in hand: may draw 1 for you"}
    path = write_game(tmp_path, ("format: 1", "format: 2"), ("lose you", "draw 1 / count(your.bin) for you"))
    game, kept = with_inventions(load(path), [Invention(card, False)])
    given = {"turn": 1, "active": "p1", "phase": "main", "p1": {"hand": [{"card": "Slate"}, {"card": "Slate"}]}}
    case = Case(game.origin(0, None, 2, given), (), problem_of(Fault("division by zero")))
    steps = [{"p1": ["lay", "Slate"]}, {"p1": "pass"}, {"p1": "end"}]
    finding = write_finding(game, case, steps, [each.card for each in kept.values()], tmp_path)
    assert "zero" in run_paths([finding.scenario])[0].message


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
