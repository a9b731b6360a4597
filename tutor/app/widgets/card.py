"""The text of a card, which is tables of short rules under their headings."""

from collections.abc import Iterator
from itertools import groupby

from textual.content import Content

from tutor.activities.core.view import Role, Text, View
from tutor.app.looks import STYLES
from tutor.app.widgets.notes import Notes
from tutor.app.wrapping import wrapped
from tutor.language.formatter import Language

_NARROWEST_TEXT = 10


class CardNotes(Notes):
    """A card's text, set as loosely as the room allows. Where even the tightest form is too long, it scrolls."""

    def _content(self, view: View, language: Language, width: int, height: int) -> Content:
        for gap, lead_gap in ((1, 2), (0, 2), (0, 1)):
            lines = list(_lines(view, language, width, gap, lead_gap))
            if len(lines) <= height:
                break
        return Content("\n").join(lines)


def _lines(view: View, language: Language, width: int, gap: int, lead_gap: int) -> Iterator[Content]:
    """Yield the card's lines. `gap` blank lines go above each table or heading, and `lead_gap` spaces after a lead."""
    for role, run in groupby(view.text, key=lambda text: text.role):
        yield from [Content()] * gap
        if role is Role.KEY:
            yield from _table(list(run), language, width, lead_gap)
        else:
            for heading in run:
                yield from _heading(language.text(heading.words), width)


def _heading(words: str, width: int) -> list[Content]:
    """Return a heading, with a line that runs on to the margin."""
    heading = Content(words)
    if heading.cell_length + 1 < width:
        heading += " " + "─" * (width - heading.cell_length - 1)
    return wrapped(heading.stylize(STYLES[Role.QUIET]), width)


def _table(rows: list[Text], language: Language, width: int, lead_gap: int) -> Iterator[Content]:
    leads = [Content.styled(language.text(row.lead), STYLES[Role.PROMPT]) for row in rows]
    indent = max(lead.cell_length for lead in leads) + lead_gap
    for lead, row in zip(leads, rows, strict=True):
        first, *rest = wrapped(Content(language.text(row.words)), max(width - indent, _NARROWEST_TEXT))
        yield lead + " " * (indent - lead.cell_length) + first
        for line in rest:
            yield Content(" " * indent) + line
