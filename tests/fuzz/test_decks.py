"""Decks are legal, reach the extremes, and can be found from the deck rules alone."""

from collections import Counter
from random import Random

import pytest

import tefuda
from fuzz_games import fuzz, write_game
from tefuda._api.interface import load, start
from tefuda._tools.fuzz.decks import AIMS, DeckBuilder, Recipe

SIZE = "count(cards) == 8"


@pytest.mark.parametrize("name", ["digiko", "yandere"])
def test_every_aim_gives_a_legal_deck_and_so_does_a_search_from_nothing(name):
    game = load(name)
    builder = DeckBuilder(game)
    decks = [builder.build(Recipe(aim, number, number)) for number, aim in enumerate(AIMS)]
    for deck in [*decks, builder._repaired([], Random(1))]:
        start(game, decks=[deck, deck])
    assert len(set(decks)) >= 7


def test_decks_reach_what_the_rules_allow(tmp_path):
    game = load(write_game(tmp_path, (SIZE, "count(cards) in 5..12 and shell in cards.type")))
    build = DeckBuilder(game).build
    assert [len(build(Recipe(aim, 0, 0))) for aim in ("fewest", "most")] == [5, 12]
    assert Counter(build(Recipe("highest", 0, 0))) == {"Boulder": 7, "Conch": 1}
    assert Counter(build(Recipe("lowest", 0, 0))) == {"Flint": 7, "Conch": 1}
    assert set(build(Recipe("without", 0, 0))) == {"Conch"}
    assert "Boulder" in build(Recipe("named", 0, 0, ("Boulder",)))


def test_a_pair_of_cards_hook_the_same_event():
    game = load("yandere")
    builder, recipe = DeckBuilder(game), Recipe("pair", 0, 5)
    one, other = (game.rules.cards[name] for name in builder._pair(recipe))
    assert one.skills[0].hook.split()[-1] == other.skills[0].hook.split()[-1]
    assert {one.name, other.name} <= set(builder.build(recipe))


def test_a_game_with_no_deck_is_fuzzed_unless_its_rules_allow_none(tmp_path):
    no_decks = ("decks:\n  Beach: [3x Flint, 3x Slate, 2x Conch]\n", "")
    assert fuzz(write_game(tmp_path, no_decks), tmp_path, 8).games == 8
    with pytest.raises(tefuda.Error, match="no deck was found"):
        fuzz(write_game(tmp_path, no_decks, (SIZE, "count(cards where it.size > 9) == 1")), tmp_path)


def test_decks_that_a_house_rule_outlaws_are_repaired(tmp_path):
    option = ("card_types:", "options: {deck_size: {default: 8}}\ncard_types:")
    game = load(write_game(tmp_path, option, (SIZE, "count(cards) == deck_size")), options={"deck_size": 6})
    assert [len(deck) for deck in DeckBuilder(game).bases] == [6]
