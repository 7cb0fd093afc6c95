"""`tefuda serve`: a playtest table in the browser."""

import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated

import typer

from tefuda._fronts.cli.common import Decks, Options, Packs, Players, need_extra, option_values
from tefuda._sources.diagnostics import Error
from tefuda._sources.files import shown_path

_GAME_HELP = "A bundled game's name, or a game file. A saved match given with --open needs none."
_SEATS_HELP = (
    "Who takes a seat: random, greedy, mcts:N, human (this screen) or friend (a link). "
    "Repeatable; with fewer than there are seats, you take the first."
)
_STATE_HELP = "The folder in which tables are kept, so that their links work after a restart."


def command(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=_GAME_HELP)] = None,
    pack: Packs = None,
    option: Options = None,
    host: Annotated[str, typer.Option("--host", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option("--port", min=0, max=65535, help="0 picks a free one.")] = 8000,
    allow_host: Annotated[
        list[str] | None,
        typer.Option("--allow-host", metavar="NAME", help="Another name to answer to. Repeatable."),
    ] = None,
    seed: Annotated[int | None, typer.Option("--seed", help="Of the first match; else random.")] = None,
    deck: Decks = None,
    bot: Annotated[list[str] | None, typer.Option("--bot", help=_SEATS_HELP)] = None,
    players: Players = None,
    opening: Annotated[
        Path | None, typer.Option("--open", metavar="FILE", help="Open a saved match or a fuzz finding.")
    ] = None,
    state: Annotated[Path | None, typer.Option("--state", metavar="DIR", help=_STATE_HELP)] = None,
) -> None:
    """Play in the browser, and see each edit to the rules as soon as it is saved."""
    option_values(option)
    need_extra("web")
    from tefuda._fronts.cli.first_table import FirstTable
    from tefuda._fronts.web import server
    from tefuda._fronts.web.keeping import kept_in, usual_folder

    if not host.strip():
        raise typer.BadParameter("name an address, such as 127.0.0.1", param_hint="--host")
    first = FirstTable(game, pack or [], option or [], seed, deck or [], bot or [], players, opening)
    room = first.room()
    with ExitStack() as stack:
        # A port that is in use is the likelier mistake, so it is found before the folder's lock.
        listener = stack.enter_context(server.listen(host, port)) if port else None
        keeper = None
        try:
            if state or port:
                keeper = stack.enter_context(kept_in(state or usual_folder(room.edition.game.rules, port)))
                for problem in room.keep_in(keeper):
                    _note(f"warning: {problem.diagnostics[0].message}")
        except Error as error:
            if state:
                raise
            _note(f"warning: {error.diagnostics[0].message}")
        listener = listener or stack.enter_context(server.listen_again(host, keeper.port if keeper else 0))
        table, resumed = first.table(room)
        if keeper:
            keeper.port = listener.getsockname()[1]
            keeper.write_now()
        print(f"{server.origin_of(listener)}/table/{table.host_token}", flush=True)
        _note("That is the host's link: it shows every card, so keep it. Ctrl+C stops.")
        if resumed:
            _note(f"It goes on with table {table.number}, after {table.moves} moves. New match starts another.")
        _note(f'Tables are kept in "{shown_path(keeper.folder)}".' if keeper else "To keep tables, give --state DIR.")
        if not server.is_private(listener):
            _note("Other machines can reach this server, and nothing is encrypted.")
        with suppress(KeyboardInterrupt):
            server.serve(room, listener, [host, *(allow_host or ())])


def _note(text: str) -> None:
    print(text, file=sys.stderr)
