"""How checking grows with the number of cards, and whether cards outside the decks slow a match.

Run: python benchmarks/scale.py [SIZE...]. Times are CPU seconds of a whole process, start-up included.
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

import tefuda

SKILLS = [
    "after summon this if count(your.hand) < {n}: draw 1 for you",
    "after summon this:\n  choose target from opponent.field where it.guard < {n}\n  bounce target",
    "while count(your.trash) > {n}: this gets power +100",
    "before battle this: this gets power +{n} until battle ends\nafter destroy this: mill 1 for opponent",
    "when your turn starts if this.power > {n}:\n  for each friend in your.field: friend gets guard +100",
]
LIBYAML = "import sys, yaml; yaml.load(open(sys.argv[1]), yaml.CSafeLoader)"


def cards(count):
    """No two have the same skill text, so nothing can be reused."""
    stats = {"type": "character", "colour": "red", "check": 1, "power": 200, "guard": 100}
    return [
        {
            "name": f"Extra {n}",
            "persona": f"p{n % 50}",
            **stats,
            "skills": SKILLS[n % len(SKILLS)].format(n=n),
        }
        for n in range(count)
    ]


def write(path, rows):
    with path.open("w", newline="") as file:
        if path.suffix == ".csv":
            csv.writer(file).writerows([rows[0].keys(), *(row.values() for row in rows)])
        else:
            yaml.dump({"cards": rows}, file, yaml.CSafeDumper, sort_keys=False)


def measured(*arguments):
    """CPU seconds and peak megabytes."""
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {arguments}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def decisions_a_second(game, matches=100):
    choose, decisions, start = random.Random(0).choice, 0, time.process_time()
    for seed in range(matches):
        match = game.start(seed)
        while not match.over:
            match.play(choose(match.decision.moves))
            decisions += 1
    return decisions / (time.process_time() - start)


def main():
    sizes = [int(size) for size in sys.argv[1:]] or [2_000, 20_000]
    with tempfile.TemporaryDirectory() as folder:
        pack, sheet = Path(folder, "pack.yaml"), Path(folder, "pack.csv")
        for size in sizes:
            write(pack, cards(size))
            write(sheet, cards(size))
            for title, arguments in (
                ("tefuda check, YAML", ("-m", "tefuda", "check", "digiko", "--pack", pack)),
                ("tefuda check, CSV", ("-m", "tefuda", "check", "digiko", "--pack", sheet)),
                ("libyaml, only loading", ("-c", LIBYAML, pack)),
            ):
                print("{:>7,} cards  {:<22} {:6.2f} s {:6.0f} MB".format(size, title, *measured(*arguments)))
        games = tefuda.load("digiko"), tefuda.load("digiko", [pack])
    rounds = [[decisions_a_second(game) for game in games] for _ in range(5)]
    alone, beside = map(max, zip(*rounds, strict=True))
    print(f"decisions a second: {alone:,.0f} alone, {beside:,.0f} beside {sizes[-1]:,} cards in no deck")


if __name__ == "__main__":
    main()
