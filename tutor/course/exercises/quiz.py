"""A question of the author's, with a reply for each option."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.course.exercises.question import Answer, ChoiceQuestion, Exercise, Feedback, Hint
from tutor.errors import TutorError
from tutor.notation.typed import Labels
from tutor.rules.game import GameState

MOST_OPTIONS = 5


class QuizOption(NamedTuple):
    words: str
    reply: str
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
    replies = tuple(
        Feedback(one.is_right, "Right" if one.is_right else "Not that one", one.reply, option=one.words)
        for one in options
    )
    question = _Quiz(
        game=game,
        labels=labels,
        prompt="Choose one",
        options=words,
        right=rights.index(True),
        if_right=replies[rights.index(True)],
        if_wrong=replies[rights.index(False)],
        ladder=(Hint("Try each one against the board."),),
        replies=replies,
    )
    return Exercise("quiz", question)
