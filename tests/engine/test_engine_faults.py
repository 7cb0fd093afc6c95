"""Faults that other engines have shipped, one test for each kind."""

import json
import os
import subprocess
import sys

import pytest

import tefuda
from tefuda._api.public import unwrapped
from tefuda._model.work import BUDGET
from trials import character, event, game_with, moves, names, now, play, position

SLAY = event("Slay", "choose target from your.field + opponent.field", "destroy target")
RECALL = event("Recall", "choose target from your.field", "bounce target")


def test_two_triggers_that_set_each_other_off_are_named():
    ping = character("Ping", "after summon this: sleep this\nafter sleep this: wake opponent.field")
    pong = character("Pong", "after wake this: sleep opponent.field")
    hasty = tefuda.Game(unwrapped(game_with(ping, pong)).with_budget(BUDGET // 20))
    match = position(hasty, {"hand": ["Ping"]}, {"field": ["Pong"]})
    with pytest.raises(tefuda.Fault) as caught:
        match.play("summon Ping")
    assert caught.value.kind == "endless_effect"
    assert 'card "Ping" (cards.yaml:' in str(caught.value) and 'card "Pong" (cards.yaml:' in str(caught.value)
    assert json.loads(match.save())["moves"][-1]["verb"] == "summon"


@pytest.mark.parametrize(
    "skill",
    [
        "after summon this:\n  repeat until false: this.asleep = true",
        "keeps n = 0\nwhenever this.n >= 0: this.n += 1",
    ],
)
def test_other_endless_effects_are_named(skill):
    match = position(game_with(character("Spinner", skill)), {"hand": ["Spinner"]})
    with pytest.raises(tefuda.Fault, match=r'never ends.*card "Spinner"'):
        match.play("summon Spinner")


@pytest.mark.parametrize("length", [300, 5000])
def test_a_long_chain_runs_to_its_end(length):
    skills = f"keeps n = 0\nafter sleep this if this.n < {length}:\n  this.n += 1\n  sleep this\n"
    game = game_with(character("Chain", skills + "after summon this: sleep this"))
    match = play(position(game, {"hand": ["Chain"]}), "summon Chain")
    assert match.state()["p1"]["field"][0]["n"] == length


def test_each_replacement_applies_once_and_the_second_is_checked_again():
    double = character("Double", "instead of draw for you: draw amount * 2 for you")
    plus = character("Plus", "instead of draw for you if amount > 1: draw amount + 1 for you")
    game = game_with(double, plus, event("Study", "draw 1 for you"))
    for field in (["Double", "Plus"], ["Plus", "Double"]):
        match = play(position(game, {"field": field, "event_zone": ["Study"]}), "use_event Study")
        assert len(names(match, "p1", "hand")) == 3


def test_a_replacement_applies_once_inside_together_too():
    shield = character("Shield", "instead of destroy this: hit this by this for 100")
    match = position(
        game_with(shield, event("Quake", "destroy your.field")),
        {"field": ["Shield"], "event_zone": ["Quake"]},
    )
    assert "Shield" in names(play(match, "use_event Quake"), "p1", "trash")


def test_skills_out_of_play_do_nothing_unless_they_say_so():
    idle = character("Idle", "after summon: mill 1 for you\nwhile true: your.field gets power +100")
    keen = character("Keen", "after summon while in trash: mill 2 for opponent")
    zones = {"hand": ["Idle", "Extra", "Keen"], "trash": ["Idle", "Keen"], "deck": ["5x Idle"]}
    match = play(position(game_with(idle, keen), zones), "summon Extra")
    assert (len(names(match, "p1", "deck")), len(names(match, "p2", "deck"))) == (5, 18)
    assert now(match, "Extra")["power"] == 100


def test_two_cards_that_fall_at_once_see_each_other_in_order():
    cards = [character(name, f"after destroy opponent.field: draw {n} for you") for name, n in (("A", 1), ("B", 2))]
    match = play(position(game_with(*cards), {"field": ["A"]}, {"field": ["B"]}, active="p2"), "battle B, A")
    assert [line["text"] for line in match.log() if "draws" in line["text"]] == ["p2 draws 2", "p1 draws 1"]


def test_a_death_trigger_reads_the_stats_as_they_were_and_can_still_move_the_card():
    martyr = character("Martyr", "after destroy this:\n  mill this.power / 100 for opponent\n  bounce this")
    mourner = character("Mourner", "after destroy your.field where it.power > 200: draw card.power / 100 for you")
    lord = character("Lord", "while true: your.field gets power +200")
    game = game_with(martyr, mourner, lord, SLAY)
    match = position(game, {"field": ["Martyr", "Lord", "Mourner"], "event_zone": ["Slay"]})
    play(match, "use_event Slay", "target Martyr")
    assert len(names(match, "p2", "trash")) == 3
    assert names(match, "p1", "hand") == ["Martyr", "Extra", "Extra", "Extra"]


def test_a_card_played_again_is_fresh():
    grower = character(
        "Grower", "keeps n = 0\naction grow:\n  this.n += 1\n  this gets power +500\n  this gains pierce"
    )
    match = position(game_with(grower, RECALL), {"field": ["Grower"], "event_zone": ["Recall"]})
    assert now(play(match, "grow Grower"), "Grower")["power"] == 600
    play(match, "use_event Recall", "target Grower", "summon Grower")
    assert (now(match, "Grower")["power"], now(match, "Grower")["keywords"]) == (100, [])
    assert match.state()["p1"]["field"][0]["n"] == 0 and "effects" not in match.state()


def test_an_effect_skips_a_target_that_has_left():
    effect = [
        "choose target from opponent.field",
        "bounce target",
        "destroy target",
        "target gets power +1",
        "draw 1 for you",
    ]
    match = position(game_with(event("Late", *effect)), {"event_zone": ["Late"]}, {"field": ["Extra"]})
    play(match, "use_event Late", "target Extra")
    assert names(match, "p2", "hand") == names(match, "p1", "hand") == ["Extra"]
    assert "effects" not in match.state()


def test_attachments_leave_with_their_host():
    sword = character("Sword", "while true: host gets power +100\nafter move this to your.trash: draw 1 for you")
    host = {"card": "Extra", "attached": ["Sword"]}
    match = position(game_with(sword, RECALL), {"field": [host], "event_zone": ["Recall"]})
    assert now(match, "Extra")["power"] == 200
    play(match, "use_event Recall", "target Extra", "summon Extra")
    assert now(match, "Extra")["power"] == 100 and "attached" not in match.state()["p1"]["field"][0]
    assert names(match, "p1", "trash") == ["Sword", "Recall"] and names(match, "p1", "hand") == ["Extra"]


def test_an_aura_ends_at_once_with_its_source():
    lord = character("Lord", "while true: your.field gets power +200")
    measure = event("Measure", "destroy first(your.field)", "mill last(your.field).power / 100 for opponent")
    match = position(game_with(lord, measure), {"field": ["Lord", "Extra"], "event_zone": ["Measure"]})
    assert len(names(play(match, "use_event Measure"), "p2", "trash")) == 1


def test_auras_that_depend_on_each_other_run_once_oldest_first():
    skill = "while true: this gets power +max((your.field where it != this).power)"
    match = position(game_with(character("A", skill), character("B", skill)), {"field": ["A", "B"], "hand": ["Extra"]})
    for _ in range(2):
        assert (now(match, "A")["power"], now(match, "B")["power"]) == (200, 300)
        play(match, match.decision.moves[0])


def test_an_action_whose_cost_cannot_be_paid_is_not_offered():
    smith = character("Smith", "action forge if count(your.hand) >= 2:\n  choose 2 junk from your.hand\n  discard junk")
    game = game_with(smith)
    assert "forge Smith" not in moves(position(game, {"field": ["Smith"], "hand": ["Extra"]}))
    assert "forge Smith" in moves(position(game, {"field": ["Smith"], "hand": ["2x Extra"]}))


def test_nothing_happens_after_the_game_ends():
    doom = event("Doom", "mill 99 for opponent", "may draw 1 for you", "mill 99 for you")
    match = position(game_with(doom), {"event_zone": ["Doom"]})
    match.play("use_event Doom")
    assert (match.over, match.decision, match.winner, match.scores) == (True, None, 0, [1, -1])
    assert len(names(match, "p1", "deck")) == 20


def test_drawing_more_than_there_is_draws_what_is_there():
    match = position(game_with(event("Greed", "draw 9 for you")), {"event_zone": ["Greed"], "deck": ["2x Extra"]})
    assert names(play(match, "use_event Greed"), "p1", "hand") == ["Extra", "Extra"]


def test_a_decision_with_no_move_is_reported_as_a_hole():
    stuck = character("Stuck", "forbid end\nforbid attack_player")
    with pytest.raises(tefuda.Fault, match='p1 has no move in phase "main"') as caught:
        position(game_with(stuck), {"field": ["Stuck"]})
    assert caught.value.kind == "no_move"


def test_the_same_seed_gives_the_same_game_under_any_hash_seed():
    script = (
        "import random, tefuda\n"
        "for name in ('digiko', 'yandere'):\n"
        "    match, chooser = tefuda.load(name).start(7), random.Random(7)\n"
        "    while not match.over: match.play(chooser.choice(match.decision.moves))\n"
        "    print(match.save(), match.state(), match.log())"
    )
    outputs = {
        subprocess.run(
            [sys.executable, "-c", script],
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in ("1", "2")
    }
    assert len(outputs) == 1


def test_being_asked_does_not_tell_whether_a_hand_holds_a_card():
    search = event("Search", "choose target from your.hand where it.power > 100", "summon target")
    game = game_with(search, character("Big", power=300))
    asked = []
    for card in ("Big", "Extra"):
        match = position(game, {"event_zone": ["Search"], "hand": [card]})
        match.play("use_event Search")
        asked.append((match.decision.player, moves(match), match.view(1, detail=True), match.log(1)))
    assert [each[1] for each in asked] == [["target Big"], ["pass"]]
    assert asked[0][2:] == asked[1][2:]


def test_declining_a_hidden_cards_skill_leaves_no_trace_in_the_log():
    secret = event("Secret", "stop") | {"skills": "after set_event this: may draw 1 for you"}
    game = game_with(secret, event("Plain", "stop"))
    logs = [play(position(game, {"hand": [name]}), f"set_event {name}").log(1) for name in ("Secret", "Plain")]
    assert logs[0] == logs[1]


def test_what_was_shown_does_not_follow_a_card_through_a_shuffle():
    peek = event("Peek", "show top(opponent.deck, 1) to you")
    game = game_with(peek, event("Mix", "shuffle opponent.deck"), character("Rare"))
    match = position(game, {"event_zone": ["Peek", "Mix"]}, {"deck": ["Rare", "5x Extra"]})
    play(match, "use_event Peek")
    assert [match.view(seat)["p2"]["deck"][0]["card"] for seat in (0, 1)] == ["Rare", None]
    assert "Rare" not in str(match.log(1))
    assert play(match, "use_event Mix").view(0)["p2"]["deck"] == [{"card": None}] * 6


def test_a_replay_after_the_rules_were_edited_says_so(tmp_path):
    save = play(position(game_with(character("Maid")), {"hand": ["Maid"]}), "summon Maid").save()
    with pytest.raises(tefuda.Error, match=r"saved under other rules.*the card Maid"):
        game_with(character("Maid", power=200)).restore(save)
    (tmp_path / "rule.yaml").write_text("replace: {rules: {empty_deck: ''}}")
    with pytest.raises(tefuda.Error, match=r"saved under other rules.*the rules of the game"):
        game_with(character("Maid"), packs=[tmp_path / "rule.yaml"]).restore(save)
    with pytest.raises(tefuda.Error, match="the option full_hand"):
        game_with(character("Maid"), options={"full_hand": "must_discard"}).restore(save)
    unrelated = game_with(character("Maid", flavour="New words."), character("Other"))
    assert names(unrelated.restore(save), "p1", "field") == ["Maid"]
