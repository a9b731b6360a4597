"""Progress on disk, in good times and bad."""

import json
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.helpers.boards import ROOT
from tests.helpers.processes import stored
from tutor.cli.main import main
from tutor.errors import TutorError
from tutor.language.catalogue import english
from tutor.progress.record.attempt import Attempt
from tutor.progress.storage.journal import Journal
from tutor.progress.storage.location import data_folder, progress_file
from tutor.progress.summary.standing import mastery

RIGHT = Attempt("the-bridge/judge-queen", "judge", "one-hive", True)
WRONG = RIGHT._replace(correct=False)
WRITER = """
import sys
from pathlib import Path
from tutor.progress.record.attempt import Attempt
from tutor.progress.storage.journal import Journal
journal = Journal(Path(sys.argv[1]))
for number in range(int(sys.argv[3])):
    journal.record(Attempt(f"{sys.argv[2]}/{number}", "judge", "gate", True))
    print(f"{sys.argv[2]}/{number}", flush=True)
journal.close()
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "progress.sqlite3"


def write(path, *attempts):
    with closing(Journal(path)) as journal:
        for attempt in attempts:
            journal.record(attempt)
        return list(map(english, journal.take_warnings()))


def writer(path, name, count):
    return subprocess.Popen(
        [sys.executable, "-c", WRITER, path, name, str(count)], stdout=subprocess.PIPE, text=True, cwd=ROOT
    )


def test_attempts_come_back_with_their_rule_and_text_stays_text(path):
    odd = RIGHT._replace(exercise="'); DROP TABLE attempts; --")
    assert write(path, WRONG, odd) == []
    assert stored(path) == [WRONG, odd]


def test_a_killed_app_loses_nothing_that_it_confirmed(path, request):
    chance, confirmed = random.Random(1), set()
    for run in range(100 if request.config.getoption("--thorough") else 5):
        with writer(path, f"run{run}", 10**6) as process:
            confirmed |= {process.stdout.readline().strip() for _ in range(chance.randint(1, 20))}
            process.kill()
            confirmed |= {line.strip() for line in process.stdout if line.endswith("\n")}
        assert confirmed <= {attempt.exercise for attempt in stored(path)}
    assert [file.name for file in path.parent.glob("*damaged*")] == []


def test_two_copies_write_at_once(path):
    with writer(path, "one", 60) as one, writer(path, "two", 60) as two:
        one.communicate(timeout=100)
        two.communicate(timeout=100)
    assert len(stored(path)) == 120


def test_a_folder_that_cannot_be_made_warns_once_and_goes_on(tmp_path):
    (tmp_path / "file").touch()
    with closing(Journal(tmp_path / "file" / "progress.sqlite3")) as journal:
        journal.record(WRONG)
        journal.record(RIGHT)
        assert len(journal.take_warnings()) == 1
        assert journal.done() == {RIGHT.exercise}


@pytest.mark.parametrize("spoil", ["query_only = 1", "max_page_count = 1"])
def test_a_read_only_or_full_disk_warns_once_and_catches_up(path, spoil, monkeypatch):
    """The connection stays spoilt after the disk is mended, as one opened on a read-only file does."""
    write(path, RIGHT)
    big, connect = WRONG._replace(exercise="x" * 9000), sqlite3.connect

    def spoilt(name, **options):
        connection = connect(name, **options)
        connection.execute(f"PRAGMA {spoil if name == path else 'query_only = 0'}")
        return connection

    monkeypatch.setattr(sqlite3, "connect", spoilt)
    with closing(Journal(path)) as journal:
        journal.record(big)
        journal.remember("theme", "x" * 9000)
        journal.record(big)
        assert (len(journal.take_warnings()), journal.take_warnings(), journal.database.unsaved_answers) == (1, [], 2)
        assert (journal.attempts(), stored(path)) == ([RIGHT, big, big], [RIGHT])
        monkeypatch.undo()
        journal.record(RIGHT)
        assert (stored(path), journal.database.unsaved_answers) == ([RIGHT, big, big, RIGHT], 0)
        write(path, WRONG)
        assert len(journal.attempts()) == 5


def test_what_is_waiting_is_saved_on_the_way_out(tmp_path):
    (tmp_path / "data").touch()
    with closing(Journal(path := tmp_path / "data" / "a" / "progress")) as journal:
        journal.record(RIGHT)
        (tmp_path / "data").unlink()
    assert (stored(path), journal.database.unsaved_answers) == ([RIGHT], 0)


@pytest.mark.parametrize("later", [[], [WRONG]])
def test_a_file_deleted_while_the_app_runs_comes_back_whole(path, later):
    with closing(Journal(path)) as journal:
        journal.record(RIGHT)
        shutil.rmtree(path.parent)
        for attempt in later:
            journal.record(attempt)
    assert stored(path) == [RIGHT, *later]


def test_a_file_replaced_while_the_app_runs_gets_the_later_answers(path):
    write(backup := path.with_name("backup"), WRONG)
    with closing(Journal(path)) as journal:
        backup.replace(path)
        journal.record(RIGHT)
        assert (journal.attempts(), stored(path), journal.take_warnings()) == ([WRONG, RIGHT], [WRONG, RIGHT], [])


def test_a_mistyped_query_sets_nothing_aside(path):
    write(path, RIGHT)
    with closing(Journal(path)) as journal, pytest.raises(sqlite3.OperationalError):
        journal.database.read("SELECT nonsense FROM attempts")
    assert (list(path.parent.iterdir()), stored(path)) == ([path], [RIGHT])


def test_no_flipped_bit_stops_the_app(path, request):
    sound = (ROOT / "tests/released/format-1/progress-default.sqlite3").read_bytes()
    spots, chance = [index for index, byte in enumerate(sound) if byte], random.Random(1)
    path.parent.mkdir()
    for index in spots if request.config.getoption("--thorough") else chance.sample(spots, 150):
        path.write_bytes(sound[:index] + bytes([sound[index] ^ 1 << chance.randrange(8)]) + sound[index + 1 :])
        with closing(Journal(path)) as journal:
            assert all(card.due >= 0 and card.stability >= 0 for card in journal.cards())
            assert all(isinstance(key, str) for key in (*journal.done(), journal.note("lesson")))
            mastery(journal.attempts())
            journal.record(RIGHT)
            assert RIGHT.exercise in journal.done()


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE cards SET due = 'soon'",
        "UPDATE attempts SET at = -1 WHERE id = 2",
        "UPDATE done SET exercise = CAST(exercise AS BLOB)",
        "UPDATE attempts SET rule = CAST(x'ff' AS TEXT)",
        "ALTER TABLE attempts DROP COLUMN theme",
    ],
)
def test_a_value_of_the_wrong_kind_is_damage(path, change):
    write(path, RIGHT, RIGHT)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute(change)
    (warning,) = write(path, WRONG)
    assert ("damaged-1" in warning, stored(path)) == (True, [WRONG])


def test_only_a_right_answer_finishes_an_exercise():
    journal = Journal()
    journal.record(WRONG)
    assert (journal.done(), journal.take_warnings(), journal.database.unsaved_answers) == (set(), [], 0)
    journal.record(RIGHT._replace(helped=True))
    assert journal.done() == {RIGHT.exercise}


@pytest.mark.parametrize(
    ("kept", "rating"), [("", 700), ("812", 812), ("8x2", 700), ("99999", 9999), ("-99999", -9999)]
)
def test_a_kept_rating(kept, rating):
    journal = Journal()
    journal.remember("rating", kept)
    assert journal.rating() == rating


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as other:
        other.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(b"not a database" * 99),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 12288),
        foreign,
    ],
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(path, spoil):
    write(path, RIGHT)
    for number in (1, 2):
        spoil(path)
        damaged = path.read_bytes()
        (warning,) = write(path, WRONG)
        assert f"damaged-{number}" in warning
        assert path.with_name(f"{path.name}.damaged-{number}").read_bytes() == damaged
        assert stored(path) == [WRONG]


def test_a_newer_file_is_left_alone(path):
    write(path, RIGHT)
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    (warning,) = write(path, WRONG, RIGHT)
    assert "newer" in warning
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.parametrize("name", ["", "../up", "a/b", "x" * 41])
def test_a_profile_name_cannot_leave_the_folder(name, tmp_path):
    with pytest.raises(TutorError, match="profile name"):
        progress_file(tmp_path, name)


def test_the_command_reports_one_profile(capsys):
    write(progress_file(data_folder(), "Club Two"), WRONG, RIGHT)
    assert main(["progress", "--profile", "club two", "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert facts["rules"]["one-hive"] == {
        "attempts": 2,
        "right": 1,
        "mistakes": 1,
        "mastery": 0.33,
        "level": "learning",
    }
    assert facts["exercises"]["done"] == 1
    assert main(["--profile", "club two", "progress"]) == 0
    assert "One Hive                        33% on the way             1         1" in capsys.readouterr().out
    assert main(["progress", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["attempts"] == 0


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("प्रिया", "प्रिया"),
        ("İpek", "i\u0307pek"),
        ("O\u2019Brien", "o'brien"),
        ("Zoe\u0308", "zoë"),
        ("X" * 40, "x" * 40),
        ("J", "j"),
    ],
)
def test_a_name_in_any_script_is_a_profile(name, file, tmp_path):
    assert progress_file(tmp_path, name) == tmp_path / f"progress-{file}.sqlite3"


def test_the_command_says_what_it_could_not_count(tmp_path, capsys):
    (tmp_path / "club.yaml").write_text("format: 1\nid: [")
    assert main(["progress", "--profile", "nobody", "--lessons", str(tmp_path / "club.yaml"), "--json"]) == 0
    out, err = capsys.readouterr()
    assert ("no profile 'nobody'" in err, "club.yaml:" in err, json.loads(out)["attempts"]) == (True, True, 0)


def test_the_data_folder_has_no_author_part_on_windows(monkeypatch):
    monkeypatch.delenv("HIVE_TUTOR_HOME")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor=None: (name, appauthor))
    assert data_folder() == ("hive-tutor", False)


def test_a_damaged_file_that_cannot_be_set_aside_is_left_alone(tmp_path, monkeypatch):
    tries = []

    def refuse(path, name):
        tries.append(name)
        raise PermissionError

    (tmp_path / "p").write_bytes(b"not a database" * 100)
    monkeypatch.setattr("pathlib.Path.rename", refuse)
    with closing(Journal(tmp_path / "p")) as journal:
        assert (len(tries), len(journal.take_warnings())) == (1, 1)
    assert (tmp_path / "p").read_bytes() == b"not a database" * 100


def test_a_read_only_file_of_the_first_release_is_read_whole_and_reported_truly(path, monkeypatch):
    path.parent.mkdir()
    shutil.copy(ROOT / "tests/released/format-1/progress-default.sqlite3", path)
    connect = sqlite3.connect
    with closing(connect(path)) as file:
        (count,) = file.execute("SELECT count(*) FROM attempts").fetchone()

    def read_only(name, **options):
        return connect(f"{path.as_uri()}?mode=ro", uri=True, **options) if name == path else connect(name, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    with closing(Journal(path)) as journal:
        assert (journal.games(), len(journal.attempts()), journal.take_warnings()) == ([], count, [])
        journal.record(RIGHT)
        (warning,) = map(english, journal.take_warnings())
        assert "cannot be written (attempt to write a readonly database)" in warning
        monkeypatch.undo()
    assert len(stored(path)) == count + 1
