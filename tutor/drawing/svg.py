"""A scene as a standalone SVG, for a forum post or a handout. It loads nothing."""

import textwrap

from tutor.drawing.palette import HUES, INK
from tutor.drawing.shapes import badge, code, plain, text, translate
from tutor.drawing.svg_board import Box, board_svg
from tutor.language.formatter import Language
from tutor.scenes.handouts import Handout
from tutor.scenes.scene import Tint

_MARGIN, _LINE, _NARROWEST = 24, 21, 520
_CHARACTER = 8.6  # a generous width for one letter of the text


def svg(handout: Handout, language: Language) -> str:
    scene, heading, paragraphs = handout
    box, ink = Box.holding(scene), code(INK)
    width = max(box.width + 2 * _MARGIN, _NARROWEST)
    columns = int((width - 2 * _MARGIN) / _CHARACTER)
    parts, y = [], float(_MARGIN)
    for line in textwrap.wrap(heading, int(columns * 0.7)):
        parts.append(text(_MARGIN, y := y + _LINE, line, 20, ink, anchor="start", bold=True))
    y += _MARGIN
    parts.append(f"<g {translate((width - box.width) / 2 - box.left, y - box.top)}>{board_svg(scene, language)}</g>")
    x, y = float(_MARGIN), y + box.height + _MARGIN
    for mark in scene.legend():
        length = 40 + len(mark.legend) * _CHARACTER
        if x > _MARGIN and x + length > width:
            x, y = _MARGIN, y + _LINE + 4
        parts.append(badge(x + 10, y, mark.sign, HUES[mark.tint or Tint.FADED]))
        parts.append(text(x + 26, y + 5, mark.legend, 14, ink, anchor="start"))
        x += length
    for paragraph in filter(None, paragraphs):
        y += 10
        for line in textwrap.wrap(paragraph, columns):
            parts.append(text(_MARGIN, y := y + _LINE, line, 15, ink, anchor="start"))
    size = f'width="{width:.0f}" height="{y + _MARGIN:.0f}"'
    view = f'viewBox="0 0 {width:.0f} {y + _MARGIN:.0f}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} {view} role="img" font-family="sans-serif">',
            f"<title>{plain(heading)}</title>",
            f'<rect {size} fill="#ffffff"/>',
            *parts,
            "</svg>\n",
        ]
    )
