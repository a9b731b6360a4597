"""This module tells from a request's cookies who in a class it is from, and finds their seat."""

from __future__ import annotations

from http import HTTPStatus

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from tutor.classroom.classroom import JOIN_ADDRESS, Classroom
from tutor.classroom.roster import Pupil
from tutor.language.catalogue import LANGUAGE_NOTE
from tutor.language.message import Message
from tutor.server.lock_wait import LockWait
from tutor.server.refusals import RefusedError
from tutor.server.seat import Seat

PUPIL_COOKIE = "hive-pupil"
TEACHER_COOKIE = "hive-teacher"
_COOKIE_SECONDS = 365 * 86_400


def set_lasting_cookie(response: Response, name: str, secret: str) -> None:
    """Have the browser keep a secret for a year, out of the reach of scripts."""
    response.set_cookie(name, secret, _COOKIE_SECONDS, httponly=True)


class ClassSeats:
    """The seats of a class's teacher and pupils."""

    def __init__(self, classroom: Classroom) -> None:
        self.classroom = classroom
        self.roster_lock = LockWait(classroom.roster.is_locked)  # This is awaited before the register is changed.
        self._teachers_seat = Seat(classroom.teachers_face)
        self._seats: dict[str, Seat] = {}  # The key is the pupil's id.

    def is_from_teacher(self, request: HTTPConnection) -> bool:
        """Return whether a request comes from the teacher's browser. One that has a pupil signed in is the pupil's."""
        has_key = self.classroom.roster.is_teacher_key(request.cookies.get(TEACHER_COOKIE, ""))
        return has_key and self.pupil_of(request) is None

    def pupil_of(self, request: HTTPConnection) -> Pupil | None:
        """Return the pupil who is signed in on the device that a request comes from, if any."""
        return self.classroom.roster.with_device(request.cookies.get(PUPIL_COOKIE, ""))

    def language_chosen_by(self, request: HTTPConnection) -> str:
        """Return the code of the language that the teacher or pupil who sent a request has chosen, if any."""
        if pupil := self.pupil_of(request):
            return self.classroom.face_of(pupil).journal.note(LANGUAGE_NOTE)
        return self.classroom.roster.teachers_language if self.is_from_teacher(request) else ""

    def seat_of(self, request: Request) -> Seat:
        """Return the seat of whoever a request is from. Raises RefusedError if they have not joined."""
        seat = self._teachers_seat if self.is_from_teacher(request) else self._pupils_seat(request)
        self.classroom.bring_up_to_date(seat.face)
        return seat

    def _pupils_seat(self, request: Request) -> Seat:
        pupil = self.pupil_of(request)
        if pupil is None:
            instead = JOIN_ADDRESS if request.method == "GET" else ""
            raise RefusedError(HTTPStatus.UNAUTHORIZED, Message("web-join-first"), instead)
        face = self.classroom.face_of(pupil)
        if pupil.id not in self._seats:
            self._seats[pupil.id] = Seat(face)
        return self._seats[pupil.id]

    def remove(self, pupil: Pupil) -> None:
        """Take away a pupil's seat, and remove them from the class."""
        self._seats.pop(pupil.id, None)
        self.classroom.remove(pupil)
