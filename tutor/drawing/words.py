"""A mark has a sign and a hue in the terminal, and the legend under a picture says what they mean."""

import math

from rich.cells import cell_len
from rich.color import Color
from rich.style import Style
from rich.text import Text

from tutor.drawing.palette import HUES, TRAIL, Rgb, ink_on
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.rules.hexes import Hex
from tutor.scenes.scene import Mark, Purpose, Scene, Tint

_GAP = "  "  # This stands between two entries on a line.
_WIDEST_SIGN = 3
_ARROWS = "→↘↓↙←↖↑↗"


def chip(colour: Rgb, ink: Rgb | None = None) -> Style:
    """Return the style of bold text on a patch of colour."""
    return Style(color=Color.from_rgb(*(ink or ink_on(colour))), bgcolor=Color.from_rgb(*colour), bold=True)


def hue_of(mark: Mark) -> Rgb:
    """Return the colour of a mark's sign."""
    if mark.tint is None and mark.purpose in (Purpose.LAST_MOVED, Purpose.ORIGIN):
        return TRAIL
    return HUES[mark.tint or (Tint.FOCUS if mark.ghost else Tint.FADED)]


def sign_of(at: Hex, mark: Mark, language: Language) -> str:
    """Return the sign that a mark shows on a board in colour. The piece that was played last needs only its rim."""
    if mark.purpose is Purpose.CARRIER:
        word = language.text(Message("tile-via"))
        return word if cell_len(word) <= _WIDEST_SIGN else mark.sign
    if mark.points_to is not None:
        across = mark.points_to.column - at.column
        down = (mark.points_to.r - at.r) * math.sqrt(3)
        eighths = round(math.atan2(down, across) / math.tau * len(_ARROWS))
        return _ARROWS[eighths % len(_ARROWS)]
    if mark.purpose is Purpose.LAST_MOVED and mark.tint is None:
        return " "
    return "•" if mark.purpose is Purpose.STEP else mark.sign


def legend(scene: Scene, width: int, language: Language, *, colour: bool) -> list[Text]:
    """Return what each sign on the board means, packed into lines."""
    lines: list[Text] = []
    for mark in scene.legend():
        at = next(at for at, placed in scene.marks.items() if placed == mark)
        sign = (sign_of(at, mark, language), chip(hue_of(mark))) if colour else (mark.sign, "bold")
        entry = Text.assemble(sign, " ", language.text(mark.legend))
        if lines and lines[-1].cell_len + len(_GAP) + entry.cell_len <= width:
            lines[-1].append(_GAP).append(entry)
        else:
            lines.append(entry)
    return lines
