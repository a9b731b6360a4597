"""The hands that are of use, a line each."""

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
from tutor.rules.hexes import ORIGIN
from tutor.rules.pieces import Piece
from tutor.scenes.scene import Tint


class Hands(Widget):
    def __init__(self, send: Send) -> None:
        super().__init__()
        self._send, self.display = send, False
        self._shown: tuple[tuple[Hand, ...], Piece | None] = (), None
        self.spots: dict[Piece, tuple[range, int]] = {}  # the columns and the row of each piece

    def show(self, view: View) -> None:
        if (shown := (view.hands, view.held)) != self._shown:
            self._shown, self.display, self.styles.height = shown, bool(view.hands), len(view.hands)
            self.refresh()

    def render(self) -> Text:
        for room in (7, 5, 1):
            self.spots = {}
            lines = [self._line(hand, row, room) for row, hand in enumerate(self._shown[0])]
            if max(map(len, lines), default=0) <= self.size.width:
                break
        return Text("\n", no_wrap=True, overflow="crop").join(lines)

    def _line(self, hand: Hand, row: int, room: int) -> Text:
        """Each piece is a little tile in its owner's colour."""
        palette, line = (
            palette_of(self.app),
            Text(f" {hand.colour.word}'s hand" if room > 5 else f" {hand.colour.word}"),
        )
        for piece, count in hand.pieces:
            name, is_held = (
                insect_word(piece.insect, room, language_of(ENGLISH)) + (f"×{count}" if count > 1 else ""),
                piece == self._shown[1],
            )
            tile = Text(f"[{name}]" if is_held else f" {name} ", "bold reverse" if is_held and not palette else "bold")
            if palette:
                fill = palette.fill(ORIGIN, piece.colour, Tint.FOCUS if is_held else None)
                tile.stylize(chip(fill, insect_ink(piece.insect, fill)))
            self.spots[piece] = range(len(line) + 1, len(line) + 1 + len(tile)), row
            line.append(" ").append(tile)
        return line

    def on_click(self, event: events.Click) -> None:
        for piece, (columns, row) in self.spots.items():
            if event.x in columns and event.y == row:
                self._send(ChosePiece(piece), event)
