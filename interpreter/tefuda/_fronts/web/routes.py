"""The addresses that the page calls. Each begins with a link's token."""

import asyncio
import re
from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from tefuda._fronts.web.changes import read_change
from tefuda._fronts.web.opening import open_upload, seat_opened
from tefuda._fronts.web.reading import READING
from tefuda._fronts.web.refusals import field, number_in_query, read_json, texts
from tefuda._fronts.web.reports import Outlook, report
from tefuda._fronts.web.requests import check_fresh, hosted, link_of, mover, outlook_of, room_of
from tefuda._fronts.web.room import start_match
from tefuda._fronts.web.table import PACES, Table, check_seats, new_token

_STATIC = Path(__file__).parent / "static"
_SMALL, _FORM, _UPLOAD = 1_000, 20_000, 4_000_000  # bytes
_POLL_SECONDS = 25


def _told(request: Request, outlook: Outlook) -> Response:
    return JSONResponse(report(room_of(request), *link_of(request), outlook))


async def _done(request: Request, outlook: Outlook) -> Response:
    """A change is answered only once it is on the disk."""
    await room_of(request).kept()
    return _told(request, outlook)


async def _link_to(request: Request, table: Table) -> Response:
    await room_of(request).kept()
    return JSONResponse({"link": f"/table/{table.host_token}"})


async def _hosts_change(request: Request) -> tuple[Table, Outlook, dict[str, Any]]:
    table, outlook = hosted(request), outlook_of(request)
    body = await read_json(request, _FORM)
    check_fresh(table, field(body, "version", int))
    return table, outlook, body


async def front_door(request: Request) -> Response:
    return PlainTextResponse("Open the link that `tefuda serve` printed, or the one that the host sent you.\n")


async def page(request: Request) -> Response:
    known = room_of(request).find(request.path_params["token"])
    return FileResponse(_STATIC / ("index.html" if known else "gone.html"), 200 if known else 404)


async def state(request: Request) -> Response:
    """With `after`, waits for a version other than that one."""
    table, outlook, after = link_of(request)[0], outlook_of(request), number_in_query(request, "after")
    if after is not None:
        await table.wait_past(after, _POLL_SECONDS)
    return _told(request, outlook)


async def move(request: Request) -> Response:
    outlook = outlook_of(request)
    link_of(request)
    body = await read_json(request, _SMALL)
    table, seat = link_of(request)  # again, since the seat may have changed hands while the body arrived
    index = field(body, "move", int)
    seat = mover(table, seat, field(body, "version", int))
    decision = table.facing(seat).decision
    if decision is None or index not in range(len(decision.moves)):
        raise HTTPException(400, f"there is no move number {index}")
    table.play(seat, index)
    return await _done(request, outlook)


async def rewind(request: Request) -> Response:
    table, outlook, body = await _hosts_change(request)
    if (to := field(body, "to", int)) not in range(table.moves + 1):
        raise HTTPException(400, f'"to" must be from 0 to {table.moves}')
    table.rewind(to)
    return await _done(request, outlook)


async def redo(request: Request) -> Response:
    table, outlook, body = await _hosts_change(request)
    line = field(body, "line", int) if "line" in body else None
    if not table.can_redo or line not in (None, *table.lines_aside()):
        raise HTTPException(400, "no such moves have been set aside")
    table.redo(line)
    return await _done(request, outlook)


async def replay(request: Request) -> Response:
    table, outlook, _ = await _hosts_change(request)
    table.replay()
    return await _done(request, outlook)


async def change(request: Request) -> Response:
    table, outlook, body = await _hosts_change(request)
    table.change(read_change(body))
    return await _done(request, outlook)


async def settings(request: Request) -> Response:
    table, outlook = hosted(request), outlook_of(request)
    body = await read_json(request, _FORM)
    seats, pace = texts(body, "seats", table.seats), _pace(body, table)
    paused = field(body, "paused", bool, table.paused)
    if len(seats) != len(table.seats):
        raise HTTPException(400, f"this match has {len(table.seats)} seats")
    check_seats(seats)
    renewed = field(body, "new_link", int) if "new_link" in body else None
    table.seat(seats, field(body, "keep_links", bool, False))
    if renewed in table.links:
        table.links[renewed] = new_token()
    table.pace, table.paused = pace, paused
    table.announce()
    return await _done(request, outlook)


def _pace(body: dict[str, Any], table: Table) -> str:
    pace = field(body, "pace", str, table.pace)
    if pace not in PACES:
        raise HTTPException(400, f'"pace" must be one of: {", ".join(PACES)}')
    return pace


async def new_match(request: Request) -> Response:
    """At a new table; or with `replace`, at this one, where friends keep their links."""
    room, table = room_of(request), hosted(request)
    body = await read_json(request, _FORM)
    seats, decks, pace = texts(body, "seats"), texts(body, "decks", []), _pace(body, table)
    seed, replace = field(body, "seed", str, "").strip(), field(body, "replace", bool, False)
    if not re.fullmatch(r"(-?[0-9]{1,30})?", seed):
        raise HTTPException(400, "the seed must be a whole number, or be left empty")
    check_seats(seats)
    edition = await room.edition_with(field(body, "options", dict, room.edition.options))
    for deck in decks:
        if deck not in edition.game.decks and deck not in room.deck_files:
            raise HTTPException(400, f'no deck is named "{deck}"')
    match = start_match(edition, int(seed) if seed else None, decks, len(seats))
    if replace:
        if field(body, "epoch", int) != table.epoch:
            raise HTTPException(409, "this table's match has changed since this was sent, so it was kept")
        table.seat(seats, field(body, "keep_links", bool, False))
        table.begin(edition, match)
    else:
        table = room.add(edition, match, seats)
    table.decks, table.pace = decks, pace
    return await _link_to(request, table)


async def open_file(request: Request) -> Response:
    room = room_of(request)
    hosted(request)
    text = field(await read_json(request, _UPLOAD), "text", str)
    opened = await asyncio.to_thread(open_upload, room.edition, text)
    return await _link_to(request, seat_opened(room, opened))


async def close(request: Request) -> Response:
    room = room_of(request)
    hosted(request)
    number = field(await read_json(request, _SMALL), "table", int)
    closing = next((table for table in room.all_tables if table.number == number), None)
    if closing is None:
        raise HTTPException(409, f"table {number} is not open")
    if closing in (room.tables[0], hosted(request)):
        raise HTTPException(409, "the first table and the one you are at stay open")
    room.close(closing)
    await room.kept()
    return JSONResponse({})


def routes() -> list[BaseRoute]:
    reading = {"state": state} | READING
    changing = {"move": move, "rewind": rewind, "redo": redo, "replay": replay, "change": change, "settings": settings}
    changing |= {"new": new_match, "open": open_file, "close": close}
    return [
        Route("/", front_door),
        Route("/table/{token}", page),
        *(Route(f"/table/{{token}}/{name}", call) for name, call in reading.items()),
        *(Route(f"/table/{{token}}/{name}", call, methods=["POST"]) for name, call in changing.items()),
        Mount("/static", StaticFiles(directory=_STATIC)),
    ]
