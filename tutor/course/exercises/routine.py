"""Do the routine yourself: select, lift, trace and count, corrected at the step that goes wrong."""

from __future__ import annotations

from dataclasses import dataclass, replace

from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.marking import group_question
from tutor.course.exercises.moving import say_with_labels, told
from tutor.course.exercises.question import (
    CheckedMarks,
    ChoiceOption,
    ChoiceQuestion,
    Exercise,
    Feedback,
    Hint,
    MarkQuestion,
    Question,
)
from tutor.errors import TutorError
from tutor.explainer.routine import explain
from tutor.explainer.wording.phrases import counted
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.notation.typed import Labels
from tutor.rules.game import GameState
from tutor.rules.ids import Rule


@dataclass(frozen=True, kw_only=True)
class _Select(MarkQuestion):
    """Choose the hex where the moving piece stands."""

    move: Proposal
    then: Question

    def right(self) -> Feedback:
        return Feedback(True, "Right", "Only that hex matters for now.", then=self.then)

    def correction(self, marks: CheckedMarks) -> Feedback:
        if marks.explained == self.move.target:
            return Feedback(False, "That is the destination", "Put it out of mind: no landing can excuse a bad lift.")
        return Feedback(False, "Not that hex", "Look at the hex where the moving piece stands now.")


def routine_exercise(game: GameState, labels: Labels, move: Proposal) -> Exercise:
    verdict, piece = explain(game, move), move.piece
    lift = verdict.lift
    if piece is None or lift is None or move.target in (None, lift.source):
        raise TutorError(
            f"The routine needs a piece that may be used now, and another hex to send it to. {verdict.summary}"
        )
    count, stays = len(lift.groups), lift.source in lift.board.stacks

    def ask(
        prompt: str,
        options: tuple[ChoiceOption, ...],
        right: int,
        done: Feedback,
        wrong: Feedback,
        idea: str,
        *,
        up: bool = True,
    ) -> Question:
        return ChoiceQuestion(
            game=game,
            labels=labels,
            prompt=prompt,
            shown=None if up else Proposal(piece),
            lifted=piece if up else None,
            options=options,
            right=right,
            if_right=done,
            if_wrong=wrong,
            ladder=(Hint(idea),),
        )

    name, sentence = Voice.of_mover(game.position).name(piece), told(verdict).sentence
    ending = (
        "It is pinned."
        if lift.splits
        else f"It may be lifted{', but the move fails later' if verdict.rule else ''}. {sentence}"
    )
    if stays:
        left = f"With {name} lifted, the piece under it still fills that hex."
    else:
        left = f"With {name} lifted, its hex is empty, and links nothing."
    counting = ask(
        "Step 5. How many groups are there?",
        (
            ChoiceOption("one-group", "One: it may be lifted"),
            ChoiceOption("two-groups", "Two: it is pinned"),
            ChoiceOption("three-groups", "Three: it is pinned"),
        ),
        count - 1,
        Feedback(True, f"Right: {counted(count, 'group')}", ending, verdict),
        Feedback(False, "Count again", f"The lift leaves {counted(count, 'group')}.", split=piece),
        "Did the trace reach every piece? If not, trace again from one that it missed.",
    )
    counting = replace(counting, traced=frozenset(lift.groups[0]))
    traced = Feedback(True, "Right", "That is all that the trace reaches.", then=counting)
    tracing = group_question(game, labels, piece, lift.rings[0][0], traced, "Step 4: trace the hive.")
    lifting = ask(
        f"Step 3. Lift {name}. What is its hex then?",
        (ChoiceOption("empty", "Empty"), ChoiceOption("occupied", "Still occupied")),
        int(stays),
        Feedback(True, "Right", left, then=tracing),
        Feedback(False, "Look again", left, lifted=piece),
        "Is the piece alone on its hex, or on top of a stack?",
        up=False,
    )
    selecting = _Select(
        game=game,
        labels=labels,
        prompt=f"{say_with_labels(game, move, labels)}? Steps 1 and 2: choose the one hex to look at first",
        shown=move,
        wanted=frozenset([lift.source]),
        idea="Whether a piece may leave has nothing to do with where it is going.",
        single=True,
        move=move,
        then=lifting,
    )
    return Exercise(ExerciseKind.ROUTINE, selecting, Rule.ONE_HIVE, verdict)
