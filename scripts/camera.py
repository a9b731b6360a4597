"""A picture of the running app, cell by cell as a terminal draws it. It needs the DejaVu Sans Mono font."""

from PIL import Image, ImageDraw, ImageFont
from rich.color import Color
from rich.style import Style
from textual.app import App

# These sizes are in pixels.
CELL_WIDTH = 10
CELL_HEIGHT = 20
PLAIN_FONT = ImageFont.truetype("DejaVuSansMono.ttf", 16)
BOLD_FONT = ImageFont.truetype("DejaVuSansMono-Bold.ttf", 16)
USUAL_INK = Color.parse("#e6e6e6")
USUAL_PAPER = Color.parse("#181a20")
# A font would leave seams round these characters, so each is drawn from its left, top, right and bottom in a cell.
BLOCKS = {
    "▌": (0, 0, 0.5, 1),
    "▐": (0.5, 0, 1, 1),
    "▀": (0, 0, 1, 0.5),
    "▘": (0, 0, 0.5, 0.5),
    "▝": (0.5, 0, 1, 0.5),
    "▖": (0, 0.5, 0.5, 1),
    "▗": (0.5, 0.5, 1, 1),
    **{character: (0, 1 - eighths / 8, 1, 1) for eighths, character in enumerate("▁▂▃▄▅▆▇█", 1)},
}


def photograph(app: App[None]) -> Image.Image:
    """Return a picture of the app's screen as it now is."""
    picture = Image.new("RGB", (app.size.width * CELL_WIDTH, app.size.height * CELL_HEIGHT))
    pen = ImageDraw.Draw(picture)
    for row, strip in enumerate(app.screen._compositor.render_strips()):
        cells = [(character, segment.style or Style()) for segment in strip for character in segment.text]
        for column, (character, style) in enumerate(cells):
            _draw_cell(pen, column * CELL_WIDTH, row * CELL_HEIGHT, character, style)
    return picture


def _draw_cell(pen: ImageDraw.ImageDraw, x: int, y: int, character: str, style: Style) -> None:
    ink = (style.color or USUAL_INK).get_truecolor()
    paper = (style.bgcolor or USUAL_PAPER).get_truecolor()
    if style.reverse:
        ink, paper = paper, ink
    pen.rectangle((x, y, x + CELL_WIDTH, y + CELL_HEIGHT), paper)
    if character in BLOCKS:
        left, top, right, bottom = BLOCKS[character]
        top_left = (x + left * CELL_WIDTH, y + top * CELL_HEIGHT)
        bottom_right = (x + right * CELL_WIDTH - 1, y + bottom * CELL_HEIGHT - 1)
        pen.rectangle((top_left, bottom_right), ink)
    else:
        pen.text((x, y), character, ink, BOLD_FONT if style.bold else PLAIN_FONT)
