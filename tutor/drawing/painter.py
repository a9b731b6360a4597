"""A painter draws one scene in terminal cells. This is what its two styles, filled and outlined, have in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from rich.cells import cell_len, set_cell_size

from tutor.drawing.canvas import Canvas
from tutor.drawing.faces import BARE, face_of
from tutor.drawing.palette import Rgb
from tutor.drawing.viewport import Viewport
from tutor.drawing.wrapping import wrap
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.rules.hexes import Direction, Hex
from tutor.rules.pieces import Piece
from tutor.scenes.scene import Label, Mark, Scene, Tint

_LABEL_REACH = 3  # A label may run on into this many empty hexes on each side of its own.
_LEAST_LABEL_ROOM = 3


class Painter(ABC):
    """A painter puts the hexes on its canvas in its own style, and then the labels beside them."""

    def __init__(self, scene: Scene, view: Viewport, language: Language, background: Rgb | None) -> None:
        self.scene = scene
        self.view = view
        self.size = view.size
        self.language = language
        self.canvas = Canvas(view.width, view.height, background)

    @abstractmethod
    def hexes(self, marks: Mapping[Hex, Mark], cursor: Hex | None) -> None:
        """Draw these hexes with their tiles and marks, the cursor, and the side at which a step is stopped."""

    @abstractmethod
    def _name(self, piece: Piece) -> str:
        """Return what is written on a piece's tile."""

    @abstractmethod
    def _ink_on_table(self, tint: Tint) -> Rgb | None:
        """Return the colour of text that stands on no tile."""

    def _centred(self, at: Hex, length: int) -> int:
        """Return the column at which so many cells of text begin, in the middle of a hex."""
        return self.view.corner(at)[0] + (self.size.width + 1 - length) // 2

    def _ghost_name(self, ghost: Piece, mark: Mark) -> str:
        """Return what is written for a piece that is not there. A word that would not fit is left out."""
        if not mark.word and face_of(ghost, self.scene) != BARE:
            return self._name(ghost)
        word = self.language.text(mark.word or Message("tile-blank"))
        return word if cell_len(word) < self.size.width else ""

    def label(self, label: Label) -> None:
        """Write a label. It runs on into the empty hexes beside its own, and takes more lines if there are too few."""
        left, top = self.view.corner(label.hex)
        width = self.size.width
        start = max(left - self._room_beside(label.hex, Direction.WEST) + 1, 0)
        end = min(left + width + self._room_beside(label.hex, Direction.EAST) - 1, self.view.width)
        room = end - start
        if room < _LEAST_LABEL_ROOM:  # The label is out of the window, or nearly.
            return
        lines = wrap(self.language.text(label.words), room, breaks_words=False)
        ink = self._ink_on_table(label.tint)
        for row, line in enumerate(lines, top + max(self.size.body - len(lines), 0) // 2):
            shown = line if cell_len(line) <= room else set_cell_size(line, room - 1) + "…"
            length = cell_len(shown)
            centred = left + (width + 1 - length) // 2
            x = min(max(centred, start), end - length)
            self.canvas.write(x, row, shown, ink, bold=True)

    def _room_beside(self, at: Hex, direction: Direction) -> int:
        """Return how many cells are free for a label, from a hex's side to the next thing in that direction."""
        taken = self.scene.extent()
        free = 0
        while free < _LABEL_REACH and at.step(direction, free + 1) not in taken:
            free += 1
        return free * self.size.width
