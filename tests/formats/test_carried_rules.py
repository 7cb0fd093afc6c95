"""A save carries its rules, and they are as little trusted as any file."""

import json
import shutil
import sys
from pathlib import Path

import pytest

import tefuda
from frozen_play import play_on
from release_pages import run
from tefuda._api.interface import carried_game, read_save, restore
from tefuda._sources.bundled import bundled_games
from toy_race import RULES, write_race
from web_harness import Link, client_for, hosted, served

OPTIONS = {"tide": "rough", "ask_first": True}


def by_itself(text):
    save = read_save(text)
    return tefuda.Match(restore(carried_game(save, save.options), save))


def assert_carried(match):
    again = by_itself(match.save())
    assert (again.state(detail=True), again.log(), again.log(0, "ja")) == (
        match.state(detail=True),
        match.log(),
        match.log(0, "ja"),
    )
    assert play_on(again, 5, 60) == play_on(match, 5, 60)
    assert again.save() == match.save()


@pytest.fixture
def regatta(tmp_path, monkeypatch):
    """A match with a pack, sheets and a deck list, saved in match.json."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(Path(__file__).parent / "1", "files")
    match = tefuda.load("files/game.yaml", ["files/pack"], OPTIONS).start(3, decks=["files/deck.txt", "Night"])
    play_on(match, 1, 25)
    Path("match.json").write_text(match.save(), encoding="utf-8")
    return match


@pytest.mark.usefixtures("loaded_once")
@pytest.mark.parametrize("name", bundled_games())
def test_the_carried_rules_are_the_games_own(name):
    play_on(match := tefuda.load(name).start(2), 2, 1 if name == "leduc" else 40)
    assert_carried(match)


def test_so_they_are_with_packs_and_sheets_and_from_a_position(regatta):
    assert {Path(line["rule"]["file"]).suffix for line in regatta.log() if line["rule"]} > {".yaml"}
    assert_carried(regatta)
    assert_carried(tefuda.load("files/game.yaml", ["files/pack"], OPTIONS).start(given={}))


def test_every_command_opens_a_save_whose_files_are_gone(regatta):
    shutil.rmtree("files")
    replayed = run("replay", "match.json", "--json")
    assert json.loads(replayed.stdout)["log"] == regatta.log() and "are gone" in replayed.stderr
    with served("--open", "match.json") as link, client_for() as client:
        host = Link(client, link)
        assert host.state()["host"]["notice"]["kind"] == "carried"
        assert host.get("save").json()["text"] == regatta.save() and host.play_many(2)["host"]["moves"] == 27
    assert run("play", "--resume", "match.json", *["--bot", "random"] * 2).exit_code == 0
    assert json.loads(run("replay", "match.json", "--json").stdout)["over"]
    assert run("serve").exit_code == 2


def test_a_table_that_lacks_the_pack_uses_the_saves_rules(regatta):
    with hosted("files/game.yaml") as host:
        opened = host.follow(host.post("open", text=regatta.save()))
        assert opened.get("save").json()["text"] == regatta.save()
        fresh = opened.follow(opened.post("new", seats=["human"] * 2, options=OPTIONS))
        assert json.loads(fresh.get("save").json()["text"])["packs"] == []


def test_after_an_edit_only_a_flag_asks_for_the_new_rules(regatta):
    file = Path("files/cards/fleet.yaml")
    file.write_text(file.read_text(encoding="utf-8").replace("hull: 4", "hull: 5"), encoding="utf-8")
    own = run("replay", "match.json", "--json")
    told = json.loads(own.stdout)
    assert (told["ok"], told["changes"], told["log"]) == (True, ["the card Tug"], regatta.log())
    assert "the card Tug" in own.stderr and "that the save carries" in own.stderr
    for flag in (["--game", "files/game.yaml"], ["--pack", "files/pack"], ["--option", "tide=rough"]):
        refused = run("replay", "match.json", *flag)
        assert refused.exit_code == 1 and "the card Tug" in refused.stderr and not refused.stdout
    with pytest.raises(tefuda.Error, match="the card Tug"):
        tefuda.load("files/game.yaml", ["files/pack"], OPTIONS).restore(regatta.save())


def test_only_the_cards_that_it_needs_are_carried(tmp_path):
    def card(name, skills=""):
        stats = {"persona": name, "colour": "red", "check": 0, "power": 1, "guard": 1}
        return {"name": name, "type": "character", **stats, "skills": skills}

    cards = [
        card("Hen", 'after summon this: create "Egg" in your.hand\n\n\n'),
        card("Egg", 'after summon if card.name == "Fox": draw 1 for you'),
        card("Fox", 'after summon this: create "Cub" in your.hand'),
        card("Cub"),
        *(card(f"Unused {number}") for number in range(50)),
    ]
    (pack := tmp_path / "farm.json").write_text(json.dumps({"cards": cards}))
    side = {"hand": ["Hen"], "deck": ["9x Egg"]}
    match = tefuda.load("digiko", [pack]).start(given={"phase": "main", "p1": side, "p2": side})
    assert "Unused" not in match.save() and len(json.loads(match.save())["carried"]["cards"]) == 4
    assert by_itself(match.save()).state() == match.state()


def test_a_fault_is_shown_at_its_line(tmp_path):
    game = write_race(tmp_path, rules=RULES.replace("+= card.pace", "+= card.pace / (turn - turn)"))
    match = tefuda.load(game).start(3)
    with pytest.raises(tefuda.Fault) as caught:
        play_on(match, 1)
    (save := tmp_path / "save.json").write_text(match.save())
    Path(game).unlink()
    result = run("replay", save)
    assert result.exit_code == 1 and str(caught.value) in result.stderr


def rewritten(old, new, part="game"):
    def change(carried):
        passage = carried["game"] if part == "game" else carried["cards"][0]
        assert old in passage["text"]
        passage["text"] = passage["text"].replace(old, new, 1)

    return change


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda carried: carried.clear(), '"carried" rules are missing'),
        (lambda carried: carried["game"].update(marks=[[0, 0, 10**6, 0]]), "wrong kind"),
        (lambda carried: carried["game"].update(lines=[None]), "wrong kind"),
        (lambda carried: carried["game"].update(files=["\ud800"] * 9), "wrong kind"),
        (lambda carried: carried["game"].update(text="[" * 100), "do not load"),
        (lambda carried: carried["cards"].pop(), "not those that it was played under"),
        (rewritten("rope: 2", "rope: 3"), "not those that it was played under"),
        (rewritten("rope: 2", "rope: !!python/name:os.system"), "tags are not run"),
        (rewritten("shuffle chandlery", "shuffle chandelry"), 'did you mean "chandlery"'),
        (rewritten("format: 1", "format: 99"), "newer tefuda"),
        (rewritten("game: regatta", f"game: {'a' * 200_000}"), "limit of 100,000"),
        (rewritten("- ", "- {name: Twin}\n- ", "cards"), "one to a passage"),
    ],
)
def test_damaged_rules_are_refused_with_their_cause(regatta, change, said):
    shutil.rmtree("files")
    save = json.loads(regatta.save())
    change(save["carried"])
    Path("match.json").write_text(json.dumps(save))
    result = run("replay", "match.json")
    assert result.exit_code == 1 and "damaged" in result.stderr and said in result.stderr, result.output


def test_no_path_in_the_carried_rules_is_followed(regatta):
    save = json.loads(regatta.save())
    save["carried"]["game"]["text"] += "cards: [files/pack, files/cards/fleet.yaml]\n"
    touched, watching = [], [True]
    sys.addaudithook(lambda event, args: watching and event in ("open", "os.listdir") and touched.append(str(args[0])))
    try:
        assert by_itself(json.dumps(save)).log() == regatta.log()
        Path("files/deck.txt").read_bytes()
    finally:
        watching.clear()
    assert [path for path in touched if "files/" in path] == ["files/deck.txt"]
