"""Every example in the language reference loads, and each of its statements runs in random play."""

import re
from pathlib import Path

import pytest

import tefuda
from tefuda._api.interface import begin
from tefuda._api.public import unwrapped
from tefuda._model.tree import Statement, walk
from trials import character, game_with, position, random_play

REFERENCE = (Path(__file__).parents[2] / "docs" / "language.md").read_text(encoding="utf-8")
SKILLS = re.findall(r"```skill\n(.*?)```", REFERENCE, re.DOTALL)
GAME, CARDS, *PACKS = re.findall(r"```yaml\n(.*?)```", REFERENCE, re.DOTALL)


def assert_all_run(game, owners):
    sites = {
        statement.site
        for owner in owners
        for skill in owner.skills
        for statement in walk(skill.routine)
        if isinstance(statement, Statement)
    }
    side = {"deck": ["Sample", "Extra", "Giant"] * 10, "hand": ["Sample", "Giant"], "field": ["Sample"]}
    given, ran = position(game, side, side).position(), set()
    for seed in range(20):
        for match in random_play(begin(unwrapped(game), unwrapped(game).origin(seed, given=given), ran), seed):
            match.verify()
    assert sites and not [str(site.at) for site in sites - ran]


@pytest.mark.parametrize("skills", SKILLS, ids=lambda text: text[:30])
def test_skill(skills):
    game = game_with(character("Sample", skills), character("Giant", power=300, colour="blue"))
    assert_all_run(game, [unwrapped(game).rules.cards["Sample"]])


@pytest.mark.parametrize("pack", PACKS, ids=lambda text: text[:30])
def test_pack(pack, tmp_path):
    (tmp_path / "pack.yaml").write_text(pack, encoding="utf-8")
    game = game_with(character("Sample"), character("Giant"), packs=[tmp_path / "pack.yaml"])
    assert_all_run(game, [rule for rule in unwrapped(game).rules.rules.values() if rule.at.file.endswith("pack.yaml")])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_whole_game(players, tmp_path):
    (tmp_path / "harvest.yaml").write_text(GAME, encoding="utf-8")
    (tmp_path / "fruit.yaml").write_text(CARDS, encoding="utf-8")
    game = tefuda.load(tmp_path / "harvest.yaml")
    for match in random_play(game.start(1, players=players), 1):
        match.verify()
    assert game.warnings == [] and match.over and sum(match.scores) >= 15 - 2 * players
