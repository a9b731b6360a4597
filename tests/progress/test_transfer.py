"""Exporting a record as a file, and putting a file in its place."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from random import Random

import pytest

from tests.helpers.boards import ROOT
from tests.helpers.progress_files import RELEASED, answer, changed, file_with, rows_in
from tutor.errors import TutorError
from tutor.progress.storage.journal import Journal
from tutor.progress.storage.location import exported_name, profile_of, profiles, progress_file
from tutor.progress.storage.transfer import sound_file


@pytest.fixture
def path(tmp_path):
    return tmp_path / "progress-default.sqlite3"


@pytest.fixture
def journal(path):
    with closing(Journal(path, clock=lambda: 1_800_000_000)) as opened:
        opened.database.wait_at_most(0)
        answer(opened, "here/1")
        yield opened


def exercises_in(data):
    return [row[2] for row in rows_in(data)["attempts"]]


@pytest.mark.parametrize("released", RELEASED, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_a_released_file_goes_in_and_out_whole(released, journal):
    before = rows_in(released.read_bytes())
    journal.replace(sound_file(released.read_bytes()))
    assert before["notes"]
    assert rows_in(journal.as_file()) == {"games": [], "mistakes": [], "positions": []} | before


def test_an_export_has_the_answers_that_a_lock_keeps_in_memory(journal, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        answer(journal, "here/2")
        assert journal.database.unsaved_answers == 1
        assert exercises_in(journal.as_file()) == ["here/1", "here/2"]


def test_an_import_under_a_lock_is_refused_and_is_not_made_later(journal, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        answer(journal, "here/2")
        with pytest.raises(TutorError, match="cannot be saved just now"):
            journal.replace(file_with("there/1"))
    answer(journal, "here/3")
    assert exercises_in(path.read_bytes()) == ["here/1", "here/2", "here/3"]
    assert journal.replaced_copies() == []


def test_the_replaced_copy_has_answers_that_were_waiting_to_be_saved(journal, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        answer(journal, "here/2")
    journal.replace(file_with("there/1"))
    (copy,) = journal.replaced_copies()
    assert exercises_in(journal.replaced_copy(copy.at)[1]) == ["here/1", "here/2"]
    assert exercises_in(path.read_bytes()) == ["there/1"]


def test_an_import_that_fails_half_way_changes_nothing(journal, path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("CREATE TRIGGER full BEFORE INSERT ON attempts BEGIN SELECT RAISE(ABORT, 'full'); END")
    before = rows_in(path.read_bytes())
    with pytest.raises(TutorError):
        journal.replace(file_with("there/1"))
    assert rows_in(path.read_bytes()) == before
    assert list(path.parent.iterdir()) == [path]


def test_nothing_is_replaced_if_the_copy_cannot_be_written(journal, path, monkeypatch):
    def fail(_):
        raise OSError("No space left on device")

    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(TutorError):
        journal.replace(file_with("there/1"))
    assert exercises_in(path.read_bytes()) == ["here/1"]
    assert list(path.parent.iterdir()) == [path]


def test_each_import_keeps_its_own_copy_and_bringing_one_back_swaps_it(journal, path):
    def copies():
        return [exercises_in(journal.replaced_copy(copy.at)[1]) for copy in journal.replaced_copies()]

    journal.replace(file_with("second/1"))
    journal.replace(file_with("third/1"))
    assert copies() == [["second/1"], ["here/1"]]
    first = journal.replaced_copies()[1]
    journal.replace(sound_file(journal.replaced_copy(first.at)[1]), first.at)
    assert exercises_in(path.read_bytes()) == ["here/1"]
    assert copies() == [["third/1"], ["second/1"]]
    assert profiles(path.parent) == ["default"]


def test_another_app_on_the_same_file_sees_the_import_and_adds_to_it(journal, path):
    with closing(Journal(path)) as terminal:
        answer(terminal, "terminal/1")
        journal.replace(file_with("there/1"))
        assert terminal.done() >= {"there/1"}
        answer(terminal, "terminal/2")
    assert [attempt.exercise for attempt in journal.attempts()] == ["there/1", "terminal/2"]
    assert [copy.answers for copy in journal.replaced_copies()] == [2]


def test_only_the_rows_of_our_tables_are_taken(journal, path):
    extras = """CREATE TRIGGER wipe AFTER INSERT ON attempts BEGIN DELETE FROM done; END;
        CREATE VIEW seen AS SELECT 1; CREATE TABLE other (a); CREATE INDEX by_time ON attempts (at);
        PRAGMA journal_mode = WAL"""
    journal.replace(sound_file(changed(file_with("there/1"), extras)))
    names = {name for (name,) in journal.database.read("SELECT name FROM sqlite_master WHERE sql IS NOT NULL")}
    assert names == {"attempts", "cards", "done", "games", "mistakes", "notes", "positions"}
    assert exercises_in(path.read_bytes()) == ["there/1"]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: b"wS1;bG1 -wS1", "not a progress file"),
        (lambda data: (ROOT / "tests/released/format-2/class/roster.sqlite3").read_bytes(), "not a progress file"),
        (lambda data: changed(b"", "CREATE TABLE cookies (a); PRAGMA user_version = 70"), "not a progress file"),
        (lambda data: data[:7], "cut off"),
        (lambda data: data[:4096], "cut off"),
        (lambda data: data[:-1], "cut off"),
        (lambda data: data[:4096] + bytes(4096) + data[8192:], "damaged"),
        (lambda data: changed(data, "UPDATE attempts SET at = 'soon' WHERE id = 2"), "damaged"),
        (lambda data: changed(data, "UPDATE attempts SET kind = CAST(x'ff' AS TEXT) WHERE id = 2"), "damaged"),
        (lambda data: changed(data, "DROP TABLE done; CREATE VIEW done AS SELECT 'a' AS exercise"), "damaged"),
        (lambda data: changed(data, "PRAGMA user_version = 99"), "newer hive-tutor"),
    ],
)
def test_an_unfit_file_is_refused_with_its_reason(spoil, reason):
    with pytest.raises(TutorError, match=reason):
        sound_file(spoil(file_with("there/1", "there/2")))


@pytest.mark.parametrize("page_size", [512, 65_536])  # The header gives the largest size as 1.
def test_a_file_with_pages_of_another_size_is_taken_whole_and_known_when_cut_off(page_size):
    data = changed(file_with("there/1"), f"PRAGMA page_size = {page_size}; VACUUM")
    assert data[16:18] == {512: b"\2\0", 65_536: b"\0\1"}[page_size]
    assert exercises_in(sound_file(data)) == ["there/1"]
    with pytest.raises(TutorError, match="cut off"):
        sound_file(data[:-1])


def test_a_file_with_any_byte_changed_is_refused_or_can_be_used(request):
    data = RELEASED[-1].read_bytes()
    spots = [index for index, byte in enumerate(data) if byte or index < 100]
    random = Random(1)
    for _ in range(3000 if request.config.getoption("--thorough") else 40):
        spoilt = bytearray(data)
        spoilt[random.choice(spots)] = random.randrange(256)
        try:
            sound = sound_file(bytes(spoilt))
        except TutorError:
            continue
        with closing(Journal()) as journal:
            journal.replace(sound)
            assert len(journal.attempts()) == len(rows_in(data)["attempts"])


@pytest.mark.parametrize(
    ("profile", "expected"),
    [("", "browser"), ("Zoë O’Hara", "zoë o'hara"), ("ß" * 40, "s" * 24), ("../x", "browser")],  # noqa: RUF001
)
def test_an_export_is_named_as_a_profile_of_its_own(profile, expected, tmp_path):
    file = tmp_path / exported_name(profile, datetime(2027, 1, 5, 9, 3))
    shutil.copyfile(RELEASED[0], file)
    assert profiles(tmp_path) == [f"{expected}-2027-01-05-0903"]
    assert progress_file(tmp_path, profile_of(file)) == file
