"""The exercise in which the learner tries a given move, legal or not, and watches the routine."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.move_words import move_hints, movers_gist, phrase_with_labels
from tutor.course.exercises.question import Answer, Exercise, Feedback, Hint, MoveQuestion
from tutor.explainer.routine import explain
from tutor.language.message import Message, Words, sentences
from tutor.notation.moves import Proposal
from tutor.notation.typed import Labels
from tutor.rules.game import GameState
from tutor.rules.pieces import Insect, Piece


@dataclass(frozen=True, kw_only=True)
class TryQuestion(MoveQuestion):
    """A question that is answered by proposing the very move that it shows."""

    move: Proposal

    def is_the_move(self, proposal: Proposal) -> bool:
        """Return whether a proposal is the move to try.

        Any piece in hand stands for another of its kind, and on an empty table any hex will do.
        """
        on_table = self.game.position.board.where
        asked = self.move.piece
        given = proposal.piece
        is_same_hex = proposal.target == self.move.target
        if asked is None or given is None or asked in on_table or given in on_table:
            return given == asked and is_same_hex
        is_same_kind = given.colour is asked.colour and given.insect is asked.insect
        return is_same_kind and (is_same_hex or not on_table)

    def grade(self, answer: Answer) -> Feedback:
        assert isinstance(answer, Proposal)
        verdict = explain(self.game, answer)
        words = movers_gist(verdict)
        is_playable = verdict.aftermath is not None  # A question about a piece can be legal, but cannot be played.
        if self.is_the_move(answer):
            after = self.game.after(answer.action) if is_playable else None
            return Feedback(True, words.headline, words.sentence, verdict, game=after)
        headline = Message("try-other-move") if verdict.legal else words.headline
        if is_playable:
            return Feedback(False, headline, Message("try-other-legal"), verdict)
        return Feedback(False, headline, sentences(words.sentence, Message("try-other-also")), verdict)

    def solutions(self) -> list[Answer]:
        return [self.move]

    def mistake(self) -> Answer:
        if self.move.piece is None:
            return Proposal(Piece(self.game.position.to_move, Insect.QUEEN))
        return Proposal()

    def hints(self, idea: Words) -> list[Hint]:
        return move_hints(self, Hint(idea or Message("try-hint")), self.move)


def try_exercise(game: GameState, labels: Labels, move: Proposal) -> Exercise:
    """Return the exercise of trying a move, or of asking where a piece can go."""
    phrase = phrase_with_labels(game, move, labels)
    prompt = Message("try-prompt", move=phrase) if move.is_action else Message("try-ask-prompt", move=phrase)
    question = TryQuestion(game=game, labels=labels, prompt=prompt, shown=move, move=move)
    verdict = explain(game, move)
    return Exercise(ExerciseKind.TRY, question, verdict.rule, verdict)
