"""Scenes of a position at rest: its pins, its last move, and what a lift leaves."""

from tutor.explainer.evidence import Lift
from tutor.rules.board import Board
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.pieces import QUEENS, Piece
from tutor.rules.position import Position
from tutor.rules.turn import frozen_piece
from tutor.scenes.scene import GROUP_TINTS, Mark, Scene, Tint

PINNED = Mark(Tint.PIN, "!", "pinned")
FROZEN = Mark(Tint.FOCUS, "=", "frozen")
CHOSEN = Mark(Tint.FOCUS, "▴")


def last_move(piece: Piece) -> Mark:
    return Mark(None, "•", f"{piece.name} was played last")


def mark_piece(board: Board, piece: Piece) -> Mark:
    """Point out a piece. A buried one must not be taken for the piece on top."""
    return Mark(Tint.FOCUS, "▾", f"{piece.name}, underneath") if board.is_covered(piece) else CHOSEN


def pin_marks(board: Board) -> dict[Hex, Mark]:
    return {board.where[piece]: PINNED for piece in pinned_pieces(board)}


def with_result(scene: Scene, position: Position) -> Scene:
    """If a Queen is surrounded, that is the one point: she and her six neighbours stand out."""
    queens = [position.board.where[QUEENS[colour]] for colour in position.surrounded()]
    if not queens:
        return scene
    ring = {near: scene.marks.get(near, Mark())._replace(tint=None) for at in queens for near in at.neighbours()}
    return Scene(scene.board, ring | dict.fromkeys(queens, Mark(Tint.PIN, "6", "surrounded")), is_focused=True)


def at_rest(game: GameState, *, pins: bool = False, result: bool = True) -> Scene:
    """The board with the last move marked, and every pin if asked. Without `result`, a surround is left to be seen."""
    position, marks = game.position, {}
    board = position.board
    if moved := game.action.piece if game.action else position.last_moved:
        marks[board.where[moved]] = last_move(moved)
    if frozen := frozen_piece(position):
        marks[board.where[frozen]] = FROZEN
    scene = Scene(board, marks | (pin_marks(board) if pins else {}))
    return with_result(scene, position) if result else scene


def lifted(piece: Piece, lift: Lift) -> Scene:
    """The hole that a lift leaves, with a ghost of the piece, or the rest of its stack."""
    board, source = lift.board, lift.source

    def awkwardness(at: Hex) -> tuple[int, ...]:
        return 3 * len(board.tops_beside(at)) + 2 * at.distance(source), at.r, -at.q

    free = [at for at in (*source.neighbours(), *board.border()) if at != source and at not in board.stacks]
    perches = tuple(sorted({at for at in free if at.distance(source) <= 2}, key=awkwardness))
    mark = Mark(None, "↑", f"{piece.name}, lifted", piece, is_lifted=True, word="empty")
    return Scene(board, {source: mark}, perches=perches)


def grouped(piece: Piece, lift: Lift) -> Scene:
    """Each group that a lift leaves, in its own colour and with one label."""
    scene, tints = lifted(piece, lift), GROUP_TINTS if lift.splits else [Tint.GOOD]
    scene = scene.marked({lift.source: scene.marks[lift.source]._replace(word="")})  # the point is which piece it was
    for tint, group in zip(tints, lift.groups, strict=False):
        scene = scene.marked({hex_: scene.marks.get(hex_, Mark())._replace(tint=tint) for hex_ in group})
    for number, (tint, group) in enumerate(zip(tints, lift.groups, strict=False), 1):
        scene = scene.labelled(group, f"Group {number}" if lift.splits else "1 group", tint)
    return scene
