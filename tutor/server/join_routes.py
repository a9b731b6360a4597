"""The door: joining a class, coming back to it, and leaving a shared device."""

from __future__ import annotations

import secrets
import time
from hashlib import sha256

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from tutor.classroom.roster import NameTakenError, Pupil
from tutor.errors import TutorError
from tutor.page.messages import RefusedError, read_form
from tutor.page.rendering import render
from tutor.server.class_seats import PUPIL_COOKIE, Classroom

MOST_GUESSES, GUESS_SECONDS = 10, 300  # wrong ones, from one address
YEAR = 365 * 86_400
_TICKET_LETTERS = 32


class Guesses:
    def __init__(self) -> None:
        self._wrong: dict[str, list[float]] = {}

    def are_spent(self, address: str) -> bool:
        since = time.monotonic() - GUESS_SECONDS
        self._wrong = {one: times for one, times in self._wrong.items() if times[-1] > since}
        return sum(at > since for at in self._wrong.get(address, ())) >= MOST_GUESSES

    def add(self, address: str) -> None:
        self._wrong[address] = [*self._wrong.get(address, ()), time.monotonic()][-MOST_GUESSES:]


def _page(pupil: Pupil | None, form: dict[str, str], error: str = "", *, is_taken: bool = False) -> str:
    """Each copy of the form has a secret ticket of its own."""
    ticket = secrets.token_hex(_TICKET_LETTERS // 2)
    return render("join", pupil=pupil, form=form, error=error, is_taken=is_taken, ticket=ticket)


def _device_token(form: dict[str, str]) -> str:
    """The cookie that a form earns. It is the same for one form sent twice, as the first reply may never arrive."""
    if len(form.get("ticket", "")) < _TICKET_LETTERS:
        return secrets.token_urlsafe(24)
    fields = [form.get(name, "") for name in ("ticket", "name", "initial", "personal")]
    return sha256(ascii(fields).encode()).hexdigest()


class Joining:
    """The routes by which a device becomes a pupil's, and stops being so."""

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
        return HTMLResponse(_page(self._classroom.pupil_of(request), form))

    async def _join(self, request: Request) -> Response:
        form = await read_form(request)
        token = _device_token(form)
        await self._classroom.roster_lock.wait()
        try:
            pupil = self._admit(request, form, token)
            self._classroom.roster.add_device(pupil, token)
        except (RefusedError, TutorError) as error:
            is_taken = isinstance(error, NameTakenError) or bool(form.get("initial"))
            page = _page(None, form, str(error), is_taken=is_taken)
            return HTMLResponse(page, error.status if isinstance(error, RefusedError) else 200)
        self._classroom.write_name(pupil)
        response = RedirectResponse("/", 303)
        response.set_cookie(PUPIL_COOKIE, token, YEAR, httponly=True)
        return response

    def _admit(self, request: Request, form: dict[str, str], token: str) -> Pupil:
        """The class code comes first, so that nothing is told of the class without it."""
        roster = self._classroom.roster
        address = request.client.host if request.client else ""
        if self._guesses.are_spent(address):
            raise RefusedError(429, f"Too many wrong codes. Wait {GUESS_SECONDS // 60} minutes, and try again.")
        if not roster.is_code(form.get("code", "")):
            self._guesses.add(address)
            raise RefusedError(403, "That is not the class code. Look at the teacher's screen.")
        if form.get("personal", "").strip():
            if (pupil := roster.with_code(form["personal"])) is None:
                self._guesses.add(address)
                raise RefusedError(403, "That is nobody's personal code. Ask your teacher for yours.")
            return pupil
        name = f"{form.get('name', '')} {form.get('initial', '')}".strip()
        signed_in = self._classroom.pupil_of(request)
        if signed_in and signed_in == roster.with_name(name):  # The form was open in a second tab.
            return signed_in
        return roster.with_device(token) or roster.add(name)

    async def _leave(self, request: Request) -> Response:
        await self._classroom.roster_lock.wait()
        self._classroom.roster.forget_device(request.cookies.get(PUPIL_COOKIE, ""))
        response = RedirectResponse("/join", 303)
        response.delete_cookie(PUPIL_COOKIE)
        return response
