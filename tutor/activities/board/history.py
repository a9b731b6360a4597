"""Undo and redo."""

from collections.abc import Iterable
from typing import Generic, TypeVar

State = TypeVar("State")


class History(Generic[State]):
    """What is on a table, with the states that Undo and Redo would bring back."""

    def __init__(self, states: Iterable[State]) -> None:
        """Start at the last of these states. The others can be undone to."""
        *self.past, self.now = states
        self.future: list[State] = []

    def add(self, state: State) -> None:
        """Go on to a new state. Whatever had been undone can no longer be redone."""
        self.past.append(self.now)
        self.now = state
        self.future = []

    def replace_now(self, state: State) -> None:
        """Put a state in place of the present one, and leave what can be undone and redone as it is."""
        self.now = state

    def undo(self) -> None:
        """Go back to the state before."""
        self.future.append(self.now)
        self.now = self.past.pop()

    def redo(self) -> None:
        """Go on to the state that was last undone."""
        self.past.append(self.now)
        self.now = self.future.pop()
