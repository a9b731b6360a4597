"""The exercise of finding a move that allows no forced win, where the move played in a game did allow one."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from tutor.coach import idea_words, ideas
from tutor.coach.idea_hints import hint_at
from tutor.coach.ideas import Idea, Threat
from tutor.course.exercises.goal_question import GoalQuestion, SortedActions
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.move_words import game_ended, reply_words
from tutor.course.exercises.question import RIGHT, Exercise, Feedback, Hint
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.position import Action, Position
from tutor.search.solver import Solver, plies_in, turns_in


@dataclass(frozen=True, kw_only=True)
class DefenceQuestion(GoalQuestion):
    """A question that is answered by any move after which the opponent cannot force a win in time."""

    turns: int  # A win within this many turns must be avoided.
    played: Action  # This move was played in the game, and it allows such a win.

    @property
    def search_plies(self) -> int:
        return 1 + plies_in(self.turns)

    def _refutation(self, action: Action) -> list[Action]:
        """Return the opponent's winning line after an action. It is empty if they have none."""
        return Solver(self.budget).winning_line(self.game.position.after(action), self.turns)

    def idea(self, action: Action) -> Idea:
        return ideas.defence(self.game.position, action, self._refutation(self.played))

    def grade_legal(self, verdict: Verdict, after: GameState) -> Feedback:
        you = self.game.position.to_move
        if result := after.position.result():
            return game_ended(verdict, after, is_right=result.winner is not you.opponent)
        action = verdict.proposal.action
        if line := self._refutation(action):
            return self._refuted(verdict, after, line)
        idea = self.idea(action)
        parts = [idea_words.describe(idea, you), Message("defend-safe", turns=self.turns)]
        if not idea.facts:
            parts.append(self._contrast(after.position))
        return Feedback(True, RIGHT, sentences(*parts), verdict, game=after, idea=idea)

    def _refuted(self, verdict: Verdict, after: GameState, line: list[Action]) -> Feedback:
        """Return the feedback on a move that loses to this line."""
        you = self.game.position.to_move
        harm = ideas.blunder(self.game.position, verdict.proposal.action, line)
        reply = explain(after, Proposal.from_action(line[0]))
        attack = ideas.attack(after.position, line[0])
        headline = Message("defend-they-win", turns=turns_in(line))
        text = sentences(idea_words.effects(harm, you), reply_words(reply), idea_words.describe(attack, you))
        return Feedback(False, headline, text, verdict, reply=reply, idea=attack)

    def _contrast(self, defended: Position) -> Words:
        """Return the merit of a defence that does nothing by itself, if the search shows one.

        That is the harm of the game's move, which it avoids, or else the answer to their attack that it keeps.
        """
        you = self.game.position.to_move
        line = self._refutation(self.played)
        harm = ideas.blunder(self.game.position, self.played, line)
        if harm.facts:
            return idea_words.effects(harm, you, idea_words.Subject.GAMES_MOVE)
        their_move, your_move = Solver(self.budget).parry(defended, line) or (None, None)
        if their_move is None or your_move is None:
            return ""
        attack = Threat.of(defended, their_move)
        answer = Threat.of(defended.after(their_move), your_move)
        voice = Voice(defended.board, you)
        return Message(
            "defend-answer-ready",
            attacker=idea_words.name_in_threat(attack, voice),
            is_attack_a_relocation=attack.carrier is not None,
            defender=idea_words.name_in_threat(answer, voice),
            is_answer_a_relocation=answer.carrier is not None,
        )

    def hint_from_position(self, answer: Action) -> Hint:
        """Where the right move has nothing to hint at, the hint tells how the opponent's win would begin."""
        line = self._refutation(self.played)
        first_move = line[0] if line else None
        if first_move is None or hint_at(self.idea(answer)) is not None:
            return super().hint_from_position(answer)
        attack = Threat.of(self.game.position.after(self.played), first_move)
        piece = idea_words.name_in_threat(attack, self.voice)
        return Hint(Message("defend-hint", piece=piece, is_relocation=attack.carrier is not None))

    @cached_property
    def sorted_actions(self) -> SortedActions:
        """The defences that do something which can be told come first."""
        position = self.game.position
        solver = Solver(self.budget)
        actions = legal_actions(position)
        losing = [action for action in actions if solver.action_loses(position, action, plies_in(self.turns))]
        safe = [action for action in actions if action not in losing]
        line = self._refutation(self.played)
        safe.sort(key=lambda action: not ideas.defence(position, action, line).facts)
        return SortedActions(safe, losing)


def defence_exercise(game: GameState, turns: int, played: Action) -> Exercise:
    """Return the exercise of doing better than a move that allowed a win within this many turns."""
    prompt = Message("defend-prompt", turns=turns)
    question = DefenceQuestion(game=game, prompt=prompt, conditions=(), turns=turns, played=played)
    return Exercise(ExerciseKind.DEFEND, question)
