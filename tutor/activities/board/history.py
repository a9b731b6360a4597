"""Undo and redo."""

from tutor.rules.game import GameState


class History:
    def __init__(self, game: GameState) -> None:
        """The game's own earlier plies can be undone to."""
        *self.past, self.now = game.history()
        self.future: list[GameState] = []

    def add(self, game: GameState) -> None:
        self.past.append(self.now)
        self.now, self.future = game, []

    def replace_now(self, game: GameState) -> None:
        """Put a game in place of the present one, and leave what can be undone and redone as it is."""
        self.now = game

    def undo(self) -> None:
        self.future.append(self.now)
        self.now = self.past.pop()

    def redo(self) -> None:
        self.past.append(self.now)
        self.now = self.future.pop()
