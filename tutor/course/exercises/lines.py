"""A line: one goal after another, with the opponent's replies scripted."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from tutor.course.exercises.condition import Condition
from tutor.course.exercises.goals import parse_condition
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.moving import GoalQuestion, goal_prompt
from tutor.course.exercises.question import Exercise, Feedback, Question
from tutor.explainer.gist import deed
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.phrases import sentences, uncapital
from tutor.language.voice import Voice
from tutor.notation.moves import format_proposal
from tutor.notation.typed import Labels, parse_stored
from tutor.notation.yaml.tree import Node
from tutor.rules.game import GameState


def reply_words(reply: Verdict) -> str:
    """The opponent's move, or their pass."""
    return deed(reply, Voice(reply.position.board, reply.position.to_move.opponent, is_exact=True))


def answered(move: Verdict, reply: Verdict, then: Question, words: str = "") -> Feedback:
    """A right move, the reply to it, and the next question. `words` are about the move."""
    text = sentences(words, f"In reply, {uncapital(reply_words(reply))}")
    return Feedback(True, "Right", text, move, game=then.game, reply=reply, then=then)


class Stage(NamedTuple):
    """A goal and the reply to it. Both are read against the position as the learner has made it."""

    goal: Node
    reply: Node | None = None


@dataclass(frozen=True, kw_only=True)
class LineQuestion(GoalQuestion):
    stages: tuple[Stage, ...]

    @property
    def leads_on(self) -> bool:
        return self.stages[0].reply is not None

    def met(self, explanation: Verdict, after: GameState) -> Feedback:
        node = self.stages[0].reply
        if node is None:
            return super().met(explanation, after)
        reply = explain(after, node.read(lambda text: parse_stored(after.position, text, self.labels)))
        if reply.aftermath is None:
            move = format_proposal(self.game.position.board, explanation.proposal)
            raise node.error(f"'{move}' meets the goal, but this reply cannot follow it. {reply.summary}")
        after = after.after(reply.proposal.action)
        return answered(explanation, reply, _question(after, self.labels, self.stages[1:]))


def _question(game: GameState, labels: Labels, stages: tuple[Stage, ...]) -> LineQuestion:
    goal = stages[0].goal
    if not goal.items():
        raise goal.error("The goal is empty.")

    def parse(text: str) -> list[Condition]:
        return [parse_condition(part, game.position, labels) for part in text.split(",")]

    conditions = tuple(condition for item in goal.items() for condition in item.read(parse))
    return LineQuestion(game=game, labels=labels, prompt=goal_prompt(conditions), conditions=conditions, stages=stages)


def goal_exercise(game: GameState, labels: Labels, stages: tuple[Stage, ...]) -> Exercise:
    question = _question(game, labels, stages)
    rule = next((condition.rule for condition in question.conditions if condition.rule), None)
    return Exercise(ExerciseKind.LINE if stages[1:] else ExerciseKind.GOAL, question, rule)
