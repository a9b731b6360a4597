"""The marks here mean the same in every kind of scene."""

from tutor.explainer.evidence import Route
from tutor.language.message import Message
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.moves import relocated_by
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import PieceMove, Position
from tutor.scenes.scene import Mark, Purpose, Tint

CHOSEN = Mark(Tint.FOCUS, "▴", purpose=Purpose.CHOSEN)
HINTED = Mark(Tint.GOOD, "h", purpose=Purpose.HINT)
PINNED = Mark(Tint.PIN, "!", Message("legend-pinned"), purpose=Purpose.PINNED)
FREED = Mark(Tint.GOOD, "+", Message("legend-freed"))
FROZEN = Mark(Tint.FOCUS, "=", Message("legend-frozen"))
LANDING = Mark(Tint.GOOD, "✓", Message("legend-landing"), purpose=Purpose.RULING)
REFUSED = Mark(Tint.ALARM, "×", Message("legend-refused"), purpose=Purpose.RULING)
CARRIER = Mark(Tint.GROUP_3, "^", Message("legend-carrier"), purpose=Purpose.CARRIER)
STEP = Mark(Tint.FOCUS, "·", purpose=Purpose.STEP)

COUNTING_INSECTS = (Insect.SPIDER, Insect.LADYBUG)
_MOST_NUMBERED_STEPS = 9  # A sign is one character.


def last_move(piece: Piece) -> Mark:
    """Return the mark of the piece that was played last."""
    return Mark(None, "•", Message("legend-played-last", piece=piece), purpose=Purpose.LAST_MOVED)


def move_marks(before: Position, move: PieceMove) -> dict[Hex, Mark]:
    """Return the marks of a move that was played: the piece, the hex that it left, and the piece that carried it.

    A record does not say how a piece got to its hex. So a carrier is marked only if the move had no other way.
    """
    where = before.board.where
    marks = {}
    if move.piece in where:
        legend = Message("legend-came-from", insect=move.piece.insect)
        marks[where[move.piece]] = Mark(None, "○", legend, purpose=Purpose.ORIGIN, points_to=move.target)
    carriers = relocated_by(before, move)
    if len(carriers) == 1:
        source = where[move.piece]
        over = where[carriers[0]]
        marks[source] = marks[source]._replace(points_to=over)
        legend = Message("legend-carried-it", insect=move.piece.insect)
        marks[over] = CARRIER._replace(legend=legend, points_to=move.target)
    marks[move.target] = last_move(move.piece)
    return marks


def mark_piece(board: Board, piece: Piece) -> Mark:
    """Return a mark that points out a piece. A buried one must not be taken for the piece on top."""
    if board.is_covered(piece):
        return Mark(Tint.FOCUS, "▾", Message("legend-underneath", piece=piece))
    return CHOSEN


def can_number(route: Route) -> bool:
    """Return whether a route is short enough for each of its steps to show its number."""
    return len(route) - 1 <= _MOST_NUMBERED_STEPS


def route_marks(route: Route, insect: Insect | None) -> dict[Hex, Mark]:
    """Return a mark for each hex after the start. Only the insects that count their steps have them numbered."""
    steps = route[1:]
    if insect in COUNTING_INSECTS and can_number(route):
        return {at: Mark(Tint.FOCUS, str(number)) for number, at in enumerate(steps, 1)}
    return dict.fromkeys(steps, STEP)
