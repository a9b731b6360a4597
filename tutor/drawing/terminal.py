"""A scene as terminal cells: filled tiles that meet with no gaps, or outlines where there is no colour."""

from __future__ import annotations

from functools import cache

from rich.segment import Segment

from tutor.drawing.canvas import Canvas
from tutor.drawing.palette import CURSOR, HUES, INK, INSECTS, PAPER, Palette, Rgb, ink_on, mix
from tutor.drawing.viewport import FILLED_SIZES, OUTLINE_SIZES, TileSize, Viewport
from tutor.rules.board import Stack
from tutor.rules.hexes import DIRECTIONS, ORIGIN, Hex
from tutor.rules.pieces import Colour, Insect
from tutor.scenes.scene import Crossing, Mark, Scene, Tint

ARROWS = dict(zip(DIRECTIONS, "→↗↖←↙↘", strict=True))
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_SHORT_NAMES = {Insect.GRASSHOPPER: "Hopper", Insect.MOSQUITO: "Mosq."}
_NO_MARK = Mark()


def tile_sizes(palette: Palette | None) -> tuple[TileSize, ...]:
    return FILLED_SIZES if palette else OUTLINE_SIZES


def draw(
    scene: Scene, view: Viewport, palette: Palette | None, *, cursor: Hex | None = None, border: bool = True
) -> list[list[Segment]]:
    """The lines of a picture. With no palette it is drawn in outline. `border` shows the empty hexes round the hive."""
    painter = _Filled(view, palette) if palette else _Outlined(view)
    hexes = scene.extent()
    if border:
        hexes.update(scene.board.border() or [ORIGIN, *ORIGIN.neighbours()])
    if cursor is not None:
        hexes.add(cursor)
    tiles = [(hex_, scene.board.stack(hex_), scene.marks.get(hex_, _NO_MARK)) for hex_ in sorted(hexes)]
    for tile in tiles:
        painter.shape(*tile)
    if cursor is not None:
        painter.cursor(cursor)
    for crossing in scene.crossings:
        painter.crossing(crossing)
    for tile in tiles:
        painter.face(*tile)
    return painter.canvas.lines()


def caption_of(stack: Stack, mark: Mark, room: int) -> str:
    """The words under a tile's label: what its mark says, what it stands on, or its insect."""
    if mark.caption or not stack:
        return mark.caption
    if len(stack) > 1:
        return f"on {stack[-2]}"
    return insect_word(stack[-1].insect, room)


def insect_word(insect: Insect, room: int) -> str:
    """An insect's name, shortened if there is less room than it takes."""
    return insect.word if len(insect.word) <= room else _SHORT_NAMES.get(insect, insect.word)


class _Painter:
    """What the two styles share: where a tile's words go."""

    def __init__(self, view: Viewport, background: Rgb | None, inset: int) -> None:
        self.view, self.size = view, view.size
        self.canvas = Canvas(view.width, view.height, background)
        self.inset = inset  # cells at a tile's left that are not its own

    def shape(self, hex_: Hex, stack: Stack, mark: Mark) -> None:
        raise NotImplementedError

    def cursor(self, hex_: Hex) -> None:
        raise NotImplementedError

    def _fill(self, hex_: Hex, stack: Stack, mark: Mark) -> Rgb | None:
        return None

    def _ink(self, hex_: Hex, stack: Stack, mark: Mark) -> Rgb | None:
        return None

    def _chip(self, x: int, y: int, text: str, colour: Rgb) -> None:
        self.canvas.write(x, y, text, bold=True)

    def _sign(self, x: int, y: int, mark: Mark, *, on_white: bool) -> None:
        self._chip(x, y, mark.sign, HUES[mark.tint or Tint.FADED])

    def crossing(self, crossing: Crossing) -> None:
        (x1, y1), (x2, y2) = self.view.corner(crossing.source), self.view.corner(crossing.target)
        way = crossing.source.direction_to(crossing.target)
        assert way is not None
        if y1 == y2:
            x, y = max(x1, x2), y1 + (self.size.body - 1) // 2
        else:
            x, y = (x1 + x2 + self.size.width) // 2, max(y1, y2) - (self.size.cap + 1) // 2
        self._chip(x, y, "×" if crossing.blocked else ARROWS[way], HUES[crossing.tint])

    def face(self, hex_: Hex, stack: Stack, mark: Mark) -> None:
        size, write = self.size, self.canvas.write
        (left, top), ink = self.view.corner(hex_), self._ink(hex_, stack, mark)
        left, room = left + self.inset, size.width - self.inset
        label = str(stack[-1]) if stack else mark.text
        row = top + (size.body == 3 and not mark.caption and not stack)
        x = left + (room - max(len(label), 3 if mark.sign and label else 1)) // 2
        if self.inset and mark.sign and label:  # with no colour to set it off, a sign needs a gap
            x = max(left, min(x, left + room - len(label) - 3))
        write(x, row, label or mark.sign, ink, self._fill(hex_, stack, mark), bold=True)  # over any arrow
        if stack:
            colour = INSECTS[stack[-1].insect]
            self._chip(x + 1, row, label[1], mix(colour, HUES[Tint.FADED], 0.6) if mark.tint is Tint.FADED else colour)
        if mark.sign and label:
            after = min(x + len(label) + 1, left + room - 1)
            spot = (after, row) if after >= x + len(label) else (left + room // 2, top + size.body)
            if spot[0] >= self.view.width > x + len(label) - 1:
                spot = (x - 1, row)
            self._sign(*spot, mark, on_white=bool(stack) and stack[-1].colour is Colour.WHITE)
        if len(stack) > 1:
            self._height(left + room // 2, top - 1, len(stack))
        captions = [caption_of(stack, mark, room)]
        if size.body == 3 and stack:
            captions = [
                caption_of(stack[-1:], _NO_MARK, room - 2),
                *(captions if mark.caption or len(stack) > 1 else ()),
            ]
        for line, caption in enumerate(captions[: size.body - 1], 1):
            x = min(max(left + (room - len(caption)) // 2, 0), self.view.width - len(caption))
            if left <= x <= left + room - len(caption):
                write(x, top + line, caption, ink)

    def _height(self, x: int, y: int, height: int) -> None:
        self.canvas.write(x, y, str(height), bold=True)


class _Filled(_Painter):
    """A row of slope is drawn with the lower eighth blocks: ink for the hex below, paper for the hex above."""

    def __init__(self, view: Viewport, palette: Palette) -> None:
        super().__init__(view, palette.table, 0)
        self.palette = palette

    def _fill(self, hex_: Hex, stack: Stack, mark: Mark) -> Rgb:
        return self.palette.fill(hex_, stack[-1].colour if stack else None, mark.tint)

    def shape(self, hex_: Hex, stack: Stack, mark: Mark) -> None:
        (x, y), fill = self.view.corner(hex_), self._fill(hex_, stack, mark)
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
        for row in range(self.size.body if self.size.width > 4 else 0):
            self.canvas.write(x, y + row, "▌", CURSOR)
            self.canvas.write(x + self.size.width - 1, y + row, "▐", CURSOR)

    def _ink(self, hex_: Hex, stack: Stack, mark: Mark) -> Rgb:
        if not stack:
            return self.palette.accent(mark.tint or Tint.FADED)
        fill = self._fill(hex_, stack, mark)
        return mix(ink_on(fill), fill, 0.35) if mark.tint is Tint.FADED else ink_on(fill)

    def _chip(self, x: int, y: int, text: str, colour: Rgb) -> None:
        self.canvas.write(x, y, text, ink_on(colour), colour, bold=True)

    def _sign(self, x: int, y: int, mark: Mark, *, on_white: bool) -> None:
        if on_white:
            self.canvas.write(x, y, mark.sign, mix(HUES[mark.tint or Tint.FADED], PAPER, 0.3), INK, bold=True)
        else:
            super()._sign(x, y, mark, on_white=on_white)

    def _height(self, x: int, y: int, height: int) -> None:
        self._chip(x - 1, y, f"≡{height}", ink_on(self.palette.table))


@cache
def _slopes(size: TileSize) -> list[str]:
    """The rows of a hex's top point."""
    half = size.width / 2
    rises = [round(8 * size.cap * (1 - abs(x + 0.5 - half) / half)) for x in range(size.width)]
    return ["".join(_EIGHTHS[max(0, min(8, rise - 8 * row))] for rise in rises) for row in reversed(range(size.cap))]


class _Outlined(_Painter):
    def __init__(self, view: Viewport) -> None:
        super().__init__(view, None, 1)

    def shape(self, hex_: Hex, stack: Stack, mark: Mark) -> None:
        (x, y), size, write = self.view.corner(hex_), self.size, self.canvas.write
        half = size.width // 2
        if not stack:
            if not (mark.text or mark.sign):
                write(*self.view.centre(hex_), ".")
            return
        for row in range(size.body):
            write(x, y + row, "|")
            write(x + size.width, y + row, "|")
        for row in range(size.cap):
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
