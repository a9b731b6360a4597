"""The picture of a refusal claims nothing that the rules forbid."""

from dataclasses import replace

from tests.helpers.boards import refusal
from tutor.explainer.evidence import Block
from tutor.rules.ids import Rule
from tutor.scenes.findings import finding_scene
from tutor.scenes.scene import Purpose


def steps_of(scene):
    return {at for at, mark in scene.marks.items() if mark.purpose is Purpose.STEP}


def test_a_route_is_dotted_as_far_as_its_gate_and_ends_in_an_arrow():
    verdict = refusal("gate")
    scene = finding_scene(verdict, verdict.meant)
    assert steps_of(scene) == set(verdict.meant.route[1:-1])
    assert scene.marks[scene.stop.source].points_to == verdict.proposal.target


def test_no_dots_or_journey_cross_an_earlier_step_that_is_barred():
    verdict = refusal("gate")
    finding = verdict.meant
    earlier = Block(Rule.LOST_CONTACT, *finding.route[:2])
    scene = finding_scene(verdict, replace(finding, blocks=(*finding.blocks, earlier)))
    assert (steps_of(scene), scene.journey) == ({scene.stop.source}, None)


def test_a_piece_with_no_route_to_a_distant_gate_does_not_travel_from_there():
    verdict = refusal("gate")
    assert finding_scene(verdict, replace(verdict.meant, route=())).journey is None


def test_no_tile_fades_when_the_move_names_a_piece_that_is_not_on_the_table():
    missing, gate = refusal("no-such-reference"), refusal("gate")
    assert not finding_scene(missing, missing.meant).is_focused
    assert finding_scene(gate, gate.meant).is_focused
