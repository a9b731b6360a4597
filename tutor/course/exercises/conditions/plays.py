"""Conditions on the move itself: what is played, and where it ends."""

from abc import abstractmethod
from dataclasses import dataclass

from tutor.course.exercises.conditions.base import Condition, Shortfall
from tutor.language.message import Message
from tutor.language.voice import PieceName, Voice
from tutor.notation.descriptions import say_label, say_place
from tutor.notation.moves import Proposal
from tutor.rules import moves
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Piece


class WhatIsPlayed(Condition):
    """A condition on the piece that is played. A prompt says it in one breath with the places that follow it."""

    @abstractmethod
    def aim_ending(self, place: Message) -> Message:
        """Return the aim together with a place, such as "move your Ant so that it ends on X"."""


class WhereItEnds(Condition):
    """A condition on the hex where the played piece ends."""

    @property
    @abstractmethod
    def place(self) -> Message:
        """The place is where the piece must end, such as "on X" or "beside their Queen"."""

    @property
    def aim(self) -> Message:
        return Message("goal-reach", place=self.place)

    def shortfall(self, after: GameState) -> Shortfall:
        return Shortfall(Message("goal-reach-missed", place=self.place))


def _placed_piece(after: GameState) -> Piece | None:
    """Return the piece that the last move took from the hand, if it took one."""
    if after.action is None or after.position.last_moved is not None:
        return None
    return after.action.piece


class PlaceAnyPiece(WhatIsPlayed):
    """The move must be a placement."""

    @property
    def aim(self) -> Message:
        return Message("goal-place-any")

    def aim_ending(self, place: Message) -> Message:
        return Message("goal-place-any-there", place=place)

    def is_met(self, after: GameState) -> bool:
        return _placed_piece(after) is not None

    def shortfall(self, after: GameState) -> Shortfall:
        return Shortfall(Message("goal-place-any-missed"))


@dataclass(frozen=True)
class PlaceInsect(WhatIsPlayed):
    """The move must place this piece, or another of the same insect."""

    piece: Piece

    @property
    def _name(self) -> PieceName:
        return Voice.of_mover(self.position).kind(self.piece._replace(colour=self.position.to_move))

    @property
    def aim(self) -> Message:
        return Message("goal-place", piece=self._name, is_unique=not self.piece.is_numbered)

    def aim_ending(self, place: Message) -> Message:
        return Message("goal-place-there", piece=self._name, is_unique=not self.piece.is_numbered, place=place)

    def is_met(self, after: GameState) -> bool:
        placed = _placed_piece(after)
        return placed is not None and placed.insect is self.piece.insect

    def shortfall(self, after: GameState) -> Shortfall:
        return Shortfall(Message("goal-place-missed", piece=self._name, is_unique=not self.piece.is_numbered))


class MoveAnyPiece(WhatIsPlayed):
    """A piece that is on the table must change its hex."""

    @property
    def aim(self) -> Message:
        return Message("goal-move-any")

    def aim_ending(self, place: Message) -> Message:
        return Message("goal-move-any-there", place=place)

    def is_met(self, after: GameState) -> bool:
        return after.position.last_moved is not None

    def shortfall(self, after: GameState) -> Shortfall:
        return Shortfall(Message("goal-move-any-missed"))


@dataclass(frozen=True)
class MovePiece(WhatIsPlayed):
    """This piece must change its hex."""

    piece: Piece

    @property
    def aim(self) -> Message:
        return Message("goal-move", piece=self.name_of(self.piece))

    def aim_ending(self, place: Message) -> Message:
        return Message("goal-move-there", piece=self.name_of(self.piece), place=place)

    def is_met(self, after: GameState) -> bool:
        return after.position.last_moved == self.piece

    def shortfall(self, after: GameState) -> Shortfall:
        return Shortfall(Message("goal-move-missed", piece=self.name_of(self.piece)))


@dataclass(frozen=True)
class Relocate(WhatIsPlayed):
    """This piece must go to a hex that a Pillbug's power can take it to."""

    piece: Piece

    @property
    def aim(self) -> Message:
        return Message("goal-relocate", piece=self.name_of(self.piece))

    def aim_ending(self, place: Message) -> Message:
        return Message("goal-relocate-there", piece=self.name_of(self.piece), place=place)

    def is_met(self, after: GameState) -> bool:
        move = after.action
        return move is not None and move.piece == self.piece and bool(moves.able_to_relocate(self.position, move))

    def shortfall(self, after: GameState) -> Shortfall:
        if after.action is not None and after.action.piece == self.piece:
            return Shortfall(Message("goal-relocate-unaided", piece=self.name_of(self.piece)))
        return Shortfall(Message("goal-relocate-missed", piece=self.name_of(self.piece)))


@dataclass(frozen=True)
class Reach(WhereItEnds):
    """A piece must end on this hex."""

    target: Hex | None  # It is None if the author names the hex by a piece that is not on the table.
    anchor: Piece | None  # The author names the hex by this piece.
    label: str | None  # Or they name it by this letter or star.

    @property
    def place(self) -> Message:
        if self.label:
            return Message("goal-on-named-hex", hex=say_label(self.label))
        return say_place(self.position.board, Proposal(None, self.target, self.anchor), self.name_of)

    def is_met(self, after: GameState) -> bool:
        return after.action is not None and after.action.target == self.target


class ReachSecret(Reach):
    """A piece must end on a hex that only the page's own text describes."""

    @property
    def place(self) -> Message:
        return Message("goal-where-the-text-says")

    def shortfall(self, after: GameState) -> Shortfall:
        return Shortfall(Message("goal-reach-secret-missed"))


@dataclass(frozen=True)
class Touch(WhereItEnds):
    """A piece must end beside this one."""

    piece: Piece

    @property
    def place(self) -> Message:
        return Message("goal-beside", piece=self.name_of(self.piece))

    def is_met(self, after: GameState) -> bool:
        return after.action is not None and after.action.target.distance(after.position.board.where[self.piece]) == 1
