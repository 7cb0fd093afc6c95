"""The fuzzer and the commands work on a game whose decks have sections."""

import json
import sys

import pytest
from hypothesis import given, settings

import tefuda
from fuzz_games import fuzz
from modding_helpers import loaded, run, write
from release_pages import serving
from section_helpers import COURT, RED_MAIN, changed_court
from tefuda import testing
from tefuda._api.interface import load, start
from tefuda._tools.fuzz.decks import AIMS, DeckBuilder, Recipe
from tefuda._tools.scenarios import run_paths

GUESSED = f"Infantry\n{RED_MAIN}\nLeader: Red Queen"
WARNING = ':1:1: warning: no card is named "Infantry", so this line is read as a heading'


def test_built_decks_are_legal_and_vary_in_every_section():
    builder = DeckBuilder(game := load(COURT))
    decks = [builder.build(Recipe(aim, number, number)) for number, aim in enumerate(AIMS * 2)]
    for deck in decks:
        start(game, decks=[deck, deck])
    assert {deck.section("leader")[0] for deck in decks} == {"Red Queen", "Grey King"}
    assert {len(deck.section("sideboard")) for deck in decks} >= {0, 3}
    assert {len(deck.section("extra")) for deck in decks} >= {0, 2}


def test_a_deck_with_a_leader_is_found_from_the_rules_alone(tmp_path):
    cards = COURT.with_name("court_cards.yaml").read_text(encoding="utf-8")
    game = load(changed_court(tmp_path, (cards[cards.index("decks:") :], "")))
    [deck] = DeckBuilder(game).bases
    assert (len(deck.main), len(deck.section("leader")), game.broken_deck_rules(deck)) == (8, 1, [])


@settings(derandomize=True, deadline=None, database=None, max_examples=10)
@given(testing.decks(loaded(COURT)))
def test_drawn_decks_can_be_played(deck):
    assert list(deck) == ["main", "leader", "sideboard", "extra"]
    assert loaded(COURT).start(decks=[deck]).state()["p1"]["throne"][0]["card"] == deck["leader"][0]


def test_the_sound_game_has_no_findings(tmp_path):
    search = fuzz(COURT, tmp_path, 16)
    assert (search.games, search.findings) == (16, [])


def test_a_hole_that_needs_an_odd_sideboard_is_written_with_it(tmp_path):
    hole = ("invariants:\n", "invariants:\n  A bench is short: count(your.bench) < 3\n")
    [finding] = fuzz(changed_court(tmp_path, hole), tmp_path).findings
    assert "sideboard:" in finding.scenario.read_text(encoding="utf-8")
    [result] = run_paths([finding.scenario])
    assert 'the invariant "A bench is short" is broken' in result.message


def test_a_new_pack_has_a_deck_with_sections(tmp_path):
    assert run("new", tmp_path / "more", "--pack-for", COURT).exit_code == 0
    deck = tefuda.load(COURT, [tmp_path / "more"]).decks["more sample deck"]
    assert "more sample" in deck["main"] and deck["leader"] == ["Red Queen"]
    assert run("test", tmp_path / "more").exit_code == 0


@pytest.mark.parametrize(
    "words",
    [
        ["play", "--bot", "random", "--bot", "random"],
        ["sim", "--games", 2, "--bot", "mcts:4", "--json"],
        ["lab", "--games", 4, "--jobs", 1, "--bot", "random", "--json"],
    ],
    ids=lambda words: words[0],
)
def test_a_command_plays_a_list_and_warns_of_its_guesses(tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    result = run(*words, COURT, "--deck", write(tmp_path, "mine.txt", GUESSED))
    assert (result.exit_code, result.stderr.count(WARNING)) == (0, 1)
    assert "--json" not in words or json.loads(result.stdout)


def test_a_packs_list_is_warned_of_when_it_is_chosen(tmp_path):
    words = ["sim", COURT, "--games", 1, "--pack", write(tmp_path, "Mine.deck.txt", GUESSED), "--deck"]
    assert [run(*words, deck).stderr.count(WARNING) for deck in ("Mine", "Red")] == [1, 0]


def test_a_refused_list_is_warned_of_once(tmp_path):
    result = run("sim", COURT, "--deck", write(tmp_path, "mine.txt", f"{GUESSED}\nSB: 4 Archer"))
    assert (result.exit_code, result.stderr.count(WARNING)) == (1, 1)


def test_the_table_warns_of_a_guess(tmp_path):
    command = [sys.executable, "-m", "tefuda", "serve", COURT, "--deck", write(tmp_path, "mine.txt", GUESSED)]
    with (tmp_path / "said.txt").open("w") as said, serving(command, stderr=said) as link:
        assert "/table/" in link
    assert (tmp_path / "said.txt").read_text().count(WARNING) == 1
