"""The legend goes under a picture in the terminal, with each sign on a chip of its colour."""

from rich.color import Color
from rich.style import Style
from rich.text import Text

from tutor.drawing.palette import HUES, Rgb, ink_on
from tutor.language.formatter import Language
from tutor.scenes.scene import Scene, Tint

_GAP = "  "  # This stands between two entries on a line.


def chip(colour: Rgb, ink: Rgb | None = None) -> Style:
    """Return the style of bold text on a patch of colour."""
    return Style(color=Color.from_rgb(*(ink or ink_on(colour))), bgcolor=Color.from_rgb(*colour), bold=True)


def legend(scene: Scene, width: int, language: Language, *, colour: bool) -> list[Text]:
    """Return what each sign on the board means, packed into lines."""
    lines: list[Text] = []
    for mark in scene.legend():
        style = chip(HUES[mark.tint or Tint.FADED]) if colour else "bold"
        entry = Text.assemble((mark.sign, style), " ", language.text(mark.legend))
        if lines and lines[-1].cell_len + len(_GAP) + entry.cell_len <= width:
            lines[-1].append(_GAP).append(entry)
        else:
            lines.append(entry)
    return lines
