"""This module puts routes, static files, the guard and the housekeeping together as one web application."""

from __future__ import annotations

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Callable, Container, Coroutine, Iterable, Sequence
from contextlib import asynccontextmanager
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles

from tutor.errors import TutorError
from tutor.language.formatter import Language
from tutor.page.face import BrowserFace
from tutor.server.guard import Guard
from tutor.server.refusals import refusal
from tutor.server.requests import language_of_request
from tutor.server.workers import Workers

_SWEEP_SECONDS = 60
_STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

Faces = Callable[[], Iterable[BrowserFace]]  # It returns every face that is open just now.


def application(
    routes: Sequence[BaseRoute],
    faces: Faces,
    workers: Workers,
    hosts: Container[str],
    *,
    language: Language | None = None,
    kept_choice: Callable[[HTTPConnection], str] = lambda _: "",
    warm_processes: int = 1,
    chores: Sequence[Callable[[], Coroutine[None, None, None]]] = (),
) -> Starlette:
    """Return an application that answers at these hosts, and that closes the faces and the workers when it ends.

    A `language` overrules what each browser asks for. `kept_choice` gives the code of the language that a
    request's sender has chosen, if any. `warm_processes` of each kind are started at once.
    The `chores` run for as long as the application does.
    """

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        housekeeping = asyncio.create_task(_keep_house(faces, workers, warm_processes))
        tasks = [housekeeping, *(asyncio.create_task(chore()) for chore in chores)]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            for face in faces():
                face.close()
            workers.close()

    app = Starlette(
        routes=[_static_files(), *routes],
        middleware=[Middleware(Guard, hosts=hosts)],
        exception_handlers={TutorError: _refuse, ClientDisconnect: _refuse},
        lifespan=lifespan,
    )
    app.state.language = language
    app.state.kept_choice = kept_choice
    return app


def _static_files() -> Mount:
    """Windows's registry may call a script plain text, which no browser will run, so the types are set here."""
    for suffix, media_type in _STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    return Mount("/static", StaticFiles(packages=[("tutor.page", "static"), ("tutor.classroom", "static")]))


async def _keep_house(faces: Faces, workers: Workers, warm_processes: int) -> None:
    """Start the searches' processes. Then, every so often, drop idle tabs and save answers that a lock kept back."""
    await workers.warm_up(warm_processes)
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        for face in faces():
            face.drop_idle_tabs()
            face.journal.database.catch_up()


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, TutorError):
        return refusal(error, language_of_request(request))
    return Response(status_code=HTTPStatus.BAD_REQUEST)  # The browser has hung up, so nobody will read this.
