"""The pieces in hand, with a line for each side."""

from rich.text import Text
from textual import events
from textual.widget import Widget

from tutor.activities.core.events import ChosePiece
from tutor.activities.core.view import Hand, View
from tutor.app.repeats import Send
from tutor.app.widgets.board import palette_of
from tutor.drawing.palette import insect_ink
from tutor.drawing.terminal import insect_word
from tutor.drawing.words import chip
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.rules.hexes import ORIGIN
from tutor.rules.pieces import Piece
from tutor.scenes.scene import Tint

_NAME_WIDTHS = (7, 5, 1)  # An insect's name gets the first of these widths at which every hand fits.


class Hands(Widget):
    """A row of little tiles for each hand. A click on one picks up that piece."""

    def __init__(self, send: Send) -> None:
        super().__init__()
        self.display = False
        self.spots: dict[Piece, tuple[range, int]] = {}  # These are the columns and the row of each piece.
        self._send = send
        self._hands: tuple[Hand, ...] = ()
        self._held: Piece | None = None
        self._language = language_of(ENGLISH)

    def show(self, view: View, language: Language) -> None:
        """Show a view's hands, if they have changed."""
        if (view.hands, view.held, language) != (self._hands, self._held, self._language):
            self._hands = view.hands
            self._held = view.held
            self._language = language
            self.display = bool(view.hands)
            self.styles.height = len(view.hands)
            self.refresh()

    def render(self) -> Text:
        """Return the hands with the longest names that fit."""
        for name_width in _NAME_WIDTHS:
            self.spots = {}
            lines = [self._line(hand, row, name_width) for row, hand in enumerate(self._hands)]
            if all(line.cell_len <= self.size.width for line in lines):
                break
        return Text("\n", no_wrap=True, overflow="crop").join(lines)

    def on_click(self, event: events.Click) -> None:
        """Report the piece that was clicked."""
        for piece, (columns, row) in self.spots.items():
            if event.x in columns and event.y == row:
                self._send(ChosePiece(piece), event)

    def _line(self, hand: Hand, row: int, name_width: int) -> Text:
        is_roomy = name_width == max(_NAME_WIDTHS)
        owner = Message("terminal-hand", side=hand.colour) if is_roomy else Message("side", side=hand.colour)
        line = Text(f" {self._language.text(owner)}")
        for piece, count in hand.pieces:
            tile = self._tile(piece, count, name_width)
            line.append(" ")
            self.spots[piece] = (range(line.cell_len, line.cell_len + tile.cell_len), row)
            line.append(tile)
        return line

    def _tile(self, piece: Piece, count: int, name_width: int) -> Text:
        """Return a piece as a little tile in its owner's colour."""
        name = insect_word(piece.insect, name_width, self._language)
        if count > 1:
            name += f"×{count}"
        is_held = piece == self._held
        label = f"[{name}]" if is_held else f" {name} "
        palette = palette_of(self.app)
        if palette is None:
            return Text(label, "bold reverse" if is_held else "bold")
        fill = palette.fill(ORIGIN, piece.colour, Tint.FOCUS if is_held else None)
        tile = Text(label, "bold")
        tile.stylize(chip(fill, insect_ink(piece.insect, fill)))
        return tile
