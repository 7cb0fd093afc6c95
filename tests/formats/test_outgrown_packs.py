"""A pack for a released game goes on working when the game gains a name that the pack already had."""

import json
from pathlib import Path

import pytest

import tefuda
from frozen_play import play_on
from release_pages import run
from tefuda._sources.bundled import ROOT

RELEASED = ROOT / "editions" / "1" / "games" / "duel.yaml"
SPIRIT = "type: spirit, cost: 1, power: 7, health: 1"
PEDLAR = f"cards: [{{name: Oil Pedlar, {SPIRIT}}}]\n"
CLASHES = {
    "Oil Pedlar": PEDLAR,
    "lacquered": f"keywords: {{lacquered: {{}}}}\ncards: [{{name: Mine, {SPIRIT}, keywords: [lacquered]}}]",
    "far_shore": "zones: {far_shore: {seen_by: everyone}}\n"
    "replace: {events: {destroy: {do: move card to card.owner.far_shore}}}",
    "night_market": "options: {night_market: {default: 2}}\nrules: {toll: 'when turn ends: your.life -= night_market'}",
    "sleeve_pocket": "player_state: {sleeve_pocket: 0}\nrules: {save: 'when turn ends: your.sleeve_pocket += 1'}",
    "Fox Wedding": "decks: {Fox Wedding: [3x Cinder Moth, 3x Paper Fox, 3x Stone Toad, 3x Gate Lion, 3x Flare, "
    "3x Hush, 3x Procession, 3x Snuff Out]}",
    "Stopped Water Clock": "card_rules: {A spell costs at most 4: card is not spell or card.cost <= 4}",
}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pack(text, name="pack.yaml"):
    Path(name).write_text(text, encoding="utf-8")
    return [name]


@pytest.mark.parametrize("name", CLASHES)
def test_it_plays_as_it_did_with_one_warning(name):
    packs = pack("format: 1\n" + CLASHES[name])
    game, then = tefuda.load("duel", packs), tefuda.load(RELEASED, packs)
    [warning] = game.warnings
    assert f'"{name}"' in warning.message and "as first released" in warning.message
    assert play_on(game.start(1), 1) == play_on(then.start(1), 1)


def test_the_warning_names_every_clash_in_packs_that_give_no_format():
    packs = pack(CLASHES["lacquered"]) + pack("name,type,cost,power,health\nValley Echo,spirit,1,1,1\n", "sheet.csv")
    [warning] = tefuda.load("duel", packs).warnings
    assert '"lacquered"' in warning.message and '"Valley Echo" at sheet.csv:2:1' in warning.message


def test_without_a_clash_it_gets_the_game_of_today():
    game = tefuda.load("duel", pack("format: 1\n" + PEDLAR.replace("Oil", "Ink")))
    assert game.warnings == [] and "Fox Wedding" in game.decks


@pytest.mark.parametrize("rest", ["format: 2", "rules: {new: 'when turn ends: shuffle your.sleeve_pocket'}"])
def test_a_clash_is_an_error_in_a_pack_for_the_game_of_today(rest):
    with pytest.raises(tefuda.Error, match='"Oil Pedlar" is already defined'):
        tefuda.load("duel", pack(PEDLAR + rest))


def test_its_saves_open():
    packs = pack(PEDLAR)
    match = tefuda.load("duel", packs).start(1)
    play_on(match, 1, 20)
    Path("match.json").write_text(text := match.save(), encoding="utf-8")
    assert json.loads(run("replay", "match.json", "--json").stdout)["ok"]
    released = {key: value for key, value in json.loads(text).items() if key != "carried"} | {"format": 1}
    for each in (text, json.dumps(released)):
        assert tefuda.load("duel", packs).restore(each).state() == match.state()


def test_the_cards_of_a_scenario_may_clash_too():
    text = f"""
format: 1
game: duel
cards: [{{name: Mine, {SPIRIT}, skills: "keeps ascends_from = 3"}}]
scenarios:
  - name: mine
    given: {{p1: {{field: [Mine], deck: [Mine]}}}}
    steps: [p1: raid, expect: {{p2: {{life: 8}}}}]
"""
    assert "1 passed" in run("test", *pack(text, "mine.scenarios.yaml")).output


def test_a_run_says_that_it_is_of_the_earlier_edition():
    assert "as first released" in run("sim", "duel", "--games", 2, "--pack", *pack(PEDLAR)).stderr
