"""The door: joining a class, coming back to it, and leaving a shared device."""

from __future__ import annotations

import time

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from tutor.errors import TutorError
from tutor.progress.roster import NameTakenError, Pupil
from tutor.web.classroom import PUPIL_COOKIE, Classroom
from tutor.web.messages import RefusedError, read_form
from tutor.web.pages import render

MOST_GUESSES, GUESS_SECONDS = 10, 300  # wrong ones, from one address
YEAR = 365 * 86_400


class Guesses:
    def __init__(self) -> None:
        self._wrong: dict[str, list[float]] = {}

    def are_spent(self, address: str) -> bool:
        since = time.monotonic() - GUESS_SECONDS
        self._wrong = {one: times for one, times in self._wrong.items() if times[-1] > since}
        return sum(at > since for at in self._wrong.get(address, ())) >= MOST_GUESSES

    def add(self, address: str) -> None:
        self._wrong[address] = [*self._wrong.get(address, ()), time.monotonic()][-MOST_GUESSES:]


class Joining:
    def __init__(self, classroom: Classroom) -> None:
        self._classroom, self._guesses = classroom, Guesses()

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/join", self._ask),
            Route("/join", self._join, methods=["POST"]),
            Route("/leave", self._leave, methods=["POST"]),
        ]

    async def _ask(self, request: Request) -> Response:
        form = {"code": request.query_params.get("code", "")[:20]}
        return HTMLResponse(
            render("join", pupil=self._classroom.pupil_of(request), form=form, error="", is_taken=False)
        )

    async def _join(self, request: Request) -> Response:
        form = await read_form(request)
        try:
            pupil = self._admit(form, request.client.host if request.client else "")
        except (RefusedError, TutorError) as error:
            is_taken = isinstance(error, NameTakenError) or bool(form.get("initial"))
            page = render("join", pupil=None, form=form, error=str(error), is_taken=is_taken)
            return HTMLResponse(page, error.status if isinstance(error, RefusedError) else 200)
        self._classroom.write_name(pupil)
        response = RedirectResponse("/", 303)
        response.set_cookie(PUPIL_COOKIE, self._classroom.roster.new_device(pupil), YEAR, httponly=True)
        return response

    def _admit(self, form: dict[str, str], address: str) -> Pupil:
        """The class code comes first, so that nothing is told of the class without it."""
        roster = self._classroom.roster
        if self._guesses.are_spent(address):
            raise RefusedError(429, f"Too many wrong codes. Wait {GUESS_SECONDS // 60} minutes, and try again.")
        if not roster.is_code(form.get("code", "")):
            self._guesses.add(address)
            raise RefusedError(403, "That is not the class code. Look at the teacher's screen.")
        if not form.get("personal", "").strip():
            return roster.add(f"{form.get('name', '')} {form.get('initial', '')}".strip())
        if (pupil := roster.with_code(form["personal"])) is None:
            self._guesses.add(address)
            raise RefusedError(403, "That is nobody's personal code. Ask your teacher for yours.")
        return pupil

    async def _leave(self, request: Request) -> Response:
        self._classroom.roster.forget_device(request.cookies.get(PUPIL_COOKIE, ""))
        response = RedirectResponse("/join", 303)
        response.delete_cookie(PUPIL_COOKIE)
        return response
