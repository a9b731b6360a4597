"""A teacher's commands: reports, worksheets and writing lessons."""

import csv
import io
import json
import re
import shutil
from contextlib import closing

import pytest

from tests.helpers.boards import ALMOST, ROOT, setup
from tests.helpers.course import COURSE
from tests.helpers.learner import Learner
from tests.helpers.processes import command
from tests.helpers.samples import SOUND
from tutor.activities.core import places
from tutor.activities.core.events import Changed
from tutor.cli.main import main
from tutor.course.files.puzzles import THEMES
from tutor.progress.record.attempt import Attempt
from tutor.progress.storage.journal import Journal
from tutor.rules.ids import LEARNABLE

QUIZ = """quiz:
      - {option: Because, reply: Just so., right: yes}
      - {option: <b>Not</b>, reply: Think again.}"""


def pupil(path, name, *wrong):
    with closing(Journal(path)) as journal:
        journal.remember("name", name)
        journal.record(Attempt("drill:gate", "judge", "gate", True))
        for rule in wrong:
            journal.record(Attempt(f"drill:{rule}", "judge", rule, False))


@pytest.fixture
def gathered(tmp_path):
    folder = tmp_path / "gathered"
    pupil(folder / "a" / "pupil-1.sqlite3", "美咲", "one-hive", "covered", "covered", "covered")
    pupil(folder / "b" / "pupil-2.sqlite3", "=1+1", "one-hive")
    shutil.copyfile(ROOT / "tests/released/format-1/progress-default.sqlite3", folder / "progress-old.sqlite3")
    return folder


def test_gathered_files_are_never_changed_and_a_bad_one_stops_nothing(gathered, capsys):
    (gathered / "progress-bad.sqlite3").write_text("not a database")
    (gathered / "progress-empty.sqlite3").touch()
    before = {path: path.read_bytes() for path in gathered.rglob("*.*")}
    assert main(["class", str(gathered), str(gathered / "none"), "--json"]) == 2
    out, err = capsys.readouterr()
    assert [(one["profile"], one["attempts"]) for one in map(json.loads, out.splitlines())] == [
        ("=1+1", 2),
        ("old", 5),
        ("美咲", 5),
    ]
    assert [name in err for name in ("progress-bad", "progress-empty", "none: There is no such file")] == [True] * 3
    assert {path: path.read_bytes() for path in gathered.rglob("*.*")} == before


def test_the_grid_and_the_rules_most_often_wrong(gathered, capsys):
    assert main(["class", str(gathered / "a"), str(gathered / "b")]) == 0
    out = capsys.readouterr().out
    assert "     1 2 3\n=1+1 · × ~\n美咲 × × ~\n1 Covered" in out
    assert re.search(r"Most often wrong\n  One Hive: 2 pupils, 2 mistakes\n  .*: 1 pupil, 3 mistakes", out)


def test_the_text_report_gives_the_exam(tmp_path, capsys):
    with closing(Journal(tmp_path / "progress-one.sqlite3")) as journal:
        journal.remember("exam", "6 of 23")
    main(["class", str(tmp_path / "progress-one.sqlite3")])
    assert "The exam\n  one: 6 of 23" in capsys.readouterr().out


def test_csv_opens_rightly_in_a_spreadsheet(gathered):
    data = command("class", str(gathered), "--csv", env={"PYTHONIOENCODING": "ascii"}).stdout
    header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert (data[:3], header[:3]) == (b"\xef\xbb\xbf", ["Name", "Lessons finished", "Answers"])
    assert rows[0][header.index("Rule: One Hive")] == "worth another look"
    assert [(row[0], row[2], len(row)) for row in rows] == [
        ("'=1+1", "2", len(header)),
        ("old", "5", len(header)),
        ("美咲", "5", len(header)),
    ]


def test_the_data_folders_profiles_and_pupils_but_not_those_removed(tmp_path, capsys):
    assert (main(["class"]), "no progress" in capsys.readouterr().out) == (0, True)
    for path, name in (("progress-one", ""), ("class/pupil-1", "Two"), ("class/removed/pupil-2", "Gone")):
        pupil(tmp_path / "home" / f"{path}.sqlite3", name)
    main(["class", "--json"])
    lines = capsys.readouterr().out.splitlines()
    main(["progress", "--profile", "one", "--json"])
    profile, member = map(json.loads, lines)
    assert profile == json.loads(capsys.readouterr().out) | {"pupil": False}
    assert (member["profile"], member["pupil"]) == ("Two", True)
    main(["class"])
    assert re.findall(r"(?m)^(one.*\)|Two) ", capsys.readouterr().out)[:2] == ["one (not a pupil)", "Two"]


def sheet(tmp_path, *words):
    assert main(["worksheet", *map(str, words), "--output", str(tmp_path / "sheet.html"), "--force"]) == 0
    return (tmp_path / "sheet.html").read_text()


def test_a_seed_gives_the_same_sheet_and_the_key_is_apart(tmp_path):
    first, again, other = (sheet(tmp_path, "gate", "win-in-one", "--count", 5, "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other
    questions, key = first.split("<section>")[1:]
    assert (questions.count("<article>"), key.count("<article>"), questions.count(", to move.")) == (5, 5, 5)
    assert ("Queen is surrounded" in key, "Queen is surrounded" in questions, "hand:" in questions) == (
        True,
        False,
        True,
    )


@pytest.mark.parametrize(
    ("task", "outlines", "words"),
    [
        ("mark: landings of wQ", 10, "2 to circle, ticked here. Queen Bee: Slides one hex."),
        ("mark: landings of wS1", 10, "There are none. That Spider is pinned."),
        ("mark: pins", 0, "1 to circle, ticked here. Lift any one of these, and the hive splits."),
        ("goal: move wQ", 0, "Or: Move your Queen to the hex south-west of your Spider."),
    ],
)
def test_a_sheet_has_hexes_to_circle_and_a_key_with_reasons(tmp_path, task, outlines, words):
    page = f"  - id: one\n    say: Look.\n    position: {{board: wQ  wS1 bQ}}\n    {task}\n"
    (tmp_path / "own.yaml").write_text(f"format: 1\nid: own\ntitle: Own\npages:\n{page}")
    questions, key = sheet(tmp_path, tmp_path / "own.yaml").split("<section>")[1:]
    assert (questions.count('stroke="#888888"'), words in key) == (outlines, True)


def test_a_key_gives_each_move_of_a_win_its_hex_and_a_line_only_what_was_asked(tmp_path):
    for answer in sheet(tmp_path, "win-in-two", "--count", 6, "--seed", 2).split("<section>")[2].split("<article>")[1:]:
        assert re.search(r"If they (pass|[^.]* (of|on) [^.]*), then: ", answer)
        assert "Or begin:" not in answer.partition("then:")[0]
    line = "line: [{goal: move wQ, reply: bA1 e of bQ}, {goal: place}]"
    page = f"  - id: one\n    say: Look.\n    position: {{board: wQ  wS1 bG1 bQ}}\n    {line}\n"
    (tmp_path / "own.yaml").write_text(f"format: 1\nid: own\ntitle: Own\npages:\n{page}")
    key = sheet(tmp_path, tmp_path / "own.yaml").split("<section>")[2]
    assert ("Move your Queen" in key, "Place" in key, "reply" in key) == (True, False, False)


def test_a_key_goes_all_the_way_to_the_star(tmp_path):
    keys = "".join(sheet(tmp_path, one.id).split("<section>")[2] for one in COURSE.lessons[1:3])
    assert re.search(r"Then: Move [^.]* to the star", keys)


def test_every_rule_theme_and_lesson_can_be_printed(tmp_path, request):
    lessons = [one.id for one in COURSE.lessons][:: 1 if request.config.getoption("--thorough") else 6]
    assert sheet(tmp_path, *LEARNABLE, *THEMES, "--count", 43, "--seed", 1).count("<article>") == 86
    for lesson in lessons:
        assert "<article>" in sheet(tmp_path, lesson, "gate", "--seed", 1)


def test_a_rules_sheet_has_moves_of_both_kinds_and_says_where_the_rule_bites(tmp_path):
    keys = [sheet(tmp_path, "gate", "--seed", seed).split("<section>")[2] for seed in range(1, 5)]
    assert all(abs(key.count("Legal.") - key.count("Illegal.")) <= 2 for key in keys)
    whole = "".join(keys)
    assert whole.count("Not the hex with &#215;: that gap is too narrow") == whole.count("to circle") > 0


def test_a_sheet_says_what_the_last_turn_was_where_that_decides(tmp_path):
    questions, key = sheet(tmp_path, "frozen", "--seed", 1).split("<section>")[1:]
    assert questions.count("Last turn they relocated your") >= key.count("is frozen") > 0


def test_the_card_states_the_rules_that_its_routine_rests_on(tmp_path):
    page = sheet(tmp_path, "card")
    assert [words in page for words in ("One Hive", "is pinned", "Until then, you move")] == [True] * 3


def test_a_teachers_file_stays_text_and_the_card_has_every_insect(tmp_path):
    (tmp_path / "own.yaml").write_text(SOUND.replace("goal: free wS1", QUIZ))
    page = sheet(tmp_path, tmp_path / "own.yaml", "card")
    assert ("&lt;b&gt;Not" in page, "Because. Just so." in page, "Pillbug*" in page, "Trace the hive" in page) == (
        True,
    ) * 4


@pytest.mark.parametrize(
    ("words", "message"),
    [("win-in-onee", "Did you mean 'win-in-one'?"), ("gate --count 101", "1 to 100"), ("none.yaml", "no such file")],
)
def test_a_sheet_that_cannot_be_made(tmp_path, capsys, words, message):
    assert main(["worksheet", *words.split(), "--output", str(tmp_path / "sheet.html")]) == 2
    assert (message in capsys.readouterr().err, (tmp_path / "sheet.html").exists()) == (True, False)


def test_back_leaves_the_preview_of_a_file_with_no_page_to_show(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text("pages: [")
    author = Learner()
    home = author.activity
    author.go(places.Preview(path))
    assert author.activity is not home
    author.do("back")
    assert author.activity is home


def test_a_preview_stays_on_its_page_and_shows_problems_in_place(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text(SOUND)
    author = Learner(places.Preview(path))
    author.do("skip")
    path.write_text(SOUND.replace("free wS1", "free wS2"))
    author.send(Changed())
    assert re.search("Club night · second Line 17: .*wS2.* Free it.", author.said)
    path.write_text(SOUND.replace("pages:", "pages:\n  - {id: new, say: New.}").replace("goal: free wS1", QUIZ))
    author.send(Changed())
    assert (author.view.status, author.labels) == ("✓ Proved", ["Because", "<b>Not</b>"])
    author.pick("Not")
    assert "Not that one Think again." in author.said
    author.pick("Try again", "Because")
    assert ("Right Just so." in author.said, author.journal.attempts()) == (True, [])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("goal: free wS1", QUIZ.replace(", right: yes", ""), "Exactly one option"),
        ("goal: free wS1", QUIZ.replace(", reply: Think again.", ""), "'reply' is missing"),
        ("goal: free wS1", QUIZ.replace("Think again", "No, think again"), "a comma ends a text"),
        ("goal: free wS1", "quiz: Because", "keys"),
        ("one-hive]", "pins]", "Did you mean 'pinned'?"),
    ],
)
def test_check_on_an_authors_slips(tmp_path, capsys, old, new, message):
    (tmp_path / "own.yaml").write_text(SOUND.replace(old, new))
    assert main(["check", str(tmp_path / "own.yaml")]) == 1
    assert message in capsys.readouterr().out


def test_the_editor_copies_a_page_that_check_passes(tmp_path):
    author = Learner(places.Editor(setup(ALMOST).game.position))
    author.do("share")
    author.pick("Other ways", "lesson page")
    (tmp_path / "own.yaml").write_text(SOUND + author.clipboard)
    assert main(["check", str(tmp_path / "own.yaml")]) == 0


def test_a_class_that_listens_on_one_address_gives_pupils_that_one(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("HIVE_TUTOR_HOME", str(tmp_path))
    monkeypatch.setattr("tutor.cli.commands.web.own_addresses", lambda: ["192.0.2.7"])
    monkeypatch.setattr("tutor.cli.commands.web._serve", lambda *_: 0)
    assert main(["web", "--class", "--host", "127.0.0.1", "--port", "0"]) == 0
    assert set(re.findall(r"http://([\d.]+):", capsys.readouterr().out)) == {"127.0.0.1"}
