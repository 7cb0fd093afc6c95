"""Every recipe of the cookbook is pasted into a pack for `duel`, as the page says, and plays its scenarios."""

import re
from pathlib import Path

import pytest
import yaml

import tefuda
from release_pages import DOCS
from tefuda._tools.scenarios import run_paths

INTRODUCTION, *SECTIONS = (DOCS / "cookbook.md").read_text(encoding="utf-8").split("\n### ")
BLOCK = re.compile(r"```(\w+)\n(.*?)```", re.DOTALL)
RECIPES = {section.partition("\n")[0]: BLOCK.findall(section) for section in SECTIONS}
SCENARIOS = yaml.load((Path(__file__).parent / "cookbook.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)
SIDE = {"lanterns": 6, "oil": 6, "deck": ["5x Paper Fox"]}


def sample(skills, changes):
    """The card that the page's introduction tells a reader to write."""
    kind = "spell" if "after resolve this" in skills or "after land this" in skills else "spirit"
    card = {"name": "Sample", "type": kind, "cost": 2} | ({"skills": skills} if skills else {})
    if "after land this" in skills:
        card["aimed"] = True
    if changes.get("type", kind) == "spirit":
        card |= {"power": 2, "health": 3}
    return card | changes


def test_there_are_over_forty_each_with_a_scenario():
    assert len(SECTIONS) == len(RECIPES) > 40
    assert list(RECIPES) == [name for name, scenarios in SCENARIOS.items() if scenarios]


def test_the_pack_of_the_introduction_loads(tmp_path):
    [(_, text)] = BLOCK.findall(INTRODUCTION)
    (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
    assert tefuda.load("duel", [tmp_path / "mine.yaml"]).warnings == []


@pytest.mark.parametrize("name", RECIPES)
def test_recipe(name, tmp_path):
    [(kind, text)] = RECIPES[name]
    assert len(text.splitlines()) <= 5
    for scenario in map(dict, SCENARIOS[name]):
        cards = [sample(text if kind == "skill" else "", scenario.pop("sample", {})), *scenario.pop("cards", [])]
        pack, file = tmp_path / "mine.yaml", tmp_path / "mine.scenarios.yaml"
        pack.write_text((text if kind == "yaml" else "") + yaml.safe_dump({"cards": cards}), encoding="utf-8")
        top = {
            "format": 2,
            "game": "duel",
            "packs": [pack.name],
            "scenarios": [{"name": name, "audit": True} | scenario],
        }
        if "given" in scenario:
            top["given"] = {"turn": 3, "phase": "night", "p1": SIDE, "p2": SIDE}
        file.write_text(yaml.safe_dump(top), encoding="utf-8")
        [result] = run_paths([file])
        assert result.ok, result.message
        assert result.game.rules.warnings == []
