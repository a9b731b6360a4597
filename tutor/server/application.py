"""The server: its socket, its routes, and a clean end."""

from __future__ import annotations

import asyncio
import errno
import gc
import mimetypes
import os
import socket
import sys
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from types import FrameType

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from tutor.errors import TutorError
from tutor.page.messages import RefusedError
from tutor.server.guard import Guard
from tutor.server.seat import Seat
from tutor.server.workers import Workers

USUAL_PORT = 8642
_SWEEP_SECONDS = 60
_LAST_SECONDS = 1  # for the requests that are under way when the server is stopped
_OBJECTS_PER_COLLECTION = 5000  # Python's usual 700 has it go through the whole heap for each long game that is read
_STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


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


def collect_garbage_less() -> None:
    """Make Python's search for garbage rarer and shorter, since every learner waits while it runs."""
    gc.freeze()  # What has been loaded so far stays to the end.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)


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
    for suffix, media_type in _STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)  # Windows's registry may call a script plain text, which no browser runs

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

    static = StaticFiles(packages=[("tutor.page", "static"), ("tutor.classroom", "static")])
    return Starlette(
        routes=[Mount("/static", static), *routes],
        middleware=[Middleware(Guard, hosts=hosts)],
        exception_handlers={RefusedError: _refusal, TutorError: _refusal, ClientDisconnect: _refusal},
        lifespan=lifespan,
    )


class Server(uvicorn.Server):
    """Serves until Ctrl-C, SIGTERM or `stop`, and then ends in order however often it is asked again."""

    def __init__(self, app: Starlette, seats: Callable[[], Iterable[Seat]]) -> None:
        config = uvicorn.Config(
            self._answer,
            interface="asgi3",
            log_level="error",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=75,
        )
        super().__init__(config)
        self.stopped_by: int | None = None  # the number of the first signal
        self._app = app
        self._seats = seats

    def stop(self, signal_number: int) -> None:
        self.stopped_by = self.stopped_by or signal_number
        self.should_exit = True

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Uvicorn's own would skip the saving of answers on a second Ctrl-C, and raise the signal again at the end."""
        self.stop(sig)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Searches are called off first, so that no request is left waiting for one."""
        for seat in self._seats():
            seat.drop_idle(0)
        asyncio.get_running_loop().call_later(_LAST_SECONDS, self._cut_off)
        await super().shutdown(sockets)

    def _cut_off(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        for request in self.server_state.tasks:
            request.cancel()

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A request that is cut off at the end is no fault, and so is not reported as one."""
        try:
            await self._app(scope, receive, send)
        except asyncio.CancelledError:
            if not self.should_exit:
                raise
