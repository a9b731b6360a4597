"""Exporting and importing progress through the server, and the site's reminder to do so."""

import json
from base64 import b64decode, b64encode
from contextlib import closing

import pytest

from tests.helpers.course import COURSE, FIRST_CHAPTER
from tests.helpers.learner import Learner
from tests.helpers.progress_files import RELEASED, answer, file_with, rows_in
from tests.helpers.tabs import Host, Page
from tutor.activities.core import places
from tutor.activities.core.events import Chose, GaveProgress
from tutor.classroom.gathered import row_of_file


@pytest.fixture
def host(tmp_path):
    with closing(Host(tmp_path)) as started:
        answer(started.journal, "here/1")
        yield started


def give(page, data, name="mine.sqlite3"):
    return page.deliver(page.make(type="progress", id=name, data=b64encode(data).decode()))


def answered(host):
    return [attempt.exercise for attempt in host.journal.attempts()]


def copies_on(page):
    return [name for name in page.offered if name.startswith("copy-")]


def test_a_double_tap_exports_one_file_that_a_teacher_can_read(host, tmp_path):
    page = Page(host, "/progress").choose("transfer")
    second_tap = page.make(type="chose", id="export")
    download = page.choose("export").reply["download"]
    assert "download" not in page.deliver(second_tap).reply
    file = tmp_path / download["name"]
    file.write_bytes(b64decode(download["text"]))
    assert row_of_file(file, COURSE, []).report.attempts == 1


def test_an_import_asks_first_and_survives_a_reload_and_a_double_tap(host):
    page = give(Page(host, "/").choose("palette", "transfer"), file_with("there/1", "there/2"))
    in_file = "In mine.sqlite3 0 lessons finished, 2 answers and 0 games. Last used: Today."
    assert f"{in_file} Here now 0 lessons finished, 1 answer and 0 games." in page.reload().said
    assert answered(host) == ["here/1"]
    second_tap = page.make(type="chose", id="replace")
    page.choose("replace").deliver(second_tap)
    assert "has been replaced" in page.said
    assert answered(host) == ["there/1", "there/2"]
    (copy,) = copies_on(page)
    host.restart()
    Page(host, "/transfer").choose(copy, "replace")
    assert answered(host) == ["here/1"]


def test_declining_or_a_restart_leaves_the_question_unanswered(host):
    page = give(Page(host, "/transfer"), file_with("there/1")).choose("decline", "replace")
    give(page, file_with("there/1"))
    host.restart()
    assert "export" in page.choose("replace").offered
    assert answered(host) == ["here/1"]


def test_the_question_counts_lessons_and_games():
    learner = Learner(places.Lesson(FIRST_CHAPTER[0].id), in_browser=True)
    lesson = learner.activity
    while learner.activity is lesson:
        learner.solve()
        learner.send(Chose("next"))
    learner.go(places.Menu.FRIEND_PIECES)
    learner.send(Chose(learner.view.choices[0].id))
    learner.type("wS1")
    learner.go(places.Menu.TRANSFER)
    learner.send(GaveProgress("blank", file_with()))
    assert "In blank 0 lessons finished, 0 answers and 0 games. Here now 1 lesson finished," in learner.said
    assert "and 1 game. Last used: Today." in learner.said


def test_a_refused_file_is_named_and_changes_nothing(host):
    before = host.path.read_bytes()
    page = give(Page(host, "/transfer"), RELEASED[0].read_bytes()[:5000], "half.sqlite3")
    assert "half.sqlite3: This file is cut off." in page.said
    page.deliver(page.make(type="progress", id="film.mp4"))
    assert "film.mp4: This file is larger than the limit of 20 MB. Your progress has not been changed." in page.said
    assert "replace" not in page.offered
    assert host.path.read_bytes() == before


def test_other_tabs_go_on_in_the_new_progress_and_lose_nothing(host):
    game = Page(host, "/friend-pieces")
    game.choose(next(name for name in game.offered if name.startswith("Base"))).type("wS1")
    lesson = Page(host, "/lesson/first-ant-move/1")
    progress = Page(host, "/progress")
    solved = list(FIRST_CHAPTER[1].exercise_keys)
    give(Page(host, "/transfer"), file_with(*solved)).choose("replace")
    assert "Lessons 1 of" in progress.deliver(progress.make(type="refresh")).said
    lesson.type("move ant to the star")
    game.type("bS1 wS1-")
    assert answered(host)[:-1] == solved
    assert answered(host)[-1].startswith("first-ant-move/")
    (match,) = host.journal.matches().values()
    assert "bS1" in json.loads(match)["game"]
    host.restart()
    assert set(game.reload().tiles) == {"wS1", "bS1"}
    (copy,) = host.path.parent.glob("*.replaced-*")
    assert any(name.startswith("match:") for name, _ in rows_in(copy.read_bytes())["notes"])


def test_a_pupil_can_export_but_not_import(tmp_path):
    with closing(Host(tmp_path, is_in_class=True)) as host:
        page = Page(host, "/transfer")
        assert "export" in page.offered
        assert 'type="file"' not in page.reply["html"]
        give(page, file_with("there/1")).choose("replace")
        assert answered(host) == []
        large = page.make(type="progress", id="large", tab=page.reply["tab"], data="A" * 3_000_000)
        assert host.request("POST", "/event", json=large).status_code == 413


def test_the_terminal_offers_neither():
    assert not any("xport" in label for label in Learner(places.Menu.PROGRESS).labels)


@pytest.mark.parametrize("choice", ["Not now", "Export"])
def test_the_sites_reminder_comes_with_work_and_comes_back_after_much_more(choice):
    learner = Learner(in_browser=True, storage_may_vanish=True)

    def is_reminded_after(answers):
        for _ in range(answers):
            answer(learner.journal, "here/1")
        return "Keep your progress safe" in learner.labels

    assert not is_reminded_after(19)
    assert is_reminded_after(1)
    assert "Keep your progress safe" not in Learner(journal=learner.journal, in_browser=True).labels
    learner.pick("Keep your progress safe", choice)
    assert (learner.download is not None) == (choice == "Export")
    assert not is_reminded_after(199)
    assert is_reminded_after(1)
