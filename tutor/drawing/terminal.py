"""A scene is drawn in terminal cells as filled tiles that meet with no gaps, or in outline where there is no colour."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cache, lru_cache

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment

from tutor.drawing.canvas import Canvas
from tutor.drawing.palette import CURSOR, HUES, Palette, Rgb, ink_on, insect_ink, mix
from tutor.drawing.viewport import FILLED_SIZES, OUTLINE_SIZES, TileSize, Viewport
from tutor.drawing.wrapping import wrap
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.rules.board import Stack
from tutor.rules.hexes import ORIGIN, Direction, Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.scene import GROUP_TINTS, Label, Mark, Scene, Stop, Tint

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_NO_MARK = Mark()
_FADED = Mark(Tint.FADED)
_LEAST_FOR_NAMES = 5  # A tile with fewer cells for its name shows one letter.
_LABEL_REACH = 3  # A label may run on into this many empty hexes on each side of its own.


def tile_sizes(palette: Palette | None) -> tuple[TileSize, ...]:
    """Return the sizes in which tiles can be drawn with this palette, or with none, from the largest down."""
    return FILLED_SIZES if palette else OUTLINE_SIZES


@lru_cache(maxsize=256)
def insect_word(insect: Insect, room: int, language: Language) -> str:
    """Return the longest form of an insect's name that fits in so many cells, or else its letter in notation."""
    forms = map(str.strip, language.text(Message("tile-names", insect=insect)).split(","))
    return next((form for form in forms if cell_len(form) <= room), insect.value)


def name_room(size: TileSize) -> int:
    """Return how many cells a filled tile has for its name. The smallest tiles all show one letter."""
    room = size.width - 2
    return room if room >= _LEAST_FOR_NAMES else 1


def lettered_insects(scene: Scene, size: TileSize, palette: Palette | None, language: Language) -> dict[Insect, str]:
    """Return the letter of each insect that a scene's tiles show by a letter, where they have no room for its name."""
    shown = {stack[-1].insect for stack in scene.board.stacks.values()}
    if palette is None or scene.shows_codes:
        return {insect: insect.value for insect in Insect if insect in shown}
    words = {insect: insect_word(insect, name_room(size), language) for insect in Insect if insect in shown}
    return {insect: word for insect, word in words.items() if len(word) == 1}


def draw(
    scene: Scene, view: Viewport, palette: Palette | None, language: Language, *, cursor: Hex | None = None
) -> list[list[Segment]]:
    """Return the lines of a picture. With no palette it is drawn in outline."""
    painter = _Filled(scene, view, language, palette) if palette else _Outlined(scene, view, language, None)
    hexes = {*scene.board.stacks, *scene.marks}
    if scene.shows_border or not hexes - {cursor}:
        hexes.update(scene.board.border() or [ORIGIN, *ORIGIN.neighbours()])
    if cursor is not None:
        hexes.add(cursor)
    unmarked = _FADED if scene.is_focused else _NO_MARK
    tiles = [(at, scene.board.stack(at), scene.marks.get(at, unmarked)) for at in sorted(hexes)]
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


class _Painter(ABC):
    """A painter knows where the words go, in either style. A name has a tile's middle row, and a sign the row below."""

    def __init__(self, scene: Scene, view: Viewport, language: Language, background: Rgb | None) -> None:
        self.scene = scene
        self.view = view
        self.size = view.size
        self.language = language
        self.canvas = Canvas(view.width, view.height, background)

    @abstractmethod
    def shape(self, at: Hex, stack: Stack, mark: Mark) -> None:
        """Draw a hex, with nothing written on it."""

    @abstractmethod
    def cursor(self, at: Hex) -> None:
        """Draw the cursor round a hex."""

    @abstractmethod
    def _name(self, piece: Piece) -> str:
        """Return what is written on a piece's tile."""

    @abstractmethod
    def _sign(self, stack: Stack, mark: Mark) -> str:
        """Return the sign that a hex shows, if any."""

    @abstractmethod
    def _ink(self, at: Hex, piece: Piece | None, tint: Tint | None) -> Rgb | None:
        """Return the colour of text on a piece's tile, or with no piece on the table."""

    @abstractmethod
    def _chip(self, x: int, y: int, text: str, tint: Tint | None) -> None:
        """Write a sign so that it stands out from its tile."""

    @abstractmethod
    def _buried(self, x: int, y: int, at: Hex, piece: Piece) -> None:
        """Write one letter that shows a buried piece's insect and owner."""

    def face(self, at: Hex, stack: Stack, mark: Mark) -> None:
        """Write a hex's name and sign, and what shows of the pieces under its top one."""
        size = self.size
        left, top = self.view.corner(at)
        middle, row = self.view.centre(at)
        sign = self._sign(stack, mark)
        if stack:
            name = self._name(stack[-1])
            ink = self._ink(at, stack[-1], mark.tint)
        elif mark.ghost:
            name = self._ghost_name(mark.ghost, mark)
            ink = self._ink(at, None, mark.tint or Tint.FOCUS)
        else:
            self.canvas.write(middle, row, sign, self._ink(at, None, mark.tint), bold=True)
            return
        x = left + (size.width + 1 - cell_len(name)) // 2
        self.canvas.write(x, row, name, ink, bold=mark.tint is not Tint.FADED)
        if sign:
            self._chip(middle, min(row + 1, top + size.body), sign, mark.tint)
        if len(stack) > 1:
            self._stack_tag(middle, top - 1, at, stack, mark)

    def _ghost_name(self, ghost: Piece, mark: Mark) -> str:
        """Return what is written for a piece that is not there. A word that would not fit is left out."""
        if not mark.word:
            return self._name(ghost)
        word = self.language.text(mark.word)
        return word if cell_len(word) < self.size.width else ""

    def _stack_tag(self, x: int, y: int, at: Hex, stack: Stack, mark: Mark) -> None:
        """Write a stack's height, and before it the buried piece that is in question, or else a buried Queen."""
        self._chip(x, y, str(len(stack)), None)
        if mark.ghost and mark.ghost in stack[:-1]:
            self._buried(x - 1, y, at, mark.ghost)
        elif stack[0].insect is Insect.QUEEN:
            self._buried(x - 1, y, at, stack[0])
        else:
            self._chip(x - 1, y, "≡", None)

    def stop(self, stop: Stop) -> None:
        """Draw a cross on the side between two hexes."""
        source_x, source_y = self.view.corner(stop.source)
        target_x, target_y = self.view.corner(stop.target)
        if source_y == target_y:
            x = max(source_x, target_x)
            y = source_y + (self.size.body - 1) // 2
        else:
            x = (source_x + target_x + self.size.width) // 2
            y = max(source_y, target_y) - (self.size.cap + 1) // 2
        self._chip(x, y, "×", Tint.ALARM)

    def label(self, label: Label) -> None:
        """Write a label. It runs on into the empty hexes beside its own, and takes more lines if there are too few."""
        left, top = self.view.corner(label.hex)
        width = self.size.width
        start = max(left - self._room_beside(label.hex, Direction.WEST) + 1, 0)
        end = min(left + width + self._room_beside(label.hex, Direction.EAST) - 1, self.view.width)
        room = end - start
        if room <= 0:  # The label is out of the window.
            return
        lines = wrap(self.language.text(label.words), room, breaks_words=False)
        ink = self._ink(label.hex, None, label.tint)
        for row, line in enumerate(lines, top + max(self.size.body - len(lines), 0) // 2):
            length = min(cell_len(line), room)
            centred = left + (width + 1 - length) // 2
            x = min(max(centred, start), end - length)
            self.canvas.write(x, row, set_cell_size(line, length), ink, bold=True)

    def _room_beside(self, at: Hex, direction: Direction) -> int:
        """Return how many cells are free for a label, from a hex's side to the next thing in that direction."""
        taken = self.scene.extent()
        free = 0
        while free < _LABEL_REACH and at.step(direction, free + 1) not in taken:
            free += 1
        return free * self.size.width


class _Filled(_Painter):
    """This painter draws a row of slope in lower eighth blocks: ink for the hex below, and paper for the hex above."""

    def __init__(self, scene: Scene, view: Viewport, language: Language, palette: Palette) -> None:
        super().__init__(scene, view, language, palette.table)
        self.palette = palette

    def shape(self, at: Hex, stack: Stack, mark: Mark) -> None:
        x, y = self.view.corner(at)
        fill = self.palette.fill(at, stack[-1].colour if stack else None, mark.tint)
        self._caps(at, fill)
        for row in range(self.size.body):
            self.canvas.write(x, y + row, " " * self.size.width, fill, fill)

    def _caps(self, at: Hex, fill: Rgb) -> None:
        """Draw the top and bottom points of a hex."""
        x, y = self.view.corner(at)
        size = self.size
        half = size.width // 2
        for row, slope in enumerate(_slopes(size)):
            self.canvas.write(x, y - size.cap + row, slope, ink=fill)
            self.canvas.write(x, y + size.body + row, slope[half:] + slope[:half], paper=fill)

    def cursor(self, at: Hex) -> None:
        x, y = self.view.corner(at)
        self._caps(at, CURSOR)
        for row in range(self.size.body):
            self.canvas.write(x, y + row, "▌", CURSOR)
            self.canvas.write(x + self.size.width - 1, y + row, "▐", CURSOR)

    def _name(self, piece: Piece) -> str:
        if self.scene.shows_codes:
            return str(piece)
        number = str(piece.number) if piece in self.scene.numbered else ""
        return insect_word(piece.insect, name_room(self.size), self.language) + number

    def _sign(self, stack: Stack, mark: Mark) -> str:
        is_dotted = self.scene.shows_border and not stack and not mark.ghost
        return mark.sign or ("·" if is_dotted else "")

    def _ink(self, at: Hex, piece: Piece | None, tint: Tint | None) -> Rgb:
        if piece is None:
            return self.palette.accent(tint or Tint.FADED)
        fill = self.palette.fill(at, piece.colour, tint)
        if tint is Tint.FADED:
            return mix(ink_on(fill), fill, 0.45)
        return ink_on(fill) if tint else insect_ink(piece.insect, fill)

    def _chip(self, x: int, y: int, text: str, tint: Tint | None) -> None:
        colour = HUES[tint or Tint.FADED]
        self.canvas.write(x, y, text, ink_on(colour), colour, bold=True)

    def _buried(self, x: int, y: int, at: Hex, piece: Piece) -> None:
        fill = self.palette.fill(at, piece.colour, None)
        letter = insect_word(piece.insect, 1, self.language)
        self.canvas.write(x, y, letter, insect_ink(piece.insect, fill), fill, bold=True)


@cache
def _slopes(size: TileSize) -> list[str]:
    """Return the rows of a hex's top point."""
    half = size.width / 2
    eighths_high = [round(8 * size.cap * (1 - abs(x + 0.5 - half) / half)) for x in range(size.width)]
    return [
        "".join(_EIGHTHS[max(0, min(8, height - 8 * row))] for height in eighths_high)
        for row in reversed(range(size.cap))
    ]


class _Outlined(_Painter):
    """This painter has no colour to show an owner or a group, so a tile has its code and its group's number."""

    def shape(self, at: Hex, stack: Stack, mark: Mark) -> None:
        if not stack:
            return
        x, y = self.view.corner(at)
        size = self.size
        half = size.width // 2
        for row in range(size.body):
            self.canvas.write(x, y + row, "|")
            self.canvas.write(x + size.width, y + row, "|")
        for row in range(size.cap):
            reach = half - 1 if row == size.cap - 1 else 1
            self.canvas.write(x + half - reach, y - size.cap + row, "/")
            self.canvas.write(x + half + reach, y - size.cap + row, "\\")
            self.canvas.write(x + reach, y + size.body + row, "\\")
            self.canvas.write(x + size.width - reach, y + size.body + row, "/")

    def cursor(self, at: Hex) -> None:
        x, y = self.view.corner(at)
        for row in range(self.size.body):
            self.canvas.write(x, y + row, "[", bold=True)
            self.canvas.write(x + self.size.width, y + row, "]", bold=True)

    def _name(self, piece: Piece) -> str:
        return str(piece)

    def _sign(self, stack: Stack, mark: Mark) -> str:
        if mark.sign:
            return mark.sign
        if not stack:
            return "."
        return str(GROUP_TINTS.index(mark.tint) + 1) if mark.tint in GROUP_TINTS else ""

    def _ink(self, at: Hex, piece: Piece | None, tint: Tint | None) -> None:
        return None

    def _chip(self, x: int, y: int, text: str, tint: Tint | None) -> None:
        self.canvas.write(x, y, text, bold=True)

    def _buried(self, x: int, y: int, at: Hex, piece: Piece) -> None:
        letter = piece.insect.value
        self.canvas.write(x, y, letter if piece.colour is Colour.WHITE else letter.lower(), bold=True)
