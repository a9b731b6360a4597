"""This module works out how each pupil is getting on, and what they are doing just now."""

from __future__ import annotations

import time
from typing import NamedTuple

from tutor.classroom.classroom import Classroom
from tutor.classroom.roster import Pupil
from tutor.page.face import BrowserFace
from tutor.page.tab import Tab, Whereabouts
from tutor.progress.summary.report import Report, report_of
from tutor.progress.summary.work import Work
from tutor.progress.summary.work_progress import WorkProgress, WorkState, progress_with

_STUCK_ANSWERS = 3  # So many wrong answers in a row make a pupil stuck.
_STUCK_SECONDS = 300  # A pupil is no longer stuck this long after the last of them.
_AWAY_SECONDS = 600


class Standing(NamedTuple):
    """All that the teacher's page says of one pupil."""

    pupil: Pupil
    report: Report
    work: dict[str, WorkProgress]  # The key is the id of the set work.
    whereabouts: Whereabouts | None = None  # This is None while they are away.
    idle_minutes: int = 0
    has_unsaved_answers: bool = False
    wrong_in_a_row: int = 0  # They have just given so many wrong answers, in the activity that they are still at.

    @property
    def is_stuck(self) -> bool:
        """A pupil is stuck, and needs help now, after several wrong answers in a row."""
        return self.wrong_in_a_row >= _STUCK_ANSWERS

    @property
    def work_done(self) -> frozenset[str]:
        """These are the ids of the set work that they have done, and not merely skipped."""
        return frozenset(work_id for work_id, progress in self.work.items() if progress.state is WorkState.DONE)


def _wrong_in_a_row(face: BrowserFace, tab: Tab) -> int:
    """Return how many wrong answers have just been given at a tab's board. The teacher can be shown each of them."""
    times = face.journal.latest_wrong_run() if tab.whereabouts.is_at_board else []
    now = face.journal.clock()
    if not times or now - times[0] >= _STUCK_SECONDS:
        return 0
    arrived_at = now - (time.monotonic() - face.at_board_since)
    return sum(at >= arrived_at for at in times)


class _Source(NamedTuple):
    """What a pupil's record was summed up from. The summary holds for as long as this stays the same."""

    pupil: Pupil
    work: list[Work]
    edition: int  # This changes when the teacher's files do.
    changes: int | None  # This counts the changes to their file, and is None while the file is not open.


class Standings:
    """The standings of a class. The teacher's page asks every few seconds, so a file is read again only on a change."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._summaries: dict[str, tuple[_Source, Standing]] = {}  # The key is the pupil's id.

    def of(self, pupil: Pupil, work: list[Work]) -> Standing:
        """Return a pupil's standing, given the work that is set."""
        has_unsaved_answers = self._classroom.unsaved_answers(pupil) > 0
        standing = self._summary(pupil, work)._replace(has_unsaved_answers=has_unsaved_answers)
        face = self._classroom.face_if_open(pupil)
        tab = face.latest_tab() if face else None
        if face is None or tab is None:
            return standing
        idle_seconds = time.monotonic() - tab.used_at
        if idle_seconds >= _AWAY_SECONDS:
            return standing
        return standing._replace(
            whereabouts=tab.whereabouts, idle_minutes=int(idle_seconds // 60), wrong_in_a_row=_wrong_in_a_row(face, tab)
        )

    def forget(self, pupil: Pupil) -> None:
        """Forget a pupil who has been removed."""
        self._summaries.pop(pupil.id, None)

    def _summary(self, pupil: Pupil, work: list[Work]) -> Standing:
        """Return as much of a standing as comes from the pupil's record."""
        face = self._classroom.face_if_open(pupil)
        source = _Source(pupil, work, self._classroom.edition, face.journal.database.changes if face else None)
        if pupil.id in self._summaries:
            earlier_source, standing = self._summaries[pupil.id]
            if earlier_source == source:
                return standing
        course = self._classroom.course
        with self._classroom.journal_of(pupil) as journal:
            progress = {item.id: progress_with(item, course, journal) for item in work}
            standing = Standing(pupil, report_of(pupil.name, course, journal), progress)
        self._summaries[pupil.id] = (source, standing)
        return standing
