"""The native engine beside the Python one and OpenSpiel, on one core.

Both engines play whole games as `tefuda sim` has them do, down to an outcome in Python for each. Each rate is the best
of several rounds of CPU time, taken in turn with its peers' rounds. Builds go to a folder of their own, to be timed.
"""

import argparse
import itertools
import os
import random
import tempfile
import time
from collections.abc import Callable

import pyspiel

from costs import cost_of
from tefuda._api.interface import Game, load
from tefuda._tools.simulation.batches import play_games
from tefuda._tools.simulation.games import Fixture, Setting
from tefuda._tools.workers import core_count

MAIN_GAMES = ("digiko", "yandere")
NO_LIMIT = {"betting": "nolimit", "numPlayers": 2, "numRounds": 4, "blind": "2 1", "firstPlayer": "2 1 1 1"}
NO_LIMIT |= {
    "numSuits": 4,
    "numRanks": 13,
    "numHoleCards": 2,
    "numBoardCards": "0 3 1 1",
    "bettingAbstraction": "fullgame",
}
# Our game and options, and OpenSpiel's: one deal of each, as near alike as the two allow.
CLASSICS = {
    "hearts": ({}, "hearts", {}),
    "crazy_eights": ({}, "crazy_eights", {}),
    "leduc": ({}, "leduc_poker", {}),
    "goofspiel": ({}, "goofspiel", {}),
    "go_fish": ({}, "go_fish", {}),
    "euchre": ({"most_deals": 1}, "euchre", {}),
    "spades": ({"most_deals": 1}, "spades", {}),
    "gin_rummy": ({"target": 0}, "gin_rummy", {}),
    "cribbage": ({}, "cribbage", {}),
    "dou_dizhu": ({"redeals": 0}, "dou_dizhu", {}),
    "hanabi": ({}, "hanabi", {}),
    "holdem": ({"hands": 1, "starting_chips": 100}, "universal_poker", NO_LIMIT | {"stack": "100 100"}),
    "klondike": ({"open_stock": True}, "solitaire", {"depth_limit": 150}),
}
# Rollouts are shared out over this many deals, so each round plays a multiple of it.
DEALS = 20
# Does so many games.
Work = Callable[[int], object]


def ours(game: Game, bot: str, native: bool, seats: int = 0, most_decisions: int = 10_000) -> Work:
    seats = seats or game.rules.default_players
    decks, bots, setting = game.seating((), seats), (bot,) * seats, Setting([game], native=native)

    def work(games: int) -> None:
        outcomes = play_games(setting, [Fixture(n, decks, bots, most_decisions=most_decisions) for n in range(games)])
        assert all(each.native == native for each in outcomes)

    return work


def evaluate_bots(game: pyspiel.Game) -> Work:
    """A call from Python for each game, which is dealt and played in C++ between random bots."""
    bots, seeds = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())], itertools.count()
    return lambda games: [pyspiel.evaluate_bots(game.new_initial_state(), bots, next(seeds)) for _ in range(games)]


def dealt(game: pyspiel.Game, rng: random.Random) -> pyspiel.State:
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
    return state


def bare_rollouts(game: pyspiel.Game) -> Work:
    """The random rollouts of its search, with no bots and no Python between games.

    They begin after the deal, which is not timed: a search from before it crashes OpenSpiel.
    """
    rng = random.Random(0)
    starts = [dealt(game, rng) for _ in range(DEALS)]

    def work(games: int) -> None:
        evaluator = pyspiel.RandomRolloutEvaluator(games // DEALS, 0)
        search = pyspiel.MCTSBot(game, evaluator, 2, 1, 10**6, False, 0, False)
        for start in starts:
            search.mcts_search(start)

    return work


def seconds_for(work: Work, games: int) -> float:
    started = time.process_time()
    work(games)
    return max(time.process_time() - started, 1e-9)


def games_in(work: Work, seconds: float) -> int:
    return DEALS * max(1, int(seconds / min(seconds_for(work, DEALS) for _ in range(2))))


def rates(works: list[Work], seconds: float, games: int = 0) -> list[float]:
    """Games a second. With `games`, every round plays just those."""
    sizes = [games or games_in(work, seconds / 5) for work in works]
    rounds = [[size / seconds_for(work, size) for work, size in zip(works, sizes, strict=True)] for _ in range(5)]
    return [max(each) for each in zip(*rounds, strict=True)]


def print_builds() -> None:
    for name in MAIN_GAMES:
        with tempfile.TemporaryDirectory() as os.environ["TEFUDA_CACHE"]:
            for state in ("first build", "already built"):
                game, started = load(name), time.perf_counter()
                game.engine()
                print(f"{name}: {state}, {time.perf_counter() - started:.1f} s")
    del os.environ["TEFUDA_CACHE"]


def print_main_games() -> None:
    for game in map(load, MAIN_GAMES):
        for bot, games in (("random", 200), ("greedy", 20), ("mcts:200", 1)):
            native, python = rates([ours(game, bot, each) for each in (True, False)], 0, games)
            print(f"{game.name}, {bot}: {native:,.1f} games/s, {native / python:.0f} times Python's {python:,.2f}")


def print_classics(names: list[str], seconds: float) -> None:
    print(f"{'games a second':14}{'native':>10}{'Python':>9}{'evaluate_bots':>15}{'':7}{'bare rollouts':>15}")
    for name in names:
        options, their_name, settings = CLASSICS[name]
        game, theirs = load(name, options=options), pyspiel.load_game(their_name, settings)
        seats, most = theirs.num_players(), settings.get("depth_limit", 10_000)
        in_turns = pyspiel.convert_to_turn_based(theirs) if name == "goofspiel" else theirs
        works = [ours(game, "random", each, seats, most) for each in (True, False)]
        works.append(evaluate_bots(theirs))
        if theirs.get_type().reward_model == pyspiel.GameType.RewardModel.TERMINAL:  # its search refuses other games
            works.append(bare_rollouts(in_turns))
        native, python, *peers = rates(works, seconds)
        beside = "".join(f"{peer:>15,.0f}{native / peer:>6.2f}x" for peer in peers)
        print(f"{name:14}{native:>10,.0f}{python:>9,.0f}{beside}", flush=True)


def print_lab() -> None:
    load("digiko").engine()
    with tempfile.TemporaryDirectory() as folder:
        words = "-m", "tefuda", "lab", "digiko", "--jobs", 1, "--out", folder, "--engine"
        native, python = (cost_of(*words, engine).seconds for engine in ("native", "python"))
        print(f"lab digiko --jobs 1: {native:.1f} s, {native / python:.3f} of Python's {python:.0f} s")


def print_jobs() -> None:
    load("digiko").engine()
    words = "sim", "digiko", "--bot", "greedy", "--games", 20_000, "--engine", "native", "--jobs"
    alone, together = (cost_of("-m", "tefuda", *words, jobs).seconds for jobs in (1, core_count()))
    print(f"{' '.join(map(str, words))} {core_count()}: {together:.1f} s, {alone / together:.2f} times as fast as one")


def print_memory() -> None:
    for name, bot, games in (("digiko", "random", 500_000), ("yandere", "greedy", 10_000)):
        load(name).engine()
        for share in (games // 10, games):
            peak = cost_of("-m", "tefuda", "sim", name, "--bot", bot, "--games", share, "--engine", "native").megabytes
            print(f"sim {name} --bot {bot} --games {share}: {peak:.1f} MB at the peak")


def main() -> None:
    parts = "builds", "main", "classics", "lab", "jobs", "memory"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--classics", nargs="+", choices=CLASSICS, default=list(CLASSICS))
    parser.add_argument("--seconds", type=float, default=1, help="of CPU time for each rate of a classic")
    given = parser.parse_args()
    printers = (
        print_builds,
        print_main_games,
        lambda: print_classics(given.classics, given.seconds),
        print_lab,
        print_jobs,
        print_memory,
    )
    for part, printer in zip(parts, printers, strict=True):
        if part in given.only:
            printer()


if __name__ == "__main__":
    main()
