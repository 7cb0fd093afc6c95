"""Refuses requests that come from other sites, or that are malformed or too large."""

import json
from collections.abc import Collection
from ipaddress import ip_address
from typing import Any, TypeVar
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

T = TypeVar("T")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # the address holds the token
    "X-Content-Type-Options": "nosniff",
}
_KINDS = {int: "a whole number", str: "text", bool: "true or false", list: "a list", dict: "a mapping"}


class SameSiteOnly:
    """Checks Host, against a name that is pointed at this machine, and Origin, against another site's page."""

    def __init__(self, app: ASGIApp, names: Collection[str], any_address: bool) -> None:
        self._app, self._any_address = app, any_address
        self._names = {"localhost", *(name.lower() for name in names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        refusal = self._refusal(Headers(scope=scope))
        app = JSONResponse({"error": refusal}, 403) if refusal else self._app
        await app(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._is_ours(host):
            return "this server does not answer to that name; to allow one, start it with --allow-host NAME"
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return "this request comes from another site"
        return None

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return "@" not in host and (name in self._names or ip_address(name).is_loopback or self._any_address)
        except ValueError:
            return False


async def read_json(request: Request, limit: int) -> dict[str, Any]:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "the request must be sent as application/json")
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise HTTPException(413, f"the request is larger than the limit of {limit:,} bytes")
        value = json.loads(body)
        json.dumps(value, ensure_ascii=False).encode()  # half a surrogate pair could never be sent back
    except (ValueError, RecursionError, ClientDisconnect):
        raise HTTPException(400, "the request is not JSON") from None
    if not isinstance(value, dict):
        raise HTTPException(400, "the request must be a JSON object")
    return value


def field(body: dict[str, Any], name: str, kind: type[T], default: T | None = None) -> T:
    value = body.get(name, default)
    if type(value) is not kind:
        raise HTTPException(400, f'"{name}" must be {_KINDS[kind]}')
    return value


def texts(body: dict[str, Any], name: str, default: list[str] | None = None) -> list[str]:
    values = field(body, name, list, default)
    if not all(isinstance(value, str) for value in values):
        raise HTTPException(400, f'"{name}" must be a list of texts')
    return list(values)


def number_in_query(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    if text is not None and not (text.isascii() and text.isdigit() and len(text) < 10):
        raise HTTPException(400, f'"{name}" must be a whole number')
    return None if text is None else int(text)
