"""Each correction of format 2, by its whole kind; and that format 1 goes on without it."""

from dataclasses import fields
from itertools import permutations
from pathlib import Path

import pytest

from arena import arena, cards_in, face, lives, offered, played, story, table
from tefuda._model.formats import Corrections
from tefuda.testing import audit

BOTH = pytest.mark.parametrize("format", [1, 2])


def test_the_manual_lists_every_correction():
    page = (Path(__file__).parents[2] / "docs" / "upgrading.md").read_text(encoding="utf-8")
    rows = [line for line in page.splitlines() if line.startswith("| ") and not line.startswith("| In format")]
    assert len(rows) == len(fields(Corrections))


# A card equals itself


@BOTH
@pytest.mark.parametrize(
    "head",
    [
        "after destroy if card == this",
        "after destroy if this == card",
        "after destroy if card in [this]",
        "after destroy if not card != this",
        "after destroy if count([card] - [this]) == 0",
        "after destroy [this]",
        "after move to your.trash if card == this",
        "after destroy during slay if card == victim",
        "after destroy if card == your.pet",
        "after destroy your.pet",
        "after destroy if card in your.club",
        "after destroy your.club",
        "after destroy players.field if card == this",
        "after destroy (players.field - your.hand) if card == this",
        "after destroy (if turn > 9 then your.hand + your.deck else your.field) if card == this",
    ],
)
def test_a_card_knows_itself_as_it_leaves_play(head, format):
    game = arena(format, Martyr=f'{head}: tell "me"')
    match = table(game, {"field": [{"card": "Martyr", "as": "it"}, "Pawn"], "pet": "it", "club": ["it"]})
    assert story(played(match, "slay Pawn")) == (["me"] if "victim" in head and format == 2 else [])
    assert story(played(match, "slay Martyr"))[-1:] == ["me"] * (format == 2)


def test_its_own_death_is_not_another_cards():
    game = arena(Crow='after destroy (your.field where it != this): tell "another"')
    assert story(played(table(game, {"field": ["Crow", "Pawn"]}), "slay Pawn", "slay Crow")) == ["another"]


def test_an_attachment_knows_its_host():
    game = arena(Ring='after destroy if card == host: tell "host"')
    assert story(played(table(game, {"field": [{"card": "Pawn", "attached": ["Ring"]}]}), "slay Pawn")) == ["host"]


def test_this_follows_the_card_and_reads_it_as_it_was():
    skills = """
        while true: this gets power +4
        after destroy if card == this:
          hurt you for this.power
          move this to your.hand
    """
    match = played(table(arena(Phoenix=skills), {"field": ["Phoenix"]}), "slay Phoenix")
    assert (lives(match), cards_in(match, "p1.hand")) == ([15, 20], ["Phoenix"])


def test_a_dead_card_can_be_taken_out_of_a_list():
    game = arena(rules={"rules": {"mourn": "after destroy: your.club -= [card]"}})
    match = table(game, {"field": [{"card": "Pawn", "as": "it"}], "club": ["it"]})
    assert played(match, "slay Pawn").state()["p1"]["club"] == []


def test_a_limit_counts_its_own_death_with_the_others():
    game = arena(Crow='after destroy once per turn: tell "once"', Flood="after use this: destroy your.field")
    assert story(played(table(game, {"field": ["Pawn", "Crow"], "hand": ["Flood"]}), "use Flood")) == ["once"]


# Deaths in one check


@BOTH
@pytest.mark.parametrize("moment", ["after", "before", "instead of"])
def test_two_that_kill_each_other_both_see_it(moment, format):
    undo = "\n  move card to card.owner.hand" * (moment == "instead of")
    game = arena(format, Picker=f"{moment} destroy you.next.field:\n  your.life += 1{undo}")
    match = played(table(game, {"field": ["Picker"]}, {"field": ["Picker"]}), "fight Picker Picker")
    assert lives(match) == ([21, 21] if format == 2 else [20, 21])


@pytest.mark.parametrize("active", ["p1", "p2"])
def test_an_aura_of_one_dying_card_cannot_save_or_spare_another(active):
    game = arena(
        Blight={"skills": "while true: opponents.field gets health -1"},
        Ox={"health": 2, "skills": "after destroy this: hurt you for this.health"},
    )
    match = table(
        game, {"field": [{"card": "Blight", "wounds": 1}]}, {"field": [{"card": "Ox", "wounds": 1}]}, active=active
    )
    assert cards_in(match, "p2.trash") == ["Ox"] and lives(match) == [20, 19]


@pytest.mark.parametrize("how", ["destroy players.field", "wound players.field for 9"])
def test_their_skills_run_for_rules_then_by_seat_then_by_age(how):
    cards = {name: f'after destroy this: tell "{name}"' for name in "ABCD"}
    rule = {"rules": {"knell": 'after destroy if card.name == "A": tell "rule"'}}
    game = arena(rules=rule, **cards, Flood=f"after use this: {how}")
    sides = {"field": ["A"]}, {"field": [{"card": "B", "entered": 2}, "C"], "hand": ["Flood"]}, {"field": ["D"]}
    assert story(played(table(game, *sides, active="p2"), "use Flood")) == ["rule", "C", "B", "D", "A"]


def test_a_check_runs_its_own_statements_in_order():
    refill = (
        "whenever count(your.deck) == 0 and count(your.trash) > 0:\n  move your.trash to your.deck\n  draw 1 for you"
    )
    match = table(arena(rules={"rules": {"refill": refill}}), {"trash": ["2x Pawn"]}, {"trash": ["3x Pawn"]})
    assert [cards_in(match, f"{seat}.hand") for seat in ("p1", "p2")] == [["Pawn"], ["Pawn"]]


def test_a_question_among_simultaneous_deaths_survives_a_copy_and_a_save():
    game = arena(Imp="after destroy: may hurt you.next for 1")
    match = played(table(game, {"field": ["Imp"]}, {"field": ["Imp"]}), "fight Imp Imp", "hurt")
    audit(match)
    assert lives(played(match, "hurt", "hurt", "pass")) == [19, 18]


# Auras

GIVERS = {
    "Wings": "while true: your.field gains winged",
    "Haste": "while true: (your.field where it has winged) gains quick",
    "Might": "while true: (your.field where it has quick) gets power +2",
    "Shell": "while true: (your.field where it.power >= 3) gets health +5",
}


@pytest.mark.parametrize("order", list(permutations(GIVERS)), ids="-".join)
def test_auras_do_not_depend_on_which_came_first(order):
    match = played(
        table(arena(**GIVERS), {"field": ["Pawn"], "hand": list(order)}), *(f"play {each}" for each in order)
    )
    assert (face(match, "Pawn")["power"], face(match, "Pawn")["health"]) == (3, 6)
    assert face(played(match, "slay Wings"), "Pawn") == {"power": 1, "health": 1, "wounds": 0, "keywords": []}


def test_in_format_1_an_aura_sees_only_older_ones():
    assert face(table(arena(1, **GIVERS), {"field": ["Pawn", "Haste", "Wings"]}), "Pawn")["keywords"] == ["winged"]


@pytest.mark.parametrize("field", [["Boost", "Bonus"], ["Bonus", "Boost"]])
def test_two_auras_that_read_and_change_one_stat(field):
    game = arena(
        Boost="while this.power > 0: your.field gets power +2",
        Bonus="while true: (your.field where it.power >= 3) gets power +10",
    )
    assert face(table(game, {"field": ["Pawn", *field]}), "Pawn")["power"] == 13


@pytest.mark.parametrize("field", list(permutations(["A", "B", "C"])), ids="".join)
def test_a_silenced_aura_silences_nothing(field):
    game = arena(
        A='while true: (your.field where it.name == "B") loses skills',
        B='while true: (your.field where it.name == "C") loses skills',
        C="while true: your.field gets power +1",
    )
    assert face(table(game, {"field": ["Pawn", *field]}), "Pawn")["power"] == 2


def test_an_aura_does_not_see_its_own_result():
    assert face(table(arena(Shy="while this.power < 3: this gets power +5"), {"field": ["Shy"]}), "Shy")["power"] == 6


@pytest.mark.parametrize("copies", [2, 12])
def test_auras_that_feed_each_other_for_ever_take_one_round(copies):
    game = arena(Echo="while true: this gets power +sum(your.field where it != this, it.power)")
    assert face(table(game, {"field": [f"{copies}x Echo"]}), "Echo")["power"] == copies


def test_auras_do_not_hold_each_other_up_once_their_cause_has_gone():
    game = arena(
        Wings=GIVERS["Wings"], Haste=GIVERS["Haste"], Lift="while true: (your.field where it has quick) gains winged"
    )
    assert (
        face(played(table(game, {"field": ["Pawn", "Lift", "Haste", "Wings"]}), "slay Wings"), "Pawn")["keywords"] == []
    )


# Players who are out


@pytest.mark.parametrize(
    "question",
    [
        "rival chooses junk from rival.hand",
        "rival chooses 2 junk from rival.hand",
        "rival may draw 1 for rival",
        "offer play to rival",
        "rival may choose junk from rival.hand: stop",
    ],
)
def test_they_are_not_asked_and_the_others_still_are(question):
    game = arena(Poll=f"after use this:\n  for each rival in players - [you]:\n    {question}")
    match = played(table(game, {"hand": ["Poll"]}, {"hand": ["Pawn"]}, {"hand": ["Pawn"]}), "oust p2", "use Poll")
    assert match.decision.player == 2


@BOTH
def test_they_are_no_opponent(format):
    game = arena(format, Tax="after use this: hurt opponents for 1")
    match = played(table(game, {"hand": ["Tax"]}, {}, {}), "oust p2", "use Tax")
    assert lives(match) == [20, 20 if format == 2 else 19, 19]


@BOTH
@pytest.mark.parametrize(
    "skill",
    [
        'after wound: tell "heard"',
        'after wound this: tell "heard"',
        'instead of wound this: tell "heard"',
        'after wound while in hand: tell "heard"',
        'whenever count(players.field where it.wounds > 0) > 0 once per game: tell "heard"',
    ],
)
def test_their_cards_do_not_work(skill, format):
    game = arena(format, Spy={"health": 9, "skills": skill}, Hail="after use this: wound players.field for 1")
    match = played(table(game, {"hand": ["Hail"]}, {"field": ["Spy"], "hand": ["Spy"]}, {}), "oust p2", "use Hail")
    assert bool(story(match)) == (format == 1)
    audit(match)


def test_their_auras_and_bans_end():
    game = arena(Fog="while true: opponents.field gets power -1\nforbid play")
    match = table(game, {"field": ["Pawn"], "hand": ["Pawn"]}, {"field": ["Fog"]}, {})
    assert face(match, "Pawn")["power"] == 0 and "play Pawn" not in offered(match)
    assert face(played(match, "oust p2"), "Pawn")["power"] == 1 and "play Pawn" in offered(match)


@BOTH
def test_what_waits_for_their_turn_ends_when_it_would_have_begun(format):
    curse = """
        after use this:
          opponents.field gets power +5 until your next turn ends
          forbid play until your next turn starts
          when your turn starts: tell "back"
    """
    match = table(arena(format, Curse=curse), {"hand": ["Curse"]}, {"field": ["Pawn"], "hand": ["Pawn"]}, {})
    played(match, "use Curse", "end", "oust p1", "end")
    assert face(match, "Pawn")["power"] == 6
    played(match, "end")
    assert match.decision.player == 1 and story(match) == []
    assert (face(match, "Pawn")["power"], "play Pawn" in offered(match)) == ((1, True) if format == 2 else (6, False))


@BOTH
def test_rules_can_test_who_is_out(format):
    game = arena(
        format,
        rules={"rules": {"clear": "whenever you is out and count(your.field) > 0: move your.field to your.trash"}},
        Heir="while true: this gets power +count(players where it is out)\nwhile you is not out: this gains quick",
    )
    match = played(table(game, {"field": ["Heir"]}, {"field": ["Pawn"]}, {}), "oust p2")
    assert (face(match, "Heir")["power"], face(match, "Heir")["keywords"]) == (2, ["quick"])
    assert cards_in(match, "p2.trash") == ["Pawn"]


def test_a_player_loses_only_once():
    game = arena(rules={"rules": {"last": "whenever your.life <= 0: lose you"}})
    match = played(table(game, {"hand": ["Pawn"]}, {"life": 0}, {}), "play Pawn", "end")
    assert [line["text"] for line in match.log()].count("p2 loses") == 1


# Choosing none


@BOTH
@pytest.mark.parametrize("hand", [[], ["Pawn"]])
@pytest.mark.parametrize("choice", ["choose 0", "choose count(your.trash)", "choose 1 - 2", "may choose up to 0"])
def test_choosing_none_goes_on(choice, hand, format):
    game = arena(format, Thrift=f"after play this:\n  {choice} junk from your.hand\n  your.life += 1 + count(junk)")
    assert lives(played(table(game, {"hand": ["Thrift", *hand]}), "play Thrift"))[0] == 19 + format


def test_a_choice_that_cannot_be_made_still_ends_the_skill():
    game = arena(Thrift="after play this:\n  choose 2 junk from your.hand\n  your.life += 1")
    assert lives(played(table(game, {"hand": ["Thrift"]}), "play Thrift")) == [20, 20]


@pytest.mark.parametrize("format", [1, 2])
def test_a_skill_that_silenced_itself_works_again_when_it_no_longer_would(format):
    match = table(
        arena(format, Moody="always:\n  if you == active: this loses skills\n  else: this gets power +1"),
        {"field": ["Moody"]},
    )
    assert [face(played(match, "end"), "Moody")["power"] for _ in range(3)] == [2, 1, 2]


# Setting picks once


@BOTH
def test_a_counter_of_a_random_player_is_set_whatever_the_others_have(format):
    game = arena(format, Gift="after use this: random(players).life = 20")
    given = {"p1": {"hand": ["Gift"], "life": 5}, "phase": "main"}
    healed = sum(lives(played(game.start(seed=seed, given=given), "use Gift"))[0] == 20 for seed in range(200))
    assert (80 < healed < 120) if format == 2 else (30 < healed < 70)
