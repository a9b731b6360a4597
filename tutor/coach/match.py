"""A game against an opponent: who plays what, and what the coach warns of."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from tutor.coach import idea_words, ideas
from tutor.coach.ideas import Idea, MoveEffect, Threat
from tutor.explainer.aftermath import aftermath
from tutor.explainer.wording import status
from tutor.explainer.wording.phrases import listed, sentences
from tutor.language.voice import Voice
from tutor.notation.record import Record
from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import Colour
from tutor.rules.repetition import DRAWING_COUNT, occurrences
from tutor.rules.wins import winning_actions
from tutor.search.opponent import Level

ENGINE = "engine"
OPPONENTS = (*Level, ENGINE)
WARNINGS = {"losses": "a loss next turn", "all": "a loss next turn, or a self-pin", "none": "nothing"}


class CoursePage(NamedTuple):
    """A place in the course. With no page's id, it is wherever the lesson was left."""

    lesson_id: str
    page_id: str = ""


class Caution(NamedTuple):
    words: str
    is_self_pin: bool = False
    idea: Idea | None = None  # to show


@dataclass(frozen=True)
class Match:
    game: GameState
    learner: Colour = Colour.WHITE
    opponent: str = Level.GENTLE
    warnings: str = "losses"
    is_lesson: bool = False  # a first game: the coach speaks every turn
    awaits_confirmation: bool = False  # If so, the coach has warned of the game's last move, and it is not yet played.
    onward: CoursePage | None = None  # where the course goes on afterwards
    begun_at: float = 0

    @property
    def turn(self) -> int:
        """The number of the turn that is being played, as players count."""
        return (self.game.ply - self.awaits_confirmation) // 2 + 1

    @property
    def ending(self) -> str:
        """How it ended, or nothing. Here a third occurrence does end the game."""
        if self.awaits_confirmation:
            return ""
        if result := self.game.position.result():
            return status.RESULTS[result]
        plies = occurrences(self.game)
        return status.repetition(tuple(plies)) if len(plies) >= DRAWING_COUNT else ""

    @property
    def is_learners_turn(self) -> bool:
        return self.game.position.to_move is self.learner

    @property
    def record(self) -> Record:
        names = "You", "the engine" if self.opponent == ENGINE else f"the {self.opponent} level"
        return Record(self.game, players=names if self.learner is Colour.WHITE else (names[1].capitalize(), "you"))

    def taken_back(self) -> GameState | None:
        """The game before the learner's last move, if they have made one."""
        game = self.game.previous
        while game is not None and game.position.to_move is not self.learner:
            game = game.previous
        return game

    def warning(self) -> Caution | None:
        """What the coach has against the move just made. A self-pin that no move avoids is let pass."""
        game, before = self.game, self.game.previous
        if self.warnings == "none" or before is None:
            return None
        position, result, voice = game.position, game.position.result(), Voice(game.position.board, self.learner)
        if result:
            return Caution("That surrounds your own Queen, and loses.") if result.winner is position.to_move else None
        if reply := next(winning_actions(position), None):
            threat = Threat.of(position, reply)
            idea = ideas.blunder(before.position, game.action, [reply])._replace(threat=threat)
            is_old = any(fact.effect is MoveEffect.IGNORES for fact in idea.facts)
            harm = "" if is_old else idea_words.effects(idea, self.learner)
            win = f"They can {'still' if is_old else 'now'} win {idea_words.means(threat, voice)}."
            return Caution(sentences(harm, win), idea=idea)
        own = aftermath(game).self_pinned if self.warnings == "all" else ()
        if own and any(not aftermath(before.after(other), [0]).self_pinned for other in legal_actions(before.position)):
            return Caution(f"That pins {listed(map(voice.kind, own))}. It may be worth the price.", True)
        return None
