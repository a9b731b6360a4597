"""The exercise of finding the best move, with no word of whether it wins or defends until it has been played.

The best move is proved. It is either the quickest forced win, or the one move that does not lose within two turns.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from itertools import islice

from tutor.coach import idea_words, ideas
from tutor.coach.ideas import Idea, MoveEffect
from tutor.course.exercises.conditions.outcomes import Survive, Win
from tutor.course.exercises.defence import DefenceQuestion
from tutor.course.exercises.forced_win import WinQuestion
from tutor.course.exercises.goal_question import GoalQuestion, SortedActions, answered, goal_prompt
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.question import Exercise, Feedback, Hint
from tutor.errors import TutorError
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message, Words, sentences
from tutor.notation.moves import Proposal
from tutor.notation.typed import Labels
from tutor.rules.game import GameState
from tutor.rules.ids import Rule
from tutor.rules.moves import legal_actions
from tutor.rules.position import PASS, Action, Position
from tutor.search.solver import MAX_TURNS, Solver, plies_in

DEFENCE_TURNS = 2  # Every move but the only defence loses within this many of the opponent's turns.


class Merit(StrEnum):
    """Why a move is the best. Each value is written in files."""

    WIN_IN_TWO = "win-in-two"
    WIN_IN_THREE = "win-in-three"
    ONLY_DEFENCE = "only-defence"


TURNS_TO_WIN = {Merit.WIN_IN_TWO: 2, Merit.WIN_IN_THREE: 3}


class Device(StrEnum):
    """The rule of movement that a best move makes use of, if it is one that the course is about."""

    PIN = auto()
    GATE = auto()
    NONE = auto()


_DEVICES_BY_EFFECT = {MoveEffect.PINS: Device.PIN, MoveEffect.GATES: Device.GATE}
_DEVICES_BY_RULE = {Rule.ONE_HIVE: Device.PIN, Rule.GATE: Device.GATE, Rule.HEIGHT_GATE: Device.GATE}


def device_made(idea: Idea) -> Device:
    """Return the pin or the gate that a move itself makes."""
    devices = (_DEVICES_BY_EFFECT.get(fact.effect) for fact in idea.facts)
    return next(filter(None, devices), Device.NONE)


def device_used(idea: Idea) -> Device:
    """Return the pin or the gate that a move makes, or else the one that forbids the opponent's natural answer."""
    made = device_made(idea)
    if made is Device.NONE and idea.natural and idea.natural.rule:
        return _DEVICES_BY_RULE.get(idea.natural.rule, Device.NONE)
    return made


def safe_actions(position: Position, solver: Solver) -> Iterator[Action]:
    """Yield the actions that do not lose within the turns that a defence must hold for."""
    plies = plies_in(DEFENCE_TURNS)
    return (action for action in legal_actions(position) if not solver.action_loses(position, action, plies))


def threatened_line(position: Position, solver: Solver) -> list[Action]:
    """Return the win that the opponent could force if the mover passed. It is empty if they have none in time."""
    return solver.winning_line(position.after(PASS), DEFENCE_TURNS)


@dataclass(frozen=True, kw_only=True)
class BestMoveQuestion(GoalQuestion):
    """A question whose prompt and first hint are the same whatever the merit of its answer."""

    merit: Merit

    @property
    def search_plies(self) -> int:
        return plies_in(MAX_TURNS)

    def hints(self, idea: Words) -> list[Hint]:
        return [Hint(idea or Message("best-move-hint")), *super().hints("")]

    def _named(self, feedback: Feedback) -> Feedback:
        """Return the feedback on a right move, with the theme as its headline."""
        device = device_used(feedback.idea) if feedback.idea else Device.NONE
        return replace(feedback, headline=Message("best-move-found", merit=self.merit, device=device))


@dataclass(frozen=True, kw_only=True)
class BestAttackQuestion(BestMoveQuestion):
    """A question whose best move is the quickest forced win. The learner then plays the win out."""

    @cached_property
    def _announced(self) -> WinQuestion:
        """This is the same question as it is asked when the learner is told what to look for."""
        return WinQuestion(
            game=self.game,
            labels=self.labels,
            prompt=self.prompt,
            budget=self.budget,
            conditions=self.conditions,
            turns=TURNS_TO_WIN[self.merit],
        )

    def check(self) -> None:
        self._announced.check()

    @cached_property
    def sorted_actions(self) -> SortedActions:
        return self._announced.sorted_actions

    def grade_legal(self, verdict: Verdict, after: GameState) -> Feedback:
        feedback = self._announced.grade_legal(verdict, after)
        if feedback.correct:
            return self._named(feedback)
        if after.position.result():
            return feedback
        if self._wins_slowly(verdict.proposal.action):
            # The same question follows, so that this answer is not counted as a mistake.
            return replace(feedback, headline=Message("best-move-slower"), then=replace(self, budget=None))
        return replace(feedback, headline=Message("best-move-missed"))

    def _wins_slowly(self, action: Action) -> bool:
        """Return whether an action that does not win in time forces a win in the most turns that are searched."""
        if TURNS_TO_WIN[self.merit] == MAX_TURNS:
            return False
        return Solver(self.budget).action_wins(self.game.position, action, plies_in(MAX_TURNS))


@dataclass(frozen=True, kw_only=True)
class OnlyDefenceQuestion(BestMoveQuestion):
    """A question whose best move is the one that does not lose. The opponent then tries their attack all the same."""

    @cached_property
    def _threatened_line(self) -> list[Action]:
        return threatened_line(self.game.position, Solver(self.budget))

    def check(self) -> None:
        position = self.game.position
        solver = Solver(self.budget)
        if position.result() or not self._threatened_line:
            raise TutorError(f"There is nothing to defend: they threaten no win within {DEFENCE_TURNS} turns.")
        safe = list(islice(safe_actions(position, solver), 2))
        if len(safe) > 1:
            raise TutorError(f"More than one move leaves them no win within {DEFENCE_TURNS} turns.")
        if safe and solver.action_wins(position, safe[0], self.search_plies):
            raise TutorError(f"This is more than a defence: it forces a win within {MAX_TURNS} turns.")

    @cached_property
    def sorted_actions(self) -> SortedActions:
        position = self.game.position
        safe = list(safe_actions(position, Solver(self.budget)))
        return SortedActions(safe, [action for action in legal_actions(position) if action not in safe])

    def idea(self, action: Action) -> Idea:
        return ideas.defence(self.game.position, action, self._threatened_line)

    def grade_legal(self, verdict: Verdict, after: GameState) -> Feedback:
        position = self.game.position
        is_lost = Solver(self.budget).action_loses(position, verdict.proposal.action, plies_in(DEFENCE_TURNS))
        if not is_lost and not after.position.result():
            return self._named(self._defended(verdict, after))
        announced = DefenceQuestion(
            game=self.game, prompt=self.prompt, budget=self.budget, conditions=(), turns=DEFENCE_TURNS, played=PASS
        )
        return announced.grade_legal(verdict, after)

    def _defended(self, verdict: Verdict, after: GameState) -> Feedback:
        """Return the feedback on the defence. If their attack still makes a threat, the learner must meet that too."""
        idea = self.idea(verdict.proposal.action)
        described = idea_words.describe(idea, self.game.position.to_move)
        text = sentences(described, Message("best-move-others-lose", turns=DEFENCE_TURNS))
        attack = explain(after, Proposal.from_action(next(iter(self._threatened_line), PASS)))
        if attack.legal:
            attacked = after.after(attack.proposal.action)
            if ideas.threats(attacked.position):
                conditions = (Survive(attacked.position),)
                parry = GoalQuestion(game=attacked, prompt=goal_prompt(conditions), conditions=conditions)
                return replace(answered(verdict, attack, parry, text), idea=idea)
        elif attack.proposal.piece:
            idea = idea._replace(natural=attack)  # The learner can then watch their move being refused.
        text = sentences(text, Message("defend-safe", turns=DEFENCE_TURNS))
        return Feedback(True, "", text, verdict, game=after, idea=idea)


def best_move_exercise(game: GameState, labels: Labels, merit: Merit) -> Exercise:
    """Return the exercise of finding a move that has this merit."""
    prompt = Message("best-move-prompt")
    if merit is Merit.ONLY_DEFENCE:
        defence = OnlyDefenceQuestion(game=game, labels=labels, prompt=prompt, conditions=(), merit=merit)
        return Exercise(ExerciseKind.DEFEND, defence)
    conditions = (Win(game.position),)
    attack = BestAttackQuestion(game=game, labels=labels, prompt=prompt, conditions=conditions, merit=merit)
    return Exercise(ExerciseKind.WIN, attack)
