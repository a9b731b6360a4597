"""By these routes a pupil joins a class, comes back to it, and leaves a shared device."""

from __future__ import annotations

from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route

from tutor.classroom import pages
from tutor.classroom.admission import Door, JoinForm
from tutor.classroom.classroom import JOIN_ADDRESS
from tutor.errors import TutorError
from tutor.language.catalogue import nearest_code
from tutor.server.class_seats import PUPIL_COOKIE, TEACHER_COOKIE, ClassSeats, set_lasting_cookie
from tutor.server.refusals import redirect, status_of
from tutor.server.requests import language_of_request, read_form

_LONGEST_CODE = 20  # No more of a code than this is copied from the address into the form.


class JoinRoutes:
    """The routes by which a device becomes a pupil's, and stops being so."""

    def __init__(self, seats: ClassSeats) -> None:
        self._seats = seats
        self._door = Door(seats.classroom)

    def routes(self) -> list[BaseRoute]:
        """Return the routes."""
        return [
            Route(JOIN_ADDRESS, self._show_form),
            Route(JOIN_ADDRESS, self._join, methods=["POST"]),
            Route("/leave", self._leave, methods=["POST"]),
        ]

    async def _show_form(self, request: Request) -> Response:
        if pupil := self._seats.pupil_of(request):
            return HTMLResponse(pages.signed_in_page(language_of_request(request), pupil))
        query = request.query_params
        form = JoinForm(
            code=query.get("code", "")[:_LONGEST_CODE], language=nearest_code(query.get("language", "")) or ""
        )
        return HTMLResponse(self._page(request, form))

    def _page(self, request: Request, form: JoinForm, error: TutorError | None = None) -> str:
        """The form carries the choice of language, so that the next pupil at a shared device does not inherit it."""
        return pages.join_page(
            language_of_request(request, form.language),
            form,
            error,
            is_teachers=self._seats.is_from_teacher(request),
            offers_languages=self._seats.classroom.offers_languages,
        )

    async def _join(self, request: Request) -> Response:
        form = JoinForm.from_fields(await read_form(request))
        network_address = request.client.host if request.client else ""
        await self._seats.roster_lock.wait()
        try:
            token = self._door.admit(form, network_address, self._seats.pupil_of(request))
        except TutorError as error:
            return HTMLResponse(self._page(request, form, error), status_of(error, otherwise=HTTPStatus.OK))
        response = redirect("/")
        set_lasting_cookie(response, PUPIL_COOKIE, token)
        response.delete_cookie(TEACHER_COOKIE)  # The teacher's browser is now the pupil's, and opens no page of theirs.
        return response

    async def _leave(self, request: Request) -> Response:
        await self._seats.roster_lock.wait()
        pupil = self._seats.pupil_of(request)
        if pupil and (face := self._seats.classroom.face_if_open(pupil)):
            face.note_leaving()
        self._seats.classroom.roster.forget_device(request.cookies.get(PUPIL_COOKIE, ""))
        response = redirect(JOIN_ADDRESS)
        response.delete_cookie(PUPIL_COOKIE)
        if pupil:  # An earlier release let a browser hold both.
            response.delete_cookie(TEACHER_COOKIE)
        return response
