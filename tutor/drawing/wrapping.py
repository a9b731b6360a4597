"""Text is wrapped by the columns that it takes, of which a wide character, such as a Chinese one, takes two.

Chinese has no spaces, and a line may end after almost any of its characters. Python's, Rich's and Textual's own
wrapping would take a whole clause for one word.
"""

import re
import textwrap
from collections.abc import Iterator

from tutor.language.spelling import UNSPACED, is_unspaced

_OPENING = "\uff08“\u2018《「"  # No line ends with one of these.
_CLOSING = "\uff0c。、\uff1b\uff1a\uff01\uff1f\uff09”\u2019》」…,.;:!?)"  # No line starts with one of these.
_WIDE_CLOSING = "".join(char for char in _CLOSING if not char.isascii())
# This is a Chinese character or a word in letters, with the punctuation that must stay with it. It is slow to
# compile, so that waits until there is some Chinese.
_UNBROKEN = rf"[{_OPENING}]*(?:[{UNSPACED}]|[^\s{UNSPACED}{_OPENING}{_WIDE_CLOSING}]+|\S)[{_CLOSING}]*"


def columns_of(text: str) -> int:
    """Return how many columns a text takes."""
    if text.isascii():
        return len(text)
    from unicodedata import east_asian_width  # Most text is ASCII, and a quick command need not wait for this.

    return sum(2 if east_asian_width(char) in ("W", "F") else 1 for char in text)


def wrap(text: str, columns: int, *, breaks_words: bool = True) -> list[str]:
    """Return a text as lines. Without `breaks_words`, a word that is too long has a line to itself."""
    if is_unspaced(text):
        return [text[span] for span in line_spans(text, columns, breaks_words=breaks_words)]
    return textwrap.wrap(text, columns, break_long_words=breaks_words)


def line_spans(text: str, columns: int, *, breaks_words: bool = True) -> Iterator[slice]:
    """Yield the part of a text that goes on each line, so that a styled text can be cut at the same places."""
    for paragraph in re.finditer("^.*$", text, re.MULTILINE):
        start = end = paragraph.start()
        for first, last in _unbroken_spans(paragraph, columns if breaks_words else None):
            if end > start and columns_of(text[start:last]) > columns:
                yield slice(start, end)
                start = first
            end = last
        yield slice(start, end)


def _unbroken_spans(paragraph: re.Match[str], longest: int | None) -> Iterator[tuple[int, int]]:
    """Yield where each word of a paragraph starts and ends. One that is wider than `longest` is cut into letters."""
    for word in re.compile(_UNBROKEN).finditer(paragraph.string, *paragraph.span()):
        if longest is not None and columns_of(word[0]) > longest:
            yield from ((at, at + 1) for at in range(*word.span()))
        else:
            yield word.span()
