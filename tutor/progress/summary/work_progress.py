"""This module says how far a pupil has got with a piece of set work, and how well."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson, is_built_in
from tutor.errors import TutorError
from tutor.language.message import Message, Words
from tutor.progress.record.attempt import DRILL, Attempt
from tutor.progress.record.drafts import DraftKind, draft_note, latest_id
from tutor.progress.record.exam_score import EXAM_KEY, ExamScore, sittings
from tutor.progress.record.releases import exercise_keys_by_edition
from tutor.progress.storage.progress import Progress
from tutor.progress.summary.shares import puzzle_themes
from tutor.progress.summary.standing import Share, is_finished, skipped_note
from tutor.progress.summary.work import PUZZLES, Kind, Work

_NOTHING = Share(0, 0)


class WorkState(StrEnum):
    """This lists how a piece of work can stand."""

    NOT_BEGUN = auto()
    BEGUN = auto()
    DONE = auto()
    SKIPPED = auto()  # The exam's offer marked the lesson as finished, or no question of the exam was answered.

    @property
    def label(self) -> Message:
        """The label is what a screen calls this state."""
        return Message("work-state", state=self)


class WorkProgress(NamedTuple):
    """This is how one pupil stands with one piece of work."""

    state: WorkState = WorkState.NOT_BEGUN
    far: Share = _NOTHING  # So many exercises are done or puzzles solved, or so many of an exam's questions answered.
    well: Share = _NOTHING  # So many of those tried were right first time and unaided. For an exam it is the score.
    scores: tuple[ExamScore, ...] = ()  # These are the scores of the exams since the work was set, the earliest first.

    @property
    def how_far(self) -> Words:
        """These words are the state, or a count such as "2 of 5 done" while the work is under way."""
        if self.state is WorkState.BEGUN and self.far.total:
            return Message("work-how-far", done=self.far.done, total=self.far.total)
        return self.state.label

    @property
    def how_well(self) -> Words:
        """These words give each exam's score, or how many answers were right first time. They may be empty."""
        if self.scores:
            return Message("work-scores", scores=tuple(score.words for score in self.scores), count=len(self.scores))
        return Message("work-how-well", right=self.well.done, tried=self.well.total) if self.well.total else ""

    @property
    def words(self) -> Words:
        """These words say both how far and how well."""
        return Message("work-far-and-well", far=self.how_far, well=self.how_well) if self.how_well else self.how_far


def progress_with(work: Work, course: Course, progress: Progress) -> WorkProgress:
    """Return how a pupil stands with a piece of work.

    A lesson counts whenever it was worked on. Puzzles and the exam count only from when they were set.
    """
    if work.kind is Kind.EXAM:
        return _exam_progress(work.since, progress)
    if work.kind is Kind.LESSON:
        lesson = next((lesson for lesson in course.lessons if lesson.id == work.name), None)
        return _lesson_progress(lesson, progress) if lesson else WorkProgress()
    if work.kind is Kind.OWN_PUZZLES:
        own_keys = {puzzle.key for puzzle in course.puzzles if not is_built_in(puzzle.path)}
        return _puzzles_progress(own_keys, len(own_keys), progress.attempts_since(work.since))
    keys = {key for key, theme in puzzle_themes(course).items() if theme == work.name}  # A retired puzzle counts too.
    on_offer = sum(puzzle.theme == work.name for puzzle in course.puzzles)
    needed = on_offer if 0 < on_offer < PUZZLES else PUZZLES
    return _puzzles_progress(keys, needed, progress.attempts_since(work.since))


def _right_first_time(attempts: Iterable[Attempt]) -> Share:
    """Return the share of the exercises tried whose first answer was right and unaided."""
    first_answers: dict[str, bool] = {}
    for attempt in attempts:
        if attempt.is_graded:
            first_answers.setdefault(attempt.exercise, attempt.correct and not attempt.helped)
    return Share(sum(first_answers.values()), len(first_answers))


def _puzzles_progress(keys: Collection[str], needed: int, all_attempts: Iterable[Attempt]) -> WorkProgress:
    attempts = [attempt for attempt in all_attempts if attempt.exercise in keys]
    if not attempts:
        return WorkProgress(far=Share(0, needed))
    solved = len({attempt.exercise for attempt in attempts if attempt.correct})
    state = WorkState.DONE if solved >= needed else WorkState.BEGUN
    return WorkProgress(state, Share(min(solved, needed), needed), _right_first_time(attempts))


def _lesson_progress(lesson: Lesson, progress: Progress) -> WorkProgress:
    done = progress.done()
    attempts = progress.attempts_at(lesson.key_of(""))
    size = len(lesson.exercise_keys)
    far = Share(len(done.intersection(lesson.exercise_keys)), size)
    well = _right_first_time(attempts)
    if not is_finished(lesson, done):
        return WorkProgress(WorkState.BEGUN if attempts else WorkState.NOT_BEGUN, far, well)
    if _was_skipped(lesson, done, progress):
        return WorkProgress(WorkState.SKIPPED, far, well)
    return WorkProgress(WorkState.DONE, Share(size, size), well)


def _was_skipped(lesson: Lesson, done: set[str], progress: Progress) -> bool:
    """Return whether a finished lesson is so only by the exam's offer.

    Earlier releases kept no note of that. It shows in a lesson whose exercises were not done, in any of its editions.
    """
    if lesson.exercise_keys and done.issuperset(lesson.exercise_keys):
        return False
    if progress.note(skipped_note(lesson)):
        return True
    if EXAM_KEY not in done or not lesson.exercise_keys:
        return False
    if is_built_in(lesson.path):
        return not any(keys <= done for keys in exercise_keys_by_edition(lesson.id))
    return not any(key.startswith(lesson.key_of("")) for key in done)


def _exam_progress(since: float, progress: Progress) -> WorkProgress:
    """An exam in which nothing was answered has no score, and takes nothing from one that was sat properly."""
    finished = [sitting for sitting in sittings(progress) if sitting.at >= since - 1]  # Times are in whole seconds.
    has_answered = any(attempt.exercise == DRILL + EXAM_KEY for attempt in progress.attempts_since(since))
    sat = [one for one in finished if one.score.right or (has_answered if one.answered is None else one.answered)]
    if sat:
        _, score, answered = sat[-1]
        far = Share(score.total if answered is None else answered, score.total)
        return WorkProgress(WorkState.DONE, far, Share(*score), tuple(sitting.score for sitting in sat))
    if under_way := _exam_under_way(progress):
        return WorkProgress(WorkState.BEGUN, under_way)
    return WorkProgress(WorkState.SKIPPED, Share(0, finished[-1].score.total)) if finished else WorkProgress()


def _exam_under_way(progress: Progress) -> Share | None:
    """Return the share of questions answered in an exam that is begun and not finished, if there is one."""
    from tutor.progress.record.exam_paper import ExamPaper  # The first screen does without this import.

    try:
        paper = ExamPaper.from_text(progress.note(draft_note(DraftKind.EXAM, latest_id(progress, DraftKind.EXAM))))
    except TutorError:
        return None
    return None if paper.is_finished else Share(paper.answered, len(paper.items))
