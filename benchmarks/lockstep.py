"""Plays many games of each classic, and all of Leduc, in lockstep with OpenSpiel.

It stops at the first difference, and otherwise prints how often the rare cases came up.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

import tefuda

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from open_spiel_lockstep import lockstep_module, lockstep_names, play_crazy_eights, play_hearts, walk_leduc


def report(name: str, games: int, seen: Counter[str]) -> None:
    print(f"{name}: {games:,} games, no difference", flush=True)
    for case, count in sorted(seen.items()):
        print(f"  {case}: {count:,}", flush=True)


def player_of(name: str) -> Callable[[int, bool], Counter[str]]:
    if name in lockstep_names():
        return lockstep_module(name).play
    game = tefuda.load(name)
    if name == "hearts":
        return partial(play_hearts, game)
    return lambda seed, invariants: play_crazy_eights(game, seed, 3 + seed % 3, invariants)


def main() -> None:
    known = ["leduc", "hearts", "crazy_eights", *lockstep_names()]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help=f"by default all: {', '.join(known)}")
    parser.add_argument("--games", type=int, default=1_000, help="of each but Leduc")
    parser.add_argument("--invariants", action="store_true", help="also check the invariants at every step")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in known]:
        parser.error(f"there is no lockstep for {', '.join(unknown)}")
    for name in args.names or known:
        if name == "leduc":
            report("leduc, the whole tree", walk_leduc(tefuda.load(name)), Counter())
        else:
            play = player_of(name)
            report(name, args.games, sum((play(seed, args.invariants) for seed in range(args.games)), Counter()))


if __name__ == "__main__":
    main()
