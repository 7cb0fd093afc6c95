"""`tefuda new`: makes the folder of a new game, or of a pack."""

from pathlib import Path
from typing import Annotated

import typer

from tefuda._fronts.cli.common import load_game
from tefuda._fronts.cli.text import printable
from tefuda._sources.bundled import bundled_games
from tefuda._tools.scaffold import new_game, new_pack
from tefuda._tools.shell import command_line

_PACK_HELP = "Make a pack for this game: a bundled name, or a game file."


def command(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The folder to make. It may be a path.")],
    pack_for: Annotated[str | None, typer.Option("--pack-for", metavar="GAME", help=_PACK_HELP)] = None,
) -> None:
    """Start a game, or a pack of cards for one, from a small working example."""
    if not name.strip():
        raise typer.BadParameter("give the name of a folder to make", param_hint="NAME")
    folder = Path(name)
    # Written so that no command takes it for a bundled game or a flag.
    typed = f"./{folder}" if str(folder) in bundled_games() or str(folder).startswith("-") else str(folder)
    if pack_for is None:
        file = new_game(folder)
        print(printable(f"Made a game. Its rules are in {file}, and its cards in {folder / 'cards'}."))
        game = [typed]
    else:
        loaded = load_game(pack_for, None, None)
        new_pack(folder, loaded)
        print(printable(f"Made a pack for {loaded.name}. Its cards are in {folder / 'cards.yaml'}."))
        game = [pack_for, "--pack", typed]
    print("Next:")
    for words in (["check", *game], ["test", typed], ["fuzz", *game], ["play", *game], ["serve", *game]):
        print(f"  {command_line(*words)}")
