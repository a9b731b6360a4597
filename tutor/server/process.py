"""This module runs the server's own process, from tuning it at the start to a clean end."""

from __future__ import annotations

import asyncio
import gc
import socket
import sys
from contextlib import suppress
from types import FrameType

import uvicorn
from starlette.applications import Starlette
from starlette.types import Receive, Scope, Send

from tutor.server.application import Faces

_LAST_SECONDS = 1  # Requests that are under way when the server is stopped have so long to finish.
_WANTED_FILES = 4096
_OBJECTS_PER_COLLECTION = 5000  # At Python's usual 700, it goes through the whole heap for each long game that is read.


def allow_many_files() -> None:
    """Ask the system for more open files. Each pupil takes a file and a socket or two, and some allow only 256."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _WANTED_FILES if ceiling == resource.RLIM_INFINITY else min(ceiling, _WANTED_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))


def collect_garbage_less() -> None:
    """Make Python's search for garbage rarer and shorter, since every learner waits while it runs."""
    gc.freeze()  # What has been loaded so far stays to the end.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)


class Server(uvicorn.Server):
    """A server that runs until Ctrl-C, SIGTERM or `stop`, and then ends in order however often it is asked again."""

    def __init__(self, app: Starlette, faces: Faces) -> None:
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
        self.stopped_by: int | None = None  # This is the number of the first signal.
        self._app = app
        self._faces = faces

    def stop(self, signal_number: int) -> None:
        """Begin to end, because of this signal."""
        self.stopped_by = self.stopped_by or signal_number
        self.should_exit = True

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Take a signal. Uvicorn would skip the saving of answers on a second Ctrl-C, and raise it again at the end."""
        self.stop(sig)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """End the server. Searches are called off first, so that no request is left waiting for one."""
        for face in self._faces():
            face.drop_idle_tabs(0)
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
