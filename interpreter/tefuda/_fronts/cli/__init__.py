"""The `tefuda` command. Each module here holds the command of its name, as a function `command`.

Little is imported until Ctrl-C is taken care of.
"""

import gc
from typing import TYPE_CHECKING

from tefuda._tools.stopping import run_until_stopped

if TYPE_CHECKING:
    import typer


def application(only: str | None = None) -> "typer.Typer":
    """With `only`, the other commands are not even imported, which keeps start-up quick."""
    from tefuda._fronts.cli.program import build

    return build(only)


def main() -> None:
    def import_and_run() -> int:
        # Searching for cycles among modules finds none worth the time.
        gc.disable()
        from tefuda._fronts.cli.program import run

        gc.freeze()
        gc.enable()
        return run()

    run_until_stopped(import_and_run)
