"""The command, the bots, and what a scene holds."""

import socket
import subprocess

import pytest

import tefuda
from tefuda._api.public import unwrapped
from tefuda._fronts.web.layout import layout_of
from tefuda._fronts.web.scene import Scene
from tefuda._sources.bundled import bundled_games
from web_harness import SERVE, Link, client_for, hosted, served


def test_the_command_opens_a_save_on_the_loopback_address(tmp_path):
    match = tefuda.load("leduc").start(seed=4)
    match.play("raise")
    (tmp_path / "match.json").write_text(match.save())
    with served("leduc", "--open", tmp_path / "match.json") as link, client_for() as client:
        assert link.startswith("http://127.0.0.1:") and "<script" in client.get(link).text
        host = Link(client, link).state()["host"]
        assert (host["seed"], host["moves"]) == ("4", 1)


def test_a_port_in_use_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = subprocess.run([*SERVE, "leduc", "--port", port], capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (1, "") and f"port {port} is in use" in result.stderr


def test_a_thinking_bot_holds_up_no_other_table_and_stops_when_unseated():
    with hosted("hearts", ["mcts:1000000"] * 4) as slow:
        quick = slow.follow(slow.post("new", seats=["greedy", "random", "random", "random"], seed="1"))
        quick.until(lambda state: state["result"])
        assert slow.state()["host"]["moves"] <= 1  # an only move needs no thought
        slow.post("settings", seats=["random"] * 4)
        slow.until(lambda state: state["result"])


def test_bots_play_the_same_match_from_the_same_seed():
    with hosted("crazy_eights", ["human"] * 3) as host:
        tables = [host.follow(host.post("new", seats=["random"] * 3, seed="8")) for _ in range(2)]
        logs = [table.until(lambda state: state["result"])["log"]["lines"] for table in tables]
    assert logs[0] == logs[1]


@pytest.fixture
def with_hints(monkeypatch):
    """Loads a bundled game, which other tests share, with other layout hints."""

    def load(name, hints):
        game = tefuda.load(name)
        monkeypatch.setattr(unwrapped(game).rules, "layout", hints)
        layout_of.cache_clear()
        return game

    yield load
    layout_of.cache_clear()


def zones_of(board):
    return {
        zone["key"]: zone
        for side in (*board["sides"], board["shared"])
        for row in side["rows"]
        for part in row
        for zone in part.get("cells", [part])
    }


@pytest.mark.parametrize("name", bundled_games())
def test_without_hints_every_zone_is_on_the_table(name, with_hints):
    game = with_hints(name, {})
    match = game.start()
    sides = {side: zones for side, zones in match.view(0).items() if isinstance(zones, dict)}
    counts = {
        f"{side}.{z}": len(sides[side][z]) for side in sides for z in sides[side] if z in unwrapped(game).rules.zones
    }
    assert {key: zone["count"] for key, zone in zones_of(Scene(unwrapped(match), 0, "ja").board()).items()} == counts


def test_a_card_shows_its_stack_its_attachments_and_what_changed_it(with_hints):
    game = with_hints("yandere", {"beneath": "beneath"})
    tag = next(card for card in game.cards if card["type"] == "tag" and card["role"] == "yandere")
    pan, guard = "Frying Pan of Love", next(card["name"] for card in game.cards if card["type"] == "yukimaru")
    stack = [{"card": tag["name"], "as": "top", "attached": [pan]}]
    stack += [{"card": name, "beneath": "top"} for name in tag["partners"]]
    sides = {"p1": {"yandere_zone": stack, "yukimaru_zone": [guard]}, "p2": {"yukimaru_zone": [guard]}}
    match = game.start(given={"phase": "main", **sides})
    (top,) = zones_of(Scene(unwrapped(match), 1, "en").board())["p1.yandere_zone"]["cards"]
    assert [card["name"] for card in top["under"] + top["attached"]] == [*tag["partners"], pan]
    attack = next(stat for stat in top["stats"] if stat["name"] == "attack")
    assert (attack["changed"], attack["printed"]) == ("up", str(tag["attack"]))
    assert {"what": "Attack +1", "by": pan, "until": None} in top["changes"]


def test_the_top_of_a_pile_is_drawn_uppermost_whether_or_not_it_is_spread():
    cards = ["Paper Fox", "Hush", "Spark Weasel"]
    match = tefuda.load("duel").start(given={"phase": "night", "shared": {"chain": cards}, "p1": {"ashes": cards}})
    zones = zones_of(Scene(unwrapped(match), 0, "en").board())
    chain, ashes = ([card["name"] for card in zones[key]["cards"]] for key in ("shared.chain", "p1.ashes"))
    assert chain[-1] == "Paper Fox" and ashes[0] == "Spark Weasel"


def test_a_hand_is_sorted_with_low_aces_where_the_layout_says_so():
    match = tefuda.load("gin_rummy").start(
        given={"phase": "discarding", "begun": True, "p1": {"hand": ["KC", "2C", "AC"]}}
    )
    hand = zones_of(Scene(unwrapped(match), 0, "en").board())["p1.hand"]
    assert [card["nickname"] for card in hand["cards"]] == ["A♣", "2♣", "K♣"]
