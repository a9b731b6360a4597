"""A worksheet as one HTML file, to print. Two questions make a row, and no row is split across pages."""

from collections.abc import Iterator

from tutor.drawing.shapes import RADIUS, centre, hexagon, plain, translate
from tutor.drawing.svg_board import Box, board_svg, insect_defs, piece_svg
from tutor.language.formatter import Language
from tutor.rules.pieces import Colour, Piece
from tutor.scenes.scene import Scene
from tutor.scenes.sheets import Card, Item, Sheet

STYLE = """
@page{margin:11mm}
body{max-width:188mm;margin:0 auto;font:9pt/1.2 system-ui,sans-serif;color:#000;background:#fff}
section+section{break-before:page}@media screen{section{margin:12mm 4mm}}
header{display:flex;gap:6mm;align-items:baseline;justify-content:space-between;margin-bottom:2mm}
header span{white-space:nowrap}h1{margin:0;font-size:14pt}h2{margin:0;font-size:10pt}p{margin:.8mm 0}
.row{display:flex;gap:6mm;padding:2mm 0;border-top:.2mm solid #777;break-inside:avoid}
article{display:flex;flex-direction:column;width:calc(50% - 3mm)}
article svg{width:100%;height:45mm}.facts{font-size:8pt}.defs{position:absolute;width:0;height:0}
.room{flex:1;min-height:9mm;margin-bottom:0;border-bottom:.2mm dotted #000;font-size:8pt}
.option{display:inline-block;margin-right:5mm}
.option::before{content:"";display:inline-block;width:3mm;height:3mm;margin-right:1.5mm;border:.3mm solid}
.insects{display:grid;grid-template-columns:1fr 1fr;gap:3mm 8mm;margin:4mm 0}
.insects div{display:flex;gap:3mm;align-items:center}.insects svg{flex:none;width:19mm}
.card{font-size:10.5pt}.card h2{margin-top:4mm;font-size:12pt}
"""


def worksheet_html(sheet: Sheet, language: Language) -> str:
    title, parts = plain(sheet.title), []
    if sheet.items:
        name = f"<span>Name {'_' * 26}</span>"
        parts.append(
            _section(title, name, [_question(number, one, language) for number, one in enumerate(sheet.items, 1)])
        )
        answers = [_answer(number, one, language) for number, one in enumerate(sheet.items, 1)]
        parts.append(_section(f"Answers. {title}", f"<span>Seed {sheet.seed}</span>", answers))
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">',
            f"<title>{title}</title><style>{STYLE}</style>",
            f'<svg class="defs" aria-hidden="true">{insect_defs()}</svg><main>',
            *parts,
            *(_card(sheet.card) if sheet.card else ()),
            "</main></html>\n",
        ]
    )


def _section(title: str, aside: str, articles: list[str]) -> str:
    rows = (f'<div class="row">{"".join(articles[at : at + 2])}</div>' for at in range(0, len(articles), 2))
    return f"<section><header><h1>{title}</h1>{aside}</header>{''.join(rows)}</section>"


def _diagram(scene: Scene, language: Language) -> str:
    """With room round it for an arrow, and no tile larger than a thumbnail. Hexes that may be circled are outlined."""
    empty = sorted(set(scene.board.border()) - scene.extent()) if scene.shows_border else []
    left, top, width, height = Box.around([*empty, *scene.extent()], 4) if empty else Box.holding(scene, margin=24)
    more = max(300 - height, 0)
    box = Box(left, top - more / 2, width, height + more)
    outlines = "".join(hexagon(RADIUS - 3, "none", "#888888", 1.5, translate(*centre(at))) for at in empty)
    return f'<svg viewBox="{box}" role="img" aria-label="The board">{outlines}{board_svg(scene, language, shared=True)}</svg>'


def _question(number: int, item: Item, language: Language) -> str:
    options = "".join(f'<span class="option">{plain(one)}</span>' for one in item.options)
    return (
        f"<article><h2>{number}. {plain(item.prompt)}</h2><p>{plain(item.say)}</p>{_diagram(item.scene, language)}"
        f'<p class="facts">{plain(item.facts)}</p><p>{options}</p><p class="room">{plain(item.how)}</p></article>'
    )


def _answer(number: int, item: Item, language: Language) -> str:
    return f"<article><h2>{number}.</h2>{_diagram(item.answer_scene, language)}<p>{plain(item.answer)}</p></article>"


def _card(card: Card) -> Iterator[str]:
    yield '<section class="card"><h1>Hive at a glance</h1>'
    yield from (f"<p><b>{plain(title)}.</b> {plain(words)}</p>" for title, words in card.rules.items())
    yield '<h2>The insects</h2><div class="insects">'
    for insect, words in card.insects.items():
        face = piece_svg(Piece(Colour.WHITE, insect), shared=True)
        tile = f'<svg viewBox="-44 -48 88 96" aria-hidden="true">{face}</svg>'
        yield f"<div>{tile}<p><b>{insect.word}.</b> {plain(words)}</p></div>"
    yield "</div><h2>May I move it? The routine</h2><ol>"
    yield from (f"<li>{plain(step)}</li>" for step in card.steps)
    yield "</ol><p>Two groups or more: it is pinned. One group: does it move that way, and does it fit?</p></section>"
