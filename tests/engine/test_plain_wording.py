"""What people write without thinking of brackets is read as they mean it."""

import pytest

import tefuda
from arena import arena, face, lives, offered, played, story, table
from tefuda._model.types import with_article


def used(*lines, field=("Pawn", "Ox")):
    skills = "after play this:\n" + "".join(f"  {line}\n" for line in lines)
    game = arena(Ox={"power": 3}, Elk={"power": 5, "skills": skills})
    return played(table(game, {"hand": ["Elk"], "field": list(field)}), "play Elk")


def test_a_long_chain_of_else_if_is_flat():
    chain = [f"else if your.life == {number}: hurt you for {number}" for number in range(319, 19, -1)]
    assert lives(used("your.life = 27", "if your.life == 0: stop", *chain, "else: stop")) == [0, 20]


def test_state_is_set_through_a_function():
    assert lives(used("last(players).life += 1")) == [20, 21]


def test_a_range_takes_a_where():
    assert offered(used("choose n from 1..6 where it > 4")) == ["n 5", "n 6"]


def test_the_number_to_choose_is_worked_out():
    match = used("let n = 3", "choose n - 1 x from your.field", "hurt you for count(x)")
    assert lives(played(match, "x Pawn", "x Ox")) == [18, 20]


def test_a_choice_with_a_block_goes_on_when_there_is_nothing_to_choose():
    match = used(
        "choose x from your.hand: destroy x", "else: hurt you for 1", "choose two y from your.field: destroy y"
    )
    assert lives(match) == [19, 20] and len(played(match, "y Ox", "y Elk").state()["p1"]["trash"]) == 2


@pytest.mark.parametrize(
    ("test", "holds"),
    [("any your.hand", False), ("no card in your.hand", True), ("any other your.field where it.power > 4", False),
     ("any card in your.field where it.power > 4", True), ("no your.hand and any your.field", True),
     ("count(other cards in your.field) == 2", True), ("not any your.hand", True)],
)  # fmt: skip
def test_any_no_and_other(test, holds):
    assert lives(used(f"if {test}: hurt you for 1")) == [20 - holds, 20]


def test_a_filtered_list_is_a_subject_and_a_loop_follows_a_colon():
    match = used(
        "other your.field where it.power > 1 gets power +1", "if true: for each x in your.field: x gets health +1"
    )
    assert [face(match, name)["power"] for name in ("Pawn", "Ox", "Elk")] == [1, 4, 5]
    assert face(match, "Elk")["health"] == 2


def test_gets_name_says_what_to_write_and_does_not_suggest_itself():
    with pytest.raises(tefuda.Error, match='write "transform CARD to NAME"') as refused:
        used('this gets name = "Ox"')
    assert "did you mean" not in str(refused.value)


@pytest.mark.parametrize(("type", "article"), [("unit", "a"), ("idol", "an"), ("hour", "an"), ("one_shot", "a")])
def test_the_article_goes_by_the_sound(type, article):
    assert with_article(type) == f"{article} {type}"


def test_state_is_set_on_each_of_a_list():
    assert lives(used("players.life -= 2", "opponents.life = 5")) == [18, 5]


def test_a_target_that_may_be_a_player_is_warned_of_unless_the_skill_asks():
    choice = "after play this:\n  choose mark from your.field + players\n  "
    found = [
        [each.message for each in arena(Bolt=choice + line).warnings if "mark" in each.message]
        for line in ("wound mark for 1", "if mark is card: wound mark for 1")
    ]
    assert found == [['"wound" is not for a player; first ask "if mark is player:"'], []]


@pytest.mark.parametrize(
    ("skill", "advice"),
    [
        ("after play or use: stop", "part events with a comma"),
        ("after play this or use this: stop", "part events with a comma"),
        ("after play: hurt you for count(play this turn)", "times.EVENT this turn"),
        ("when this leaves play: stop", "after move CARD from"),
        ("after play during fight, slay: stop", "a skill for each period"),
        ("after play if not during fight: stop", "a clause of its own"),
        ("after play: create 2x Pawn in your.field", "put the name in quotes"),
        ('after play: tell 2 "x"', "repeat 2 times"),
        ("after play: hurt you for times(destroy dying this turn)", "as they are now"),
        ("after play: hurt you for times(hurt this turn if source == this)", "after hurt by this: this.total"),
        ("after play: hurt you for times(hurt by this this turn)", "after hurt by this: this.total"),
    ],
)
def test_a_near_miss_is_told_what_to_write(skill, advice):
    with pytest.raises(tefuda.Error, match=advice):
        arena(Odd=skill)


def test_a_cards_action_is_offered_only_with_enough_to_choose():
    game = arena(Altar="action feast with 2 gifts from other your.field with foe from opponents: destroy gifts")
    assert "feast Altar" not in offered(table(game, {"field": ["Altar", "Pawn"]}))
    match = played(table(game, {"field": ["Altar", "2x Pawn"]}), "feast Altar", "gifts Pawn", "gifts Pawn", "foe p2")
    assert len(match.state()["p1"]["field"]) == 1


def test_source_is_the_card_whose_skill_led_to_an_event():
    chain = {"events": {"blast": {"phrase": "blast {player: player}", "do": 'tell "blast"\nhurt player for 1'}}}
    game = arena(
        rules=chain,
        Bolt="after use this: blast opponents",
        Noise='after tell if word == "blast": tell "noise"',
        Lens="instead of hurt: hurt player for amount + 1",
        Witness='after hurt: tell (if source == nothing then "nobody" else source.name)',
    )
    match = played(table(game, {"hand": ["Bolt"], "field": ["Noise", "Lens", "Witness"]}), "use Bolt")
    assert story(match) == ["blast", "noise", "Bolt"] and lives(match) == [20, 18]
    assert game.restore(match.save()).log() == match.log()


def test_an_action_or_a_rule_is_no_source():
    game = arena(Witness='after destroy if source == nothing: tell "no source"', Noise='before destroy: tell "noise"')
    match = played(table(game, {"field": ["Witness", "Noise", "Pawn"]}), "slay Pawn")
    assert story(match) == ["noise", "no source"]


def test_a_games_own_source_wins():
    game = arena(rules={"game_state": {"source": 7}}, Bolt="after use this: hurt opponents for source")
    assert lives(played(table(game, {"hand": ["Bolt"]}), "use Bolt")) == [20, 13]


def test_one_forbid_can_name_several_events():
    game = arena(Ban="after use this: forbid play, use until turn ends")
    match = played(table(game, {"hand": ["Ban", "Pawn"]}), "use Ban")
    assert offered(match) == ["oust p2", "end"]


@pytest.mark.parametrize("verb", ["take", "skip"])
def test_an_event_may_share_its_name_with_a_verb_of_turns(verb):
    rules = {"events": {verb: {"phrase": f"{verb} {{card: card}}"}}}
    game = arena(rules=rules, Echo=f"after {verb} this: your.score += 1\nafter play this: trigger after {verb} this")
    assert played(table(game, {"hand": ["Echo"]}), "play Echo").scores == [1, 0]


def test_a_value_for_a_whole_list_is_worked_out_once():
    game = arena(Pool="after use this: players.life += sum(players.life)")
    assert lives(played(table(game, {"hand": ["Pool"]}), "use Pool")) == [60, 60]
