"""Joining a tab's unsaved progress to what another tab has stored."""

from contextlib import closing, contextmanager

from tutor.progress.record.attempt import AnsweredPosition, Attempt
from tutor.progress.storage.journal import Journal
from tutor.site.worker.folder import PROGRESS_FILE
from tutor.site.worker.merging import merged_files


@contextmanager
def journal_of(files, folder):
    """A journal on these files, whose changes they take."""
    path = folder / PROGRESS_FILE
    path.write_bytes(files.get(PROGRESS_FILE, b""))
    with closing(Journal(path)) as journal:
        yield journal
    files[PROGRESS_FILE] = path.read_bytes()


def answer_wrongly(journal, key):
    attempt = Attempt(exercise=key, kind="star", rule="one-hive", theme=None, correct=False, helped=False, broke=None)
    journal.record(attempt, AnsweredPosition(f"position of {key}", "wA1"))


def test_both_tabs_answers_are_kept_once_and_the_stored_note_stands(tmp_path):
    base = {}
    with journal_of(base, tmp_path) as journal:
        answer_wrongly(journal, "shared")
        journal.remember("changed by ours", "old")
    ours = dict(base)
    theirs = dict(base)
    for files, name in ((ours, "ours"), (theirs, "theirs")):
        with journal_of(files, tmp_path) as journal:
            answer_wrongly(journal, name)
            journal.mark_done(name)
            journal.remember("changed by both", name)
            journal.remember(f"changed by {name}", "new")
    merged_twice = merged_files(base, ours, merged_files(base, ours, theirs))
    with journal_of(merged_twice, tmp_path) as journal:
        assert [attempt.exercise for attempt in journal.attempts()] == ["shared", "theirs", "ours"]
        positions = {attempt.exercise: kept.position for _, attempt, kept in journal.wrong_answers()}
        assert positions == {key: f"position of {key}" for key in ("shared", "theirs", "ours")}
        assert {"ours", "theirs"} <= journal.done()
        assert [journal.note(f"changed by {name}") for name in ("both", "ours", "theirs")] == ["theirs", "new", "new"]


def test_a_file_that_cannot_be_joined_is_kept_beside_the_stored_one(tmp_path):
    ours = {"aside": b"ours alone"}
    with journal_of(ours, tmp_path) as journal:
        answer_wrongly(journal, "ours")
    assert merged_files({}, ours, {PROGRESS_FILE: b"rubbish" * 99}) == {
        PROGRESS_FILE: b"rubbish" * 99,
        f"{PROGRESS_FILE}.unmerged-1": ours[PROGRESS_FILE],
        "aside": b"ours alone",
    }
