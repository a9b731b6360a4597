"""What every condition on a move has in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from tutor.coach.ideas import Idea
from tutor.language.message import Message
from tutor.language.voice import PieceName, Voice
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import Piece
from tutor.rules.position import Action, PieceMove, Position


class Shortfall(NamedTuple):
    """How a legal move fails a condition, with what the board can show of that."""

    sentence: Message
    lifted: Piece | None = None  # Lifting this piece shows whether it is pinned.
    reply: PieceMove | None = None  # The opponent can still make this move.
    open_hexes: tuple[Hex, ...] = ()  # These hexes beside the opposing Queen are still empty.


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
