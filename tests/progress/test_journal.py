"""Progress on disk, in good times and bad."""

import json
import random
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.helpers.boards import ROOT
from tests.helpers.processes import stored
from tutor.cli.main import main
from tutor.errors import TutorError
from tutor.progress.journal import Attempt, Journal
from tutor.progress.location import data_folder, progress_file
from tutor.progress.standing import mastery

RIGHT = Attempt("the-bridge/judge-queen", "judge", "one-hive", True)
WRONG = RIGHT._replace(correct=False)
WRITER = """
import sys
from pathlib import Path
from tutor.progress.journal import Attempt, Journal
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
        return journal.take_warnings()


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


@pytest.mark.parametrize(
    ("spoil", "mend"), [("query_only = 1", "query_only = 0"), ("max_page_count = 1", "max_page_count = 9999")]
)
def test_a_read_only_or_full_disk_warns_once_and_catches_up(path, spoil, mend):
    write(path, RIGHT)
    big = WRONG._replace(exercise="x" * 9000)
    with closing(Journal(path)) as journal:
        journal.database._disk.execute(f"PRAGMA {spoil}")
        journal.record(big)
        journal.record(big)
        assert len(journal.take_warnings()) == 1
        assert (journal.attempts(), stored(path)) == ([RIGHT, big, big], [RIGHT])
        journal.database._disk.execute(f"PRAGMA {mend}")
        journal.record(RIGHT)
    assert stored(path) == [RIGHT, big, big, RIGHT]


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


def test_mastery_follows_recent_unaided_answers():
    def level(*attempts):
        return mastery(attempts)["one-hive"].level

    assert level(RIGHT._replace(kind="try")) == "new"
    assert level(RIGHT, WRONG) == level(RIGHT._replace(helped=True)) == "shaky"
    assert level(RIGHT, RIGHT) == "learning"
    assert level(WRONG, WRONG, *[RIGHT] * 4) == "mastered"
    assert mastery([WRONG._replace(broke="gate")])["gate"].mistakes == 1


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
    assert "One Hive                        33% learning      1         1" in capsys.readouterr().out
    assert main(["progress", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["attempts"] == 0
