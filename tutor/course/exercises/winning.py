"""Force a win, against the most stubborn defence."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from tutor.course.exercises.lines import reply_words
from tutor.course.exercises.moving import GoalQuestion, refused, told
from tutor.course.exercises.question import Answer, Exercise, Feedback
from tutor.course.goals import parse_condition
from tutor.errors import TutorError
from tutor.explainer.routine import explain
from tutor.notation.moves import COUNTS, Proposal
from tutor.notation.typed import Labels
from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.position import Action, Result
from tutor.tactics.solver import Solver

MAX_TURNS = 3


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
            if result is Result.win_for(mover):
                return Feedback(True, *told(explanation)[:2], explanation, game=after)
            return Feedback(False, *told(explanation)[:2], explanation)
        if escapes := solver.escapes(after.position, self.plies - 1):
            reply = explain(after, Proposal.from_action(escapes[0]))
            left = "next turn" if self.turns == 2 else f"in {COUNTS[self.turns - 1]} more turns"
            text = f"{reply_words(reply)} {reply.outcome or f'Now you cannot win {left}.'}"
            return Feedback(False, "Too slow", text, explanation, reply=reply)
        reply = explain(after, Proposal.from_action(solver.stubbornest(after.position, self.plies - 1)))
        after, text = after.after(reply.proposal.action), reply_words(reply)
        if after.position.result():
            return Feedback(True, "You won", "Whatever they do surrounds their own Queen.", reply, game=after)
        return Feedback(
            True,
            "Right",
            text,
            explanation,
            game=after,
            reply=reply,
            then=_question(after, self.labels, self.turns - 1),
        )

    @cached_property
    def _sorted_actions(self) -> tuple[list[Action], list[Action]]:
        position, solver = self.game.position, Solver(self.budget)
        actions = legal_actions(position)
        good = [action for action in actions if solver.action_wins(position, action, self.plies)]
        return good, [action for action in actions if action not in good]

    def check(self) -> None:
        if self.game.position.result() or Solver(self.budget).wins(self.game.position, self.plies - 2):
            raise TutorError(f"This is won in fewer than {self.turns} turns.")


def _question(game: GameState, labels: Labels, turns: int) -> GoalQuestion:
    win = parse_condition("win", game.position, labels)
    question = GoalQuestion(game=game, labels=labels, prompt="Win with this move", conditions=(win,))
    if turns == 1:
        return question
    prompt = f"Win in {COUNTS[turns]} turns, whatever they do"
    return WinQuestion(game=game, labels=labels, prompt=prompt, conditions=(win,), turns=turns)


def win_exercise(game: GameState, labels: Labels, turns: int) -> Exercise:
    return Exercise("win", _question(game, labels, turns))
