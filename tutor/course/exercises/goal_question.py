"""The question that any move answers if it meets some conditions. Lines, forced wins and defences build on it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tutor.coach import idea_words
from tutor.coach.idea_hints import hint_at
from tutor.coach.ideas import MOST_FACTS, Idea
from tutor.course.exercises.conditions.base import ENDS_THE_GAME, Condition, Shortfall
from tutor.course.exercises.conditions.outcomes import AnyLegalTurn
from tutor.course.exercises.conditions.plays import WhatIsPlayed, WhereItEnds
from tutor.course.exercises.move_words import game_ended, move_hints, refused, voice_for_reply
from tutor.course.exercises.question import RIGHT, Answer, Feedback, Hint, MoveQuestion, Question
from tutor.explainer.gist import deed_in_reply
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message, Words, sentences
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.hexes import ORIGIN
from tutor.rules.ids import Rule
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import Action


class SortedActions(NamedTuple):
    """Every legal action, by whether it answers a question. Hints lead to the first of the right ones."""

    right: list[Action]
    wrong: list[Action]


@dataclass(frozen=True, kw_only=True)
class GoalQuestion(MoveQuestion):
    """A question that is answered by any legal move that meets every condition."""

    conditions: tuple[Condition, ...]

    def idea(self, action: Action) -> Idea:
        """Return the idea behind a right move, which gathers the facts of all the conditions."""
        each_idea = [condition.idea(action) for condition in self.conditions]
        facts = tuple(dict.fromkeys(fact for idea in each_idea for fact in idea.facts))
        leading = next((idea for idea in each_idea if idea.threat), each_idea[0])
        return leading._replace(facts=facts[:MOST_FACTS])

    def grade(self, answer: Answer) -> Feedback:
        assert isinstance(answer, Proposal)
        verdict = explain(self.game, answer)
        if not verdict.legal:
            return refused(verdict)
        return self.grade_legal(verdict, self.game.after(answer.action))

    def grade_legal(self, verdict: Verdict, after: GameState) -> Feedback:
        """Return the feedback on a legal move, given its verdict and the game after it."""
        for condition in self.conditions:
            if not condition.is_met(after):
                return _fell_short(verdict, after, condition.shortfall(after))
        return self.succeeded(verdict, after)

    def succeeded(self, verdict: Verdict, after: GameState) -> Feedback:
        """Return the feedback on a move that meets every condition."""
        if after.position.result():
            return game_ended(verdict, after, is_right=True)
        idea = self.idea(verdict.proposal.action)
        parts = [idea_words.describe(idea, self.game.position.to_move), *self._achievements_beyond(idea)]
        if not any(condition.rule is Rule.ONE_HIVE for condition in self.conditions):
            return Feedback(True, RIGHT, sentences(*parts), verdict, game=after, idea=idea if idea.facts else None)
        assert verdict.aftermath is not None
        if self_pinned := verdict.aftermath.self_pinned:
            parts.append(Message("goal-price", pieces=tuple(map(self.voice.name, self_pinned))))
        return Feedback(True, RIGHT, sentences(*parts), verdict, game=after, tells_pins=True)

    def _achievements_beyond(self, idea: Idea) -> list[Message]:
        """Return what there is to say of the conditions that have no fact in an idea."""
        return [
            condition.achievement
            for condition in self.conditions
            if condition.achievement and set(idea.facts).isdisjoint(condition.idea(idea.action).facts)
        ]

    @cached_property
    def sorted_actions(self) -> SortedActions:
        """The legal actions are sorted into right and wrong only once, since that can take a search."""
        actions = SortedActions([], [])
        for action in legal_actions(self.game.position):
            after = self.game.after(action)
            if all(condition.is_met(after) for condition in self.conditions):
                actions.right.append(action)
            else:
                actions.wrong.append(action)
        return actions

    def solutions(self) -> list[Answer]:
        return [Proposal.from_action(action) for action in self.sorted_actions.right]

    def mistake(self) -> Answer | None:
        if self.sorted_actions.wrong:
            return Proposal.from_action(self.sorted_actions.wrong[0])
        if all(isinstance(condition, AnyLegalTurn) for condition in self.conditions):
            return self._illegal_move()
        return None

    def _illegal_move(self) -> Proposal:
        """Return a move of a piece to its own hex, or on an empty table a placement of the opponent's piece."""
        for piece, source in self.game.position.board.where.items():
            return Proposal(piece, source)
        return Proposal(Piece(self.game.position.to_move.opponent, Insect.ANT), ORIGIN)

    def hints(self, idea: Words) -> list[Hint]:
        if not self.sorted_actions.right:
            return [Hint(idea or Message("hint-any-move"))]
        answer = self.sorted_actions.right[0]
        first_rung = Hint(idea) if idea else self.hint_from_position(answer)
        return move_hints(self, first_rung, Proposal.from_action(answer))

    def hint_from_position(self, answer: Action) -> Hint:
        """Return the first hint for a question whose author gives none. It points out the hex of any threat."""
        idea = self.idea(answer)
        hexes = (idea.threat.target,) if idea.threat else ()
        return Hint(hint_at(idea) or Message("hint-any-move"), hexes)


def _fell_short(verdict: Verdict, after: GameState, shortfall: Shortfall) -> Feedback:
    if after.position.result() and (shortfall.lifted or shortfall.pointed):  # No pin or cover matters any more.
        shortfall = ENDS_THE_GAME
    reply = explain(after, Proposal.from_action(shortfall.reply)) if shortfall.reply else None
    return Feedback(
        False,
        Message("feedback-not-yet"),
        shortfall.sentence,
        verdict,
        split=shortfall.lifted,
        reply=reply,
        prospect=explain(after, shortfall.prospect) if shortfall.prospect else None,
        open_hexes=shortfall.open_hexes,
        pointed=shortfall.pointed,
        loose=shortfall.loose,
    )


def answered(move: Verdict, reply: Verdict, then: Question, about_the_move: Words = "") -> Feedback:
    """Return the feedback on a right move that the opponent replies to, which leads on to another question."""
    text = sentences(about_the_move, deed_in_reply(reply, voice_for_reply(reply)))
    return Feedback(True, RIGHT, text, move, game=then.game, reply=reply, then=then)


def goal_prompt(conditions: Sequence[Condition]) -> Message:
    """Return the prompt that lists the aims. Places that follow what is to be played are said as part of that aim."""
    aims: list[Message] = []
    played: WhatIsPlayed | None = None  # The last aim is this condition's, and can take places.
    place: Message | None = None  # It has taken these so far.
    for condition in conditions:
        if played and isinstance(condition, WhereItEnds):
            place = Message("goal-both-places", first=place, second=condition.place) if place else condition.place
            aims[-1] = played.aim_ending(place)
        else:
            aims.append(condition.aim)
            played = condition if isinstance(condition, WhatIsPlayed) else None
            place = None
    return Message("goal-prompt", aims=tuple(aims))
