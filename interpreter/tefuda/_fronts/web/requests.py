"""Who a request comes from, what they may do, and how they want the table shown."""

from starlette.exceptions import HTTPException
from starlette.requests import Request

from tefuda._fronts.web.refusals import number_in_query
from tefuda._fronts.web.reports import Outlook, hosts_seat
from tefuda._fronts.web.room import Room
from tefuda._fronts.web.table import FRIEND, HERE, Table


def room_of(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


def link_of(request: Request) -> tuple[Table, int | None]:
    found = room_of(request).find(request.path_params["token"])
    if found is None:
        raise HTTPException(404, "this link leads to no table; ask the host for a new one")
    table, seat = found
    if seat is not None and table.seats[seat] != FRIEND:
        raise HTTPException(423, "the host has given this seat to someone else for now")
    return found


def hosted(request: Request) -> Table:
    table, seat = link_of(request)
    if seat is not None:
        raise HTTPException(403, "only the host's link can do this")
    return table


def language_of(request: Request) -> str:
    language = request.query_params.get("language", "en")
    if language not in ("en", "ja"):
        raise HTTPException(400, '"language" must be "en" or "ja"')
    return language


def outlook_of(request: Request) -> Outlook:
    query = request.query_params
    if {"all", "at", "sandbox"} & query.keys():
        hosted(request)
    lines, at = number_in_query(request, "lines") or 0, number_in_query(request, "at")
    return Outlook(language_of(request), query.get("log", ""), lines, "all" in query, at, "sandbox" in query)


def check_fresh(table: Table, version: int | None) -> None:
    if version != table.version:
        raise HTTPException(409, "the table has changed since this was sent, so nothing was done")


def mover(table: Table, link_seat: int | None, version: int | None) -> int:
    """The seat for which this link decides, which must have had the same decision at that version."""
    seat = hosts_seat(table, table.match, table.moves) if link_seat is None else link_seat
    if version is None or not table.asked_since(seat) <= version <= table.version:
        check_fresh(table, version)
    if seat not in table.match.waiting_for or (link_seat is None and table.seats[seat] != HERE):
        raise HTTPException(409, "it is not your move")
    return seat
