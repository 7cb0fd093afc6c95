"""What `sim` and `lab` share: their flags, and how a run ends."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from tefuda._fronts.cli.text import printable
from tefuda._sources.diagnostics import Error
from tefuda._sources.files import shown_path
from tefuda._tools.shell import command_line
from tefuda._tools.simulation.tally import FaultyGames
from tefuda._tools.stopping import INTERRUPTED

Invariants = Annotated[bool, typer.Option("--invariants", help="Check the invariants after every move.")]
FAULTS_FOLDER = Path("faults")


def game_arguments(game: str, packs: Sequence[Path], options: Sequence[str]) -> list[str]:
    """The words that name this game to another command."""
    flags = [("--pack", str(pack)) for pack in packs] + [("--option", option) for option in options]
    return [game, *(word for flag in flags for word in flag)]


def end_run(faulty: FaultyGames, stopped_by: KeyboardInterrupt | Error | None, games: int) -> None:
    """Reports faults and an early stop on standard error, and sets the exit status."""
    for fault in faulty.as_json():
        count, saves = fault["games"], fault["saves"]
        print(f"\n{count:,} game{'s' * (count > 1)} met a fault:", file=sys.stderr)
        print(*map(printable, fault["message"].splitlines()), sep="\n", file=sys.stderr)
        if saves:
            print(f"Saved {len(saves):,}. To see one: {command_line('replay', saves[0])}", file=sys.stderr)
    if backups := faulty.backups:
        others = f", and so are {len(backups) - 1:,} more" * (len(backups) > 1)
        print(f'note: an earlier save of the same name is kept as "{shown_path(backups[0])}"{others}', file=sys.stderr)
    if faulty.trouble:
        print(f"error: {faulty.trouble}; choose another folder with --out", file=sys.stderr)
    if isinstance(stopped_by, Error):
        print(stopped_by, file=sys.stderr)
    if stopped_by:
        print(f"Stopped early; these figures are of the {games:,} games that were finished.", file=sys.stderr)
    if stopped_by or faulty.games:
        raise typer.Exit(INTERRUPTED if isinstance(stopped_by, KeyboardInterrupt) else 1)
