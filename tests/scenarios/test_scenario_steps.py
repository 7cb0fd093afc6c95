"""What each kind of step does, and what it says when it fails."""

import pytest

from scenario_helpers import FIRST_STEP_LINE, result_of
from tefuda import Fault

PASSING = {
    "a label follows its card": ["p1: [put, mine]", "expect: {p1: {stall: [mine], hand: [Kite, Ball]}}"],
    "a name takes the first copy": [
        "p1: [put, Ball]",
        "expect: {p1: {hand: [Ball, Kite]}}",
        "p1: [put, mine]",
    ],
    "a place": ["p1: [put, p1.hand.2]", "expect: {cards: {mine: {zone: p1.stall}}}"],
    "nth": ["{p1: [put, Ball], nth: 2}", "expect: {p1: {stall: [mine]}}"],
    "arguments left out": ["p1: put", "expect: {p1: {stall: [Ball], hand: [mine, Kite]}}"],
    "a name leaves the labelled copy": ["expect: {p1: {hand: [Ball, mine, Kite]}}"],
    "a hidden card, after another's pass": ["p1: rob", "p1: [loot, Kite]", "expect: {shared: {bin: [Kite]}}"],
    "an only move": ["p1: rob", "p1: [loot, Kite]", "p1: rob", "expect: {p2: {hand: 0}}"],
    "an action named pass is not taken": [
        "expect: {scores: [0, 0]}",
        "p1: pass",
        "expect: {scores: {p1: 1}}",
    ],
    "refused changes nothing": ["p1: rob", "refused: {p1: [loot, Ball]}", "p2: shout"],
    "refused is for one seat": ["refused: {p2: end}"],
    "chance in two moves": [
        *("p1: toss", "refused: {p2: again}", "chance: tails", "p1: again", "chance: heads"),
        "expect: {p1: {tickets: 10}, shared: {last_toss: tails}}",
    ],
    "chance in a repeat": [
        "repeat: [p1: toss, chance: heads, p1: pass, p1: pass]",
        "expect: {p1: {tickets: 5}}",
    ],
    "the game ends in mid-round": ["repeat: [p1: pass, p1: end, p2: end]", "expect: {winner: p1, turn: 9}"],
    "current values": [
        *("p1: [put, Kite]", "p1: [put, mine]", "p1: [pair, Kite, mine]", "p1: [tie, Ball, Kite]"),
        "expect: {cards: {Kite: {worth: 3, keywords: [shiny], friend: mine, attached: [Ball], type: toy}}}",
        "expect: {cards: {mine: {friend: nothing, face_down: false}}, winner: none, active: p1, phase: day}",
    ],
    "texts and lists": [
        "p1: juggle",
        'p1: [mood, "wild, very"]',
        "p1: [balls, [1, 2]]",
        "expect: {p1: {tickets: 3}}",
    ],
    "an audit": ["p1: toss", "audit: true", "chance: heads", "p1: again"],
}

# The last step of each fails.
FAILING = [
    (
        ["p1: [put, Drum]"],
        'p1 cannot play "put Drum": in turn 1, phase day, p1 is offered: put Ball; put Kite',
    ),
    (["p2: end"], 'p2 cannot play "end"'),
    (["{p1: [put, Ball], nth: 3}"], "cannot play"),
    (["p1: rob", "p1: end"], "p1 has to choose among: loot Drum; loot Kite"),
    (["p1: rob", "expect: {turn: 1}"], "a choice is still open"),
    (["refused: {p1: [put, mine]}"], "but it is on offer"),
    (["p1: rob", "refused: {p2: shout}"], "but it is on offer"),
    (["p1: rob", "refused: {p1: [loot, Kite]}"], "but it is on offer"),
    (["p1: toss", "refused: {p1: end}"], "but it is on offer"),
    (["chance: heads"], "reaches no random"),
    (["p1: toss", "chance: heads", "chance: heads"], "reaches no random"),
    (["p1: toss", "expect: {turn: 1}", "chance: heads"], "reaches no random"),
    (["p1: toss", "chance: [Ball]"], "reaches no shuffle"),
    (["p1: toss", "chance: 3"], "here it gives one of: heads, tails"),
    (["repeat: [p1: end, p2: end]"], "has not ended after 1,000 rounds: in turn 2001"),
    (["repeat: [p1: pass]", "p1: end"], "the game is over"),
    (["expect: {p1: {hand: 2}}"], "p1.hand: expected 2, found 3: [Ball, Ball (as mine), Kite]"),
    (["expect: {p1: {hand: [Ball, Kite]}}"], "expected [Ball, Kite]"),
    (["expect: {p1: {hand: [3x Ball]}}"], "expected [Ball, Ball, Ball]"),
    (["p1: [put, Ball]", "expect: {p1: {stall: [mine]}}"], "expected [mine], found [Ball]"),
    (["expect: {p1: {tickets: 1}}"], "expected 1, found 0"),
    (["expect: {shared: {last_toss: heads}}"], "expected heads, found nothing"),
    (["expect: {cards: {mine: {worth: 2}}}"], "worth of mine: expected 2, found 1"),
    (["expect: {cards: {mine: {friend: Kite}}}"], "expected Kite, found nothing"),
    (["expect: {cards: {mine: {keywords: [shiny]}}}"], "expected [shiny], found []"),
    (["expect: {cards: {mine: {attached: 1}}}"], "expected 1, found 0"),
    (["expect: {cards: {Kite: {zone: p1.hand}}}"], "to mean one of these 2 cards"),
    (["expect: {cards: {007: {worth: 7}}}"], "no such card"),
    (["expect: {winner: draw}"], "expected draw, found none"),
    (["expect: {scores: [0]}"], "expected [0], found [0, 0]"),
    (["expect: {out: [p2]}"], "expected [p2], found []"),
    (["expect: {active: p2}"], "expected p2, found p1"),
]


@pytest.mark.parametrize("steps", PASSING.values(), ids=PASSING)
def test_passes(tmp_path, steps):
    assert result_of(tmp_path, *steps).message == ""


@pytest.mark.parametrize(("steps", "message"), FAILING)
def test_fails_at_its_step(tmp_path, steps, message):
    result = result_of(tmp_path, *steps)
    assert message in result.message
    assert not result.ok and result.diagnostics[0].line == FIRST_STEP_LINE + len(steps) - 1


@pytest.mark.parametrize(("move", "message"), [("overspend", "Nobody owes tickets"), ("crash", "zero")])
@pytest.mark.parametrize("lenient", ["false", "true"])
def test_a_hole_in_the_rules_fails_with_both_places(tmp_path, move, message, lenient):
    result = result_of(tmp_path, f"p1: {move}", start=f"given: {{p1: {{tickets: 77}}}}\n    while_legal: {lenient}")
    assert message in result.message
    assert [each.file.rpartition("/")[2] for each in result.diagnostics] == [
        "one.scenarios.yaml",
        "fair.yaml",
    ]


def test_no_steps_still_checks_the_invariants(tmp_path):
    assert result_of(tmp_path).ok
    assert "Nobody owes tickets" in result_of(tmp_path, start="given: {p1: {tickets: -1}}").message


@pytest.mark.parametrize("first", ["p1", "p2"])
def test_leading_chance_reaches_the_set_up(tmp_path, first):
    steps = (
        f"chance: {first}",
        "chance: [007, 2x Drum]",
        f"expect: {{active: {first}, p1: {{hand: [2x Drum, 007]}}}}",
    )
    assert result_of(tmp_path, *steps, start="decks: [Toys, Toys]").message == ""


def test_decks_by_name_file_and_list(tmp_path):
    (tmp_path / "kites.txt").write_text("5 Kite\n")
    step = "expect: {p1: {deck: 6}, p2: {deck: [2x Kite]}, p3: {deck: [Drum]}}"
    start, top = "decks: [Toys, kites.txt, [4x Drum]]", "given: {p1: {deck: []}}"
    assert result_of(tmp_path, step, start=start, top=top).message == ""


def test_a_scenarios_zone_replaces_the_defaults(tmp_path):
    top = "given: {turn: 4, p1: {hand: [Drum], deck: [Drum]}}"
    assert result_of(tmp_path, "expect: {turn: 4, p1: {hand: 3, deck: 1}}", top=top).message == ""


def test_while_legal_passes_once_a_deck_or_a_move_is_refused(tmp_path):
    short, lenient = "decks: [[Ball], Toys]", "\n    while_legal: true"
    assert "at least 4 cards" in result_of(tmp_path, start=short).message
    assert result_of(tmp_path, "expect: {turn: 9}", start=short + lenient).ok
    assert not result_of(tmp_path, "p1: ennd", start=short + lenient).ok
    assert result_of(tmp_path, "repeat: [p1: parade]", "expect: {turn: 9}", start="seed: 1" + lenient).ok


@pytest.mark.parametrize(("steps", "start"), [(["audit: true"], "seed: 0"), ([], "audit: true")])
def test_a_failed_audit_fails_the_scenario(tmp_path, monkeypatch, steps, start):
    def refuse(match):
        raise Fault("the copy differs")

    monkeypatch.setattr("tefuda._tools.scenarios.runner.audit", refuse)
    assert "the copy differs" in result_of(tmp_path, *steps, start=start).message
