"""The files of every format so far still open, and still play as recorded. See `freeze.py`."""

import json
from pathlib import Path

import pytest
import yaml

import tefuda
from release_pages import run
from tefuda._api.public import unwrapped

HERE = Path(__file__).parent


@pytest.fixture(params=sorted(folder.name for folder in HERE.glob("[0-9]*")), ids="format {}".format)
def results(request, monkeypatch):
    monkeypatch.chdir(HERE / request.param)
    return yaml.safe_load(Path("results.yaml").read_bytes())


@pytest.fixture
def game(results):
    return tefuda.load("game.yaml", ["pack"], results["options"])


def cut_to(found, recorded):
    """Later releases may add keys, and nothing else."""
    if isinstance(found, dict) and isinstance(recorded, dict):
        return {key: cut_to(value, recorded[key]) for key, value in found.items() if key in recorded}
    if isinstance(found, list) and isinstance(recorded, list) and len(found) == len(recorded):
        return list(map(cut_to, found, recorded))
    return found


def assert_outcome(match, recorded):
    found = {key: getattr(match, key) for key in ("over", "winner", "scores")}
    found |= {"offered": match.decision and list(map(str, match.decision.moves)), "state": match.state()}
    assert cut_to(found, recorded) == recorded


def test_the_game_pack_and_deck_list_open_whole(game, results):
    assert cut_to(game.cards, results["cards"]) == results["cards"]
    assert game.decks == results["decks"]
    checked = run("check", "game.yaml", "--pack", "pack", "--deck", "deck.txt", "--json")
    assert json.loads(checked.stdout) == {"ok": True, "diagnostics": []}
    files = {str(path.resolve()) for top in ("cards", "pack") for path in Path(top).iterdir()}
    assert files <= set(unwrapped(game).rules.files)


def test_the_scenarios_pass(results):
    tested = run("test", ".", "--json")
    written = yaml.safe_load(Path("game.scenarios.yaml").read_bytes())["scenarios"]
    assert tested.exit_code == 0 and json.loads(tested.stdout)["passed"] == len(written), tested.output


def test_the_position_plays_on(game, results):
    given, recorded = yaml.safe_load(Path("position.yaml").read_bytes()), results["position"]
    match = game.start(recorded["seed"], given=given)
    assert cut_to(match.position(), given) == given
    for move in recorded["moves"]:
        match.play(move)
    assert_outcome(match, recorded["outcome"])


def test_the_saves_replay(game, results):
    assert {f"{name}.save.json" for name in results["saves"]} == set(map(str, Path().glob("*.save.json")))
    for name, recorded in results["saves"].items():
        assert_outcome(game.restore(Path(f"{name}.save.json").read_text(encoding="utf-8")), recorded)
        replayed = run("replay", f"{name}.save.json", "--json")
        assert replayed.exit_code == 0 and json.loads(replayed.stdout)["scores"] == recorded["scores"]


def test_a_save_from_inside_an_effect_plays_to_the_end(game):
    match = game.restore(Path("mid_effect.save.json").read_text(encoding="utf-8"))
    assert not match.over and not unwrapped(match).between_actions
    while decision := match.decision:
        match.play(decision.moves[-1])
        match.verify()
