"""The move generator."""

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

_move_from_pair: Callable[[tuple[Piece, Hex]], PieceMove] = partial(
    tuple.__new__, PieceMove
)  # Move(*pair), at a third of the cost


def placements(position: Position) -> dict[Piece, int]:
    """The set of hexes for each piece that may be placed, with like pieces counted once."""
    spots = placement.placement_hexes(position)
    hand = position.next_in_hand(position.to_move) if spots else []
    if QUEENS[position.to_move] not in position.board.where:
        hand = [piece for piece in hand if not placement.timing_violation(position, piece)]
    return dict.fromkeys(hand, spots)


def own_moves(position: Position, among: int = -1) -> dict[Piece, int]:
    """The set of landings for each piece that can move by itself. `among` limits the hexes that they start from."""
    board, found = position.board, {}
    mine = turn.movers(position) & among
    for source in board.grid.hexes(mine and mine ^ pinned_among(board, mine)):
        piece = board.stacks[source][-1]
        if landings := own_landings(board, piece, source):
            found[piece] = landings
    return found


def relocations(position: Position, carrier: Piece, among: int = -1) -> dict[Piece, int]:
    """The set of landings for each piece that this carrier can relocate."""
    board, found = position.board, {}
    over = board.where[carrier]
    bit = board.grid.bits[over]
    ring = board.grid.spread(bit) ^ bit
    beside = ring & board.layers[0] & among if ring & ~board.layers[0] and not bit & board.layers[1] else 0
    for source in board.grid.hexes(beside and beside ^ pinned_among(board, beside)):
        piece = board.stacks[source][-1]
        if not turn.relocation_violation(position, piece, carrier) and (
            landings := relocation_landings(Terrain(board, source), over)
        ):
            found[piece] = landings
    return found


def table_moves(position: Position, among: int = -1) -> dict[Piece, int]:
    """The set of landings, by any means, for each piece on the table that has one."""
    found = own_moves(position, among)
    for carrier in turn.carriers(position):
        for piece, landings in relocations(position, carrier, among).items():
            found[piece] = found.get(piece, 0) | landings
    return found


def options(position: Position) -> dict[Piece, int]:
    """All that the mover may do, as a set of hexes for each piece. The game must not be over."""
    return table_moves(position) | placements(position)


def targets_by_piece(position: Position) -> Iterator[tuple[Piece, list[Hex]]]:
    """The mover's options, with their hexes listed. The game must not be over."""
    listed, targets = 0, list[Hex]()
    for piece, mask in options(position).items():
        if mask != listed:  # the pieces in hand all have the same hexes
            listed, targets = mask, position.board.grid.hexes(mask)
        yield piece, targets


def legal_actions(position: Position) -> list[Action]:
    """Every legal action: the moves, or a pass where there are none, or nothing once the game is over."""
    if position.surrounded():
        return []
    actions: list[Action] = []
    for piece, targets in targets_by_piece(position):
        actions += map(_move_from_pair, zip(repeat(piece), targets))
    return actions or [PASS]


def landings(position: Position, piece: Piece) -> int:
    """The set of hexes where this piece, in hand or on the table, may end this turn."""
    board = position.board
    if position.surrounded() or not position.game_type.has(piece):
        return 0
    if piece in board.where:
        return table_moves(position, board.grid.bits[board.where[piece]]).get(piece, 0)
    if piece.colour is not position.to_move or placement.timing_violation(position, piece):
        return 0
    return placement.placement_hexes(position)


def is_legal(position: Position, action: Action) -> bool:
    if action is None:
        return not position.surrounded() and not options(position)
    allowed = landings(position, action.piece)
    if not position.board.stacks:
        return bool(allowed)
    return bool(allowed & position.board.grid.bit(action.target))


def able_to_relocate(position: Position, move: PieceMove) -> list[Piece]:
    """The pieces that could carry out this move."""
    board = position.board
    source, target = (
        board.grid.mask([board.where[move.piece]] if move.piece in board.where else []),
        board.grid.bit(move.target),
    )
    return [one for one in turn.carriers(position) if relocations(position, one, source).get(move.piece, 0) & target]


def relocated_by(position: Position, move: PieceMove) -> list[Piece]:
    """The pieces that can have carried out a legal move, if the moved piece could not have made it alone."""
    board, carriers = position.board, able_to_relocate(position, move)
    by_itself = own_moves(position, board.grid.bits[board.where[move.piece]]) if carriers else {}
    return [] if by_itself.get(move.piece, 0) & board.grid.bit(move.target) else carriers


def perft(position: Position, depth: int) -> int:
    """The number of move sequences of this length."""
    if depth == 0:
        return 1
    if depth == 1 and not position.surrounded():
        return sum(mask.bit_count() for mask in options(position).values()) or 1
    return sum(perft(position.after(action), depth - 1) for action in legal_actions(position))
