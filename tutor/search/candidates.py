"""The actions that a search by estimate tries. It leaves out most of a piece's quiet landings, which are much alike."""

from tutor.rules import moves
from tutor.rules.board import Board
from tutor.rules.pieces import QUEENS, Colour, Insect
from tutor.rules.position import PASS, Action, PieceMove, Position
from tutor.search.counting import freedom

_SPARE_HEXES = 2  # A piece with many quiet landings tries only this many: the nearest to their Queen, and the furthest.
_ROAMERS = (Insect.ANT, Insect.MOSQUITO)
_OPENERS = (Insect.GRASSHOPPER, Insect.SPIDER, Insect.LADYBUG)  # The first piece is soon pinned, so it is a cheap one.


def first_actions(position: Position) -> list[Action]:
    """Return the actions to choose from. A cheap piece opens, and the Queen is down by the third turn."""
    actions = moves.legal_actions(position)
    turn = position.placed(position.to_move) + 1
    if QUEENS[position.to_move] in position.board.where or turn == 2:
        return actions
    wanted = _OPENERS if turn == 1 else (Insect.QUEEN,)
    return [action for action in actions if action and action.piece.insect in wanted] or actions


def promising(position: Position) -> list[Action]:
    """Return the actions that come beside the opposing Queen, and then each piece's pins, climbs and quiet moves."""
    board = position.board
    grid = board.grid
    enemy = position.to_move.opponent
    their_queen = board.where.get(QUEENS[enemy])
    attacking = position.liberties(enemy) or 0
    holding = (_pinning_hexes(board, enemy) | board.layers[0]) & ~attacking
    attacks: list[Action] = []
    others: list[Action] = []
    for piece, landings in moves.options(position).items():
        quiet = grid.hexes(landings & ~(attacking | holding))
        if their_queen and len(quiet) > _SPARE_HEXES and (piece.insect in _ROAMERS or piece not in board.where):
            quiet.sort(key=their_queen.distance)
            quiet = [quiet[0], quiet[-1]]
        attacks += [PieceMove(piece, target) for target in grid.hexes(landings & attacking)]
        others += [PieceMove(piece, target) for target in grid.hexes(landings & holding) + quiet]
    return attacks + others or [PASS]


def _pinning_hexes(board: Board, enemy: Colour) -> int:
    """Return the hexes that touch a free piece of the enemy's and no other piece, so that landing there pins it."""
    grid = board.grid
    occupied = board.layers[0]
    touching_one = 0
    touching_two = 0
    for touching in grid.facing(occupied):
        touching_two |= touching_one & touching
        touching_one |= touching
    liftable = freedom(grid, occupied, board.layers[1]).liftable
    return grid.spread(liftable & board.held_by(enemy)) & ~touching_two
