"""Where the learner can go. Activities name each other only by these, and `routes` opens them."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.activities.view import Command
from tutor.rules.hexes import Hex

if TYPE_CHECKING:
    from tutor.activities.match import Match
    from tutor.notation.moves import Proposal
    from tutor.notation.record import Record
    from tutor.rules.game import GameState
    from tutor.rules.pieces import Colour, Piece
    from tutor.rules.position import Action, Position
    from tutor.scenes.handouts import Content
    from tutor.tactics.moments import Moment


class Menu(Enum):
    """The places that need no more than a name."""

    HOME = auto()
    PROGRESS = auto()
    PUZZLES = auto()
    DRILLS = auto()
    FREE_PLAY = auto()
    OPEN = auto()
    SPRINT = auto()
    EXAM = auto()
    GAMES = auto()
    PROFILES = auto()


@dataclass(frozen=True)
class Chapter:
    name: str


@dataclass(frozen=True)
class Lesson:
    id: str
    page: int | None = None  # by default, where it was left
    tried: str = ""  # a move to answer that page with on arrival


@dataclass(frozen=True)
class Practice:
    title: str
    topics: tuple[str, ...] = ()  # by default, what the schedule says
    count: int | None = None  # by default it is endless
    own_puzzles: bool = False
    first: str | None = None  # the id of a puzzle to begin with
    only: tuple[str, ...] = ()  # the keys of the learner's mistakes to take, if not all
    tried: str = ""  # a move to answer the first puzzle with on arrival


@dataclass(frozen=True)
class Preview:
    path: Path


@dataclass(frozen=True)
class Lookup:
    topic: str | None = None


@dataclass(frozen=True)
class FreePlay:
    record: Record
    first: Proposal | None = None  # a move to explain on arrival
    lifted: Piece | None = None  # or an uncovered piece to show lifted


@dataclass(frozen=True)
class Review:
    record: Record
    first: Proposal | None = None
    ply: int | None = None
    side: Colour | None = None  # the learner's


@dataclass(frozen=True)
class FindBetter:
    moment: Moment
    turns: int  # that were searched
    is_last: bool = True
    also: Moment | None = None  # the win that the same move allowed, if it missed one


@dataclass(frozen=True)
class WinningLine:
    """The solver's line from a position: after the move in `played`, if any, and with a move that avoids it."""

    position: Position
    turns: int = 3
    played: tuple[Action, ...] = ()
    better: tuple[Action, ...] = ()
    title: str = "The solver"


@dataclass(frozen=True)
class Editor:
    position: Position | None = None  # by default, as it was last left


@dataclass(frozen=True)
class NewMatch:
    game: GameState | None = None  # by default, the empty table
    resumes: bool = False  # whether to go straight on with the unfinished game, if there is one


@dataclass(frozen=True)
class Sparring:
    match: Match
    onward: Lesson | None = None  # where the course goes on afterwards


@dataclass(frozen=True)
class SaveAs:
    name: str
    content: Content


@dataclass(frozen=True)
class CommandPalette:
    commands: tuple[Command, ...]
    pointed: Hex | None = None


Place = (
    Menu
    | Chapter
    | Lesson
    | Practice
    | Preview
    | Lookup
    | FreePlay
    | Review
    | FindBetter
    | WinningLine
    | Editor
    | NewMatch
    | Sparring
    | SaveAs
    | CommandPalette
)


def board(record: Record, first: Proposal | None = None, ply: int | None = None) -> Place:
    """A game opens for review, at a ply or at its end. A bare position opens for free play."""
    return Review(record, first, ply) if record.game.ply or not record.is_whole else FreePlay(record, first)
