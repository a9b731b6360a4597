"""This module generates the legal moves.

Where a function takes `among`, that is the set of hexes from which pieces may start.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import repeat

from tutor.rules import placement, turn
from tutor.rules.connectivity import pinned_among
from tutor.rules.hexes import Hex
from tutor.rules.movement import own_landings, relocation_landings
from tutor.rules.pieces import QUEENS, Piece
from tutor.rules.position import PASS, Action, PieceMove, Position
from tutor.rules.terrain import Terrain

_EVERY_HEX = -1  # All the bits of this number are set.
# This is `PieceMove(*pair)`, at a third of the cost.
_move_from_pair: Callable[[tuple[Piece, Hex]], PieceMove] = partial(tuple.__new__, PieceMove)


def placements(position: Position) -> dict[Piece, int]:
    """Return the set of hexes for each piece that may be placed, with like pieces counted once."""
    hexes = placement.placement_hexes(position)
    hand = position.next_in_hand(position.to_move) if hexes else []
    if QUEENS[position.to_move] not in position.board.where:
        hand = [piece for piece in hand if not placement.timing_violation(position, piece)]
    return dict.fromkeys(hand, hexes)


def own_moves(position: Position, among: int = _EVERY_HEX) -> dict[Piece, int]:
    """Return the set of landings for each piece that can move by itself."""
    board = position.board
    sources = turn.movers(position) & among
    if not sources:
        return {}
    moves = {}
    for source in board.grid.hexes(sources ^ pinned_among(board, sources)):
        piece = board.stacks[source][-1]
        if landings := own_landings(board, piece, source):
            moves[piece] = landings
    return moves


def relocations(position: Position, carrier: Piece, among: int = _EVERY_HEX) -> dict[Piece, int]:
    """Return the set of landings for each piece that this carrier can relocate."""
    board = position.board
    over = board.where[carrier]
    bit = board.grid.bits[over]
    ring = board.grid.spread(bit) ^ bit
    sources = ring & board.layers[0] & among
    empty_beside = ring & ~board.layers[0]
    is_in_a_stack = bit & board.layers[1]
    if not sources or not empty_beside or is_in_a_stack:
        return {}
    moves = {}
    for source in board.grid.hexes(sources ^ pinned_among(board, sources)):
        piece = board.stacks[source][-1]
        if turn.relocation_violation(position, piece, carrier):
            continue
        if landings := relocation_landings(Terrain(board, source), over):
            moves[piece] = landings
    return moves


def table_moves(position: Position, among: int = _EVERY_HEX) -> dict[Piece, int]:
    """Return the set of landings, by any means, for each piece on the table that has one."""
    moves = own_moves(position, among)
    for carrier in turn.carriers(position):
        for piece, landings in relocations(position, carrier, among).items():
            moves[piece] = moves.get(piece, 0) | landings
    return moves


def options(position: Position) -> dict[Piece, int]:
    """Return all that the mover may do, as a set of hexes for each piece. The game must not be over."""
    return table_moves(position) | placements(position)


def targets_by_piece(position: Position) -> Iterator[tuple[Piece, list[Hex]]]:
    """Yield each piece that the mover may use, with a list of its targets. The game must not be over."""
    listed = 0
    targets: list[Hex] = []
    for piece, mask in options(position).items():
        if mask != listed:  # The pieces in hand all have the same hexes, which are listed only once.
            listed = mask
            targets = position.board.grid.hexes(mask)
        yield piece, targets


def legal_actions(position: Position) -> list[Action]:
    """Return every legal action: the moves, or a pass where there are none, or nothing once the game is over."""
    if position.surrounded():
        return []
    actions: list[Action] = []
    for piece, targets in targets_by_piece(position):
        actions += map(_move_from_pair, zip(repeat(piece), targets))
    return actions or [PASS]


def landings(position: Position, piece: Piece) -> int:
    """Return the set of hexes where this piece, in hand or on the table, may end this turn."""
    board = position.board
    if position.surrounded() or not position.game_type.has(piece):
        return 0
    if piece in board.where:
        return table_moves(position, board.grid.bits[board.where[piece]]).get(piece, 0)
    if piece.colour is not position.to_move or placement.timing_violation(position, piece):
        return 0
    return placement.placement_hexes(position)


def is_legal(position: Position, action: Action) -> bool:
    """Return whether the side to move may take this action. The first piece of a game may go on any hex."""
    if action is None:
        return not position.surrounded() and not options(position)
    allowed = landings(position, action.piece)
    if not position.board.stacks:
        return bool(allowed)
    return bool(allowed & position.board.grid.bit(action.target))


def able_to_relocate(position: Position, move: PieceMove) -> list[Piece]:
    """Return the pieces that could carry out this move as a relocation."""
    board = position.board
    if move.piece not in board.where:
        return []
    source = board.grid.bits[board.where[move.piece]]
    target = board.grid.bit(move.target)
    carriers = turn.carriers(position)
    return [carrier for carrier in carriers if relocations(position, carrier, source).get(move.piece, 0) & target]


def relocated_by(position: Position, move: PieceMove) -> list[Piece]:
    """Return the pieces that can have carried out a legal move, if the moved piece could not have made it alone."""
    carriers = able_to_relocate(position, move)
    if not carriers:
        return []
    board = position.board
    by_itself = own_moves(position, board.grid.bits[board.where[move.piece]])
    return [] if by_itself.get(move.piece, 0) & board.grid.bit(move.target) else carriers


def perft(position: Position, depth: int) -> int:
    """Return the number of sequences of this many legal actions, by which engines compare their rules."""
    if depth == 0:
        return 1
    if depth == 1 and not position.surrounded():
        return sum(mask.bit_count() for mask in options(position).values()) or 1  # With no move, there is a pass.
    return sum(perft(position.after(action), depth - 1) for action in legal_actions(position))
