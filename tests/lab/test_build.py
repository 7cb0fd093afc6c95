"""`build` finds the strongest legal deck, and says so when there is none."""

from collections import Counter
from random import Random

import pytest

from tefuda._api.interface import load
from tefuda._fronts.cli.build import _listing
from tefuda._tools.balancing import building
from tefuda._tools.balancing.climbing import Climber
from tefuda._tools.balancing.drifting import Drift, Trial
from tefuda._tools.balancing.model import Model, odds_of
from tefuda._tools.balancing.traits import Traits
from toy_race import run, run_json
from toy_sprint import write_sprint

RULES = {"deck_rules": {"Nine cards": "count(cards) == 9", "Three of a name": "no cards where copies(it, cards) > 3"}}
DECKS = {"Left": ["3x A", "3x B", "3x C"], "Right": ["3x B", "3x C", "3x D"]}
# Its numbers give no hint, and no deck holds it.
SLEEPER = {"H": {"skills": "after dash this: your.score += 6"}}


def build(game, folder, *words, games=600):
    words = "--games", games, "--jobs", 1, "--bot", "random", "--out", folder / "best.deck.txt", *words
    return run_json("build", game, *words)


@pytest.mark.parametrize("rules", [{}, {"players": 1}, {"players": 3}])
def test_it_finds_the_card_that_no_deck_holds(tmp_path, rules):
    game = write_sprint(tmp_path, SLEEPER, DECKS, **RULES, **rules)
    found = build(game, tmp_path)
    assert "3x H" in found["deck"] and found["carried_by"][0]["card"] == "H" and found["verdict"] == "stronger"
    assert set(found.get("against") or found["other_decks"]) == set(DECKS)
    assert Counter(load(game).seating([tmp_path / "best.deck.txt"], 3)[0])["H"] == 3


@pytest.mark.parametrize("rules", [{}, {"players": 1}])
def test_with_games_to_spare_it_drifts_there(tmp_path, monkeypatch, rules):
    rounds, learn = [], Drift.learn
    monkeypatch.setattr(building, "_ENOUGH_TO_DRIFT", 1)
    monkeypatch.setattr(building, "_GAMES_A_TRIAL", 2)
    monkeypatch.setattr(Drift, "learn", lambda *args: rounds.append(learn(*args)))
    found = build(write_sprint(tmp_path, SLEEPER, DECKS, **RULES, **rules), tmp_path, games=2000)
    assert len(rounds) > 3 and "3x H" in found["deck"] and found["carried_by"][0]["card"] == "H"


@pytest.mark.parametrize("name", ["digiko", "yandere", "duel"])
def test_a_drift_takes_up_the_card_that_wins_and_tries_only_legal_decks(name):
    game = load(name)
    start, traits = next(iter(game.decks.values())), Traits(game.rules, list(game.decks.values()))
    climber = Climber(game, traits)
    most = climber.most_copies(start, Model(traits.prior).likeliest)
    winner = next(card for card in most if card.name not in start and card.section == "main")
    drift = Drift(start, most, climber, Random(0))
    for _ in range(10):
        decks = [drift.neighbour()[0] for _ in range(24)]
        assert not any(map(game.broken_deck_rules, decks))
        drift.learn([Trial(deck, "", [winner in deck.copies]) for deck in decks])
    assert winner in drift.best.copies and not game.broken_deck_rules(drift.best)


def test_among_equal_cards_it_finds_nothing_better(tmp_path):
    game, out = write_sprint(tmp_path, None, DECKS, **RULES), tmp_path / "best.deck.txt"
    said = run("build", game, "--games", 400, "--jobs", 1, "--bot", "random", "--out", out).stdout
    assert "Found nothing clearly better" in said and "carries" not in said
    run("check", game, "--deck", out)


def test_a_seed_and_a_number_of_games_give_one_deck_whatever_the_jobs(tmp_path):
    game = write_sprint(tmp_path, SLEEPER, DECKS, **RULES)
    assert build(game, tmp_path, games=250) == build(game, tmp_path, "--jobs", 2, games=250)


def test_a_game_whose_games_all_fault_says_so(tmp_path):
    game = write_sprint(tmp_path, None, DECKS, setup="repeat until count(players) == 0: shuffle first(players).deck")
    said = run("build", game, "--jobs", 1, "--games", 2, "--out", tmp_path / "best.deck.txt", status=1).stderr
    assert "never ends" in said and not (tmp_path / "best.deck.txt").exists()


@pytest.mark.parametrize("name", ["digiko", "yandere", "duel"])
def test_every_deck_tried_is_legal_and_reads_back_from_its_list(tmp_path, name):
    game, chance, seen = load(name), Random(0), set()
    traits = Traits(game.rules, list(game.decks.values()))
    climber, deck = Climber(game, traits), next(iter(game.decks.values()))
    for _ in range(6):
        deck = climber.climb(deck, Model(traits.prior).guess(chance))
        seen |= set(deck)
        (tmp_path / "a.deck.txt").write_text("\n".join(_listing(deck)), encoding="utf-8")
        assert game.seating([tmp_path / "a.deck.txt"], 2)[0] == deck and not game.deck_warnings(
            [tmp_path / "a.deck.txt"]
        )
    assert len(seen) > 0.6 * len(game.rules.cards)


def test_the_model_learns_the_odds_that_it_is_shown():
    model = Model(lambda _: (0, 10))
    for game in range(1000):
        model.observe("plain", lambda: {"base": 1}, game % 10 < 3)
        model.observe("helped", lambda: {"base": 1, "help": 2}, game % 10 < 8)
    model.fit(60)
    assert model.likeliest("base") == pytest.approx(odds_of(0.3), abs=0.01)
    assert model.likeliest("help") == pytest.approx((odds_of(0.8) - odds_of(0.3)) / 2, abs=0.01)
