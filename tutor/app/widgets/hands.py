"""Both hands, a line each."""

from collections.abc import Callable

from rich.text import Text
from textual import events
from textual.widget import Widget

from tutor.activities.events import Chose, ChosePiece, Event
from tutor.activities.view import Hand, View
from tutor.app.widgets.board import palette_of
from tutor.drawing.palette import INSECTS
from tutor.drawing.terminal import insect_word
from tutor.drawing.words import chip
from tutor.rules.pieces import Piece


class Hands(Widget):
    def __init__(self, send: Callable[[Event], object]) -> None:
        super().__init__()
        self._send = send
        self._shown: tuple[tuple[Hand, ...], Piece | None, bool] = (), None, False
        self.spots: dict[Piece | None, tuple[range, int]] = {}  # the columns and the row of each thing to click

    def show(self, view: View) -> None:
        shown = view.hands, view.held, any(command.id == "pass" for command in view.commands)
        if shown != self._shown:
            self._shown, self.display = shown, bool(view.hands)
            self.refresh()

    def render(self) -> Text:
        for room in (11, 7, 1):
            self.spots = {}
            lines = [self._line(hand, row, room) for row, hand in enumerate(self._shown[0])]
            if max(map(len, lines), default=0) <= self.size.width:
                break
        return Text("\n", no_wrap=True, overflow="crop").join(lines)

    def _line(self, hand: Hand, row: int, room: int) -> Text:
        _, held, offers_pass = self._shown
        line = Text.assemble(
            (f"{'>' if hand.is_to_move else ' '}{hand.colour.word}:", "bold" if hand.is_to_move else "")
        )

        def add(thing: Piece | None, text: Text) -> None:
            line.append(" ")
            self.spots[thing] = range(len(line), len(line) + len(text)), row
            line.append(text)

        for piece, count in hand.pieces:
            text = Text(
                (insect_word(piece.insect, room) if room > 1 else piece.insect) + (f"×{count}" if count > 1 else "")
            )
            if piece == held:
                text = Text(f"[{text.plain}]", "bold reverse")
            elif palette_of(self.app):
                text.stylize(chip(INSECTS[piece.insect]), 0, 1)
            add(piece, text)
        if not hand.pieces:
            line.append(" nothing in hand", "dim")
        if hand.is_to_move and offers_pass:
            line.append(" ")
            add(None, Text.assemble(("x", "bold"), (" Pass", "dim")))
        return line

    def on_click(self, event: events.Click) -> None:
        for thing, (columns, row) in self.spots.items():
            if event.x in columns and event.y == row:
                self._send(ChosePiece(thing) if thing else Chose("pass"))
