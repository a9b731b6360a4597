"""Conditions on what holds a piece back: pins, covers and gates."""

from dataclasses import dataclass

from tutor.coach import ideas
from tutor.coach.ideas import Fact, Idea, MoveEffect
from tutor.course.exercises.conditions.base import ENDS_THE_GAME, Condition, Shortfall, has_lost
from tutor.explainer.aftermath import aftermath
from tutor.explainer.routine import explain
from tutor.language.message import Message
from tutor.language.voice import PieceName
from tutor.notation.descriptions import say_label, say_place
from tutor.notation.moves import Proposal
from tutor.rules import moves
from tutor.rules.connectivity import is_free, is_pinned
from tutor.rules.game import GameState
from tutor.rules.ids import Rule
from tutor.rules.pieces import QUEENS, Piece
from tutor.rules.position import Action, PieceMove


class NoSelfPin(Condition):
    """The move must pin none of the mover's pieces that was not pinned before."""

    rule = Rule.ONE_HIVE

    @property
    def aim(self) -> Message:
        return Message("goal-no-self-pin")

    def is_met(self, after: GameState) -> bool:
        return not aftermath(after).self_pinned

    def shortfall(self, after: GameState) -> Shortfall:
        pinned = aftermath(after).self_pinned
        return Shortfall(Message("goal-no-self-pin-missed", pieces=tuple(map(self.name_of, pinned))), lifted=pinned[0])


@dataclass(frozen=True)
class _OnePiece(Condition):
    """A condition on whether one piece is held after the move."""

    piece: Piece

    @property
    def name(self) -> PieceName:
        """This is the piece as the prompt names it."""
        return self.name_of(self.piece)

    def idea(self, action: Action) -> Idea:
        return ideas.holding(self.position, action, [self.piece])


class Pin(_OnePiece):
    """The piece must be pinned, and not covered."""

    rule = Rule.ONE_HIVE

    @property
    def aim(self) -> Message:
        if is_pinned(self.position.board, self.piece):
            return Message("goal-keep-pinned", piece=self.name)
        return Message("goal-pin", piece=self.name)

    @property
    def achievement(self) -> Message:
        return Message("goal-pin-met", piece=self.name)

    def is_met(self, after: GameState) -> bool:
        board = after.position.board
        return not board.is_covered(self.piece) and is_pinned(board, self.piece)

    def shortfall(self, after: GameState) -> Shortfall:
        if after.position.board.is_covered(self.piece):
            return Shortfall(Message("goal-pin-covered", piece=self.name), pointed=self.piece)
        return Shortfall(Message("goal-pin-missed", piece=self.name), lifted=self.piece)


class Free(_OnePiece):
    """The piece must be neither pinned nor covered."""

    rule = Rule.ONE_HIVE

    @property
    def aim(self) -> Message:
        if is_free(self.position.board, self.piece):
            return Message("goal-keep-free", piece=self.name)
        return Message("goal-free", piece=self.name)

    @property
    def achievement(self) -> Message:
        return Message("goal-free-met", piece=self.name)

    def is_met(self, after: GameState) -> bool:
        return is_free(after.position.board, self.piece)

    def shortfall(self, after: GameState) -> Shortfall:
        if after.position.board.is_covered(self.piece):
            return Shortfall(Message("goal-free-covered", piece=self.name), pointed=self.piece)
        return Shortfall(Message("goal-free-pinned", piece=self.name), lifted=self.piece)


@dataclass(frozen=True)
class Relieve(_OnePiece):
    """The piece must stay where it is and be free, while another takes over the pins that it alone holds."""

    prisoners: tuple[Piece, ...]

    rule = Rule.ONE_HIVE

    @property
    def aim(self) -> Message:
        return Message("goal-relieve", piece=self.name, prisoners=tuple(map(self.name_of, self.prisoners)))

    @property
    def achievement(self) -> Message:
        return Message("goal-relieve-met", piece=self.name)

    def _has_stayed(self, after: GameState) -> bool:
        return after.position.board.where[self.piece] == self.position.board.where[self.piece]

    def is_met(self, after: GameState) -> bool:
        board = after.position.board
        if not self._has_stayed(after) or not is_free(board, self.piece):
            return False
        once_left = board.without(self.piece)
        return all(is_pinned(board, prisoner) and is_pinned(once_left, prisoner) for prisoner in self.prisoners)

    def shortfall(self, after: GameState) -> Shortfall:
        board = after.position.board
        for prisoner in self.prisoners:
            pin = Pin(self.position, prisoner)
            if not pin.is_met(after):
                return pin.shortfall(after)
        if board.is_covered(self.piece):
            return Shortfall(Message("goal-relieve-stuck", piece=self.name), pointed=self.piece)
        if is_pinned(board, self.piece):
            return Shortfall(Message("goal-relieve-stuck", piece=self.name), lifted=self.piece)
        once_left = board.without(self.piece)
        if loose := tuple(prisoner for prisoner in self.prisoners if not is_pinned(once_left, prisoner)):
            sentence = Message("goal-relieve-missed", piece=self.name, prisoners=tuple(map(self.name_of, loose)))
            return Shortfall(sentence, lifted=self.piece, loose=loose)
        return Shortfall(Message("goal-relieve-left", piece=self.name), pointed=self.piece)

    def idea(self, action: Action) -> Idea:
        return Idea(self.position, action, tuple(Fact(MoveEffect.TAKES_OVER, prisoner) for prisoner in self.prisoners))


class Cover(_OnePiece):
    """The piece must have another on top of it."""

    rule = Rule.COVERED

    @property
    def aim(self) -> Message:
        return Message("goal-cover", piece=self.name)

    @property
    def achievement(self) -> Message:
        return Message("goal-cover-met", piece=self.name)

    def is_met(self, after: GameState) -> bool:
        return after.position.board.is_covered(self.piece)

    def shortfall(self, after: GameState) -> Shortfall:
        return Shortfall(Message("goal-cover-missed", piece=self.name), pointed=self.piece)


class Stop(_OnePiece):
    """The piece, which is the opponent's, must have nowhere to go, for whatever reason."""

    @property
    def aim(self) -> Message:
        return Message("goal-stop", piece=self.name)

    @property
    def achievement(self) -> Message:
        return Message("goal-stop-met", piece=self.name)

    def is_met(self, after: GameState) -> bool:
        return not has_lost(after) and not moves.landings(after.position, self.piece)

    def shortfall(self, after: GameState) -> Shortfall:
        position = after.position
        if position.result():
            return ENDS_THE_GAME
        where = position.board.where
        quarry = where.get(QUEENS[self.position.to_move], where[self.piece])
        target = min(position.board.grid.hexes(moves.landings(position, self.piece)), key=quarry.distance)
        return Shortfall(Message("goal-stop-missed", piece=self.name), reply=PieceMove(self.piece, target))


@dataclass(frozen=True)
class CloseGate(Condition):
    """A gate, and nothing else, must stop a move that the opponent threatens to make."""

    threat: PieceMove
    anchor: Piece | None  # The author names the threat's hex by this piece.
    label: str | None  # The diagram gives that hex this letter or star.

    rule = Rule.GATE

    @property
    def _proposal(self) -> Proposal:
        return Proposal(self.threat.piece, self.threat.target, self.anchor)

    @property
    def _destination(self) -> Message:
        if self.label:
            return Message("goal-to-named-hex", hex=say_label(self.label))
        place = say_place(self.position.board, self._proposal, self.name_of)
        if self.threat.target in self.position.board.stacks:
            return place
        return Message("goal-to-hex", place=place)

    @property
    def aim(self) -> Message:
        return Message("goal-gate", piece=self.name_of(self.threat.piece), destination=self._destination)

    @property
    def achievement(self) -> Message:
        return Message("goal-gate-met", piece=self.name_of(self.threat.piece), destination=self._destination)

    def is_met(self, after: GameState) -> bool:
        if moves.is_legal(after.position, self.threat):
            return False
        return explain(after, self._proposal).rule in (Rule.GATE, Rule.HEIGHT_GATE)

    def shortfall(self, after: GameState) -> Shortfall:
        name = self.name_of(self.threat.piece)
        if after.position.result():
            return ENDS_THE_GAME
        target = self.threat.target
        if not moves.is_legal(after.position, self.threat):
            sentence = Message("goal-gate-missed", piece=name)
        elif after.position.board.height(target) > self.position.board.height(target):
            sentence = Message("goal-gate-climbed", piece=name)  # The hex's letter is hidden under the played piece.
        else:
            sentence = Message("goal-gate-open", piece=name, destination=self._destination)
        return Shortfall(sentence, prospect=Proposal.from_action(self.threat))

    def idea(self, action: Action) -> Idea:
        return Idea(self.position, action, (Fact(MoveEffect.GATES, self.threat.piece, self.threat.target),))
