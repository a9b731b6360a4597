"""The forecast's view of a game and of its moves. It is cheap, so every ply can be screened with it."""

from __future__ import annotations

from typing import NamedTuple

from tutor.rules.game import GameState
from tutor.rules.moves import is_legal
from tutor.rules.pieces import Colour
from tutor.rules.position import Action, Position
from tutor.search.candidates import promising
from tutor.search.evaluation import chance


def chances(game: GameState) -> list[float]:
    """Return White's estimated chance after each ply. Each depends on that position alone."""
    return [chance(state.position, Colour.WHITE) for state in game.history()[1:]]


class Outlook(NamedTuple):
    """How a move turns out, once the opponent has made the reply that the forecast likes best."""

    end: Position  # This is the position after that reply, or after the move if it ends the game.
    chance: float  # This is the mover's.


class Outlooks:
    """The outlooks of the moves in one position. A reply that spoils one move is tried first against the next."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._spoilers: list[Action] = []

    def of(self, action: Action) -> Outlook:
        """Return an action's outlook."""
        outlook = self.at_least(action, 0)
        assert outlook is not None
        return outlook

    def at_least(self, action: Action, floor: float) -> Outlook | None:
        """Return an action's outlook, or None as soon as a reply brings the mover's chance below the floor."""
        after = self._position.after(action)
        if after.result():
            outlook = self._outlook(after)
            return outlook if outlook.chance >= floor else None
        for reply in self._spoilers if floor else ():
            if is_legal(after, reply) and self._outlook(after.after(reply)).chance < floor:
                return None
        outlooks = {}
        for reply in promising(after):
            outlooks[reply] = self._outlook(after.after(reply))
            if outlooks[reply].chance < floor:
                break
        best_reply = min(outlooks, key=lambda reply: outlooks[reply].chance)
        if best_reply not in self._spoilers:
            self._spoilers.insert(0, best_reply)
        return outlooks[best_reply] if outlooks[best_reply].chance >= floor else None

    def _outlook(self, end: Position) -> Outlook:
        return Outlook(end, chance(end, self._position.to_move))
