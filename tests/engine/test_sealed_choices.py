"""Choices that players make at once."""

import pickle
from itertools import permutations
from textwrap import indent

import pytest

import tefuda
from arena import arena, cards_in, lives, offered, played, table

AUCTION = """
after use this:
  for each player in players at once:
    player chooses bid from 1..5
    player chooses up to 2 junk from player.hand
    player.life -= bid
    move junk to player.trash
"""
SIDES = [{"hand": ["Spell", "Pawn"]}, {"hand": ["Pawn", "Ox", "Ox"]}, {}]
ANSWERS = [["bid 1", "junk Pawn"], ["bid 2", "junk Ox", "pass"], ["bid 3"]]


def asked(skills=AUCTION, rules=None, sides=SIDES):
    game = arena(rules=rules, Spell=skills.replace("after use", "after play"), Ox={"power": 2})
    return game, played(table(game, *sides), "play Spell")


def answer(match, seat, moves):
    match.turn_to(seat)
    return played(match, *moves)


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_the_order_of_the_answers_makes_no_difference(order):
    game, match = asked()
    for done, seat in enumerate(order):
        assert match.waiting_for == sorted(order[done:]) and lives(match) == [20] * 3
        answer(match, seat, ANSWERS[seat])
        for twin in (game.restore(match.save()), pickle.loads(pickle.dumps(match))):
            assert twin.state() == match.state() and twin.waiting_for == match.waiting_for
    assert lives(match) == [19, 18, 17] and cards_in(match, "p2.trash") == ["Ox"]
    lines = [line["text"] for line in match.log(2) if line["kind"] == "choice"]
    assert lines[:3] == [f"p{seat + 1} has chosen" for seat in order] and {"p1: bid 1", "p2: bid 2"} <= set(lines)


def test_nothing_of_an_answer_shows_until_all_are_in():
    pair = [answer(asked()[1], 1, moves) for moves in (["bid 5", "junk Ox", "junk Pawn"], ["bid 1", "pass"])]
    assert pair[0].view(0) == pair[1].view(0)
    assert [line["text"] for line in pair[0].log(0)] == [line["text"] for line in pair[1].log(0)]
    endings = [
        [answer(answer(match.resample(0, seed), 2, ANSWERS[2]), 0, ANSWERS[0]).state() for seed in range(30)]
        for match in pair
    ]
    assert endings[0] == endings[1] and {state["p2"]["life"] for state in endings[0]} == {15, 16, 17, 18, 19}


def test_invariants_are_checked_while_a_phase_has_players_choose_but_not_while_a_skill_does():
    block = "your.life = 0\nfor each p in players at once: p chooses bid from 1..2\nyour.life = 20"
    rules = {"invariants": {"Everyone lives": "your.life > 0"}}
    asked("after use this:\n" + indent(block, "  "), rules)[1].verify()
    match = arena(rules=rules | {"phases": {"dawn": {"at_start": block}}}).start()
    with pytest.raises(tefuda.Fault, match="Everyone lives"):
        match.verify()


def test_a_seat_that_has_answered_cannot_again():
    match = answer(asked()[1], 2, ["bid 3"])
    with pytest.raises(tefuda.Error, match="p3 has no choice"):
        match.turn_to(2)


def test_whoever_passes_or_has_nothing_goes_to_else_and_whoever_is_out_is_not_asked():
    skills = """
after use this:
  lose your.next
  for each player in players at once:
    player may choose gift from player.hand: move gift to player.trash
    else: player.life = 1
"""
    _, match = asked(skills, sides=[*SIDES, {"hand": ["Ox"]}])
    assert match.waiting_for == [0, 3] and offered(match) == ["gift Pawn", "pass"]
    assert lives(played(match, "gift Pawn", "pass")) == [20, 1, 1, 1]


def test_a_number_can_stay_secret_and_is_guessed_from_what_was_offered():
    rules = {"player_state": {"bid": {"type": "number", "seen_by": "owner"}}}
    game, match = asked("after use this:\n  for each p in players at once: p secretly chooses bid from 4..6", rules)
    played(match, "bid 4", "bid 5", "bid 6")
    assert [match.view(0)[seat]["bid"] for seat in ("p1", "p2")] == [4, None] and "bid 5" not in str(match.log(0))
    for twin in (match, game.start(given=match.position())):
        assert {twin.resample(0, seed).state()["p2"]["bid"] for seed in range(30)} == {4, 5, 6}


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["p.life = 1"], "begin with the choice"),
        (["choose a from 1..2"], 'write "p chooses"'),
        (["p chooses a from 1..2", "p chooses b from 1..a"], "cannot depend on each other"),
    ],
)
def test_mistakes(lines, message):
    with pytest.raises(tefuda.Error, match=message):
        asked("after use this:\n  for each p in players at once:\n" + "".join(f"    {line}\n" for line in lines))
