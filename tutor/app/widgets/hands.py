"""Both hands, a line each."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from rich.text import Text
from textual import events
from textual.message import Message
from textual.widget import Widget

from tutor.app.widgets.board import palette_of
from tutor.drawing.palette import INSECTS
from tutor.drawing.terminal import insect_word
from tutor.drawing.words import chip
from tutor.rules.pieces import Colour, Piece
from tutor.rules.position import Position


class Hands(Widget):
    ALLOW_SELECT = False

    @dataclass
    class Picked(Message):
        piece: Piece | None  # None for the pass button

    def __init__(
        self,
    ) -> None:
        super().__init__()
        self._position = Position()
        self.offers_pass = True
        self._held: Piece | None = None
        self.spots: dict[Piece | None, tuple[range, int]] = {}  # the columns and the row of each thing to click

    def show(self, position: Position, held: Piece | None) -> None:
        if (position, held) != (self._position, self._held):
            self._position, self._held = position, held
            self.refresh()

    def render(self) -> Text:
        for room in (11, 7, 1):
            self.spots = {}
            lines = [self._line(colour, row, room) for row, colour in enumerate(Colour)]
            if max(map(len, lines)) <= self.size.width:
                break
        return Text("\n", no_wrap=True, overflow="crop").join(lines)

    def _line(self, colour: Colour, row: int, room: int) -> Text:
        position, has_colour = self._position, palette_of(self.app) is not None
        to_move = colour is position.to_move
        line = Text.assemble((f"{'>' if to_move else ' '}{colour.word}:", "bold" if to_move else ""))
        counts = Counter(piece.insect for piece in position.hand(colour))

        def add(thing: Piece | None, text: Text) -> None:
            line.append(" ")
            self.spots[thing] = range(len(line), len(line) + len(text)), row
            line.append(text)

        for piece in position.next_in_hand(colour):
            word = insect_word(piece.insect, room) if room > 1 else piece.insect
            text = Text(word + (f"×{counts[piece.insect]}" if counts[piece.insect] > 1 else ""))
            if piece == self._held:
                text = Text(f"[{text.plain}]", "bold reverse")
            elif has_colour:
                text.stylize(chip(INSECTS[piece.insect]), 0, 1)
            add(piece, text)
        if not counts:
            line.append(" nothing in hand", "dim")
        if to_move and self.offers_pass and not position.surrounded():
            line.append(" ")
            add(None, Text.assemble(("x", "bold"), (" Pass", "dim")))
        return line

    def on_click(self, event: events.Click) -> None:
        for thing, (columns, row) in self.spots.items():
            if event.x in columns and event.y == row:
                self.post_message(self.Picked(thing))
