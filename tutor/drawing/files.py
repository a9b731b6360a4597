"""What is saved, as the text of its file."""

from tutor.drawing.booklet import booklet_html
from tutor.drawing.svg import svg
from tutor.scenes.handouts import Booklet, Content


def file_text(content: Content) -> str:
    return (
        content if isinstance(content, str) else booklet_html(content) if isinstance(content, Booklet) else svg(content)
    )
