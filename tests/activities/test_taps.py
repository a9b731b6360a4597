"""A tap is on the piece that the picture shows."""

from tutor.activities.board.taps import as_drawn
from tutor.activities.core.events import ChoseHex, ChosePiece
from tutor.notation.moves import parse_piece
from tutor.rules.board import Board
from tutor.rules.hexes import ORIGIN, Hex
from tutor.scenes.scene import Scene


def test_a_tap_on_a_piece_that_is_drawn_where_it_was_tried_picks_that_piece():
    queen, ant = parse_piece("wQ"), parse_piece("wA1")
    board = Board({ORIGIN: (queen,), Hex(1, 0): (ant,)})
    tried = Scene(Board({ORIGIN: (queen,), Hex(-1, 0): (ant,)}))
    assert as_drawn(ChoseHex(Hex(-1, 0)), tried, board) == ChosePiece(ant)
    assert as_drawn(ChoseHex(ORIGIN), tried, board) == ChoseHex(ORIGIN)
