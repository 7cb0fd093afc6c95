"""Plays many games of Hearts and Crazy Eights, and all of Leduc, in lockstep with OpenSpiel.

It stops at the first difference, and otherwise prints how often the rare cases came up.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

import tefuda

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from open_spiel_lockstep import play_crazy_eights, play_hearts, walk_leduc


def report(name: str, games: int, seen: Counter[str]) -> None:
    print(f"{name}: {games:,} games, no difference", flush=True)
    for case, count in sorted(seen.items()):
        print(f"  {case}: {count:,}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="of Hearts, and of Crazy Eights")
    parser.add_argument("--invariants", action="store_true", help="also check the invariants at every step")
    args = parser.parse_args()
    seeds = range(args.games)
    report("leduc, the whole tree", walk_leduc(tefuda.load("leduc")), Counter())
    hearts, eights = tefuda.load("hearts"), tefuda.load("crazy_eights")
    report("hearts", args.games, sum((play_hearts(hearts, seed, args.invariants) for seed in seeds), Counter()))
    games = (play_crazy_eights(eights, seed, 3 + seed % 3, args.invariants) for seed in seeds)
    report("crazy_eights, 3 to 5 players", args.games, sum(games, Counter()))


if __name__ == "__main__":
    main()
