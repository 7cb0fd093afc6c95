"""The addresses that only read: files for the host, and explanations for any seat."""

import asyncio
from hashlib import sha256

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tefuda._api.interface import read_place
from tefuda._fronts.web.archive import Archive
from tefuda._fronts.web.handbook import handbook
from tefuda._fronts.web.offers import outcome_of
from tefuda._fronts.web.reasons import reasons
from tefuda._fronts.web.refusals import number_in_query
from tefuda._fronts.web.reports import choices
from tefuda._fronts.web.requests import hosted, language_of, link_of, mover, room_of
from tefuda._fronts.web.sandbox import found_cards, sandbox_of
from tefuda._fronts.web.scenario import as_scenario, neighbour
from tefuda._fronts.web.scene import Scene
from tefuda._fronts.web.table import FRIEND
from tefuda._sources.diagnostics import Error
from tefuda._sources.pictures import read_picture


async def cards(request: Request) -> Response:
    return JSONResponse(found_cards(hosted(request).match, request.query_params.get("q", ""), language_of(request)))


async def sandbox(request: Request) -> Response:
    return JSONResponse(sandbox_of(hosted(request).match, request.query_params.get("place"), language_of(request)))


async def offered(request: Request) -> Response:
    return JSONResponse(choices(room_of(request), hosted(request), language_of(request)))


async def download(request: Request) -> Response:
    table = hosted(request)
    name = f"{table.match.game.name}-{table.moves}.json"
    about = {"seats": table.seats} if FRIEND in table.seats else {}
    archive = Archive(table.story.line(), tuple(table.lines_aside().values()), about)
    return JSONResponse({"name": name, "text": archive.text()})


async def scenario(request: Request) -> Response:
    table, at = hosted(request), number_in_query(request, "at")
    at = table.moves if at is None else min(at, table.moves)
    name = f"{table.match.game.name}-{at}.scenarios.yaml"
    home = neighbour(table.match)
    return JSONResponse({"name": name, "text": as_scenario(table, at), "beside": home and home.name})


async def guide(request: Request) -> Response:
    return JSONResponse(handbook(link_of(request)[0].match.game.rules, language_of(request)))


def _deciding(request: Request) -> Scene:
    table, seat = link_of(request)
    seat = mover(table, seat, number_in_query(request, "version"))
    return Scene(table.facing(seat), seat, language_of(request))


async def outcome(request: Request) -> Response:
    scene, index = _deciding(request), number_in_query(request, "move")
    assert scene.match.decision is not None
    if index is None or index >= len(scene.match.decision.moves):
        raise HTTPException(400, '"move" must be the number of a move')
    return JSONResponse(outcome_of(scene, index))


async def why(request: Request) -> Response:
    scene = _deciding(request)
    places = [read_place(each) for each in request.query_params.get("places", "").split()]
    if not places or None in places:
        raise HTTPException(400, '"places" must be the places of cards')
    return JSONResponse({"reasons": reasons(scene, [place for place in places if place])})


async def picture(request: Request) -> Response:
    """By a card's name, so that no request names a file."""
    card = link_of(request)[0].match.game.rules.cards.get(request.query_params.get("card", ""))
    if card is None or card.picture is None:
        raise HTTPException(404, "there is no such picture")
    try:
        found = await asyncio.to_thread(read_picture, card.picture)
    except Error:
        raise HTTPException(404, "this picture cannot be read") from None
    headers = {"Cache-Control": "private, no-cache", "ETag": f'"{sha256(found.data).hexdigest()[:16]}"'}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(found.data, media_type=found.media_type, headers=headers)


READING = {"choices": offered, "save": download, "scenario": scenario, "cards": cards, "sandbox": sandbox}
READING |= {"guide": guide, "outcome": outcome, "why": why, "picture": picture}
