"""This module draws a view's board: the one SVG drawing, and over it a cell for each hex that can be pointed at."""

from __future__ import annotations

import json
from collections.abc import Collection
from typing import NamedTuple

from markupsafe import Markup

from tutor.activities.core.events import MOST_PAINTED
from tutor.activities.core.view import Picture
from tutor.drawing.faces import key_of
from tutor.drawing.shapes import RADIUS, centre, corners, translate
from tutor.drawing.svg_board import Box, board_svg
from tutor.language.formatter import Language
from tutor.language.message import Words
from tutor.page.spoken import hex_words
from tutor.rules.board import Board
from tutor.rules.hexes import ORIGIN, Hex
from tutor.scenes.scene import Scene

CELL_OUTLINE = corners(RADIUS - 2)
_EMPTY_TABLE = frozenset({ORIGIN, *ORIGIN.neighbours()})  # These hexes are shown before any piece is placed.
_FRAME_MARGIN = 4


class Cell(NamedTuple):
    """A hex that can be pointed at."""

    id: str
    transform: Markup  # This is the whole attribute that puts the cell in its place.
    words: Words  # A screen reader says these.
    is_dotted: bool


class DrawnBoard(NamedTuple):
    """A board as the template writes it. The script reads every field after the cells from an attribute."""

    svg: Markup
    cells: list[Cell]
    box: str
    setting: int
    is_building: bool
    cursor: str
    journey: str
    most_painted: int  # This is 0 if the picture takes no paint.


def draw_board(picture: Picture, language: Language) -> DrawnBoard:
    """Return a picture's drawing, its cells, and what the script needs to fit it and to move its tiles."""
    scene = picture.scene
    frame = picture.frame or _EMPTY_TABLE
    return DrawnBoard(
        svg=Markup(board_svg(scene, language, shared=True)),
        cells=_cells(scene, frame, dots_frame=picture.takes_paint),
        box=str(Box.around(frame, _FRAME_MARGIN)),
        setting=picture.setting,
        is_building=picture.is_building,
        cursor=json.dumps(picture.cursor or _middle_of(scene.board)),
        journey=_journey_json(scene),
        most_painted=MOST_PAINTED if picture.takes_paint else 0,
    )


def _cells(scene: Scene, frame: Collection[Hex], *, dots_frame: bool) -> list[Cell]:
    """Return the cells in the order of reading: row by row, from west to east."""
    border = _dotted_border(scene)
    if dots_frame:
        border |= {at for at in frame if at not in scene.board.stacks}
    hexes = sorted({*frame, *scene.board.stacks, *scene.marks, *border}, key=lambda at: (at.r, at.q))
    return [
        Cell(
            id=f"hex_{at.q}_{at.r}",
            transform=Markup(translate(*centre(at))),
            words=hex_words(scene, at),
            is_dotted=at in border and at not in scene.marks,
        )
        for at in hexes
    ]


def _dotted_border(scene: Scene) -> frozenset[Hex]:
    if not scene.board.stacks:
        return _EMPTY_TABLE
    return frozenset(scene.board.border() if scene.shows_border else ())


def _middle_of(board: Board) -> Hex:
    """Return the occupied hex that is nearest to all the others."""
    return min(board.stacks, key=lambda at: sum(map(at.distance, board.stacks)), default=ORIGIN)


def _journey_json(scene: Scene) -> str:
    journey = scene.journey
    if journey is None:
        return "null"
    return json.dumps({"piece": key_of(journey.piece, scene), "route": journey.route, "isStopped": journey.is_stopped})
