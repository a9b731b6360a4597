"""What an activity shows. A view is frozen, holds ids and never closures, and can be written as JSON."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from tutor.language.message import Words
from tutor.progress.summary.standing import Share
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, Piece
from tutor.rules.position import Position
from tutor.scenes.scene import Scene


class Layout(StrEnum):
    BOARD = auto()
    MENU = auto()  # a page of choices
    INDEX = auto()  # a list to search, beside the entry that is selected
    DIALOG = auto()  # over the view that opened it


class Focus(StrEnum):
    """Where the next key most likely belongs."""

    BOARD = auto()
    CHOICES = auto()
    LIST = auto()
    ENTRY = auto()
    NONE = auto()


class Role(StrEnum):
    PLAIN = auto()
    TITLE = auto()
    PROMPT = auto()
    RIGHT = auto()
    WRONG = auto()
    HINT = auto()
    QUIET = auto()
    KEY = auto()  # a row of a table: the lead is a key, and the words say what it does
    CHECKLIST = auto()  # no words: it is where the view's checklist goes


class Text(NamedTuple):
    """A paragraph. With a lead, the role is the lead's, and the words that follow it are plain."""

    words: Words
    role: Role = Role.PLAIN
    lead: Words = ""


class Choice(NamedTuple):
    id: str  # empty for a heading
    label: Words
    role: Role = Role.PLAIN
    share: Share | None = None  # how much of it is done
    note: Words = ""


class Command(NamedTuple):
    id: str
    keys: tuple[str, ...]
    label: Words  # empty if it is left to the help. At most five have one
    help: Words  # empty if it is not for the palette
    is_enabled: bool = True


class Entry(NamedTuple):
    placeholder: Words
    text: str = ""  # what it starts with
    limit: int = 0
    takes_paste_whole: bool = False  # a paste is entered at once, however many lines it has
    only_filters: bool = False  # Enter takes the highlighted choice, and not the text


class Picture(NamedTuple):
    scene: Scene
    frame: frozenset[Hex] = frozenset()  # the hexes to keep in sight
    setting: int = 0  # changes when the board is set afresh, and so may be fitted afresh
    cursor: Hex | None = None  # where the cursor should go, whenever this changes


class Hand(NamedTuple):
    colour: Colour
    pieces: tuple[tuple[Piece, int], ...]  # the next piece of each insect, and how many are left


class Check(NamedTuple):
    """A row of the routine's checklist."""

    title: Words
    status: str | None  # None while it is still to come
    is_current: bool = False


@dataclass(frozen=True)
class View:
    layout: Layout
    heading: Words = ""
    status: Words = ""
    place: Share | None = None  # how far through a row of pages
    text: tuple[Text, ...] = ()
    choices: tuple[Choice, ...] = ()
    highlighted: int | None = None
    listing: tuple[Choice, ...] = ()  # rows that are chosen as soon as they are moved to
    selected: int | None = None
    commands: tuple[Command, ...] = ()
    entry: Entry | None = None
    focus: Focus = Focus.CHOICES
    picture: Picture | None = None
    position: Position | None = None  # The one that a move would be made in, whatever step the picture is showing.
    hands: tuple[Hand, ...] = ()
    held: Piece | None = None
    checklist: tuple[Check, ...] = ()
    help_topic: str = ""
    dialog: View | None = None
