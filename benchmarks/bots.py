"""How often a bot beats another in the main games, with the seats swapped on every seed."""

import argparse
import math
import sys
import time

from tefuda._api.interface import load
from tefuda._tools.lab.intervals import rate
from tefuda._tools.simulation.games import Fixture, Setting, play_game


def duel(name: str, bot: str, rival: str, games: int, most_seconds: float) -> str:
    game = load(name)
    decks, wins, started = game.seating((), 2), 0, time.process_time()
    for number in range(games):
        seed, seat = divmod(number, 2)
        bots = (rival, bot) if seat else (bot, rival)
        wins += play_game(Setting([game]), Fixture(seed, decks, bots)).winner == seat
        print(f"{wins} of {number + 1}", end="\r", file=sys.stderr, flush=True)
        if seat and time.process_time() - started > most_seconds:
            games = number + 1
            break
    found, seconds = rate(wins, games), (time.process_time() - started) / games
    return (
        f"{name}: {bot} beats {rival} in {wins} of {games} games, {found['rate']:.1%} "
        f"({found['low']:.1%} to {found['high']:.1%}); {seconds:.3f} CPU seconds a game"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["digiko", "yandere"], metavar="GAME")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=math.inf, help="of CPU time, after which a row stops early")
    parser.add_argument("--bots", nargs="+", default=["greedy", "mcts:200"])
    parser.add_argument("--rival", default="random")
    given = parser.parse_args()
    for name in given.names:
        for bot in given.bots:
            print(duel(name, bot, given.rival, given.games, given.seconds), flush=True)


if __name__ == "__main__":
    main()
