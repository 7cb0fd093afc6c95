"""The main path in Firefox. Playwright drives an ordinary build through WebDriver BiDi."""

import shutil
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from web_harness import await_turn, click_a_move, hosted, press

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
# An ordinary build cannot be told to pretend these.
AS_IT_IS = dict.fromkeys(("color_scheme", "reduced_motion", "forced_colors", "contrast"), "null")


@pytest.mark.skipif(FIREFOX is None, reason="it needs firefox on PATH")
def test_moves_undo_the_sandbox_and_the_end():
    with hosted("digiko", ["human", "random"], 7) as host, sync_playwright() as playwright:
        browser = playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX)
        page, random, troubles = browser.new_page(**AS_IT_IS), Random(1), []
        page.on("pageerror", troubles.append)
        page.goto(host.url)
        for _ in range(4):
            await_turn(page)
            click_a_move(page, random)
        moves = host.my_turn()["host"]["undo"]
        press(page, "undo")
        host.until(lambda state: state["host"]["moves"] == moves)
        press(page, "sandbox")
        press(page, "add-p1.field")
        page.fill("[name=search]", "taiko")
        press(page, "put")
        expect(page.locator('[data-zone="p1.field"]')).to_contain_text("Taiko Ponta")
        press(page, "play-on")
        host.play_until(lambda state: False)
        expect(page.locator("#prompt.over")).to_contain_text("ran out of cards")
        browser.close()
    assert troubles == []
