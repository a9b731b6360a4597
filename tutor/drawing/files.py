"""Whatever a learner saves is turned here into the text of its file."""

from tutor.drawing.booklet import booklet_html
from tutor.drawing.svg import svg
from tutor.language.formatter import Language
from tutor.scenes.handouts import Booklet, Content, Handout


def file_text(content: Content, language: Language) -> str:
    """Return the text of a file: HTML for a booklet, SVG for a handout, and plain text for any words."""
    if isinstance(content, Booklet):
        return booklet_html(content, language)
    if isinstance(content, Handout):
        return svg(content, language)
    return language.text(content)
