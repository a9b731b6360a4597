"""The server: its socket, its routes, and a clean end."""

from __future__ import annotations

import asyncio
import errno
import os
import socket
import sys
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles

from tutor.errors import TutorError
from tutor.web.guard import Guard
from tutor.web.messages import RefusedError
from tutor.web.seat import Seat
from tutor.web.workers import Workers

USUAL_PORT = 8642
_SWEEP_SECONDS = 60


def listen(host: str, port: int | None) -> socket.socket:
    """With no port asked for, the usual one, or any if that is taken."""
    if port is not None and not 0 <= port <= 65535:
        raise TutorError("--port must be from 1 to 65535, or 0 for any that is free.")
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port), backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE and port is None:
            return listen(host, 0)
        if error.errno == errno.EADDRINUSE:
            raise TutorError(f"Port {port} is in use. Choose another with --port, or leave that out.") from None
        cause = (
            os.strerror(error.errno) if error.errno and error.errno > 0 else "That is not an address of this machine"
        )
        raise TutorError(f"The tutor cannot listen on {host}, port {port or USUAL_PORT}. {cause}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a reply's second half may wait 40 ms
    return listener


def allow_many_files() -> None:
    """Each pupil takes a file and a socket or two, and some systems allow only 256 unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096 if hard < 0 else min(hard, 4096)), hard))


async def _refusal(_: Request, error: Exception) -> Response:
    if isinstance(error, RefusedError) and error.instead:
        return RedirectResponse(error.instead, 303)
    return PlainTextResponse(str(error), error.status if isinstance(error, RefusedError) else 400)


def application(
    routes: Sequence[BaseRoute],
    seats: Callable[[], Iterable[Seat]],
    workers: Workers,
    hosts: Collection[str],
    warm: int = 1,
) -> Starlette:
    """`warm` is how many search processes to start at once."""

    async def keep_house() -> None:
        await workers.warm_up(warm)
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            for seat in seats():
                seat.drop_idle()
                seat.journal.database.catch_up()

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        keeping = asyncio.create_task(keep_house())
        try:
            yield
        finally:
            keeping.cancel()
            for seat in seats():
                seat.close()
            workers.close()

    return Starlette(
        routes=[Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))), *routes],
        middleware=[Middleware(Guard, hosts=hosts)],
        exception_handlers={RefusedError: _refusal, TutorError: _refusal, ClientDisconnect: _refusal},
        lifespan=lifespan,
    )


class _Server(uvicorn.Server):
    def __init__(self, app: Starlette, ending: Callable[[], None]) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                log_level="error",
                ws="none",
                proxy_headers=False,
                server_header=False,
                timeout_graceful_shutdown=3,
                timeout_keep_alive=75,
            )
        )
        self._ending = ending

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._ending()
        await super().shutdown(sockets)


def serve(app: Starlette, listener: socket.socket, seats: Callable[[], Iterable[Seat]]) -> None:
    """Until Ctrl-C. Searches are called off first, so that no request is left waiting for one."""

    def call_off() -> None:
        for seat in seats():
            seat.drop_idle(0)

    _Server(app, call_off).run([listener])
