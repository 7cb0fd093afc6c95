"""`tefuda lab`: plays many games, and writes a balance report as HTML and JSON."""

import json
import os
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from tefuda._fronts.cli import common
from tefuda._fronts.cli.engine_flag import Engine, engine_for
from tefuda._fronts.cli.phrases import Language
from tefuda._fronts.cli.runs import FAULTS_FOLDER, Invariants, end_run, game_arguments
from tefuda._fronts.cli.seating import bots_by_seat, check_bots, seat_count, warn_of_guesses
from tefuda._fronts.cli.text import printable
from tefuda._tools.engines import Wish
from tefuda._tools.lab.plan import Plan
from tefuda._tools.lab.words import Words
from tefuda._tools.simulation.games import Fixture, Outcome, Setting
from tefuda._tools.simulation.running import play_all
from tefuda._tools.simulation.tally import FaultyGames, make_folder
from tefuda._tools.stopping import uninterrupted

USUAL_GAMES, _GAMES_WITHOUT_SPEED = 2000, 600
_GAMES_HELP = f"Games between the decks, {USUAL_GAMES:,} unless given; card trials grow with it."
_DECK_HELP = "A deck's name or a deck list file. One meets all the game's decks; several meet each other."
_AGAINST_HELP = "Compare with a variant: NAME=VALUE or a pack. Repeat it to make several changes at once."


def command(
    game: common.GameName,
    pack: common.Packs = None,
    option: common.Options = None,
    games: Annotated[int | None, typer.Option("--games", min=1, help=_GAMES_HELP)] = None,
    seed: common.Seed = 0,
    deck: Annotated[list[str] | None, typer.Option("--deck", help=_DECK_HELP)] = None,
    bot: common.Bots = None,
    players: common.Players = None,
    jobs: common.Jobs = 0,
    cluster: common.Cluster = None,
    engine: Engine = Wish.auto,
    invariants: Invariants = False,
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="Where the report goes.")] = Path("report"),
    against: Annotated[list[str] | None, typer.Option("--against", metavar="CHANGE", help=_AGAINST_HELP)] = None,
    language: Annotated[Language, typer.Option("--language", help="The language of the report.")] = Language.en,
    as_json: common.AsJson = False,
) -> None:
    """Measure a game's balance, and write report.html and report.json."""
    check_bots(bot or ())
    for extra in ["lab"] + ["cluster"] * (cluster is not None):
        common.need_extra(extra)
    from tefuda._tools.lab.experiment import Experiment
    from tefuda._tools.lab.page import page
    from tefuda._tools.lab.summary import terminal_lines

    versions = [(pack or [], option or [])]
    if against:
        versions.append(_variant(*versions[0], against))
    variants = [common.load_game(game, *version) for version in versions]
    arguments = [game_arguments(game, *version) for version in versions]
    seats = seat_count(variants[0], players, bot or (), deck or ())
    variants[-1].seat_count(seats)
    planned = partial(
        Plan, variants, seed=seed, decks=deck or (), seats=seats, bots=bots_by_seat(bot, seats) if bot else ()
    )
    plan = planned(games or USUAL_GAMES)
    warn_of_guesses(variants[0], deck)
    make_folder(out)
    faulty, say = FaultyGames(out / FAULTS_FOLDER), Words(variants[-1], language.value)
    choice = engine_for(engine, variants, plan.seconds_in_python, jobs, cluster)
    if choice.obstacle and games is None:
        plan = planned(_GAMES_WITHOUT_SPEED)
    experiment = Experiment(plan, faulty)
    with common.progress(f"Studying {variants[0].name}", plan.total) as show:

        def count(fixture: Fixture, outcome: Outcome) -> None:
            experiment.add(fixture, outcome)
            show(experiment.played, f"{experiment.played:,} games")

        setting = Setting(variants, invariants, cards=True, native=choice.native)
        stopped_by = play_all(setting, plan.fixtures(), count, jobs, cluster)
    if stopped_by and not experiment.played:  # an earlier report is worth more than an empty one
        if as_json:
            common.print_json(experiment.report(against or (), arguments, True))
        end_run(faulty, stopped_by, 0)
    with uninterrupted():
        report = experiment.report(against or (), arguments, stopped_by is not None)
        try:
            common.write_file(out / "report.json", json.dumps(report, ensure_ascii=False, indent=1) + "\n")
            common.write_file(out / "report.html", page(report, say))
        finally:  # the figures took long to get, so they are told even if a file cannot be written
            if as_json:
                common.print_json(report)
            else:
                print(*map(printable, terminal_lines(report, say)), sep="\n")
        if not as_json:
            print("", say("wrote", page=out / "report.html", data=out / "report.json"), sep="\n")
        end_run(faulty, stopped_by, experiment.played)


def _variant(packs: list[Path], options: list[str], changes: list[str]) -> tuple[list[Path], list[str]]:
    if not all(change.partition("=")[0].strip() for change in changes):
        raise typer.BadParameter("write NAME=VALUE, or the path of a pack", param_hint="--against")
    settings = [change for change in changes if "=" in change and not os.path.exists(change)]
    return packs + [Path(change) for change in changes if change not in settings], options + settings
