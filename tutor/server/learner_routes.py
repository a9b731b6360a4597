"""These routes carry documents and messages between a learner's browser and their face."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Route

from tutor.page.messages import MOST_BYTES, BadMessageError, TooLargeError
from tutor.server.refusals import refusal
from tutor.server.requests import language_wishes, read_message
from tutor.server.searches import TaskSearch
from tutor.server.seat import Seat

_LONGEST_WAIT = 20  # One request waits so many seconds for a search. The script then asks again.


class LearnerRoutes:
    """The routes that a learner's page uses. The last of them takes any address, so they come after all others."""

    def __init__(self, seat_of: Callable[[Request], Seat], most_file_bytes: int = MOST_BYTES) -> None:
        """Only a server with one learner may raise the limit on files, since others would wait while one is read."""
        self._most_file_bytes = most_file_bytes
        self._seat_of = seat_of

    def routes(self) -> list[BaseRoute]:
        """Return the routes."""
        return [
            Route("/event", self._answer, methods=["POST"]),
            Route("/wait", self._wait_for_search, methods=["POST"]),
            Route("/{address:path}", self._open),
        ]

    async def _open(self, request: Request) -> Response:
        seat = self._seat_of(request)
        await seat.wait_for_file()
        path = request.scope["raw_path"].decode(errors="replace")
        query = request.scope["query_string"].decode(errors="replace")
        address = f"{path}?{query}" if query else path
        root = "../" * (path.count("/") - 1)
        document = seat.face.open(address, language_wishes(request), root)
        return HTMLResponse(document.html, HTTPStatus.OK if document.is_found else HTTPStatus.NOT_FOUND)

    async def _answer(self, request: Request) -> Response:
        seat = self._seat_of(request)
        wishes = language_wishes(request)
        try:
            try:
                message = await read_message(request, self._most_file_bytes)
            finally:
                await seat.wait_for_file()  # Even a refusal reads the file, and its pupil may have been removed.
            return JSONResponse(seat.face.answer(message, wishes))
        except (BadMessageError, TooLargeError) as error:
            return refusal(error, seat.face.language_for(wishes))

    async def _wait_for_search(self, request: Request) -> Response:
        """Answer when the tab's search ends. A page that is closed hangs up first, and its search is then paused.

        Nothing that the learner sees is changed here, so the page's events stay in one order.
        """
        face = self._seat_of(request).face
        tab_id = (await read_message(request)).text("tab")
        search = face.running_search(tab_id)
        if isinstance(search, TaskSearch):
            hanging_up = asyncio.ensure_future(request.receive())  # The body has been read, so only that can come.
            await asyncio.wait([search.task, hanging_up], timeout=_LONGEST_WAIT, return_when=asyncio.FIRST_COMPLETED)
            if hanging_up.done() and face.running_search(tab_id) is search:
                face.pause_search(tab_id)
            hanging_up.cancel()
        return JSONResponse({})
