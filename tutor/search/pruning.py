"""The moves that need not be tried near the end of a search, since they surely fail. In any doubt a move is kept."""

from tutor.explainer.routes import shortest_slide
from tutor.rules import moves
from tutor.rules.connectivity import bridges
from tutor.rules.pieces import QUEENS, Insect, Piece
from tutor.rules.placement import placement_hexes
from tutor.rules.position import PASS, Action, Position
from tutor.rules.terrain import Terrain
from tutor.rules.wins import is_win, winning_actions

EVERY_HEX = -1

_CARRIERS = (Insect.PILLBUG, Insect.MOSQUITO)
_THREE_STEPPERS = (Insect.SPIDER, Insect.LADYBUG, Insect.MOSQUITO)
_STEPPERS = (Insect.ANT, Insect.BEETLE, Insect.PILLBUG)
_ROAMERS = (Insect.ANT, Insect.MOSQUITO)
_FEW_LANDINGS = 2  # It is quicker to try this many landings than to rule them out.


def openers(position: Position) -> dict[Piece, int]:
    """Return the mover's options, less some that cannot win within three plies. They may all go, which is not a pass.

    A move fails if the defender can answer it with a placement or a step that leaves two empty hexes beside their
    Queen, and she cannot then be relocated: the one remaining move fills only one. That answer is shown to exist, so no
    forced self-surround is overlooked.
    """
    board = position.board
    grid = board.grid
    mover = position.to_move
    defender = mover.opponent
    open_hexes = position.liberties(defender)
    if open_hexes is None:  # Their Queen is in hand, and will be placed among three pieces at most.
        return {}
    gaps = open_hexes.bit_count()
    ring = grid.spread(grid.bits[board.where[QUEENS[defender]]])
    carriers = [Piece(mover, insect) for insect in _CARRIERS if Insect.PILLBUG in position.game_type.expansions]
    options = moves.options(position)
    if gaps < 2 or any(_has_hole(position, carrier, ring) for carrier in carriers):
        return options

    defenders_turn = position.after(PASS)
    avoided = open_hexes if gaps < 4 else 0  # The defender's spare move must not fill one of their last few gaps.
    spoiling = _hexes_that_stop_placing(defenders_turn, avoided)
    spare_steps = _spare_steps(defenders_turn, avoided) if spoiling else []
    for piece in options:
        if piece.colour is not mover:
            continue
        source = grid.bits[board.where[piece]] if piece in board.where else 0
        kept = spoiling
        for neighbourhood in spare_steps:
            if not neighbourhood & source:  # Lifting the piece leaves that step alone, so its landing must not.
                kept &= neighbourhood
        if gaps == 2:
            kept |= open_hexes
        if piece in carriers:
            kept |= ring
        options[piece] &= kept
    return options


def _hexes_that_stop_placing(position: Position, avoided: int) -> int:
    """Return the hexes from which one opposing piece takes away all the mover's placements outside `avoided`."""
    grid = position.board.grid
    stopping = EVERY_HEX
    if position.next_in_hand(position.to_move):
        for target in grid.hexes(placement_hexes(position) & ~avoided):
            stopping &= grid.spread(grid.bits[target])
    return stopping


def _spare_steps(position: Position, avoided: int) -> list[int]:
    """Return the hex, with the six round it, of each piece that has a move which nothing further off can take away.

    Its neighbours hold on to each other, so it stays free, and a single step depends on those six hexes alone.
    """
    board = position.board
    grid = board.grid
    occupied = board.layers[0]
    neighbourhoods = []
    for at in grid.hexes(board.held_by(position.to_move)):
        insect = board.stacks[at][-1].insect
        if insect not in _STEPPERS:
            continue
        neighbourhood = grid.spread(grid.bits[at])
        if board.height(at) > 1 or not bridges(grid, occupied & neighbourhood, grid.bits[at]):
            terrain = Terrain(board, at)
            steps = terrain.step(terrain.start) if insect is Insect.BEETLE else terrain.slide(terrain.start)
            if steps & ~avoided:
                neighbourhoods.append(neighbourhood)
    return neighbourhoods


def _has_hole(position: Position, carrier: Piece, ring: int) -> bool:
    """Return whether a carrier is beside the Queen, and beside a hex that two more pieces could wall in without her."""
    board = position.board
    grid = board.grid
    bit = grid.bits[board.where[carrier]] if carrier in board.where else 0
    if not bit & ring:
        return False
    return any(len(board.tops_beside(at)) >= 4 for at in grid.hexes(grid.spread(bit) & ~ring))


def defences(position: Position) -> dict[Piece, int]:
    """Return the mover's options, less some that leave the opponent a win in one. They may all go, which is not a pass.

    A move is a lift and a landing. If the opponent could win with the piece lifted, then its landing can stop them
    only on or beside the winner's route, or by surrounding their Queen.
    """
    board = position.board
    mover = position.to_move
    options = moves.options(position)
    gaps = position.liberties(mover)
    if gaps is None or gaps.bit_count() > 1:
        return options
    attackers_turn = position.after(PASS)
    threat = next(winning_actions(attackers_turn), None)
    useful_placements = _interference(attackers_turn, threat)
    queen = QUEENS[mover]
    kept = {}
    for piece, landings in options.items():
        if piece not in board.where:
            landings &= useful_placements
        elif piece.colour is mover and piece != queen and landings.bit_count() > _FEW_LANDINGS:
            lifted = attackers_turn._replace(board=board.without(piece))
            win = threat if is_win(lifted, threat) else next(winning_actions(lifted), None)
            landings &= _interference(lifted, win)
        kept[piece] = landings
    return kept


def _interference(position: Position, win: Action) -> int:
    """Return the hexes where one more piece might spoil a win in one. That is every hex, unless it is a plain move."""
    board = position.board
    grid = board.grid
    if win is None or win.piece not in board.where or moves.able_to_relocate(position, win):
        return EVERY_HEX
    source = board.where[win.piece]
    route = grid.bits[source] | grid.bits[win.target]
    if win.piece.insect in _THREE_STEPPERS:  # Each hex of three steps is beside one of their ends.
        route = grid.spread(route)
    if win.piece.insect in _ROAMERS and board.height(source) == 1:
        route |= grid.mask(shortest_slide(Terrain(board, source), source, win.target))
    return grid.spread(route) | (position.liberties(position.to_move) or 0)
