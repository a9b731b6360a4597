"""This module puts together the web application of a class."""

from __future__ import annotations

import asyncio
from functools import partial

from starlette.applications import Starlette

from tutor.classroom.classroom import Classroom
from tutor.classroom.own_lessons import OwnLessons
from tutor.language.formatter import Language
from tutor.server.application import application
from tutor.server.class_seats import ClassSeats
from tutor.server.join_routes import JoinRoutes
from tutor.server.learner_routes import LearnerRoutes
from tutor.server.teacher_routes import TeacherRoutes
from tutor.server.workers import QUICK_PROCESSES, Workers

_LOOK_SECONDS = 1  # The teacher's files are looked at so often.


def class_application(
    classroom: Classroom, own_lessons: OwnLessons, workers: Workers, language: Language | None = None
) -> Starlette:
    """Return the application that serves a class's teacher and pupils, and follows the teacher's files."""
    seats = ClassSeats(classroom)
    routes = [
        *TeacherRoutes(seats, workers).routes(),
        *JoinRoutes(seats).routes(),
        *LearnerRoutes(seats.seat_of).routes(),
    ]
    return application(
        routes,
        classroom.faces,
        workers,
        classroom.addresses,
        language=language,
        kept_choice=seats.language_chosen_by,
        warm_processes=QUICK_PROCESSES,
        chores=[partial(_follow_lessons, classroom, own_lessons)],
    )


async def _follow_lessons(classroom: Classroom, own_lessons: OwnLessons) -> None:
    """Take up each change to the teacher's files. They are read in a thread, so that pupils go on meanwhile."""
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        if course := await asyncio.to_thread(own_lessons.read_if_changed):
            classroom.take_up(course)
