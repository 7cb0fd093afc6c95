"""Times random play beside an earlier commit, by default the first release, and prints this one's share of its speed.

Run: python benchmarks/against_commit.py [COMMIT]. Each figure is the median over short rounds of the CPU time for a
decision, taken in turns, so that a busy machine slows both alike.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from statistics import geometric_mean, median

ROOT = Path(__file__).parents[1]
FIRST_RELEASE = "6e1a2ed"
ROUNDS = 100
MATCHES_A_ROUND = {"leduc": 200, "hearts": 12, "crazy_eights": 12, "digiko": 8, "yandere": 3, "duel": 4, "bazaar": 2}


def serve():
    """Plays a round of each game that standard input names, and prints the seconds for a decision."""
    import tefuda

    load = cache(tefuda.load)
    for name in map(str.strip, sys.stdin):
        game, choose, decisions = load(name), random.Random(0).choice, 0
        start = time.process_time()
        for seed in range(MATCHES_A_ROUND[name]):
            match = game.start(seed)
            while not match.over:
                match.play(choose(match.decision.moves))
                decisions += 1
        print((time.process_time() - start) / decisions, flush=True)


def player_in(folder):
    command, pipe = [sys.executable, __file__, "--serve"], subprocess.PIPE
    env = os.environ | {"PYTHONPATH": str(Path(folder, "interpreter"))}
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=env)


def a_round(player, name):
    print(name, file=player.stdin, flush=True)
    return float(player.stdout.readline())


def compare(commit):
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        with player_in(folder) as then, player_in(ROOT) as now:
            shares = []
            for name in MATCHES_A_ROUND:
                shares.append(median(a_round(then, name) / a_round(now, name) for _ in range(ROUNDS)))
                print(f"{name:13} {shares[-1]:.2f}")
    print(f"{'overall':13} {geometric_mean(shares):.2f}")


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else compare(*sys.argv[1:] or [FIRST_RELEASE])
