"""How checking grows with the cards, whether cards outside the decks slow a match, and what auras and runaways cost.

Run: python benchmarks/scale.py [SIZE...]. Times are CPU seconds of a whole process, start-up included.
"""

import csv
import random
import sys
import tempfile
import time
import timeit
from contextlib import suppress
from pathlib import Path
from statistics import median

import yaml

import tefuda
from costs import cost_of

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
import runaways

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


def decisions_a_second(game, matches=100):
    choose, decisions, start = random.Random(0).choice, 0, time.process_time()
    for seed in range(matches):
        match = game.start(seed)
        while not match.over:
            match.play(choose(match.decision.moves))
            decisions += 1
    return decisions / (time.process_time() - start)


def seconds_to_go(game, copies=1):
    """For one move, which may be stopped as endless."""
    match, start = runaways.in_play(game, copies), time.process_time()
    with suppress(tefuda.Fault):
        match.play("go")
    return time.process_time() - start


def heavy_rules(folder):
    """The peer of the auras is a loop in plain Python that only adds as many numbers."""
    skills = 'always: your.field gets power +1\nafter go once per turn per name: create "A" in your.field'
    game = tefuda.load(runaways.written(folder, skills))
    for copies in (10, 100):
        seconds, made = min(seconds_to_go(game, copies) for _ in range(5)), 2 * (copies + 1) ** 2
        bare = min(timeit.repeat("for _ in range(made): power += 1", "power = 0", number=1, globals={"made": made}))
        each = f"{seconds / made * 1e6:.2f} µs for each of {made:,} modifiers (bare Python {bare / made * 1e6:.2f})"
        print(f"auras, {copies:>3} cards a side: {seconds:.4f} s a move, {each}")
    times = {
        kind: seconds_to_go(tefuda.load(runaways.written(folder, text))) for kind, text in runaways.RUNAWAYS.items()
    }
    slowest = max(times, key=times.get)
    print(f"{len(times)} runaway rules: stopped after {median(times.values()):.2f} s (median)", end="")
    print(f", {times[slowest]:.2f} s at most ({slowest})")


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
                cost = cost_of(*arguments)
                print(f"{size:>7,} cards  {title:<22} {cost.cpu_seconds:6.2f} s {cost.megabytes:6.0f} MB")
        heavy_rules(Path(folder))
        games = tefuda.load("digiko"), tefuda.load("digiko", [pack])
    rounds = [[decisions_a_second(game) for game in games] for _ in range(5)]
    alone, beside = map(max, zip(*rounds, strict=True))
    print(f"decisions a second: {alone:,.0f} alone, {beside:,.0f} beside {sizes[-1]:,} cards in no deck")


if __name__ == "__main__":
    main()
