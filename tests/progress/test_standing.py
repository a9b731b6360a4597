"""RuleRecord, and the place in the course."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.helpers.learner import Learner
from tutor.activities.core.places import Menu
from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson
from tutor.progress.record.attempt import Attempt
from tutor.progress.storage.journal import Journal
from tutor.progress.summary.shares import exercises_by_chapter
from tutor.progress.summary.standing import Share, is_finished, mastery, next_lesson, next_page

RIGHT = Attempt("the-bridge/judge-queen", "judge", "one-hive", True)
WRONG = RIGHT._replace(correct=False)
A, B, C, D = (
    Lesson(Path(name), name, name, chapter, (), (f"{name}/1", f"{name}/2"))
    for name, chapter in zip("abcd", "1122", strict=True)
)


def test_mastery_follows_recent_unaided_answers():
    def level(*attempts):
        return mastery(attempts)["one-hive"].level

    assert level(RIGHT._replace(kind="try")) == "new"
    assert level(RIGHT, WRONG) == "shaky"
    assert level(RIGHT, RIGHT) == level(WRONG, RIGHT._replace(helped=True)) == "learning"
    assert level(WRONG, WRONG, *[RIGHT._replace(exercise="drill:one-hive")] * 4) == "mastered"


def test_a_mistake_counts_against_the_rule_that_it_broke():
    tallies = mastery([WRONG._replace(broke="gate")])
    assert (tallies["gate"].mistakes, tallies["one-hive"].mistakes) == (1, 0)


def test_a_finished_lesson_counts_in_full_and_starts_again_whatever_its_pages():
    pages = [SimpleNamespace(id=name, exercise=True) for name in "12"]
    done = {A.key, "a/1"}
    assert (is_finished(A, done), next_page(A, pages, done)) == (True, 0)
    assert exercises_by_chapter(Course([A, B]), done) == {"1": (2, 4)}


@pytest.mark.parametrize(
    ("answers", "score", "level"),
    [
        ("", 0, "new"),
        ("r", 1 / 3, "learning"),
        ("rrr", 1, "mastered"),
        ("wrrr", 0.75, "learning"),
        ("rrrrw", 0.8, "mastered"),
        ("wwrrrrr", 1, "mastered"),
        ("rrrrrww", 0.6, "shaky"),
    ],
)
def test_mastery_is_the_share_of_the_last_five(answers, score, level):
    attempts = [RIGHT._replace(exercise=f"a/{n}", correct=one == "r") for n, one in enumerate(answers)]
    tally = mastery(attempts)["one-hive"]
    assert (tally.score, tally.level) == (score, level)
    assert (tally.attempts, tally.right, tally.mistakes) == (len(answers), answers.count("r"), answers.count("w"))


@pytest.mark.parametrize(
    ("done", "bar"), [(0, "····"), (1, "■···"), (26, "■■··"), (50, "■■··"), (99, "■■■·"), (100, "■■■■")]
)
def test_a_bar_is_full_or_empty_only_at_the_ends(done, bar):
    assert Share(done, 100).bar(4) == bar


@pytest.mark.parametrize(
    ("finished", "last", "following"),
    [
        ("", "", "a"),
        ("", "c", "c"),
        ("a", "a", "b"),
        ("b", "b", "a"),
        ("ab", "b", "c"),
        ("cd", "d", "a"),
        ("c", "c", "d"),
        ("abcd", "a", None),
    ],
)
def test_the_next_lesson_stays_in_its_chapter(finished, last, following):
    done = {f"{name}/{page}" for name in finished for page in "12"}
    lesson = next_lesson(Course([A, B, C, D]), done, last)
    assert (lesson and lesson.id) == following


def test_a_lesson_is_taken_up_after_its_last_exercise_done():
    pages = [SimpleNamespace(id=name, exercise=name.isdigit()) for name in ("x", "1", "y", "2")]
    assert [next_page(A, pages, done) for done in (set(), {"a/1"}, {"a/2"}, {"a/1", "a/2"})] == [0, 2, 0, 0]
    assert (is_finished(A, {"a/1"}), is_finished(A, {"a/1", "a/2"})) == (False, True)
    assert exercises_by_chapter(Course([A, B]), {"a/1", "c/1"}) == {"1": (1, 4)}


@pytest.mark.parametrize(
    ("done", "share"),
    [
        ("a/old", (1, 2)),
        ("a/old a/older a/oldest", (3, 4)),
        ("a/old a/1", (2, 3)),
        ("a/old a/1 a/2", (3, 3)),
        ("lesson:a a/old a/older a/oldest", (3, 3)),
    ],
)
def test_a_retired_exercise_counts_but_never_finishes_a_lesson(done, share):
    assert exercises_by_chapter(Course([A]), set(done.split())) == {"1": share}


def test_progress_never_recommends_a_rule_that_it_lists_as_mastered():
    journal = Journal()
    for is_right in [False] * 3 + [True] * 5:
        journal.record(Attempt("drill:one-hive", "judge", "one-hive", is_right))
    assert Learner(Menu.PROGRESS_BY_RULE, journal=journal).labels == ["Mastered", "One Hive"]
    assert "drill" not in [choice.id for choice in Learner(Menu.PROGRESS, journal=journal).view.choices]
    journal.record(Attempt("drill:frozen", "judge", "frozen", False))
    labels = {choice.id: choice.label for choice in Learner(Menu.PROGRESS, journal=journal).view.choices}
    assert labels["drill"] == "Practise “Frozen for a turn”"
