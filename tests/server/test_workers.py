"""Sharing the server's processes between learners. Jobs meet the test through files, and never through the clock."""

import asyncio
import os
import signal
import time
from functools import partial

import pytest

from tests.helpers.boards import ALMOST, setup
from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.activities.core.effects import Search
from tutor.activities.core.events import Failed, Found
from tutor.server.turns import Turns
from tutor.server.workers import Workers


def endless(mark, budget):
    mark.touch()
    while True:
        budget.check()
        time.sleep(0.01)


def deaf(mark, budget):
    mark.touch()
    time.sleep(999)


def answer(budget):
    return 42


def be_killed(budget):
    os.kill(os.getpid(), signal.SIGTERM)


async def until(holds):
    async with asyncio.timeout(60):
        while not holds():
            await asyncio.sleep(0.01)


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


@pytest.fixture
def workers():
    made = Workers()
    yield made
    made.close()


@pytest.fixture
def one_long_process(monkeypatch):
    monkeypatch.setattr("tutor.server.workers.LONG_PROCESSES", 1)


async def test_sixteen_searches_of_one_learner_leave_room_for_the_others(workers, tmp_path):
    marks = [tmp_path / str(number) for number in range(16)]
    searches = [asyncio.create_task(workers.run(partial(endless, mark), learner="greedy")) for mark in marks]
    await until(lambda: marks[0].exists() and marks[1].exists())
    others = [workers.run(answer, learner="other"), workers.run(answer, learner="greedy", is_quick=True)]
    assert await asyncio.wait_for(asyncio.gather(*others), 60) == [Found(42), Found(42)]
    for search in searches:
        search.cancel()
    assert await asyncio.wait_for(workers.run(answer, learner="greedy"), 60) == Found(42)
    assert [mark for mark in marks if mark.exists()] == marks[:2]


@pytest.mark.parametrize("job", [endless, deaf])
async def test_a_quick_job_passes_a_long_one_which_can_be_called_off(one_long_process, workers, tmp_path, job):
    search = asyncio.create_task(workers.run(partial(job, tmp_path / "begun"), learner="first"))
    waiting = asyncio.create_task(workers.run(answer, learner="second"))
    await until((tmp_path / "begun").exists)
    assert await asyncio.wait_for(workers.run(answer, learner="third", is_quick=True), 60) == Found(42)
    assert not waiting.done()
    search.cancel()
    assert await asyncio.wait_for(waiting, 60) == Found(42)


async def test_a_killed_process_fails_only_its_own_job(workers, tmp_path):
    search = asyncio.create_task(workers.run(partial(endless, tmp_path / "begun"), learner="first"))
    await until((tmp_path / "begun").exists)
    outcome = await workers.run(be_killed, learner="second")
    assert isinstance(outcome, Failed)
    assert "Try again" in str(outcome.error)
    assert await workers.run(answer, learner="second") == Found(42)
    assert not search.done()
    search.cancel()


async def test_learners_take_turns_however_many_requests_each_has():
    turns, served = Turns(["process"], share=1), []

    async def use(learner):
        thing = await turns.take(learner)
        served.append(learner)
        await settle()
        turns.give_back(learner, thing)

    await asyncio.gather(*map(use, "aaaabbc"))
    assert "".join(served) == "abcabaa"


async def test_second_helpings_leave_half_for_newcomers():
    turns = Turns(range(6), share=2)
    requests = [asyncio.create_task(turns.take(learner)) for learner in "aaabbcd"]
    await settle()
    assert [request.done() for request in requests] == [True, True, False, True, False, True, True]
    for request in requests:
        request.cancel()


@pytest.mark.parametrize("is_cancelled_first", [True, False])
async def test_a_request_cancelled_just_as_its_turn_comes_loses_nothing(is_cancelled_first):
    turns = Turns(["process"], share=1)
    thing = await turns.take("a")
    second, third = (asyncio.create_task(turns.take(learner)) for learner in "bc")
    await settle()
    steps = [second.cancel, partial(turns.give_back, "a", thing)]
    for step in steps if is_cancelled_first else reversed(steps):
        step()
    await settle()
    assert third.result() == "process"


def test_the_solver_waits_among_the_long_jobs_and_a_drill_among_the_quick():
    def is_quick(place):
        *_, search = (effect for effect in Learner().session.go(place) if isinstance(effect, Search) and effect.job)
        return search.is_quick

    assert not is_quick(places.WinningLine(setup(ALMOST).game.position))
    assert is_quick(places.Practice(topics=("one-hive",)))
