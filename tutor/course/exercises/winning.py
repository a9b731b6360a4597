"""Force a win, against the most stubborn defence."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from tutor.coach import ideas
from tutor.coach.idea_words import effects, threat_words
from tutor.coach.idea_words import told as words_for
from tutor.coach.ideas import Idea
from tutor.course.exercises.goals import parse_condition
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.lines import answered, reply_words
from tutor.course.exercises.moving import GoalQuestion, refused, told
from tutor.course.exercises.question import Answer, Exercise, Feedback
from tutor.errors import TutorError
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.phrases import sentences
from tutor.language.voice import Voice
from tutor.notation.moves import COUNTS, Proposal
from tutor.notation.typed import Labels
from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.position import PASS, Action, Position, Result
from tutor.rules.wins import winning_actions
from tutor.search.solver import Solver


@dataclass(frozen=True, kw_only=True)
class WinQuestion(GoalQuestion):
    """A win in two turns or more. Any move passes that still forces it in time."""

    turns: int

    @property
    def plies(self) -> int:
        return 2 * self.turns - 1

    @property
    def search_plies(self) -> int:
        return self.plies

    def grade(self, answer: Answer) -> Feedback:
        assert isinstance(answer, Proposal)
        explanation, mover = explain(self.game, answer), self.game.position.to_move
        if not explanation.legal:
            return refused(explanation)
        after, solver = self.game.after(answer.action), Solver(self.budget)
        if result := after.position.result():
            is_won = result is Result.win_for(mover)
            return Feedback(is_won, *told(explanation)[:2], explanation, game=after if is_won else None)
        if escapes := solver.escapes(after.position, self.plies - 1):
            return self._stopped(explanation, after, escapes[0])
        reply = explain(after, Proposal.from_action(solver.stubbornest(after.position, self.plies - 1)))
        after = after.after(reply.proposal.action)
        if after.position.result():
            return Feedback(True, "You won", "Whatever they do surrounds their own Queen.", reply, game=after)
        idea = _as_it_stands(self.idea(answer.action), after.position)
        feedback = answered(explanation, reply, _question(after, self.labels, self.turns - 1), words_for(idea, mover))
        return replace(feedback, idea=idea)

    def _stopped(self, move: Verdict, after: GameState, escape: Action) -> Feedback:
        """A move that does not win, with the reply that shows it."""
        position, mover = after.position, self.game.position.to_move
        escape = next(winning_actions(position), escape)
        reply, idea = explain(after, Proposal.from_action(escape)), ideas.defence(position, escape)
        if position.after(escape).result():
            return Feedback(False, "They get there first", f"{reply_words(reply)} {reply.outcome}", move, reply=reply)
        left = "next turn" if self.turns == 2 else f"in {COUNTS[self.turns - 1]} more turns"
        if idea.threat is None:
            text = f"{reply_words(reply)} Now you cannot win {left}."
            return Feedback(False, "That threatens no win yet", text, move, reply=reply)
        threat = threat_words(idea.threat, Voice(position.board, mover), "threatened")
        text = sentences(threat, reply_words(reply), effects(idea, mover) or f"Now you cannot win {left}.")
        return Feedback(False, "They can stop that", text, move, reply=reply, idea=idea)

    @cached_property
    def _sorted_actions(self) -> tuple[list[Action], list[Action]]:
        position, solver = self.game.position, Solver(self.budget)
        actions = legal_actions(position)
        good = solver.winners(position, self.plies)
        return good, [action for action in actions if action not in good]

    def check(self) -> None:
        if self.game.position.result() or Solver(self.budget).wins(self.game.position, self.plies - 2):
            raise TutorError(f"This is won in fewer than {self.turns} turns.")


def _as_it_stands(idea: Idea, now: Position) -> Idea:
    """An idea to tell after the reply: it keeps the next move back, and any stuck piece that no longer is."""
    natural = idea.natural and explain(GameState(now.after(PASS)), idea.natural.proposal)
    is_same = natural and idea.natural and natural.rule is idea.natural.rule
    return idea._replace(follow_up=None, natural=natural if is_same else None)


def _question(game: GameState, labels: Labels, turns: int) -> GoalQuestion:
    win = parse_condition("win", game.position, labels)
    question = GoalQuestion(game=game, labels=labels, prompt="Win in one move", conditions=(win,))
    if turns == 1:
        return question
    prompt = f"Win in {COUNTS[turns]} turns, whatever they do"
    return WinQuestion(game=game, labels=labels, prompt=prompt, conditions=(win,), turns=turns)


def win_exercise(game: GameState, labels: Labels, turns: int) -> Exercise:
    return Exercise(ExerciseKind.WIN, _question(game, labels, turns))
