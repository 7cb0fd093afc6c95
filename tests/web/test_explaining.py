"""What the table says of questions, of cards that cannot be played, and of how to play."""

import json
from pathlib import Path
from random import Random

import pytest

from modding_helpers import run
from tefuda._api.interface import load, read_place, start
from tefuda._fronts.web.ending import result
from tefuda._fronts.web.handbook import handbook
from tefuda._fronts.web.offers import explained_offer, outcome_of
from tefuda._fronts.web.reasons import reasons
from tefuda._fronts.web.scene import Scene
from tefuda._sources.bundled import bundled_games
from web_harness import edit, starter


def scene(match, language="en"):
    return Scene(match, match.decision.player, language)


def why(match, *places):
    return [(each["action"], each["text"], each["now"]) for each in reasons(scene(match), [*map(read_place, places)])]


def grove(file, p1, p2=None, **more):
    sides = {"p1": {"deck": ["Mouse", "Bear"]} | p1, "p2": {"deck": ["Mouse"]} | (p2 or {})}
    return start(load(file), given={"phase": "main", "begun": True, **sides, **more})


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    file = starter(tmp_path_factory.mktemp("explaining"))
    skills = {
        "Shield": "instead of strike this:\n  may block: wound you for amount",
        "Sieve": "after summon this:\n  choose up to 2 junk from your.hand\n  move junk to your.discard",
        "Dice": "after summon this:\n  may gamble: wound opponent for random(1..6)",
        "Seer": "after summon this:\n  may peek: move top(your.deck, 1) to your.discard",
    }
    cards = [{"name": n, "type": "unit", "cost": 0, "power": 1, "toughness": 1, "skills": s} for n, s in skills.items()]
    (file.parent / "cards" / "more.yaml").write_text(json.dumps({"format": 2, "cards": cards}))
    return file


def test_a_card_says_which_condition_it_fails(game):
    board = ["Fox", {"card": "Hare", "tired": True}]
    match = grove(game, {"energy": 2, "hand": ["Bear", "Mouse"], "board": board}, {"board": ["Owl"]})
    assert why(match, "p1.hand.1") == [("Summon", "Bear's cost is more than your energy.", "Now: 4 against 2")]
    assert why(match, "p1.board.2") == [("Fight / Raid", "Hare is tired.", None)]
    assert (
        why(match, "p1.hand.2") == why(match, "p2.board.1") == why(match, "p1.deck.1") == why(match, "p1.hand.9") == []
    )


def test_a_ban_names_its_rule_and_a_target_says_why_it_is_none(game):
    match = grove(game, {"board": ["Fox"]}, {"board": ["Tortoise"]})
    assert why(match, "p1.board.1") == [("Raid", "Forbidden by: sentry.", None)]
    sides = {"p1": {"field": ["Paper Fox"]}, "p2": {"field": ["Paper Fox", None]}}
    duel = load("duel")
    sides["p2"]["field"][1] = keeper = next(
        name for name, card in duel.rules.cards.items() if "keeper" in card.keywords
    )
    ((action, text, _),) = why(start(duel, given={"phase": "night", **sides}), "p1.field.1", "p2.field.1")
    assert action == "Attack" and "keeper" in text.lower() and keeper not in text


def test_a_question_names_its_card_marks_those_involved_and_prices_each_answer(game):
    match = grove(game, {"board": ["Fox"]}, {"board": ["Owl", "Shield"]})
    match.play("fight Fox, Shield")
    offer = explained_offer(scene(match))
    asked = offer["question"]
    assert (asked["by"], asked["asker"], sorted(asked["involved"])) == (
        "Shield",
        "p2.board.2",
        ["p1.board.1", "p2.board.2"],
    )
    assert asked["occasion"] == "About to happen: Fox deals 3 damage to Shield"
    assert [move["outcome"]["lines"] for move in offer["moves"]] == [
        ["p2 loses 3 life"],
        ["Fox deals 3 damage to Shield", "Shield is destroyed"],
    ]


def test_what_a_move_costs_is_told_even_if_the_log_does_not_say(game):
    assert outcome_of(scene(grove(game, {"energy": 3, "hand": ["Fox"]})), 0)["lines"] == ["p1's energy −2"]


def test_a_question_says_how_many_to_pick(game):
    match = grove(game, {"hand": ["Sieve", "Fox", "Owl", "Bear"]})
    match.play("summon Sieve")
    first = explained_offer(scene(match))["question"]
    match.play("junk Fox")
    second = explained_offer(scene(match))["question"]
    assert [(each["count"], each["decline"]) for each in (first, second)] == [
        ("Pick up to 2", None),
        ("Pick up to 2; 1 so far", "Done"),
    ]
    assert first["text"] == "Choose from cards in your hand."


@pytest.mark.parametrize("card", ["Dice", "Seer"])
def test_what_an_answer_would_do_stops_at_luck_and_at_hidden_cards(game, card):
    match = grove(game, {"hand": [card], "deck": ["Bear"]})
    match.play(f"summon {card}")
    assert outcome_of(scene(match), 0) == {"lines": [], "whole": False, "if_all_pass": False}


def test_a_game_words_its_own_question_and_check_finds_mistakes_in_its_words(tmp_path):
    file = starter(tmp_path)
    edit(file, "endings:", 'questions:\n  target: "{this}: strike which? You have {life} life."\nendings:')
    match = grove(file, {"energy": 2, "hand": ["Lightning"]}, {"board": ["Owl"]})
    match.play("cast Lightning")
    assert explained_offer(scene(match))["question"]["text"] == "Lightning: strike which? You have 15 life."
    for old, new in (("{life}", "{lfie}"), ("  swift: It", "  swfit: It"), ('  out_of_life: "', '  out_of_lfie: "')):
        edit(file, old, new)
    checked = run("check", file)
    assert checked.exit_code == 0 and all(
        f'mean "{name}"' in checked.output for name in ("life", "swift", "out_of_life")
    )


def test_a_game_with_no_words_of_its_own_is_explained_from_its_rules(tmp_path):
    file = starter(tmp_path)
    text = file.read_text("utf-8")
    file.write_text(text[: text.index("goal:")], "utf-8")
    told = {
        each["name"]: each["text"] for part in handbook(load(file).rules, "en")["sections"] for each in part["entries"]
    }
    assert "lose" in told["out of life"] and "tired" in told["swift"] and "energy" in told["summon"]
    match = grove(file, {"board": ["Fox"]}, {"life": 1})
    match.play("raid Fox")
    assert result(Scene(match, 1, "en"), 1)["why"].startswith("Ended by: out of life. As soon as")


@pytest.mark.parametrize("name", bundled_games())
def test_every_game_explains_itself_and_names_no_hidden_card(name):
    game, random = load(name), Random(2)
    assert all(guide["goal"] and guide["paragraphs"] for guide in (handbook(game.rules, each) for each in ("en", "ja")))
    match = start(game, 5)
    for number in range(13):
        if match.over:
            break
        if number % 4 == 0:
            seen = scene(match, ("en", "ja")[number % 8 // 4])
            offer = explained_offer(seen)
            assert offer["in_effect"] == bool(
                offer["question"] and offer["question"]["by"] and offer["question"]["text"]
            )
            idle = [place for place, card in seen.cards.items() if card["card"] and place not in offer["cards"]]
            told = json.dumps([offer, outcome_of(seen, 0), [reasons(seen, [read_place(each)]) for each in idle[:2]]])
            known = json.dumps([seen.view, [line.text for line in match.log(seen.seat)], offer["cards"]])
            hidden = {card["card"] for card in Scene(match, None, "en").cards.values() if card["card"] not in known}
            assert not [card for card in hidden if len(card) > 4 and card in told and card not in str(game.rules.guide)]
        match.play(random.choice(match.decision.moves))


def test_a_set_of_cards_is_picked_in_any_order_and_a_card_in_none_says_so():
    offer = explained_offer(scene(start(load("cribbage"), 1)))
    assert offer["question"]["count"] == "Pick 2" and {len(move["picks"]) for move in offer["moves"]} == {1}
    match = start(
        load(Path(__file__).parent / "parlour" / "parlour.yaml"), given={"p1": {"hand": ["Red One", "Red Two"]}}
    )
    assert why(match, "p1.hand.1") == [("Meld", "It is in no combination that can be played now.", None)]
