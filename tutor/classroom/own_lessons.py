"""This module reads a teacher's own files into a class's course, leaves out broken lessons, and notices changes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from tutor.course.files.contents import Course
from tutor.course.files.index import Index
from tutor.course.files.lesson import FileProblem, Lesson, in_file_order
from tutor.course.files.lesson_file import file_problems, lesson_pages
from tutor.course.files.library import SUFFIXES, load_course
from tutor.course.files.pages import Proof
from tutor.errors import TutorError
from tutor.language.catalogue import english
from tutor.language.message import Message
from tutor.notation.text import files_under

_Stamp = tuple[int, ...]  # A file's stamp changes whenever the file does. A missing file's is empty.


def _stamp_of(path: Path) -> _Stamp:
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return ()


def broken_puzzles(own: Course) -> Iterator[tuple[str, list[FileProblem]]]:
    """Yield the id and the problems of each broken puzzle. The deepest searches are left to `check`."""
    for puzzle in own.puzzles:
        try:
            puzzle.page(Proof.WINS_IN_TWO)
        except TutorError as error:
            yield puzzle.id, file_problems(puzzle.path, error)


class OwnLessons:
    """The files and folders that a teacher has named. Any of them may be broken, or come and go."""

    def __init__(self, built_in: Course, paths: Sequence[Path]) -> None:
        self._built_in = built_in
        self._paths = paths
        self._index = Index()
        self._stamps: dict[Path, _Stamp] = {}  # These are the files as they were last read.
        self._proofs: dict[Path, tuple[_Stamp, list[FileProblem]]] = {}

    def read(self) -> Course:
        """Return the course with the teacher's sound lessons. Its `problems` say what is wrong with the others."""
        self._stamps = self._stamps_now()
        own = self._load()
        problems = [problem for lesson in own.lessons for problem in self._problems_of(lesson)]
        broken_files = {problem.file for problem in problems}
        own.lessons = [lesson for lesson in own.lessons if lesson.path not in broken_files]
        problems_by_puzzle = dict(broken_puzzles(own))
        problems += chain.from_iterable(problems_by_puzzle.values())
        course = self._built_in.extended(own)
        course.broken_puzzle_ids = frozenset(problems_by_puzzle)
        _ = course.puzzles  # They are read now, so that no pupil waits for them.
        course.problems = in_file_order([*course.problems, *problems])
        return course

    def read_if_changed(self) -> Course | None:
        """Return the course afresh if any file has come, gone or changed since it was last read."""
        return None if self._stamps_now() == self._stamps else self.read()

    def _stamps_now(self) -> dict[Path, _Stamp]:
        files = []
        for path in self._paths:
            files.append(path)
            with suppress(TutorError, OSError):
                files += files_under(path, SUFFIXES, lambda *_: None) if path.is_dir() else []
        return {path: _stamp_of(path) for path in files}

    def _load(self) -> Course:
        """Return what the files say of themselves. A path that is missing or empty stops no other."""
        readable = []
        problems = []
        for path in self._paths:
            try:
                load_course([path], self._index)
            except TutorError:
                problems.append(FileProblem(path, None, english(Message("teacher-no-lessons-there"))))
            else:
                readable.append(path)
        own = Course()
        with suppress(TutorError):  # A path that has gone this very moment is a change, and so is read again.
            own = load_course(readable, self._index)
        own.problems += problems
        return own

    def _problems_of(self, lesson: Lesson) -> list[FileProblem]:
        """Return what would stop a pupil from opening a lesson. A file is proved only when it has changed."""
        stamp = _stamp_of(lesson.path)
        proved_stamp, problems = self._proofs.get(lesson.path, (None, []))
        if proved_stamp != stamp:
            problems = []
            try:
                lesson_pages(lesson, Proof.WINS_IN_TWO)
            except TutorError as error:
                problems = file_problems(lesson.path, error)
            self._proofs[lesson.path] = stamp, problems
        return problems
