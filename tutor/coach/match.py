"""A game against an opponent or a friend: who plays which side, and what the coach is to warn of."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from tutor.language.message import Message
from tutor.notation.record import Record
from tutor.rules.game import GameState
from tutor.rules.pieces import Colour
from tutor.rules.repetition import DRAWING_COUNT, occurrences
from tutor.search.opponent import Level


class Opponent(StrEnum):
    """Who plays against the learner: a built-in level, an outside engine or a friend. Each value is stored."""

    GENTLE = "gentle"
    STEADY = "steady"
    FIRM = "firm"
    STRONG = "strong"
    ENGINE = "engine"
    FRIEND = "friend"  # Two people share the screen, so neither side is the learner's own.

    @property
    def level(self) -> Level | None:
        """A built-in opponent has a level, and any other has none."""
        return None if self in (Opponent.ENGINE, Opponent.FRIEND) else Level(self.value)


BUILT_IN_OPPONENTS = tuple(opponent for opponent in Opponent if opponent.level)  # The weakest comes first.


class Warnings(StrEnum):
    """What the coach warns of before it lets a move be played. Each value is stored."""

    LOSSES = "losses"  # It warns of a move that loses by next turn, or needlessly leaves the Queen one gap.
    ALL = "all"  # It warns of a self-pin too.
    NONE = "none"


class CoursePage(NamedTuple):
    """A place in the course. With no page's id, it is wherever the lesson was left."""

    lesson_id: str
    page_id: str = ""


@dataclass(frozen=True)
class Match:
    """A game between the learner and an opponent, with its settings."""

    game: GameState
    learner: Colour = Colour.WHITE
    opponent: Opponent = Opponent.GENTLE
    warnings: Warnings = Warnings.LOSSES
    is_lesson: bool = False  # If so, this is a first game, in which the coach speaks every turn.
    awaits_confirmation: bool = False  # If so, the coach has warned of the game's last move, and it is not yet played.
    onward: CoursePage | None = None  # The course goes on here afterwards.
    begun_at: float = 0
    resigned: Colour | None = None  # This side has resigned.

    @property
    def you(self) -> Colour | None:
        """This is the side that is spoken to as "you". Between friends, both sides go by their colours."""
        return None if self.opponent is Opponent.FRIEND else self.learner

    @property
    def played(self) -> GameState:
        """This is the game without a move that awaits confirmation."""
        return self.game.previous if self.awaits_confirmation and self.game.previous else self.game

    @property
    def turn(self) -> int:
        """This is the number of the turn that is being played, as players count."""
        return self.played.ply // 2 + 1

    @property
    def is_over(self) -> bool:
        """A match is over once a side resigns, a Queen is surrounded, or a position has stood three times."""
        if self.resigned:
            return True
        if self.awaits_confirmation:
            return False
        return self.game.position.result() is not None or len(occurrences(self.game)) >= DRAWING_COUNT

    @property
    def is_learners_turn(self) -> bool:
        """It is the learner's turn when their side is to move."""
        return self.game.position.to_move is self.learner

    @property
    def record(self) -> Record:
        """The record of a match names its players as in "You v the gentle level", and tells of a resignation."""
        record = Record(self.game, players=self._players())
        return record.resigned_by(self.resigned) if self.resigned else record

    def _players(self) -> tuple[Message, Message]:
        if self.you is None:
            return Message("player-friend", side=Colour.WHITE), Message("player-friend", side=Colour.BLACK)
        is_learner_first = self.learner is Colour.WHITE
        learner = Message("player-learner", is_first=is_learner_first)
        opponent = Message("player-opponent", opponent=self.opponent, is_first=not is_learner_first)
        return (learner, opponent) if is_learner_first else (opponent, learner)

    def resigned_by(self, side: Colour) -> Match:
        """Return the match once a side has resigned it. A move that awaits confirmation is never played."""
        return replace(self, game=self.played, awaits_confirmation=False, resigned=side)

    def taken_back(self) -> GameState | None:
        """Return the game as it was before the learner's last move, if they have made one. A resignation is final."""
        if self.resigned:
            return None
        game = self.game.previous
        while game is not None and game.position.to_move is not self.learner:
            game = game.previous
        return game
