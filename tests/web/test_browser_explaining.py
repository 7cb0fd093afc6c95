"""What a newcomer reads at the table, and whether it can be read."""

import json
import re

from playwright.sync_api import expect

from paper_helpers import picture
from web_harness import PHONE, edit, hosted, names, press, starter

BATTLE = {
    "phase": "main",
    "begun": True,
    "p1": {"field": ["Goldfish Kinako"], "hand": ["Firework Kinako"], "deck": ["9x Taiko Ponta"]},
    "p2": {
        "field": ["Lullaby Ruri", "Swordfish Suzu"],
        "deck": ["9x Taiko Ponta"],
        "trash": ["Taiko Ponta", "Thunder Moko"],
    },
}


def test_a_newcomer_is_told_the_goal_the_reasons_the_stakes_and_what_the_bot_did(visit):
    with hosted("digiko", ["human", "random"], given=BATTLE) as host:
        page = visit(host)
        page.locator(".recap", has_text="Empty your opponent's deck").click()
        expect(page.locator("dialog")).to_contain_text("Your deck is your life")
        press(page, "close")
        page.click('[data-zone="p1.hand"] .card')
        expect(page.locator("#bubble")).to_contain_text(re.compile("Summon.*its colour.*3 against 1"))
        expect(page.locator("#close-up .reminders")).to_contain_text("Pierce When it attacks")
        page.click(".playable")
        page.hover(".target")
        expect(page.locator("#bubble")).to_contain_text("Goldfish Kinako is trashed")
        page.click(".target")
        question = page.locator(".question")
        expect(question).to_contain_text(re.compile("ake damage.*Lullaby Ruri hits Goldfish Kinako for 300"))
        assert page.locator(".involved .name").all_inner_texts() == ["Lullaby Ruri", "Goldfish Kinako"]
        expect(page.locator("#prompt .move")).to_contain_text(re.compile("trashes.* 3 "))
        expect(page.locator('[data-key="decline"]')).to_contain_text("Goldfish Kinako is trashed")
        press(page, "decline")
        host.play_until(lambda state: state["turn"] > 2)
        expect(page.locator(".recap")).to_contain_text("Since your move")
        assert page.locator("#log .news").count() > 0


def test_the_japanese_screen_has_no_english(visit):
    for game in ("yandere", "duel"):
        with hosted(game, ["human", "random"], 4) as host:
            host.play_until(lambda state: state["turn"] > 5)
            page = visit(host, locale="ja")
            page.wait_for_selector(".card")
            read = """async () => {
                const texts = [];
                for (const card of document.querySelectorAll("#board .card")) {
                    card.focus();
                    texts.push(document.querySelector("#close-up").textContent);
                }
                return texts.join(" ");
            }"""
            texts = [page.evaluate(read), page.text_content("body > header"), page.text_content("main")]
            texts += page.locator("#log summary, #log > li:not(:has(summary))").all_text_contents()
            for key, ready in (("guide", ".guide"), ("new", "form")):
                press(page, key)
                texts.append(page.wait_for_selector(f"dialog {ready}").text_content())
                press(page, "close")
            assert set(re.findall(r"[A-Za-z]*[a-z]{3,}", " ".join(texts))) <= {"English"}


def test_piles_show_their_newest_card_and_a_trick_shows_who_played_what(visit):
    with hosted("hearts", ["human", "random", "random", "random"], 3) as host:
        state = host.play_until(lambda state: state["turn"] > 4)
        page = visit(host)
        first = host.room.tables[0].match.log(0)
        played = re.findall(r"(p\d) plays (\w\w)", " ".join(line.text for line in first))[:4]
        expect(page.locator(".last .by")).to_have_text([seat for seat, _ in played])
        labels = [card.get_attribute("aria-label")[:2] for card in page.locator(".last .card").all()]
        assert labels == [card for _, card in played]
        assert [played[-1][1]] in [names(state, f"p{seat}.taken")[:1] for seat in range(1, 5)]
        expect(page.locator("#log")).to_contain_text(f"{played[0][0]} plays 2♣")
        scores = host.play_until(lambda state: False)["result"]["scores"]
        expect(page.locator("#prompt.over")).to_contain_text("26 less the points")
        assert page.locator(".scores b").all_inner_texts() == [*map(str, scores)]


CLIPPED = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
    const range = new Range();
    range.selectNodeContents(each);
    const [text, box] = [range.getBoundingClientRect(), each.closest(".front").getBoundingClientRect()];
    const cell = each.parentElement.getBoundingClientRect();
    return text.left < cell.left - 1 || text.right > cell.right + 1
        || cell.bottom > box.bottom + 1 || cell.right > box.right + 1;
}).map((each) => each.textContent)"""
SMALLEST = """(selector) => Math.min(...[...document.querySelectorAll(selector)]
    .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
OVERLAPS = """() => [...document.querySelectorAll(".tray .card")].map((each) => each.getBoundingClientRect())
    .filter((box, n, all) => n && box.left < all[n - 1].right).length"""


def test_seven_stats_a_picture_and_a_long_tray_can_be_read_at_any_size(visit, tmp_path):
    game, more = starter(tmp_path), ["speed", "wits", "luck", "charm"]
    edit(
        game,
        "    state: {tired",
        f"    optional_stats: {json.dumps(dict.fromkeys(more, 'number'))}\n    state: {{tired",
    )
    edit(game, "layout: {corner: [cost], ", "layout: {")
    skills = "after summon this:\n  choose found from your.discard\n  move found to your.hand"
    stats = dict.fromkeys(["power", "toughness", *more], -99)
    hydra = {"name": "Hydra", "type": "unit", "cost": 0, **stats, "skills": skills, "image": "hydra.png"}
    (game.parent / "cards" / "more.yaml").write_text(json.dumps({"format": 2, "cards": [hydra]}))
    (game.parent / "cards" / "hydra.png").write_bytes(picture())
    given = {"phase": "main", "p1": {"hand": ["2x Hydra"], "board": ["Hydra"], "discard": ["7x Fox", "7x Owl"]}}
    with hosted(game, ["human", "random"], given=given | {"begun": True}) as host:
        host.choose("summon", "Hydra")
        for size in ({}, PHONE):
            page = visit(host, **size)
            expect(page.locator(".tray .count")).to_have_text(["×7", "×7"])
            expect(page.locator('[data-zone="p1.hand"] .stat b')).to_have_text(["0", *["-99"] * 6])
            assert (
                page.evaluate(CLIPPED, "#board .card:not(.turned) .stat b") == []
                and page.evaluate(SMALLEST, ".stat small") >= 9
            )
            assert page.evaluate(OVERLAPS) == 0
            expect(page.locator('[data-zone="p1.hand"] img')).to_have_js_property("naturalWidth", 60)
        assert host.get("picture", card="Fox").status_code == 404


def test_on_a_phone_a_target_is_read_before_it_is_struck_and_a_pile_has_its_close_up(visit):
    with hosted("digiko", ["human", "friend"], given=BATTLE) as host:
        page = visit(host, **PHONE)
        page.tap('[data-zone="p2.trash"] .card')
        page.locator("dialog .card", has_text="Taiko Ponta").tap()
        expect(page.locator("dialog .close-up h2")).to_have_text("Taiko Ponta")
        expect(page.locator("dialog .close-up h2")).to_be_in_viewport()
        press(page, "close")
        page.tap(".playable")
        for name in ("Lullaby Ruri", "Swordfish Suzu"):
            page.locator('[data-zone="p2.field"] .card', has_text=name).tap()
            expect(page.locator("#close-up.pinned h2")).to_have_text(name)
        assert host.state()["host"]["moves"] == 0
        page.tap("#card-menu button")
        expect(page.locator("#log")).to_contain_text("attacks Swordfish Suzu")
