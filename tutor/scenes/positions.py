"""These scenes show a position at rest: its pins, its last move, and what a lift leaves."""

from tutor.explainer.evidence import Lift
from tutor.language.message import Message
from tutor.rules.board import Board
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.pieces import QUEENS, Piece
from tutor.rules.position import Position
from tutor.rules.turn import frozen_piece
from tutor.scenes.marks import FROZEN, PINNED, last_move, move_marks
from tutor.scenes.scene import GROUP_TINTS, Mark, Purpose, Scene, Tint

_SURROUNDED = Mark(Tint.PIN, "6", Message("legend-surrounded"))
_FURTHEST_PERCH = 2  # A lifted piece is shown at most this many hexes from where it stood.


def pin_marks(board: Board) -> dict[Hex, Mark]:
    """Return a mark for each pinned piece."""
    return {board.where[piece]: PINNED for piece in pinned_pieces(board)}


def with_result(scene: Scene, position: Position) -> Scene:
    """Return the scene, unless a Queen is surrounded. Then that is the one point: she and her neighbours stand out."""
    queens = [position.board.where[QUEENS[colour]] for colour in position.surrounded()]
    if not queens:
        return scene
    ring = {near: scene.marks.get(near, Mark())._replace(tint=None) for at in queens for near in at.neighbours()}
    trail = {at: mark for at, mark in scene.marks.items() if mark.purpose in (Purpose.ORIGIN, Purpose.CARRIER)}
    return Scene(scene.board, ring | trail | dict.fromkeys(queens, _SURROUNDED), is_focused=True)


def at_rest(game: GameState, *, pins: bool = False, result: bool = True) -> Scene:
    """Return the board with the last move marked, and every pin if asked. Without `result`, no surround is marked."""
    position = game.position
    board = position.board
    marks: dict[Hex, Mark] = {}
    if game.previous and game.action:
        marks = move_marks(game.previous.position, game.action)
    elif position.last_moved:
        marks[board.where[position.last_moved]] = last_move(position.last_moved)
    if frozen := frozen_piece(position):
        marks[board.where[frozen]] = FROZEN
    if pins:
        marks |= pin_marks(board)
    scene = Scene(board, marks)
    return with_result(scene, position) if result else scene


def lifted(piece: Piece, lift: Lift) -> Scene:
    """Return the hole that a lift leaves, with a ghost of the piece, or else the rest of its stack."""
    legend = Message("legend-lifted", piece=piece)
    mark = Mark(None, "↑", legend, ghost=piece, is_lifted=True, word=Message("label-empty-hex"))
    return Scene(lift.board, {lift.source: mark}, perches=_perches(lift))


def _perches(lift: Lift) -> tuple[Hex, ...]:
    """Return the empty hexes near a lifted piece. Those that are nearest and least crowded come first."""
    board = lift.board
    source = lift.source

    def awkwardness(at: Hex) -> tuple[int, ...]:
        return 3 * len(board.tops_beside(at)) + 2 * at.distance(source), at.r, -at.q

    empty = {at for at in (*source.neighbours(), *board.border()) if at != source and at not in board.stacks}
    return tuple(sorted((at for at in empty if at.distance(source) <= _FURTHEST_PERCH), key=awkwardness))


def grouped(piece: Piece, lift: Lift) -> Scene:
    """Return each group that a lift leaves, in its own colour and with one label."""
    scene = lifted(piece, lift)
    # The point is now which piece it was, and no longer that its hex is empty.
    scene = scene.marked({lift.source: scene.marks[lift.source]._replace(word="")})
    tints = GROUP_TINTS if lift.splits else (Tint.GOOD,)
    tinted_groups = list(zip(tints, lift.groups, strict=False))
    for tint, group in tinted_groups:
        scene = scene.marked({at: scene.marks.get(at, Mark())._replace(tint=tint) for at in group})
    for number, (tint, group) in enumerate(tinted_groups, 1):
        label = Message("label-group", number=number) if lift.splits else Message("label-one-group")
        scene = scene.labelled(group, label, tint)
    return scene
