"""Progress goes from the site to the terminal app and back, and the site says when that is worth doing."""

import asyncio
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.helpers import driving
from tests.helpers.boards import ROOT
from tests.helpers.progress_files import file_with, rows_in
from tests.site.host.visitor import TASKS, Visitor
from tutor.activities.core import places
from tutor.progress.storage.journal import Journal

REMINDER = "Keep your progress safe"


def do_task_in_the_terminal(number, file):
    lesson, page = TASKS[number]

    async def work():
        with closing(Journal(file)) as journal:
            async with driving.running(places.Lesson(lesson.id, page_id=page.id), journal=journal) as pilot:
                await driving.ByMouse(pilot).solve_page()

    with ThreadPoolExecutor() as threads:  # Playwright has this thread's event loop.
        threads.submit(asyncio.run, work()).result()


def test_a_round_trip_with_the_terminal_app(context, url, tmp_path):
    learner = Visitor(context, url).open("/")
    learner.do_task(0)
    file = learner.go("/transfer").download("Export", tmp_path)
    report = subprocess.check_output([sys.executable, "-m", "tutor", "class", "--json", file], cwd=ROOT)
    assert json.loads(report)["exercises"]["done"] == 1
    do_task_in_the_terminal(1, file)
    learner.do_task(2)

    (tmp_path / "half.sqlite3").write_bytes(file.read_bytes()[:5000])
    learner.go("/transfer").upload(tmp_path / "half.sqlite3", "half.sqlite3: This file is cut off.")
    learner.upload(file, "Replace progress?")
    assert learner.stored_tasks(tmp_path) == [0, 2]
    learner.pick("Yes")
    assert learner.stored_tasks(tmp_path) == [0, 1]

    learner.page.reload()
    learner.settle().pick("Replaced: Today", "Yes")
    assert learner.stored_tasks(tmp_path) == [0, 2]
    assert learner.errors == []


def test_installing_or_exporting_is_suggested_once_there_is_something_to_lose(context, url, tmp_path):
    learner = Visitor(context, url).open("/")
    learner.store_progress(file_with(*["elsewhere/1"] * 19))
    assert REMINDER not in learner.go("/progress").go("/").said
    learner.do_task(0)
    learner.go("/").pick(REMINDER)
    assert "Installing the tutor" in learner.said
    assert len(rows_in(learner.download("Export", tmp_path).read_bytes())["attempts"]) == 20
    learner.page.reload()
    assert learner.settle().can("continue")
    assert REMINDER not in learner.said
