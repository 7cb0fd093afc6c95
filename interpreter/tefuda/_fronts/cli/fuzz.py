"""`tefuda fuzz`: looks for holes in a game's rules."""

import sys
import time
from math import inf, isfinite
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tefuda._fronts.cli import common
from tefuda._fronts.cli.engine_flag import Engine, engine_for, engine_name
from tefuda._sources.diagnostics import Error
from tefuda._tools.engines import Wish
from tefuda._tools.stopping import uninterrupted
from tefuda._tools.workers import core_count

if TYPE_CHECKING:
    from tefuda._tools.fuzz.search import Search

_USUAL_SECONDS = 30.0
_SAVED_A_GAME, _SHARE_SAVED = 0.01, 1 / 3  # by the native engine: in seconds, and of the time; audits stay in Python


def command(
    game: common.GameName,
    packs: common.Packs = None,
    options: common.Options = None,
    seconds: Annotated[
        float | None, typer.Option("--seconds", min=0, help="How long to search; 30 unless --games is given.")
    ] = None,
    games: Annotated[
        int | None, typer.Option("--games", min=1, help="Stop after this many games, for a repeatable run.")
    ] = None,
    seed: common.Seed = 0,
    jobs: common.Jobs = 1,
    cluster: common.Cluster = None,
    engine: Engine = Wish.auto,
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="Where findings go.")] = Path("findings"),
    invent_cards: Annotated[bool, typer.Option("--invent-cards", help="Also play with made-up cards.")] = False,
    as_json: common.AsJson = False,
) -> None:
    """Play odd decks in odd ways, and write each hole in the rules as a small scenario."""
    from tefuda._tools.fuzz.search import Search  # Hypothesis is slow to import

    if seconds is not None and not isfinite(seconds):
        raise typer.BadParameter("give a number of seconds", param_hint="--seconds")
    if cluster is not None:
        common.need_extra("cluster")
    if blocking := next((each for each in (out, *out.parents) if each.is_file()), None):
        raise Error(f"--out needs a folder, but {blocking} is a file")
    limit = seconds if seconds is not None else inf if games else _USUAL_SECONDS
    loaded = common.load_game(game, packs, options)
    saved = min(limit * _SHARE_SAVED * (jobs or core_count()), (games or inf) * _SAVED_A_GAME)
    native = engine_for(engine, [loaded], lambda: 0 if invent_cards else saved, jobs, cluster, traced=True).native
    search = Search(loaded, out, seed, limit, games, invent_cards, native)
    started, stopped = time.monotonic(), ""
    try:
        with common.progress("Fuzzing", 1) as show:

            def tell() -> None:
                done = max((time.monotonic() - started) / max(limit, 0.001), search.games / (games or inf))
                show(min(done, 1), f"{search.games:,} games, {_counted(len(search.findings))}")

            search.run(jobs, cluster, tell)
    except KeyboardInterrupt:
        stopped = "Stopped early."
    except Error as error:
        if not search.findings:
            raise
        stopped = str(error)
    elapsed = time.monotonic() - started
    with uninterrupted():
        if stopped:
            print(stopped, file=sys.stderr)
        elif not search.games:
            print("warning: no game was finished in that time; give more --seconds", file=sys.stderr)
        if as_json:
            common.print_json(_as_json(search, elapsed, bool(stopped)))
        else:
            _print_summary(search, elapsed)
        raise typer.Exit(1 if search.findings else 0)


def _as_json(search: "Search", elapsed: float, interrupted: bool) -> dict[str, Any]:
    return {
        "games": search.games,
        "decisions": search.moves,
        "invented_cards": search.invented,
        "seed": search.seed,
        "engine": engine_name(search.native_games),
        "seconds": round(elapsed, 2),
        "interrupted": interrupted,
        "findings": [each.as_json() for each in search.findings],
        "coverage": search.coverage.as_json(),
    }


def _print_summary(search: "Search", elapsed: float) -> None:
    print(search.coverage.report(most=10), end="\n\n")
    for number, finding in enumerate(search.findings, 1):
        print(f"Finding {number}: {finding.kind.replace('_', ' ')}\n{finding.message}")
        print(f"Scenario: {finding.scenario}\n")
    invented = f" with {search.invented:,} invented cards" if search.invent_cards else ""
    print(f"{search.games:,} games{invented} in {elapsed:.1f} s: {_counted(len(search.findings))}.")


def _counted(findings: int) -> str:
    return f"{findings or 'no'} finding{'s' * (findings != 1)}"
