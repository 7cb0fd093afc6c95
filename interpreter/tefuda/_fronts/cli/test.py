"""`tefuda test`: runs scenario files."""

from pathlib import Path
from typing import Annotated

import typer

from tefuda._fronts.cli.common import AsJson, print_json
from tefuda._tools.scenarios import run_paths


def command(paths: Annotated[list[Path], typer.Argument(metavar="PATH...")], as_json: AsJson = False) -> None:
    """Run scenarios: small tests of a game's rules and cards."""
    results = run_paths(paths)
    failed = [result for result in results if not result.ok]
    if as_json:
        scenarios = [result.as_json() for result in results]
        print_json({"passed": len(results) - len(failed), "failed": len(failed), "scenarios": scenarios})
    else:
        for result in failed:
            print(f"FAILED {result.name}\n{result.message}\n")
        print(f"{len(results) - len(failed):,} passed, {len(failed):,} failed.")
    if failed:
        raise typer.Exit(1)
