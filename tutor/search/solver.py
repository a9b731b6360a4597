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
from tutor.search.pruning import defences, openers

MAX_TURNS = 3  # of the deepest win that the coach and the exercises look for
_PRUNED = {2: openers, 3: openers, -2: defences}  # by the plies left, which are negative for the defender
_REMEMBERED = 4  # actions for each ply


class Win(NamedTuple):
    plies: int
    actions: list[Action]  # every first action that wins in that many


class Solver:
    """Questions about one side's forced wins. Any of them raises OutOfTimeError if the budget ends."""

    def __init__(self, budget: Budget | None = None) -> None:
        self.budget = budget or Budget()
        self.cleared = 0  # the plies within which `shortest` has ruled out a win so far
        self._recent: defaultdict[int, list[Action]] = defaultdict(list)

    def shortest(self, position: Position, plies: int) -> Win | None:
        """The quickest forced win for the side to move, within this many plies."""
        for depth in range(1, plies + 1):
            if actions := self.winners(position, depth):
                return Win(depth, actions)
            self.cleared = depth
        return None

    def winners(self, position: Position, plies: int) -> list[Action]:
        """Every action that forces a win within this many plies."""
        return [action for action in moves.legal_actions(position) if self.action_wins(position, action, plies)]

    def turns_to_win(self, position: Position, most: int) -> int:
        """The turns of the mover's shortest forced win, or 0 if there is none that short."""
        if position.result() or not self.wins(position, 2 * most - 1):
            return 0
        return next((turns for turns in range(1, most) if self.wins(position, 2 * turns - 1)), most)

    def action_loses(self, position: Position, action: Action, plies: int) -> bool:
        """Whether this action loses by itself, or lets the opponent force a win within this many more plies."""
        after = position.after(action)
        result = after.result()
        return result is Result.win_for(after.to_move) if result else self.wins(after, plies)

    def action_wins(self, position: Position, action: Action, plies: int) -> bool:
        """Whether this action forces a win within this many plies, itself included."""
        self.budget.spend()
        after = position.after(action)
        if result := after.result():
            return result is Result.win_for(position.to_move)
        return plies > 1 and not self.escapes(after, plies - 1)

    def wins(self, position: Position, plies: int) -> bool:
        """Whether the side to move can force a win within this many plies. The game must not be over."""
        return (plies > 0 and self._wins_at_once(position)) or (plies > 1 and self.wins_by_search(position, plies))

    def wins_by_search(self, position: Position, plies: int) -> bool:
        for action in self._likeliest(position, plies):
            if self.action_wins(position, action, plies):
                self._remember(action, plies)
                return True
        return False

    def escapes(self, position: Position, plies: int) -> list[Action]:
        """One action that keeps the side to move from losing within this many plies, or none if all lose."""
        for action in self._likeliest(position, -plies):
            self.budget.spend()
            if not self.action_loses(position, action, plies - 1):
                self._remember(action, -plies)
                return [action]
        return []

    def stubbornest(self, position: Position, plies: int) -> Action:
        """For a side that is lost within this many plies: the action that lasts longest, then leaves fewest wins.

        Among equals it is the nearest to their Queen, which is the one that a player would try.
        """
        where = position.board.where
        queen = where.get(QUEENS[position.to_move])

        def resistance(action: Action) -> tuple[int, int, int]:
            after = position.after(action)
            win = None if after.result() else self.shortest(after, plies - 1)
            ends = (where.get(action.piece, action.target), action.target) if action else ()
            distance = min(map(queen.distance, ends), default=0) if queen is not None else 0
            return (win.plies, -len(win.actions), -distance) if win else (0, 0, 0)

        return max(moves.legal_actions(position), key=resistance)

    def line(self, position: Position, win: Win) -> list[Action]:
        """A whole line of this win, against the most stubborn defence."""
        actions = [win.actions[0]]
        position = position.after(actions[0])
        if not position.result():
            actions.append(self.stubbornest(position, win.plies - 1))
            position = position.after(actions[1])
            if rest := None if position.result() else self.shortest(position, win.plies - 2):
                actions += self.line(position, rest)
        return actions

    def winning_line(self, position: Position, turns: int) -> list[Action]:
        """The line of the mover's shortest forced win within these turns. It is empty if there is none."""
        needed = self.turns_to_win(position, turns)
        win = self.shortest(position, 2 * needed - 1) if needed else None
        return self.line(position, win) if win else []

    def parry(self, position: Position, line: Sequence[Action]) -> tuple[Action, ...]:
        """A line's first move, if it can be made here too, and a reply after which it does not win in time."""
        if len(line) < 2 or not moves.is_legal(position, line[0]) or (after := position.after(line[0])).result():
            return ()
        replies = [*winning_actions(after)] or self.escapes(after, len(line) - 1)
        return (line[0], replies[0]) if replies else ()

    def options(self, position: Position, slot: int) -> dict[Piece, int]:
        return _PRUNED.get(slot, moves.options)(position)

    def _wins_at_once(self, position: Position) -> bool:
        if any(is_win(position, action) for action in self._recent[1]):
            return True
        for action in winning_actions(position):
            self._recent[1] = [action]
            return True
        return False

    def _remember(self, action: Action, slot: int) -> None:
        recent = self._recent[slot]
        if recent[:1] != [action]:
            self._recent[slot] = [action, *(other for other in recent if other != action)][:_REMEMBERED]

    def _likeliest(self, position: Position, slot: int) -> Iterator[Action]:
        """Every action worth trying, once. A positive slot is the attacker's, and a negative one the defender's."""
        tried = []
        for action in self._recent[slot]:
            if action is not PASS and moves.is_legal(position, action):
                tried.append(action)
                yield action
        board, options = position.board, self.options(position, slot)
        if not options and moves.is_legal(position, PASS):
            yield PASS
        besieged = position.to_move.opponent if slot > 0 else position.to_move
        queen = board.where.get(QUEENS[besieged])
        ring = board.grid.spread(board.grid.bits[queen]) if queen else 0
        # The attacker tries moves into the ring round the Queen first, and the defender moves out of it.
        for is_first in (True, False):
            for piece, landings in options.items():
                is_inside = piece in board.where and board.grid.bits[board.where[piece]] & ring
                first = (0 if is_inside else ring) if slot > 0 else (-1 if is_inside else 0)
                for target in board.grid.hexes(landings & (first if is_first else ~first)):
                    if (move := PieceMove(piece, target)) not in tried:
                        yield move
