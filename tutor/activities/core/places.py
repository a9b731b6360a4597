"""Where the learner can go. Activities name each other only by these, and `routes` opens them."""

from __future__ import annotations

from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tutor.activities.core.values import value
from tutor.activities.core.view import Command
from tutor.rules.hexes import Hex

if TYPE_CHECKING:
    from tutor.coach.match import Match
    from tutor.coach.moments import Moment
    from tutor.coach.turning.point import TurningIdea, TurningPoint
    from tutor.explainer.doubts.doubt import Doubt
    from tutor.explainer.review import Ply
    from tutor.notation.moves import Proposal
    from tutor.notation.record import Record
    from tutor.progress.record.kept import KeptGame
    from tutor.rules.game import GameState
    from tutor.rules.pieces import Colour, Piece
    from tutor.rules.position import Action, Position
    from tutor.scenes.handouts import Content


class Menu(Enum):
    """The places that need no more than a name."""

    HOME = auto()
    WHY_NOT = auto()
    PRACTISE = auto()
    PLAY_MENU = auto()
    FRIEND_PIECES = auto()
    PROGRESS = auto()
    PROGRESS_BY_RULE = auto()
    PROGRESS_BY_THEME = auto()
    TRANSFER = auto()
    KEEP_SAFE = auto()
    PUZZLES = auto()
    DRILLS = auto()
    FREE_PLAY = auto()
    OPEN = auto()
    SPRINT = auto()
    EXAM = auto()
    GAMES = auto()
    PROFILES = auto()
    LANGUAGES = auto()
    RULES_CARD = auto()


@value
class Chapter:
    """The list of a chapter's lessons."""

    id: str


@value
class Lesson:
    """A lesson, opened on one of its pages."""

    id: str
    page: int | None = None  # With no page, the lesson opens where it was left.
    tried: str = ""  # This is a move to answer that page with on arrival.
    page_id: str = ""  # This names the page in place of `page`, and still finds it once pages have moved.


@value
class LessonEnd:
    """The screen that follows a lesson's last page."""

    id: str
    completes_chapter: bool = False  # If so, the lesson was the only one of its chapter that was still unfinished.


class DrillName(NamedTuple):
    """What is needed to make one drill again."""

    topic: str
    seed: int
    fingerprint: str = ""  # It stands for the position, since a later release may make another from the same seed.
    is_small: bool = False  # If so, its hive has few pieces, for a beginner.


class MistakeName(NamedTuple):
    """The key of one of the learner's own mistakes."""

    key: str


TaskName = str | DrillName | MistakeName  # A plain text is a puzzle's id.


class Outcome(StrEnum):
    """How the first go at one task of a round went. Each is a letter, so that a round's fit in an address."""

    UNANSWERED = "s"
    UNAIDED = "r"
    MISSED_OR_HELPED = "w"


class Round(StrEnum):
    """The kind of a round of practice decides what the round is called. Each value is part of an address."""

    PLAIN = ""
    TODAY = "today"
    TOPIC = "topic"  # The round is named after its one theme, rule or drill.
    ANY_RULE = "any-rule"
    CHAPTER = "chapter"
    MISTAKES = "mistakes"
    OWN = "own"  # The round is on the puzzles in the user's own files.
    SET_WORK = "set-work"


@value
class Practice:
    """A round of practice is a run of drills, puzzles or the learner's own mistakes."""

    round: Round = Round.PLAIN
    topics: tuple[str, ...] = ()  # With none, the schedule chooses.
    count: int | None = None  # With none, the round is endless.
    own_puzzles: bool = False
    first: TaskName | None = None  # This is the task to begin with.
    only: tuple[str, ...] = ()  # These are the keys of the learner's mistakes to take, if not all.
    tried: str = ""  # This is a move to answer the first puzzle with on arrival.
    outcomes: tuple[Outcome, ...] = ()  # These are of a round that is under way. The last is that of `first`.
    chapter: str = ""  # This is the id of the chapter that a chapter's round is on.
    given_title: str = ""  # An older address holds a title in place of a kind of round. It is shown as written.


@value
class RoundEnd:
    """The screen that follows a round's last task. It has no address, since only its own tab saw the round."""

    round: Practice  # This holds the outcome of every task.
    rating_before: int
    rating_after: int


@value
class Preview:
    """A lesson or puzzle file, which is followed as its author saves it."""

    path: Path


@value
class Lookup:
    """The rules and terms, opened on a topic if one is given."""

    topic: str | None = None


@value
class FreePlay:
    """A board on which the learner plays both sides."""

    record: Record
    first: Proposal | None = None  # This is a move to explain on arrival.
    lifted: Piece | None = None  # This is an uncovered piece to show lifted.
    is_made: bool = False  # If so, `first` is shown as a move that has just been made, and not as a walk.


@value
class Review:
    """A whole game to step through, with the coach."""

    record: Record
    first: Proposal | None = None
    ply: int | None = None
    side: Colour | None = None  # This is the learner's side.
    key: str = ""  # This is the game's key in Your games, if it is kept there already.
    turns: int = 0  # This is how deep the coach looks, if not to the usual depth.
    opens_moment: bool = False  # If so, the coach's moment at `ply` opens as soon as it has been found.
    plies: list[Ply] | None = None  # These are the record's plies, if they have been worked out already.
    chances: list[float] | None = None  # These are White's after each ply, if they have been worked out already.
    moves: str = ""  # This is the game as it is stored, if it has been written out already.


@value
class LongGame:
    """A kept game that is too long to replay at once. The other fields are for its review."""

    kept: KeptGame
    ply: int | None = None
    turns: int = 0
    opens_moment: bool = False


@value
class OlderGames:
    """A later page of Your games."""

    page: int


@value
class RenameGame:
    """The dialog that names a kept game."""

    key: str


@value
class Exam:
    """A stored exam. `question` is the one that was on screen, counted from 1, or 0 for wherever it stands."""

    id: str
    question: int = 0


@value
class FindBetter:
    """A moment of a game, set as a task: the learner looks for a better move."""

    moment: Moment
    turns: int  # This many turns were searched.
    is_last: bool = True
    also: Moment | None = None  # This is the win that the same move allowed, if it missed one.
    game_key: str = ""  # This is the key of the kept game that the moment is from.
    is_learners: bool = False  # If so, the move is known to have been the learner's own.


@value
class TurningTask:
    """An estimated turning point of a game, set as a task: the learner looks for a better move."""

    point: TurningPoint
    is_last: bool = True
    game_key: str = ""  # This is the key of the kept game that the turning point is from.


@value
class Study:
    """The dialog that leads to the lesson and the puzzles on the idea of a turning point."""

    idea: TurningIdea


@value
class WinningLine:
    """The solver's line from a position: after the move in `played`, if any, and with a move that avoids it."""

    position: Position
    turns: int = 3
    played: tuple[Action, ...] = ()
    better: tuple[Action, ...] = ()
    from_ply: int = 0  # If the line stands in place of a ply of a reviewed game, this is that ply's number.
    after_ply: int = 0  # If it follows a ply of a reviewed game, this is that ply's number.
    step: int = 0  # This is the frame of the line to open on.


@value
class Editor:
    """The board on which a position is set up."""

    position: Position | None = None  # With no position, the editor opens as it was last left.
    id: str = ""  # This is the id of the stored draft that the position belongs to, if there is one.
    shape: tuple[tuple[Hex, int], ...] = ()  # These hexes hold so many tiles. Any that the position lacks are blanks.


@value
class AtTheTable:
    """A doubt at a real table, which is given as blank tiles."""

    doubt: Doubt | None = None  # With none, the table is empty.
    resumes: bool = False  # If so, it has the shape that was laid last instead.


@value
class NewMatch:
    """The settings for a new game against the tutor."""

    game: GameState | None = None  # With no game, play starts from the empty table.
    resumes: bool = False  # If so, an unfinished game is opened at once.


@value
class Sparring:
    """A game against the tutor or a friend. With an id it is a stored one, and opens as it stands in the record."""

    match: Match
    id: str = ""
    seen: str = ""  # This is the version that was on screen. If the game has gone on since, the learner is told.
    asked: Proposal | None = None  # This is a refused move or a question, to explain on arrival.


@value
class SaveAs:
    """The dialog that asks where to save a file."""

    name: str
    content: Content


@value
class CommandPalette:
    """The list that finds any command, place or lesson."""

    commands: tuple[Command, ...]
    pointed: Hex | None = None


@value
class Help:
    """The keys and the signs on the board. `topic` is the `help_topic` of the view that asked."""

    topic: str = ""


Place = (
    Menu
    | Chapter
    | Lesson
    | LessonEnd
    | Practice
    | RoundEnd
    | Preview
    | Lookup
    | FreePlay
    | Review
    | LongGame
    | OlderGames
    | RenameGame
    | Exam
    | FindBetter
    | TurningTask
    | Study
    | WinningLine
    | Editor
    | AtTheTable
    | NewMatch
    | Sparring
    | SaveAs
    | CommandPalette
    | Help
)


def board(record: Record, first: Proposal | None = None, ply: int | None = None) -> Place:
    """Return the place for a record: the review of a game, or free play from a bare position."""
    return Review(record, first, ply) if record.game.ply or not record.is_whole else FreePlay(record, first)
