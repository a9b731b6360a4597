"""Only one of these moves is legal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.course.exercises.judging import IN_ORDER
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.moving import in_a_line, say_with_labels, told
from tutor.course.exercises.question import Answer, ChoiceOption, ChoiceQuestion, Exercise, Feedback, Hint
from tutor.errors import TutorError
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.notation.typed import Labels
from tutor.rules.game import GameState


@dataclass(frozen=True, kw_only=True)
class _OneLegal(ChoiceQuestion):
    verdicts: tuple[Verdict, ...]

    def grade(self, answer: Answer) -> Feedback:
        assert isinstance(answer, int)
        verdict = self.verdicts[answer]
        return (
            self.if_right
            if verdict.legal
            else Feedback(False, "Not that one", in_a_line(verdict), verdict, broke=verdict.rule)
        )


def choose_exercise(game: GameState, labels: Labels, moves: Sequence[Proposal]) -> Exercise:
    if not 2 <= len(moves) <= 4 or not all(move.is_action for move in moves):
        raise TutorError("'choose' takes a list of 2 to 4 whole moves.")
    verdicts = tuple(explain(game, move) for move in moves)
    legal = [verdict for verdict in verdicts if verdict.legal]
    if len(legal) != 1:
        raise TutorError(f"Exactly one of these moves must be legal, and {len(legal)} are.")
    where, (piece, target, _) = game.position.board.where, legal[0].proposal
    ladder = [Hint(IN_ORDER)]
    if piece is not None and target is not None:
        ladder.append(
            Hint(
                f"Look hardest at {Voice.of_mover(game.position).name(piece)}.",
                (where[piece],) if piece in where else (),
            )
        )
        ladder.append(Hint("Can it get to the hex shown?", (target,)))
    right = Feedback(True, "Right", f"{told(legal[0]).sentence}", legal[0])
    question = _OneLegal(
        game=game,
        labels=labels,
        prompt="Only one of these is legal. Which?",
        options=tuple(
            ChoiceOption(f"move-{number}", say_with_labels(game, move, labels)) for number, move in enumerate(moves, 1)
        ),
        right=verdicts.index(legal[0]),
        if_right=right,
        if_wrong=right,
        ladder=tuple(ladder),
        spotlight=tuple(move.piece for move in moves if move.piece is not None and move.piece in where),
        verdicts=verdicts,
    )
    return Exercise(ExerciseKind.CHOOSE, question)
