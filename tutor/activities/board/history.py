"""Undo and redo."""

from tutor.rules.game import GameState


class History:
    """The game on a table, with the games that Undo and Redo would bring back."""

    def __init__(self, game: GameState) -> None:
        """Start at a game, whose own earlier plies can be undone to."""
        *self.past, self.now = game.history()
        self.future: list[GameState] = []

    def add(self, game: GameState) -> None:
        """Go on to a new game. Whatever had been undone can no longer be redone."""
        self.past.append(self.now)
        self.now = game
        self.future = []

    def replace_now(self, game: GameState) -> None:
        """Put a game in place of the present one, and leave what can be undone and redone as it is."""
        self.now = game

    def undo(self) -> None:
        """Go back to the game before."""
        self.future.append(self.now)
        self.now = self.past.pop()

    def redo(self) -> None:
        """Go on to the game that was last undone."""
        self.past.append(self.now)
        self.now = self.future.pop()
