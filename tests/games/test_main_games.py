"""The two main games: their scenarios, their deck rules and their card sets."""

import re
from functools import cache
from pathlib import Path

import pytest

import tefuda
from tefuda._tools.scenarios import run_paths

ROOT = Path(__file__).parents[2]
RULES = {"digiko": {f"D{n}" for n in range(1, 22)}, "yandere": {f"Y{n}" for n in range(1, 32)}}
each_game = pytest.mark.parametrize("name", RULES)
load = cache(tefuda.load)


@cache
def results(path):
    return run_paths([ROOT / path])


def cards(name, type=None):
    return [card for card in load(name).cards if type in (None, card["type"])]


def names(name, type=None):
    return [card["name"] for card in cards(name, type)]


def refusal(game, deck):
    with pytest.raises(tefuda.Error) as caught:
        game.start(decks=[deck, next(iter(game.decks))])
    return [diagnostic.message for diagnostic in caught.value.diagnostics]


def yandere_deck(main=None, yukimaru=4, sd=6):
    main = main or names("yandere", "yandere")[:10] + names("yandere", "menhera")[:10]
    return main + ["Oblivious Yukimaru"] * yukimaru + ["Exchange Diary"] * sd


@pytest.mark.usefixtures("loaded_once")
@each_game
@pytest.mark.parametrize("path", ["games/{}.scenarios.yaml", "cards/{}/cards.scenarios.yaml"])
def test_scenarios_pass(name, path):
    assert [result.message for result in results(path.format(name)) if not result.ok] == []


@each_game
def test_every_rule_has_a_scenario_and_a_row_in_the_docs(name):
    titles = [result.name for result in results(f"games/{name}.scenarios.yaml")]
    assert {number for title in titles for number in re.findall(r"\b[DY]\d+\b", title)} == RULES[name]
    page = (ROOT / "docs/games.md").read_text(encoding="utf-8")
    assert RULES[name] <= set(re.findall(r"^\| (\w+) \|", page, re.MULTILINE))


@each_game
def test_every_card_with_a_skill_has_a_scenario(name):
    titles = [result.name for result in results(f"cards/{name}/cards.scenarios.yaml")]
    skilled = [card["name"] for card in cards(name) if card.get("skills")]
    assert skilled
    assert [card for card in skilled if not any(title.startswith(card) for title in titles)] == []


@each_game
def test_three_different_decks_hold_every_card(name):
    decks = [set(deck) for deck in load(name).decks.values()]
    assert load(name).warnings == []
    assert len(decks) == 3
    assert set.union(*decks) == set(names(name))
    assert all(len(deck - decks[index - 1]) >= 10 for index, deck in enumerate(decks))


@each_game
def test_every_card_has_a_japanese_name(name):
    assert [card["name"] for card in cards(name) if not card["label"]["ja"]] == []


def test_digiko_cards_use_every_colour_check_and_keyword():
    every = cards("digiko")
    assert len(every) >= 40
    assert {card["colour"] for card in every} == {"red", "blue", "green", "yellow", "white"}
    assert {card["check"] for card in every} == {0, 1, 2, 3, 4}
    keywords = {keyword for card in every for keyword in card.get("keywords", [])}
    assert keywords == {"early_riser", "first_strike", "cover", "pierce"}
    assert len({card["skills"] for card in cards("digiko", "event")}) >= 10


def test_yandere_cards_have_every_field_and_kind():
    every = cards("yandere")
    assert len({card["serial"] for card in every}) == len(every) >= 45
    assert all(card[field] for card in every for field in ("skill_name", "status", "flavour", "rarity"))
    assert {card["kind"] for card in cards("yandere", "sd")} == {"equip", "consume", "summon"}
    assert {card["role"] for card in cards("yandere", "tag")} == {"yandere", "menhera"}
    assert {keyword for card in every for keyword in card.get("keywords", [])} == {"hunter", "cannot_attack"}


@pytest.mark.parametrize(
    "pattern",
    [
        r"\bmay ",
        r"this: draw",
        r"during draw phase",
        r"random\(coin\)",
        r"random\(1\.\.6\)",
        r'".+" in your\.',
    ],
)
def test_yandere_cards_have_every_sort_of_skill(pattern):
    assert any(re.search(pattern, card.get("skills", "")) for card in cards("yandere"))


@pytest.mark.parametrize("size", [39, 41])
def test_d1_a_deck_has_exactly_forty_cards(size):
    [problem] = refusal(load("digiko"), names("digiko")[:size])
    assert "exactly 40 cards" in problem
    assert f"it has {size}" in problem


def test_d1_every_broken_rule_and_card_is_named():
    size, copies = refusal(load("digiko"), ["4x Rip Tide", "5x Taiko Ponta", "3x Tea Cosy"])
    assert "exactly 40 cards" in size
    assert "At most 3" in copies
    assert "4x Rip Tide" in copies
    assert "5x Taiko Ponta" in copies
    assert "Tea Cosy" not in copies


@pytest.mark.parametrize("change", [-1, 1])
def test_y1_each_part_of_a_deck_has_its_size(change):
    main = (names("yandere", "menhera") + names("yandere", "yandere"))[: 20 + change]
    for deck, rule in [
        (yandere_deck(main), "20 yandere, menhera and TAG"),
        (yandere_deck(yukimaru=4 + change), "4 yukimaru"),
        (yandere_deck(sd=6 + change), "6 SD"),
    ]:
        [problem] = refusal(load("yandere"), deck)
        assert rule in problem


def test_y1_y2_every_broken_rule_and_card_is_named():
    main = ["2x Unread Mio", "2x Lunchbox Akane", "Nurse Chiyu", "Picnic in the Rain", "Midnight Stakeout"]
    size, yukimaru, sd, copies, tags = refusal(load("yandere"), yandere_deck(main, yukimaru=5, sd=1))
    assert "20 yandere" in size
    assert "5x Oblivious Yukimaru" in yukimaru
    assert "Exchange Diary" in sd
    assert re.search(r"share a name.*\(2x Unread Mio, 2x Lunchbox Akane\)", copies)
    assert re.search(r"one TAG.*\(Picnic in the Rain, Midnight Stakeout\)", tags)


def test_y2_yukimaru_and_sd_may_repeat():
    match = load("yandere").start(decks=[yandere_deck()] * 2)
    assert len(match.state()["p1"]["deck"]) == 30


def test_y3_a_deck_of_one_kind_is_refused():
    [problem] = refusal(load("yandere"), yandere_deck(names("yandere", "yandere")[:20]))
    assert "at least one yandere and one menhera" in problem


def test_y3_a_tag_is_neither_kind():
    deck = yandere_deck([*names("yandere", "yandere")[:19], "All-Night Group Chat"])
    [problem] = refusal(load("yandere"), deck)
    assert "at least one yandere and one menhera" in problem


def test_y3_as_printed_a_deck_of_one_kind_redraws_for_ever():
    game = tefuda.load("yandere", options={"deck_needs_both_kinds": False})
    match = game.start(decks=[yandere_deck(names("yandere", "yandere")[:20]), yandere_deck()])
    match.play("throw rock")
    match.play("throw scissors")
    with pytest.raises(tefuda.Fault) as caught:
        match.play("order first")
    assert caught.value.kind == "endless_effect"
