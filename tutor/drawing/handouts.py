"""The pictures that can be shared: a position, or an explanation."""

from tutor.drawing.positions import at_rest
from tutor.drawing.svg import svg
from tutor.drawing.walk import verdict_scene
from tutor.drawing.words import headline
from tutor.explainer.explanation import Explanation
from tutor.explainer.wording.outcomes import standing, tall_stacks
from tutor.notation.record import Record


def position_svg(record: Record) -> str:
    position = record.game.position
    scene = at_rest(record.game, pins=True).labelled(record.labels)
    return svg(scene, f"{standing(position)} ({position.game_type})", [record.pairing, *tall_stacks(position.board, 3)])


def explanation_svg(explanation: Explanation) -> str:
    words = [f"{headline(explanation)}.", explanation.summary, explanation.changes, explanation.advice]
    return svg(verdict_scene(explanation), explanation.said, [*words, *tall_stacks(explanation.position.board, 3)])
