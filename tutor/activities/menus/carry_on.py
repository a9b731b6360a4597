"""The one thing that the home screen offers to go on with."""

from typing import NamedTuple

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Go, Outbox
from tutor.activities.core.panel import Option
from tutor.activities.core.view import Shape
from tutor.errors import TutorError
from tutor.language.message import Message, Words
from tutor.progress.record.drafts import (
    LAST_AT_NOTE,
    DraftKind,
    draft_note,
    is_with_a_friend,
    latest_id,
    unfinished_match_id,
)
from tutor.progress.summary.due import is_practice_done_today
from tutor.progress.summary.standing import LAST_LESSON_NOTE, next_lesson
from tutor.rules.pieces import Insect

DAILY = 10  # Today's practice has this many exercises, and so has a chapter's drill.
TODAYS_PRACTICE = places.Practice(places.Round.TODAY, count=DAILY)
_CONTINUE = Message("home-continue")


class Onward(NamedTuple):
    """Something that the learner can do next."""

    id: str
    label: Words
    note: Words
    place: places.Place
    emblem: Insect

    def banner(self, out: Outbox) -> Option:
        """Return the large choice that leads there."""
        run = out.asking(Go(self.place))
        return Option(self.id, self.label, run, note=self.note, shape=Shape.BANNER, emblem=self.emblem)


def thing_to_continue(context: Context, done: set[str]) -> Onward:
    """Return the game, exam or lesson that the learner was last at, or the next best thing if that is over."""
    last_at = context.progress.note(LAST_AT_NOTE)
    if last_at == DraftKind.EXAM and (exam := unfinished_exam(context)):
        return exam
    game = unfinished_game(context)
    if game and last_at in (DraftKind.MATCH, ""):  # Earlier releases did not note what came last.
        return game
    return lesson_to_take(context, done) or game or unfinished_exam(context) or _after_the_course(context)


def lesson_to_take(context: Context, done: set[str]) -> Onward | None:
    """Return the next lesson, unless all are finished."""
    last_opened = context.progress.note(LAST_LESSON_NOTE)
    lesson = next_lesson(context.course, done, last_opened)
    if lesson is None:
        return None
    note = _CONTINUE if last_opened else Message("home-start")
    return Onward("continue", lesson.title, note, places.Lesson(lesson.id), lesson.emblem)


def unfinished_game(context: Context) -> Onward | None:
    """Return the game that was last played, unless it is over."""
    match_id = unfinished_match_id(context.progress)
    if not match_id:
        return None
    label = Message("home-resume", is_with_a_friend=is_with_a_friend(context.progress, match_id))
    return Onward("resume", label, _CONTINUE, places.NewMatch(resumes=True), Insect.QUEEN)


def unfinished_exam(context: Context) -> Onward | None:
    """Return the exam that was last worked on, unless it is finished or damaged."""
    exam_id = latest_id(context.progress, DraftKind.EXAM)
    if not exam_id:
        return None
    from tutor.progress.record.exam_paper import ExamPaper  # Most learners' first screen can do without it.

    try:
        paper = ExamPaper.from_text(context.progress.note(draft_note(DraftKind.EXAM, exam_id)))
    except TutorError:
        return None
    if paper.is_finished:
        return None
    label = Message("home-resume-exam", number=len(paper.marks) + 1, count=len(paper.items))
    return Onward("resume-exam", label, _CONTINUE, places.Exam(exam_id), Insect.SPIDER)


def _after_the_course(context: Context) -> Onward:
    note = Message("home-course-finished")
    if is_practice_done_today(context.progress):
        return Onward("new-game", Message("home-play"), note, places.NewMatch(), Insect.QUEEN)
    return Onward("daily", Message("home-daily"), note, TODAYS_PRACTICE, Insect.ANT)
