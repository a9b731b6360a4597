"""What can happen to an activity."""

from dataclasses import dataclass

from tutor.errors import TutorError
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Piece


@dataclass(frozen=True)
class Shown:
    """The activity has come to the front: for the first time, or again."""


@dataclass(frozen=True)
class Chose:
    """The learner chose a choice or a command of the view. One that is no longer on offer is ignored."""

    id: str
    pointed: Hex | None = None  # This hex was under the cursor or the mouse.


@dataclass(frozen=True)
class ChoseHex:
    """The learner tapped a hex, or pressed Enter on it."""

    hex: Hex


@dataclass(frozen=True)
class Dragged:
    """The learner dragged from one hex to another."""

    source: Hex
    target: Hex
    piece: Piece | None = None  # This is the piece that was dragged, if it is not the one on top of the source.


@dataclass(frozen=True)
class ChosePiece:
    """The learner chose a piece in a hand."""

    piece: Piece


@dataclass(frozen=True)
class Typing:
    """The entry's text has changed."""

    text: str


@dataclass(frozen=True)
class Typed:
    """The learner entered a text."""

    text: str


@dataclass(frozen=True)
class Uploaded:
    """The learner gave the browser a file."""

    name: str
    data: bytes


@dataclass(frozen=True)
class Changed:
    """The file that is being previewed may have been saved."""


@dataclass(frozen=True)
class Tick:
    """The time asked for by `Wait` has passed."""


@dataclass(frozen=True)
class Found:
    """The job that the activity asked for has ended with this result."""

    result: object


@dataclass(frozen=True)
class Failed:
    """The job that the activity asked for has ended with this error."""

    error: TutorError


Event = Shown | Chose | ChoseHex | Dragged | ChosePiece | Typing | Typed | Uploaded | Changed | Tick | Found | Failed
