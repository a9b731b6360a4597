"""Styled text is wrapped by Textual, unless it is in a language that has no spaces to break at."""

from textual.content import Content

from tutor.drawing.wrapping import line_spans
from tutor.language.spelling import is_unspaced


def wrapped(content: Content, width: int) -> list[Content]:
    """Return some content as lines of at most so many cells."""
    if is_unspaced(content.plain):
        return [content[span] for span in line_spans(content.plain, width)]
    return content.wrap(width)


def with_line_ends(content: Content, width: int) -> Content:
    """Return content for a widget to show. It is given its line ends only if the widget would put them badly."""
    return Content("\n").join(wrapped(content, width)) if is_unspaced(content.plain) else content
