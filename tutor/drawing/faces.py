"""A face is what a picture may show of a piece. Whatever draws or names a tile goes by its face."""

from typing import NamedTuple

from tutor.drawing.palette import Rgb, ink_on, insect_ink
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.scene import Scene


class Face(NamedTuple):
    """A face has an owner and an insect. A blank tile has no owner, and an insect only if the player has named it."""

    colour: Colour | None
    insect: Insect | None

    def ink(self, fill: Rgb) -> Rgb:
        """Return the colour of what is drawn on the tile. No insect's own colour would read well on a blank one."""
        return insect_ink(self.insect, fill) if self.colour and self.insect else ink_on(fill)


BARE = Face(None, None)  # Nothing is known of this tile.


def face_of(piece: Piece, scene: Scene) -> Face:
    """Return what a scene shows of a piece."""
    if piece in scene.blanks:
        return Face(None, scene.blanks[piece])
    return Face(piece.colour, piece.insect)


def faces_at(at: Hex, scene: Scene) -> list[Face]:
    """Return the faces of the tiles on a hex, from the table up."""
    return [face_of(piece, scene) for piece in scene.board.stack(at)]


def number_of(piece: Piece, scene: Scene) -> str:
    """Return the number that a piece's tile shows, or an empty text. A blank tile has none."""
    return str(piece.number) if piece in scene.numbered and piece not in scene.blanks else ""


def code_of(piece: Piece, scene: Scene) -> str:
    """Return a piece in notation. A blank tile has at most its insect's letter."""
    if piece in scene.blanks:
        return scene.blanks[piece] or ""
    return str(piece)


def key_of(piece: Piece, scene: Scene) -> str:
    """Return the name by which a page knows a tile from one picture to the next.

    A blank tile goes by its hex and its level. One that has just made a journey goes by those that it set out from.
    """
    if piece not in scene.blanks:
        return str(piece)
    board = scene.board
    at = board.where.get(piece)
    if scene.journey and scene.journey.piece == piece:
        at = scene.journey.route[0]
    if at is None:
        return "blank"
    stack = board.stack(at)
    level = stack.index(piece) if piece in stack else len(stack)
    return f"blank{at.q},{at.r},{level}"
