"""The table in a real browser."""

import re
from pathlib import Path
from random import Random

from playwright.sync_api import expect

import tefuda
from tefuda._tools.scenarios import run_paths
from web_harness import PHONE, await_turn, click_a_move, copy_of, download, edit, hosted, press

STAPLES = Path(__file__).parent.parent / "staples_tools"


def test_a_game_from_the_new_match_form_to_its_end(visit, tmp_path):
    with hosted("digiko", ["human", "random"]) as host:
        page, random = visit(host), Random(1)
        press(page, "new")
        page.fill("[name=seed]", "3")
        press(page, "start")
        expect(page.locator("dialog")).to_be_hidden()
        for _ in range(5):
            await_turn(page)
            click_a_move(page, random)
        # The middle is more of the same, and clicking costs time.
        page.goto("about:blank")
        host.act("rewind", to=host.play_until(lambda state: False)["host"]["undo"])
        page.goto(host.url)
        while await_turn(page):
            click_a_move(page, random)
        match = tefuda.load("digiko").restore(download(page, "download", tmp_path).read_text("utf-8"))
        title, why = ("You win!", "p2 ran out of cards.") if match.winner == 0 else ("p2 wins", "You ran out of cards.")
        assert match.over and page.locator("#prompt .status > *").all_inner_texts() == [title, why]


def test_two_seats_at_once_and_nothing_hidden_reaches_the_friend(visit):
    seed = "590312774861"
    with hosted("hearts", ["human", "human", "random", "random"], int(seed)) as table:
        host, link, bodies, random = visit(table), table.url, [], Random(1)
        press(host, "seats")
        host.locator("[name=seat]").nth(1).select_option("friend")
        invitation = host.input_value(".invitation input")
        press(host, "close")

        recording = {"requestfinished": lambda request: bodies.append(request.response().text())}
        friend = visit(invitation, recording, viewport=PHONE["viewport"], locale="ja")
        expect(friend.locator("h1")).to_have_text("ハーツ")
        twin = tefuda.load("hearts").start(seed=int(seed))
        dealt_to_friend = {card["card"] for card in twin.view(1)["p2"]["hand"]}
        for _ in range(5):
            state = host.request.get(f"{link}/state?all=1").json()
            while state["to_move"] > 1:
                state = host.request.get(f"{link}/state?all=1&after={state['version']}").json()
            page = (host, friend)[state["to_move"]]
            page.wait_for_selector(f'#prompt.yours[data-version="{state["version"]}"]')
            click_a_move(page, random)
        assert friend.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
        assert friend.locator('[data-key="see-all"], [data-key="back"]').count() == 0
        sent = "\n".join(bodies)
        state = host.request.get(f"{link}/state?all=1").json()
        held = {card["name"] for n in (0, 2, 3) for card in state["sides"][n]["rows"][0][0]["cards"]}
        named = set(re.findall(r"(?a)\b[2-9TJQKA][CDHS]\b", sent))
        assert dealt_to_friend <= named and len(held) > 20
        assert not named & (held - dealt_to_friend) and seed not in sent


def test_the_designers_loop(visit, tmp_path):
    file = copy_of("leduc", tmp_path)
    with hosted(file) as host:
        page, link = visit(host), host.url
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
            re.sub(r"(?m)^    flavour:", f'    text: "{markup}"\n    flavour:', cards.read_text("utf-8")), "utf-8"
        )
    with hosted(file, ["human", "random"], 3) as host:
        page = visit(host)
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
    with hosted(STAPLES / "tavern.yaml", ["human", "random"], 2) as host:
        page = visit(host)
        page.locator(".tray .card", has_text="Charmer").click()
        expect(page.locator("#close-up")).to_contain_text("shift victim")
        expect(page.locator(".tray .card")).to_have_count(3)
        page.click("#card-menu button")
        expect(page.locator('[data-zone="p1.hand"]')).to_contain_text("Charmer")


def test_a_lasting_trigger_is_read_and_a_player_is_struck(visit):
    with hosted(STAPLES / "tavern.yaml") as host:
        page = visit(host.follow(host.post("open", text=(STAPLES / "busy_table.yaml").read_text("utf-8"))))
        page.click("button.counter")
        expect(page.locator("dialog")).to_contain_text("1 life")
        press(page, "close")
        page.locator(".card", has_text="borrowed").click()
        page.locator("#card-menu button", has_text="Strike p2").click()
        press(page, "ready")
        expect(page.locator(".far .nameplate")).to_contain_text("Life16")
