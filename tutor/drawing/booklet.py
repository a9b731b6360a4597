"""A booklet is one HTML file that works offline. It has no script: radio buttons or arrow keys turn its pages."""

from tutor.drawing.faces import face_of
from tutor.drawing.shapes import markup_of, plain
from tutor.drawing.svg_board import Box, board_svg, insect_defs
from tutor.drawing.svg_marks import legend_sample
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.rules.pieces import Insect
from tutor.scenes.handouts import Booklet
from tutor.scenes.scene import Mark, Scene

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
body{margin:0 auto;max-width:40rem;padding:1rem;font:1.1rem/1.4 system-ui,sans-serif;background:#eef1ea;color:#1d201b}
input{position:fixed;top:0;opacity:0}section{display:none}input:checked+section{display:block}
svg{width:100%;height:50vh}h1{font-size:1.3rem}p{white-space:pre-line}
small svg{width:1.5em;height:1.5em;vertical-align:middle}small span{display:inline-block;margin-right:1em}
nav{display:flex;gap:.5rem;align-items:center}nav span{flex:1;text-align:center}
label{padding:.7rem 1.2rem;border-radius:.7rem;background:#1d201b;color:#fff;cursor:pointer}
input:focus-visible+section label{outline:3px solid #1a6fd4;outline-offset:2px}
@media print{section{display:block;break-inside:avoid}nav{display:none}}
"""


def booklet_html(booklet: Booklet, language: Language) -> str:
    """Return the text of a booklet's file. Every page has the same frame, so that the board does not jump."""
    pages = booklet.pages
    box = Box.holding(*(page.scene for page in pages), margin=14)
    insects = sorted({insect for page in pages for insect in _pictured(page.scene)})
    return "\n".join(
        [
            f'<!doctype html><html lang="{plain(language.code)}"><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{markup_of(pages[0].heading, language)}</title><style>{_STYLE}</style><main>",
            f'<svg style="position:absolute;width:0;height:0" aria-hidden="true">{insect_defs(insects)}</svg>',
            *(_page(booklet, index, box, language) for index in range(len(pages))),
            "</main></html>\n",
        ]
    )


def _pictured(scene: Scene) -> list[Insect]:
    pieces = [*scene.board.where, *(mark.ghost for mark in scene.marks.values() if mark.ghost)]
    return [insect for piece in pieces if (insect := face_of(piece, scene).insect)]


def _page(booklet: Booklet, index: int, box: Box, language: Language) -> str:
    """Return one page, after the radio button that shows it."""
    page = booklet.pages[index]
    heading = markup_of(page.heading, language)
    state = " checked autofocus" if index == 0 else ""
    description = markup_of(Message("drawing-board"), language)
    board = board_svg(page.scene, language, shared=True)
    paragraphs = "".join(f"<p>{markup_of(paragraph, language)}</p>" for paragraph in page.paragraphs)
    legend = " ".join(_legend_entry(mark, language) for mark in page.scene.legend())
    return (
        f'<input type="radio" name="page" id="page-{index}" aria-label="{heading}"{state}>'
        f'<section><svg viewBox="{box}" role="img" aria-label="{description}">{board}</svg>'
        f"{_navigation(index, len(booklet.pages), language)}"
        f"<h1>{heading}</h1>{paragraphs}<p><small>{legend}</small></p></section>"
    )


def _legend_entry(mark: Mark, language: Language) -> str:
    sample = f'<svg viewBox="-13 -13 26 26" aria-hidden="true">{legend_sample(mark)}</svg>'
    return f"<span>{sample} {markup_of(mark.legend, language)}</span>"


def _navigation(index: int, count: int, language: Language) -> str:
    """Return a page's number, between the buttons that turn it."""

    def button(to_index: int, words: Message) -> str:
        return f'<label for="page-{to_index}">{markup_of(words, language)}</label>'

    if index == 0:
        onward = Message("booklet-begin")
    elif index + 1 < count:
        onward = Message("booklet-next")
    else:
        onward = Message("booklet-start-again")
    back = button(index - 1, Message("booklet-previous")) if index else ""
    number = markup_of(Message("booklet-page", number=index + 1, count=count), language)
    return f"<nav>{back}<span>{number}</span>{button((index + 1) % count, onward)}</nav>"
