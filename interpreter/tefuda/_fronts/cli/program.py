"""Gathers the commands into one program, and turns each way in which one can fail into a message and a status."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from tefuda._fronts.cli.common import print_json
from tefuda._fronts.cli.streams import OutputFailed, drop_unwritten_output, prepare_streams, screened_streams
from tefuda._fronts.cli.text import printable
from tefuda._sources.diagnostics import Error
from tefuda._tools.stopping import INTERRUPTED

_COMMANDS: tuple[str, ...] = (
    "new",
    "check",
    "cards",
    "test",
    "fuzz",
    "sim",
    "lab",
    "tune",
    "build",
    "play",
    "serve",
    "replay",
    "schema",
    "lsp",
)
_COMMANDS += ("print", "export")


def build(only: str | None) -> typer.Typer:
    app = typer.Typer(cls=_Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help="Card games as data: check, play, test, fuzz and balance them.")(lambda: None)
    for name in [only] if only in _COMMANDS else _COMMANDS:
        app.command(name)(_guarded(import_module(f"{__package__}.{name}").command))
    return app


def run() -> int:
    """Runs the command that this process was given, and gives its exit status."""
    prepare_streams()
    try:
        with _system_failures():
            build(sys.argv[1] if len(sys.argv) > 1 else None)(prog_name="tefuda")
    except SystemExit as leaving:
        return int(leaving.code or 0)
    except (Error, OutputFailed) as error:
        with screened_streams():
            print(error, file=sys.stderr)
        return 1
    finally:
        drop_unwritten_output()
    return 0


def _guarded(command: Callable[..., None]) -> Callable[..., None]:
    """Errors go to standard error. With --json, a command that has printed nothing still prints one value."""

    @wraps(command)
    def guarded(**arguments: Any) -> None:
        with screened_streams() as output:
            try:
                with _system_failures():
                    return command(**arguments)
            except Error as error:
                print(error, file=sys.stderr)
                status, told = 1, dict[str, Any](diagnostics=[each.as_json() for each in error.diagnostics])
            except KeyboardInterrupt:
                status, told = INTERRUPTED, {"diagnostics": [], "interrupted": True}
            if arguments.get("as_json") and not output.used:
                print_json({"ok": False} | told)
            raise typer.Exit(status)

    return guarded


@contextmanager
def _system_failures() -> Iterator[None]:
    """For what fails inside a library, such as a temporary file on a full disk."""
    try:
        yield
    except MemoryError:
        raise Error("the memory ran out; close other programs, or try fewer --jobs") from None
    except OSError as problem:
        cause = str(problem.strerror or problem).lower()
        raise Error(f'"{problem.filename}": {cause}' if problem.filename else cause) from None


class _Commands(TyperGroup):
    """typer prints a mistake in usage itself, and it may quote a file's name or a game's."""

    def make_context(self, *arguments: Any, **settings: Any) -> Any:
        with _printable_usage_errors():
            return super().make_context(*arguments, **settings)

    def invoke(self, ctx: Any) -> Any:
        with _printable_usage_errors():
            return super().invoke(ctx)


@contextmanager
def _printable_usage_errors() -> Iterator[None]:
    try:
        yield
    except Exception as problem:
        # Their class is click's in some releases of typer, and private in others.
        if isinstance(message := vars(problem).get("message"), str):
            vars(problem)["message"] = "\n".join(map(printable, message.split("\n")))
        raise
