"""When a release changes a bundled game, its saves open under the rules that they were played with."""

import json
import shutil
from pathlib import Path

import pytest

import tefuda
from frozen_play import play_on
from release_pages import run
from tefuda._sources import bundled
from web_harness import edit, hosted

FROZEN = Path(__file__).parent / "bundled"
OPTIONS = {"full_hand": "must_discard"}
PACK = "cards: [{name: Guest, type: character, persona: Guest, colour: red, check: 0, power: 100, guard: 100}]\n"


@pytest.fixture(autouse=True)
def root(tmp_path, monkeypatch):
    """The bundled games as first released, in a copy that a test may change."""
    root = shutil.copytree(bundled.ROOT / "editions" / "1", tmp_path / "root")
    for name in ("editions", "grammar"):
        shutil.copytree(bundled.ROOT / name, root / name)
    monkeypatch.setattr(bundled, "ROOT", root)
    monkeypatch.chdir(tmp_path)
    Path("pack.yaml").write_text(PACK)
    return root


def release_again(root):
    for file in (root / "games").glob("*.yaml"):
        edit(file, "format: 1", "format: 2")
    edit(root / "games" / "digiko.yaml", "\noptions:\n", "\noptions:\n  novelty: {default: true}\n")
    edit(root / "cards" / "digiko" / "characters.yaml", "power: ", "power: 1")


def in_format(number, text):
    save = json.loads(text)
    if number == 1:
        del save["carried"]
    return json.dumps(save | {"format": number})


@pytest.fixture(params=[1, 2], ids="format {}".format)
def saved(request, root):
    """A match with a pack and an option, and its save, from before a release that changed the game."""
    side = {"hand": ["2x Guest"], "deck": next(iter(tefuda.load("digiko").decks.values()))}
    match = tefuda.load("digiko", ["pack.yaml"], OPTIONS).start(1, given={"p1": side, "p2": side})
    play_on(match, 1, 20)
    Path("match.json").write_text(text := in_format(request.param, match.save()))
    release_again(root)
    return match, text


def texts(log):
    return [line["text"] for line in log]


@pytest.mark.parametrize("name", ["bazaar", "crazy_eights", "digiko", "duel", "hearts", "leduc", "yandere"])
def test_a_released_save_opens_and_is_saved_again(root, name):
    release_again(root)
    game, then = tefuda.load(name), json.loads((FROZEN / f"{name}.results.json").read_bytes())
    match = game.restore((FROZEN / f"{name}.save.json").read_text(encoding="utf-8"))
    shutil.rmtree(root / "editions")
    for each in (game.restore(match.save()), match):
        assert each.state() == then["state"] and texts(each.log()) == then["log"]
        assert play_on(each, 12) == then["rest"]


def test_it_opens_with_its_packs_and_options(saved):
    match, text = saved
    game = tefuda.load("digiko", ["pack.yaml"], OPTIONS)
    again = game.restore(game.restore(text).save())
    assert again.state(detail=True) == match.state(detail=True) and play_on(again, 2) == play_on(match, 2)


def test_another_option_or_an_edited_pack_is_still_refused(saved):
    with pytest.raises(tefuda.Error, match="changed since: the option full_hand"):
        tefuda.load("digiko", ["pack.yaml"]).restore(saved[1])
    edit(Path("pack.yaml"), "guard: 100", "guard: 200")
    with pytest.raises(tefuda.Error, match=r"changed since: .*the card"):
        tefuda.load("digiko", ["pack.yaml"], OPTIONS).restore(saved[1])


@pytest.mark.parametrize("number", [1, 2])
def test_an_option_that_nobody_chose_keeps_its_old_default(root, number):
    match = tefuda.load("digiko").start(1)
    text = in_format(number, match.save())
    edit(root / "games" / "digiko.yaml", "default: always", "default: ask")
    assert play_on(tefuda.load("digiko").restore(text), 1) == play_on(match, 1)
    with pytest.raises(tefuda.Error, match="the option declare_skills"):
        tefuda.load("digiko", options={"declare_skills": "ask"}).restore(text)


def test_the_terminal_opens_it(saved):
    Path("moved.yaml").write_text(PACK)
    for flags in ([], ["--game", "digiko"], ["--pack", "moved.yaml"]):
        told = json.loads(run("replay", "match.json", "--json", *flags).stdout)
        assert told["ok"] and texts(told["log"]) == texts(saved[0].log())
    assert "rules have changed" in run("replay", "match.json", "--game", "digiko", "--anyway").stderr
    assert run("play", "--resume", "match.json", *["--bot", "random"] * 2).exit_code == 0
    assert json.loads(run("replay", "match.json", "--json").stdout)["over"]


def test_the_table_opens_it(saved):
    match, text = saved
    with hosted("digiko", packs=["pack.yaml"]) as host:
        opened = host.follow(host.post("open", text=text))
        assert opened.state()["host"]["notice"]["kind"] == "carried"
        again = tefuda.load("digiko", ["pack.yaml"], OPTIONS).restore(opened.get("save").json()["text"])
        assert again.state(detail=True) == match.state(detail=True)
        opened.post("settings", seats=["greedy", "human"], pace="instant")
        opened.until(lambda state: state["to_move"] != 0)
