"""Work done on a released course still counts, however the course has changed since."""

import csv
import json
import shutil
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from tests.helpers.course import COURSE
from tests.helpers.learner import Learner
from tests.helpers.releases import ARCHIVES, read_course, shipped
from tests.helpers.set_work import is_done
from tests.helpers.tabs import Host, Page
from tutor.activities.core import places
from tutor.classroom.gathered import ReportRow
from tutor.classroom.spreadsheet import rows_as_csv
from tutor.cli.main import main
from tutor.course.files.chapters import chapter_id_of
from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson, built_in
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.pages import Proof
from tutor.course.files.puzzles import THEMES
from tutor.language.catalogue import english
from tutor.progress.record import releases
from tutor.progress.record.attempt import Attempt
from tutor.progress.record.releases import is_released_puzzle, released_page_ids, with_earlier_ticks
from tutor.progress.storage.journal import Journal
from tutor.progress.summary.report import report_of
from tutor.progress.summary.shares import exercises_by_chapter, is_chapter_finished, lessons_finished, puzzles_by_theme
from tutor.progress.summary.standing import has_changed_since_begun, is_finished
from tutor.progress.summary.work import Kind, Work

FIRST_GAME = "First game"
ADDED = Lesson(built_in() / "added.yaml", "added", "An added lesson", "first-game", (), ("added/page",))
each_release = pytest.mark.parametrize("edition", ARCHIVES)


def released_journal(keys, path=None, themes=None):
    """Return a journal with the rows that the releases wrote for a right answer to each of these exercises."""

    def write(connection):
        columns = "at, exercise, kind, theme, correct, helped"
        for key in keys:
            theme = (themes or {}).get(key.removeprefix("puzzle:"))
            connection.execute(f"INSERT INTO attempts ({columns}) VALUES (1, ?, 'goal', ?, 1, 0)", (key, theme))
            connection.execute("INSERT INTO done VALUES (?)", (key,))

    journal = Journal(path)
    journal.database.write(write)
    return journal


def keys_of(lessons):
    return [key for lesson in lessons for key in lesson.exercise_keys]


def rows(learner):
    return {choice.id: choice for choice in learner.view.choices}


@pytest.fixture
def next_edition(tmp_path, monkeypatch):
    """Make today's edition an earlier one."""
    folder = shutil.copytree(releases.EDITIONS_FOLDER, tmp_path / "editions")
    following = releases.CURRENT_EDITION + 1
    (folder / f"{following}-puzzles.txt").touch()
    monkeypatch.setattr(releases, "EDITIONS_FOLDER", folder)
    monkeypatch.setattr(releases, "CURRENT_EDITION", following)


def recorded(edition):
    """Return the words on each line of an edition's files."""
    files = (releases.EDITIONS_FOLDER / f"{edition}-{name}.txt" for name in ("lessons", "puzzles"))
    return [line.split() for file in files for line in file.read_text(encoding="utf-8").splitlines()]


def as_recorded(course):
    """Return the words that each line of a course's record should have."""
    lines = []
    for title in dict.fromkeys(lesson.chapter for lesson in course.lessons):
        lines.append(["#", chapter_id_of(title)])
        for lesson in course.chapter(title):
            pages = (page if f"{lesson.id}/{page}" in lesson.exercise_keys else f"({page})" for page in lesson.page_ids)
            lines.append([lesson.id, *pages])
    for theme in dict.fromkeys(course.puzzle_themes.values()):
        lines.append([theme, *(name for name, its_theme in course.puzzle_themes.items() if its_theme == theme)])
    return lines


@each_release
def test_a_released_edition_is_recorded_as_it_was_shipped(edition):
    assert recorded(edition) == as_recorded(shipped(edition))


def test_no_lesson_page_or_puzzle_comes_or_goes_without_a_new_edition():
    today = read_course(path.read_bytes() for path in sorted(built_in().rglob("*.yaml")))
    advice = "The course's ids have changed. Record them as an edition with scripts/record_edition.py."
    assert as_recorded(today) == recorded(releases.CURRENT_EDITION), advice


@each_release
def test_every_released_exercise_still_counts(edition):
    for lesson in shipped(edition).lessons:
        for key in lesson.exercise_keys:
            assert any(share.done for share in exercises_by_chapter(COURSE, {key}).values()), key


@each_release
def test_every_released_lesson_and_chapter_stays_finished(edition):
    present = {lesson.id: lesson for lesson in COURSE.lessons}
    for lesson in shipped(edition).lessons:
        if lesson.exercise_keys:
            done = with_earlier_ticks(set(lesson.exercise_keys))
            assert lessons_finished(COURSE, done).done == 1, lesson.id
            assert lesson.id not in present or is_finished(present[lesson.id], done)
    for title in {lesson.chapter for lesson in shipped(edition).lessons}:
        done = with_earlier_ticks(set(keys_of(shipped(edition).chapter(title))))
        assert is_chapter_finished(COURSE.chapters()[chapter_id_of(title)].lessons, done), title


@each_release
def test_every_released_puzzle_still_counts_in_its_theme(edition):
    themes = shipped(edition).puzzle_themes
    shares = puzzles_by_theme(COURSE, {f"puzzle:{name}" for name in themes})
    assert {theme: share.done for theme, share in shares.items() if share.done} == Counter(themes.values())
    assert set(themes.values()) <= {puzzle.theme for puzzle in COURSE.puzzles}
    assert all(map(is_released_puzzle, themes))
    assert not is_released_puzzle("never-shipped")


def test_numbered_addresses_count_the_pages_of_the_second_release():
    for lesson in shipped(2).lessons:
        assert released_page_ids(lesson.id) == lesson.page_ids
    assert released_page_ids("first-win") == ("win-in-one", "coached-game")
    assert released_page_ids("never-shipped") is None


def test_the_csv_and_the_json_list_the_chapters_as_released():
    titles = [*dict.fromkeys(lesson.chapter for lesson in shipped(2).lessons), "Strategy"]
    report = report_of("", COURSE, released_journal(keys_of(shipped(2).chapter("Mosquito"))))
    header, row = csv.reader(rows_as_csv([ReportRow(report, True, {})], COURSE).decode("utf-8-sig").splitlines())
    assert header[4:-1] == [f"Chapter: {title} (%)" for title in titles]
    assert row[4:-1] == ["100" if title == "Mosquito" else "0" for title in titles]
    listed = [(chapter["title"], chapter["done"] > 0) for chapter in report.to_dict()["chapters"]]
    assert listed == [(title, title == "Mosquito") for title in titles]


def test_a_teachers_chapters_keep_their_columns():
    own = ADDED._replace(path=Path("club.yaml"), chapter_id="own")
    joined = own._replace(id="joined", chapter_id="ladybug")
    replaced = own._replace(id="first-pieces", chapter_id="own-Club")
    order = releases.chapters_in_released_order(COURSE.extended(Course([own, joined, replaced])))
    assert order[:3] == ["own", "ladybug", "first-game"]
    assert order[-7:] == ["mosquito", "pillbug", "own-Club", "endings", "notation", "tactics", "strategy"]


def test_every_lesson_that_the_last_release_could_set_is_still_there():
    for lesson in shipped(2).lessons:
        journal = released_journal(lesson.exercise_keys)
        assert is_done(Work(Kind.LESSON, lesson.id), COURSE, journal), lesson.id


def test_the_address_of_a_page_that_has_gone_opens_its_lesson_and_says_so(tmp_path):
    present = {lesson.key_of(page.id) for lesson in COURSE.lessons for page in lesson_pages(lesson, Proof.NONE)}
    gone = [
        (lesson.id, number)
        for lesson in shipped(2).lessons
        for number, page_id in enumerate(lesson.page_ids, 1)
        if f"{lesson.id}/{page_id}" not in present
    ]
    assert ("landing-cannot-mend", 2) in gone
    with closing(Host(tmp_path)) as host:
        for lesson_id, number in gone:
            page = Page(host, f"/lesson/{lesson_id}/{number}")
            assert page.address.startswith(f"/lesson/{lesson_id}/")
            assert "That page is gone" in page.notices[0]


def test_a_routine_that_was_left_half_done_opens_and_remembers_its_help():
    key = "the-five-step-routine/trace-it-yourself"
    journal = released_journal(["the-five-step-routine/watch-five-steps"])
    journal.record(Attempt(key, "routine", "one-hive", False))
    journal.remember(f"helped:{key}", "yes")
    learner = Learner(places.Lesson("the-five-step-routine"), journal=journal)
    assert learner.labels == ["Empty", "Still occupied"]
    learner.pick("Empty")
    learner.do("hint")
    assert "does any piece of yours touch theirs?" in learner.said
    learner.solve()
    assert journal.attempts()[-1] == Attempt(key, "routine", "one-hive", True, True)


def test_a_profile_with_all_the_first_puzzles_solved_shows_them_everywhere(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("HIVE_TUTOR_HOME", str(tmp_path))
    themes = shipped(1).puzzle_themes
    keys = [f"puzzle:{name}" for name in themes]
    with closing(released_journal(keys, tmp_path / "progress-default.sqlite3", themes)) as journal:
        menu = rows(Learner(places.Menu.PUZZLES, journal=journal))
        progress = Learner(places.Menu.PROGRESS, journal=journal)
        assert rows(progress)["by-theme"].note == "331 solved"
        progress.pick("Puzzles")
        screen = rows(progress)
    assert main(["progress", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["puzzles"] == {"solved": 331}
    assert main(["progress"]) == 0
    printed = " ".join(capsys.readouterr().out.split())
    for theme, count in Counter(themes.values()).items():
        left = sum(puzzle.theme == theme and puzzle.id not in themes for puzzle in COURSE.puzzles)
        assert menu[theme].note.strip() == f"{count}/{count + left}"
        assert screen[theme].note == f"{count} of {count} right first time"
        assert f"{english(THEMES[theme])} {count} of {count + left}" in printed


def test_a_profile_one_short_in_each_first_lesson_keeps_its_work_and_is_told_of_the_change():
    lessons = shipped(1).chapter(FIRST_GAME)
    keys = [key for lesson in lessons for key in lesson.exercise_keys[:-1]]
    assert (len(keys), len(keys_of(lessons))) == (25, 37)
    journal = released_journal(keys)
    learner = Learner(journal=journal)
    report = report_of("", COURSE, journal)
    assert rows(learner)["chapter-first-game"].share == report.chapters["first-game"] == (26, 40)
    assert report.exercises.done == 26  # The lesson that is finished counts in full, and has grown by a page.
    learner.pick(FIRST_GAME)
    listed = rows(learner)
    assert listed.pop("first-win").label.startswith("✓")  # the one exercise that it had in edition 2 was done
    for lesson in lessons[:-1]:
        assert (listed[lesson.id].label[0], listed[lesson.id].note) == ("…", "changed since you began")


@pytest.mark.parametrize(
    ("done", "has_changed"),
    [
        ("", False),
        ("a/1", False),
        ("ab/old", False),
        ("a/old", True),
        ("a/old lesson:a", False),
        ("a/0 a/1 a/2", False),
    ],
)
def test_only_an_unfinished_lesson_with_retired_work_has_changed(done, has_changed):
    lesson = Lesson(Path("a"), "a", "A", "Chapter", (), ("a/1", "a/2"))
    assert has_changed_since_begun(lesson, set(done.split())) is has_changed


@each_release
@pytest.mark.usefixtures("next_edition")
def test_a_finished_chapter_stays_ticked_when_it_gains_a_lesson(edition):
    course = Course([*COURSE.lessons, ADDED])
    keys = keys_of(shipped(edition).chapter(FIRST_GAME))
    learner = Learner(course=course, journal=released_journal(keys))
    row = rows(learner)["chapter-first-game"]
    assert (row.note, row.share.percent) == ("Finished", 100)
    learner.pick(FIRST_GAME)
    assert (rows(learner)["added"].label, rows(learner)["added"].note) == ("  An added lesson", "new in this chapter")
    assert not is_chapter_finished(course.chapters()["first-game"].lessons, with_earlier_ticks(set(keys[1:])))
    teachers = ADDED._replace(path=Path("club.yaml"))
    assert not is_chapter_finished([teachers], with_earlier_ticks(set(keys)))


@pytest.mark.usefixtures("next_edition")
def test_work_done_after_a_chapter_grew_does_not_finish_it_as_it_was():
    grown = Course([*COURSE.lessons, ADDED]).chapters()["first-game"].lessons
    first, *others = shipped(2).chapter(FIRST_GAME)
    journal = released_journal(first.exercise_keys)
    for lesson in others:
        journal.mark_done(f"lesson:{lesson.id}")
    assert f"lesson:{first.id}" in journal.done()
    assert not is_chapter_finished(grown, journal.done())


@pytest.mark.usefixtures("next_edition")
def test_a_lesson_that_is_cut_still_counts_in_its_chapter_and_in_reports():
    cut = shipped(2).chapter("One Hive")[0]
    course = Course([lesson for lesson in COURSE.lessons if lesson.id != cut.id])
    report = report_of("", course, released_journal(cut.exercise_keys))
    assert report.chapters["one-hive"].done == report.exercises.done == len(cut.exercise_keys)
    assert (report.lessons, report.other_lessons) == ((1, len(course.lessons) + 1), set())
