"""A handout is drawn as a standalone SVG, for a forum post or for paper. It loads nothing."""

from tutor.drawing.palette import INK
from tutor.drawing.shapes import code, markup_of, text, translate
from tutor.drawing.svg_board import Box, board_svg
from tutor.drawing.svg_marks import legend_sample
from tutor.drawing.wrapping import columns_of, wrap
from tutor.language.formatter import Language
from tutor.language.message import Words
from tutor.scenes.handouts import Handout
from tutor.scenes.scene import Scene

_MARGIN = 24
_LINE_HEIGHT = 21
_NARROWEST = 520
_COLUMN_WIDTH = 8.6  # This is a generous width for one letter of the text.


def svg(handout: Handout, language: Language) -> str:
    """Return the text of a handout's file."""
    box = Box.holding(handout.scene)
    layout = _Layout(max(box.width + 2 * _MARGIN, _NARROWEST), language)
    layout.add_heading(handout.heading)
    layout.add_board(handout.scene, box)
    layout.add_legend(handout.scene)
    for paragraph in filter(None, handout.paragraphs):
        layout.add_paragraph(paragraph)
    height = layout.y + _MARGIN
    size = f'width="{layout.width:.0f}" height="{height:.0f}"'
    view = f'viewBox="0 0 {layout.width:.0f} {height:.0f}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} {view} role="img" font-family="sans-serif">',
            f"<title>{markup_of(handout.heading, language)}</title>",
            f'<rect {size} fill="#ffffff"/>',
            *layout.parts,
            "</svg>\n",
        ]
    )


class _Layout:
    """A layout sets the parts of a handout one under another. `y` is how far down it has come."""

    def __init__(self, width: float, language: Language) -> None:
        self.width = width
        self.y: float = _MARGIN
        self.parts: list[str] = []
        self._language = language
        self._columns = int((width - 2 * _MARGIN) / _COLUMN_WIDTH)

    def add_heading(self, heading: Words) -> None:
        self._add_lines(heading, int(self._columns * 0.7), size=20, bold=True)

    def add_board(self, scene: Scene, box: Box) -> None:
        self.y += _MARGIN
        place = translate((self.width - box.width) / 2 - box.left, self.y - box.top)
        self.parts.append(f"<g {place}>{board_svg(scene, self._language)}</g>")
        self.y += box.height + _MARGIN

    def add_legend(self, scene: Scene) -> None:
        x: float = _MARGIN
        for mark in scene.legend():
            meaning = self._language.text(mark.legend)
            length = 40 + columns_of(meaning) * _COLUMN_WIDTH
            if x > _MARGIN and x + length > self.width:
                x = _MARGIN
                self.y += _LINE_HEIGHT + 4
            self.parts.append(f"<g {translate(x + 10, self.y)}>{legend_sample(mark)}</g>")
            self.parts.append(text(x + 26, self.y + 5, meaning, 14, code(INK), anchor="start"))
            x += length

    def add_paragraph(self, paragraph: Words) -> None:
        self.y += 10
        self._add_lines(paragraph, self._columns, size=15, bold=False)

    def _add_lines(self, words: Words, columns: int, *, size: int, bold: bool) -> None:
        for line in wrap(self._language.text(words), columns):
            self.y += _LINE_HEIGHT
            self.parts.append(text(_MARGIN, self.y, line, size, code(INK), anchor="start", bold=bold))
