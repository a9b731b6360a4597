"""A long kept game is never replayed where other learners would wait for it."""

from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.page.addresses import address_of
from tutor.page.links import place_at

SHUFFLING = "wS1;bS1 wS1-;wQ -wS1;bQ bS1-;" + "wQ \\wS1;bQ bS1/;wQ -wS1;bQ bS1-;" * 100


def test_a_long_game_is_reopened_by_a_search_and_keeps_its_address(monkeypatch):
    learner = Learner(places.Menu.OPEN, in_browser=True, is_patient=False)
    learner.type(SHUFFLING)
    learner.finish_search()
    address = f"/game/{learner.journal.games()[0].key}?ply=3"
    with monkeypatch.context() as patch:
        patch.delattr("tutor.activities.play.kept_games.parse_yaml_position")
        learner.go(place_at(address, learner.session.context))
    assert ("Reading…" in learner.said, address_of(learner.session.stack[-1].place)) == (True, address)
    learner.finish_search()
    assert (len(learner.board.where), address_of(learner.session.stack[-1].place)) == (3, address)
