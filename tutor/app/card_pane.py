"""The pane of a card, which is all text."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Horizontal

from tutor.activities.core.events import Event
from tutor.activities.core.view import Layout
from tutor.app.panes import Pane
from tutor.app.repeats import Choose
from tutor.app.widgets.card import CardNotes

_BAR_ROWS = 2  # The heading and the keys take these.
_MARGINS = 2  # One column is on the left, and the scroll bar has one on the right.
_WIDEST = 84


class CardPane(Pane):
    """A heading, and under it the card's text in all the room that is left."""

    def __init__(self, chose: Choose, typing: Callable[[Event], object]) -> None:
        super().__init__(Layout.CARD, chose, typing)
        self.notes = CardNotes()

    def compose(self) -> ComposeResult:
        """Arrange the heading and the text."""
        yield Horizontal(self.heading, self.status, id="bar")
        yield Horizontal(self.notes, id="middle")

    def share_out_room(self) -> None:
        """Fit the text to the terminal."""
        width, height = self.app.size
        width = min(width, _WIDEST)
        self.notes.styles.width = width
        self.notes.show(self.view, self._language, width - _MARGINS, height - _BAR_ROWS)
