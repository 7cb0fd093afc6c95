"""`tefuda serve`: a playtest table in the browser."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from tefuda._fronts.cli.common import Decks, Options, Packs, Players, need_extra, option_values
from tefuda._fronts.cli.saved import open_save
from tefuda._sources.diagnostics import Error

_GAME_HELP = "A bundled game's name, or a game file. A saved match given with --open needs none."
_SEATS_HELP = (
    "Who takes a seat: random, greedy, mcts:N, human (this screen) or friend (a link). "
    "Repeatable; with fewer than there are seats, you take the first."
)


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
) -> None:
    """Play in the browser, and see each edit to the rules as soon as it is saved."""
    options, decks, bots = option_values(option), deck or [], bot or ["greedy"]
    need_extra("web")
    from tefuda._fronts.web import server
    from tefuda._fronts.web.editions import Edition, FixedEdition
    from tefuda._fronts.web.opening import Opened, open_path, seat_opened
    from tefuda._fronts.web.room import Room, check_seats, start_match
    from tefuda._fronts.web.table import HERE

    if not host.strip():
        raise typer.BadParameter("name an address, such as 127.0.0.1", param_hint="--host")
    try:
        check_seats(bots)
    except Error as error:
        raise typer.BadParameter(error.diagnostics[0].message, param_hint="--bot") from None
    if game is not None:
        edition = Edition(game, pack or (), options)
        opened = open_path(edition, opening) if opening else None
    elif opening and opening.suffix.lower() not in (".yaml", ".yml"):
        saved = open_save(opening, None, pack, option)
        edition = FixedEdition(saved.game)
        opened = Opened(edition, saved.save, "edited" if saved.save.differences(saved.game.rules) else "carried")
    else:
        raise typer.BadParameter("name a game, or give --open with a saved match", param_hint="GAME")
    room = Room(edition, [name for name in decks if name not in edition.game.decks])
    if opened:
        table = seat_opened(room, opened)
    else:
        if players is None and len(bots) > 1 and len(bots) in edition.game.rules.seats:
            players = len(bots)
        match = start_match(edition, seed, decks, players)
        count = match.players
        if len(bots) > count:
            raise typer.BadParameter(f"the match has only {count} seats", param_hint="--bot")
        named = bots if bot and len(bots) == count else [HERE, *bots]
        table = room.add(edition, match, (named + bots[-1:] * count)[:count])
        table.decks = decks
    for problem in dict.fromkeys([*edition.problems, *edition.game.deck_warnings(decks)]):
        print(problem, file=sys.stderr)

    with server.listen(host, port) as listener:
        origin = server.origin_of(listener)
        print(f"{origin}/table/{table.host_token}", flush=True)
        print("That is the host's link: it shows every card, so keep it. Ctrl+C stops.", file=sys.stderr)
        if not server.is_private(listener):
            print("Other machines can reach this server, and nothing is encrypted.", file=sys.stderr)
        with suppress(KeyboardInterrupt):
            server.serve(room, listener, [host, *(allow_host or ())])
