"""The legend that goes under a picture."""

from rich.color import Color
from rich.style import Style
from rich.text import Text

from tutor.drawing.palette import HUES, Rgb, ink_on
from tutor.language.formatter import Language
from tutor.scenes.scene import Scene, Tint


def chip(colour: Rgb, ink: Rgb | None = None) -> Style:
    return Style(color=Color.from_rgb(*(ink or ink_on(colour))), bgcolor=Color.from_rgb(*colour), bold=True)


def legend(scene: Scene, width: int, language: Language, *, colour: bool) -> list[Text]:
    """What each sign on the board means, packed into lines."""
    lines: list[Text] = []
    for mark in scene.legend():
        entry = Text.assemble(
            (mark.sign, chip(HUES[mark.tint or Tint.FADED]) if colour else "bold"), " ", language.text(mark.legend)
        )
        if lines and len(lines[-1]) + 2 + len(entry) <= width:
            lines[-1].append("  ").append(entry)
        else:
            lines.append(entry)
    return lines
