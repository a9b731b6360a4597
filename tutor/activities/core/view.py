"""What an activity shows. A view is frozen, and holds ids and messages but never closures."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from tutor.activities.core.chart import Chart
from tutor.language.message import Words
from tutor.progress.summary.standing import Share
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.rules.position import Position
from tutor.scenes.scene import Scene


class Layout(StrEnum):
    """The ways in which a face arranges a view."""

    BOARD = auto()  # A board has text and choices beside it.
    MENU = auto()  # The choices fill the page.
    INDEX = auto()  # A list to search stands beside the text of the row that is selected.
    CARD = auto()  # Tables of short rules fill the page.
    DIALOG = auto()  # The view lies over the one that opened it.


class Focus(StrEnum):
    """The part of a view that the next key is most likely meant for."""

    BOARD = auto()
    CHOICES = auto()
    LIST = auto()
    ENTRY = auto()
    NONE = auto()


class Role(StrEnum):
    """What a paragraph or a choice is for. Each face gives a role its own look."""

    PLAIN = auto()
    TITLE = auto()
    PROMPT = auto()
    RIGHT = auto()
    WRONG = auto()
    HINT = auto()
    QUIET = auto()
    EXACT = auto()  # The paragraph is to be copied exactly, so its spaces and line breaks matter.
    KEY = auto()  # The paragraph is a row of a table. Its lead is a key, and its words say what that does.
    KEYBOARD = auto()  # The paragraph is such a row, which a browser leaves out on a device that has no keys.
    CHECKLIST = auto()  # The paragraph has no words. It marks where the view's checklist goes.


class Shape(StrEnum):
    """How much a choice stands out. In a menu, a face sets neighbouring choices of one shape side by side."""

    ROW = auto()
    BANNER = auto()  # It is the one thing to do next. Its note is a word or two that goes above its label.
    DOOR = auto()  # It is one of a few large ways on. Its note goes under its label.
    TILE = auto()  # It is one stop on a map, with an emblem and a share. Its note goes under its label.
    LINK = auto()  # It is small, and out of the way.
    PROGRESS_FILE = auto()  # It is a row that asks a browser for a progress file, which comes as `GaveProgress`.


class Text(NamedTuple):
    """A paragraph. If it has a lead, the role is the lead's, and the words that follow are plain."""

    words: Words
    role: Role = Role.PLAIN
    lead: Words = ""
    emblem: Insect | None = None  # On a card, a face may draw this beside the paragraph.


class Choice(NamedTuple):
    """A row of a menu. A row with an empty id is a heading, and cannot be chosen."""

    id: str
    label: Words
    role: Role = Role.PLAIN
    share: Share | None = None  # This is how much of it the learner has done.
    note: Words = ""
    shape: Shape = Shape.ROW
    emblem: Insect | None = None


class Command(NamedTuple):
    """Something that a key or a button does."""

    id: str
    keys: tuple[str, ...]
    label: Words = ""  # A command with no label stays out of the key bar. At most five in a view have one.
    help: Words = ""  # A command with no help stays out of the palette.
    is_enabled: bool = True


class Entry(NamedTuple):
    """A line to type in."""

    placeholder: Words
    text: str = ""  # The line starts with this text.
    limit: int = 0  # This is the most characters that it takes, or 0 for no limit.
    takes_paste_whole: bool = False  # If so, a paste is entered at once, however many lines it has.
    only_filters: bool = False  # If so, Enter takes the highlighted choice, and not the text.


class Picture(NamedTuple):
    """A scene, with what a face needs to fit it into the room that there is."""

    scene: Scene
    frame: frozenset[Hex] = frozenset()  # These hexes are to be kept in sight.
    setting: int = 0  # This changes when the board is set afresh, and so may be fitted afresh.
    cursor: Hex | None = None  # The face's cursor goes to this hex whenever it changes.
    takes_paint: bool = False  # If so, a drag paints the hexes that it crosses, and neither moves a piece nor pans.
    is_building: bool = False  # If so, the frame grows as tiles are laid, and its newest part matters most.


class Hand(NamedTuple):
    """The pieces that a side has yet to place."""

    colour: Colour
    pieces: tuple[tuple[Piece, int], ...]  # Each is the next piece of an insect, and how many of those are left.


class Check(NamedTuple):
    """A row of the routine's checklist."""

    title: Words
    short_title: Words  # This is one word, for where there is little room.
    status: str | None  # This is None while the step is still to come.
    is_current: bool = False


class Achievement(NamedTuple):
    """Something that the learner has just finished. A face shows it large, above a menu's text."""

    title: Words
    emblem: Insect
    share: Share | None = None  # This is how far it has taken them, such as through the chapter.


@dataclass(frozen=True)
class View:
    """All that is on the screen at one moment."""

    layout: Layout
    heading: Words = ""
    status: Words = ""
    place: Share | None = None  # This is how far the learner is through a row of pages.
    text: tuple[Text, ...] = ()
    choices: tuple[Choice, ...] = ()
    highlighted: int | None = None  # This is the index of the choice to start on.
    listing: tuple[Choice, ...] = ()  # These rows are chosen as soon as they are moved to.
    selected: int | None = None  # This is the index of the listing's current row.
    chart: Chart | None = None  # A tap on it chooses a row of the listing.
    commands: tuple[Command, ...] = ()
    entry: Entry | None = None
    focus: Focus = Focus.CHOICES
    picture: Picture | None = None
    position: Position | None = None  # A move would be made in this position, whatever step the picture is showing.
    hands: tuple[Hand, ...] = ()
    waiting_side: Colour | None = None  # In a game, this side's hand is there to be seen and not to be played from.
    takes_waiting_hand: bool = False  # If so, a tap on that hand is sent all the same, so that it can be answered.
    held: Piece | None = None
    checklist: tuple[Check, ...] = ()
    help_topic: str = ""
    achievement: Achievement | None = None
    dialog: View | None = None
