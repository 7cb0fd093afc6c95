"""The bundled games of the first release, and a save of each, play as they did then.

`bundled/` was recorded by that release, and `editions/1/` holds its game files. Neither is ever edited.
"""

import json
from pathlib import Path

import pytest

import tefuda
from frozen_play import play_on
from tefuda._sources.bundled import ROOT

FOLDER = Path(__file__).parent / "bundled"
NAMES = ["bazaar", "crazy_eights", "digiko", "duel", "hearts", "leduc", "yandere"]


def recorded(name):
    return json.loads((FOLDER / f"{name}.results.json").read_bytes())


@pytest.mark.usefixtures("loaded_once")
@pytest.mark.parametrize("name", NAMES)
def test_a_released_save_opens_and_plays_on(name):
    match, then = tefuda.load(name).restore((FOLDER / f"{name}.save.json").read_text(encoding="utf-8")), recorded(name)
    assert match.state() == then["state"]
    assert [line["text"] for line in match.log()] == then["log"]
    assert play_on(match, 12) == then["rest"]


@pytest.mark.parametrize("name", NAMES)
def test_a_released_game_file_plays_move_for_move(name):
    game, seeds = tefuda.load(ROOT / "editions" / "1" / "games" / f"{name}.yaml"), recorded(name)["seeds"]
    assert [play_on(game.start(seed), seed) for seed in range(len(seeds))] == seeds
