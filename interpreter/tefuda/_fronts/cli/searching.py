"""What `tune` and `build` share: their flags, their decks, and running a search that can be stopped."""

import math
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from tefuda._api.interface import Game
from tefuda._fronts.cli import common
from tefuda._fronts.cli.engine_flag import engine_for, engine_name
from tefuda._fronts.cli.runs import FAULTS_FOLDER, end_run
from tefuda._fronts.cli.seating import check_bots, seat_count, warn_of_guesses
from tefuda._fronts.cli.text import printable
from tefuda._sources.deck_cards import DeckCards
from tefuda._sources.diagnostics import Error
from tefuda._sources.files import shown_path
from tefuda._tools.balancing.arena import Arena, Limits
from tefuda._tools.engines import Wish
from tefuda._tools.simulation.tally import FaultyGames, make_folder
from tefuda._tools.workers import core_count

Json = dict[str, Any]
USUAL_SECONDS = 110
Seconds = Annotated[
    float | None,
    typer.Option("--seconds", help=f"The longest that it may take; {USUAL_SECONDS} unless --games is given."),
]
Games = Annotated[int | None, typer.Option("--games", min=1, help="Stop after this many games, for a repeatable run.")]
Bot = Annotated[str | None, typer.Option("--bot", help="random, greedy or mcts:N, for every seat.")]
Stop = KeyboardInterrupt | Error | None


def checked_limits(seconds: float | None, games: int | None, bot: str | None, cluster: str | None) -> Limits:
    if seconds is not None and not 0 < seconds < math.inf:
        raise typer.BadParameter("give a number of seconds above 0", param_hint="--seconds")
    check_bots([bot] if bot is not None else [])
    if cluster is not None:
        common.need_extra("cluster")
    return Limits(seconds or (math.inf if games else USUAL_SECONDS), games or math.inf)


def check_out(out: Path, suffixes: tuple[str, ...], game: Game, decks: Sequence[str]) -> None:
    """Before the search, so that its time is not lost."""
    if not out.name.lower().endswith(suffixes) or out.is_dir():
        raise typer.BadParameter(f'name a file that ends in {suffixes[0]}, not "{out}"', param_hint="--out")
    read = {*game.rules.files, *(os.path.realpath(deck) for deck in decks)}
    if os.path.realpath(out) in read:
        problem = f'"{out}" is one of the files that this search starts from; name another'
        raise typer.BadParameter(problem, param_hint="--out")
    make_folder(out.parent)
    if not os.access(out.parent, os.W_OK):
        raise Error(f'the folder "{shown_path(out.parent)}" cannot be written to; name another with --out')


def named_decks(game: Game, chosen: Sequence[str], seats: int) -> dict[str, DeckCards]:
    """Those chosen, or else the game's own that are legal."""
    warn_of_guesses(game, chosen)
    found: dict[str, DeckCards] = {}
    for deck in dict.fromkeys(chosen or game.rules.default_decks):
        name = deck if deck in game.decks or Path(deck).name in (*found, *game.decks) else Path(deck).name
        try:
            found[name] = game.seating([deck] * seats, seats)[0]
        except Error as error:
            if chosen:
                raise
            print(printable(f"note: a deck is left out, as {error.diagnostics[0].message}"), file=sys.stderr)
    return found


def effort(result: dict[str, Any]) -> str:
    played = f"Played {result['games']:,} games in {result['seconds']:.0f} s."
    return f"{played} In brackets is how far luck could have moved each figure."


class Search:
    """One run of a command."""

    def __init__(self, game: Game, players: int | None, bot: str | None, seed: int, limits: Limits, out: Path) -> None:
        self.seats, self._faulty = seat_count(game, players, (), ()), FaultyGames(out.parent / FAULTS_FOLDER)
        self.arena = Arena(game, self.seats, bot, seed, limits, self._faulty)
        self.stopped_by: Stop = None
        self._native = False

    def choose_engine(self, wish: Wish, decks: Iterable[DeckCards], jobs: int, cluster: str | None) -> None:
        work = partial(self.arena.seconds_in_python, decks, jobs or core_count())
        self._native = engine_for(wish, [self.arena.game], work, jobs, cluster).native

    def run(
        self, title: str, work: Callable[[], None], note: Callable[[], str], jobs: int, cluster: str | None
    ) -> None:
        """It returns only if there is something to tell."""
        arena = self.arena
        try:
            with common.progress(title, 1) as show:

                def tell() -> None:
                    show(min(arena.spent, 1), printable(f"{arena.played:,} games{note()}"))

                with arena.staffed(jobs, cluster, tell, self._native):
                    work()
        except (KeyboardInterrupt, Error) as stop:
            if not arena.finished:
                raise
            self.stopped_by = stop
        if not arena.finished:
            faults = [fault["message"] for fault in self._faulty.as_json()]
            cause = f"they met this fault:\n{faults[0]}" if faults else 'try the game with "tefuda fuzz"'
            raise Error(f"no game was played to its end; {cause if arena.played else 'give more --seconds'}")

    def facts(self) -> dict[str, Any]:
        return {
            "game": self.arena.game.name,
            "seed": self.arena.seed,
            "engine": engine_name(self.arena.played_natively),
            "games": self.arena.played,
            "seconds": round(self.arena.seconds, 2),
            "interrupted": self.stopped_by is not None,
            "faulty_games": self._faulty.as_json(),
        }

    def end(self) -> NoReturn:
        end_run(self._faulty, self.stopped_by, self.arena.played)
        raise typer.Exit(0)


@contextmanager
def telling(result: Json, summary: Iterable[str], as_json: bool) -> Iterator[None]:
    """A search takes long, so its result is told even if its file cannot be written."""
    try:
        yield
    finally:
        if as_json:
            common.print_json(result)
        else:
            print(*summary, sep="\n")
