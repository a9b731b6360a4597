"""A game: a starting position and the actions taken since."""

from __future__ import annotations

from dataclasses import dataclass, field

from tutor.rules.position import Action, Position


@dataclass(frozen=True, slots=True, eq=False)
class Game:
    """An immutable game. Each one links to the game a ply earlier, so playing on copies nothing."""

    position: Position
    previous: Game | None = field(default=None, repr=False)
    action: Action = None  # what led here from `previous`
    ply: int = 0

    def after(self, action: Action) -> Game:
        """The game one ply on. The action is not checked."""
        return Game(self.position.after(action), self, action, self.ply + 1)

    def history(self) -> list[Game]:
        """The game at every ply, from the start to now."""
        games = [self]
        while games[-1].previous is not None:
            games.append(games[-1].previous)
        return games[::-1]

    @property
    def is_set_up(self) -> bool:
        """Whether it began from pieces put on the table, and so cannot be written as a list of moves."""
        return bool(self.history()[0].position.board.stacks)
