"""The moves that need not be tried near the end of a search, since they surely fail. In any doubt a move is kept."""

from tutor.explainer.routes import shortest_slide
from tutor.rules import moves
from tutor.rules.connectivity import bridges
from tutor.rules.pieces import QUEENS, Insect, Piece
from tutor.rules.placement import placement_hexes
from tutor.rules.position import PASS, Action, Position
from tutor.rules.terrain import Terrain
from tutor.rules.wins import is_win, winning_actions

_CARRIERS = (Insect.PILLBUG, Insect.MOSQUITO)
_THREE_STEPPERS = (Insect.SPIDER, Insect.LADYBUG, Insect.MOSQUITO)
_STEPPERS = (Insect.ANT, Insect.BEETLE, Insect.PILLBUG)
_ROAMERS = (Insect.ANT, Insect.MOSQUITO)
_FEW = 2  # landings, which are quicker tried than ruled out


def openers(position: Position) -> dict[Piece, int]:
    """The mover's options, less some that cannot win within three plies. They may all go, which is not a pass.

    A move fails if the defender can answer it with a placement or a step that leaves two empty hexes beside their
    Queen, and she cannot then be relocated: the one remaining move fills only one. That answer is shown to exist, so no
    forced self-surround is overlooked.
    """
    board, mover = position.board, position.to_move
    grid, defender = board.grid, mover.opponent
    open_hexes = position.liberties(defender)
    if open_hexes is None:  # a Queen is placed among three pieces at most
        return {}
    gaps, ring = open_hexes.bit_count(), grid.spread(grid.bits[board.where[QUEENS[defender]]])
    carriers = [Piece(mover, insect) for insect in _CARRIERS if Insect.PILLBUG in position.game_type.expansions]
    if gaps < 2 or any(_has_hole(position, one, ring) for one in carriers):
        return moves.options(position)
    waiting, avoided = position.after(PASS), open_hexes if gaps < 4 else 0
    spoiling = -1  # the hexes from which a piece takes away every spare placement
    for spot in grid.hexes(placement_hexes(waiting) & ~avoided if position.next_in_hand(defender) else 0):
        spoiling &= grid.spread(grid.bits[spot])
    steppers, found = _spare_steps(waiting, avoided) if spoiling else [], moves.options(position)
    for piece in (piece for piece in found if piece.colour is mover):
        source, kept = grid.bits[board.where[piece]] if piece in board.where else 0, spoiling
        for near in steppers:
            kept &= -1 if near & source else near
        found[piece] &= kept | (open_hexes if gaps == 2 else 0) | (ring if piece in carriers else 0)
    return found


def _spare_steps(position: Position, avoided: int) -> list[int]:
    """For each piece with a move that nothing further off can take away: its hex and the six round it.

    Its neighbours hold on to each other, so it stays free, and a single step depends on those six hexes alone.
    """
    board, found = position.board, []
    grid, occupied = board.grid, board.layers[0]
    for at in grid.hexes(board.held_by(position.to_move)):
        near, insect = grid.spread(grid.bits[at]), board.stacks[at][-1].insect
        if insect in _STEPPERS and (board.height(at) > 1 or not bridges(grid, occupied & near, grid.bits[at])):
            terrain = Terrain(board, at)
            steps = (terrain.step if insect is Insect.BEETLE else terrain.slide)(terrain.start)
            found += [near] if steps & ~avoided else []
    return found


def _has_hole(position: Position, carrier: Piece, ring: int) -> bool:
    """Whether a carrier is beside the Queen, and beside a hex that two more pieces could wall in without her."""
    board = position.board
    grid, bit = board.grid, board.grid.bits[board.where[carrier]] if carrier in board.where else 0
    beyond = grid.hexes(grid.spread(bit) & ~ring) if bit & ring else []
    return any(len(board.tops_beside(at)) >= 4 for at in beyond)


def defences(position: Position) -> dict[Piece, int]:
    """The mover's options, less some that leave the opponent a win in one. They may all go, which is not a pass.

    A move is a lift and a landing. If the opponent could win with the piece lifted, then its landing can stop them
    only on or beside the winner's route, or by surrounding their Queen.
    """
    board, mover, options = position.board, position.to_move, moves.options(position)
    waiting, queen = position.after(PASS), QUEENS[mover]
    gaps = position.liberties(mover)
    if gaps is None or gaps.bit_count() > 1:
        return options
    threat = next(winning_actions(waiting), None)
    kept, for_placements = {}, _interference(waiting, threat)
    for piece, landings in options.items():
        if piece not in board.where:
            landings &= for_placements
        elif piece.colour is mover and piece != queen and landings.bit_count() > _FEW:
            lifted = waiting._replace(board=board.without(piece))
            landings &= _interference(lifted, threat if is_win(lifted, threat) else next(winning_actions(lifted), None))
        kept[piece] = landings
    return kept


def _interference(position: Position, move: Action) -> int:
    """The hexes where one more piece might spoil this win in one. All, if it is no plain move."""
    board = position.board
    spread = board.grid.spread
    if move is None or move.piece not in board.where or moves.able_to_relocate(position, move):
        return -1
    source, target = board.where[move.piece], board.grid.bits[move.target]
    route = board.grid.bits[source] | target
    if move.piece.insect in _THREE_STEPPERS:  # each hex of three steps is beside one end
        route = spread(route)
    if move.piece.insect in _ROAMERS and board.height(source) == 1:
        route |= board.grid.mask(shortest_slide(Terrain(board, source), source, move.target))
    return spread(route) | (position.liberties(position.to_move) or 0)
