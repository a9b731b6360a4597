"""The picture of a turning point is the board before the move, with the move played and the better one drawn on it."""

from tutor.coach.turning.point import TurningPoint
from tutor.language.message import Message
from tutor.language.voice import Voice
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour
from tutor.rules.position import PieceMove
from tutor.scenes.marks import mark_piece
from tutor.scenes.scene import Mark, Scene, Tint

_SOURCE = Mark(Tint.FOCUS, "○", Message("turning-legend-source"))


def played_scene(point: TurningPoint, you: Colour | None = None) -> Scene:
    """Return the picture of the move played alone, which keeps the better move secret."""
    board = point.position.board
    played = point.played
    legend = Message("turning-legend-played", piece=Voice(board, you).apart(played.piece))
    return Scene(
        board, _source(board, played, Tint.ALARM) | {played.target: Mark(Tint.ALARM, "?", legend, played.piece)}
    )


def turning_scene(point: TurningPoint, you: Colour | None = None) -> Scene:
    """Return the picture of both moves, with the pieces that the facts name. Each legend names the piece that moves."""
    board = point.position.board
    voice = Voice(board, you)
    played, better = point.played, point.better
    named = (fact.piece for fact in point.facts if fact.piece in board.where)
    marks = {board.where[piece]: mark_piece(board, piece) for piece in named}
    marks |= _source(board, better, Tint.GOOD)
    marks |= played_scene(point, you).marks
    if played.piece == better.piece:
        marks |= _source(board, played, Tint.FOCUS)
    if played.target == better.target:
        legend = Message("turning-legend-both", played=voice.apart(played.piece), better=voice.apart(better.piece))
    else:
        legend = Message("turning-legend-better", piece=voice.apart(better.piece))
    marks[better.target] = Mark(Tint.GOOD, "★", legend, better.piece)
    return Scene(board, marks)


def _source(board: Board, move: PieceMove, tint: Tint) -> dict[Hex, Mark]:
    """Return the mark on the piece that is to move, unless it is in hand."""
    return {board.where[move.piece]: _SOURCE._replace(tint=tint)} if move.piece in board.where else {}
