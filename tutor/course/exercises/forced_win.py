"""The exercise of forcing a win against the most stubborn defence."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from tutor.coach import idea_words, ideas
from tutor.coach.ideas import Idea
from tutor.course.exercises.conditions.outcomes import Win
from tutor.course.exercises.goal_question import GoalQuestion, SortedActions, answered
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.move_words import game_ended, reply_words
from tutor.course.exercises.question import Exercise, Feedback
from tutor.errors import TutorError
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.notation.typed import Labels
from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.position import PASS, Action, Position, Result
from tutor.rules.wins import winning_actions
from tutor.search.solver import Solver, plies_in


@dataclass(frozen=True, kw_only=True)
class WinQuestion(GoalQuestion):
    """A question that asks for a win in two turns or more. Any move answers it that still forces the win in time."""

    turns: int

    @property
    def search_plies(self) -> int:
        return plies_in(self.turns)

    def check(self) -> None:
        position = self.game.position
        if position.result() or Solver(self.budget).wins(position, plies_in(self.turns - 1)):
            raise TutorError(f"This is won in fewer than {self.turns} turns.")

    def grade_legal(self, verdict: Verdict, after: GameState) -> Feedback:
        mover = self.game.position.to_move
        if result := after.position.result():
            return game_ended(verdict, after, is_right=result is Result.win_for(mover))
        solver = Solver(self.budget)
        plies_left = self.search_plies - 1
        if escapes := solver.escapes(after.position, plies_left):
            return self._stopped(verdict, after, escapes[0])
        defence = solver.stubbornest(after.position, plies_left)
        reply = explain(after, Proposal.from_action(defence))
        after_reply = after.after(reply.proposal.action)
        if after_reply.position.result():
            return Feedback(True, Message("win-won"), Message("win-by-their-own-move"), reply, game=after_reply)
        whole_idea = self.idea(verdict.proposal.action)
        idea = _as_it_stands(whole_idea, after_reply.position)
        next_question = _win_question(after_reply, self.labels, self.turns - 1)
        about_the_move = sentences(idea_words.describe(idea, mover), self._threat_words(whole_idea))
        return replace(answered(verdict, reply, next_question, about_the_move), idea=idea)

    def _threat_words(self, idea: Idea) -> Words:
        """Return what a right move threatened. It is told in the past, since the reply may have stopped that."""
        threat = idea.follow_up
        if threat is None:
            return Message("win-every-reply-loses") if self.turns == 2 else ""
        piece = idea_words.name_in_threat(threat, Voice(idea.after.board, idea.position.to_move))
        return Message("win-threatened", piece=piece, is_relocation=threat.carrier is not None)

    def _stopped(self, move: Verdict, after: GameState, escape: Action) -> Feedback:
        """Return the feedback on a move that does not win, with the reply that shows it."""
        position = after.position
        mover = self.game.position.to_move
        best_reply = next(winning_actions(position), escape)
        reply = explain(after, Proposal.from_action(best_reply))
        deed = reply_words(reply)
        if position.after(best_reply).result():
            return Feedback(False, Message("win-too-slow"), sentences(deed, reply.outcome), move, reply=reply)
        idea = ideas.defence(position, best_reply)
        out_of_reach = Message("win-out-of-reach", turns=self.turns - 1)
        if idea.threat is None:
            return Feedback(False, Message("win-no-threat"), sentences(deed, out_of_reach), move, reply=reply)
        threat = idea_words.threat_words(idea.threat, Voice(position.board, mover), is_past=True)
        effect = idea_words.effects(idea, mover) if idea.facts else out_of_reach
        return Feedback(False, Message("win-stopped"), sentences(threat, deed, effect), move, reply=reply, idea=idea)

    @cached_property
    def sorted_actions(self) -> SortedActions:
        position = self.game.position
        winners = Solver(self.budget).winners(position, self.search_plies)
        return SortedActions(winners, [action for action in legal_actions(position) if action not in winners])


def _as_it_stands(idea: Idea, after_reply: Position) -> Idea:
    """Return an idea as it may be told after the reply to its move.

    The follow-up is left out, since the reply may have stopped it. So is a stuck piece, unless the same rule still
    holds it.
    """
    natural = None
    if idea.natural:
        asked_again = explain(GameState(after_reply.after(PASS)), idea.natural.proposal)
        if asked_again.rule is idea.natural.rule:
            natural = asked_again
    return idea._replace(follow_up=None, natural=natural)


def _win_question(game: GameState, labels: Labels, turns: int) -> GoalQuestion:
    prompt = Message("win-prompt", turns=turns)
    conditions = (Win(game.position),)
    if turns == 1:
        return GoalQuestion(game=game, labels=labels, prompt=prompt, conditions=conditions)
    return WinQuestion(game=game, labels=labels, prompt=prompt, conditions=conditions, turns=turns)


def win_exercise(game: GameState, labels: Labels, turns: int) -> Exercise:
    """Return the exercise of winning within this many turns, whatever the opponent does."""
    return Exercise(ExerciseKind.WIN, _win_question(game, labels, turns))
