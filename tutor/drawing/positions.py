"""Scenes of a position at rest: its pins, its last move, and what a lift leaves."""

from tutor.drawing.scene import GROUP_TINTS, Mark, Scene, Tint
from tutor.explainer.evidence import Lift
from tutor.explainer.wording.phrases import GROUP_LETTERS
from tutor.rules.board import Board
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.game import Game
from tutor.rules.hexes import Hex
from tutor.rules.pieces import QUEENS, Piece
from tutor.rules.turn import frozen_piece

PINNED = Mark(Tint.PIN, "!", "pinned", "pinned")
FROZEN = Mark(Tint.FOCUS, "=", "frozen", "frozen")
SURROUNDED = Mark(Tint.ALARM, "!", "lost", "surrounded Queen")


def pin_marks(board: Board) -> dict[Hex, Mark]:
    return {board.where[piece]: PINNED for piece in pinned_pieces(board)}


def at_rest(game: Game, *, pins: bool = False) -> Scene:
    """The board with the last move marked, and every pin if asked."""
    position, marks = game.position, {}
    board = position.board
    if moved := game.action.piece if game.action else position.last_moved:
        marks[board.where[moved]] = Mark(None, "~", legend="last move")
    if frozen := frozen_piece(position):
        marks[board.where[frozen]] = FROZEN
    if pins:
        marks |= pin_marks(board)
    marks |= {board.where[QUEENS[colour]]: SURROUNDED for colour in position.surrounded()}
    return Scene(board, marks)


def lifted(piece: Piece, lift: Lift) -> Scene:
    """The hole that a lift leaves, with a ghost of the piece, or the rest of its stack."""
    caption = "stays" if lift.source in lift.board.stacks else "lifted"
    return Scene(
        lift.board,
        {lift.source: Mark(Tint.FADED if caption == "lifted" else None, "↑", caption, f"{piece} lifted", str(piece))},
    )


def grouped(piece: Piece, lift: Lift) -> Scene:
    """Each group that a lift leaves, in its own colour and letter."""
    marks = {
        hex_: Mark(tint, letter, f"group {letter}", f"group {letter}")
        if lift.splits
        else Mark(Tint.GOOD, "A", "group A", "one group")
        for letter, tint, group in zip(GROUP_LETTERS, GROUP_TINTS, lift.groups, strict=False)
        for hex_ in group
    }
    return lifted(piece, lift).marked(marks)
