"""Records the saves, position and results of a format's folder: `python tests/formats/freeze.py 2`.

Run it once, for the release that brings in that format. After that the folder never changes.
"""

import json
import os
import random
import sys
from pathlib import Path

import tefuda
from tefuda._api.public import unwrapped
from tefuda._sources.yaml_file import dump_yaml

OPTIONS = {"tide": "rough", "ask_first": True}


def outcome(match):
    offered = match.decision and [str(move) for move in match.decision.moves]
    result = {"over": match.over, "winner": match.winner, "scores": match.scores}
    return result | {"offered": offered, "state": match.state()}


def play_out(match, seed):
    """A copy at each decision, and at the end. Turns are seldom ended early, so that more happens."""
    chooser, moments, moves = random.Random(seed), [match.copy()], []
    while decision := match.decision:
        weights = [1 if move.verb == "end" else 6 for move in decision.moves]
        [move] = chooser.choices(decision.moves, weights)
        moves.append(str(move))
        match.play(moves[-1])
        moments.append(match.copy())
    return moments, moves


def richest(moments):
    return max(moments, key=lambda match: (len(match.state()), len(str(match.state()))))


def freeze():
    game = tefuda.load("game.yaml", ["pack"], OPTIONS)
    two, _ = play_out(game.start(3, decks=["Racers", "deck.txt"]), 3)
    three, _ = play_out(game.start(4, decks=["Haulers", "Night", "Racers"]), 4)
    start = richest([match for match in three[:-20] if unwrapped(match).between_actions])
    position = start.position()
    Path("position.yaml").write_text(dump_yaml(position), encoding="utf-8")
    resumed, moves = play_out(game.start(4, given=position), 5)
    matches = {
        "finished": two[-1],
        "three_players": three[-1],
        "mid_effect": richest([match for match in three[:-1] if not unwrapped(match).between_actions]),
        "from_position": resumed[-1],
    }
    for name, match in matches.items():
        save = match.save()
        for path in ("game.yaml", "pack"):  # a save has full paths, which would suit only this machine
            save = save.replace(json.dumps(str(Path(path).resolve()), ensure_ascii=False), json.dumps(path))
        Path(f"{name}.save.json").write_text(save, encoding="utf-8")
    results = {
        "options": OPTIONS,
        "cards": game.cards,
        "decks": game.decks,
        "position": {"seed": 4, "moves": moves, "outcome": outcome(resumed[-1])},
        "saves": {name: outcome(match) for name, match in matches.items()},
    }
    Path("results.yaml").write_text(dump_yaml(results), encoding="utf-8")


if __name__ == "__main__":
    os.chdir(Path(__file__).parent / sys.argv[1])
    freeze()
