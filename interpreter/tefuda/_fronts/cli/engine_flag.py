"""The `--engine` flag, and what is said when the native engine cannot be had."""

import sys
from collections.abc import Callable, Sequence
from typing import Annotated

import typer

from tefuda._api.interface import Game
from tefuda._fronts.cli import common
from tefuda._fronts.cli.text import printable
from tefuda._sources.diagnostics import Error
from tefuda._tools.engines import WISH_VARIABLE, Choice, Wish, chosen
from tefuda._tools.workers import core_count

_HELP = "native is many times faster, with the same results. auto builds it when the run is long enough."
Engine = Annotated[Wish, typer.Option("--engine", envvar=WISH_VARIABLE, show_envvar=False, help=_HELP)]


def engine_for(
    wish: Wish, games: Sequence[Game], work: Callable[[], float], jobs: int, cluster: str | None, traced: bool = False
) -> Choice:
    """`work` gives the seconds that one core would take in Python."""
    if wish is Wish.python:
        return Choice(False)
    seconds = work() / min(jobs or core_count(), core_count()) if wish is Wish.auto else 0
    with common.progress("Preparing the native engine", None):
        choice = chosen(wish, games, seconds, traced=traced, here=cluster is None)
    if choice.obstacle and wish is Wish.native and choice.obstacle.is_of_this_machine:
        raise Error(f"the native engine {choice.obstacle}. Or leave out --engine native")
    if choice.obstacle:
        print(printable(f"note: playing in Python, as the faster native engine {choice.obstacle}"), file=sys.stderr)
    return choice


def engine_name(native_games: int) -> str:
    return "native" if native_games else "python"
