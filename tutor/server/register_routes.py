"""By these routes a teacher sets and withdraws work, hands out personal codes, and undoes or completes a removal."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from tutor.classroom import pages
from tutor.classroom.classroom import TEACHER_ADDRESS, Classroom
from tutor.server.refusals import redirect
from tutor.server.requests import language_of_request, read_form

_REMOVED_ADDRESS = f"{TEACHER_ADDRESS}/removed"


class RegisterRoutes:
    """Each form here does nothing if it has been sent before, or if another tab has overtaken it."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._roster = classroom.roster

    def table(self) -> list[tuple[str, str, Callable[[Request], Awaitable[Response]]]]:
        """Return each route's method, its path under /teacher, and its handler. The caller must guard them."""
        return [
            ("POST", "/work", self._set_work),
            ("POST", "/withdraw", self._withdraw),
            ("POST", "/restore-work", self._restore_work),
            ("GET", "/slips", self._show_slips),
            ("POST", "/pupil/{id}/code", self._change_personal_code),
            ("GET", "/removed", self._show_removed),
            ("POST", "/removed/{id}/restore", self._restore_pupil),
            ("GET", "/removed/{id}/erase", self._ask_before_erasing),
            ("POST", "/removed/{id}/erase", self._erase),
        ]

    async def _set_work(self, request: Request) -> Response:
        if self._classroom.set_work((await read_form(request)).get("work", "")):
            return redirect(TEACHER_ADDRESS)
        page = pages.register_page("not_set", language_of_request(request), self._classroom)
        return HTMLResponse(page, HTTPStatus.CONFLICT)

    async def _withdraw(self, request: Request) -> Response:
        self._roster.withdraw((await read_form(request)).get("work", ""))
        return redirect(TEACHER_ADDRESS)

    async def _restore_work(self, request: Request) -> Response:
        self._roster.restore_work((await read_form(request)).get("work", ""))
        return redirect(TEACHER_ADDRESS)

    async def _show_slips(self, request: Request) -> Response:
        wanted = request.query_params.get("pupil")
        pupils = [pupil for pupil in self._roster.pupils() if wanted in (None, pupil.id)]
        return HTMLResponse(pages.register_page("slips", language_of_request(request), self._classroom, pupils=pupils))

    async def _change_personal_code(self, request: Request) -> Response:
        """The form names the code that it replaces, so one that is sent twice changes the code once."""
        replaced = (await read_form(request)).get("code")
        pupil = self._roster.pupil(request.path_params["id"])
        if pupil is None:
            return redirect(TEACHER_ADDRESS)
        if replaced == pupil.code:
            self._roster.change_personal_code(pupil)
        return redirect(f"{TEACHER_ADDRESS}/pupil/{pupil.id}")

    async def _show_removed(self, request: Request) -> Response:
        return HTMLResponse(pages.register_page("removed", language_of_request(request), self._classroom))

    async def _restore_pupil(self, request: Request) -> Response:
        """The pupil's page follows, since it shows the name that they now have and can change it."""
        if removed := self._roster.removed_pupil(request.path_params["id"]):
            self._classroom.restore(removed)
        pupil = self._roster.pupil(request.path_params["id"])
        return redirect(f"{TEACHER_ADDRESS}/pupil/{pupil.id}" if pupil else _REMOVED_ADDRESS)

    async def _ask_before_erasing(self, request: Request) -> Response:
        pupil = self._roster.removed_pupil(request.path_params["id"])
        if pupil is None:
            return redirect(_REMOVED_ADDRESS)
        return HTMLResponse(pages.register_page("erasure", language_of_request(request), self._classroom, pupil=pupil))

    async def _erase(self, request: Request) -> Response:
        if removed := self._roster.removed_pupil(request.path_params["id"]):
            self._roster.erase(removed)
        return redirect(_REMOVED_ADDRESS)
