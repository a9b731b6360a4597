"""The first screen counts as due only what practice can give."""

from datetime import datetime

from tests.helpers.course import COURSE
from tests.helpers.learner import Learner
from tutor.course.files.contents import Course
from tutor.course.files.puzzles import THEMES
from tutor.progress.record.attempt import Attempt
from tutor.progress.record.kept import MISTAKES, KeptMistake
from tutor.progress.storage.journal import Journal


def practise_note(journal, course):
    return next(
        choice.note for choice in Learner(course=course, journal=journal).view.choices if choice.id == "practise"
    )


def test_home_counts_only_topics_that_practice_offers():
    journal = Journal()
    course = Course(COURSE.lessons, puzzle_files=[path for path in COURSE.puzzle_files if path.stem != "cover"])
    journal.record(Attempt("a/b", "goal", None, False, broke="not-in-game"))
    journal.record(Attempt("puzzle:a", "goal", None, False, theme="cover"))
    journal.record(Attempt("mistake", "win", None, False, theme=MISTAKES))
    assert practise_note(journal, course) == "Puzzles, drills"
    journal.record(Attempt("puzzle:b", "goal", "gate", False, theme="pin-two"))
    assert practise_note(journal, course) == "2 topics due"
    journal.keep(KeptMistake("mistake", "A game", "", "missed-win", 1))
    assert practise_note(journal, course) == "3 topics due"
    assert "puzzles" not in vars(course), "The first screen read the puzzle files."


def test_a_topic_that_went_wrong_is_due_from_that_very_moment():
    midnight = datetime(2025, 3, 4).timestamp()
    journal = Journal(clock=lambda: midnight)
    journal.record(Attempt("a/b", "goal", "gate", False))
    assert practise_note(journal, COURSE) == "1 topic due"


def test_every_theme_has_a_built_in_file_that_is_named_after_it():
    assert {(puzzle.path.stem, puzzle.theme) for puzzle in COURSE.puzzles} == {(theme, theme) for theme in THEMES}
