"""In the classics, a guess at the hidden cards fits what the moves so far have given away, and no more."""

import pytest

import tefuda
from open_spiel_lockstep import hands

pytestmark = pytest.mark.usefixtures("loaded_once")


def after(name, dealt, moves, shared=None, **given):
    seats = {f"p{seat + 1}": {"hand": hand.split()} for seat, hand in enumerate(dealt)}
    match = tefuda.load(name).start(given={**seats, "shared": shared or {}, **given})
    for move in moves:
        match.play(move)
    return match


def guesses(match, seat, of):
    return [set(hands(match.resample(seat, seed))[of]) for seed in range(60)]


@pytest.mark.parametrize("name", ["hearts", "spades"])
def test_a_player_who_does_not_follow_suit_is_guessed_to_have_none(name):
    dealt = ["2D 2C 3C", "4C 5C 6C", "3D 4D 7C", "5D 8C 9C"]
    match = after(name, dealt, ["play 2D", "play 4C"], phase="playing")
    assert set().union(*guesses(match, 0, of=1)) == {"5C", "6C", "7C", "8C", "9C"}


@pytest.mark.parametrize(("name", "suit"), [("hearts", "H"), ("spades", "S")])
def test_a_player_who_leads_an_unbroken_suit_is_guessed_to_have_nothing_else(name, suit):
    dealt = [f"2{suit} 3{suit}", "2C 3C", f"4{suit} 4C", "5C 6C"]
    match = after(name, dealt, [f"play 2{suit}"], phase="playing")
    assert set().union(*guesses(match, 1, of=0)) == {f"3{suit}", f"4{suit}"}


@pytest.mark.parametrize(("lead", "possible"), [("AH", {"TC", "QC", "9D"}), ("AD", {"TC", "QC", "JD"})])
def test_in_euchre_the_other_jack_counts_as_a_trump_in_what_is_given_away(lead, possible):
    dealt = ["AH AD", "9C TC", "JD 9D", "QC"]
    match = after("euchre", dealt, [f"play {lead}", "play 9C"], {"trump": "H", "maker": "p1"}, phase="playing")
    assert set().union(*guesses(match, 0, of=1)) == possible


def test_in_go_fish_the_asker_holds_the_rank_and_the_one_who_says_go_fish_does_not():
    match = after("go_fish", ["7C 2C", "3C 4C", "5C"], ["ask p2, sevens"], {"deck": ["6C", "7D", "7H", "8C"]})
    sevens = {"7C", "7D", "7H"}
    assert {len(hand & sevens) for hand in guesses(match, 2, of=0)} == {1, 2}  # the card drawn was no seven
    assert not any(hand & sevens for hand in guesses(match, 2, of=1))
