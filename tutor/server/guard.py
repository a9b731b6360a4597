"""What every request must pass, and the headers on every reply."""

from __future__ import annotations

from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}


class Guard:
    """The Host must be one of ours, which defeats a name that is pointed here. A POST must come from our own page."""

    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app, self._hosts = app, hosts

    def _objection(self, scope: Scope) -> str:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        name, _, port = host.rpartition(":")
        if (name if port.isdigit() else host) not in self._hosts:
            return "The tutor answers only at the address that it printed."
        if scope["method"] not in ("GET", "HEAD"):
            return "" if headers.get("origin") == f"http://{host}" else "Only the tutor's own page may send that."
        is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        return (
            "Another site may link here, but no more."
            if is_foreign and headers.get("sec-fetch-dest") != "document"
            else ""
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                headers.setdefault("Cache-Control", "no-cache" if "etag" in headers else "no-store")
            await send(message)

        objection = self._objection(scope) if scope["type"] == "http" else ""
        await (PlainTextResponse(objection, 403) if objection else self._app)(scope, receive, with_headers)
