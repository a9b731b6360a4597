"""What users have stored, and the names that programs rely on.

The files under released/ are never edited. Imports and screen text may follow the code; stored values never change.
"""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

import tutor
from tests.helpers.boards import LINE, ROOT
from tests.helpers.course import COURSE
from tests.helpers.learner import Learner
from tests.helpers.meanings import meaning
from tutor.activities.core import places
from tutor.activities.doubts.memory import last_shape
from tutor.activities.play.stored_matches import read_match
from tutor.classroom.roster import Roster
from tutor.cli.arguments import parse_arguments
from tutor.cli.main import main
from tutor.course.exercises.goals import FORMS
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.library import load_course
from tutor.course.files.pages import Proof
from tutor.progress.record.attempt import AnsweredPosition, Attempt
from tutor.progress.record.drafts import DraftKind, draft_note, latest_id
from tutor.progress.record.exam_paper import ExamPaper
from tutor.progress.storage.journal import Journal
from tutor.rules.ids import Rule, Step

FORMAT_1 = ROOT / "tests" / "released" / "format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")
FORMAT_3 = FORMAT_1.with_name("format-3")  # Its YAML is format 3, its roster format 2, and its progress format 2.
RULE_IDS = """game-over not-in-game no-such-reference not-your-piece pass-not-allowed queen-not-placed covered frozen
relocate-unavailable relocate-stacked relocate-just-moved queen-first-turn queen-by-fourth-turn place-on-piece
place-beside-opponent place-apart one-hive must-move occupied off-hive one-step spider-three-steps enclosed
grasshopper-line grasshopper-jump ladybug-route mosquito-nothing-to-copy mosquito-on-top relocate-reach gate
height-gate lost-contact"""
STEP_IDS = "turn ignore-destination select lift trace count-groups placement movement gates"
GOALS = """legal, win, draw, survive, no self-pin, shut out, force pass, place, place INSECT, move, move PIECE,
relocate PIECE, reach secret PLACE, reach PLACE, touch PIECE, pin PIECE, free PIECE, cover PIECE, stop PIECE, gate MOVE
"""


def test_a_progress_file_opens_whole(tmp_path):
    shutil.copyfile(FORMAT_1 / "progress-default.sqlite3", tmp_path / "copy")
    with closing(Journal(tmp_path / "copy")) as journal:
        assert len(journal.attempts()) == 5
        assert journal.attempts()[-1] == Attempt("puzzle:p1", "win", None, False, False, "gate", "win-in-one")
        assert [card.topic for card in journal.cards()] == ["gate", "one-hive", "win-in-one"]
        assert (journal.rating(), journal.int_note("sprint", 0)) == (742, 9)
        match = read_match(journal.note("match"))
        assert (match.game.ply, match.learner, match.opponent, match.warnings) == (3, "b", "firm", "losses")
        learner = Learner(journal=journal, is_animated=True)
        assert (learner.session.context.is_dark, learner.session.context.is_animated) == (False, False)
        assert learner.labels[0] == "Your game against the tutor"
        learner.pick("Your progress", "Lessons", "The pinned Ant")
        assert (learner.activity.lesson.id, learner.activity.index) == ("the-bridge", 3)
        before = journal.cards()[0].stability
        journal.record(Attempt("drill:gate", "judge", "gate", True))
        assert journal.cards()[0].stability > before
        assert journal.take_warnings() == []


def test_a_first_format_file_keeps_every_row_when_it_is_upgraded(tmp_path):
    def rows(path):
        with closing(sqlite3.connect(path)) as file:
            tables = [
                file.execute(f"SELECT * FROM {name}").fetchall() for name in ("attempts", "done", "notes", "cards")
            ]
            return tables, file.execute("PRAGMA user_version").fetchone()[0]

    path = shutil.copyfile(FORMAT_1 / "progress-default.sqlite3", tmp_path / "copy")
    before, _ = rows(path)
    Journal(path).close()
    assert rows(path) == (before, 2)


def test_a_first_format_file_that_cannot_be_upgraded_yet_reads_and_loses_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.progress.storage.database._LOCK_SECONDS", 0)
    path = shutil.copyfile(FORMAT_1 / "progress-default.sqlite3", tmp_path / "copy")
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        journal = Journal(path)
        assert (len(journal.attempts()), journal.games()) == (5, [])
        journal.record(Attempt("a/b", "judge", "gate", False), AnsweredPosition("format: 1", "pass"))
    journal.close()
    with closing(Journal(path)) as again:
        assert (len(again.attempts()), len(again.wrong_answers()), again.take_warnings()) == (6, 1, [])


def test_the_second_format_opens_whole(tmp_path, capsys, monkeypatch):
    folder = shutil.copytree(FORMAT_2, tmp_path / "copy")
    assert main(["check", str(folder / "lesson.yaml")]) == 0
    assert "1 lesson, 3 exercises" in capsys.readouterr().out
    with closing(Journal(folder / "progress-default.sqlite3")) as journal:
        ((_, _, setting),) = journal.wrong_answers()
        assert tutor.explain(tutor.load(setting.position), setting.move).to_dict()["legal"]
        learner = Learner(journal=journal)
        learner.pick("Play", "Your games", "2 plies, Black won")
        assert "you allowed 1 win" in learner.said
        learner.go(places.Menu.GAMES)
        learner.pick("Practise my mistakes (1)")
        learner.solve()
        assert (journal.note("level"), journal.take_warnings(), learner.notices) == ("hard", [], [])
    with closing(Roster(folder / "class")) as roster:
        pupil = roster.with_device("device")
        assert (roster.code, roster.teacher_key, pupil.name, pupil.code) == ("SMC58Z", "fixture", "Pupil One", "WX36S")
        assert [work.id for work in roster.work()] == ["lesson:the-bridge"]
    monkeypatch.setenv("HIVE_TUTOR_HOME", str(folder))
    monkeypatch.chdir(folder)
    main(["class", str(folder / "class"), "--json"])
    assert json.loads(capsys.readouterr().out)["lessons"] == {"done": 1, "total": len(COURSE.lessons) + 1}


def test_the_third_formats_progress_opens_whole(tmp_path):
    path = shutil.copyfile(FORMAT_3 / "progress-default.sqlite3", tmp_path / "copy")
    with closing(Journal(path)) as journal:
        assert (len(journal.attempts()), journal.note("language")) == (6, "de")
        learner = Learner(journal=journal)
        learner.pick("Your game against the tutor")
        assert (learner.activity.match.opponent, learner.activity.match.game.ply) == ("steady", 2)
        games = Learner(places.Menu.GAMES, journal=journal)
        assert {"You v the steady level", "1"} <= set(games.labels)  # The game with a friend was renamed "1".
        assert "Study next: crowding your own Queen" in Learner(places.Menu.PROGRESS, journal=journal).labels
        exam = ExamPaper.from_text(journal.note(draft_note(DraftKind.EXAM, latest_id(journal, DraftKind.EXAM))))
        assert len(exam.items) == 20
        editor = Learner(places.Editor(), journal=journal)
        assert sorted(map(str, editor.board.where)) == ["bQ", "wQ"]
        assert len(last_shape(journal)) == 3
        assert (journal.take_warnings(), learner.notices) == ([], [])


def test_the_third_formats_class_opens_whole(tmp_path):
    with closing(Roster(shutil.copytree(FORMAT_3 / "class", tmp_path / "class"))) as roster:
        pupil = roster.with_device("device")
        assert (roster.code, pupil.name, pupil.code) == ("Z8MRGF", "Pupil One", "7W9QW")
        assert [work.id for work in roster.work()] == ["lesson:first-ant-move"]
        assert [work.id for work in roster.withdrawn_work()] == ["lesson:the-bridge"]
        (removed,) = roster.removed_pupils()
        with closing(Journal(roster.file_of(roster.restore(removed)))) as journal:
            assert (removed.name, "first-ant-move/ant-to-star" in journal.done()) == ("Pupil Two", True)


def test_the_third_formats_files_open_whole(capsys):
    assert main(["check", str(FORMAT_3 / "lesson.yaml"), str(FORMAT_3 / "puzzles.yaml"), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["lessons"], report["exercises"], report["puzzles"]) == (1, 1, 1)
    assert tutor.explain(tutor.load(FORMAT_3 / "position.yaml"), "bA1 bQ/").to_dict()["rule"] == "covered"


def test_a_lesson_a_puzzle_and_a_position_open_whole(capsys):
    assert main(["check", str(FORMAT_1 / "lesson.yaml"), str(FORMAT_1 / "puzzles.yaml"), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["lessons"], report["exercises"], report["puzzles"]) == (1, 11, 1)
    assert tutor.explain(tutor.load(FORMAT_1 / "position.yaml"), "bA1 -wP").to_dict()["rule"] == "relocate-just-moved"


@pytest.fixture(scope="module")
def released_lessons(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    shutil.unpack_archive(FORMAT_1 / "lessons.zip", folder)
    return folder


def test_the_released_course_passes_check_and_its_answers_keep_their_meaning(released_lessons, request):
    """meanings.json is what that release made of each page. The deepest searches are left to --thorough."""
    course, kept = load_course([released_lessons]), json.loads((FORMAT_1 / "meanings.json").read_text())
    search = Proof.ALL if request.config.getoption("--thorough") else Proof.WINS_IN_TWO
    pages = {
        lesson.key_of(page.id): page
        for lesson in course.lessons
        for page in lesson_pages(lesson, search)
        if page.exercise
    }
    pages |= {puzzle.key: puzzle.page(search) for puzzle in course.puzzles}
    assert (course.problems, list(pages)) == ([], list(kept))
    for key, page in pages.items():
        assert page.exercise.question.search_plies > search or meaning(page) == kept[key], key


def test_the_ids():
    assert set(RULE_IDS.split()) <= set(Rule)
    assert set(STEP_IDS.split()) <= set(Step)
    assert {goal.strip() for goal in GOALS.split(",")} <= set(FORMS)


@pytest.mark.parametrize(
    "line",
    [
        "--lessons a --profile b --engine c --no-animation --queen-first",
        "open P --move M --ply 1 --game 1 --lessons a --profile b --engine c --no-animation --queen-first",
        "why P M --ply 1 --game 1 --queen-first --if-free --format svg --output f --force",
        "show P --ply 1 --game 1 --queen-first --no-pins --format hop --output f --force",
        "solve P --plies 3 --seconds 1 --ply 1 --game 1 --queen-first --json",
        "review F G --queen-first --json",
        "mine F G --queen-first --output f --force --json",
        "check F G --all --schema --json",
        "progress --lessons a --profile b --json",
        "uhp --queen-first",
    ],
)
def test_the_commands_and_flags(line):
    assert parse_arguments(line.split()).command == (line.split()[0] if line[0] != "-" else "home")


@pytest.mark.parametrize(
    ("arguments", "keys"),
    [
        (
            ["why", LINE, "wQ"],
            "move understood legal rule summary steps groups gates fixes landings pins_made pins_released repeated_at",
        ),
        (["show", LINE], "type state turn pinned notes"),
        (["solve", LINE, "--plies", "1"], "plies winning_moves"),
        (
            ["review", FORMAT_1 / "position.yaml"],
            "file number game plies first_illegal error players ending repeated_at notes",
        ),
        (["mine", FORMAT_1 / "position.yaml"], "games puzzles themes yaml"),
        (["check", FORMAT_1 / "puzzles.yaml"], "lessons exercises puzzles unsearched rules_taught problems"),
        (["progress"], "profile attempts lessons exercises puzzles next_lesson chapters rules"),
    ],
)
def test_the_json_keys(arguments, keys, capsys):
    assert main([*map(str, arguments), "--json"]) in (0, 1)
    assert set(keys.split()) <= set(json.loads(capsys.readouterr().out))
