"""The pictures that can be shared: a position, or an explanation."""

from tutor.drawing.positions import at_rest
from tutor.drawing.svg import svg
from tutor.drawing.walk import verdict_scene
from tutor.drawing.words import headline
from tutor.explainer.explanation import Explanation
from tutor.explainer.wording.status import standing, tall_stacks
from tutor.notation.record import Record


def position_svg(record: Record, *, pins: bool) -> str:
    position = record.game.position
    scene = at_rest(record.game, pins=pins).labelled(record.labels)
    return svg(
        scene, f"{standing(position)} ({position.game_type})", [_source(record), *tall_stacks(position.board, 3)]
    )


def verdict_words(explanation: Explanation) -> list[str]:
    return [f"{headline(explanation)}.", explanation.summary, explanation.changes, explanation.advice]


def explanation_svg(explanation: Explanation, record: Record | None = None) -> str:
    """`record` is the game up to the position that was asked about."""
    notes = [*tall_stacks(explanation.position.board, 3), _source(record) if record else ""]
    return svg(verdict_scene(explanation), explanation.said, [*verdict_words(explanation), *notes])


def _source(record: Record) -> str:
    return f"{record.pairing}, after ply {record.game.ply}." if record.pairing else ""
