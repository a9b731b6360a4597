"""Finding lesson and puzzle files. One broken file never stops the others."""

from __future__ import annotations

import json
import os.path
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tutor.course.files.contents import Course
from tutor.course.files.lesson import FileProblem, Heading, Lesson, lesson_of
from tutor.errors import TutorError
from tutor.notation.text import files_under

_SUFFIXES = (".yaml", ".yml")


class Index:
    """The headings of files that have not changed, so that starting parses no YAML. It can be deleted at will."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._kept: dict[str, Any] = {}
        self._has_changed = False
        self._release = Path(__file__).with_name("heading.py").stat().st_mtime_ns
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            check, _, content = path.read_bytes().partition(b"\n") if path else (b"", b"", b"")
            self._kept = json.loads(content) if check == self._check(content) else {}

    def _check(self, content: bytes) -> bytes:
        """The file's first line. It differs for another release, and for content that is not as we wrote it."""
        return b"%d %d" % (self._release, zlib.crc32(content))

    def heading(self, path: Path, status: os.stat_result) -> Lesson | None:
        """None for a file of puzzles."""
        key, stamp = os.path.abspath(path), [status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns]
        with suppress(ValueError, LookupError, TypeError):
            kept_stamp, kept = self._kept[key]
            if kept_stamp == stamp and kept is None:
                return None
            if kept_stamp == stamp:
                return lesson_of(path, Heading(*kept))
        from tutor.course.files.heading import read_heading  # with all that it imports, this is what the index spares

        heading = read_heading(path)
        self._kept[key], self._has_changed = [stamp, heading], True
        return lesson_of(path, heading) if heading else None

    def save(self) -> None:
        if self._path and self._has_changed:
            kept = {key: entry for key, entry in self._kept.items() if os.path.exists(key)}
            with suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                content = json.dumps(kept).encode()
                self._path.write_bytes(self._check(content) + b"\n" + content)


def _files(paths: Iterable[Path], problems: list[FileProblem]) -> Iterator[Path]:
    """These files, and the YAML files in these folders, in order of name."""
    for path in paths:
        if not os.path.exists(path):
            raise TutorError(f"{path}: there is no such file or folder.")
        known, found = len(problems), [path]
        if path.is_dir():
            found = files_under(path, _SUFFIXES, lambda folder, why: problems.append(FileProblem(folder, None, why)))
        if not found and len(problems) == known:
            raise TutorError(f"{path}: this folder holds no .yaml files.")
        yield from found


def load_course(paths: Iterable[Path], index: Index | None = None) -> Course:
    course, index = Course(), index or Index()
    owners: dict[str, Path] = {}
    for path in {os.path.abspath(file): file for file in _files(paths, course.problems)}.values():
        try:
            lesson = index.heading(path, path.stat())
        except OSError as error:
            course.problems.append(FileProblem(path, None, f"{error.strerror}."))
        except TutorError as error:
            from tutor.course.files.lesson_file import broken_heading

            course.problems += broken_heading(path, error)
        else:
            if lesson is None:
                course.puzzle_files.append(path)
            elif owners.setdefault(lesson.id, path) is path:
                course.lessons.append(lesson)
            else:
                course.problems.append(
                    FileProblem(path, 1, f"The id '{lesson.id}' is also used by {owners[lesson.id]}.")
                )
    return course
