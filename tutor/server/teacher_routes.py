"""These are the routes of the teacher's pages. Each needs the teacher's key, which only their own browser is given."""

from __future__ import annotations

import asyncio
from base64 import b64encode
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from hashlib import sha256
from http import HTTPStatus
from random import randrange

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route

from tutor.activities.core.events import Failed
from tutor.classroom import pages
from tutor.classroom.classroom import MISTAKES_ADDRESS, TEACHER_ADDRESS, Classroom
from tutor.classroom.roster import Pupil
from tutor.classroom.standing import Standing, Standings
from tutor.classroom.worksheets import worksheet_job
from tutor.drawing.worksheet import STYLE
from tutor.errors import TutorError
from tutor.language.catalogue import nearest_code
from tutor.language.formatter import Language
from tutor.language.message import Message, Words
from tutor.rules.ids import LEARNABLE, Rule
from tutor.server.class_seats import PUPIL_COOKIE, TEACHER_COOKIE, ClassSeats, set_lasting_cookie
from tutor.server.refusals import RefusedError, redirect
from tutor.server.register_routes import RegisterRoutes
from tutor.server.requests import language_of_request, read_form
from tutor.server.workers import Workers

_SEEDS = 10_000
_STYLE_HASH = b64encode(sha256(STYLE.encode()).digest()).decode()
# A worksheet is one file with its style and pictures inside it, which the usual policy would forbid.
_SHEET_POLICY = f"default-src 'none'; img-src data:; style-src 'sha256-{_STYLE_HASH}'; frame-ancestors 'none'"

_Handler = Callable[[Request], Awaitable[Response]]
_ClassPage = Callable[[Language, Classroom, Sequence[Standing]], str]


class TeacherRoutes:
    """The routes under /teacher. Every form is harmless if it is sent twice."""

    def __init__(self, seats: ClassSeats, workers: Workers) -> None:
        self._seats = seats
        self._classroom = seats.classroom
        self._roster = seats.classroom.roster
        self._standings = Standings(seats.classroom)
        self._workers = workers

    def routes(self) -> list[BaseRoute]:
        """Return the routes."""
        table: list[tuple[str, str, _Handler]] = [
            ("GET", "", partial(self._show_class, pages.teacher_page)),
            ("GET", "/live", partial(self._show_class, pages.live_part)),
            ("GET", "/pupils", partial(self._show_class, pages.pupils_page)),
            ("GET", "/chapters", partial(self._show_class, pages.chapters_page)),
            ("GET", "/rules", partial(self._show_class, pages.rules_page)),
            ("GET", "/paper", partial(self._show_class, pages.paper_page)),
            ("GET", "/work", self._show_work),
            ("GET", "/poster", self._show_poster),
            ("GET", "/mistakes", self._show_mistakes),
            ("GET", "/projector", self._show_projector),
            ("GET", "/worksheet", self._show_worksheet),
            ("GET", "/pupil/{id}", self._show_pupil),
            ("GET", "/pupil/{id}/remove", self._ask_before_removing),
            ("POST", "/pupil/{id}", self._rename),
            ("POST", "/pupil/{id}/remove", self._remove),
            ("POST", "/code", self._change_code),
            ("POST", "/language", self._change_language),
            *RegisterRoutes(self._classroom).table(),
        ]
        return [
            Route(TEACHER_ADDRESS + path, partial(self._guarded, handler), methods=[method])
            for method, path, handler in table
        ]

    async def _guarded(self, handler: _Handler, request: Request) -> Response:
        """The key moves from the address to a cookie at once, so that it is never on a projector."""
        key = request.query_params.get("key", "")
        if self._roster.is_teacher_key(key):
            response = redirect(TEACHER_ADDRESS)
            set_lasting_cookie(response, TEACHER_COOKIE, key)
            response.delete_cookie(PUPIL_COOKIE)  # A browser is one person's at a time.
            return response
        if not self._seats.is_from_teacher(request):
            raise RefusedError(HTTPStatus.FORBIDDEN, Message("web-teachers-only"))
        if request.method == "POST":
            await self._seats.roster_lock.wait()
        code = language_of_request(request).code
        answer = await handler(request)
        answer.headers["Content-Language"] = code  # A page that refreshes itself learns of a new choice from this.
        return answer

    async def _all_standings(self) -> list[Standing]:
        work = self._classroom.work()
        standings = []
        for pupil in self._roster.pupils():
            if self._roster.pupil(pupil.id):  # They may have been removed during a pause.
                standings.append(self._standings.of(pupil, work))
            await asyncio.sleep(0)  # Pupils' answers come first.
        return standings

    def _pupil(self, pupil_id: str) -> Pupil:
        pupil = self._roster.pupil(pupil_id)
        if pupil is None:
            raise RefusedError(HTTPStatus.NOT_FOUND, Message("web-no-such-pupil"), instead=TEACHER_ADDRESS)
        return pupil

    async def _show_class(self, page: _ClassPage, request: Request) -> Response:
        standings = await self._all_standings()
        return HTMLResponse(page(language_of_request(request), self._classroom, standings))

    async def _show_work(self, request: Request) -> Response:
        """With no id, all the work is listed. Work that has been withdrawn leads back to the first screen."""
        if "id" not in request.query_params:
            return await self._show_class(pages.all_work_page, request)
        for work in self._roster.work():
            if work.id == request.query_params["id"]:
                return await self._show_class(partial(pages.work_page, work=work), request)
        return redirect(TEACHER_ADDRESS)

    async def _show_poster(self, request: Request) -> Response:
        return HTMLResponse(
            pages.poster_page(language_of_request(request), self._classroom.addresses.urls(), self._roster.code)
        )

    def _pupil_and_rule(self, request: Request) -> tuple[Pupil | None, Rule | None]:
        """Return whose mistakes are asked for, and about what. None stands for any."""
        query = request.query_params
        pupil = self._pupil(query["pupil"]) if "pupil" in query else None
        return pupil, Rule(query["rule"]) if query.get("rule") in LEARNABLE else None

    async def _show_projector(self, request: Request) -> Response:
        pupil, rule = self._pupil_and_rule(request)
        return HTMLResponse(pages.projector_page(language_of_request(request), self._classroom, pupil, rule))

    async def _show_mistakes(self, request: Request) -> Response:
        query = request.query_params
        pupil, rule = self._pupil_and_rule(request)
        way_back = f"{MISTAKES_ADDRESS}?{query}" if query else MISTAKES_ADDRESS
        self._classroom.teachers_face.class_links.mistakes_address = way_back
        return await self._show_class(partial(pages.mistakes_page, pupil=pupil, rule=rule), request)

    async def _show_worksheet(self, request: Request) -> Response:
        query = request.query_params
        if not query.get("seed"):  # With a seed in it, the address gives the same sheet again.
            return redirect(f"?{request.url.include_query_params(seed=randrange(_SEEDS)).query}")
        try:
            count = int(query["count"]) if query.get("count") else None
            seed = int(query["seed"])
        except ValueError:
            raise TutorError(Message("teacher-sheet-not-numbers")) from None
        job = worksheet_job(self._classroom.course, query.getlist("what"), count, seed, language_of_request(request))
        outcome = await self._workers.run(job, learner=self)
        if isinstance(outcome, Failed):
            raise outcome.error
        return HTMLResponse(str(outcome.result), headers={"Content-Security-Policy": _SHEET_POLICY})

    async def _show_pupil(self, request: Request) -> Response:
        return self._pupil_page(request, self._pupil(request.path_params["id"]))

    def _pupil_page(self, request: Request, pupil: Pupil, complaint: Words = "") -> Response:
        self._classroom.teachers_face.class_links.mistakes_address = f"{MISTAKES_ADDRESS}?pupil={pupil.id}"
        standing = self._standings.of(pupil, self._classroom.work())
        return HTMLResponse(pages.pupil_page(language_of_request(request), self._classroom, standing, complaint))

    async def _ask_before_removing(self, request: Request) -> Response:
        return HTMLResponse(pages.removal_page(language_of_request(request), self._pupil(request.path_params["id"])))

    async def _rename(self, request: Request) -> Response:
        form = await read_form(request)
        pupil = self._pupil(request.path_params["id"])
        try:
            self._classroom.rename(pupil, form.get("name", ""))
        except TutorError as error:
            return self._pupil_page(request, pupil, error.words)
        return redirect(TEACHER_ADDRESS)

    async def _remove(self, request: Request) -> Response:
        pupil = self._pupil(request.path_params["id"])
        self._standings.forget(pupil)
        self._seats.remove(pupil)
        return redirect(TEACHER_ADDRESS)

    async def _change_language(self, request: Request) -> Response:
        form = await read_form(request)
        if code := nearest_code(form.get("language", "")):
            self._classroom.set_teachers_language(code)
        back = form.get("back", "")
        return redirect(back if back in pages.PLACES else TEACHER_ADDRESS)

    async def _change_code(self, request: Request) -> Response:
        """The form names the code that it replaces, so one that is sent twice changes the code once."""
        replaced = (await read_form(request)).get("code")
        if replaced is None or self._roster.is_code(replaced):
            self._roster.change_code()
        return redirect(TEACHER_ADDRESS)
