"""Times the Python engine at random play and copying, beside RLCard and OpenSpiel.

Everything runs on one core through public APIs. Each figure is the best of several short rounds of
CPU time, taken in turn with its peers' rounds, so that a busy machine slows them all alike.
"""

import argparse
import copy
import itertools
import random
import resource
import sys
import time
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import tefuda
from costs import cost_of

ROUND_SECONDS = 0.25
MAIN_GAMES = ("digiko", "yandere")
GAMES = ("leduc", "hearts", "crazy_eights", *MAIN_GAMES)

# Does a small piece of work, and returns how many of the figure's units that was.
Work = Callable[[], int]


class Figure(NamedTuple):
    game: str
    unit: str
    ours: Work
    peers: list[tuple[str, Work]]


@cache
def loaded(name: str) -> tefuda.Game:
    return tefuda.load(name)


def tefuda_game(name: str) -> Work:
    """Plays one game at random and returns its number of decisions."""
    game, seeds, choice = loaded(name), itertools.count(), random.Random(0).choice

    def play() -> int:
        match, decisions = game.start(seed=next(seeds)), 0
        while not match.over:
            match.play(choice(match.decision.moves))
            decisions += 1
        return decisions

    return play


def open_spiel_game(name: str) -> Work:
    """Chance is uniform in these games, so its outcomes also come from `legal_actions()`."""
    import pyspiel

    game, choice = pyspiel.load_game(name), random.Random(0).choice

    def play() -> int:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
        return 1

    return play


def rlcard_env(name: str) -> Any:
    import numpy
    import rlcard
    from rlcard.agents.random_agent import RandomAgent

    numpy.random.seed(0)
    env = rlcard.make(name, config={"seed": 0})
    env.set_agents([RandomAgent(env.num_actions) for _ in range(env.num_players)])
    return env


@cache
def rlcard_run(name: str) -> Work:
    """Plays one game under `env.run` and returns its number of decisions."""
    env = rlcard_env(name)

    def play() -> int:
        before = env.timestep
        env.run()
        return int(env.timestep - before)

    return play


@cache
def rlcard_bare_game(name: str) -> Work:
    """Plays one game with no agents or encoded observations, and returns its number of decisions."""
    game, choice = rlcard_env(name).game, random.Random(0).choice

    def play() -> int:
        (state, _), decisions = game.init_game(), 0
        while not game.is_over():
            state, _ = game.step(choice(state["legal_actions"]))
            decisions += 1
        return decisions

    return play


def once(action: Callable[[], object]) -> Work:
    def work() -> int:
        action()
        return 1

    return work


def match_copies(name: str) -> Work:
    """Copies matches from the middle of twenty random games."""
    matches = []
    for seed in range(20):
        match, choice, past = loaded(name).start(seed=seed), random.Random(seed).choice, []
        while not match.over:
            past.append(match.copy())
            match.play(choice(match.decision.moves))
        matches.append(past[len(past) // 2])

    def work() -> int:
        for match in matches:
            match.copy()
        return len(matches)

    return work


@cache
def uno_deep_copy() -> Work:
    game, choice = rlcard_env("uno").game, random.Random(0).choice
    state, _ = game.init_game()
    for _ in range(10):
        state, _ = game.step(choice(state["legal_actions"]))
    return once(lambda: copy.deepcopy(game))


def figures(name: str) -> list[Figure]:
    if name in MAIN_GAMES:
        playing = [("RLCard Uno, env.run", rlcard_run("uno")), ("RLCard Uno, bare loop", rlcard_bare_game("uno"))]
        return [
            Figure(name, "decisions/s", tefuda_game(name), playing),
            Figure(name, "copies/s", match_copies(name), [("RLCard Uno, deepcopy", uno_deep_copy())]),
        ]
    if name == "leduc":
        peers = [
            ("RLCard, env.run", once(rlcard_run("leduc-holdem"))),
            ("RLCard, bare loop", once(rlcard_bare_game("leduc-holdem"))),
        ]
    else:
        peers = [("OpenSpiel, Python loop", open_spiel_game(name))]
    return [Figure(name, "games/s", once(tefuda_game(name)), peers)]


def rate(work: Work) -> float:
    units, start = 0, time.process_time()
    while (spent := time.process_time() - start) < ROUND_SECONDS:
        # Reading the clock is a system call, which would weigh on the shortest games.
        for _ in range(10):
            units += work()
    return units / spent


def best_rates(works: list[Work], seconds: float) -> dict[Work, float]:
    best = dict.fromkeys(works, 0.0)
    for _ in range(max(1, round(seconds / ROUND_SECONDS / len(best)))):
        for work in best:
            best[work] = max(best[work], rate(work))
    return best


def print_rates(chosen: list[Figure], seconds: float) -> None:
    works = [work for each in chosen for work in (each.ours, *(peer for _, peer in each.peers))]
    best = best_rates(works, seconds)
    for game, unit, work, peers in chosen:
        print(f"{game:<26}{best[work]:>9,.0f} {unit:<12}{1e6 / best[work]:>7.1f} µs")
        for name, peer in peers:
            print(f"  {name:<24}{best[peer]:>9,.0f} {unit:<12}{best[work] / best[peer]:>7.2f} x")


def command_seconds(*arguments: str) -> tuple[float, float]:
    """The least wall time and CPU time of three runs of Python."""
    costs = [cost_of(*arguments) for _ in range(3)]
    return min(each.seconds for each in costs), min(each.cpu_seconds for each in costs)


def print_check_time() -> None:
    wall, cpu = command_seconds("-m", "tefuda", "check", "digiko")
    print(f"{'tefuda check digiko':<26}{wall:>9.2f} s wall, {cpu:.2f} s CPU")
    wall, cpu = command_seconds("-c", "pass")
    print(f"{'  starting Python':<26}{wall:>9.2f} s wall, {cpu:.2f} s CPU")


def print_memory(name: str, games: int) -> None:
    play, peaks = tefuda_game(name), []
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    for tenth in range(1, 11):
        for _ in range(games // 10):
            play()
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / megabyte)
        print(f"{name}: peak {peaks[-1]:.1f} MB after {tenth * (games // 10):,} games", flush=True)
    growth = peaks[-1] - peaks[0]
    print(f"{name}: grew {growth:.1f} MB after the first tenth")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"any of {', '.join(GAMES)}; all by default")
    parser.add_argument("--seconds", type=float, default=55, help="CPU time for all rounds together")
    parser.add_argument(
        "--memory",
        type=int,
        nargs="?",
        const=100_000,
        metavar="GAMES",
        help="instead, watch memory over this many games (100,000) of digiko or each GAME",
    )
    args = parser.parse_args()
    if unknown := [name for name in args.games if name not in GAMES]:
        parser.error(f"no benchmark for {unknown[0]}; choose from {', '.join(GAMES)}")
    if args.memory is not None:
        for name in args.games or ["digiko"]:
            print_memory(name, args.memory)
        return
    names = args.games or GAMES
    print_rates([figure for name in names for figure in figures(name)], args.seconds)
    if "digiko" in names:
        print_check_time()


if __name__ == "__main__":
    main()
