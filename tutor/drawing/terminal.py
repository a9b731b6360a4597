"""A scene as terminal cells: filled tiles that meet with no gaps, or outlines where there is no colour."""

from __future__ import annotations

import textwrap
from functools import cache

from rich.segment import Segment

from tutor.drawing.canvas import Canvas
from tutor.drawing.palette import CURSOR, HUES, Palette, Rgb, ink_on, insect_ink, mix
from tutor.drawing.viewport import FILLED_SIZES, OUTLINE_SIZES, TileSize, Viewport
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.rules.board import Stack
from tutor.rules.hexes import ORIGIN, Direction, Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.scene import GROUP_TINTS, Label, Mark, Scene, Stop, Tint

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_NO_MARK, _FADED = Mark(), Mark(Tint.FADED)
_LEAST_FOR_NAMES = 5  # cells


def tile_sizes(palette: Palette | None) -> tuple[TileSize, ...]:
    return FILLED_SIZES if palette else OUTLINE_SIZES


def insect_word(insect: Insect, room: int, language: Language) -> str:
    names = language.text(Message("tile-names", insect=insect)).split(", ")
    return next((name for name in names if len(name) <= room), str(insect))


def draw(
    scene: Scene, view: Viewport, palette: Palette | None, language: Language, *, cursor: Hex | None = None
) -> list[list[Segment]]:
    """The lines of a picture. With no palette it is drawn in outline."""
    painter = _Filled(scene, view, palette) if palette else _Outlined(scene, view)
    painter.language = language
    hexes = {*scene.board.stacks, *scene.marks, *([cursor] if cursor else [])}
    if scene.shows_border or not hexes - {cursor}:
        hexes.update(scene.board.border() or [ORIGIN, *ORIGIN.neighbours()])
    unmarked = _FADED if scene.is_focused else _NO_MARK
    tiles = [(hex_, scene.board.stack(hex_), scene.marks.get(hex_, unmarked)) for hex_ in sorted(hexes)]
    for tile in tiles:
        painter.shape(*tile)
    if cursor is not None:
        painter.cursor(cursor)
    for tile in tiles:
        painter.face(*tile)
    if scene.stop:
        painter.stop(scene.stop)
    for label in scene.labels:
        painter.label(label)
    return painter.canvas.lines()


class _Painter:
    """What the two styles share: where the words go. A name has a tile's first row, and a sign its bottom point."""

    language: Language

    def __init__(self, scene: Scene, view: Viewport, background: Rgb | None) -> None:
        self.scene, self.view, self.size = scene, view, view.size
        self.canvas = Canvas(view.width, view.height, background)

    def shape(self, hex_: Hex, stack: Stack, mark: Mark) -> None:
        raise NotImplementedError

    def cursor(self, hex_: Hex) -> None:
        raise NotImplementedError

    def _name(self, piece: Piece) -> str:
        return str(piece)

    def _ink(self, hex_: Hex, piece: Piece | None, tint: Tint | None) -> Rgb | None:
        return None

    def _chip(self, x: int, y: int, text: str, tint: Tint | None) -> None:
        self.canvas.write(x, y, text, bold=True)

    def _buried(self, x: int, y: int, hex_: Hex, piece: Piece) -> None:
        self.canvas.write(x, y, piece.insect if piece.colour is Colour.WHITE else piece.insect.lower(), bold=True)

    def _sign(self, stack: Stack, mark: Mark) -> str:
        return mark.sign or ("·" if self.scene.shows_border and not stack and not mark.ghost else "")

    def face(self, hex_: Hex, stack: Stack, mark: Mark) -> None:
        size, (left, top), sign = self.size, self.view.corner(hex_), self._sign(stack, mark)
        piece, middle, row = stack[-1] if stack else mark.ghost, left + size.width // 2, top + (size.body - 1) // 2
        ink = self._ink(
            hex_, stack[-1] if stack else None, mark.tint or (Tint.FOCUS if mark.ghost and not stack else None)
        )
        if piece is None:
            self.canvas.write(middle, row, sign, ink, bold=True)
            return
        name = self._name(piece)
        if mark.word and not stack:
            name = mark.word if len(mark.word) < size.width else ""
        self.canvas.write(left + (size.width + 1 - len(name)) // 2, row, name, ink, bold=mark.tint is not Tint.FADED)
        if sign:
            self._chip(middle, min(row + 1, top + size.body), sign, mark.tint)
        if len(stack) > 1:  # the top point has its height, and a buried Queen, or the buried piece that is in question
            self._chip(middle, top - 1, str(len(stack)), None)
            queen = stack[0] if stack[0].insect is Insect.QUEEN else None
            if buried := mark.ghost if mark.ghost in stack[:-1] else queen:
                self._buried(middle - 1, top - 1, hex_, buried)
            else:
                self._chip(middle - 1, top - 1, "≡", None)

    def stop(self, stop: Stop) -> None:
        (x1, y1), (x2, y2) = self.view.corner(stop.source), self.view.corner(stop.target)
        if y1 == y2:
            x, y = max(x1, x2), y1 + (self.size.body - 1) // 2
        else:
            x, y = (x1 + x2 + self.size.width) // 2, max(y1, y2) - (self.size.cap + 1) // 2
        self._chip(x, y, "×", Tint.ALARM)

    def label(self, label: Label) -> None:
        """It runs on into the empty hexes beside its own, and takes a second line if there are too few."""
        (left, top), width, taken = self.view.corner(label.hex), self.size.width, self.scene.extent()

        def room(way: Direction) -> int:
            return width * next((count for count in range(3) if label.hex.step(way, count + 1) in taken), 3)

        start, end = (
            max(left - room(Direction.WEST) + 1, 0),
            min(left + width + room(Direction.EAST) - 1, self.view.width),
        )
        lines = textwrap.wrap(label.words, max(end - start, 1), break_long_words=False)
        for row, line in enumerate(lines, top + max(self.size.body - len(lines), 0) // 2):
            words = line[: end - start]
            x = max(min(max(left + (width + 1 - len(words)) // 2, start), end - len(words)), 0)
            self.canvas.write(x, row, words, self._ink(label.hex, None, label.tint), bold=True)


class _Filled(_Painter):
    """A row of slope is drawn with the lower eighth blocks: ink for the hex below, paper for the hex above."""

    def __init__(self, scene: Scene, view: Viewport, palette: Palette) -> None:
        super().__init__(scene, view, palette.table)
        self.palette = palette

    def shape(self, hex_: Hex, stack: Stack, mark: Mark) -> None:
        (x, y), fill = self.view.corner(hex_), self.palette.fill(hex_, stack[-1].colour if stack else None, mark.tint)
        self._caps(hex_, fill)
        for row in range(self.size.body):
            self.canvas.write(x, y + row, " " * self.size.width, fill, fill)

    def _caps(self, hex_: Hex, fill: Rgb) -> None:
        (x, y), size = self.view.corner(hex_), self.size
        half = size.width // 2
        for row, slope in enumerate(_slopes(size)):
            self.canvas.write(x, y - size.cap + row, slope, ink=fill)
            self.canvas.write(x, y + size.body + row, slope[half:] + slope[:half], paper=fill)

    def cursor(self, hex_: Hex) -> None:
        x, y = self.view.corner(hex_)
        self._caps(hex_, CURSOR)
        for row in range(self.size.body):
            self.canvas.write(x, y + row, "▌", CURSOR)
            self.canvas.write(x + self.size.width - 1, y + row, "▐", CURSOR)

    def _name(self, piece: Piece) -> str:
        if self.scene.shows_codes:
            return str(piece)
        number, room = (
            str(piece.number) if piece in self.scene.numbered else "",
            self.size.width - (2 if self.size.width > 6 else 1),
        )
        return insect_word(piece.insect, room - len(number) if room >= _LEAST_FOR_NAMES else 1, self.language) + number

    def _ink(self, hex_: Hex, piece: Piece | None, tint: Tint | None) -> Rgb:
        if piece is None:
            return self.palette.accent(tint or Tint.FADED)
        fill = self.palette.fill(hex_, piece.colour, tint)
        if tint is Tint.FADED:
            return mix(ink_on(fill), fill, 0.45)
        return ink_on(fill) if tint else insect_ink(piece.insect, fill)

    def _chip(self, x: int, y: int, text: str, tint: Tint | None) -> None:
        colour = HUES[tint or Tint.FADED]
        self.canvas.write(x, y, text, ink_on(colour), colour, bold=True)

    def _buried(self, x: int, y: int, hex_: Hex, piece: Piece) -> None:
        fill = self.palette.fill(hex_, piece.colour, None)
        self.canvas.write(x, y, piece.insect, insect_ink(piece.insect, fill), fill, bold=True)


@cache
def _slopes(size: TileSize) -> list[str]:
    """The rows of a hex's top point."""
    half = size.width / 2
    rises = [round(8 * size.cap * (1 - abs(x + 0.5 - half) / half)) for x in range(size.width)]
    return ["".join(_EIGHTHS[max(0, min(8, rise - 8 * row))] for rise in rises) for row in reversed(range(size.cap))]


class _Outlined(_Painter):
    """With no colour to show the owner, a tile has its code."""

    def __init__(self, scene: Scene, view: Viewport) -> None:
        super().__init__(scene, view, None)

    def _sign(self, stack: Stack, mark: Mark) -> str:
        if stack and mark.tint in GROUP_TINTS and not mark.sign:
            return str(GROUP_TINTS.index(mark.tint) + 1)
        return mark.sign or ("" if stack else ".")

    def shape(self, hex_: Hex, stack: Stack, mark: Mark) -> None:
        (x, y), size, write = self.view.corner(hex_), self.size, self.canvas.write
        half = size.width // 2
        for row in range(size.body if stack else 0):
            write(x, y + row, "|")
            write(x + size.width, y + row, "|")
        for row in range(size.cap if stack else 0):
            reach = half - 1 if row == size.cap - 1 else 1
            write(x + half - reach, y - size.cap + row, "/")
            write(x + half + reach, y - size.cap + row, "\\")
            write(x + reach, y + size.body + row, "\\")
            write(x + size.width - reach, y + size.body + row, "/")

    def cursor(self, hex_: Hex) -> None:
        x, y = self.view.corner(hex_)
        for row in range(self.size.body):
            self.canvas.write(x, y + row, "[", bold=True)
            self.canvas.write(x + self.size.width, y + row, "]", bold=True)
