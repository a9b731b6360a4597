"""The home screen, the screens behind its doors, the progress screen and the browser's menu."""

from datetime import datetime

import pytest

from tests.helpers.course import COURSE
from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.activities.core.events import Chose, Typing
from tutor.activities.core.view import Shape
from tutor.course.files.library import load_course
from tutor.language.catalogue import english
from tutor.notation.record import Record
from tutor.progress.record.attempt import Attempt
from tutor.progress.record.daily import DAILY_NOTE
from tutor.progress.storage.journal import Journal
from tutor.rules.game import GameState
from tutor.rules.position import Position

FIRST_LESSON = COURSE.in_order()[0]
NOON = datetime(2030, 5, 20, 12).timestamp()
DAY = 86_400


def banner(journal):
    (only,) = [choice for choice in Learner(journal=journal).view.choices if choice.shape is Shape.BANNER]
    return only.note, only.label


def note_of(choice_id, journal):
    return next(choice.note for choice in Learner(journal=journal).view.choices if choice.id == choice_id)


def test_home_continues_whatever_the_learner_was_last_at():
    learner = Learner()
    journal = learner.journal
    lesson_title = english(FIRST_LESSON.title)
    assert banner(journal) == ("Start here", lesson_title)
    learner.pick("Play", "Gentle")
    learner.type("wS1")
    assert banner(journal) == ("Continue", "Your game against the tutor")
    Learner(places.Menu.EXAM, journal=journal, is_patient=False).pick("The base game")
    assert banner(journal) == ("Continue", "The rules exam, question 1 of 20")
    Learner(places.Lesson(FIRST_LESSON.id), journal=journal)
    assert banner(journal) == ("Continue", lesson_title)
    Learner(journal=journal).pick("Play", "Your game against the tutor")
    assert banner(journal) == ("Continue", "Your game against the tutor")


def test_a_chapters_tile_counts_its_lessons_and_a_finished_course_leads_to_practice():
    journal = Journal()
    size = len(COURSE.chapters()["first-game"].lessons)
    assert note_of("chapter-first-game", journal) == f"{size} lessons"
    journal.mark_done(FIRST_LESSON.key)
    assert note_of("chapter-first-game", journal) == f"1 of {size}"
    for lesson in COURSE.lessons:
        journal.mark_done(lesson.key)
    assert note_of("chapter-first-game", journal) == "Finished"
    assert banner(journal) == ("You have finished the course", "Today's practice")


@pytest.mark.parametrize(("day", "note"), [("2030-05-20", "✓ Done today"), ("2030-05-19", "Puzzles, drills")])
def test_home_says_that_practice_is_done_only_on_that_day(day, note):
    journal = Journal(clock=lambda: NOON)
    journal.remember(DAILY_NOTE, day)
    assert note_of("practise", journal) == note


@pytest.mark.parametrize("door", [places.Menu.WHY_NOT, places.Menu.PRACTISE, places.Menu.PLAY_MENU])
def test_every_choice_behind_a_door_leads_on(door):
    for choice in Learner(door).view.choices:
        if choice.id:
            learner = Learner(door, is_patient=False)
            learner.send(Chose(choice.id))
            assert (len(learner.session.stack), learner.notices) == (3, [])


def test_progress_tells_today_from_the_last_seven_days():
    journal = Journal()
    for days_ago, was_helped in ((7, False), (6, False), (0, True), (0, False)):
        journal.clock = lambda days_ago=days_ago: NOON - days_ago * DAY
        journal.record(Attempt("drill:gate", "judge", "gate", True, was_helped))
    for key in FIRST_LESSON.exercise_keys:
        journal.record(Attempt(key, "try", None, True))
    assert [text.words for text in Learner(places.Menu.PROGRESS, journal=journal).view.text] == [
        "Today: 2 exercises solved, 1 without help.",
        "The last seven days: 3 exercises solved, 2 without help.",
        f"Finished “{english(FIRST_LESSON.title)}”",
    ]


def test_a_browsers_menu_is_short_and_has_no_keys_until_it_is_searched():
    learner = Learner(places.FreePlay(Record(GameState(Position()))), in_browser=True)
    learner.type("wS1")
    learner.send(Chose("palette"))
    assert len(learner.labels) <= 10
    assert not [label for label in learner.labels if label.endswith(")") or label.startswith("Lesson")]
    learner.send(Typing(english(FIRST_LESSON.title)))
    assert f"Lesson: {english(FIRST_LESSON.title)}" in learner.labels


@pytest.mark.parametrize(("is_in_class", "times_told"), [(False, 1), (True, 0)])
def test_a_broken_lesson_file_is_told_of_at_the_start_but_not_to_a_class(tmp_path, is_in_class, times_told):
    (tmp_path / "broken.yaml").write_text("pages: [", encoding="utf-8")
    learner = Learner(course=load_course([tmp_path]), is_in_class=is_in_class)
    assert ["broken.yaml" in notice for notice in learner.notices] == [True] * times_told
