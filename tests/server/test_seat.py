"""A learner whose progress file another program has locked."""

import asyncio
from contextlib import closing, contextmanager

import pytest

from tests.helpers.course import COURSE
from tests.helpers.locks import LOCKS, locked
from tests.helpers.processes import stored
from tutor.activities.core.context import Context
from tutor.language.catalogue import english
from tutor.progress.record.attempt import Attempt
from tutor.progress.storage.journal import Journal
from tutor.server.refusals import RefusedError
from tutor.server.seat import Seat, served_face

RIGHT = Attempt("the-bridge/judge-queen", "judge", "one-hive", True)
WRONG = RIGHT._replace(correct=False)


@pytest.fixture
def path(tmp_path):
    with closing(Journal(tmp_path / "progress.sqlite3")) as journal:
        journal.record(RIGHT)
    return journal.database.path


@pytest.fixture
def clock(monkeypatch):
    """The time as the wait sees it, which stands still unless the test moves it."""

    class Clock:
        now = 0.0

        def monotonic(self):
            return self.now

    monkeypatch.setattr("tutor.server.lock_wait.time", made := Clock())
    return made


@contextmanager
def seat_at(path):
    with closing(served_face(Journal(path), lambda journal: Context(COURSE, journal), workers=None)) as face:
        yield Seat(face)


async def begin_waiting(seat):
    waiting = asyncio.create_task(seat.wait_for_file())
    await asyncio.sleep(0)
    return waiting


@pytest.mark.parametrize("how", LOCKS)
async def test_only_its_learner_waits_for_a_locked_file(path, clock, how):
    with seat_at(path) as seat, seat_at(path.with_name("other.sqlite3")) as other:
        with locked(path, how):
            waiting = await begin_waiting(seat)
            assert (await begin_waiting(other)).done()
            assert not waiting.done()
        await waiting
        seat.face.journal.record(WRONG)
        assert stored(path) == [RIGHT, WRONG]
        assert seat.face.journal.take_warnings() == []


@pytest.mark.parametrize("how", LOCKS)
async def test_a_lock_that_lasts_is_waited_for_once_and_hides_nothing(path, clock, how):
    lock = locked(path, how)
    lock.__enter__()
    with seat_at(path) as seat:
        waiting = await begin_waiting(seat)
        clock.now = 3
        await waiting
        assert seat.face.journal.attempts() == [RIGHT]
        seat.face.journal.record(WRONG)
        assert seat.face.journal.attempts() == [RIGHT, WRONG]
        (warning,) = seat.face.journal.take_warnings()
        assert "is locked by another program" in english(warning)
        assert (await begin_waiting(seat)).done()
        lock.__exit__(None, None, None)
        await seat.wait_for_file()
        assert stored(path) == [RIGHT, WRONG]
        assert seat.face.journal.database.unsaved_answers == 0


async def test_a_request_that_waited_does_not_go_on_for_a_pupil_who_was_removed(path, clock):
    with locked(path), seat_at(path) as seat:
        waiting = await begin_waiting(seat)
    with pytest.raises(RefusedError):
        await waiting
