"""This module reads learners' progress files for a report, with the work that their class has been set."""

from __future__ import annotations

import shutil
import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from tutor.classroom.roster import Roster
from tutor.course.files.contents import Course
from tutor.errors import TutorError, system_reason
from tutor.language.message import Message
from tutor.progress.storage.location import ROSTER, profile_of
from tutor.progress.summary.report import NAME, Report, copy_of_record, report_of
from tutor.progress.summary.work import Work
from tutor.progress.summary.work_progress import WorkProgress, progress_with

_PUPIL_PREFIX = "pupil-"  # The name of a pupil's file begins with this, and that of a profile's never does.


class ReportRow(NamedTuple):
    """A row is one learner in a class's report."""

    report: Report
    is_pupil: bool  # The others are profiles, such as the teacher's own.
    work: dict[str, WorkProgress]  # This has the work that they have been set, by its id.


def is_pupils_file(path: Path) -> bool:
    """Return whether a progress file was made for a pupil of a class."""
    return path.name.startswith(_PUPIL_PREFIX)


def work_set_in(folder: Path) -> list[Work]:
    """Return the work that a class's folder has set, from a copy of its register. Raises TutorError if that is bad."""
    path = folder / ROSTER
    if not path.is_file():
        return []
    with tempfile.TemporaryDirectory() as scratch:
        try:
            shutil.copyfile(path, Path(scratch, ROSTER))
            with closing(Roster(Path(scratch))) as roster:
                return roster.work()
        except OSError as error:
            raise TutorError(Message("progress-cannot-copy", cause=system_reason(error)), path) from None
        except (TutorError, ValueError):
            raise TutorError(Message("class-report-bad-register"), path) from None


def row_of_file(path: Path, course: Course, work: list[Work]) -> ReportRow:
    """Return the row for a progress file, which is not changed. Raises TutorError if it cannot be read whole."""
    with copy_of_record(path) as journal:
        report = report_of(journal.note(NAME) or profile_of(path), course, journal)
        return ReportRow(report, is_pupils_file(path), {item.id: progress_with(item, course, journal) for item in work})
