"""A hidden card's skill gives nothing away in the log, or by who is asked; the audit finds rules that do."""

import pytest

import tefuda
from arena import arena, lives, offered, played, table
from tefuda import testing
from tefuda._runtime import journal

SNARE = "after play while in hand if actor != you: may hurt actor for 1"
STIR = "after play while in hand if actor != you: shuffle your.deck"


def holding(game, *hand):
    return table(game, {"hand": ["Pawn", "Twin"]}, {"hand": list(hand), "deck": ["6x Pawn", "6x Twin", "6x Other"]})


def asked_after(match, move):
    asked = [played(match, move).decision.player]
    while "pass" in offered(match):
        asked.append(played(match, "pass").decision.player)
    return asked


def test_the_log_is_the_same_whether_or_not_the_reader_holds_a_copy():
    game = arena(Twin=STIR, Other=STIR)
    pair = [played(holding(game, name), "play Pawn") for name in ("Twin", "Other")]
    assert pair[0].log(0) == pair[1].log(0) and "Twin" in str(pair[0].log(1))


@pytest.mark.parametrize("hand", [["Pawn", "Pawn"], ["Twin", "Pawn"], ["Twin", "Twin"], ["Twin", "Other"]])
@pytest.mark.parametrize(
    "skill",
    [SNARE, "after play while in hand if actor != you:\n  may choose foe from opponents: hurt foe for 1",
     "before play while in hand if actor != you and this.power > 0: may hurt actor for 1",
     "instead of play while in hand if actor != you: may hurt actor for 1"],
)  # fmt: skip
def test_a_player_is_asked_once_whatever_they_hold(hand, skill):
    match = holding(arena(Twin=skill, Other=SNARE.replace("after", skill.split(" play")[0]) + "0"), *hand)
    testing.audit(match)
    assert asked_after(match, "play Pawn") == [1, 0]


def test_each_held_skill_can_be_used_and_nobody_with_no_hidden_card_is_asked():
    game = arena(Twin=SNARE, Other=SNARE + "0")
    match = played(holding(game, "Twin", "Other", "Twin"), "play Pawn")
    assert offered(match) == ["hurt p1, 1", "hurt p1, 10", "pass"]
    assert lives(played(match, "hurt p1 10", "hurt p1 1", "hurt p1 1", "pass")) == [8, 20]
    assert asked_after(holding(game), "play Pawn") == [0]


def test_a_face_down_trap_is_asked_about_like_any_face_down_card():
    game = arena(Trap=SNARE.replace("in hand", "face down"))
    sides = [{"field": [{"card": name, "face_down": True}]} for name in ("Trap", "Pawn")]
    assert [asked_after(table(game, {"hand": ["Pawn"]}, side), "play Pawn") for side in sides] == [[1, 0]] * 2


def test_format_1_asks_only_the_holder():
    game = arena(1, Twin=SNARE, Other="")
    assert [asked_after(holding(game, name), "play Pawn") for name in ("Twin", "Pawn")] == [[1, 0], [0]]
    testing.audit(holding(game, "Twin"))


def audits(game, hand):
    for turn in range(1, 9):
        side = {"hand": [hand], "deck": ["6x Pawn", "6x Other"]}
        testing.audit(table(game, {"hand": ["Pawn", "Twin"]}, side, turn=turn))


def test_the_audit_finds_a_rule_that_asks_only_the_holder_of_a_card():
    rule = 'after play if any your.hand where it.name == "Twin": may hurt actor for 1'
    with pytest.raises(tefuda.Fault, match=r'who is asked after "play Pawn" depends on what is hidden from p'):
        audits(arena(rules={"rules": {"ambush": rule}}, Twin="", Other=""), "Twin")


def blame_openly(state, line, cause):
    line.cause = cause and cause[0]


def test_the_audit_finds_a_log_that_names_a_hidden_cards_rule(monkeypatch):
    game = arena(Twin=STIR, Other=STIR)
    audits(game, "Twin")
    monkeypatch.setattr(journal.Journal, "_blame", staticmethod(blame_openly))
    with pytest.raises(tefuda.Fault, match="in the log after"):
        audits(game, "Twin")
