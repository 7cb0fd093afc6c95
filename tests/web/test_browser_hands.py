"""Clicks, keys and slips; the sandbox; grids, sets and sealed choices; and a server that is killed."""

import re
import subprocess
from pathlib import Path

from playwright.sync_api import expect

from web_harness import SERVE, await_turn, edit, hosted, names, press, starter

SKIRMISH = {"phase": "main", "begun": True, "p1": {"hand": ["Fox"], "deck": ["9x Mouse"]}, "p2": {"deck": ["9x Hare"]}}


def test_a_double_click_is_one_move_and_the_focus_never_falls_to_the_page(visit):
    with hosted("yandere", ["human", "random"], 2) as host:
        start = host.play_until(lambda state: state["turn"] > 2 and state["phases"][0]["now"])["host"]["moves"]
        page = visit(host)
        await_turn(page)
        page.hover('[data-key="decline"]')
        for count in (1, 2):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            expect(page.locator(".phases [aria-current]")).to_have_text("Main phase")
        press(page, "language")
        expect(page.locator(".phases [aria-current]")).to_have_text("メインフェーズ")
        assert host.state()["host"]["moves"] == start + 1
        page.keyboard.press("ArrowRight")
        for key in ("Enter", "1", "e", "e"):
            version = page.get_attribute("#prompt", "data-version")
            page.keyboard.press(key)
            if key != "Enter":
                page.wait_for_selector(f'#prompt.yours:not([data-version="{version}"])')
            assert page.evaluate("document.activeElement.matches('.card, #prompt .button')")


def test_a_click_on_the_header_outlasts_a_move_by_someone_else(visit):
    with hosted("leduc", ["friend", "friend"]) as host:
        page = visit(host)
        page.hover('[data-key="seats"]')
        page.mouse.down()
        version = host.seat(0).choose("raise")["version"]
        page.wait_for_selector(f'#prompt[data-version="{version}"]')
        page.mouse.up()
        expect(page.locator("dialog h2")).to_have_text("Seats")


def test_a_friends_link_outlasts_a_slip_and_the_friend_hears_of_an_undo(visit):
    with hosted("leduc", ["human", "friend"]) as host:
        page, friend = visit(host), visit(link := host.seat(1))
        page.click("#prompt .move >> text=Raise")
        press(page, "seats")
        page.locator("[name=seat]").nth(1).select_option("human")
        expect(friend.locator(".notice.error")).to_contain_text("someone else")
        page.locator("[name=seat]").nth(1).select_option("friend")
        expect(friend.locator("#prompt.yours")).to_be_visible()
        press(page, "close")
        press(page, "undo")
        expect(friend.locator(".notice")).to_contain_text("taken back")
        press(page, "redo")
        expect(friend.locator("#prompt.yours")).to_be_visible()
        press(page, "seats")
        for _ in range(2):
            assert link.get("state").status_code == 200
            press(page, "renew")
        expect(friend.locator(".notice.error")).to_contain_text("no longer")


def test_a_new_card_is_tried_in_the_sandbox(visit, tmp_path):
    game = starter(tmp_path)
    with hosted(game, ["human", "friend"], given=SKIRMISH) as host:
        page = visit(host)
        await_turn(page)
        heron = "cards:\n  - {name: Heron, type: unit, cost: 3, power: 1, toughness: 1}\n"
        edit(game.parent / "cards" / "cards.yaml", "cards:\n", heron)
        press(page, "try")
        press(page, "put")
        expect(page.locator('[data-zone="p1.hand"] .name')).to_have_text(["Fox", "Heron"])
        press(page, "sandbox")
        page.drag_and_drop('[data-zone="p1.hand"] .slot', '[data-zone="p2.board"]')
        page.click('[data-zone="p2.board"] .card')
        page.check('[name="card.tired"]')
        expect(page.locator('[data-zone="p2.board"] .turned')).to_contain_text("Fox")
        press(page, "close")
        press(page, "counters")
        page.fill('[name="p1.energy"]', "3")
        press(page, "close")
        expect(page.locator(".near .nameplate")).to_contain_text("Energy3")
        press(page, "play-on")
        page.dblclick(".playable")
        expect(page.locator('[data-zone="p1.board"] .name')).to_have_text("Heron")

        edit(game.parent / "cards" / "cards.yaml", "Heron, type: unit, cost: 3", "Heron, type: unit, cost: 4")
        expect(page.locator(".notice")).to_contain_text("goes on from this position")
        assert names(host.state(), "p1.board") == ["Heron"]
        press(page, "replay")
        expect(page.locator('[data-zone="p1.hand"] .name')).to_have_text("Heron")
        press(page, "bring-back")
        expect(page.locator('[data-zone="p1.board"] .name')).to_have_text("Heron")


def test_an_open_tab_goes_on_after_the_server_is_killed(visit, tmp_path):
    command = [*SERVE, "leduc", "--bot", "friend", "--port", "0", "--state", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            page = visit(server.stdout.readline().strip())
            page.click("#prompt .move >> text=Raise")
            expect(page.locator("#prompt")).to_contain_text("Waiting for p2")
        finally:
            server.kill()
    expect(page.locator(".notice.error")).to_contain_text("connection")
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            expect(page.locator(".notice.error")).to_have_count(0)
            expect(page.locator("#log")).to_contain_text("raises")
            press(page, "undo")
            expect(page.locator("#prompt.yours")).to_be_visible()
        finally:
            server.kill()


PARLOUR = Path(__file__).parent / "parlour" / "parlour.yaml"
HANDS = {f"p{n}": {"hand": ["Red One", "Red Two"]} for n in (2, 3, 4)}
DEALT = {"p1": {"hand": ["Red One", "Red One", "Blue One", "Blue Two"], "blind": ["Red Two", "Blue Two"]}, **HANDS}


def test_a_cell_a_set_of_cards_a_number_a_hint_and_a_teams_win(visit):
    with hosted(PARLOUR, ["human", *["random"] * 3], given=DEALT) as host:
        page = visit(host)
        hand = page.locator('[data-zone="p1.hand"] .card')
        expect(page.locator(".ours").first).to_have_text("Your partner")
        hand.nth(3).click()
        page.click('[data-zone="shared.board_2_3"]')
        expect(page.locator('[data-zone="shared.board_2_3"] .card')).to_have_attribute(
            "aria-label", re.compile("Blue Two")
        )
        cells = [cell.bounding_box() for cell in page.locator(".cell").all()]
        assert len({cell["x"] for cell in cells}) == 3 and len({cell["y"] for cell in cells}) == 2

        for number in (2, 1):  # in any order, and with either copy
            hand.nth(number).click()
        page.click("#prompt .move >> text=Meld")
        expect(hand).to_have_count(1)
        assert sorted(names(host.state(), "p1.melds")) == ["Blue One", "Red One"]

        page.fill(".answers [name=value]", "37")
        page.keyboard.press("Enter")
        expect(page.locator(".near .nameplate")).to_contain_text("Stake37")
        page.click("#prompt .move >> text=Hint")
        expect(page.locator('[data-zone="p1.blind"] .clues')).to_have_text([re.compile("red"), re.compile("blue")])
        page.click("#prompt .move >> text=Claim")
        expect(page.locator("#prompt.over strong")).to_have_text("You and p3 win")


def test_nobody_waits_for_another_to_make_a_sealed_choice(visit):
    with hosted(PARLOUR, ["friend", "friend", "human", "random"], given=DEALT) as host:
        first, second = host.seat(0), host.seat(1)
        asked = first.choose("swap")
        host.until(lambda state: state["waiting"] == [0, 1, 2])
        page = visit(host)
        page.click('[data-zone="p3.hand"] .card >> nth=1')
        version = second.post("move", version=asked["version"], move=0).raise_for_status().json()["version"]
        page.wait_for_selector(f'#prompt[data-version="{version}"]')
        page.click("#card-menu button")
        expect(page.locator("#prompt")).to_contain_text("Waiting for p1")
        assert second.post("move", version=asked["version"], move=0).status_code == 409
        assert names(first.state(), "p1.hand") == DEALT["p1"]["hand"]
        first.post("move", version=asked["version"], move=2).raise_for_status()
        assert "Red Two" in names(host.state(all=1), "p4.hand") and "Blue One" in names(second.state(), "p2.hand")
