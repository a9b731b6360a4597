"""Opening what a browser sends, which is read as a search."""

import io
import pickle
import zipfile

import pytest

from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.activities.core.events import Chose, Typed, Uploaded
from tutor.search.budget import Budget, OutOfTimeError

GAME = "Base;InProgress;White[2];wS1;bG1 wS1-"
OTHER = "Base;InProgress;Black[2];wA1;bB1 wA1-;wQ -wA1"


def archive(*texts):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as files:
        for number, text in enumerate(texts):
            files.writestr(f"{number:04}.uhp", text)
    return Uploaded("games.zip", packed.getvalue())


@pytest.fixture
def learner():
    return Learner(places.Menu.OPEN, in_browser=True, is_patient=False)


@pytest.mark.parametrize("event", [Typed(GAME), Uploaded("game.uhp", GAME.encode()), archive(GAME)], ids=range(3))
def test_nothing_is_parsed_until_the_search_runs(learner, event, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr("tutor.notation.sources._split")
        learner.send(event)
    assert "Reading…" in learner.said
    learner.finish_search()
    assert len(learner.board.where) == 2


def test_a_game_is_chosen_from_many_and_only_their_titles_come_back(learner):
    learner.send(archive(GAME, OTHER, *["\n".join([GAME] * 100)] * 30))
    assert len(pickle.dumps(learner.search(Budget()))) < 100_000
    learner.finish_search()
    assert len([choice for choice in learner.view.choices if choice.id]) == 1000
    learner.send(Chose("game-2"))
    learner.finish_search()
    assert len(learner.board.where) == 3


def test_reading_an_archive_stops_at_the_next_file_when_it_is_called_off(learner):
    learner.send(archive(*[GAME] * 9))
    answers = iter([False, False, True])
    with pytest.raises(OutOfTimeError):
        learner.search(Budget(is_cancelled=lambda: next(answers)))


def test_what_cannot_be_read_is_refused_in_place_and_leaving_calls_the_reading_off(learner):
    learner.send(Uploaded("notes.txt", b"hello"))
    learner.finish_search()
    assert "notes.txt: 'hello' is not a game, a link" in learner.said
    learner.type(GAME)
    learner.do("back")
    assert learner.search is None
