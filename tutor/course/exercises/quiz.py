"""The exercise that asks a question of the author's own, with a reply for each option."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.question import RIGHT, Answer, ChoiceOption, ChoiceQuestion, Exercise, Feedback, Hint
from tutor.errors import TutorError
from tutor.language.catalogue import english
from tutor.language.message import Message, Words
from tutor.notation.typed import Labels
from tutor.rules.game import GameState

MOST_OPTIONS = 5
_OPTION_ID = re.compile(r"option-\w+")  # This matches "option-0d4c7a1e".


def is_option_id(stored_answer: str) -> bool:
    """Return whether a stored answer is the id of an option. Earlier releases stored the option's words instead."""
    return _OPTION_ID.fullmatch(stored_answer) is not None


class QuizOption(NamedTuple):
    """An option as its author wrote it, with what is said to a learner who picks it."""

    words: Words
    reply: Words
    is_right: bool


@dataclass(frozen=True, kw_only=True)
class _QuizQuestion(ChoiceQuestion):
    """A question that has its own feedback for each option."""

    replies: tuple[Feedback, ...]

    def grade(self, answer: Answer) -> Feedback:
        assert isinstance(answer, int)
        return self.replies[answer]


def _option_id(option: QuizOption) -> str:
    """Return a checksum of the option as its author wrote it, which is the same in every language.

    A stored answer then still names the right option after a teacher has put the options in another order.
    """
    return f"option-{zlib.crc32(english(option.words).encode()):08x}"


def quiz_exercise(game: GameState, labels: Labels, options: Sequence[QuizOption]) -> Exercise:
    """Return a quiz with these options. Raises TutorError unless they all differ, and exactly one is right."""
    are_all_different = len({english(option.words) for option in options}) == len(options)
    if not are_all_different or not 2 <= len(options) <= MOST_OPTIONS:
        raise TutorError(f"'quiz' takes a list of 2 to {MOST_OPTIONS} options, all different.")
    right_indexes = [index for index, option in enumerate(options) if option.is_right]
    if len(right_indexes) != 1:
        raise TutorError(f"Exactly one option must have 'right: true', and {len(right_indexes)} have.")
    choices = []
    replies = []
    for option in options:
        option_id = _option_id(option)
        headline = RIGHT if option.is_right else Message("feedback-wrong-option")
        choices.append(ChoiceOption(option_id, option.words))
        replies.append(Feedback(option.is_right, headline, option.reply, option=option_id))
    question = _QuizQuestion(
        game=game,
        labels=labels,
        prompt=Message("quiz-prompt"),
        options=tuple(choices),
        right=right_indexes[0],
        if_right=replies[right_indexes[0]],
        if_wrong=next(reply for reply in replies if not reply.correct),
        ladder=(Hint(Message("quiz-hint")),),
        replies=tuple(replies),
    )
    return Exercise(ExerciseKind.QUIZ, question)
