"""A walk as one HTML file that works offline. It has no script: radio buttons turn its pages, so arrow keys do too."""

from tutor.drawing.shapes import plain
from tutor.drawing.svg_board import Box, board_svg, insect_defs
from tutor.language.formatter import Language
from tutor.rules.pieces import Piece
from tutor.scenes.handouts import Booklet, Handout

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
body{margin:0 auto;max-width:40rem;padding:1rem;font:1.1rem/1.4 system-ui,sans-serif;background:#eef1ea;color:#1d201b}
input{position:fixed;top:0;opacity:0}section{display:none}input:checked+section{display:block}
svg{width:100%;height:50vh}h1{font-size:1.3rem}p{white-space:pre-line}
nav{display:flex;gap:.5rem;align-items:center}nav span{flex:1;text-align:center}
label{padding:.7rem 1.2rem;border-radius:.7rem;background:#1d201b;color:#fff;cursor:pointer}
input:focus-visible+section label{outline:3px solid #1a6fd4;outline-offset:2px}
@media print{section{display:block;break-inside:avoid}nav{display:none}}
"""


def booklet_html(booklet: Booklet, language: Language) -> str:
    pages = booklet.pages
    box = Box.holding(*(page.scene for page in pages), margin=14)
    insects = sorted({piece.insect for page in pages for piece in _pieces(page)})
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{plain(pages[0].heading)}</title><style>{_STYLE}</style><main>",
            f'<svg style="position:absolute;width:0;height:0" aria-hidden="true">{insect_defs(insects)}</svg>',
            *(_page(page, index, len(pages), box, language) for index, page in enumerate(pages)),
            "</main></html>\n",
        ]
    )


def _pieces(page: Handout) -> list[Piece]:
    return [*page.scene.board.where, *(mark.ghost for mark in page.scene.marks.values() if mark.ghost)]


def _page(page: Handout, index: int, count: int, box: Box, language: Language) -> str:
    heading, onward = (
        plain(page.heading),
        "Step by step" if index == 0 else "Next" if index + 1 < count else "Start again",
    )
    back = f'<label for="page-{index - 1}">Previous</label>' if index else ""
    words = "".join(f"<p>{plain(paragraph)}</p>" for paragraph in page.paragraphs)
    legend = "; ".join(f"{mark.sign} {mark.legend}" for mark in page.scene.legend())
    first = "" if index else " checked autofocus"
    return (
        f'<input type="radio" name="page" id="page-{index}" aria-label="{heading}"{first}>'
        f'<section><svg viewBox="{box}" role="img" aria-label="The board">{board_svg(page.scene, language, shared=True)}</svg>'
        f'<nav>{back}<span>{index + 1} of {count}</span><label for="page-{(index + 1) % count}">{onward}</label></nav>'
        f"<h1>{heading}</h1>{words}<p><small>{plain(legend)}</small></p></section>"
    )
