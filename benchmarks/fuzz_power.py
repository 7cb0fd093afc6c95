"""How soon the fuzzer finds the two holes in Yandere Colosseum's printed rules, with no hint.

Run: python benchmarks/fuzz_power.py [SEEDS]. Times are CPU seconds until the finding is shrunk and written.
The baseline plays the game's own decks at random, for as long as the fuzzer's slowest run took.
"""

import statistics
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import tefuda
from tefuda._api.interface import load, start
from tefuda._tools.fuzz.search import Search
from tefuda._tools.scenarios import run_paths

HOLES = {"deck_needs_both_kinds": "endless_effect", "stall_ends_game": "never_ends"}
LIMIT = 60
LONGEST = 5000


class Found(Exception):
    pass


def first_finding(game, seed, folder):
    search, started = Search(game, folder, seed, LIMIT), time.process_time()

    def stop_when_found():
        if search.findings:
            raise Found

    with suppress(Found):
        search.run(tell=stop_when_found)
    return search, time.process_time() - started


def random_play(game, seconds):
    """How many games were played, and how many of them faulted or did not end."""
    games, faulty, until = 0, 0, time.process_time() + seconds
    while time.process_time() < until:
        games += 1
        with suppress(tefuda.Fault):
            match, chance = start(game, games), Random(games)
            for _ in range(LONGEST):
                if match.over:
                    break
                match.play(chance.choice(match.decision.moves))
            if match.over:
                continue
        faulty += 1
    return games, faulty


def main(seeds):
    for option, kind in HOLES.items():
        game, times, games, moves = load("yandere", options={option: False}), [], [], []
        for seed in range(seeds):
            with tempfile.TemporaryDirectory() as folder:
                search, seconds = first_finding(game, seed, Path(folder))
                if [each.kind for each in search.findings] != [kind] or run_paths([folder])[0].ok:
                    raise SystemExit(f"{option}=false, seed {seed}: no failing scenario of the kind {kind}")
            times.append(seconds)
            games.append(search.games)
            moves.append(search.findings[0].moves)
        print(
            f"{option}=false: {kind} found on {seeds} of {seeds} seeds, in {statistics.median(times):.1f} s "
            f"(slowest {max(times):.1f} s), within {max(games)} games, shrunk to at most {max(moves)} moves"
        )
        print("  random play of the game's own decks: {:,} games, {} faulty".format(*random_play(game, max(times))))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 5)
