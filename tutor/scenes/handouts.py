"""The pictures that can be shared: a position, or an explanation."""

from typing import NamedTuple

from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.status import standing, tall_stacks
from tutor.notation.record import Record
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Scene
from tutor.scenes.walk import verdict_scene


class Handout(NamedTuple):
    scene: Scene
    heading: str
    paragraphs: list[str]


def position_handout(record: Record, *, pins: bool) -> Handout:
    position = record.game.position
    scene = at_rest(record.game, pins=pins).labelled(record.labels)
    return Handout(
        scene, f"{standing(position)} ({position.game_type})", [_source(record), *tall_stacks(position.board, 3)]
    )


def verdict_words(explanation: Verdict) -> list[str]:
    return [f"{explanation.headline}.", explanation.summary, explanation.changes, explanation.advice]


def verdict_handout(explanation: Verdict, record: Record | None = None) -> Handout:
    """`record` is the game up to the position that was asked about."""
    notes = [*tall_stacks(explanation.position.board, 3), _source(record) if record else ""]
    return Handout(verdict_scene(explanation), explanation.said, [*verdict_words(explanation), *notes])


def _source(record: Record) -> str:
    return f"{record.pairing}, after ply {record.game.ply}." if record.pairing else ""
