"""The exercise of doing the routine yourself: lift, trace and count. Each step is a question of its own."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.marks import group_question
from tutor.course.exercises.move_words import movers_gist, phrase_with_labels
from tutor.course.exercises.question import (
    RIGHT,
    ChoiceOption,
    ChoiceQuestion,
    Exercise,
    Feedback,
    Hint,
    Question,
)
from tutor.errors import TutorError
from tutor.explainer.evidence import Lift
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.catalogue import english
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.notation.typed import Labels
from tutor.rules.game import GameState
from tutor.rules.ids import Rule
from tutor.rules.pieces import Piece

_EMPTY = ChoiceOption("empty", Message("practise-lift-option-empty"))
_OCCUPIED = ChoiceOption("occupied", Message("practise-lift-option-occupied"))
_GROUP_COUNTS = ("one-group", "two-groups", "three-groups")  # These are options' ids. No lift leaves more groups.


@dataclass(frozen=True)
class _Steps:
    """The questions of the routine for one move. Each holds the next, in the feedback on its right answer."""

    game: GameState
    labels: Labels
    move: Proposal
    verdict: Verdict
    piece: Piece
    lift: Lift

    def first_question(self) -> Question:
        """Return the question of step 3, the lift. Steps 1 and 2 are only told, since the board marks the piece."""
        name = Voice.of_mover(self.game.position).name(self.piece)
        if self.lift.source in self.lift.board.stacks:
            answer = _OCCUPIED
            reason = Message("practise-lift-occupied", piece=name)
        else:
            answer = _EMPTY
            reason = Message("practise-lift-empty", piece=name)
        options = (_EMPTY, _OCCUPIED)
        return ChoiceQuestion(
            game=self.game,
            labels=self.labels,
            prompt=Message("practise-lift-prompt", move=phrase_with_labels(self.game, self.move, self.labels)),
            shown=self.move,
            options=options,
            right=options.index(answer),
            if_right=Feedback(True, RIGHT, reason, then=self._trace()),
            if_wrong=Feedback(False, Message("practise-lift-wrong"), reason, lifted=self.piece),
            ladder=(Hint(Message("practise-lift-hint")),),
        )

    def _trace(self) -> Question:
        start = self.lift.rings[0][0]
        if_right = Feedback(True, RIGHT, Message("practise-trace-right"), then=self._count())
        return group_question(self.game, self.labels, self.piece, start, if_right, Message("practise-trace-step"))

    def _count(self) -> Question:
        groups = len(self.lift.groups)
        options = tuple(
            ChoiceOption(option_id, Message("practise-count-option", groups=count, insect=self.piece.insect))
            for count, option_id in enumerate(_GROUP_COUNTS, 1)
        )
        correction = Message("practise-count-wrong-reason", groups=groups)
        return ChoiceQuestion(
            game=self.game,
            labels=self.labels,
            prompt=Message("practise-count-prompt"),
            lifted=self.piece,
            traced=frozenset(self.lift.groups[0]),
            options=options,
            right=groups - 1,
            if_right=Feedback(True, Message("practise-count-right", groups=groups), self._conclusion(), self.verdict),
            if_wrong=Feedback(False, Message("practise-count-wrong"), correction, split=self.piece),
            ladder=(Hint(Message("practise-count-hint")),),
        )

    def _conclusion(self) -> Words:
        if self.lift.splits:
            return Message("practise-pinned", insect=self.piece.insect)
        free = Message("practise-free", insect=self.piece.insect, is_legal=self.verdict.rule is None)
        return sentences(free, movers_gist(self.verdict).sentence)


def routine_exercise(game: GameState, labels: Labels, move: Proposal) -> Exercise:
    """Return the exercise of doing the routine for a move. Raises TutorError if the move never comes to a lift."""
    verdict = explain(game, move)
    if move.piece is None or verdict.lift is None or move.target in (None, verdict.lift.source):
        reason = english(verdict.summary)
        raise TutorError(f"The routine needs a piece that may be used now, and another hex to send it to. {reason}")
    steps = _Steps(game, labels, move, verdict, move.piece, verdict.lift)
    return Exercise(ExerciseKind.ROUTINE, steps.first_question(), Rule.ONE_HIVE, verdict)
