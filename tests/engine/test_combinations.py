"""Subsets, sets, runs and splits; named items; and actions that take several cards."""

from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tefuda
from arena import arena, cards_in, offered, played, table
from tefuda._model.types import NUMBER
from tefuda._runtime.combinations import best_split, find_runs, find_sets

LISTS = {"game_state": {"numbers": "list of number", "lists": "list of list of number"}}
UNITS = {
    name: {"power": power, "health": health} for name, power, health in [("Ox", 2, 1), ("Elk", 3, 1), ("Yak", 3, 2)]
}


def shared_after(line, field=()):
    game = arena(rules=LISTS, Spell=f"after use this: {line}", **UNITS)
    return played(table(game, {"hand": ["Spell"], "field": list(field)}), "use Spell").state()["shared"]


@pytest.mark.parametrize(
    ("value", "wanted"),
    [
        ("subsets([1, 2, 3], 2)", [[1, 2], [1, 3], [2, 3]]),
        ("subsets([5, 5], 0..9)", [[], [5], [5], [5, 5]]),
        ("sets([1, 2, 3, 5], 2..3, remainder(it, 2))", [[1, 3], [1, 5], [3, 5], [1, 3, 5]]),
        ("runs([4, 2, 3, 3, 9], 3..9, it)", [[2, 3, 4], [2, 3, 4]]),
        ("runs([1, 2, 3, 4], 2, it, it < 3)", [[1, 2], [3, 4]]),
        ("groups([7, 1, 4, 2, 6, 8], remainder(it, 2))", [[4, 2, 6, 8], [7, 1]]),
        ("best_split([[1, 2, 3], [3, 4], [1, 2], [9]], sum(it) - 1)", [[1, 2], [3, 4], [9]]),
        ("sorted([[2, 1], [1, 5], [1, 3]], it)", [[1, 3], [1, 5], [2, 1]]),
        ("ranked([[2, 1], [1, 5], [1, 3]], it)", [[2, 1], [1, 5], [1, 3]]),
        ("values(each n in 1..2, n..3)", [[1, 2, 3], [2, 3]]),
        ("[sorted([3, 1, 2]), reversed([3, 1, 2]), joined([[1], [], [2]])]", [[1, 2, 3], [2, 1, 3], [1, 2]]),
        (
            "[[item([7, 8], 2), item([7, 8], 0), item([7, 8], 3), place_of(8, [7, 8]), place_of(1, [7])]]",
            [[8, 0, 0, 2, 0]],
        ),
        ("[[remainder(-1, 4), difference(2, 9)]]", [[3, 7]]),
        ("[each a in 1..6 where any b in 1..6 where a == b * b]", [[1, 4]]),
        ("[1..6 where no b in 2..6 where it == 2 * b]", [[1, 2, 3, 5]]),
        ("[[sum(each a in 1..3, count(1..3 where it < a))]]", [[3]]),
    ],
)
def test_value(value, wanted):
    assert shared_after(f"lists = {value}")["lists"] == wanted


def test_card_names_the_item_only_where_it_hides_nothing():
    line = "numbers = [count(your.field where any card in your.field where it.power > card.power)]"
    # Here `card` is the spell that was used, of power 1.
    assert shared_after(line, ["Pawn", "Ox"])["numbers"] == [2]
    game = arena(rules={"invariants": {"None is strong": "no card in your.field where card.power > 2"}}, **UNITS)
    table(game, {"field": ["Ox"]}).verify()
    with pytest.raises(tefuda.Fault, match="None is strong"):
        table(game, {"field": ["Elk"]}).verify()


SMALL = st.lists(st.integers(0, 5), max_size=7).map(tuple)
STATE = table(arena())._inner._state


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(SMALL, st.integers(1, 4), st.sampled_from([None, 0]))
def test_sets_and_runs_are_the_subsets_that_fit(items, size, player):
    def listed(ways):
        ways = [tuple(sorted(way)) for way in ways]
        return sorted(ways if player is None else set(ways))

    every, parities = list(combinations(items, size)), tuple(item % 2 for item in items)
    found = find_sets(STATE.copy(), items, (size,), parities, NUMBER, player)
    assert sorted(tuple(sorted(way)) for way in found) == listed(way for way in every if len({n % 2 for n in way}) == 1)
    found = find_runs(STATE.copy(), items, (size,), items, (), NUMBER, player)
    assert sorted(found) == listed(way for way in every if sorted(way) == list(range(min(way), min(way) + size)))


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.frozensets(st.integers(0, 7), min_size=1, max_size=3), st.integers(-1, 9)), max_size=7))
def test_no_split_beats_the_best(offers):
    def apart(lists):
        return not any(set(one) & set(other) for one, other in permutations(lists, 2))

    worths = {tuple(items): worth for items, worth in offers}
    found = best_split(STATE.copy(), tuple(worths), tuple(worths.values()))
    splits = [split for size in range(len(worths) + 1) for split in combinations(worths, size) if apart(split)]
    assert apart(found) and sum(map(worths.get, found)) == max(sum(map(worths.get, split)) for split in splits)


def laying(choices):
    action = {"with": {"cards": choices}, "do": "move cards to your.trash", "offered_in": ["main"]}
    return arena(rules={"actions": {"lay": action}}, **UNITS)


def lays(match):
    return [move for move in offered(match) if move.startswith("lay")]


def test_copies_in_a_hand_give_one_move_for_each_distinct_choice():
    match = table(laying("subsets(your.hand, 1..60)"), {"hand": ["30x Pawn", "30x Ox"]})
    assert len(lays(match)) == len(set(lays(match))) == 31 * 31 - 1
    match.play(["lay", ["Ox", "Pawn", "Ox"]])
    assert sorted(cards_in(match, "p1.trash")) == ["Ox", "Ox", "Pawn"]


def test_a_choice_that_two_rules_allow_is_offered_once():
    game = laying("sets(your.hand, 1..2, it.power) + runs(your.hand, 1..2, it.power) where sum(it.power) > 2")
    assert lays(table(game, {"hand": ["Yak", "Ox", "Elk", "Ox"]})) == [
        "lay [Yak]", "lay [Elk]", "lay [Yak, Elk]", "lay [Ox, Ox]", "lay [Ox, Yak]", "lay [Ox, Elk]",
    ]  # fmt: skip


def test_hidden_copies_are_not_given_away_and_a_save_tells_those_in_play_apart():
    assert len(lays(table(laying("subsets(opponents.hand, 2)"), {}, {"hand": ["3x Pawn"]}))) == 3
    game = laying("subsets(your.field, 2)")
    match = table(game, {"field": ["Ox", "Ox", "Elk", "Ox"]})
    match.play(["lay", ["p1.field.4", "p1.field.1"]])
    assert cards_in(match, "p1.field") == ["Ox", "Elk"] and game.restore(match.save()).state() == match.state()


def test_too_many_ways_is_a_fault_with_advice():
    with pytest.raises(tefuda.Fault, match="choose any"):
        table(laying("subsets(your.field, 1..40)"), {"field": ["40x Pawn"]})


def test_the_cards_of_a_chosen_combination_may_be_named_in_any_order():
    skill = "after use this:\n  choose pair from subsets(your.field, 2)\n  move pair to your.trash"
    match = played(table(arena(Spell=skill, **UNITS), {"hand": ["Spell"], "field": list(UNITS)}), "use Spell")
    assert cards_in(played(match, ["pair", ["Yak", "Ox"]]), "p1.field") == ["Elk"]
