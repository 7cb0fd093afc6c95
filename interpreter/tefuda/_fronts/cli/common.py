"""Arguments and output that the commands share."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import typer

from tefuda._api.interface import Game, load
from tefuda._fronts.cli.streams import unscreened
from tefuda._fronts.cli.text import printable
from tefuda._sources.backups import write_with_backup
from tefuda._sources.diagnostics import Error
from tefuda._sources.files import shown_path

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A bundled game's name, or a game file.")]
Packs = Annotated[list[Path] | None, typer.Option("--pack", help="A pack file or folder. Repeatable.")]
Options = Annotated[list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="Set an option. Repeatable.")]
Decks = Annotated[list[str] | None, typer.Option("--deck", help="A deck's name or a deck list file, for each seat.")]
Bots = Annotated[list[str] | None, typer.Option("--bot", help="random, greedy or mcts:N, for each seat.")]
Players = Annotated[int | None, typer.Option("--players", min=1, help="How many play.")]
Seed = Annotated[int, typer.Option("--seed", help="The same seed gives the same result.")]
Jobs = Annotated[int, typer.Option("--jobs", min=0, help="Processes to use; 0 is one for each core.")]
Cluster = Annotated[str | None, typer.Option("--cluster", metavar="ADDRESS", help="A Dask scheduler.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]

_EXTRAS = {
    "cluster": ("distributed",),
    "lab": ("numpy",),
    "lsp": ("pygls",),
    "print": ("typst", "PIL", "pypdf", "font_source_sans_pro", "noto_cjk_sans_jp_regular", "noto_cjk_sans_jp_bold"),
    "web": ("filelock", "starlette", "uvicorn"),
}


def option_values(options: Iterable[str] | None) -> dict[str, str]:
    values = {}
    for option in options or ():
        name, sign, value = option.partition("=")
        if not sign or not name.strip():
            raise typer.BadParameter(f'write NAME=VALUE, not "{option}"', param_hint="--option")
        values[name.strip()] = value.strip()
    return values


def load_game(game: str, packs: list[Path] | None, options: list[str] | None) -> Game:
    loaded = load(game, packs or (), option_values(options))
    if loaded.outgrown:
        print(loaded.outgrown, file=sys.stderr)
    return loaded


def print_json(value: Any) -> None:
    text = json.dumps(value, ensure_ascii=sys.stdout.encoding.lower() != "utf-8", indent=2)
    # JSON may hold these control codes as they are, but a terminal would obey them.
    print(re.sub("[\x7f-\x9f]", lambda code: f"\\u{ord(code[0]):04x}", text))


def write_file(path: Path, text: str) -> None:
    """Whole or not at all, keeping what it replaces."""
    tell_of_backup(path, write_with_backup(path, text))


def tell_of_backup(path: Path, backup: Path | None) -> None:
    if backup:
        print(f'note: the earlier "{shown_path(path)}" is kept as "{shown_path(backup)}"', file=sys.stderr)


def need_extra(extra: str) -> None:
    if not all(map(find_spec, _EXTRAS[extra])):
        # uv leaves this file, and replaces a tool's extras where pip adds to them.
        by_uv = Path(sys.prefix, "uv-receipt.toml").exists()
        install = 'uv tool install ".[all]"' if by_uv else f'pip install ".[{extra}]"'
        raise Error(f'this needs the "{extra}" extra, tefuda[{extra}]; in tefuda\'s own folder, run: {install}')


@contextmanager
def progress(title: str, total: float | None) -> Iterator[Callable[[float, str], None]]:
    """A bar on standard error. Call the result with how much is done, and a note to show."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    console = Console(file=unscreened(sys.stderr))
    if not console.is_terminal:
        yield lambda done, note: None
        return
    texts = [TextColumn(text, markup=False) for text in ("{task.description}", "{task.fields[note]}")]
    columns = texts[0], BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), texts[1]
    with Progress(*columns, console=console, transient=True, redirect_stdout=False, redirect_stderr=False) as bar:
        task = bar.add_task(printable(title), total=total, note="")
        yield lambda done, note: bar.update(task, completed=done, note=note)
