"""A scenario can expect a deck to be refused."""

import pytest

from tefuda._tools.scenarios import run_paths

SIZE, COPIES = "A deck has exactly 40 cards", "At most 3 cards share a name"


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (f"decks: [[2x Cat]], breaks: [{SIZE}], steps: []", None),
        (f"decks: [[4x Cat]], breaks: [{COPIES}, {SIZE}], steps: []", None),
        (f"decks: [[4x Cat]], breaks: [{SIZE}], steps: []", f"these are: {SIZE}; {COPIES}"),
        (f"decks: [], breaks: [{SIZE}], steps: []", "these are: none"),
        ("decks: [[2x Cat]], breaks: [A deck has 40 cards], steps: []", f'did you mean "{SIZE}"'),
        (f"decks: [[2x Cat]], breaks: [{SIZE}], steps: [p1: end]", "no steps"),
        (f"breaks: [{SIZE}], steps: []", 'goes with "decks"'),
    ],
)
def test_breaks(lines, message, tmp_path):
    file = tmp_path / "decks.scenarios.yaml"
    file.write_text(
        "format: 1\ngame: digiko\n"
        "cards: [{name: Cat, type: character, persona: cat, colour: red, check: 0, power: 1, guard: 1}]\n"
        f"scenarios:\n  - {{name: a deck, {lines}}}\n"
    )
    [result] = run_paths([file])
    assert result.ok == (message is None) and (message is None or message in result.message)
