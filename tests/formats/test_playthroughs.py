"""One seeded match of each bundled game is kept as a log, so that a change in play shows as a diff.

After a change that you meant, rewrite them: `python tests/formats/test_playthroughs.py`.
"""

import random
from pathlib import Path

import pytest

import tefuda
from tefuda._api.public import unwrapped
from tefuda._sources.bundled import bundled_games

FOLDER = Path(__file__).parent / "playthroughs"
MOST_MOVES = 1000


def playthrough(name):
    match, chooser, headings = tefuda.load(name).start(seed=1), random.Random(1), []
    while (decision := match.decision) and len(headings) < MOST_MOVES:
        # Giving up a turn or a choice is made rarer, so that the log shows more of the rules.
        weights = [1 if move.verb in ("end", "pass", "fold") else 5 for move in decision.moves]
        [move] = chooser.choices(decision.moves, weights)
        headings.append(
            (unwrapped(match).log_length(len(headings)), f"p{decision.player + 1}: {move}  (of {len(weights)})")
        )
        match.play(move)
        match.verify()
    lines = [f"    {line['text']}" for line in match.log()]
    for place, heading in reversed(headings):
        lines.insert(place, heading)
    return "\n".join([*lines, f"over: {match.over}, scores: {match.scores}", ""])


@pytest.mark.usefixtures("loaded_once")
@pytest.mark.parametrize("name", bundled_games())
def test_the_game_plays_as_recorded(name):
    recorded = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert playthrough(name).splitlines() == recorded.splitlines(), __doc__


def test_no_log_outlives_its_game():
    assert {file.stem for file in FOLDER.glob("*.txt")} == set(bundled_games()), __doc__


if __name__ == "__main__":
    logs = {name: playthrough(name) for name in bundled_games()}
    for file in FOLDER.glob("*.txt"):
        file.unlink()
    for name, log in logs.items():
        (FOLDER / f"{name}.txt").write_text(log, encoding="utf-8", newline="\n")
