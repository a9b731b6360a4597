"""A class as it is served: who a request is from, each pupil's seat, and how each is getting on."""

from __future__ import annotations

import secrets
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import NamedTuple

from starlette.requests import Request

from tutor.activities.core.context import Context
from tutor.classroom.roster import Pupil, Roster
from tutor.course.files.contents import Course
from tutor.page.messages import RefusedError
from tutor.progress.storage.journal import Journal
from tutor.progress.summary.report import NAME, Report, report_of
from tutor.progress.summary.work import Work, is_done, possible_work
from tutor.server.lock_wait import LockWait
from tutor.server.seat import Seat

PUPIL_COOKIE, TEACHER_COOKIE = "hive-pupil", "hive-teacher"
_STUCK_ANSWERS, _AWAY_SECONDS = 3, 600


class Standing(NamedTuple):
    pupil: Pupil
    report: Report
    work_done: set[str]
    where: str = ""  # nothing while they are away
    idle_minutes: int = 0
    is_unsaved: bool = False
    is_at_board: bool = False

    @property
    def is_stuck(self) -> bool:
        return self.is_at_board and self.report.wrong_in_a_row >= _STUCK_ANSWERS


class Classroom:
    def __init__(self, roster: Roster, course: Course, join_addresses: list[str], *, queen_first: bool) -> None:
        self.roster, self.course, self.join_addresses, self._queen_first = roster, course, join_addresses, queen_first
        self.possible_work = possible_work(course)
        self.roster_lock = LockWait(roster.is_locked)  # to be awaited before the register is changed
        self._seats: dict[str, Seat] = {}
        self.teachers_seat = Seat(Journal(), lambda journal: replace(self._context(journal), is_teachers=True))
        self.teachers_seat.way_back = "/teacher/mistakes"
        self._standings: dict[str, tuple[object, Standing]] = {}  # each with what it was worked out from

    def _context(self, journal: Journal) -> Context:
        return Context(self.course, journal, queen_first=self._queen_first, in_browser=True, set_work=self.work)

    def work(self) -> list[Work]:
        """What is set and can be opened. A teacher's file may have been left out this time."""
        possible = {one.id for group in self.possible_work for one in group.items}
        return [one for one in self.roster.work() if one.id in possible]

    def seats(self) -> list[Seat]:
        return [self.teachers_seat, *self._seats.values()]

    def unsaved_answers(self) -> dict[Pupil, int]:
        """How many answers are not in their pupil's file, for each pupil who has any."""
        seated = [pupil for pupil in self.roster.pupils() if pupil.id in self._seats]
        counts = {pupil: self._seats[pupil.id].journal.database.unsaved_answers for pupil in seated}
        return {pupil: count for pupil, count in counts.items() if count}

    def is_teacher(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(errors="replace"), self.roster.teacher_key.encode())

    def pupil_of(self, request: Request) -> Pupil | None:
        return self.roster.with_device(request.cookies.get(PUPIL_COOKIE, ""))

    def seat_of(self, request: Request) -> Seat:
        if self.is_teacher(request.cookies.get(TEACHER_COOKIE, "")):
            return self.teachers_seat
        if pupil := self.pupil_of(request):
            return self.seat(pupil)
        raise RefusedError(401, "Join the class first.", "/join" if request.method == "GET" else "")

    def seat(self, pupil: Pupil) -> Seat:
        if pupil.id not in self._seats:
            self._seats[pupil.id] = Seat(Journal(self.roster.file_of(pupil)), self._context)
        seat = self._seats[pupil.id]
        seat.name = pupil.name
        return seat

    def write_name(self, pupil: Pupil) -> None:
        """In their own file too, so that it can be reported on by itself."""
        journal = self.seat(pupil).journal
        if journal.note(NAME) != pupil.name:
            journal.remember(NAME, pupil.name)

    def remove(self, pupil: Pupil) -> None:
        if seat := self._seats.pop(pupil.id, None):
            seat.close()
        self._standings.pop(pupil.id, None)
        self.roster.remove(pupil)

    @contextmanager
    def journal(self, pupil: Pupil) -> Iterator[Journal]:
        if seat := self._seats.get(pupil.id):
            yield seat.journal
        else:
            with closing(Journal(self.roster.file_of(pupil))) as journal:
                journal.database.wait_at_most(0)
                yield journal

    def standing(self, pupil: Pupil, work: list[Work]) -> Standing:
        seat = self._seats.get(pupil.id)
        source = pupil, work, seat and seat.journal.database.changes
        if self._standings.get(pupil.id, [None])[0] != source:
            with self.journal(pupil) as journal:
                done = {one.id for one in work if is_done(one, self.course, journal)}
                self._standings[pupil.id] = source, Standing(pupil, report_of(pupil.name, self.course, journal), done)
        standing = self._standings[pupil.id][1]._replace(
            is_unsaved=bool(seat and seat.journal.database.unsaved_answers)
        )
        tab = (
            max((tab for tab in seat.tabs.values() if tab.is_live), key=lambda tab: tab.used_at, default=None)
            if seat
            else None
        )
        idle = time.monotonic() - tab.used_at if tab else _AWAY_SECONDS
        return (
            standing._replace(where=tab.heading, idle_minutes=int(idle // 60), is_at_board=tab.is_at_board)
            if tab and idle < _AWAY_SECONDS
            else standing
        )
