"""What the teacher's figures mean: done and skipped, retakes, stuck, and the report's columns."""

import csv
import shutil
from contextlib import closing

import pytest

from tests.helpers.boards import ROOT
from tests.helpers.course import BRIDGE, COURSE
from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.classroom.classroom import Classroom
from tutor.classroom.gathered import ReportRow
from tutor.classroom.roster import Roster
from tutor.classroom.spreadsheet import rows_as_csv
from tutor.classroom.standing import Standings
from tutor.cli.main import main
from tutor.course.files.contents import Course
from tutor.language.catalogue import english
from tutor.page.face import BrowserFace
from tutor.page.messages import ScriptMessage
from tutor.progress.record.attempt import AnsweredPosition, Attempt
from tutor.progress.record.exam_score import ExamScore, Sitting, notes_after
from tutor.progress.storage.journal import Journal
from tutor.progress.summary.report import report_of
from tutor.progress.summary.work import Kind, Work
from tutor.progress.summary.work_progress import progress_with

EXAM = Work(Kind.EXAM, since=1000)
RELEASED_CSV = ROOT / "tests/classroom/released.csv"  # Release ba3eca6 printed this for the files in the test.


def said(work, journal):
    return english(progress_with(work, COURSE, journal).words)


def sit(journal, at, right, answered):
    for name, text in notes_after(Sitting(at, ExamScore(right, 20), answered), f"id{at}", journal).items():
        journal.remember(name, text)


def test_a_retake_keeps_each_score_even_that_of_an_earlier_release():
    journal = Journal()
    journal.remember("exam", "12 of 20")
    journal.remember("exam-at", "2000")
    assert said(EXAM, journal) == "Done · scored 12 of 20"
    sit(journal, 3000, right=17, answered=20)
    sit(journal, 4000, right=0, answered=0)
    assert said(EXAM, journal) == "Done · scored 12 of 20, 17 of 20, in that order"
    assert said(EXAM._replace(since=3500), journal) == "Skipped"
    assert said(EXAM._replace(since=4500), journal) == "Not begun"


def test_an_exam_with_only_wrong_answers_is_done():
    sit(journal := Journal(), 2000, right=0, answered=1)
    assert said(EXAM, journal) == "Done · scored 0 of 20"


def test_a_lesson_that_an_earlier_release_skipped_is_done_once_it_is_worked_through():
    journal, work = Journal(), Work(Kind.LESSON, BRIDGE.id)
    for key in ("exam", BRIDGE.key):
        journal.mark_done(key)
    assert said(work, journal) == "Skipped"
    for key in BRIDGE.exercise_keys:
        journal.mark_done(key)
    assert said(work, journal) == "Done"


def test_an_exam_under_way_says_how_many_questions_are_answered():
    learner = Learner(places.Menu.EXAM)
    learner.pick("The base game")
    learner.do("skip")
    learner.answer(learner.question.mistake())
    assert said(EXAM, learner.journal) == "1 of 20 done"


class Room:
    """One pupil at a lesson, who has just given three wrong answers."""

    def __init__(self, folder):
        self.classroom = Classroom(
            Roster(folder), COURSE, lambda *parts: BrowserFace(*parts, None), addresses=None, queen_first=False
        )
        self.pupil = self.classroom.roster.add("Ann")
        self.face = self.classroom.face_of(self.pupil)
        self.open("/lesson/the-bridge")
        self.answer(False, times=3)

    def open(self, address):
        self.face.open(address)
        *_, tab_id = self.face.tabs
        self.face.answer(ScriptMessage({"type": "start", "tab": tab_id, "earlier": "", "address": address}))

    def answer(self, is_right, times=1, kind="judge"):
        for _ in range(times):
            self.face.journal.record(Attempt("a/b", kind, "gate", is_right), AnsweredPosition("format: 1", "pass"))

    def wait(self, seconds):
        clock = self.face.journal.clock
        self.face.journal.clock = lambda: clock() + seconds
        self.face.at_board_since -= seconds

    @property
    def is_stuck(self):
        return Standings(self.classroom).of(self.pupil, []).is_stuck


@pytest.mark.parametrize(
    ("happening", "is_stuck"),
    [
        pytest.param(lambda room: room.wait(240), True, id="four minutes"),
        pytest.param(lambda room: room.wait(360), False, id="six minutes"),
        pytest.param(lambda room: room.answer(True), False, id="a right answer"),
        pytest.param(lambda room: room.open("/board"), False, id="another activity"),
        pytest.param(lambda room: room.open("/lesson/the-bridge"), True, id="a second tab"),
        pytest.param(lambda room: room.face.note_leaving(), False, id="signing out"),
        pytest.param(lambda room: [room.answer(True), room.answer(False, 3, "sprint")], False, id="no card to show"),
    ],
)
def test_stuck_ends(tmp_path, happening, is_stuck):
    room = Room(tmp_path)
    with closing(room.classroom.roster), closing(room.face):
        assert room.is_stuck
        happening(room)
        assert room.is_stuck is is_stuck


def test_a_released_class_opens_whole_and_its_columns_keep_their_places(tmp_path, monkeypatch, capsysbinary):
    home = shutil.copytree(ROOT / "tests/released/format-2", tmp_path / "released")
    shutil.copy(ROOT / "tests/released/format-1/progress-default.sqlite3", home / "progress-old.sqlite3")
    monkeypatch.setenv("HIVE_TUTOR_HOME", str(home))
    monkeypatch.chdir(home)
    before = {path: path.read_bytes() for path in home.rglob("*.sqlite3")}
    assert main(["class", "--csv"]) == 0
    header, *rows = csv.reader(capsysbinary.readouterr().out.decode("utf-8-sig").splitlines())
    released_header, *released_rows = csv.reader(RELEASED_CSV.read_text("utf-8-sig").splitlines())
    width = len(released_header)
    assert header == [*released_header, "Chapter: Strategy (%)", "Pupil", "Work: The pinned Ant"]
    for row, percent in zip(released_rows, ["0", "7", "10"], strict=True):
        row[header.index("Chapter: One Hive (%)")] = percent  # The chapter had 45 exercises then, and has 38 now.
    assert [row[:width] for row in rows] == released_rows
    assert [row[width:] for row in rows] == [["0", "no", ""], ["0", "no", ""], ["0", "yes", "Done"]]
    assert {path: path.read_bytes() for path in before} == before


def test_titles_of_work_are_distinct_and_stay_text():
    titles = ["=1+1", "Pins", "pins", "Pins (2)", "a,\n=b"]
    work = [Work(Kind.LESSON, f"own-{number}", title) for number, title in enumerate(titles)]
    text = rows_as_csv([ReportRow(report_of("", Course(), Journal()), True, {})], Course(), work).decode("utf-8-sig")
    header, _ = csv.reader(text.splitlines())
    assert header[5:9] == ["Work: =1+1", "Work: Pins", "Work: pins (2)", "Work: Pins (2) (2)"]
