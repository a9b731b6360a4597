"""This module has a game, which is a starting position and the actions taken since."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import reduce

from tutor.rules.position import Action, Position


@dataclass(frozen=True, slots=True, eq=False)
class GameState:
    """A game state is immutable. Each links to the game a ply earlier, so playing on copies nothing."""

    position: Position
    previous: GameState | None = field(default=None, repr=False)
    action: Action = None  # This is what led here from `previous`.
    ply: int = 0

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the game as its moves, since a long chain is too deep to pickle."""
        start, *rest = self.history()
        return _replayed, (start.position, [later.action for later in rest])

    def after(self, action: Action) -> GameState:
        """Return the game one ply on. The action is not checked."""
        return GameState(self.position.after(action), self, action, self.ply + 1)

    def history(self) -> list[GameState]:
        """Return the game at every ply, from the start to now."""
        games = [self]
        while games[-1].previous is not None:
            games.append(games[-1].previous)
        return games[::-1]

    @property
    def is_set_up(self) -> bool:
        """A game is set up if it began from pieces put on the table. It cannot be written as a list of moves."""
        return bool(self.history()[0].position.board.stacks)


def move_number(ply: int) -> int:
    """Return the number of the move that a ply is, as players count: plies 25 and 26 are each side's move 13."""
    return (ply + 1) // 2


def _replayed(start: Position, actions: list[Action]) -> GameState:
    return reduce(GameState.after, actions, GameState(start))
