"""This module counts how much of the course a learner has done. Work on what it no longer has still counts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson, finished_ids, is_built_in
from tutor.progress.record.releases import PUZZLE_PREFIX, chapter_key, earlier_lesson_chapters, released_puzzle_themes
from tutor.progress.summary.standing import Share, is_finished


def is_chapter_finished(lessons: Sequence[Lesson], done: set[str]) -> bool:
    """Return whether a chapter is ticked. An earlier edition's tick stays when it gains built-in lessons."""
    unfinished = [lesson for lesson in lessons if not is_finished(lesson, done)]
    return all(chapter_key(lesson.chapter_id) in done and is_built_in(lesson.path) for lesson in unfinished)


def lessons_finished(course: Course, done: set[str]) -> Share:
    """Return the share of lessons finished. One that was finished and has since been cut adds to both figures."""
    cut = len(finished_ids(done) & _cut_lesson_chapters(course).keys())
    finished = sum(is_finished(lesson, done) for lesson in course.lessons)
    return Share(finished + cut, len(course.lessons) + cut)


def unknown_finished_lessons(course: Course, done: set[str]) -> set[str]:
    """Return the ids of finished lessons that neither this course nor an earlier edition has, such as a teacher's."""
    return finished_ids(done) - {lesson.id for lesson in course.lessons} - earlier_lesson_chapters().keys()


def exercises_by_chapter(course: Course, done: set[str]) -> dict[str, Share]:
    """Return each chapter's share of exercises done, by its id. A ticked chapter counts in full."""
    done_by_lesson = Counter(key.partition("/")[0] for key in done if "/" in key)
    done_in_cut_lessons = Counter[str]()
    if done_by_lesson:
        for lesson_id, chapter in _cut_lesson_chapters(course).items():
            done_in_cut_lessons[chapter] += done_by_lesson[lesson_id]
    shares = {}
    for chapter_id, _, lessons in course.chapters().values():
        parts = [_lesson_share(lesson, done, done_by_lesson[lesson.id]) for lesson in lessons]
        count = sum(part.done for part in parts) + done_in_cut_lessons[chapter_id]
        left = max(sum(part.total - part.done for part in parts), 1 if count else 0)  # A game may be all that is left.
        if is_chapter_finished(lessons, done):
            left = 0
        shares[chapter_id] = Share(count, count + left)
    return shares


def progress_by_chapter(course: Course, done: set[str]) -> dict[str, Share]:
    """Return how far each chapter has got. That is its share of exercises done.

    Until one is done, each lesson of prose alone counts as an exercise, so that finishing it shows.
    """
    shares = exercises_by_chapter(course, done)
    for chapter_id, _, lessons in course.chapters().values():
        read = sum(is_finished(lesson, done) for lesson in lessons)
        if read and not shares[chapter_id].done:
            shares[chapter_id] = Share(read, shares[chapter_id].total + sum(not one.exercise_keys for one in lessons))
    return shares


def _lesson_share(lesson: Lesson, done: set[str], exercises_done: int) -> Share:
    """Return a lesson's share, given how many exercises were done in it, retired ones included.

    A finished lesson counts in full, whatever pages it has gained since. In an unfinished one, a retired exercise
    stands in for a present one, but never for the last.
    """
    size = len(lesson.exercise_keys)
    if is_finished(lesson, done):
        size = max(size, exercises_done)
        return Share(size, size)
    if exercises_done:
        size = max(size, exercises_done + 1)
    return Share(exercises_done, size)


def _cut_lesson_chapters(course: Course) -> dict[str, str]:
    """Return the chapter of each lesson that an earlier edition had and the course has not, by the lesson's id."""
    present = {lesson.id for lesson in course.lessons}
    return {lesson_id: chapter for lesson_id, chapter in earlier_lesson_chapters().items() if lesson_id not in present}


def puzzles_solved(done: set[str]) -> int:
    """Return how many puzzles have been solved, whether or not the course has them now."""
    return sum(key.startswith(PUZZLE_PREFIX) for key in done)


def puzzle_themes(course: Course) -> dict[str, str]:
    """Return the theme of each puzzle, present or retired, by its key. This reads the puzzle files."""
    return released_puzzle_themes() | {puzzle.key: puzzle.theme for puzzle in course.puzzles}


def puzzles_by_theme(course: Course, done: set[str]) -> dict[str, Share]:
    """Return each theme's share of puzzles solved. A retired puzzle that was solved adds to both figures."""
    solved = Counter(theme for key, theme in puzzle_themes(course).items() if key in done)
    left = Counter(puzzle.theme for puzzle in course.puzzles if puzzle.key not in done)
    return {theme: Share(solved[theme], total) for theme, total in (solved + left).items()}
