"""What a learner most likely means by a tap, where it could be read in two ways."""

from dataclasses import replace

from tutor.activities.core.events import ChoseHex, ChosePiece, Dragged, Event
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Piece
from tutor.scenes.scene import Scene


def as_drawn(event: Event, scene: Scene, board: Board) -> Event:
    """Return a tap or a drag as one on the piece that a scene draws there, wherever the board really has that piece.

    The picture of a wrong answer shows the move as if it had been made. Any other event is returned as it is.
    """
    match event:
        case ChoseHex(hex_) if piece := _displaced_piece(scene, board, hex_):
            return ChosePiece(piece)
        case Dragged(source) if piece := _displaced_piece(scene, board, source):
            return replace(event, piece=piece)
    return event


def _displaced_piece(scene: Scene, board: Board, hex_: Hex) -> Piece | None:
    """Return the piece that a scene draws on a hex, unless it is the one that is really there."""
    mark = scene.marks.get(hex_)
    drawn = scene.board.top(hex_) or (mark.ghost if mark else None)
    return None if drawn == board.top(hex_) else drawn
