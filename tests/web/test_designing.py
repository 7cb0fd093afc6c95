"""Reloading, stepping back, scenarios, and opening saves and findings."""

import json
from random import Random

import pytest

from tefuda._tools.scenarios import run_paths
from web_harness import copy_of, edit, hosted

RACE = """\
format: 1
game: race
players: 2
cards: cards
options:
  goal: {default: 9}
card_types:
  token: {stats: {worth: number}}
player_state: {total: 0}
zones:
  stock: {shared: true, seen_by: nobody, ordered: true, starts_with: Stock}
  taken: {seen_by: everyone}
setup: shuffle stock
phases:
  main: {actions: [take, end]}
actions:
  take:
    if: your.total < goal
    do: |
      your.total += 1
      move top(stock, 1) to your.taken
invariants:
  Nobody is greedy: sum(your.taken, it.worth) < 50
"""
TOKENS = "format: 1\ncards:\n  - {name: Coin, type: token, worth: 1}\ndecks:\n  Stock: [20x Coin]\n"


@pytest.fixture
def race(tmp_path):
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards" / "tokens.yaml").write_text(TOKENS)
    (tmp_path / "race.yaml").write_text(RACE)
    return tmp_path / "race.yaml"


def take(host, times):
    for _ in range(times):
        state = host.post("move", version=host.state()["version"], move=0).raise_for_status().json()
    return state


def errors(state):
    return [each["text"] for each in state["host"]["problems"] if each["severity"] == "error"]


def total(state):
    return state["sides"][0]["counters"][0]["values"][0]


def test_an_edit_goes_on_from_the_position_and_an_error_keeps_the_last_rules(race):
    with hosted(race) as host:
        take(host, 3)
        edit(race, "total += 1", "totl += 2")
        state = host.until(errors)
        assert "race.yaml:20:" in errors(state)[0] and total(take(host, 1)) == "4"
        edit(race, "totl += 2", "total += 2")
        state = host.until(lambda state: not errors(state))
        assert total(state) == "4" and state["host"]["notice"]["kind"] == "reloaded"
        assert total(take(host, 1)) == "6" and total(host.act("replay")) == "10"


def test_a_new_file_in_a_card_folder_is_noticed_and_so_is_its_removal(race):
    with hosted(race) as host:
        added = race.parent / "cards" / "more.yaml"
        added.write_text("format: 1\ncards:\n  - {name: Gem, type: tokn}\n")
        assert "more.yaml:3:" in errors(host.until(errors))[0]
        added.unlink()
        host.until(lambda state: not errors(state))


def test_a_match_whose_cards_are_gone_keeps_its_old_rules(tmp_path):
    file = copy_of("digiko", tmp_path)
    with hosted(file) as host:
        host.play_many(4)
        name = host.room.tables[0].match.origin.decks[0].main[0]
        for cards in (tmp_path / "cards" / "digiko").iterdir():
            cards.write_text(cards.read_text("utf-8").replace(name, "Renamed"), "utf-8")
        state = host.until(lambda state: state["host"]["notice"])
        assert state["host"]["notice"]["kind"] == "stranded" and name in state["host"]["notice"]["detail"]
        assert host.play_many(1)["host"]["moves"] == 5


def test_a_hole_in_the_rules_halts_the_match_until_it_is_mended(race):
    edit(race, "total += 1", "total += 1 / (1 - your.total)")
    with hosted(race) as host:
        state = take(host, 2)
        assert state["halted"] and not state["offer"] and "race.yaml:20:" in state["host"]["fault"][0]["text"]
        assert not host.state(at=1)["halted"]
        assert host.get("scenario").status_code == 200
        edit(race, " / (1 - your.total)", "")
        assert total(host.until(lambda state: not state["halted"])) == "2"


def test_a_log_line_names_its_rule_and_the_log_can_be_fetched_in_parts(race):
    with hosted(race) as host:
        rule = take(host, 1)["log"]["lines"][-1]["rule"]
        assert (rule["name"], rule["line"]) == ('action "take"', 17)
        host.play_many(60)
        held = host.state(all=1)["log"]
        host.play_many(3)
        whole = host.state(all=1)["log"]["lines"]
        part = host.state(all=1, log=held["key"], lines=len(held["lines"]))["log"]
        assert part["start"] > 0 and held["lines"][: part["start"]] + part["lines"] == whole


def test_looking_back_shows_what_was_and_rewinding_returns_there():
    with hosted("yandere") as host:
        then = host.play_many(12)
        now = host.play_many(10)
        past = host.state(at=12)
        assert past["sides"] == then["sides"] != now["sides"] and past["offer"] is None
        assert [line["text"] for line in past["log"]["lines"]] == [each["text"] for each in then["log"]["lines"]]
        assert host.state() == now
        back = host.post("rewind", version=now["version"], to=12).json()
        assert (back["sides"], back["offer"]) == (then["sides"], then["offer"])


def test_a_download_opens_on_another_server_with_its_options():
    with hosted("digiko") as host:
        table = host.follow(host.post("new", seats=["human"] * 2, seed="5", options={"declare_skills": "ask"}))
        before, text = table.play_many(25), table.get("save").json()["text"]
    with hosted("digiko") as host:
        opened = host.follow(host.post("open", text=text))
        assert opened.get("save").json()["text"] == text and opened.state()["sides"] == before["sides"]
    with hosted("leduc") as host:
        assert '"digiko"' in host.post("open", text=text).json()["error"]


@pytest.mark.parametrize("name", ["digiko", "yandere", "leduc"])
def test_any_position_saves_as_a_scenario_that_passes(name, tmp_path):
    with hosted(name) as host:
        state, random = host.state(), Random(2)
        while not state["result"]:
            state = host.play(random, state)
        last = state["host"]["moves"]
        for at in {0, 1, *random.sample(range(last), min(last, 8)), last}:
            file = host.get("scenario", at=at).json()
            (tmp_path / file["name"]).write_text(file["text"], "utf-8")
    results = run_paths([tmp_path])
    assert len(results) > 2 and [result.message for result in results if not result.ok] == []


def test_a_finding_opens_with_its_own_cards_and_can_be_stepped_through(race):
    finding = {
        "format": 1,
        "game": "../elsewhere/race.yaml",
        "cards": [{"name": "Coin", "type": "token", "worth": 30}],
        "scenarios": [{"name": "Too rich", "decks": [], "steps": [{"p1": "take"}] * 2}],
    }
    with hosted(race) as host:
        opened = host.follow(host.post("open", text=json.dumps(finding)))
        assert "Nobody is greedy" in opened.state()["host"]["fault"][0]["text"]
        assert opened.state(at=1)["host"]["fault"] == []
        assert "worth: 30" in opened.get("scenario").json()["text"]
        edit(race, "< 50", "< 99")
        opened.until(lambda state: not state["host"]["fault"])
        assert host.post("close", table=2).status_code == 200 and opened.get("state").status_code == 404


def test_hints_that_name_nothing_are_reported_at_their_line(race):
    race.write_text(RACE + "layout:\n  rows: [[takn]]\n  corner: [wroth]\n  colours: {token: rde}\n")
    with hosted(race) as host:
        state = take(host, 1)
    texts = "\n".join(problem["text"] for problem in state["host"]["problems"])
    for line, tip in ((25, "taken"), (26, "worth"), (27, "red")):
        assert any(f"race.yaml:{line}:" in each and f'mean "{tip}"' in each for each in texts.splitlines())
    assert state["sides"][0]["rows"][0][0]["count"] == 1
