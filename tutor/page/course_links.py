"""This module reads the addresses of the course: chapters, lessons, practice, exams and the rules."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.places import DrillName, MistakeName, Outcome, Round
from tutor.activities.learn.tasks import LANDINGS, PINS
from tutor.course.files.chapters import chapter_id_of
from tutor.course.files.lesson import is_built_in
from tutor.errors import TutorError, printable, quoted
from tutor.language.message import Message
from tutor.page.query import Query, number_in_address, number_or_none, number_or_zero
from tutor.progress.record.drafts import DraftKind, draft_note
from tutor.progress.record.exam_paper import ExamPaper
from tutor.progress.record.kept import MISTAKE_PREFIX, MISTAKES
from tutor.progress.record.releases import is_released_puzzle, released_page_ids
from tutor.rules.ids import LEARNABLE

_DRILL_TOPICS = (*LEARNABLE, PINS, LANDINGS)
_SEED_DIGITS = 20
_LONGEST_TITLE = 60
_SIGNS_OF_A_ROUND = {"round", "title", "topics", "count", "own"}  # A puzzle's query with any of these is in a round.


def course_place_at(parts: list[str], query: Query, context: Context) -> places.Place | None:
    """Return the place at a path, or None if the path is not the course's. Raises TutorError if the place has gone."""
    match parts:
        case ["chapter", chapter_id] if chapter_id in context.course.chapters():
            return places.Chapter(chapter_id)
        case ["chapter", title] if chapter_id_of(title) in context.course.chapters():
            return places.Chapter(chapter_id_of(title))  # Earlier releases put the English title in the address.
        case ["lesson", lesson_id]:
            return _lesson(lesson_id, "", query, context)
        case ["lesson", lesson_id, page]:
            return _lesson(lesson_id, page, query, context)
        case ["lesson-end", lesson_id]:
            return places.LessonEnd(_lesson(lesson_id, "", {}, context).id, "chapter" in query)
        case ["practice"]:
            return _round(query, context)
        case ["puzzle", puzzle_id]:
            return _puzzle(puzzle_id, query, context)
        case ["drill", topic, seed] if topic in _DRILL_TOPICS:
            drill = DrillName(topic, number_in_address(seed, _SEED_DIGITS), query.get("check", ""), "small" in query)
            return replace(_round(query, context), first=drill)
        case ["mistake", name]:
            return _mistake(MISTAKE_PREFIX + name, query, context)
        case ["exam", exam_id]:
            return _exam(exam_id, query, context)
        case ["rules"]:
            return places.Lookup()
        case ["rules", topic]:
            return places.Lookup(topic)
    return None


def _lesson(lesson_id: str, page: str, query: Query, context: Context) -> places.Lesson:
    """Return a lesson's page. A number stands for the page that had it in the release whose addresses held numbers."""
    lesson = next((lesson for lesson in context.course.lessons if lesson.id == lesson_id), None)
    released_ids = released_page_ids(lesson_id)
    if lesson is None and released_ids:
        raise TutorError(Message("address-lesson-gone"))
    if lesson is None:
        raise TutorError(Message("address-no-such-lesson", name=quoted(lesson_id)))
    place = places.Lesson(lesson_id, tried=query.get("tried", ""))
    if not page.isdigit():
        return replace(place, page_id=page or query.get("page", ""))
    index = max(number_in_address(page) - 1, 0)
    if released_ids and is_built_in(lesson.path):
        return replace(place, page_id=released_ids[min(index, len(released_ids) - 1)])
    return replace(place, page=index)


def _round(query: Query, context: Context) -> places.Practice:
    """Return the round of practice that a query describes, as far as it has got."""
    is_own = "own" in query
    mistake_keys = tuple(MISTAKE_PREFIX + name for name in query.get("only", "").split())
    topics = _own_themes(context) if is_own else _checked_topics(query, mistake_keys, context)
    count = number_or_none(query, "count")
    if count == 0:
        count = 1
    outcomes = tuple(Outcome(letter) for letter in query.get("done", "") if letter in set(Outcome))
    kind = next((kind for kind in Round if kind == query.get("round")), Round.PLAIN)
    return places.Practice(
        kind,
        topics,
        count,
        is_own,
        only=mistake_keys,
        outcomes=outcomes[: count or 0],
        chapter=query.get("chapter", ""),
        given_title=printable(query.get("title", "")[:_LONGEST_TITLE]),
    )


def _own_themes(context: Context) -> tuple[str, ...]:
    """Return the theme of each of the teacher's own puzzles."""
    puzzles = context.course.own_puzzles().puzzles
    if not puzzles:
        raise TutorError(Message("address-own-puzzles-gone"))
    return tuple(puzzle.theme for puzzle in puzzles)


def _checked_topics(query: Query, mistake_keys: tuple[str, ...], context: Context) -> tuple[str, ...]:
    """Return a query's topics. Raises TutorError if one is unknown, or if the mistakes that it names have gone."""
    topics = tuple(query.get("topics", "").split())
    if MISTAKES in topics:
        kept_keys = {kept.key for kept in context.progress.mistakes()}
        still_kept = kept_keys.intersection(mistake_keys) if mistake_keys else kept_keys
        if not still_kept:
            raise TutorError(Message("address-mistakes-gone"))
    themes = {puzzle.theme for puzzle in context.course.puzzles}
    if unknown := set(topics) - {*_DRILL_TOPICS, MISTAKES, *themes}:
        raise TutorError(Message("address-no-such-topic", name=quoted(min(unknown))))
    return topics


def _puzzle(puzzle_id: str, query: Query, context: Context) -> places.Practice:
    course = context.course.own_puzzles() if "own" in query else context.course
    puzzle = next((puzzle for puzzle in course.puzzles if puzzle.id == puzzle_id), None)
    if puzzle is None and is_released_puzzle(puzzle_id):
        raise TutorError(Message("address-puzzle-gone"))
    if puzzle is None:
        raise TutorError(Message("address-no-such-puzzle", name=quoted(puzzle_id)))
    is_in_a_round = not _SIGNS_OF_A_ROUND.isdisjoint(query)
    place = _round(query, context) if is_in_a_round else places.Practice(Round.TOPIC, (puzzle.theme,))
    return replace(place, first=puzzle_id, tried=query.get("tried", ""))


def _mistake(key: str, query: Query, context: Context) -> places.Practice:
    if not any(kept.key == key for kept in context.progress.mistakes()):
        raise TutorError(Message("address-mistake-gone"))
    return replace(_round(query, context), first=MistakeName(key))


def _exam(exam_id: str, query: Query, context: Context) -> places.Exam:
    stored = context.progress.note(draft_note(DraftKind.EXAM, exam_id))
    ExamPaper.from_text(stored)  # This raises TutorError if the learner has no such exam.
    return places.Exam(exam_id, number_or_zero(query, "question"))
