"""This module says what is stored of an answer, so that a teacher can later be shown it on a board."""

from tutor.course.exercises.question import Answer, ChoiceQuestion, Feedback, Question
from tutor.notation.formats.yaml_position import format_yaml_position
from tutor.notation.moves import Proposal, format_proposal
from tutor.progress.record.attempt import AnsweredPosition
from tutor.progress.record.given import GivenAnswer
from tutor.rules.position import Position


def stored_answer(on_table: Position, question: Question, answer: Answer, feedback: Feedback) -> AnsweredPosition:
    """Return what is stored of a graded answer. Only a wrong one is stored with what the learner gave."""
    about = _answered_position(on_table, feedback)
    return about if feedback.correct else _with_wrong_answer(about, question, answer, feedback)


def _answered_position(on_table: Position, feedback: Feedback) -> AnsweredPosition:
    """Return the position and the move that an answer was about, as they are stored."""
    if feedback.option:
        return AnsweredPosition(format_yaml_position(on_table), feedback.option)
    if verdict := feedback.explanation:
        move = format_proposal(verdict.position.board, verdict.proposal)
        return AnsweredPosition(format_yaml_position(verdict.position), move)
    lift = format_proposal(on_table.board, Proposal(feedback.split)) if feedback.split else ""
    return AnsweredPosition(format_yaml_position(on_table), lift)


def _with_wrong_answer(
    about: AnsweredPosition, question: Question, answer: Answer, feedback: Feedback
) -> AnsweredPosition:
    """Return what is stored of a wrong answer: what it was about, with the very move, option or marks given."""
    position = question.game.position
    if isinstance(answer, Proposal):
        return AnsweredPosition(format_yaml_position(position), format_proposal(position.board, answer))
    if marks := feedback.marks:
        given = GivenAnswer(right=marks.right, wrong=marks.wrong, missed=marks.missed)
    elif isinstance(question, ChoiceQuestion) and isinstance(answer, int) and not feedback.option:
        given = GivenAnswer(question.options[answer].id)
    else:
        return about
    lifted = question.lifted or feedback.lifted
    if lifted and not about.move:
        about = about._replace(move=str(lifted))
    return about._replace(given=given.to_text(position.board))
