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

from tefuda._fronts.web.opening import open_upload, seat_opened
from tefuda._fronts.web.refusals import field, number_in_query, read_json, texts
from tefuda._fronts.web.reports import Outlook, choices, report
from tefuda._fronts.web.room import Room, check_seats, start_match
from tefuda._fronts.web.scenario import as_scenario
from tefuda._fronts.web.table import HERE, PACES, Table

_STATIC = Path(__file__).parent / "static"
_SMALL, _FORM, _UPLOAD = 1_000, 20_000, 4_000_000  # bytes
_POLL_SECONDS = 25


def _room(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


def _link(request: Request) -> tuple[Table, int | None]:
    found = _room(request).find(request.path_params["token"])
    if found is None:
        raise HTTPException(404, "this link leads to no table; ask the host for a new one")
    return found


def _hosted(request: Request) -> Table:
    table, seat = _link(request)
    if seat is not None:
        raise HTTPException(403, "only the host's link can do this")
    return table


def _language(request: Request) -> str:
    language = request.query_params.get("language", "en")
    if language not in ("en", "ja"):
        raise HTTPException(400, '"language" must be "en" or "ja"')
    return language


def _outlook(request: Request) -> Outlook:
    query = request.query_params
    if "all" in query or "at" in query:
        _hosted(request)
    lines, at = number_in_query(request, "lines") or 0, number_in_query(request, "at")
    return Outlook(_language(request), query.get("log", ""), lines, "all" in query, at)


def _check_fresh(table: Table, body: dict[str, Any]) -> None:
    if field(body, "version", int) != table.version:
        raise HTTPException(409, "the table has changed since this was sent, so nothing was done")


def _told(request: Request, outlook: Outlook) -> Response:
    return JSONResponse(report(_room(request), *_link(request), outlook))


async def front_door(request: Request) -> Response:
    return PlainTextResponse("Open the link that `tefuda serve` printed, or the one that the host sent you.\n")


async def page(request: Request) -> Response:
    known = _room(request).find(request.path_params["token"])
    return FileResponse(_STATIC / ("index.html" if known else "gone.html"), 200 if known else 404)


async def state(request: Request) -> Response:
    """With `after`, waits for a version other than that one."""
    table, outlook, after = _link(request)[0], _outlook(request), number_in_query(request, "after")
    if after is not None:
        await table.wait_past(after, _POLL_SECONDS)
    return _told(request, outlook)


async def move(request: Request) -> Response:
    outlook = _outlook(request)
    _link(request)
    body = await read_json(request, _SMALL)
    table, seat = _link(request)  # again, since the seat may have changed hands while the body arrived
    index = field(body, "move", int)
    _check_fresh(table, body)
    to_move = table.to_move
    if to_move is None or (table.seats[to_move] != HERE if seat is None else to_move != seat):
        raise HTTPException(409, "it is not your move")
    assert table.match.decision is not None
    if index not in range(len(table.match.decision.moves)):
        raise HTTPException(400, f"there is no move number {index}")
    table.play(index)
    return _told(request, outlook)


async def rewind(request: Request) -> Response:
    table, outlook = _hosted(request), _outlook(request)
    body = await read_json(request, _SMALL)
    to = field(body, "to", int)
    _check_fresh(table, body)
    if to not in range(table.moves + 1):
        raise HTTPException(400, f'"to" must be from 0 to {table.moves}')
    table.rewind(to)
    return _told(request, outlook)


async def settings(request: Request) -> Response:
    table, outlook = _hosted(request), _outlook(request)
    body = await read_json(request, _FORM)
    seats, pace = texts(body, "seats", table.seats), _pace(body, table)
    paused = field(body, "paused", bool, table.paused)
    if len(seats) != len(table.seats):
        raise HTTPException(400, f"this match has {len(table.seats)} seats")
    check_seats(seats)
    table.seat(seats)
    table.pace, table.paused = pace, paused
    table.announce()
    return _told(request, outlook)


def _pace(body: dict[str, Any], table: Table) -> str:
    pace = field(body, "pace", str, table.pace)
    if pace not in PACES:
        raise HTTPException(400, f'"pace" must be one of: {", ".join(PACES)}')
    return pace


async def new_match(request: Request) -> Response:
    """At a new table; or with `replace`, at this one, where friends keep their links."""
    room, table = _room(request), _hosted(request)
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
        table.seat(seats)
        table.begin(edition, match)
    else:
        table = room.add(edition, match, seats)
    table.decks, table.pace = decks, pace
    return JSONResponse({"link": f"/table/{table.host_token}"})


async def open_file(request: Request) -> Response:
    room = _room(request)
    _hosted(request)
    text = field(await read_json(request, _UPLOAD), "text", str)
    opened = await asyncio.to_thread(open_upload, room.edition, text)
    return JSONResponse({"link": f"/table/{seat_opened(room, opened).host_token}"})


async def close(request: Request) -> Response:
    room = _room(request)
    _hosted(request)
    number = field(await read_json(request, _SMALL), "table", int)
    closing = next((table for table in room.tables if table.number == number), None)
    if closing is None:
        raise HTTPException(409, f"table {number} is not open")
    if closing in (room.tables[0], _hosted(request)):
        raise HTTPException(409, "the first table and the one you are at stay open")
    room.close(closing)
    return JSONResponse({})


async def offered(request: Request) -> Response:
    return JSONResponse(choices(_room(request), _hosted(request), _language(request)))


async def download(request: Request) -> Response:
    table = _hosted(request)
    name = f"{table.match.game.name}-{table.moves}.json"
    return JSONResponse({"name": name, "text": table.match.save().text()})


async def scenario(request: Request) -> Response:
    table, at = _hosted(request), number_in_query(request, "at")
    at = table.moves if at is None else min(at, table.moves)
    name = f"{table.match.game.name}-{at}.scenarios.yaml"
    return JSONResponse({"name": name, "text": as_scenario(table, at)})


def routes() -> list[BaseRoute]:
    reading = {"state": state, "choices": offered, "save": download, "scenario": scenario}
    changing = {"move": move, "rewind": rewind, "settings": settings}
    changing |= {"new": new_match, "open": open_file, "close": close}
    return [
        Route("/", front_door),
        Route("/table/{token}", page),
        *(Route(f"/table/{{token}}/{name}", call) for name, call in reading.items()),
        *(Route(f"/table/{{token}}/{name}", call, methods=["POST"]) for name, call in changing.items()),
        Mount("/static", StaticFiles(directory=_STATIC)),
    ]
