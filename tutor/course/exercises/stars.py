"""The exercise of reaching the star in a move or two, while the other side waits."""

from __future__ import annotations

from dataclasses import dataclass, replace

from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.move_words import move_hints, refused
from tutor.course.exercises.question import Answer, Exercise, Feedback, Hint, MoveQuestion
from tutor.errors import TutorError
from tutor.explainer.routine import explain
from tutor.language.message import Message, Words
from tutor.notation.moves import STAR, Proposal
from tutor.notation.typed import Labels
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.moves import own_moves
from tutor.rules.position import PASS, Action, PieceMove, Position

MAX_MOVES = 2


def _to_move_again(position: Position, move: PieceMove) -> Position:
    """Return the position after a move, once the other side has waited."""
    return position.after(move).after(PASS)


def _moves_towards(star: Hex, position: Position, moves_left: int) -> list[PieceMove]:
    """Return the moves that reach the star, or that leave it within reach of the moves that are then left."""
    good_moves = []
    for piece, landings in own_moves(position).items():
        for target in position.board.grid.hexes(landings):
            move = PieceMove(piece, target)
            if target == star or (
                moves_left > 1 and _moves_towards(star, _to_move_again(position, move), moves_left - 1)
            ):
                good_moves.append(move)
    return good_moves


@dataclass(frozen=True, kw_only=True)
class StarQuestion(MoveQuestion):
    """A question that is answered by any move which keeps the star within reach."""

    moves: int  # The learner has this many moves left, counting this one.

    def _right_moves(self) -> list[PieceMove]:
        return _moves_towards(self.labels[STAR], self.game.position, self.moves)

    def check(self) -> None:
        if self.moves > 1 and _moves_towards(self.labels[STAR], self.game.position, self.moves - 1):
            raise TutorError(f"The star can be reached in fewer than {self.moves} moves.")

    def grade(self, answer: Answer) -> Feedback:
        assert isinstance(answer, Proposal)
        verdict = explain(self.game, answer)
        if not verdict.legal:
            return refused(verdict)
        move = answer.action
        if move is None or move not in self._right_moves():
            return Feedback(False, Message("feedback-not-yet"), self._shortfall(move), verdict)
        if self.moves == 1:
            return Feedback(True, Message("star-reached"), "", verdict, game=self.game.after(move))
        game = GameState(_to_move_again(self.game.position, move))
        last_question = replace(self, game=game, moves=1, prompt=Message("star-last-prompt"))
        return Feedback(True, Message("star-on-the-way"), "", game=game, then=last_question)

    def _shortfall(self, action: Action) -> Message:
        if action is None or action.piece not in self.game.position.board.where:
            return Message("star-not-a-move")
        return Message("star-too-far") if self.moves > 1 else Message("star-missed")

    def solutions(self) -> list[Answer]:
        return [Proposal.from_action(move) for move in self._right_moves()]

    def mistake(self) -> Answer:
        return Proposal.from_action(PASS)

    def hints(self, idea: Words) -> list[Hint]:
        return move_hints(self, Hint(idea or Message("star-hint")), Proposal.from_action(self._right_moves()[0]))


def star_exercise(game: GameState, labels: Labels, moves: int) -> Exercise:
    """Return the exercise of reaching the star in this many moves. Raises TutorError if the diagram has no star."""
    if STAR not in labels:
        raise TutorError("'star' needs a * in the page's diagram.")
    question = StarQuestion(game=game, labels=labels, prompt=Message("star-prompt", moves=moves), moves=moves)
    return Exercise(ExerciseKind.STAR, question)
