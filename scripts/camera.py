"""A picture of the running app, cell by cell as a terminal draws it. Needs the DejaVu Sans Mono font."""

from PIL import Image, ImageDraw, ImageFont
from rich.color import Color
from rich.style import Style
from textual.app import App

CELL = 10, 20
FONTS = {bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", 16) for bold in (False, True)}
RISING = "▁▂▃▄▅▆▇█"


def block_of(char: str) -> tuple[float, float, float] | None:
    """The left, top and right of a block character, as parts of its cell. A font would leave seams round these."""
    if char in RISING:
        return 0, 1 - (RISING.index(char) + 1) / 8, 1
    return {"▌": (0, 0, 0.5), "▐": (0.5, 0, 1)}.get(char)


def photograph(app: App[None]) -> Image.Image:
    width, height = CELL
    picture = Image.new("RGB", (app.size.width * width, app.size.height * height))
    pen = ImageDraw.Draw(picture)
    for row, strip in enumerate(app.screen._compositor.render_strips()):
        cells = [(char, segment.style or Style()) for segment in strip for char in segment.text]
        for column, (char, style) in enumerate(cells):
            x, y = column * width, row * height
            ink = (style.color or Color.parse("#e6e6e6")).get_truecolor()
            paper = (style.bgcolor or Color.parse("#181a20")).get_truecolor()
            ink, paper = (paper, ink) if style.reverse else (ink, paper)
            pen.rectangle((x, y, x + width, y + height), paper)
            if block := block_of(char):
                left, top, right = block
                pen.rectangle((x + left * width, y + top * height, x + right * width, y + height), ink)
            else:
                pen.text((x, y), char, ink, FONTS[bool(style.bold)])
    return picture
