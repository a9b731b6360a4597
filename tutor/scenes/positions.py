"""Scenes of a position at rest: its pins, its last move, and what a lift leaves."""

from tutor.explainer.evidence import Lift
from tutor.explainer.wording.phrases import GROUP_LETTERS
from tutor.rules.board import Board
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.pieces import QUEENS, Piece
from tutor.rules.position import Position
from tutor.rules.turn import frozen_piece
from tutor.scenes.scene import GROUP_TINTS, Mark, Scene, Tint

PINNED = Mark(Tint.PIN, "!", "pinned", "pinned")
LAST_MOVE = Mark(None, "~", legend="last move")
FROZEN = Mark(Tint.FOCUS, "=", "frozen", "frozen")
SURROUNDED = Mark(Tint.ALARM, "×", "lost", "surrounded Queen")


def mark_piece(board: Board, piece: Piece, mark: Mark | None = None) -> Mark:
    """A mark on a piece's hex, by default one that points it out. It must not seem to be about a piece on top."""
    mark = mark or Mark(Tint.FOCUS, "*", legend=piece.name)
    return (
        mark._replace(caption=f"on {piece}", legend=f"{mark.legend}, underneath") if board.is_covered(piece) else mark
    )


def pin_marks(board: Board) -> dict[Hex, Mark]:
    return {board.where[piece]: PINNED for piece in pinned_pieces(board)}


def lost_marks(position: Position) -> dict[Hex, Mark]:
    queens = (QUEENS[colour] for colour in position.surrounded())
    return {position.board.where[queen]: mark_piece(position.board, queen, SURROUNDED) for queen in queens}


def at_rest(game: GameState, *, pins: bool = False) -> Scene:
    """The board with the last move marked, and every pin if asked."""
    position, marks = game.position, {}
    board = position.board
    if moved := game.action.piece if game.action else position.last_moved:
        marks[board.where[moved]] = LAST_MOVE
    if frozen := frozen_piece(position):
        marks[board.where[frozen]] = FROZEN
    if pins:
        marks |= pin_marks(board)
    return Scene(board, marks | lost_marks(position))


def lifted(piece: Piece, lift: Lift) -> Scene:
    """The hole that a lift leaves, with a ghost of the piece, or the rest of its stack."""
    tint, caption = (None, "stays") if lift.source in lift.board.stacks else (Tint.FADED, "lifted")
    return Scene(
        lift.board,
        {lift.source: Mark(tint, "↑", caption, f"{piece} lifted", str(piece))},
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
