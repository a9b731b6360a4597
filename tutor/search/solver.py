"""The exact search for a forced win.

Every legal action is tried, so passes, relocated Queens and forced self-surrounds need no special care. The exceptions
are exact: the last ply has only the actions that could close the ring, and the two before it only those that `pruning`
keeps. What worked in a neighbouring position is tried first. Repetition is not counted.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.rules import moves
from tutor.rules.pieces import QUEENS, Piece
from tutor.rules.position import PASS, Action, PieceMove, Position, Result
from tutor.rules.wins import is_win, winning_actions
from tutor.search.budget import Budget
from tutor.search.pruning import EVERY_HEX, defences, openers

MAX_TURNS = 3  # The coach and the exercises look for no win that takes more turns than this.

# A slot is a point in the search. It is the number of plies left, made negative if the defender is to move.
_PRUNING_BY_SLOT = {2: openers, 3: openers, -2: defences}
_REMEMBERED = 4  # This many actions that worked are kept for each slot.


def plies_in(turns: int) -> int:
    """Return the number of plies in a win that takes this many of the winner's turns."""
    return 2 * turns - 1


def turns_in(line: Sequence[Action]) -> int:
    """Return the number of turns that a winning line counts as."""
    return len(line) // 2 + 1


class Win(NamedTuple):
    """A forced win, with every first action that wins in that many plies."""

    plies: int
    actions: list[Action]


class Solver:
    """A search that answers questions about forced wins. Any of them raises OutOfTimeError if the budget ends."""

    def __init__(self, budget: Budget | None = None) -> None:
        self.budget = budget or Budget()
        self.cleared = 0  # So far, `shortest` has ruled out a win within this many plies.
        self._recent: defaultdict[int, list[Action]] = defaultdict(list)  # These last worked in each slot.

    def shortest(self, position: Position, plies: int) -> Win | None:
        """Return the quickest forced win for the side to move, within this many plies."""
        for depth in range(1, plies + 1):
            if actions := self.winners(position, depth):
                return Win(depth, actions)
            self.cleared = depth
        return None

    def winners(self, position: Position, plies: int) -> list[Action]:
        """Return every action that forces a win within this many plies."""
        return [action for action in moves.legal_actions(position) if self.action_wins(position, action, plies)]

    def turns_to_win(self, position: Position, most: int) -> int:
        """Return the turns of the mover's shortest forced win, or 0 if there is none within the most given."""
        if position.result() or not self.wins(position, plies_in(most)):
            return 0
        return next((turns for turns in range(1, most) if self.wins(position, plies_in(turns))), most)

    def action_loses(self, position: Position, action: Action, plies: int) -> bool:
        """Return whether an action loses by itself, or lets the opponent force a win within this many more plies."""
        after = position.after(action)
        if result := after.result():
            return result is Result.win_for(after.to_move)
        return self.wins(after, plies)

    def action_wins(self, position: Position, action: Action, plies: int) -> bool:
        """Return whether an action forces a win within this many plies, itself included."""
        self.budget.spend()
        after = position.after(action)
        if result := after.result():
            return result is Result.win_for(position.to_move)
        return plies > 1 and not self.escapes(after, plies - 1)

    def wins(self, position: Position, plies: int) -> bool:
        """Return whether the side to move can force a win within this many plies. The game must not be over."""
        if plies > 0 and self._wins_at_once(position):
            return True
        return plies > 1 and self._wins_by_search(position, plies)

    def escapes(self, position: Position, plies: int) -> list[Action]:
        """Return one action that keeps the side to move from losing within this many plies, or none if all lose.

        The result is a list because a pass is None, and a pass can be the escape.
        """
        for action in self._likeliest_first(position, -plies):
            self.budget.spend()
            if not self.action_loses(position, action, plies - 1):
                self._remember(action, -plies)
                return [action]
        return []

    def stubbornest(self, position: Position, plies: int) -> Action:
        """Return the action that lasts longest, and then leaves fewest wins, for a side that is lost in these plies.

        Among equals it is the nearest to their Queen, which is the one that a player would try.
        """

        def resistance(action: Action) -> tuple[int, int, int]:
            after = position.after(action)
            win = None if after.result() else self.shortest(after, plies - 1)
            if win is None:  # The action ends the game, so nothing lasts less long.
                return (0, 0, 0)
            return (win.plies, -len(win.actions), -_distance_from_own_queen(position, action))

        return max(moves.legal_actions(position), key=resistance)

    def line(self, position: Position, win: Win) -> list[Action]:
        """Return a whole line of a win, against the most stubborn defence."""
        attack = win.actions[0]
        after_attack = position.after(attack)
        if after_attack.result():
            return [attack]
        defence = self.stubbornest(after_attack, win.plies - 1)
        after_defence = after_attack.after(defence)
        rest = None if after_defence.result() else self.shortest(after_defence, win.plies - 2)
        if rest is None:
            return [attack, defence]
        return [attack, defence, *self.line(after_defence, rest)]

    def winning_line(self, position: Position, turns: int) -> list[Action]:
        """Return the line of the mover's shortest forced win within these turns. It is empty if there is none."""
        needed = self.turns_to_win(position, turns)
        win = self.shortest(position, plies_in(needed)) if needed else None
        return self.line(position, win) if win else []

    def parry(self, position: Position, line: Sequence[Action]) -> tuple[Action, ...]:
        """Return the first move of a line that wins elsewhere, and a reply after which it does not win in time here.

        The result is empty if that move cannot be made here, or has no such reply.
        """
        if len(line) < 2 or not moves.is_legal(position, line[0]):
            return ()
        after = position.after(line[0])
        if after.result():
            return ()
        replies = [*winning_actions(after)] or self.escapes(after, len(line) - 1)
        return (line[0], replies[0]) if replies else ()

    def options(self, position: Position, slot: int) -> dict[Piece, int]:
        """Return the landings that are worth trying for each piece, at this point in the search."""
        return _PRUNING_BY_SLOT.get(slot, moves.options)(position)

    def _wins_at_once(self, position: Position) -> bool:
        if any(is_win(position, action) for action in self._recent[1]):
            return True
        for action in winning_actions(position):
            self._recent[1] = [action]
            return True
        return False

    def _wins_by_search(self, position: Position, plies: int) -> bool:
        for action in self._likeliest_first(position, plies):
            if self.action_wins(position, action, plies):
                self._remember(action, plies)
                return True
        return False

    def _remember(self, action: Action, slot: int) -> None:
        recent = self._recent[slot]
        if not recent or recent[0] != action:
            others = (other for other in recent if other != action)
            self._recent[slot] = [action, *others][:_REMEMBERED]

    def _likeliest_first(self, position: Position, slot: int) -> Iterator[Action]:
        """Yield each action that is worth trying, once, beginning with those that last worked in this slot."""
        tried = []
        for action in self._recent[slot]:
            if action is not PASS and moves.is_legal(position, action):
                tried.append(action)
                yield action
        options = self.options(position, slot)
        if not options and moves.is_legal(position, PASS):
            yield PASS

        board = position.board
        grid = board.grid
        is_attacker = slot > 0
        queen = board.where.get(QUEENS[position.to_move.opponent if is_attacker else position.to_move])
        ring = grid.spread(grid.bits[queen]) if queen else 0
        # The attacker first tries moves into the ring round the Queen, and the defender moves out of it.
        urgent_from_inside = 0 if is_attacker else EVERY_HEX
        urgent_from_outside = ring if is_attacker else 0
        for is_first_round in (True, False):
            for piece, landings in options.items():
                is_inside = piece in board.where and grid.bits[board.where[piece]] & ring
                urgent = urgent_from_inside if is_inside else urgent_from_outside
                for target in grid.hexes(landings & (urgent if is_first_round else ~urgent)):
                    move = PieceMove(piece, target)
                    if move not in tried:
                        yield move


def _distance_from_own_queen(position: Position, action: Action) -> int:
    """Return the distance from the mover's Queen to the nearer end of an action, or 0 where there is none."""
    where = position.board.where
    queen = where.get(QUEENS[position.to_move])
    if action is None or queen is None:
        return 0
    source = where.get(action.piece, action.target)
    return min(queen.distance(source), queen.distance(action.target))
