"""The `tefuda` command. Each module here holds the command of its name, as a function `command`."""

import sys
from importlib import import_module

import typer

from tefuda._fronts.cli.common import reporting_errors

_COMMANDS = ("new", "check", "cards", "test", "fuzz", "sim", "lab", "play", "serve", "replay", "schema", "lsp")


def application(only: str | None = None) -> typer.Typer:
    """With `only`, the other commands are not even imported, which keeps start-up quick."""
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help="Card games as data: check, play, test, fuzz and balance them.")(lambda: None)
    for name in [only] if only in _COMMANDS else _COMMANDS:
        app.command(name)(reporting_errors(import_module(f"{__name__}.{name}").command))
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A terminal that cannot show a card's name should not stop the program.
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    application(sys.argv[1] if len(sys.argv) > 1 else None)(prog_name="tefuda")
