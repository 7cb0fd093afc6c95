"""How well a bot plays. With no game named, every bundled game.

On each seed the bot takes each side in turn, and its rival the others. Then the rival takes that side too, which shows
what the side is worth. With `--head-to-head`, only the bot's wins are counted.
"""

import argparse
import math
import sys
import time
from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean, stdev

from tefuda._api.interface import Game, load, start
from tefuda._sources.bundled import bundled_games
from tefuda._tools.lab.intervals import rate
from tefuda._tools.simulation.batches import play_games
from tefuda._tools.simulation.games import Fixture, Setting

Side = tuple[int, ...]
Result = tuple[bool, int]  # whether the side won, and the score of its first seat


def sittings(game: Game) -> Iterator[tuple[int, Side]]:
    for seed in count():
        for side in start(game, seed).teams:
            yield seed, side


def play(game: Game, seed: int, side: Side, bot: str, rival: str) -> Result:
    seats = game.rules.default_players
    bots = tuple(bot if seat in side else rival for seat in range(seats))
    [outcome] = play_games(Setting([game], native=True), [Fixture(seed, game.seating((), seats), bots)])
    if not outcome.finished:
        sys.exit(f"{game.name}, seed {seed}, {bots}: {outcome.ending or outcome.result}")
    return side[0] in outcome.winners, outcome.scores[side[0]]


def wins(results: list[Result]) -> str:
    won = sum(won for won, _ in results)
    found = rate(won, len(results))
    return f"wins {won} of {len(results)}, {found['rate']:.1%} ({found['low']:.1%} to {found['high']:.1%})"


def mean(values: list[int]) -> str:
    doubt = 1.96 * stdev(values) / math.sqrt(len(values)) if len(values) > 1 else math.inf
    return f"{fmean(values):.2f} ±{doubt:.2f}"


def measure(name: str, bot: str, given: argparse.Namespace) -> str:
    (game := load(name)).engine()
    started = time.process_time()
    played: dict[tuple[int, Side], Result] = {}
    for seed, side in islice(sittings(game), given.games):
        if 0 in side and played and time.process_time() - started > given.seconds:
            break
        played[seed, side] = play(game, seed, side, bot, given.rival)
        print(f"{len(played)} games", end="\r", file=sys.stderr, flush=True)
    own, seconds = list(played.values()), (time.process_time() - started) / len(played)
    lines = [f"{name}: {bot} against {given.rival} {wins(own)}; {1000 * seconds:.1f} ms of CPU a game"]
    if not given.head_to_head:
        usual = [play(game, seed, side, given.rival, given.rival) for seed, side in played]
        gains = [ours - theirs for (_, ours), (_, theirs) in zip(own, usual, strict=True)]
        lines.append(f"  {given.rival} in its place {wins(usual)}")
        lines.append(f"  {bot} scores {mean([score for _, score in own])}, which is {mean(gains)} more")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=sorted(bundled_games()), metavar="GAME")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=math.inf, help="of CPU time, after which no new seed is begun")
    parser.add_argument("--bots", nargs="+", default=["greedy"])
    parser.add_argument("--rival", default="random")
    parser.add_argument("--head-to-head", action="store_true")
    given = parser.parse_args()
    for name in given.names:
        for bot in given.bots:
            print(measure(name, bot, given), flush=True)


if __name__ == "__main__":
    main()
