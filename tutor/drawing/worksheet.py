"""A worksheet is one HTML file, to print. Two questions make a row, and no row is split across pages."""

from collections.abc import Iterator

from tutor.drawing.shapes import RADIUS, centre, hexagon, markup_of, plain, translate
from tutor.drawing.svg_board import Box, board_svg, insect_defs, piece_svg
from tutor.explainer import card
from tutor.explainer.wording.steps import PLAIN_TITLES
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.rules.ids import FIVE_STEPS
from tutor.rules.pieces import Colour, Piece
from tutor.scenes.marks import LANDING, REFUSED
from tutor.scenes.scene import Scene
from tutor.scenes.sheets import Item, Sheet

_COLUMN_MM = 91
_TALLEST_DIAGRAM_MM = 88
_LARGEST_SCALE = 0.24  # A unit of the drawing takes at most this many millimetres, however small the hive.
_RING_RADIUS = RADIUS - 9
_NAME_LINE = "_" * 26
STYLE = """
@page{margin:11mm}
body{max-width:188mm;margin:0 auto;font:9pt/1.2 system-ui,sans-serif;color:#000;background:#fff}
section+section{break-before:page}@media screen{section{margin:12mm 4mm}}
header{display:flex;gap:6mm;align-items:baseline;justify-content:space-between;margin-bottom:2mm}
header span{white-space:nowrap}h1{margin:0;font-size:14pt}h2{margin:0;font-size:10pt}p{margin:.8mm 0}
.row{display:flex;gap:6mm;padding:2mm 0;border-top:.2mm solid #777;break-inside:avoid}
article{display:flex;flex-direction:column;width:calc(50% - 3mm)}
.note{margin:4mm;padding:3mm;border:.4mm solid;font-size:12pt}@media print{.note{display:none}}
article svg{flex:none;width:100%}.facts{font-size:8pt}.defs{position:absolute;width:0;height:0}
.room{flex:1;min-height:9mm;margin-bottom:0;border-bottom:.2mm dotted #000;font-size:8pt}
.option{display:inline-block;margin-right:5mm}
.option::before{content:"";display:inline-block;width:3mm;height:3mm;margin-right:1.5mm;border:.3mm solid}
.insects{display:grid;grid-template-columns:1fr 1fr;gap:3mm 8mm;margin:4mm 0}
.insects div{display:flex;gap:3mm;align-items:center}.insects svg{flex:none;width:16mm}.insects b{display:block}
.rules{margin-top:3mm}.rules p{display:flex;margin:0;padding:1.3mm 0;border-top:.2mm solid #bbb}
.rules b{flex:none;width:30mm}
.card{font-size:10.5pt}.card h2{margin-top:4mm;font-size:12pt}
"""


def worksheet_html(sheet: Sheet, language: Language) -> str:
    """Return the text of a worksheet's file: its questions, their answers, and any reference card."""
    return "\n".join(
        [
            f'<!doctype html><html lang="{plain(language.code)}"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">',
            f"<title>{markup_of(sheet.title, language)}</title><style>{STYLE}</style>",
            f'<svg class="defs" aria-hidden="true">{insect_defs()}</svg><main>',
            *([f'<p class="note">{markup_of(sheet.note, language)}</p>'] if sheet.note else ()),
            *(_questions_and_answers(sheet, language) if sheet.items else ()),
            *(_card(language) if sheet.has_card else ()),
            "</main></html>\n",
        ]
    )


def _questions_and_answers(sheet: Sheet, language: Language) -> Iterator[str]:
    """Yield the pupil's section, and then the teacher's."""
    numbered = list(enumerate(sheet.items, 1))
    yield _section(
        markup_of(sheet.title, language),
        f"{markup_of(Message('worksheet-name'), language)} {_NAME_LINE}",
        [_question(number, item, language) for number, item in numbered],
    )
    yield _section(
        markup_of(Message("worksheet-answers", title=sheet.title), language),
        markup_of(Message("worksheet-seed", seed=sheet.seed), language),
        [_answer(number, item, language) for number, item in numbered],
    )


def _section(title: str, aside: str, articles: list[str]) -> str:
    rows = (f'<div class="row">{"".join(articles[start : start + 2])}</div>' for start in range(0, len(articles), 2))
    return f"<section><header><h1>{title}</h1><span>{aside}</span></header>{''.join(rows)}</section>"


def _diagram(scene: Scene, language: Language) -> str:
    """Return a board with room round it for an arrow. The empty hexes that may be circled are outlined."""
    empty = sorted(set(scene.board.border()) - scene.extent()) if scene.shows_border else []
    box = Box.around([*empty, *scene.extent()], 4) if empty else Box.holding(scene, margin=24)
    scale = min(_LARGEST_SCALE, _COLUMN_MM / box.width, _TALLEST_DIAGRAM_MM / box.height)
    outlines = "".join(hexagon(RADIUS - 3, "none", "#888888", 1.5, translate(*centre(at))) for at in empty)
    description = markup_of(Message("drawing-board"), language)
    board = board_svg(scene, language, shared=True)
    size = f'viewBox="{box}" height="{box.height * scale:.0f}mm"'
    return f'<svg {size} role="img" aria-label="{description}">{outlines}{board}{_bold_marks(scene)}</svg>'


def _bold_marks(scene: Scene) -> str:
    """Return a ringed tick for each right hex, and a cross for each refused one, in black on white."""
    ring = f'<circle r="{_RING_RADIUS}" stroke="#fff" stroke-width="9"/><circle r="{_RING_RADIUS}" stroke-width="4"/>'
    tick = '<path d="M-9 0L-3 7L9 -8" stroke="#fff" stroke-width="4.5" stroke-linecap="round"/>'
    cross = '<path d="M-7 -7L7 7M7 -7L-7 7" stroke-width="4.5" stroke-linecap="round"/>'
    drawings = {
        LANDING.sign: (ring, f'<circle r="16" fill="#000" stroke="#fff" stroke-width="2"/>{tick}'),
        REFUSED.sign: ("", f'<circle r="16" fill="#fff" stroke-width="2"/>{cross}'),
    }
    parts = []
    for at, mark in sorted(scene.marks.items()):
        if mark.sign not in drawings or mark.is_lifted:
            continue
        around, badge = drawings[mark.sign]
        drop = (
            _RING_RADIUS if at in scene.board.stacks or mark.ghost else 0
        )  # The badge leaves a tile's insect in sight.
        place = translate(*centre(at))
        parts.append(
            f'<g class="bold" {place} fill="none" stroke="#000">{around}<g {translate(0, drop)}>{badge}</g></g>'
        )
    return "".join(parts)


def _question(number: int, item: Item, language: Language) -> str:
    options = "".join(f'<span class="option">{markup_of(option, language)}</span>' for option in item.options)
    return (
        f"<article><h2>{number}. {markup_of(item.prompt, language)}</h2>"
        f"<p>{markup_of(item.say, language)}</p>"
        f"{_diagram(item.scene, language)}"
        f'<p class="facts">{markup_of(item.facts, language)}</p>'
        f"<p>{options}</p>"
        f'<p class="room">{markup_of(item.how, language)}</p></article>'
    )


def _answer(number: int, item: Item, language: Language) -> str:
    diagram = _diagram(item.answer_scene, language)
    return f"<article><h2>{number}.</h2>{diagram}<p>{markup_of(item.answer, language)}</p></article>"


def _card(language: Language) -> Iterator[str]:
    """Yield the card that the screens show, and under it the routine's five steps."""
    yield f'<section class="card"><h1>{markup_of(card.TITLE, language)}</h1><div class="rules">'
    for entry in card.RULES:
        yield _card_entry(entry, language)
    yield f'</div><h2>{markup_of(card.INSECTS_HEADING, language)}</h2><div class="insects">'
    for entry in card.INSECTS:
        yield _card_entry(entry, language)
    yield f"</div><h2>{markup_of(Message('card-routine'), language)}</h2><ol>"
    for step in FIVE_STEPS:
        yield f"<li>{markup_of(PLAIN_TITLES[step], language)}</li>"
    yield f"</ol><p>{markup_of(Message('card-outcome'), language)}</p></section>"


def _card_entry(entry: card.CardEntry, language: Language) -> str:
    words = f"<p><b>{markup_of(entry.title, language)}</b> {markup_of(entry.text, language)}</p>"
    if entry.insect is None:
        return words
    face = piece_svg(Piece(Colour.WHITE, entry.insect), shared=True)
    return f'<div><svg viewBox="-44 -48 88 96" aria-hidden="true">{face}</svg>{words}</div>'
