"""`tefuda test`: runs scenario files."""

import sys
from collections import defaultdict
from pathlib import Path
from typing import Annotated, Any

import typer

from tefuda._fronts.cli.common import AsJson, print_json
from tefuda._fronts.cli.text import printable
from tefuda._model.site import Site
from tefuda._tools.coverage import coverages
from tefuda._tools.scenarios import Result, each_result
from tefuda._tools.stopping import INTERRUPTED, uninterrupted


def command(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Scenario files, or folders that hold some.")],
    coverage: Annotated[
        bool, typer.Option("--coverage", help="Say which rules and skills ran, and which never can.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Run scenarios: small tests of a game's rules and cards."""
    ran: set[Site] = set()
    results, interrupted = list[Result](), False
    try:
        for result in each_result(paths, ran if coverage else None):
            results.append(result)
    except KeyboardInterrupt:
        interrupted = True
    failed = [result for result in results if not result.ok]
    # Part of the scenarios would give a false picture of what is covered.
    measured = coverage and not interrupted
    covered = coverages((result.game for result in results if result.game), ran) if measured else []
    with uninterrupted():
        if as_json:
            report: dict[str, Any] = {"passed": len(results) - len(failed), "failed": len(failed)}
            report |= {"interrupted": True} if interrupted else {}
            report["scenarios"] = [result.as_json() for result in results]
            print_json(report | ({"coverage": [each.as_json() for each in covered]} if coverage else {}))
        else:
            _print_failures(failed)
            for each in covered:
                print(each.report(), end="\n\n")
            print(f"{len(results) - len(failed):,} passed, {len(failed):,} failed.")
        if interrupted:
            print("Stopped early; the other scenarios were not run.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED if interrupted else 1 if failed else 0)


def _print_failures(failed: list[Result]) -> None:
    """One mistake in a game can fail many scenarios, and is told once."""
    names = defaultdict(list)
    for result in failed:
        names[result.message].append(result.name)
    for message, group in names.items():
        print(*(f"FAILED {printable(name)}" for name in group), message, sep="\n", end="\n\n")
