"""The picture of a turning point is the board before the move, with the move played and the better one drawn on it."""

from tutor.coach.turning.point import TurningPoint
from tutor.language.message import Message
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.position import PieceMove
from tutor.scenes.marks import mark_piece
from tutor.scenes.scene import Mark, Scene, Tint

_PLAYED = Mark(Tint.ALARM, "?", Message("turning-legend-played"))
_BETTER = Mark(Tint.GOOD, "★", Message("turning-legend-better"))
_SHARED_SOURCE = Mark(Tint.FOCUS, "○", Message("turning-legend-either"))
_SHARED_TARGET = Mark(Tint.FOCUS, "◎", Message("turning-legend-both"))


def played_scene(point: TurningPoint) -> Scene:
    """Return the picture of the move played alone, which keeps the better move secret."""
    board = point.position.board
    return Scene(board, _move_marks(board, point.played, _PLAYED))


def turning_scene(point: TurningPoint) -> Scene:
    """Return the picture of both moves, with the pieces that the facts name."""
    board = point.position.board
    played, better = point.played, point.better
    marks = {
        board.where[fact.piece]: mark_piece(board, fact.piece) for fact in point.facts if fact.piece in board.where
    }
    marks |= _move_marks(board, played, _PLAYED)
    marks |= _move_marks(board, better, _BETTER)
    if played.piece == better.piece and played.piece in board.where:
        marks[board.where[played.piece]] = _SHARED_SOURCE
    if played.target == better.target:
        marks[played.target] = _SHARED_TARGET._replace(ghost=better.piece)
    return Scene(board, marks)


def _move_marks(board: Board, move: PieceMove, mark: Mark) -> dict[Hex, Mark]:
    """Return one mark at both ends of a move that is yet to be made. The piece is shown faintly where it lands."""
    marks = {move.target: mark._replace(ghost=move.piece)}
    if move.piece in board.where:
        marks[board.where[move.piece]] = mark._replace(points_to=move.target)
    return marks
