"""A board is drawn in colour: each tile is a hex in its owner's colour, and what is pointed out has a rim."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from rich.cells import cell_len

from tutor.drawing.canvas import BlockStrip
from tutor.drawing.faces import BARE, code_of, face_of, faces_at, number_of
from tutor.drawing.painter import Painter
from tutor.drawing.palette import CURSOR, GOLD, HUES, INK, TRAIL, Palette, Rgb, ink_on, mix
from tutor.drawing.tile_names import (
    buried_names,
    height_word,
    name_room,
    room_under_name,
    tile_word,
    word_before_buried,
)
from tutor.drawing.tile_shapes import Patch, bar_patches, rim_patches, tile_patches
from tutor.drawing.viewport import TileSize, Viewport
from tutor.drawing.words import hue_of, sign_of
from tutor.language.formatter import Language
from tutor.rules.board import Stack
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Insect, Piece
from tutor.scenes.scene import Mark, Purpose, Scene, Tint

_CROWN = "♛"
_FLAT_HEIGHT = 2  # A tile of this height shares the rows above and below its name with its neighbours.

_Cell = tuple[int, int]


class _Run(NamedTuple):
    """A run is some text in one pair of colours."""

    text: str
    ink: Rgb
    paper: Rgb


class FilledPainter(Painter):
    """This painter gives a name the middle row of its tile, a sign the row above, and a stack the row below."""

    def __init__(self, scene: Scene, view: Viewport, language: Language, palette: Palette) -> None:
        super().__init__(scene, view, language, palette.table)
        self.palette = palette
        self._is_flat = view.size.height == _FLAT_HEIGHT
        self._seams: dict[_Cell, Rgb] = {}  # These cells have a rim or a bar in them, which shows behind a tile's edge.
        self._beside_seams: set[Hex] = set()

    def hexes(self, marks: Mapping[Hex, Mark], cursor: Hex | None) -> None:
        """Draw the rims and the bar, then the tiles over them, and then all that is written."""
        board = self.scene.board
        rims = {at: self.palette.rim(hue) for at in board.stacks if (hue := self._rim_hue(marks[at]))}
        if cursor is not None:
            rims.pop(cursor, None)  # The cursor's rim is drawn last, so that it is whole.
            rims[cursor] = self.palette.rim(CURSOR)
        for at, colour in rims.items():
            self._fill_seam(at, rim_patches(self.size), colour)
        stop = self.scene.stop
        if stop and (side := stop.source.direction_to(stop.target)):
            self._fill_seam(stop.source, bar_patches(self.size, side), self.palette.rim(HUES[Tint.ALARM]))
        if cursor is not None and cursor not in board.stacks:
            self._fill_tile(cursor, self.palette.table)
        for at, stack in board.stacks.items():
            self._fill_tile(at, self._tile_colour(stack[-1], marks[at]))
        for at, mark in marks.items():
            if at in board.stacks:
                self._tile_face(at, board.stacks[at], mark)
            else:
                self._empty_face(at, mark)
        if cursor is not None:
            self._pointers(cursor)

    def _rim_hue(self, mark: Mark) -> Rgb | None:
        """Return the hue of a tile's rim, if it has one. A gate's posts have none, so that its bar stands out."""
        is_post = mark.purpose is Purpose.OBSTACLE and self.scene.stop is not None
        if is_post or mark.tint is Tint.FADED:
            return None
        if mark.tint:
            return HUES[mark.tint]
        return TRAIL if mark.purpose is Purpose.LAST_MOVED else None

    def _tile_colour(self, piece: Piece, mark: Mark) -> Rgb:
        return self.palette.tile(face_of(piece, self.scene).colour, is_faded=mark.tint is Tint.FADED)

    def _fill_tile(self, at: Hex, colour: Rgb) -> None:
        """Draw a tile's shape. Any rim or bar in the cells at its edge shows behind it."""
        left = self.view.corner(at)[0]
        row = self.view.centre(at)[1]
        for across, down, strip in _tile_strips(self.size, colour, self.palette.table):
            self.canvas.put_strip(left + across, row + down, strip)
        if at in self._beside_seams:
            for patch in tile_patches(self.size):
                x = left + patch.x
                y = row + patch.y
                if behind := self._seams.get((x, y)):
                    self.canvas.put_block(x, y, patch.block, *_ink_and_paper(patch, colour, behind))

    def _fill_seam(self, at: Hex, patches: Iterable[Patch], colour: Rgb) -> None:
        """Draw a rim or a bar over any that is there, and note its cells for the tiles that will share them."""
        left = self.view.corner(at)[0]
        row = self.view.centre(at)[1]
        for patch in patches:
            x = left + patch.x
            y = row + patch.y
            behind = self._seams.get((x, y), self.palette.table)
            self.canvas.put_block(x, y, patch.block, *_ink_and_paper(patch, colour, behind))
            if not patch.gives_way:
                self._seams[x, y] = colour
        self._beside_seams.update([at, *at.neighbours()])

    def _pointers(self, at: Hex) -> None:
        """Point at the cursor's hex from both sides, so that it differs from a rim in more than its colour."""
        left = self.view.corner(at)[0]
        row = self.view.centre(at)[1]
        right = left + self.size.width - (1 if name_room(self.size) > 1 else 0)
        colour = self.palette.rim(CURSOR)
        self.canvas.write(left, row, "►", ink_on(colour), colour, bold=True)
        self.canvas.write(right, row, "◄", ink_on(colour), colour, bold=True)

    def _empty_face(self, at: Hex, mark: Mark) -> None:
        """Write on the bare table: a sign or a dot, or the name of a piece that is not there, under its sign."""
        middle, row = self.view.centre(at)
        sign = sign_of(at, mark, self.language)
        if mark.ghost:
            ink = self.palette.ink(hue_of(mark))
            name = self._ghost_name(mark.ghost, mark)
            self.canvas.write(self._centred(at, cell_len(name)), row, name, ink, bold=True)
            self.canvas.write(middle, row - 1 if name else row, sign, ink, self.palette.table, bold=True)
        elif mark.points_to is not None:
            is_westward = mark.points_to.column < at.column
            spot = sign_of(at, mark._replace(points_to=None), self.language)
            trail = f"{sign} {spot}" if is_westward else f"{spot} {sign}"
            self.canvas.write(middle - (2 if is_westward else 0), row, trail, self.palette.ink(hue_of(mark)), bold=True)
        elif sign:
            self.canvas.write(middle, row, sign, self.palette.ink(hue_of(mark)), bold=True)
        elif mark.tint not in (None, Tint.FADED):
            self.canvas.write(middle, row, "•", self.palette.ink(hue_of(mark)), bold=True)
        elif self.scene.shows_border or not self.scene.board.stacks:
            self.canvas.write(middle, row, "·", HUES[Tint.FADED])

    def _tile_face(self, at: Hex, stack: Stack, mark: Mark) -> None:
        """Write a tile's name, with its sign above it, and its number or the rest of its stack below."""
        piece = stack[-1]
        face = face_of(piece, self.scene)
        fill = self._tile_colour(piece, mark)
        is_faded = mark.tint is Tint.FADED
        ink = mix(ink_on(fill), fill, 0.3) if is_faded else face.ink(fill)
        name = self._name(piece)
        above = self._sign_on_tile(at, mark, fill)
        below = self._buried(at, fill)
        if len(stack) > 1 and face == BARE:
            name = height_word(len(stack), self.size.width - 2, self.language)
            ink = ink_on(fill)
        elif len(stack) > 1 and not below:
            below = [self._on_plate(height_word(len(stack), room_under_name(self.size), self.language), fill)]
        number = number_of(piece, self.scene)
        if number and not self.scene.shows_codes:
            if self._fits(name + number):
                name += number
            else:
                (above if below else below).append(_Run(number, ink, fill))
        middle = [_Run(name, ink, fill)]
        if face.insect is Insect.QUEEN:
            middle = self._crowned(middle[0], is_faded=is_faded)
        row = self.view.centre(at)[1]
        self._write_runs(at, row, middle, bold=not is_faded)
        self._write_runs(at, row - 1, above)
        self._write_runs(at, row + 1, below)

    def _fits(self, name: str) -> bool:
        return cell_len(name) <= self.size.width - 2

    def _crowned(self, name: _Run, *, is_faded: bool) -> list[_Run]:
        """Return a Queen's name after a crown, on gold. On a flat tile that would hide her owner, so less is gold."""
        crown = _CROWN if self._fits(_CROWN + name.text) else ""
        if is_faded:
            return [name._replace(text=crown + name.text)]
        if self._is_flat:
            return [_Run(crown, INK, GOLD), name]
        return [_Run(crown + name.text, INK, GOLD)]

    def _sign_on_tile(self, at: Hex, mark: Mark, fill: Rgb) -> list[_Run]:
        """Return a tile's sign. A flat tile has too little above its name to write on, so there it is on a chip."""
        sign = sign_of(at, mark, self.language).strip()
        if not sign or mark.purpose is Purpose.OBSTACLE:  # An obstacle has a rim and a label, or else a gate's bar.
            return []
        if self._is_flat:
            chip = self.palette.rim(hue_of(mark))
            return [_Run(sign, ink_on(chip), chip)]
        is_blank = self.scene.board.top(at) in self.scene.blanks  # No hue would read well on its middling colour.
        ink = mix(hue_of(mark), ink_on(fill), 0.5) if mark.tint and not is_blank else ink_on(fill)
        return [_Run(sign, ink, fill)]

    def _buried(self, at: Hex, fill: Rgb) -> list[_Run]:
        """Return what a stack's top piece is on: the pieces from the top down, each in its owner's colour."""
        buried = buried_names(faces_at(at, self.scene), self.size, self.language)
        if not buried:
            return []
        room = room_under_name(self.size)
        word = word_before_buried(self.language)
        runs = []
        for face, name in buried:
            paper = self.palette.tile(face.colour)
            runs.append(_Run(name, face.ink(paper), paper))
        spare = room - sum(cell_len(run.text) for run in runs)
        if spare < 0:  # The lowest are kept, since a buried Queen is always at the bottom.
            return [self._on_plate("…", fill), *runs[1 - room :]]
        if spare:
            runs.insert(0, self._on_plate(word if cell_len(word) <= spare else "▾", fill))
        return runs

    def _on_plate(self, text: str, fill: Rgb) -> _Run:
        """Return text for the row under a tile's name. A flat tile's own colour would run into the next there."""
        plate = HUES[Tint.FADED] if self._is_flat else fill
        return _Run(text, ink_on(plate), plate)

    def _write_runs(self, at: Hex, row: int, runs: list[_Run], *, bold: bool = True) -> None:
        if not runs:
            return
        x = self._centred(at, sum(cell_len(run.text) for run in runs))
        for text, ink, paper in runs:
            self.canvas.write(x, row, text, ink, paper, bold=bold)
            x += cell_len(text)

    def _name(self, piece: Piece) -> str:
        if self.scene.shows_codes:
            return code_of(piece, self.scene)
        insect = face_of(piece, self.scene).insect
        return tile_word(insect, self.size, self.language) if insect else ""

    def _ink_on_table(self, tint: Tint) -> Rgb:
        return self.palette.ink(HUES[tint])


def _ink_and_paper(patch: Patch, colour: Rgb, behind: Rgb) -> tuple[Rgb, Rgb]:
    """Return the colours that show a patch of one colour against another."""
    return (behind, colour) if patch.is_inverse else (colour, behind)


@cache
def _tile_strips(size: TileSize, colour: Rgb, table: Rgb) -> list[tuple[int, int, BlockStrip]]:
    """Return the rows of a tile on the bare table, each after its place across and down. They are quick to draw."""
    strips = []
    for down in {patch.y for patch in tile_patches(size)}:
        patches = sorted(patch for patch in tile_patches(size) if patch.y == down)
        inks, papers = zip(*(_ink_and_paper(patch, colour, table) for patch in patches), strict=True)
        strips.append((patches[0].x, down, BlockStrip(tuple(patch.block for patch in patches), inks, papers)))
    return strips
