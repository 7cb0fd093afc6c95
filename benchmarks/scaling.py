"""The speed-up of `tefuda sim --jobs`, and its memory as the number of games grows. Needs an idle machine."""

import argparse
import json
import os
import subprocess
import sys
import time

from tefuda._tools.workers import core_count


def sim(game: str, games: int, jobs: int) -> tuple[list[int], float, float]:
    """The wins, the seconds from start to exit, and the peak megabytes of the largest process."""
    words = ["sim", game, "--games", str(games), "--jobs", str(jobs), "--json"]
    started = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "tefuda", *words], stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, _, usage = os.wait4(process.pid, 0)
    megabytes = usage.ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)
    return json.loads(output)["wins"], time.perf_counter() - started, megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="digiko")
    parser.add_argument("--games", type=int, default=10_000, help="for the speed-up")
    parser.add_argument("--most", type=int, default=100_000, help="for the memory")
    given, cores = parser.parse_args(), core_count()
    wins, alone, _ = sim(given.game, given.games, 1)
    same, together, _ = sim(given.game, given.games, cores)
    print(
        f"{given.games:,} games of {given.game}: {alone:.1f} s with --jobs 1, {together:.1f} s with "
        f"--jobs {cores}; {alone / together:.2f} times as fast, with {'the same' if same == wins else 'OTHER'} wins"
    )
    for games in (max(1, given.most // 100), given.most):
        print(f"{games:,} games with --jobs {cores}: {sim(given.game, games, cores)[2]:.1f} MB at the peak")


if __name__ == "__main__":
    main()
