"""A misspelt or malformed scenario never passes, and never ends in a traceback."""

import pytest

from scenario_helpers import FAIR, FIRST_STEP_LINE, result_of
from tefuda._tools.scenarios import run_paths

STEPS = [
    ("p1: ned", '"end"'),
    ("p1: put Ball", "as a list"),
    ("p1: [put, Bal]", '"Ball"'),
    ("p1: [put, Ball, Ball]", "takes 1 argument"),
    ("p1: []", "write a move"),
    ("p3: end", 'no seat "p3"'),
    ("P1: end", '"p1"'),
    ("{p1: end, p2: end}", "one thing"),
    ("{p1: end, expect: {turn: 1}}", "one thing"),
    ("{}", "a seat and its move"),
    ("end", "step"),
    ("refused: {p1: [putt, Ball]}", '"put"'),
    ("refused: {p1: [put, mien]}", '"mine"'),
    ("refused: {p1: [put, p1.hnd.1]}", '"p1.hand"'),
    ("refused: {p1: [put, [Ball]]}", "a card's name"),
    ("refused: {p1: [mood, clam]}", '"calm"'),
    ("refused: {p1: [balls, [one]]}", "not a number"),
    ("refused: {p1: [idea, scrap Bal]}", '"Ball"'),
    ("refused: {p9: end}", 'no seat "p9"'),
    ("refused: {}", "a seat and its move"),
    ("refuse: {p1: end}", '"refused"'),
    ("chance: haeds", '"heads"'),
    ("chance: [Bal]", '"Ball"'),
    ("chance:", "an outcome"),
    ("repeat: [p1: ned]", '"end"'),
    ("expect: {winer: p1}", '"winner"'),
    ("expect: {winner: p3}", 'no winner "p3"'),
    ("expect: {phase: dai}", '"day"'),
    ("expect: {p1: {hnad: 3}}", '"hand"'),
    ("expect: {p1: {bin: 0}}", '"bin"'),
    ("expect: {shared: {attached: 0}}", '"attached"'),
    ("expect: {p1: {hand: Ball}}", "square brackets"),
    ("expect: {p1: {hand: [2x Bal]}}", '"Ball"'),
    ("expect: {p1: {tickets: }}", "a value"),
    ("expect: {shared: {last_toss: haeds}}", '"heads"'),
    ("expect: {cards: {Bal: {worth: 1}}}", '"Ball"'),
    ("expect: {cards: {Ball: {wroth: 1}}}", '"worth"'),
    ("expect: {cards: {Ball: {worn: flase}}}", "true or false"),
    ("expect: {cards: {Ball: {keywords: [shinny]}}}", '"shiny"'),
    ("expect: {cards: {Ball: {}}}", "what to expect"),
    ("expect: {scores: {p3: 0}}", 'no seat "p3"'),
]


@pytest.mark.parametrize(("step", "tip"), STEPS)
def test_a_bad_step_is_an_error_even_if_never_reached(tmp_path, step, tip):
    inline = step if step.startswith(("{", "end")) else f"{{{step} }}"
    result = result_of(tmp_path, f"repeat: [{'p1: pass, ' * 5}{inline}]")
    assert result.game is None and tip in result.message
    assert result.diagnostics[0].line == FIRST_STEP_LINE


@pytest.mark.parametrize(
    ("part", "text", "tip"),
    [
        ("start", "sead: 1", '"seed"'),
        ("start", "given: {p1: {hnad: []}}", '"hand"'),
        ("start", "given: {p1: {hand: [{card: Ball, wron: true}]}}", '"worn"'),
        ("start", "options: {firework: true}", '"fireworks"'),
        ("start", "options: {fireworks: maybe}", "maybe"),
        ("start", "players: 7", "2 to 3 players"),
        ("start", "decks: [Tois, Toys]", '"Toys"'),
        ("start", "decks: [[4x Bal], Toys]", '"Ball"'),
        ("start", "decks: [gone.txt, Toys]", "not found"),
        ("start", "decks: []\n    given: {}", "not from both"),
        ("top", "given: {p1: {hand: [Bal]}}", '"Ball"'),  # though the scenario replaces it
        ("top", "pack: []", '"packs"'),
        ("top", "packs: [gone.yaml]", "not found"),
        ("top", "cards: [{name: Top, type: toy, wroth: 1}]", '"worth"'),
        ("top", "format: 3", "newer"),
    ],
)
def test_a_bad_start_is_placed_in_the_scenario_file(tmp_path, part, text, tip):
    result = result_of(tmp_path, **{part: text})
    assert result.game is None and tip in result.message
    assert result.diagnostics[0].file.endswith("one.scenarios.yaml")


@pytest.mark.parametrize(
    "text",
    ["", "[", "- 1", "game: nowhere\nscenarios: [{name: a, steps: []}]"]
    + [f"game: {FAIR}\n{rest}" for rest in ("", "scenarios:", "scenarios: []", "scenarios: [1]", "scenarios: a")],
)
def test_a_file_without_a_usable_scenario_fails(tmp_path, text):
    (path := tmp_path / "x.scenarios.yaml").write_text(text)
    [result] = run_paths([path])
    assert not result.ok and "bug" not in result.message


def test_a_missing_path_and_an_empty_folder_fail(tmp_path):
    assert [result.ok for result in run_paths([tmp_path, tmp_path / "gone"])] == [False, False]
