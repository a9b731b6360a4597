"""Any event at any time: nothing crashes, and every view can be written as JSON."""

import subprocess
import sys
from random import Random

import pytest

from tests.helpers.boards import ROOT
from tests.helpers.learner import Learner
from tests.helpers.starts import STARTS, TEXTS
from tutor.activities.core.commands import COMMANDS
from tutor.activities.core.events import Chose, ChoseHex, ChosePiece, Dragged, Painted, Tick, Typed, Typing
from tutor.rules.hexes import ORIGIN
from tutor.rules.pieces import FULL, Colour


def any_event(learner, random):
    view, whole = learner.view, learner.session.view()
    hexes = sorted(whole.picture.frame if whole.picture and whole.picture.frame else [ORIGIN])
    offered = [one.id for one in (*view.choices * 4, *view.listing[:9], *view.commands) if one.id != "back"] or ["back"]
    return random.choice(
        [
            *[Chose(random.choice(offered), random.choice(hexes))] * 8,
            *[ChoseHex(random.choice(hexes))] * 6,
            Chose(random.choice(list(COMMANDS))),
            Dragged(random.choice(hexes), random.choice(hexes)),
            Painted(tuple(random.choices(hexes, k=random.choice([1, 3, 64])))),
            ChosePiece(random.choice(random.choice(FULL.kinds(random.choice(list(Colour)))))),
            random.choice([Typed, Typing])(random.choice(TEXTS)),
            Tick(),
        ]
    )


@pytest.mark.parametrize("start", STARTS)
def test_no_crash(start, request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    random = Random(start)
    for _ in range(40 if request.config.getoption("--thorough") else 1):
        learner = Learner(
            STARTS[start](random), seed=random.random(), is_animated=random.random() < 0.5, is_patient=False
        )
        for count in range(120):
            learner.send(any_event(learner, random))
            if learner.search and random.random() < 0.5:
                learner.finish_search()
            assert count % 5 or learner.as_json().startswith('{"layout"')


def test_activities_and_pictures_need_no_screen_library():
    code = (
        "import pkgutil, sys, tutor.activities, tutor.drawing.svg\n"
        "for one in pkgutil.walk_packages(tutor.activities.__path__, 'tutor.activities.'): __import__(one.name)\n"
        "print({'rich', 'textual'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "set()"
