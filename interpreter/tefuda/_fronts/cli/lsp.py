"""`tefuda lsp`: the language server, on standard input and output."""

from typing import Annotated

import typer

from tefuda._fronts.cli.common import Packs, need_extra
from tefuda._tools.background import awaited, in_background


def command(
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="The game of packs that do not name theirs.")
    ] = None,
    pack: Packs = None,
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = True,  # many editors pass it unasked
) -> None:
    """Serve errors, completion, hover and go-to-definition to an editor."""
    need_extra("lsp")
    from tefuda._fronts.lsp.projects import Settings
    from tefuda._fronts.lsp.server import build_server

    # Interrupted, pygls would wait for the editor's next message.
    awaited(in_background(build_server(Settings(game, pack or [])).start_io))
