"""The exercises that an author sets by goals: a single goal, or a line of them with the opponent's replies scripted."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from tutor.course.exercises.conditions.base import Condition
from tutor.course.exercises.goal_question import GoalQuestion, answered, goal_prompt
from tutor.course.exercises.goals import parse_condition
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.question import Exercise, Feedback
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.catalogue import english
from tutor.notation.moves import format_proposal
from tutor.notation.typed import Labels, parse_stored
from tutor.notation.yaml.tree import Node
from tutor.rules.game import GameState


class Stage(NamedTuple):
    """A goal and the reply to it. Both are read against the position as the learner has made it."""

    goal: Node
    reply: Node | None = None


@dataclass(frozen=True, kw_only=True)
class LineQuestion(GoalQuestion):
    """A question that sets the goal of the first of its stages, and leads on to the rest."""

    stages: tuple[Stage, ...]

    @property
    def leads_on(self) -> bool:
        return self.stages[0].reply is not None

    def succeeded(self, verdict: Verdict, after: GameState) -> Feedback:
        stage, *later_stages = self.stages
        if stage.reply is None:
            return super().succeeded(verdict, after)
        proposal = stage.reply.read(lambda text: parse_stored(after.position, text, self.labels))
        reply = explain(after, proposal)
        if reply.aftermath is None:
            move = format_proposal(self.game.position.board, verdict.proposal)
            reason = english(reply.summary)
            raise stage.reply.error(f"'{move}' meets the goal, but this reply cannot follow it. {reason}")
        next_question = _line_question(after.after(reply.proposal.action), self.labels, tuple(later_stages))
        return answered(verdict, reply, next_question)


def _line_question(game: GameState, labels: Labels, stages: tuple[Stage, ...]) -> LineQuestion:
    goal = stages[0].goal
    if not goal.items():
        raise goal.error("The goal is empty.")

    def parse(text: str) -> list[Condition]:
        return [parse_condition(part, game.position, labels) for part in text.split(",")]

    conditions = tuple(condition for item in goal.items() for condition in item.read(parse))
    return LineQuestion(game=game, labels=labels, prompt=goal_prompt(conditions), conditions=conditions, stages=stages)


def goal_exercise(game: GameState, labels: Labels, stages: tuple[Stage, ...]) -> Exercise:
    """Return the exercise of meeting each stage's goal in turn. Raises TutorError if the first cannot be read."""
    question = _line_question(game, labels, stages)
    rule = next((condition.rule for condition in question.conditions if condition.rule), None)
    return Exercise(ExerciseKind.LINE if len(stages) > 1 else ExerciseKind.GOAL, question, rule)
