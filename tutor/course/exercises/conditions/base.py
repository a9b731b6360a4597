"""What every condition on a move has in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from tutor.coach.ideas import Idea
from tutor.language.message import Message
from tutor.language.voice import PieceName, Voice
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import Piece
from tutor.rules.position import Action, PieceMove, Position, Result


class Shortfall(NamedTuple):
    """How a legal move fails a condition, with what the board can show of that."""

    sentence: Message
    lifted: Piece | None = None  # Lifting this piece shows whether it is pinned.
    reply: PieceMove | None = None  # The opponent can still make this move.
    prospect: Proposal | None = None  # The opponent's move is shown unmade: its route, or what stops it.
    open_hexes: tuple[Hex, ...] = ()  # These hexes should have been filled, or closed to the opponent.
    pointed: Piece | None = None  # This piece is pointed out, as covered if it is.
    loose: tuple[Piece, ...] = ()  # These pieces are not pinned once `lifted` is off the table.


ENDS_THE_GAME = Shortfall(Message("goal-ends-the-game"))  # The board then shows the surrounded Queen.


def has_lost(after: GameState) -> bool:
    """Return whether the side that made the last move has lost by it."""
    return after.position.result() is Result.win_for(after.position.to_move)


@dataclass(frozen=True)
class Condition(ABC):
    """Something that a move must bring about. Any legal move that does so meets it.

    `is_met` is asked of every legal move when a lesson is proved, so it makes no words. In each method, `after` is the
    game just after the move.
    """

    position: Position  # The move is made from this position.

    rule: ClassVar[Rule | None] = None  # Meeting the condition turns on this rule.

    @property
    @abstractmethod
    def aim(self) -> Message:
        """The aim is what the prompt asks for, such as "pin their Ant"."""

    @property
    def achievement(self) -> Message | None:
        """This sentence is said once the condition is met, unless the move's idea already shows that it is."""
        return None

    @abstractmethod
    def is_met(self, after: GameState) -> bool:
        """Return whether a move meets the condition."""

    @abstractmethod
    def shortfall(self, after: GameState) -> Shortfall:
        """Return how a move fails, given that it does not meet the condition."""

    def idea(self, action: Action) -> Idea:
        """Return the idea of a move that meets the condition."""
        return Idea(self.position, action)

    def name_of(self, piece: Piece) -> PieceName:
        """Name a piece as the prompt does."""
        return Voice.of_mover(self.position).name(piece)
