"""What a seat's link may know and do, and how bad requests are refused."""

import json
import re
from random import Random

import pytest

import tefuda
from tefuda._sources.bundled import bundled_games
from web_harness import Link, client_for, copy_of, edit, hosted, served

SEED = 731_906_482_515


@pytest.fixture(scope="module")
def host():
    with hosted("leduc", ["friend", "friend"], SEED) as link:
        yield link


@pytest.mark.parametrize("name", bundled_games())
def test_a_seat_is_told_only_of_cards_that_it_has_seen(name):
    game = tefuda.load(name)
    count = len(game.start().scores)
    names = [card["name"] for card in game.cards if not card["name"].isdigit()]  # a number may be any count
    any_name = re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b")
    printed = {card["name"]: json.dumps(card, ensure_ascii=False) for card in game.cards}
    with hosted(name, ["friend"] * count, SEED) as host:
        seats, match, random = [host.seat(n) for n in range(count)], host.room.tables[0].match, Random(1)
        seen, ever_hidden = set(), set()
        for _ in range(16):
            known = [match.view(0), [line.text for line in match.log(0)]]
            for card in any_name.findall(json.dumps(known, ensure_ascii=False)):
                seen.update(any_name.findall(printed[card]))  # a card's own text may name others
            ever_hidden |= set(any_name.findall(json.dumps(match.state()))) - seen
            sent = seats[0].get("state").text
            assert set(any_name.findall(sent)) <= seen
            assert str(SEED) not in sent and "/table/" not in sent and "host" not in json.loads(sent)
            if match.over:
                break
            seats[match.decision.player].play(random)
    assert seen and ever_hidden


@pytest.mark.parametrize(
    "address", ["save", "scenario", "choices", "cards", "sandbox", "state?all=1", "state?at=0", "state?sandbox=1"]
)
def test_a_seat_cannot_read_what_is_the_hosts(host, address):
    assert host.client.get(f"{host.path}/{address}").status_code == 200
    assert host.client.get(f"{host.seat(0).path}/{address}").status_code == 403


@pytest.mark.parametrize(
    "address", ["rewind", "redo", "replay", "change", "settings", "new", "open", "close", "move?all=1"]
)
def test_a_seat_cannot_do_what_is_the_hosts(host, address):
    before = host.state()
    assert host.seat(0).post(address, version=before["version"], to=0, move=0).status_code == 403
    assert host.state() == before


def test_nobody_moves_for_another_seat(host):
    before = host.state()
    for link in (host, host.seat(1 - before["to_move"])):
        assert link.state()["offer"] is None
        assert link.post("move", version=before["version"], move=0).status_code == 409
    assert host.state() == before


@pytest.mark.parametrize("token", ["x" * 24, "札"])
def test_an_unknown_link_leads_nowhere(host, token):
    assert host.client.get(f"/table/{token}").status_code == 404
    assert Link(host.client, f"/table/{token}").get("state").status_code == 404
    assert "/table/" not in host.client.get("/").text


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:8000"}, 200),
        ({"Host": "[::1]:8000", "Origin": "http://[::1]:8000"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://localhost:9"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(host, headers, status):
    response = host.client.get(f"{host.path}/state", headers=headers)
    assert response.status_code == status
    assert "default-src 'self'" in response.headers["content-security-policy"]


def test_a_name_given_to_allow_host_is_answered_and_no_other():
    with served("leduc", "--allow-host", "table.example") as link, client_for() as client:
        names = ("table.example", "other.example")
        assert [client.get(f"{link}/state", headers={"Host": name}).status_code for name in names] == [200, 403]


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("", 400),
        ("[]", 400),
        ("[" * 990, 400),
        ('{"version": 0}', 400),
        ('{"version": 0, "move": true}', 400),
        ('{"version": 0, "move": "0"}', 400),
        ('{"version": 0, "move": -1}', 400),
        ('{"version": 0, "move": 99}', 400),
        ('{"version": 0, "move": 0, "x": "\\ud800"}', 400),
        ('{"version": 7, "move": 0}', 409),
        ('{"version": 0, "move": 0}' + " " * 2000, 413),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_move_is_refused_and_changes_nothing(host, body, status):
    before = host.state()
    address = f"{host.seat(before['to_move']).path}/move"
    response = host.client.post(address, content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == status and response.json()["error"]
    assert host.client.post(address, content=body).status_code == 415
    assert host.state() == before


@pytest.mark.parametrize(
    ("address", "body", "reason"),
    [
        ("new", {"seats": ["human"]}, "for 2 players"),
        ("new", {"seats": []}, "for 2 players"),
        ("new", {"seats": ["human", "gredy"]}, '"greedy"'),
        ("new", {"seats": ["human", 3]}, "list of texts"),
        ("new", {"seats": ["human"] * 2, "seed": "1.5"}, "whole number"),
        ("new", {"seats": ["human"] * 2, "decks": ["my.deck.txt"]}, "no deck"),
        ("new", {"seats": ["human"] * 2, "options": {"nope": [1]}}, "nope"),
        ("settings", {"seats": ["human"]}, "2 seats"),
        ("settings", {"seats": ["human"] * 2, "pace": "brisk"}, "pace"),
        ("rewind", {"version": 0, "to": 5}, "from 0 to 0"),
        ("redo", {"version": 0}, "set aside"),
        ("change", {"version": 0, "do": "burn"}, "one of: add"),
        ("change", {"version": 0, "do": "add", "card": "KZ", "zone": "p1.hand"}, 'no card "KZ"'),
        ("change", {"version": 0, "do": "add", "card": "KH", "zone": "p1.hnad"}, '"p1.hand"'),
        ("change", {"version": 0, "do": "add", "card": "KH", "zone": "shared.outside"}, "no zone"),
        ("change", {"version": 0, "do": "add", "card": "KH", "zone": "p1.hand", "count": 0}, "from 1 to 100"),
        ("change", {"version": 0, "do": "move", "place": "p1.hand.2", "zone": "p2.hand"}, "no card at"),
        ("change", {"version": 0, "do": "remove", "place": ["p1.hand.1"]}, "wrong kind"),
        ("change", {"version": 0, "do": "counter", "side": "p3", "name": "stake", "value": 1}, "no counter"),
        ("change", {"version": 0, "do": "counter", "side": "p1", "name": "stake", "value": "lots"}, "number"),
        ("change", {"version": 0, "do": "counter", "side": "shared", "name": "turn", "value": 0}, "from 1"),
        ("change", {"version": 0, "do": "state", "place": "p1.hand.1", "name": "rank", "value": 2}, "no state"),
        ("open", {"text": '{"format": 1'}, "damaged"),
        ("open", {"text": "hello"}, "neither"),
        ("open", {"text": "format: 1\nscenarios: [{name: a, stps: []}]"}, "stps"),
    ],
)
def test_a_bad_request_from_the_host_says_why(host, address, body, reason):
    before = host.state()
    response = host.post(address, **body)
    assert response.status_code == 400 and reason in response.json()["error"]
    assert host.state() == before and len(host.room.tables) == 1


def test_a_repeated_move_is_played_once():
    with hosted("leduc") as host:
        assert [host.post("move", version=0, move=0).status_code for _ in range(2)] == [200, 409]
        assert host.state()["host"]["moves"] == 1


def test_a_link_ends_when_its_seat_is_taken_back_and_lasts_through_a_rematch():
    with hosted("leduc", ["human", "friend"]) as host:
        friend = host.seat(1)
        again = {"seats": ["human", "friend"], "replace": True, "epoch": 0}
        assert [host.post("new", **again).status_code for _ in range(2)] == [200, 409]
        assert friend.get("state").status_code == 200
        host.post("settings", seats=["human", "human"])
        host.post("settings", seats=["human", "friend"])
        assert friend.get("state").status_code == 404


def test_errors_in_the_files_are_shown_to_the_host_alone(tmp_path):
    file = copy_of("leduc", tmp_path)
    with hosted(file, ["human", "friend"]) as host:
        edit(file, "shuffle deck", "shuffle dekc")
        host.until(lambda state: "dekc" in json.dumps(state))
        sent = host.seat(1).get("state").text
        assert "dekc" not in sent and tmp_path.name not in sent
