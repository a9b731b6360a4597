"""A question of the author's, with a reply for each option."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.question import Answer, ChoiceOption, ChoiceQuestion, Exercise, Feedback, Hint
from tutor.errors import TutorError
from tutor.language.message import Words
from tutor.notation.typed import Labels
from tutor.rules.game import GameState

MOST_OPTIONS = 5
_OPTION_ID = re.compile(r"option-\d")  # This matches "option-2".


def is_option_id(stored_answer: str) -> bool:
    """Return whether a stored answer is the id of an option. Earlier releases stored the option's words instead."""
    return _OPTION_ID.fullmatch(stored_answer) is not None


class QuizOption(NamedTuple):
    words: Words
    reply: Words
    is_right: bool


@dataclass(frozen=True, kw_only=True)
class _Quiz(ChoiceQuestion):
    replies: tuple[Feedback, ...]

    def grade(self, answer: Answer) -> Feedback:
        assert isinstance(answer, int)
        return self.replies[answer]


def quiz_exercise(game: GameState, labels: Labels, options: Sequence[QuizOption]) -> Exercise:
    words, rights = tuple(one.words for one in options), [one.is_right for one in options]
    if not 2 <= len(set(words)) == len(words) <= MOST_OPTIONS:
        raise TutorError(f"'quiz' takes a list of 2 to {MOST_OPTIONS} options, all different.")
    if sum(rights) != 1:
        raise TutorError(f"Exactly one option must have 'right: true', and {sum(rights)} have.")
    choices = tuple(ChoiceOption(f"option-{number}", label) for number, label in enumerate(words, 1))
    replies = tuple(
        Feedback(one.is_right, "Right" if one.is_right else "Not that one", one.reply, option=choice.id)
        for one, choice in zip(options, choices, strict=True)
    )
    question = _Quiz(
        game=game,
        labels=labels,
        prompt="Choose one",
        options=choices,
        right=rights.index(True),
        if_right=replies[rights.index(True)],
        if_wrong=replies[rights.index(False)],
        ladder=(Hint("Try each one against the board."),),
        replies=replies,
    )
    return Exercise(ExerciseKind.QUIZ, question)
