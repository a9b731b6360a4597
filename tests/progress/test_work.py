"""When the work that a teacher has set counts as done."""

import pytest

from tests.helpers.course import COURSE
from tests.helpers.releases import shipped
from tests.helpers.samples import SOUND
from tests.helpers.set_work import is_done
from tutor.course.files.contents import Course
from tutor.course.files.library import load_course
from tutor.language.catalogue import english
from tutor.progress.record.attempt import Attempt
from tutor.progress.storage.journal import Journal
from tutor.progress.summary.work import Kind, Work, possible_work, work_title

SET_AT = 1000
COVER = Work(Kind.THEME, "cover", "", SET_AT)


def solve(journal, keys, at):
    journal.clock = lambda: at
    for key in keys:
        journal.record(Attempt(key, "goal", None, True))


def puzzle_keys(theme):
    return [puzzle.key for puzzle in COURSE.puzzles if puzzle.theme == theme]


def test_puzzles_solved_before_the_work_was_set_do_not_count():
    journal = Journal()
    keys = puzzle_keys("cover")
    solve(journal, keys[:10], SET_AT - 1)
    assert not is_done(COVER, COURSE, journal)
    solve(journal, [*keys[10:14], keys[10], *puzzle_keys("pin-two")[:5]], SET_AT + 1)
    assert not is_done(COVER, COURSE, journal)
    solve(journal, keys[:1], SET_AT + 2)
    assert is_done(COVER, COURSE, journal)


def test_a_teachers_puzzles_count_from_when_they_were_set(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text("format: 1\npuzzles:\n  - {id: a, theme: cover}\n  - {id: b, theme: cover}\n")
    course = Course(puzzle_files=[path])
    work = Work(Kind.OWN_PUZZLES, "", "", SET_AT)
    journal = Journal()
    solve(journal, ["puzzle:a", "puzzle:b"], SET_AT - 1)
    solve(journal, ["puzzle:a"], SET_AT + 1)
    assert not is_done(work, course, journal)
    solve(journal, ["puzzle:b"], SET_AT + 1)
    assert is_done(work, course, journal)


@pytest.mark.parametrize(("at", "counts"), [(SET_AT - 1, False), (SET_AT + 1, True)])
def test_retired_puzzles_count_only_if_solved_since_the_work_was_set(at, counts):
    journal = Journal()
    retired = [f"puzzle:{name}" for name, theme in shipped(1).puzzle_themes.items() if theme == "win-in-one"]
    solve(journal, retired[:5], at)
    assert is_done(COVER._replace(name="win-in-one"), COURSE, journal) is counts


@pytest.mark.parametrize("work", [COVER, Work(Kind.OWN_PUZZLES, "", "")])
def test_work_with_no_puzzles_left_is_not_thereby_done(work):
    assert not is_done(work, Course(), Journal())


def test_a_lesson_is_done_if_it_was_finished_in_an_earlier_release_and_not_if_it_was_only_begun():
    lesson = shipped(1).lessons[0]
    work = Work(Kind.LESSON, lesson.id, "", SET_AT)
    for keys, is_finished in ((lesson.exercise_keys, True), (lesson.exercise_keys[1:], False)):
        journal = Journal()
        rows = [(key,) for key in keys]
        journal.database.write(lambda file, rows=rows: file.executemany("INSERT INTO done VALUES (?)", rows))
        assert is_done(work, COURSE, journal) is is_finished


@pytest.mark.parametrize(
    ("work", "title"),
    [
        (COVER, "Cover it: 5 puzzles"),
        (Work(Kind.OWN_PUZZLES), "Your teacher's puzzles"),
        (Work(Kind.EXAM, "", "An older title"), "The rules exam"),
        (Work(Kind.LESSON, "the-bridge", "An older title"), "The pinned Ant"),
        (Work(Kind.LESSON, "gone", "An older title"), "An older title"),
        (Work(Kind.THEME, "gone", "Gone: 5 puzzles"), "Gone: 5 puzzles"),
        (Work(Kind.LESSON, "gone"), "gone"),
    ],
)
def test_work_is_titled_by_the_course_unless_the_course_has_lost_it(work, title):
    assert english(work_title(work, COURSE)) == title


def test_only_a_teachers_own_title_is_stored_with_work(tmp_path):
    (tmp_path / "own.yaml").write_text(SOUND)
    own = load_course([tmp_path / "own.yaml"])
    groups = possible_work(COURSE.extended(own))
    stored = [work.stored_title for group in groups for work in group.items if work.stored_title]
    assert stored == [own.lessons[0].title]
