"""This module finds the wins and losses that are no more than a ply away."""

from collections.abc import Iterator
from enum import IntEnum

from tutor.rules import moves, placement
from tutor.rules.pieces import QUEENS
from tutor.rules.position import Action, PieceMove, Position, Result
from tutor.rules.turn import carriers


class Prospect(IntEnum):
    """A prospect is what an action does at once for the side that takes it. The best is listed first."""

    WINS = 0
    PLAYS_ON = 1
    DRAWS = 2
    ALLOWS_A_WIN = 3
    LOSES = 4

    @property
    def is_losing(self) -> bool:
        """A prospect is losing if the game is lost at once, or can be on the next ply."""
        return self >= Prospect.ALLOWS_A_WIN


def prospect(position: Position, action: Action) -> Prospect:
    """Return what a legal action does at once for the side to move."""
    after = position.after(action)
    if (result := after.result()) is None:
        return Prospect.ALLOWS_A_WIN if any(winning_actions(after)) else Prospect.PLAYS_ON
    if result is Result.DRAW:
        return Prospect.DRAWS
    return Prospect.WINS if result is Result.win_for(position.to_move) else Prospect.LOSES


def is_win(position: Position, action: Action) -> bool:
    """Return whether this action is legal, and wins by filling the last hex beside the Queen."""
    if action is None or position.liberties(position.to_move.opponent) != position.board.grid.bit(action.target):
        return False
    return moves.is_legal(position, action) and position.after(action).result() is Result.win_for(position.to_move)


def winning_actions(position: Position) -> Iterator[PieceMove]:
    """Yield the actions that win on the spot. The game must not be over."""
    board = position.board
    mover = position.to_move
    open_hexes = position.liberties(mover.opponent)
    if open_hexes is None:
        return
    queen = board.grid.bits[board.where[QUEENS[mover.opponent]]]
    ring = board.grid.spread(queen)
    win = Result.win_for(mover)
    # The Queen may be relocated into a hex where she is surrounded.
    for carrier in carriers(position):
        if board.grid.bits[board.where[carrier]] & ring:
            for piece, landings in moves.relocations(position, carrier, queen).items():
                for target in board.grid.hexes(landings):
                    move = PieceMove(piece, target)
                    if position.after(move).result() is win:
                        yield move
    # Any other action fills one hex, and so cannot win while more than one is open.
    if open_hexes & (open_hexes - 1):
        return
    (target,) = board.grid.hexes(open_hexes)
    sources = ~ring | board.layers[1]  # A lone neighbour of the Queen would open the hex that it left.
    options = moves.table_moves(position, sources)
    if placement.placement_hexes(position) & open_hexes:
        options |= moves.placements(position)
    for piece, landings in options.items():
        if landings & open_hexes:
            move = PieceMove(piece, target)
            if position.after(move).result() is win:
                yield move
