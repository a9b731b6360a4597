"""A board is drawn in outline where there is no colour."""

from collections.abc import Mapping

from rich.cells import cell_len

from tutor.drawing.faces import BARE, code_of, face_of, number_of
from tutor.drawing.painter import Painter
from tutor.drawing.tile_names import height_word, tile_word
from tutor.drawing.viewport import TileSize
from tutor.language.message import Message
from tutor.rules.board import Stack
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.scene import GROUP_TINTS, Mark, Scene, Stop, Tint

_SHADING = ":::"  # This tells a blank tile from a hole among tiles, which has the same outline.


def has_words(scene: Scene, size: TileSize) -> bool:
    """Return whether a scene's outlined tiles have names and owners, which take two rows, in place of codes."""
    return size.body > 1 and not scene.shows_codes


class OutlinePainter(Painter):
    """This painter has no colour to show an owner or a group, so a tile says whose it is, and its group's number.

    The largest tile has a name and an owner in words. A smaller one has its piece's code.
    """

    def hexes(self, marks: Mapping[Hex, Mark], cursor: Hex | None) -> None:
        """Draw the outlines first, since tiles share them, and then what is written in them."""
        board = self.scene.board
        for at in board.stacks:
            self._outline(at)
        if self.scene.stop:
            self._bar(self.scene.stop)
        if cursor is not None:
            self._cursor(cursor)
        for at, mark in marks.items():
            self._face(at, board.stack(at), mark)

    def _outline(self, at: Hex) -> None:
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

    def _bar(self, stop: Stop) -> None:
        """Draw a bar along the side between two hexes, in the sign of an obstacle."""
        source_x, source_y = self.view.corner(stop.source)
        target_x, target_y = self.view.corner(stop.target)
        size = self.size
        left = max(source_x, target_x)
        if source_y == target_y:
            for row in range(size.body):
                self.canvas.write(left, source_y + row, "#", bold=True)
        else:
            row = max(source_y, target_y) - (size.cap + 1) // 2
            self.canvas.write(left + 1, row, "#" * (size.width // 2 - 1), bold=True)

    def _cursor(self, at: Hex) -> None:
        x, y = self.view.corner(at)
        for row in range(self.size.body):
            self.canvas.write(x, y + row, "[", bold=True)
            self.canvas.write(x + self.size.width, y + row, "]", bold=True)

    def _face(self, at: Hex, stack: Stack, mark: Mark) -> None:
        """Write what stands on a hex, with its sign below that, and its stack's height above."""
        middle, row = self.view.centre(at)
        sign = self._sign(stack, mark)
        top = face_of(stack[-1], self.scene) if stack else None
        if top == BARE and len(stack) > 1:
            name = height_word(len(stack), self.size.width - 1, self.language)
        elif stack:
            name = self._name(stack[-1])
        elif mark.ghost:
            name = self._ghost_name(mark.ghost, mark)
        else:
            self.canvas.write(middle, row, sign, bold=True)
            return
        self.canvas.write(self._centred(at, cell_len(name)), row, name, bold=mark.tint is not Tint.FADED)
        sign_row = row + 1
        if top and top.colour and has_words(self.scene, self.size):
            owner = self.language.text(Message("tile-owner", colour=top.colour))
            owner = owner if cell_len(owner) < self.size.width else owner[0]
            self.canvas.write(self._centred(at, cell_len(owner)), row + 1, owner)
            sign_row += 1
        self.canvas.write(middle, sign_row, sign, bold=True)
        if len(stack) > 1:
            letter = _buried_letter(stack, mark, self.scene)
            if top != BARE or letter != "≡":
                self.canvas.write(middle - 1, row - 1, letter + str(len(stack)), bold=True)

    def _name(self, piece: Piece) -> str:
        insect = face_of(piece, self.scene).insect
        if insect is None:
            return _SHADING
        if not has_words(self.scene, self.size):
            return code_of(piece, self.scene)
        return tile_word(insect, self.size, self.language) + number_of(piece, self.scene)

    def _sign(self, stack: Stack, mark: Mark) -> str:
        if mark.sign:
            return mark.sign
        if not stack:
            return "."
        return str(GROUP_TINTS.index(mark.tint) + 1) if mark.tint in GROUP_TINTS else ""

    def _ink_on_table(self, tint: Tint) -> None:
        return None


def _buried_letter(stack: Stack, mark: Mark, scene: Scene) -> str:
    """Return the letter of the buried piece that is in question, or else of a buried Queen. White's is a capital.

    A blank tile has none, since the letter would give it an owner.
    """
    if mark.ghost and mark.ghost in stack[:-1]:
        piece = mark.ghost
    elif stack[0].insect is Insect.QUEEN:
        piece = stack[0]
    else:
        return "≡"
    if piece in scene.blanks:
        return "≡"
    return piece.insect.value if piece.colour is Colour.WHITE else piece.insect.value.lower()
