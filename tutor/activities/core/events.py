"""What can happen to an activity."""

from tutor.activities.core.values import value
from tutor.errors import TutorError
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Piece

MOST_PAINTED = 64  # One `Painted` holds at most this many hexes, which is over twice the tiles in the box.


@value
class Shown:
    """The activity has come to the front: for the first time, or again."""


@value
class Chose:
    """The learner chose a choice or a command of the view. One that is no longer on offer is ignored."""

    id: str
    pointed: Hex | None = None  # This hex was under the cursor or the mouse.


@value
class ChoseHex:
    """The learner tapped a hex, or pressed Enter on it."""

    hex: Hex


@value
class Dragged:
    """The learner dragged from one hex to another."""

    source: Hex
    target: Hex
    piece: Piece | None = None  # This is the piece that was dragged, if it is not the one on top of the source.


@value
class Painted:
    """The learner dragged across these hexes, in this order, on a picture that takes paint."""

    hexes: tuple[Hex, ...]


@value
class ChosePiece:
    """The learner chose a piece in a hand."""

    piece: Piece


@value
class Typing:
    """The entry's text has changed."""

    text: str


@value
class Typed:
    """The learner entered a text."""

    text: str


@value
class Uploaded:
    """The learner gave the browser a file."""

    name: str
    data: bytes


@value
class GaveProgress:
    """The learner gave the browser a progress file, which may be far larger than any other."""

    name: str
    data: bytes | None  # This is None if the file is over the limit.


@value
class Changed:
    """The file that is being previewed may have been saved."""


@value
class Tick:
    """The time asked for by `Wait` has passed."""


@value
class Found:
    """The job that the activity asked for has ended with this result."""

    result: object


@value
class Failed:
    """The job that the activity asked for has ended with this error."""

    error: TutorError


Event = (
    Shown
    | Chose
    | ChoseHex
    | Dragged
    | Painted
    | ChosePiece
    | Typing
    | Typed
    | Uploaded
    | GaveProgress
    | Changed
    | Tick
    | Found
    | Failed
)
