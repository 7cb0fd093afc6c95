"""The card trials name the card that was planted, in every kind of game, and no card among equals."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tefuda._api.interface import load, start
from tefuda._sources.deck_cards import DeckCards
from tefuda._tools.lab.plan import TRADE, Plan
from tefuda._tools.lab.trades import Trades
from tefuda._tools.lab.trials import CardTrials
from tefuda._tools.simulation.course import Scribe
from tefuda._tools.simulation.games import Fixture, Setting, play_game
from toy_race import run_json
from toy_sprint import MARKET, NAMES, RULES, SHARED_DECK, write_sprint

PLANTED = {"A": {"pace": 7}, "H": {"pace": 0}}


def lab(game, folder, games=200, bot="greedy:1"):
    return run_json("lab", game, "--games", games, "--jobs", 1, "--bot", bot, "--out", folder / "out")


def flags(report):
    return {card["name"]: card["flag"] for card in report["flagged"]}


@pytest.mark.parametrize(
    ("rules", "method", "unit"),
    [
        ({}, "trade", "wins"),
        ({"players": 3}, "trade", "wins"),
        ({"players": 4, "teams": 2}, "trade", "wins"),
        ({"teams": 1}, "trade", "points"),
        (SHARED_DECK, "shuffle", "wins"),
        (SHARED_DECK | {"players": 1}, "shuffle", "points"),
        (MARKET, "withhold", "wins"),
    ],
)
def test_the_strong_card_comes_first_and_the_weak_one_last(tmp_path, rules, method, unit):
    report = lab(write_sprint(tmp_path, PLANTED, **rules), tmp_path, 100)
    assert report["flagged"][0] == {"name": "A", "flag": "overpowered"}
    assert flags(report).items() <= {("A", "overpowered"), ("H", "underpowered")}
    assert ({card["method"] for card in report["cards"]}, report["lift_unit"]) == ({method}, unit)
    assert ("turn order" in [each["kind"] for each in report["findings"]]) <= (unit == "wins")


def test_a_lift_is_what_one_more_copy_really_brings(tmp_path):
    decks = {"All": [f"2x {name}" for name in NAMES]}
    game = write_sprint(tmp_path, {"A": {"pace": 12}}, decks)
    lift = lab(game, tmp_path, 300, "random")["cards"][0]["lift"]
    loaded, wins = load(game), Counter()
    fewer, more = (loaded.seating([[f"{n}x A", f"{16 - n}x B"]], 2)[0] for n in (1, 3))
    for seed in range(800):
        wins.update(play_game(Setting([loaded]), Fixture(seed, (more, fewer), ("random",) * 2)).winners)
    real, its_own_noise = (wins[0] - wins[1]) / 2 / 800 / 2, 0.017
    assert 0.03 < lift["low"] < real + its_own_noise and real < lift["high"] < 0.12


@pytest.mark.parametrize(("rules", "said"), [({}, "played in only 0%"), (MARKET, "take it in only 0%")])
def test_a_card_that_nobody_can_afford_is_never_worth_playing(tmp_path, rules, said):
    report = lab(write_sprint(tmp_path, {"C": {"cost": 9}}, **rules), tmp_path, 80)
    assert report["never_played"] == ["C"] and flags(report) == {"C": "underpowered"}
    assert said in report["findings"][0]["detail"] and "Lower its cost (now 9)" in report["findings"][0]["advice"]


def test_two_cards_that_are_strong_only_together(tmp_path):
    combo = {
        one: {"skills": f'after dash this if "{other}" in your.track.name: your.score += 12'}
        for one, other in ("BG", "GB")
    }
    report = lab(write_sprint(tmp_path, combo), tmp_path, 400)
    assert [pair["cards"] for pair in report["pairs"]] == [["B", "G"]]
    assert "B and G are strong together" in [each["headline"] for each in report["findings"]]


def test_two_cards_that_are_strong_apart_are_no_pair(tmp_path):
    report = lab(write_sprint(tmp_path, {"B": {"pace": 8}, "G": {"pace": 8}}), tmp_path, 250, "random")
    assert set(flags(report)) == {"B", "G"} and report["pairs"] == []


def test_the_best_card_of_a_losing_deck_is_not_to_be_weakened(tmp_path):
    decks = {"Fast": ["4x B", "4x C", "4x D"], "Slow": ["1x A", "4x F", "4x G", "3x H"]}
    game = write_sprint(tmp_path, {"A": {"pace": 6}} | {name: {"pace": 1} for name in "FGH"}, decks)
    card, uneven = lab(game, tmp_path, 120)["findings"][:2]
    assert card["subjects"] == ["A"] and "props up Slow" in card["advice"]
    assert uneven["kind"] == "decks" and "Weaken A" not in uneven["advice"]


def test_a_lopsided_turn_order_is_told_straight_after_the_worst_card(tmp_path):
    rules = RULES["rules"] | {"lead": "when your turn starts if turn == 1: your.score += 6"}
    report = lab(write_sprint(tmp_path, {"A": {"pace": 9}, "B": {"pace": 9}}, rules=rules), tmp_path)
    assert [each["kind"] for each in report["findings"]] == ["overpowered", "turn order", "overpowered"]


def test_equal_cards_are_flagged_in_under_one_report_of_twenty(tmp_path):
    """Equal cards can change names freely, so each renaming of these games is a fresh set of trials."""
    game = load(write_sprint(tmp_path))
    plan, chance, alarms = Plan([game], 200, 0, (), 2, ("random",) * 2), Random(0), 0
    played = [(each, play_game(Setting([game], cards=True), each)) for each in plan.fixtures() if each.purpose == TRADE]
    for _ in range(40):
        trials = CardTrials(plan, 0)
        for fixture, outcome in played:
            new = dict(zip(NAMES, chance.sample(NAMES, len(NAMES)), strict=True))
            decks = tuple(DeckCards.of({"main": map(new.get, deck)}) for deck in fixture.decks)
            seats = [replace(s, draws=[d._replace(name=new[d.name]) for d in s.draws]) for s in outcome.course.seats]
            trials.add(fixture._replace(decks=decks), outcome._replace(course=outcome.course._replace(seats=seats)))
        verdicts = trials.verdicts()
        assert len(verdicts.cards) == len(NAMES)
        alarms += bool(verdicts.pairs) or any(card["flag"] for card in verdicts.cards.values())
    assert alarms <= 2


@pytest.mark.parametrize(("name", "deck"), [("yandere", "Head over Heels"), ("duel", "Fox Wedding")])
def test_trades_break_no_deck_rule_but_the_upper_limits(name, deck):
    game = load(name)
    trades, waived, changed = Trades(game, game.decks[deck]), set(), set()
    for seed in range(30):
        for dealt in trades.dealt(2, seed % 2, Random(seed)):
            waived |= {rule.name for rule in game.broken_deck_rules(dealt)}
            changed |= set(Counter(dealt.main) - Counter(game.decks[deck].main))
    assert waived and all("at most" in rule or "No two" in rule for rule in waived)
    assert changed >= set(game.decks[deck].main)


@pytest.mark.parametrize(("which", "luck"), [("top(your.deck, 1)", ["B"]), ('your.deck where it.name == "H"', [])])
def test_a_card_that_is_searched_for_is_not_luck(tmp_path, which, luck):
    game = load(write_sprint(tmp_path, {"A": {"skills": f"after dash this: move {which} to your.hand"}}))
    match = start(game, given={"phase": "running", "p1": {"hand": ["A"], "deck": ["B", "H", "C"]}})
    scribe = Scribe(match)
    scribe.play(match.legal("dash A"))
    assert [draw.name for draw in scribe.course().seats[0].draws] == luck


@pytest.mark.parametrize(("ending", "sides"), [("win players", ((0, 1),)), ("win you", ((0,), (1,)))])
def test_players_who_can_only_win_or_lose_together_are_one_side(tmp_path, ending, sides):
    rules = {"goal": f"whenever your.score > 9: {ending}", "time": "when your turn ends if turn == 4: lose players"}
    assert Plan([load(write_sprint(tmp_path, rules=rules))], 1, 0, (), 2, ()).sides == sides
