"""Find a move that does not allow a forced win."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from tutor.coach import idea_words, ideas
from tutor.coach.ideas import Idea, Threat
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.lines import reply_words
from tutor.course.exercises.moving import GoalQuestion, refused, told
from tutor.course.exercises.question import Answer, Exercise, Feedback, Hint
from tutor.explainer.routine import explain
from tutor.explainer.wording.phrases import sentences
from tutor.language.message import Words
from tutor.language.voice import Voice
from tutor.notation.moves import COUNTS, Proposal
from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.position import Action, Position
from tutor.search.solver import Solver


@dataclass(frozen=True, kw_only=True)
class DefenceQuestion(GoalQuestion):
    turns: int  # of the wins that must be avoided
    played: Action  # a move that allows one

    @property
    def search_plies(self) -> int:
        return 2 * self.turns

    def _refutation(self, action: Action) -> list[Action]:
        return Solver(self.budget).winning_line(self.game.position.after(action), self.turns)

    def idea(self, action: Action) -> Idea:
        return ideas.defence(self.game.position, action, self._refutation(self.played))

    def grade(self, answer: Answer) -> Feedback:
        assert isinstance(answer, Proposal)
        verdict, position = explain(self.game, answer), self.game.position
        if not verdict.legal:
            return refused(verdict)
        after, you = self.game.after(answer.action), position.to_move
        if result := after.position.result():
            is_safe = result.winner is not you.opponent
            return Feedback(is_safe, *told(verdict)[:2], verdict, game=after if is_safe else None)
        if line := self._refutation(answer.action):
            reply, harm = explain(after, Proposal.from_action(line[0])), ideas.blunder(position, answer.action, line)
            attack = ideas.attack(after.position, line[0])
            text = sentences(idea_words.effects(harm, you), reply_words(reply), idea_words.told(attack, you))
            return Feedback(False, f"They win in {COUNTS[len(line) // 2 + 1]}", text, verdict, reply=reply, idea=attack)
        idea = self.idea(answer.action)
        safe = f"They have no win within {COUNTS[self.turns]}."
        text = sentences(idea_words.told(idea, you), safe, "" if idea.facts else self._contrast(after.position))
        return Feedback(True, "Right", text, verdict, game=after, idea=idea)

    def _contrast(self, safe: Position) -> str:
        """For a defence that does nothing by itself: the harm that it avoids, or the answer that it keeps."""
        position, line = self.game.position, self._refutation(self.played)
        harm = ideas.blunder(position, self.played, line)
        if words := idea_words.effects(harm, position.to_move, idea_words.GAMES_MOVE):
            return words
        attack, answer = Solver(self.budget).parry(safe, line) or (None, None)
        if not attack or not answer:
            return ""
        voice = Voice(safe.board, position.to_move)
        theirs = idea_words.means(Threat.of(safe, attack), voice)
        return (
            f"If they go on {theirs}, you can answer {idea_words.means(Threat.of(safe.after(attack), answer), voice)}."
        )

    def hints(self, idea: Words) -> list[Hint]:
        answers, first = self._sorted_actions[0], next(iter(self._refutation(self.played)), None)
        if not idea and first and answers and not idea_words.hinted(self.idea(answers[0])):
            how = idea_words.means(Threat.of(self.game.position.after(self.played), first), self.voice)
            idea = f"After the move in the game, they begin their win {how}. Be ready for it."
        return super().hints(idea)

    @cached_property
    def _sorted_actions(self) -> tuple[list[Action], list[Action]]:
        position, solver = self.game.position, Solver(self.budget)
        actions = legal_actions(position)
        bad = [action for action in actions if solver.action_loses(position, action, 2 * self.turns - 1)]
        line = self._refutation(self.played)
        good = [action for action in actions if action not in bad]
        return sorted(good, key=lambda action: not ideas.defence(position, action, line).facts), bad


def defence_exercise(game: GameState, turns: int, played: Action) -> Exercise:
    prompt = f"Find a move that leaves them no win within {COUNTS[turns]}"
    return Exercise(
        ExerciseKind.DEFEND, DefenceQuestion(game=game, prompt=prompt, conditions=(), turns=turns, played=played)
    )
