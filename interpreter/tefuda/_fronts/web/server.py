"""Opens the port and runs the application."""

import errno
import mimetypes
import socket
from collections.abc import Collection
from concurrent.futures import wait
from ipaddress import ip_address

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tefuda._fronts.web.refusals import SameSiteOnly
from tefuda._fronts.web.room import Room
from tefuda._fronts.web.routes import routes
from tefuda._sources.diagnostics import Error
from tefuda._tools.background import awaited, in_background

_MEDIA_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PARTING_SECONDS = 0.7


async def _refuse(request: Request, problem: Exception) -> Response:
    if isinstance(problem, HTTPException):
        return JSONResponse({"error": problem.detail}, problem.status_code, problem.headers)
    # A game's errors may name hidden cards.
    token = request.path_params.get("token", "")
    hosts = request.app.state.room.is_hosts(token)
    text = str(problem).removeprefix("error: ") if hosts else "the game's rules failed"
    return JSONResponse({"error": text}, 400)


def application(room: Room, names: Collection[str] = (), any_address: bool = False) -> Starlette:
    # The Windows registry may map these to anything, and browsers then refuse the files.
    for suffix, kind in _MEDIA_TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = Starlette(
        routes=routes(),
        middleware=[Middleware(SameSiteOnly, names=names, any_address=any_address)],
        exception_handlers={HTTPException: _refuse, Error: _refuse},
        lifespan=lambda app: room.running(),
    )
    app.state.room = room
    return app


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=512)
    except (OSError, UnicodeError, TypeError) as problem:
        if getattr(problem, "errno", None) == errno.EADDRINUSE:
            raise Error(f"port {port} is in use; choose another with --port, or a free one with --port 0") from None
        raise Error(f'cannot listen on "{host}", port {port}: {getattr(problem, "strerror", problem)}') from None
    # asyncio does this only for sockets of its own making; without it each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_again(host: str, port: int) -> socket.socket:
    """On the port that earlier links hold, if it is free, or else on any."""
    try:
        return listen(host, port)
    except Error:
        return listen(host, 0)


def origin_of(listener: socket.socket) -> str:
    """The address at which this machine reaches the server."""
    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    if address.is_unspecified:
        host = "::1" if address.version == 6 else "127.0.0.1"
    return f"http://[{host}]:{port}" if address.version == 6 else f"http://{host}:{port}"


def is_private(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, room: Room) -> None:
        super().__init__(config)
        self._room = room

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for table in self._room.tables:
            table.announce()  # answers the pages that are waiting, so that Ctrl+C is prompt
        await super().shutdown(sockets)


def serve(room: Room, listener: socket.socket, names: Collection[str]) -> None:
    """Until KeyboardInterrupt. The server may then still be inside a slow rule, so the process should end."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        machine = socket.gethostname()
        names = [*names, machine, f"{machine}.local"]
        room.shared_origin = f"http://{machine}:{port}"
    app = application(room, names, any_address=not is_private(listener))
    # No access log: every address holds a token.
    config = uvicorn.Config(app, log_level="error", access_log=False, ws="none")
    server = _Server(config, room)
    # In the main thread uvicorn takes the signals over, and heeds them only between requests.
    running = in_background(lambda: server.run([listener]))
    try:
        awaited(running)
    finally:
        server.should_exit = True
        wait([running], _PARTING_SECONDS)
        room.abandon()
