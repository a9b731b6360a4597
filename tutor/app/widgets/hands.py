"""The pieces in hand, on a line or two under the board."""

from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.widget import Widget

from tutor.activities.core.events import ChosePiece
from tutor.activities.core.view import Hand, View
from tutor.app.looks import palette_of
from tutor.app.repeats import Send
from tutor.drawing.palette import HUES, insect_ink
from tutor.drawing.tile_names import name_in_hand
from tutor.drawing.words import chip
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.rules.pieces import Piece
from tutor.scenes.scene import Tint

_LONGEST_NAME = 8
_GAP_BETWEEN_HANDS = 2


class _Form(NamedTuple):
    """One way to set the hands."""

    is_one_row: bool
    name_width: int
    is_padded: bool  # If so, each little tile has a space on either side of its name.


# The hands take the first of these forms that fits.
_FORMS = (
    _Form(is_one_row=True, name_width=_LONGEST_NAME, is_padded=True),
    _Form(is_one_row=True, name_width=_LONGEST_NAME, is_padded=False),
    _Form(is_one_row=False, name_width=_LONGEST_NAME, is_padded=True),
    _Form(is_one_row=False, name_width=_LONGEST_NAME, is_padded=False),
    _Form(is_one_row=False, name_width=1, is_padded=True),
)


class Hands(Widget):
    """The little tiles in each hand, with both hands on one row where they fit. A click on one picks up that piece."""

    def __init__(self, send: Send) -> None:
        super().__init__()
        self.display = False
        self.spots: dict[Piece, tuple[range, int]] = {}  # These are the columns and the row of each piece.
        self._send = send
        self._held: Piece | None = None
        self._language = language_of(ENGLISH)
        self._lines: list[Text] = []
        self._shown: object = None

    def show(self, view: View, language: Language, width: int) -> int:
        """Show a view's hands in so many columns, and return how many rows they take."""
        shown = (view.hands, view.held, language, width, palette_of(self.app))
        if shown != self._shown:
            self._shown = shown
            self._held = view.held
            self._language = language
            for form in _FORMS:
                self._lines = self._set(view.hands, form, width)
                if all(line.cell_len <= width for line in self._lines):
                    break
            self.display = bool(self._lines)
            self.styles.height = len(self._lines)
            self.refresh()
        return len(self._lines)

    def render(self) -> Text:
        """Give Textual the lines that `show` set."""
        return Text("\n", no_wrap=True, overflow="crop").join(self._lines)

    def on_click(self, event: events.Click) -> None:
        """Report the piece that was clicked."""
        for piece, (columns, row) in self.spots.items():
            if event.x in columns and event.y == row:
                self._send(ChosePiece(piece), event)

    def _set(self, hands: tuple[Hand, ...], form: _Form, width: int) -> list[Text]:
        """Return the lines of the hands in one form. On a row that they share, the second stands at the right."""
        self.spots = {}
        lines: list[Text] = []
        for hand in hands:
            owner = Text(self._language.text(Message("side", side=hand.colour)))
            tiles = {piece: self._tile(piece, count, form) for piece, count in hand.pieces}
            if lines and form.is_one_row:
                needed = owner.cell_len + sum(tile.cell_len + 1 for tile in tiles.values())
                lines[-1].pad_right(max(width - 1 - lines[-1].cell_len - needed, _GAP_BETWEEN_HANDS))
            else:
                lines.append(Text(" "))
            line = lines[-1].append(owner)
            for piece, tile in tiles.items():
                line.append(" ")
                self.spots[piece] = (range(line.cell_len, line.cell_len + tile.cell_len), len(lines) - 1)
                line.append(tile)
        return lines

    def _tile(self, piece: Piece, count: int, form: _Form) -> Text:
        """Return a piece as a little tile in its owner's colour. It is as wide when it is held, so nothing shifts."""
        name = name_in_hand(piece.insect, form.name_width, self._language)
        if count > 1:
            name += f"×{count}"
        is_held = piece == self._held
        label = name
        if form.is_padded:
            label = f"[{name}]" if is_held else f" {name} "
        palette = palette_of(self.app)
        if palette is None:
            return Text(label, "bold reverse" if is_held else "bold")
        fill = palette.tile(piece.colour)
        tile = Text(label, "bold underline" if is_held else "bold")
        tile.stylize(chip(fill, insect_ink(piece.insect, fill)))
        if is_held and form.is_padded:  # The brackets are the rim that a chosen tile has on the board.
            rim = chip(palette.rim(HUES[Tint.FOCUS]))
            tile.stylize(rim, 0, 1)
            tile.stylize(rim, -1)
        return tile
