"""The guard checks every request, and sets the headers of every response."""

from __future__ import annotations

from collections.abc import Container
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from tutor.language.message import Message
from tutor.server.refusals import RefusedError, refusal
from tutor.server.requests import language_of_request

LOOPBACK_ADDRESS = "127.0.0.1"
LOOPBACK = (LOOPBACK_ADDRESS, "localhost", "[::1]")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}


class Guard:
    """Middleware that keeps other sites out.

    The Host header must be one of ours, which defeats a foreign name that is pointed at this machine. A POST must come
    from our own page. Another site may link to a page, but may not fetch or embed anything.
    """

    def __init__(self, app: ASGIApp, hosts: Container[str]) -> None:
        self._app = app
        self._hosts = hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: AsgiMessage) -> None:
            if message["type"] == "http.response.start":
                _add_headers(MutableHeaders(scope=message))
            await send(message)

        objection = self._objection(scope) if scope["type"] == "http" else None
        if objection is None:
            await self._app(scope, receive, send_with_headers)
            return
        response = refusal(RefusedError(HTTPStatus.FORBIDDEN, objection), language_of_request(HTTPConnection(scope)))
        await response(scope, receive, send_with_headers)

    def _objection(self, scope: Scope) -> Message | None:
        """Return why a request is refused, or None if it may pass."""
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if _without_port(host) not in self._hosts:
            return Message("web-wrong-host")
        if scope["method"] not in ("GET", "HEAD"):
            return None if headers.get("origin") == f"http://{host}" else Message("web-foreign-post")
        is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if is_foreign and headers.get("sec-fetch-dest") != "document":
            return Message("web-foreign-fetch")
        return None


def _without_port(host: str) -> str:
    name, _, port = host.rpartition(":")
    return name if port.isdigit() else host


def _add_headers(headers: MutableHeaders) -> None:
    for name, value in _HEADERS.items():
        headers.setdefault(name, value)
    is_static_file = "etag" in headers
    headers.setdefault("Cache-Control", "no-cache" if is_static_file else "no-store")
