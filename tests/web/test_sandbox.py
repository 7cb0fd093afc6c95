"""The sandbox, edits that keep the position, and moves that are set aside."""

import json
import shutil

import pytest

import tefuda
from tefuda._tools.scenarios import run_paths
from web_harness import copy_of, counter, edit, hosted, names, starter, zone

SKIRMISH = {
    "phase": "main",
    "begun": True,
    "p1": {"energy": 5, "hand": ["Fox", "Lightning"], "board": ["Bear"], "deck": ["9x Mouse"]},
    "p2": {"board": ["Tortoise", "Owl"], "deck": ["9x Hare"]},
}


@pytest.fixture
def game(tmp_path):
    return starter(tmp_path)


@pytest.fixture
def host(game):
    with hosted(game, given=SKIRMISH) as link:
        yield link


def edited(host, file, old, new):
    version = host.state()["version"]
    edit(file, old, new)
    return host.until(lambda state: state["version"] != version)


def cards_of(game):
    return game.parent / "cards" / "cards.yaml"


def test_changes_outlast_undo_a_download_and_a_scenario_in_a_moved_project(host, game, tmp_path):
    host.act("change", do="add", card="Wolf", zone="p2.board", count=2)
    host.act("change", do="move", place="p1.hand.1", zone="p1.deck", under=True)
    host.act("change", do="state", place="p2.board.1", name="tired", value=True)
    host.act("change", do="remove", place="p2.board.2")
    changed = host.act("change", do="counter", side="p2", name="life", value="3")
    assert names(changed, "p2.board") == ["Tortoise", "Wolf", "Wolf"] and counter(changed, 1, "Life") == "3"
    assert zone(changed, "p2.board")["cards"][0]["turned"] and names(host.state(all=1), "p1.deck")[-1] == "Fox"
    assert zone(changed, "p2.board")["cards"][1]["stats"][1]["value"] == "4"  # its aura works

    host.choose("fight", "Bear", "Tortoise")
    assert host.act("rewind", to=host.state()["host"]["undo"])["sides"] == changed["sides"]
    assert counter(host.act("rewind", to=4), 1, "Life") == "15"
    assert host.act("redo")["sides"] == changed["sides"]

    text = host.get("save").json()["text"]
    opened = host.follow(host.post("open", text=text))
    assert opened.state()["sides"] == changed["sides"] and names(opened.state(at=0), "p2.board") == ["Tortoise", "Owl"]
    assert names(opened.act("redo"), "p2.discard") == ["Tortoise"]
    assert tefuda.load(game).restore(text).state()["p2"]["life"] == 3

    file = host.get("scenario").json()
    assert str(tmp_path) not in file["text"] and file["beside"] == game.name and "life: 3" in file["text"]
    copy = shutil.copytree(game.parent, tmp_path / "copy")
    (copy / file["name"]).write_text(file["text"], "utf-8")
    (result,) = run_paths([copy / file["name"]])
    assert result.ok and result.game.rules.reference == str(copy / game.name)


def test_the_rules_answer_a_change_and_none_is_made_inside_an_effect(host):
    host.choose("cast", "Lightning")
    refused = host.post("change", version=host.state()["version"], do="remove", place="p1.hand.1")
    assert refused.status_code == 400 and "between actions" in refused.json()["error"]
    host.choose("target", "Owl")
    assert host.act("change", do="counter", side="p2", name="life", value=0)["result"]["winner"] == 0


def test_a_new_card_is_announced_and_found_by_any_of_its_words(host, game):
    added = "cards:\n  - {name: Heron, type: unit, cost: 9, power: 1, toughness: 1, keywords: [swift]}\n"
    assert edited(host, cards_of(game), "cards:\n", added)["host"]["notice"]["new_cards"] == ["Heron"]
    found = {
        query: [card["card"] for card in host.get("cards", q=query).json()["cards"]]
        for query in ("ＨＥＲ", "swift unit")
    }
    assert found["ＨＥＲ"][0] == "Heron" and found["swift unit"] == ["Heron", "Hare"]


def test_an_edit_takes_back_no_card_and_revives_none(host, game):
    host.choose("summon", "Fox")
    before = host.choose("fight", "Bear", "Tortoise")
    edited(host, cards_of(game), "Fox, type: unit, cost: 2", "Fox, type: unit, cost: 9")
    state = edited(host, cards_of(game), "power: 1, toughness: 4", "power: 1, toughness: 9")
    assert [names(state, key) for key in ("p1.board", "p2.discard")] == [["Bear", "Fox"], ["Tortoise"]]
    assert zone(state, "p1.board")["cards"][1]["corner"][0]["value"] == "9" and state["host"]["moves"] == 2
    assert state["host"]["notice"]["went_on"] and state["log"]["lines"][:-1] == before["log"]["lines"]

    cut = host.act("replay")
    assert (cut["host"]["moves"], cut["host"]["notice"]["kind"]) == (0, "cut") and "Fox" in cut["host"]["notice"][
        "detail"
    ]
    host.choose("end")
    opened = host.follow(host.post("open", text=host.get("save").json()["text"]))
    assert opened.act("redo")["sides"] == state["sides"] == host.act("redo")["sides"]
    assert [line["moves"] for line in host.state()["host"]["aside"]] == [1]


def test_undoing_an_edit_leaves_no_trace_and_undoing_a_move_uses_the_new_rules(host, game):
    host.choose("summon", "Fox")
    text = host.get("save").json()["text"]
    edited(host, cards_of(game), "Fox, type: unit, cost: 2", "Fox, type: unit, cost: 3")
    edited(host, cards_of(game), "Fox, type: unit, cost: 3", "Fox, type: unit, cost: 2")
    assert host.get("save").json()["text"] == text
    edited(host, cards_of(game), "Fox, type: unit, cost: 2", "Fox, type: unit, cost: 4")
    host.act("rewind", to=0)
    assert counter(host.choose("summon", "Fox"), 0, "Energy") == "1"


def test_an_effect_under_way_ends_under_the_old_rules(host, game):
    host.choose("cast", "Lightning")
    state = edited(host, cards_of(game), "type: spell\n    cost: 2", "type: spell\n    cost: 9")
    assert state["host"]["notice"]["kind"] == "waiting"
    state = host.choose("target", "Owl")
    assert names(state, "p2.discard") == ["Owl"] and zone(state, "p1.discard")["cards"][0]["corner"][0]["value"] == "9"


def test_a_counter_that_an_edit_removes_is_left_behind(game):
    edit(game, "energy: 0}", "energy: 0, luck: 1}")
    with hosted(game, given=SKIRMISH) as host:
        host.choose("summon", "Fox")
        state = edited(host, game, "luck: 1}", "fame: 2}")
        assert counter(state, 0, "Fame") == "2" and counter(state, 0, "Energy") == "3"


def test_the_warning_of_old_rules_stays_until_the_new_ones_can_hold_the_position(host, game):
    edit(game.parent / "cards" / "decks.yaml", "Tortoise", "Mouse")
    edit(game, "copies(it, cards) > 4", "copies(it, cards) > 9")
    edit(cards_of(game), "name: Tortoise", "name: Turtle")
    host.until(lambda state: (state["host"]["notice"] or {}).get("kind") == "stranded")
    assert host.choose("summon", "Fox")["host"]["notice"]["kind"] == "stranded"
    assert host.act("change", do="remove", place="p2.board.1")["host"]["notice"] is None


def test_a_friend_is_told_of_an_undo_and_their_move_loses_nothing(game):
    with hosted(game, ["human", "friend"], given=SKIRMISH) as host:
        friend = host.seat(1)
        host.choose("end")
        then = friend.choose("fight", "Owl", "Bear")
        host.act("rewind", to=1)
        assert friend.state()["news"] == {"kind": "undone", "count": 1}
        assert friend.choose("end")["news"] is None
        host.act("redo")
        assert friend.state()["sides"] == then["sides"] and friend.state()["news"] == {"kind": "redone"}
        host.act("change", do="add", card="Wolf", zone="p1.hand")
        assert "Wolf" not in friend.get("state").text and friend.state()["log"]["lines"][-1]["kind"] == "host"


@pytest.mark.parametrize(
    "table", [3, {"earlier": [5]}, {"aside": [[]]}, {"change": {"do": "rules"}}, {"chapters": [1]}]
)
def test_a_download_whose_history_is_damaged_is_refused(table):
    with hosted("leduc") as host:
        text = json.dumps(json.loads(host.get("save").json()["text"]) | {"table": table})
        assert "damaged" in host.post("open", text=text).json()["error"]


def test_a_game_that_never_comes_between_actions_is_changed_as_its_phase_starts(tmp_path):
    file = copy_of("goofspiel", tmp_path)
    with hosted(file) as host:
        before = host.play_many(3)
        assert len(before["waiting"]) == 1 and before["host"]["can_change"]
        state = host.act("change", do="remove", place="p2.hand.1")
        assert state["waiting"] == [0, 1] and state["shared"] == before["shared"] and state["turn"] == 2
        assert zone(state, "p2.hand")["count"] == zone(before, "p2.hand")["count"] - 1
        host.play_many(3)
        state = edited(host, file, "\nzones:", "\ngame_state: {luck: 7}\nzones:")
        assert state["shared"]["counters"][0]["values"] == ["7"] and (state["turn"], state["waiting"]) == (3, [0, 1])
        assert host.act("replay")["sides"] == state["sides"]
