"""The last move shows where its piece came from, and which piece carried it."""

import pytest

from tests.helpers.boards import setup
from tests.helpers.samples import read
from tutor.explainer.routine import explain
from tutor.notation.moves import STAR, parse_move
from tutor.scenes.findings import played_scene
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Purpose


def scene_at_rest(game, proposal):
    return at_rest(game.after(proposal.action))


def scene_just_played(game, proposal):
    return played_scene(explain(game, proposal))


def hexes_for(scene, purpose):
    return [at for at, mark in scene.marks.items() if mark.purpose is purpose]


@pytest.mark.parametrize("scene_of", [scene_at_rest, scene_just_played])
@pytest.mark.parametrize(
    ("diagram", "move", "carriers"),
    [
        ("  wG1|wQ  wP  bQ", "wG1 wP\\", []),  # The Grasshopper may have jumped.
        ("  wG1|wQ  wP  bQ", "wG1 wP/", ["wP"]),
        ("  wA1|wQ  wP  bQ", "wA1 wP/", []),  # The Ant may have walked.
        ("  wG1|wQ  wP  bQ", "wQ /wP", []),
        ("      wG1|wQ  wP  wM  bQ", "wG1 wP\\", []),  # The Pillbug or the Mosquito may have carried it.
    ],
)
def test_a_carrier_is_marked_only_where_the_move_settles_it(scene_of, diagram, move, carriers):
    game = setup(diagram, game="Base+MP").game
    proposal = parse_move(game.position, move)
    scene = scene_of(game, proposal)
    assert hexes_for(scene, Purpose.ORIGIN) == [game.position.board.where[proposal.piece]]
    assert hexes_for(scene, Purpose.LAST_MOVED) == [proposal.target]
    assert [str(scene.board.top(at)) for at in hexes_for(scene, Purpose.CARRIER)] == carriers


def test_a_placed_piece_came_from_no_hex():
    assert hexes_for(at_rest(read("wS1;bG1 wS1-").game), Purpose.ORIGIN) == []


def test_the_hex_that_a_piece_left_does_not_hide_a_tasks_star():
    scene = at_rest(read("wS1;bG1 wS1-;wQ -wS1;bQ bG1-;wQ \\wS1").game)
    (origin,) = hexes_for(scene, Purpose.ORIGIN)
    assert hexes_for(scene.lettered({STAR: origin}), Purpose.STAR) == [origin]
