"""The routes that a learner's page uses."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Route

from tutor.activities.core import places
from tutor.activities.core.events import Tick
from tutor.activities.core.view import Layout
from tutor.page.messages import MOST_BYTES, TOO_LARGE, event_of, read_message, text_of
from tutor.page.rendering import render
from tutor.page.tab import Tab
from tutor.server.seat import Seat
from tutor.server.workers import Workers

_PATIENCE = 20  # seconds that one request waits for a search
_LONGEST_SERIAL = 64  # characters


class Learning:
    def __init__(self, seat_of: Callable[[Request], Seat], workers: Workers) -> None:
        self._seat_of, self._workers = seat_of, workers

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/event", self._event, methods=["POST"]),
            Route("/wait", self._wait, methods=["POST"]),
            Route("/{address:path}", self._page),
        ]

    async def _page(self, request: Request) -> Response:
        seat = self._seat_of(request)
        await seat.wait_for_file()
        tab, query = seat.open_tab(self._workers), request.scope["query_string"]
        context = tab.session.context
        is_animated, context.is_animated = (
            context.is_animated,
            False,
        )  # a link opens on its answer, not on a first frame
        tab.visit((request.scope["raw_path"] + (b"?" + query if query else b"")).decode(errors="replace"))
        context.is_animated, view = is_animated, tab.session.view()
        page = render(
            "page",
            seat=seat,
            tab=tab,
            view=view,
            serials=tab.session.serials,
            most_bytes=MOST_BYTES,
            too_large=TOO_LARGE,
        )
        return HTMLResponse(page, 404 if tab.is_lost else 200)

    async def _event(self, request: Request) -> Response:
        message = await read_message(request)
        seat, kind = self._seat_of(request), message.get("type")
        await seat.wait_for_file()
        tab = seat.tabs.get(text_of(message, "tab"))
        if kind == "start" and (earlier := seat.tabs.get(text_of(message, "earlier"))) and earlier is not tab:
            tab = _resumed(seat, earlier, tab)
        is_afresh = tab is None  # It was idle too long, or the server has been restarted.
        tab = tab or seat.open_tab(self._workers)
        is_repeat = "serial" in message and tab.is_repeat(text_of(message, "serial")[:_LONGEST_SERIAL])
        if is_afresh:
            tab.visit(text_of(message, "address"))
        elif not is_repeat:
            _deliver(tab, message)
        tab.session.context.is_animated &= message.get("isStill") is not True
        step, view = tab.note_step(), tab.session.view()
        tab.used_at = tab.used_at if kind == "refresh" else time.monotonic()
        tab.heading, tab.is_at_board = view.heading or "Choosing what to do", view.layout is Layout.BOARD
        if view.place and isinstance(place := tab.session.stack[-1].place, places.Lesson):
            tab.heading += f", page {(place.page or 0) + 1} of {view.place.total}"
        html = render("view", view=view, seat=seat, serials=tab.session.serials)
        where = {"tab": tab.id, "step": step, "address": tab.address, "isAfresh": is_afresh, "view": tab.view_name}
        return JSONResponse({"html": html} | where | tab.take_effects(again=is_repeat))

    async def _wait(self, request: Request) -> Response:
        """Answer when the tab's search ends. A page that is closed hangs up first, and its search is then paused.

        Nothing that the learner sees is changed here, so the page's events stay in one order.
        """
        tab = self._seat_of(request).tabs.get(text_of(await read_message(request), "tab"))
        if tab and (search := tab.search):
            hanging_up = asyncio.ensure_future(request.receive())  # The body has been read, so only that can come.
            await asyncio.wait([search, hanging_up], timeout=_PATIENCE, return_when=asyncio.FIRST_COMPLETED)
            if hanging_up.done() and tab.search is search:
                tab.pause_search()
            hanging_up.cancel()
        return JSONResponse({})


def _resumed(seat: Seat, earlier: Tab, fresh: Tab | None) -> Tab:
    """After a reload, the page goes on as it was."""
    if fresh:
        seat.drop(fresh)
    earlier.resume()
    return earlier


def _deliver(tab: Tab, message: dict[str, object]) -> None:
    match message.get("type"):
        case "start" | "refresh":
            tab.catch_up()
        case "visit":
            step = message.get("step")
            tab.visit(text_of(message, "address"), step if isinstance(step, int) else None)
        case "tick":
            tab.handle(Tick())
        case "found":
            tab.take_result()
        case _:
            tab.act(event_of(message), text_of(message, "view") if message.get("view") else "")
