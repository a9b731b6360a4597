"""The teacher's pages. Each needs the teacher's key, which only their own browser is given."""

from __future__ import annotations

import asyncio
from base64 import b64encode
from collections.abc import Awaitable, Callable
from functools import partial
from hashlib import sha256
from random import randrange

import segno
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from tutor.activities.core.events import Failed
from tutor.classroom.mistakes import MOST_SHOWN, shown_slips
from tutor.classroom.roster import Pupil
from tutor.course.files.contents import Course
from tutor.course.files.puzzles import THEMES
from tutor.course.generate.selection import MOST_QUESTIONS
from tutor.drawing.worksheet import STYLE, worksheet_html
from tutor.errors import TutorError
from tutor.explainer.wording.refusals import title
from tutor.language.catalogue import ENGLISH, language_of
from tutor.page.messages import RefusedError, read_form
from tutor.page.rendering import render
from tutor.progress.summary.report import KEY, SIGNS, rules_met, troubles
from tutor.rules.ids import LEARNABLE, Rule
from tutor.scenes.sheets import sheet_of
from tutor.search.budget import Budget
from tutor.server.class_seats import TEACHER_COOKIE, Classroom
from tutor.server.join_routes import YEAR
from tutor.server.workers import Workers

_Handler = Callable[[Request], Awaitable[Response]]
_SHEET_POLICY = (
    f"default-src 'none'; img-src data:; style-src 'sha256-{b64encode(sha256(STYLE.encode()).digest()).decode()}'; "
    "frame-ancestors 'none'"
)


def _sheet(course: Course, wanted: list[str], count: int | None, seed: int, _: Budget) -> str:
    return worksheet_html(sheet_of(course, wanted, count, seed), language_of(ENGLISH))


def _home() -> Response:
    return RedirectResponse("/teacher", 303)


class Teaching:
    def __init__(self, classroom: Classroom, workers: Workers) -> None:
        self._classroom, self._roster, self._workers = classroom, classroom.roster, workers

    def routes(self) -> list[BaseRoute]:
        gets = {"": self._overview, "/live": self._live, "/poster": self._poster, "/mistakes": self._mistakes}
        gets |= {"/pupil/{id}": self._pupil, "/pupil/{id}/remove": self._ask_first, "/worksheet": self._worksheet}
        posts = {"/code": self._change_code, "/work": self._set_work, "/withdraw": self._withdraw}
        posts |= {"/pupil/{id}": self._rename, "/pupil/{id}/remove": self._remove}
        return [
            Route(f"/teacher{path}", partial(self._guarded, handler), methods=[method])
            for method, handlers in (("GET", gets), ("POST", posts))
            for path, handler in handlers.items()
        ]

    async def _guarded(self, handler: _Handler, request: Request) -> Response:
        """The key moves from the address to a cookie at once, so that it is never on a projector."""
        if self._classroom.is_teacher(key := request.query_params.get("key", "")):
            response = _home()
            response.set_cookie(TEACHER_COOKIE, key, YEAR, httponly=True)
            return response
        if not self._classroom.is_teacher(request.cookies.get(TEACHER_COOKIE, "")):
            raise RefusedError(403, "This is the teacher's page. Its address is printed where the tutor was started.")
        if request.method == "POST":
            await self._classroom.roster_lock.wait()
        return await handler(request)

    async def _class_facts(self) -> dict[str, object]:
        work, standings = self._classroom.work(), []
        for pupil in self._roster.pupils():
            standings += [self._classroom.standing(pupil, work)] if self._roster.pupil(pupil.id) else []
            await asyncio.sleep(0)  # pupils' answers come first
        reports = [one.report for one in standings]
        facts = {"standings": standings, "work": work, "rules": rules_met(reports), "troubles": troubles(reports)}
        facts |= {"left_out": [one for one in self._roster.work() if one not in work], "course": self._classroom.course}
        chapters = [chapter.title for chapter in self._classroom.course.chapters().values()]
        return facts | {"chapters": chapters, "title": title, "signs": SIGNS, "key": KEY}

    async def _overview(self, _: Request) -> Response:
        facts = {"classroom": self._classroom, "learnable": LEARNABLE, "themes": THEMES, "most": MOST_QUESTIONS}
        return HTMLResponse(render("teacher", **facts, **await self._class_facts()))

    async def _live(self, _: Request) -> Response:
        return HTMLResponse(render("live", **await self._class_facts()))

    async def _poster(self, _: Request) -> Response:
        (address, *others), code = self._classroom.join_addresses, self._roster.code
        square = segno.make(f"{address}/join?code={code}").svg_inline(
            omitsize=True, light="#fff", title="A code to scan"
        )
        return HTMLResponse(render("poster", address=address, others=others, code=code, square=Markup(square)))

    def _named(self, pupil_id: str) -> Pupil:
        if (pupil := self._roster.pupil(pupil_id)) is None:
            raise RefusedError(404, "There is no such pupil.", "/teacher")
        return pupil

    async def _mistakes(self, request: Request) -> Response:
        query = request.query_params
        rule = Rule(query["rule"]) if query.get("rule") in LEARNABLE else None
        pupils, found = [self._named(query["pupil"])] if "pupil" in query else self._roster.pupils(), []
        for pupil in pupils:
            with self._classroom.journal(pupil) as journal:
                found += journal.wrong_answers(MOST_SHOWN, rule)
        heading = ": ".join(
            filter(None, [pupils[0].name if "pupil" in query else "", title(rule) if rule else "Mistakes"])
        )
        self._classroom.teachers_seat.way_back = f"/teacher/mistakes?{query}".rstrip("?")
        slips = shown_slips(self._classroom.course, found)
        return HTMLResponse(render("mistakes", heading=heading, slips=slips, most=MOST_SHOWN))

    async def _pupil(self, request: Request) -> Response:
        return HTMLResponse(render("pupil", pupil=self._named(request.path_params["id"]), error="", is_asking=False))

    async def _ask_first(self, request: Request) -> Response:
        return HTMLResponse(render("pupil", pupil=self._named(request.path_params["id"]), error="", is_asking=True))

    async def _rename(self, request: Request) -> Response:
        name, pupil = (await read_form(request)).get("name", ""), self._named(request.path_params["id"])
        try:
            self._classroom.write_name(self._roster.rename(pupil, name))
        except TutorError as error:
            return HTMLResponse(render("pupil", pupil=pupil, error=str(error), is_asking=False))
        return _home()

    async def _remove(self, request: Request) -> Response:
        self._classroom.remove(self._named(request.path_params["id"]))
        return _home()

    async def _change_code(self, request: Request) -> Response:
        """The form names the code that it replaces, so one that is sent twice changes the code once."""
        replaced = (await read_form(request)).get("code")
        if replaced is None or self._roster.is_code(replaced):
            self._roster.change_code()
        return _home()

    async def _set_work(self, request: Request) -> Response:
        wanted = (await read_form(request)).get("work")
        for work in (one for group in self._classroom.possible_work for one in group.items if one.id == wanted):
            self._roster.set_work(work)
        return _home()

    async def _withdraw(self, request: Request) -> Response:
        self._roster.withdraw((await read_form(request)).get("work", ""))
        return _home()

    async def _worksheet(self, request: Request) -> Response:
        query, course = request.query_params, self._classroom.course
        if not query.get("seed"):  # so that the address gives the same sheet again
            return RedirectResponse(f"?{request.url.include_query_params(seed=randrange(10_000)).query}", 303)
        try:
            count, seed = int(query["count"]) if query.get("count") else None, int(query["seed"])
        except ValueError:
            raise TutorError("The count and the seed must be whole numbers.") from None
        wanted = [one for one in query.getlist("what") if one] or ["card"]
        outcome = await self._workers.run(
            partial(_sheet, Course(course.lessons, [], course.puzzle_files), wanted, count, seed),
            learner=self._classroom.teachers_seat,
        )
        if isinstance(outcome, Failed):
            raise outcome.error
        return HTMLResponse(str(outcome.result), headers={"Content-Security-Policy": _SHEET_POLICY})
