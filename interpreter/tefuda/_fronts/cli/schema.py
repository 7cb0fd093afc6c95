"""`tefuda schema`: prints the JSON Schemas of the file formats."""

from typing import Annotated

import typer

from tefuda._fronts.cli.common import AsJson, Options, Packs, load_game, print_json
from tefuda._tools.schemas import NAMES, schema


def command(
    name: Annotated[
        str | None, typer.Argument(metavar="[FORMAT]", help=f"{', '.join(NAMES)}; without it, all, by name.")
    ] = None,
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="Cards then have this game's types and stats.")
    ] = None,
    pack: Packs = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    """Print the JSON Schemas of game, pack and scenario files, for editors."""
    if name is not None and name not in NAMES:
        raise typer.BadParameter(f'use one of {", ".join(NAMES)}, not "{name}"', param_hint="FORMAT")
    if game is None and (pack or option):
        raise typer.BadParameter("--pack and --option need a game", param_hint="GAME")
    rules = load_game(game, pack, option).rules if game else None
    print_json(schema(name, rules) if name else {each: schema(each) for each in NAMES})
