"""Reach the star in a move or two, while the other side waits."""

from __future__ import annotations

from dataclasses import dataclass, replace

from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.moving import move_hints, refused
from tutor.course.exercises.question import Answer, Exercise, Feedback, Hint, MoveQuestion
from tutor.errors import TutorError
from tutor.explainer.routine import explain
from tutor.language.message import Words
from tutor.notation.moves import COUNTS, STAR, Proposal
from tutor.notation.typed import Labels
from tutor.rules.game import GameState
from tutor.rules.moves import own_moves
from tutor.rules.position import PieceMove, Position

MAX_MOVES = 2


def _again(position: Position, move: PieceMove) -> Position:
    return position.after(move).after(None)


@dataclass(frozen=True, kw_only=True)
class StarQuestion(MoveQuestion):
    moves: int

    def _ways(self, position: Position, moves: int) -> list[PieceMove]:
        """The moves that reach the star, or leave it within reach in the moves that are left."""
        grid, star = position.board.grid, self.labels[STAR]
        every = [PieceMove(piece, at) for piece, landings in own_moves(position).items() for at in grid.hexes(landings)]
        return [
            one for one in every if one.target == star or (moves > 1 and self._ways(_again(position, one), moves - 1))
        ]

    def check(self) -> None:
        if self.moves > 1 and self._ways(self.game.position, self.moves - 1):
            raise TutorError(f"The star can be reached in fewer than {self.moves} moves.")

    def grade(self, answer: Answer) -> Feedback:
        assert isinstance(answer, Proposal)
        verdict, position, move = explain(self.game, answer), self.game.position, answer.action
        if not verdict.legal:
            return refused(verdict)
        if move is None or move not in self._ways(position, self.moves):
            far = "the star is now too far" if self.moves > 1 else "it misses the star"
            short = far if move and move.piece in position.board.where else "only a move counts here"
            return Feedback(False, "Not yet", f"That is legal, but {short}.", verdict)
        if self.moves == 1:
            return Feedback(True, "You reached the star", "", verdict, game=self.game.after(move))
        game = GameState(_again(position, move))
        return Feedback(True, "Good", "", game=game, then=replace(self, game=game, moves=1, prompt="One more move"))

    def solutions(self) -> list[Answer]:
        return [Proposal(*move) for move in self._ways(self.game.position, self.moves)]

    def mistake(self) -> Answer:
        return Proposal()

    def hints(self, idea: Words) -> list[Hint]:
        first, *_ = self._ways(self.game.position, self.moves)
        return move_hints(self, idea or "Choose one of your pieces, then where it goes.", Proposal(*first))


def star_exercise(game: GameState, labels: Labels, moves: int) -> Exercise:
    if STAR not in labels:
        raise TutorError("'star' needs a * in the page's diagram.")
    prompt = "Reach the star" + (f" in {COUNTS[moves]} moves" if moves > 1 else "")
    return Exercise(ExerciseKind.STAR, StarQuestion(game=game, labels=labels, prompt=prompt, moves=moves))
