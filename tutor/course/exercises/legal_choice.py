"""The exercise of picking the one legal move from a few."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.move_words import in_a_line, movers_gist, say_with_labels
from tutor.course.exercises.question import RIGHT, Answer, ChoiceOption, ChoiceQuestion, Exercise, Feedback, Hint
from tutor.errors import TutorError
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.notation.typed import Labels
from tutor.rules.game import GameState
from tutor.rules.position import Position

_MOST_MOVES = 4


@dataclass(frozen=True, kw_only=True)
class _LegalMoveQuestion(ChoiceQuestion):
    """A question whose options are moves. Each wrong one is answered with its own refusal."""

    verdicts: tuple[Verdict, ...]  # There is one for each option.

    def grade(self, answer: Answer) -> Feedback:
        assert isinstance(answer, int)
        verdict = self.verdicts[answer]
        if verdict.legal:
            return self.if_right
        return Feedback(False, Message("feedback-wrong-option"), in_a_line(verdict), verdict, broke=verdict.rule)


def _ladder(position: Position, legal_move: Proposal) -> tuple[Hint, ...]:
    idea = Hint(Message("hint-checks-in-order"))
    piece = legal_move.piece
    if piece is None or legal_move.target is None:
        return (idea,)
    where = position.board.where
    source = (where[piece],) if piece in where else ()
    return (
        idea,
        Hint(Message("choose-hint-piece", piece=Voice.of_mover(position).name(piece)), source),
        Hint(Message("choose-hint-hex", insect=piece.insect), (legal_move.target,)),
    )


def choose_exercise(game: GameState, labels: Labels, moves: Sequence[Proposal]) -> Exercise:
    """Return the exercise of choosing among these moves. Raises TutorError unless exactly one is legal."""
    if not 2 <= len(moves) <= _MOST_MOVES or not all(move.is_action for move in moves):
        raise TutorError(f"'choose' takes a list of 2 to {_MOST_MOVES} whole moves.")
    verdicts = tuple(explain(game, move) for move in moves)
    legal_indexes = [index for index, verdict in enumerate(verdicts) if verdict.legal]
    if len(legal_indexes) != 1:
        raise TutorError(f"Exactly one of these moves must be legal, and {len(legal_indexes)} are.")
    legal = verdicts[legal_indexes[0]]
    if_right = Feedback(True, RIGHT, movers_gist(legal).sentence, legal)
    options = tuple(
        ChoiceOption(f"move-{number}", say_with_labels(game, move, labels)) for number, move in enumerate(moves, 1)
    )
    on_table = game.position.board.where
    question = _LegalMoveQuestion(
        game=game,
        labels=labels,
        prompt=Message("choose-prompt"),
        options=options,
        right=legal_indexes[0],
        if_right=if_right,
        if_wrong=if_right,  # Only the last hint uses this, to explain the legal move.
        ladder=_ladder(game.position, legal.proposal),
        spotlight=tuple(move.piece for move in moves if move.piece is not None and move.piece in on_table),
        verdicts=verdicts,
    )
    return Exercise(ExerciseKind.CHOOSE, question)
