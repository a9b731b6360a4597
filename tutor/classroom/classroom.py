"""A classroom is a class in session: its register, its course, and the tutor that each pupil has open."""

from __future__ import annotations

import os.path
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.classroom.join_addresses import JoinAddresses
from tutor.classroom.roster import Pupil, Roster
from tutor.course.files.contents import Course
from tutor.language.catalogue import LANGUAGE_NOTE
from tutor.page.face import BrowserFace, ContextMaker
from tutor.progress.storage.journal import Journal
from tutor.progress.summary.report import NAME
from tutor.progress.summary.work import Work, possible_work

JOIN_ADDRESS = "/join"
TEACHER_ADDRESS = "/teacher"
MISTAKES_ADDRESS = "/teacher/mistakes"
_UNDO_SECONDS = 120  # The main page offers to undo a removal for so long. The page of removals always does.

FaceMaker = Callable[[Journal, ContextMaker], BrowserFace]


class Classroom:
    """One class. A pupil's face and file are opened when they first come, and stay open."""

    def __init__(
        self, roster: Roster, course: Course, make_face: FaceMaker, addresses: JoinAddresses, *, queen_first: bool
    ) -> None:
        self.roster = roster
        self.addresses = addresses
        self.edition = 0  # This counts the courses that have been taken up.
        self.take_up(course)
        self._make_face = make_face
        self._queen_first = queen_first
        self._faces: dict[str, BrowserFace] = {}  # The key is the pupil's id.
        self.teachers_face = make_face(Journal(), self._teachers_context)  # It shows mistakes, and keeps nothing.
        self.teachers_face.class_links.mistakes_address = MISTAKES_ADDRESS
        self.teachers_face.class_links.join_address = JOIN_ADDRESS
        self.teachers_face.journal.remember(LANGUAGE_NOTE, roster.teachers_language)
        self.offers_languages = not self.teachers_face.is_language_fixed

    def set_teachers_language(self, code: str) -> None:
        """Change the language of the teacher's pages, and of the lessons and mistakes that they open."""
        self.roster.set_teachers_language(code)
        self.teachers_face.journal.remember(LANGUAGE_NOTE, code)

    def take_up(self, course: Course) -> None:
        """Teach this course from now on. Tabs that are open get it from `bring_up_to_date`."""
        self.course = course
        self.edition += 1
        self.possible_work = possible_work(course)
        self._possible_by_id = {work.id: work for group in self.possible_work for work in group.items}

    def bring_up_to_date(self, face: BrowserFace) -> None:
        """Give a face's tabs the latest course. One that is in a lesson keeps the course that it began with."""
        for tab in face.tabs.values():
            session = tab.session
            if not any(isinstance(entry.opened_at, places.Lesson | places.LessonEnd) for entry in session.stack):
                session.context.course = self.course

    def _pupils_context(self, journal: Journal) -> Context:
        return Context(
            self.course,
            journal,
            queen_first=self._queen_first,
            in_browser=True,
            is_in_class=True,
            profile=journal.note(NAME),
            set_work=self.work,
        )

    def _teachers_context(self, journal: Journal) -> Context:
        return replace(self._pupils_context(journal), is_teachers=True)

    def work(self) -> list[Work]:
        """Return the work that is set and that pupils can open."""
        return [work for work in self.roster.work() if work.id in self._possible_by_id]

    def missing_work(self) -> list[Work]:
        """Return the work that is set, but whose file is broken or missing just now."""
        return [work for work in self.roster.work() if work.id not in self._possible_by_id]

    def set_work(self, work_id: str) -> bool:
        """Set the piece of work that has this id, and return whether the course offers it."""
        if work_id in self._possible_by_id:
            self.roster.set_work(self._possible_by_id[work_id])
        return work_id in self._possible_by_id

    def just_withdrawn(self) -> Work | None:
        """Return the work that was withdrawn last, if that was a moment ago."""
        return next(iter(self.roster.withdrawn_work(since=time.time() - _UNDO_SECONDS)), None)

    def just_removed(self) -> Pupil | None:
        """Return the pupil who was removed last, if that was a moment ago."""
        return next(iter(self.roster.removed_pupils(since=time.time() - _UNDO_SECONDS)), None)

    def faces(self) -> list[BrowserFace]:
        """Return the teacher's face, and that of each pupil who has come."""
        return [self.teachers_face, *self._faces.values()]

    def face_if_open(self, pupil: Pupil) -> BrowserFace | None:
        """Return a pupil's face, or None if they have not come since the class was opened."""
        return self._faces.get(pupil.id)

    def face_of(self, pupil: Pupil) -> BrowserFace:
        """Return a pupil's face, and open their file if this is their first visit."""
        if pupil.id not in self._faces:
            self._open_face(pupil, Journal(self.roster.file_of(pupil)))
        face = self._faces[pupil.id]
        face.class_links.pupil_name = pupil.name
        face.class_links.sign_out_address = JOIN_ADDRESS
        return face

    def _open_face(self, pupil: Pupil, journal: Journal) -> None:
        self._faces[pupil.id] = self._make_face(journal, self._pupils_context)
        self.write_name(pupil)  # A file that has replaced a damaged one has none.

    @contextmanager
    def journal_of(self, pupil: Pupil) -> Iterator[Journal]:
        """Lend a pupil's journal for reading. That of a pupil who has not come is open only meanwhile.

        It stays open if it has a warning for them, such as that their file was damaged. No file is made for a pupil
        who has none, since an empty one would stand in the way of bringing back one who has just been removed.
        """
        if face := self.face_if_open(pupil):
            yield face.journal
            return
        path = self.roster.file_of(pupil)
        journal = Journal(path if os.path.exists(path) else None)
        journal.database.wait_at_most(0)
        try:
            yield journal
        finally:
            if journal.database.has_warnings:
                self._open_face(pupil, journal)
            else:
                journal.close()

    def unsaved_answers(self, pupil: Pupil) -> int:
        """Return how many of a pupil's answers have not reached their file."""
        face = self.face_if_open(pupil)
        return face.journal.database.unsaved_answers if face else 0

    def write_name(self, pupil: Pupil) -> None:
        """Write a pupil's name into their own file, so that the file can be reported on by itself."""
        journal = self.face_of(pupil).journal
        if journal.note(NAME) != pupil.name:
            journal.remember(NAME, pupil.name)

    def rename(self, pupil: Pupil, typed_name: str) -> None:
        """Rename a pupil. Raises TutorError if the name is unfit or taken."""
        self.write_name(self.roster.rename(pupil, typed_name))

    def remove(self, pupil: Pupil) -> None:
        """Close a pupil's tabs and file, and take them off the register."""
        if face := self._faces.pop(pupil.id, None):
            face.close()
        self.roster.remove(pupil)

    def restore(self, removed: Pupil) -> None:
        """Put a removed pupil back. Raises TutorError if the class is full."""
        self.write_name(self.roster.restore(removed))
