"""The table in a real browser."""

import os
import re
from contextlib import ExitStack
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

import tefuda
from tefuda._tools.scenarios import run_paths
from web_harness import await_turn, chromium, click_a_move, copy_of, edit, launch, served

PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 1024, "height": 700}
STAPLES = Path(__file__).parent.parent / "staples_tools"
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    if chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """Opens a link in a browser of its own. No page may meet an error or call another server."""
    troubles = []

    def open_page(link, prepare=lambda page: None, **options):
        page = stack.enter_context(browser.new_context(reduced_motion="reduce", **options)).new_page()
        origin = link.partition("/table/")[0]
        page.on("pageerror", troubles.append)
        page.on("request", lambda request: origin in request.url or troubles.append(request.url))
        prepare(page)
        page.goto(link)
        return page

    with ExitStack() as stack:
        yield open_page
    assert troubles == []


def press(page, key):
    page.click(f'[data-key="{key}"]')


def download(page, key, folder):
    press(page, "more")
    with page.expect_download() as coming:
        press(page, key)
    path = folder / coming.value.suggested_filename
    coming.value.save_as(path)
    press(page, "close")
    return path


@pytest.mark.parametrize(("name", "seed"), [("digiko", "3"), ("yandere", "23"), ("hearts", "3")])
def test_a_whole_game_by_clicking(visit, name, seed, tmp_path):
    with served(name, "--bot", "random") as link:
        page, random = visit(link, viewport=LAPTOP), Random(1)
        press(page, "new")
        page.fill("[name=seed]", seed)
        page.select_option("[name=pace]", "instant")
        press(page, "start")
        expect(page.locator("dialog")).to_be_hidden()
        page.reload()
        while await_turn(page):
            click_a_move(page, random)
        match = tefuda.load(name).restore(download(page, "download", tmp_path).read_text("utf-8"))
        title = {None: "A draw", 0: "You win!"}.get(match.winner) or f"p{match.winner + 1} wins"
        assert match.over and page.inner_text("#prompt strong") == title


def test_two_seats_at_once_and_nothing_hidden_reaches_the_friend(visit):
    seed = "590312774861"
    with served("hearts", "--seed", seed, *["--bot", "human"] * 2, *["--bot", "random"] * 2) as link:
        host, bodies, random = visit(link), [], Random(1)
        host.request.post(f"{link}/settings", data={"pace": "instant"})
        press(host, "seats")
        host.locator("[name=seat]").nth(1).select_option("friend")
        invitation = host.input_value(".invitation input")
        press(host, "close")

        def record(page):
            page.on("requestfinished", lambda request: bodies.append(request.response().text()))

        friend = visit(invitation, record, viewport=PHONE, locale="ja")
        expect(friend.locator("h1")).to_have_text("ハーツ")
        twin = tefuda.load("hearts").start(seed=int(seed))
        dealt_to_friend = {card["card"] for card in twin.view(1)["p2"]["hand"]}
        for _ in range(10):
            state = host.request.get(f"{link}/state?all=1").json()
            while state["to_move"] > 1:
                state = host.request.get(f"{link}/state?all=1&after={state['version']}").json()
            page = (host, friend)[state["to_move"]]
            page.wait_for_selector(f'#prompt.yours[data-version="{state["version"]}"]')
            click_a_move(page, random)
        assert friend.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        assert friend.locator('[data-key="see-all"], [data-key="back"]').count() == 0
        sent = "\n".join(bodies)
        state = host.request.get(f"{link}/state?all=1").json()
        held = {card["name"] for n in (0, 2, 3) for card in state["sides"][n]["rows"][0][0]["cards"]}
        named = set(re.findall(r"(?a)\b[2-9TJQKA][CDHS]\b", sent))
        assert dealt_to_friend <= named and len(held) > 20
        assert not named & (held - dealt_to_friend) and seed not in sent


def test_the_designers_loop(visit, tmp_path):
    file = copy_of("leduc", tmp_path)
    with served(file, "--bot", "human", "--bot", "human", "--seed", "1") as link:
        page = visit(link)
        for seat, keys in (("p1", "2"), ("p2", "1")):
            expect(page.locator(".curtain")).to_contain_text(seat)
            assert page.locator(".card").count() == 0
            page.keyboard.press("Enter")
            await_turn(page)
            page.keyboard.press(keys)
        expect(page.locator("#prompt.over")).to_be_visible()

        line = file.read_text("utf-8").partition("shuffle deck")[0].count("\n") + 1
        edit(file, "shuffle deck", "shuffle dekc")
        expect(page.locator(".notice.error")).to_contain_text(f"leduc.yaml:{line}:")
        edit(file, "shuffle dekc", "shuffle deck")
        edit(file, "{stake: 1}", "{stake: 3}")
        press(page, "replay")
        expect(page.locator("#board")).to_contain_text(re.compile(r"Stake\s*5"))
        expect(page.locator(".notice.error")).to_have_count(0)

        page.locator("#log summary").first.click()
        expect(page.locator("#log .source").first).to_contain_text(f"leduc.yaml:{line}")
        page.keyboard.press("[")
        expect(page.locator("#prompt")).to_contain_text("move 1 of 2")
        assert [result.ok for result in run_paths([download(page, "scenario", file.parent)])] == [True]
        saved = download(page, "download", tmp_path)
        press(page, "branch")
        expect(page.locator("#prompt.yours")).to_be_visible()

        press(page, "more")
        page.set_input_files("input[type=file]", saved)
        page.wait_for_url(lambda url: url != link)
        expect(page.locator("#prompt.over")).to_be_visible()


def test_card_text_is_text_keys_play_and_a_dropped_connection_loses_nothing(visit, tmp_path):
    file, markup = copy_of("digiko", tmp_path), "<b id=bold>Bold</b>"
    for cards in (tmp_path / "cards" / "digiko").iterdir():
        cards.write_text(
            re.sub(r"(?m)^    text:.*(\n      .*)*", f'    text: "{markup}"', cards.read_text("utf-8")), "utf-8"
        )
    with served(file, "--seed", "3", "--bot", "random") as link:
        page = visit(link)
        page.request.post(f"{link}/settings", data={"pace": "instant"})
        page.reload()
        await_turn(page)
        hand = page.locator('[data-zone="p1.hand"] .card')
        count = hand.count()
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        expect(page.locator("#close-up")).to_contain_text(markup)
        assert markup in hand.first.inner_text().replace("\n", " ") and page.locator("#bold").count() == 0
        page.keyboard.press("1")
        expect(hand).to_have_count(count - 1)

        page.context.set_offline(True)
        page.keyboard.press("e")
        expect(page.locator(".notice.error")).to_contain_text("connection")
        page.context.set_offline(False)
        expect(page.locator(".notice.error")).to_have_count(0)
        press(page, "language")
        expect(page.locator('[data-zone="p1.hand"] h3')).to_contain_text("手札")
        expect(hand).to_have_count(count - 1)
        press(page, "undo")
        expect(hand).to_have_count(count)


def test_a_card_of_the_pool_is_read_and_picked(visit):
    with served(STAPLES / "tavern.yaml", "--seed", 2, "--bot", "random") as link:
        page = visit(link, viewport=LAPTOP)
        page.locator(".tray .card", has_text="Charmer").click()
        expect(page.locator("#close-up")).to_contain_text("shift victim")
        expect(page.locator(".tray .card")).to_have_count(3)
        page.click("#card-menu button")
        expect(page.locator('[data-zone="p1.hand"]')).to_contain_text("Charmer")


def test_a_lasting_trigger_is_read_and_a_player_is_struck(visit):
    with served(STAPLES / "tavern.yaml", "--open", STAPLES / "busy_table.yaml") as link:
        page = visit(link, viewport=LAPTOP)
        page.click("button.counter")
        expect(page.locator("dialog")).to_contain_text("your.life += 1")
        press(page, "close")
        page.locator(".card", has_text="borrowed").click()
        page.locator("#card-menu button", has_text="Strike p2").click()
        press(page, "ready")
        expect(page.locator(".far .nameplate")).to_contain_text("Life16")
