"""A view's board for the page: the one SVG drawing, and over it a hex for each thing that can be pointed at."""

from __future__ import annotations

import json
from typing import NamedTuple

from markupsafe import Markup

from tutor.activities.core.view import Picture
from tutor.drawing.shapes import RADIUS, centre, corners, translate
from tutor.drawing.svg_board import Box, board_svg
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.voice import Voice
from tutor.rules.hexes import DIRECTIONS, ORIGIN, Hex
from tutor.scenes.scene import Scene

_SIGNS = {
    "★": "the star",
    "h": "the hint",
    "+": "marked",
    "▴": "chosen",
    "?": "the destination",
    "#": "in the way",
    "·": "on the way",
}


class Cell(NamedTuple):
    id: str
    place: Markup
    words: str
    is_dotted: bool


class Drawn(NamedTuple):
    svg: Markup
    cells: list[Cell]
    box: str
    setting: int
    cursor: str
    journey: str


OUTLINE = corners(RADIUS - 2)


def hex_words(scene: Scene, at: Hex) -> str:
    """What a screen reader says of a hex."""
    board, mark, name = scene.board, scene.marks.get(at), Voice(scene.board).name
    what = " on ".join(map(name, reversed(board.stack(at))))
    beside = (f"Empty, {way.turned(3)} of {name(top)}" for way in DIRECTIONS if (top := board.top(at.step(way))))
    marked = mark and (mark.legend or _SIGNS.get(mark.sign) or (mark.sign and f"marked {mark.sign}"))
    group = next((label.words for label in scene.labels if mark and label.tint is mark.tint), "")
    return ", ".join(filter(None, [what or next(beside, "Empty"), marked, group]))


def drawn(picture: Picture) -> Drawn:
    scene, stacks = picture.scene, picture.scene.board.stacks
    frame = picture.frame or {ORIGIN, *ORIGIN.neighbours()}
    border = set(scene.board.border() or (ORIGIN, *ORIGIN.neighbours())) if scene.shows_border or not stacks else set()
    cells = [
        Cell(
            f"hex_{at.q}_{at.r}",
            Markup(translate(*centre(at))),
            hex_words(scene, at),
            at in border and at not in scene.marks,
        )
        for at in sorted({*frame, *stacks, *scene.marks, *border}, key=lambda at: (at.r, at.q))
    ]
    middle = min(stacks or [ORIGIN], key=lambda at: sum(map(at.distance, stacks)))
    journey = scene.journey and {
        "piece": str(scene.journey.piece),
        "route": scene.journey.route,
        "isStopped": scene.journey.is_stopped,
    }
    return Drawn(
        Markup(board_svg(scene, language_of(ENGLISH), shared=True)),
        cells,
        str(Box.around(frame, 4)),
        picture.setting,
        json.dumps(picture.cursor or middle),
        json.dumps(journey),
    )
