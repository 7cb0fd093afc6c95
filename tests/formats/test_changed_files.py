"""What happens to frozen files when they are newer than this release, or their game changes or moves."""

import json
import re
import shutil
from pathlib import Path

import pytest

import tefuda
from release_pages import run
from tefuda._sources.shape import FORMAT

SAVE = "finished.save.json"
OPTIONS = {"tide": "rough", "ask_first": True}


@pytest.fixture(autouse=True)
def copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / "1", tmp_path / "copy"))


def edit(file, old, new):
    text = Path(file).read_text(encoding="utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new, 1), encoding="utf-8")


def restored(options=OPTIONS):
    return tefuda.load("game.yaml", ["pack"], options).restore(Path(SAVE).read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("game.yaml", "check game.yaml"),
        ("cards/fleet.yaml", "check game.yaml"),
        ("pack/night.yaml", "check game.yaml --pack pack"),
        ("game.scenarios.yaml", "test game.scenarios.yaml"),
        (SAVE, f"replay {SAVE}"),
        (SAVE, f"play --resume {SAVE}"),
    ],
)
def test_a_newer_format_gets_one_clear_message(file, command):
    """Even though it holds things that this release does not know."""
    if file == SAVE:
        Path(file).write_text(json.dumps({"format": FORMAT + 1, "novelty": []}))
    else:
        edit(file, "format: 1", f"format: {FORMAT + 1}\nnovelty: []")
    result = run(*command.split())
    [message] = re.findall(r".*error: .*", result.output)
    assert result.exit_code == 1 and file in message
    assert f"newer tefuda (format {FORMAT + 1};" in message and "upgrade" in message


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("game.yaml", "your.rope + 2, 5", "your.rope + 2, 6", "the rules"),
        ("game.yaml", "player.score += prize", "player.score += prize + 1", "the rules"),
        ("game.yaml", "format: 1", "format: 2", "the rules"),
        ("game.yaml", "rope: 2", "rope: 3", "the rules"),
        ("game.yaml", "hand: {seen_by: owner}", "hand: {seen_by: everyone}", "the rules"),
        ("pack/night.yaml", "your.rope = 1", "your.rope = 2", "the rules"),
        ("cards/fleet.yaml", "Stores: [2x Spinnaker, 2x Pump]", "Stores: [3x Spinnaker, Pump]", "the rules"),
        ("cards/fleet.yaml", "hull: 4", "hull: 5", "the card Tug"),
        ("cards/fleet.yaml", "random(1..2)", "random(1..3)", "the card Squall"),
        ("cards/fleet.yaml", "keywords: [nimble]", "keywords: []", "the card Skiff"),
        ("pack/tuning.replace.tsv", "2", "3", "the card Raft"),  # in no deck, but created in play
        ("pack/boats.csv", "2 times", "3 times", "the card Flare"),
    ],
    ids=lambda text: text[:20],
)
def test_a_save_names_what_has_changed(file, old, new, named):
    edit(file, old, new)
    with pytest.raises(tefuda.Error, match=named):
        restored()
    result = run("replay", SAVE)
    assert result.exit_code == 1 and named in result.stderr and not result.stdout


def test_a_save_names_a_changed_option():
    with pytest.raises(tefuda.Error, match="option tide"):
        restored(OPTIONS | {"tide": "calm"})
    result = run("replay", SAVE, "--option", "last_turn=20")
    assert result.exit_code == 1 and "option last_turn" in result.stderr


def test_replaying_anyway_still_says_so():
    before = json.loads(run("replay", SAVE, "--json").stdout)
    edit("game.yaml", "player.score += prize", "player.score += prize + 100")
    result = run("replay", SAVE, "--anyway", "--json")
    after = json.loads(result.stdout)
    assert "have changed" in result.stderr and after["changes"] and max(after["scores"]) > max(before["scores"])


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("game.yaml", "  shuffle chandlery\n", "  # a remark\n\n  shuffle   chandlery\n"),
        ("game.yaml", "{card} sinks", "{card} goes down"),
        ("game.yaml", "en: Nimble", "en: Quick"),
        ("game.yaml", "last_turn: {default: 12}", "last_turn: {default: 9}"),  # the save has its own
        ("game.yaml", "invariants:\n", "invariants:\n  Rope is scarce: your.rope < 99\n"),
        ("cards/fleet.yaml", "came loose", "broke off"),
        ("cards/fleet.yaml", "cards:\n", "cards:\n  - {name: Ferry, type: boat, speed: 1, hull: 9}\n"),
        ("cards/fleet.yaml", "3x Skiff, 3x Clipper, Tug", "3x Skiff, Clipper, 3x Tug"),
    ],
    ids=lambda text: text[:20],
)
def test_an_edit_that_cannot_change_the_match_leaves_the_save_good(file, old, new):
    before = json.loads(run("replay", SAVE, "--json").stdout)
    edit(file, old, new)
    result = run("replay", SAVE, "--json")
    assert result.exit_code == 0, result.output
    assert json.loads(result.stdout)["scores"] == before["scores"]


def test_a_released_save_asks_where_its_game_has_gone():
    Path("game.yaml").rename("moved.yaml")
    lost = run("replay", SAVE)
    assert lost.exit_code == 1 and "has moved" in lost.stderr
    assert run("replay", SAVE, "--game", "moved.yaml").exit_code == 0


def test_a_save_survives_the_moving_of_its_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = ["copy/game.yaml", "--pack", "copy/pack", "--deck", "copy/deck.txt", "--deck", "Night"]
    assert run("play", *game, "--seed", 1, *["--bot", "random"] * 2, "--save", "match.json").exit_code == 0
    before = run("replay", "match.json")
    Path("copy/deck.txt").unlink()
    Path("copy").rename("moved")

    lost = run("replay", "match.json")
    assert lost.exit_code == 0 and lost.stdout == before.stdout and "are gone" in lost.stderr
    found = run("replay", "match.json", "--game", "moved/game.yaml", "--pack", "moved/pack")
    assert found.exit_code == 0 and found.stdout == before.stdout and "Result" in found.stdout
