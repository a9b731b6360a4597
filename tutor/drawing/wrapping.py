"""Text is wrapped by the columns that it takes, of which a wide character, such as a Chinese one, takes two."""

import textwrap

_FILLER = "\ue001"  # This follows each wide character while text is measured, and stands for its second column.


def columns_of(text: str) -> int:
    """Return how many columns a text takes."""
    return len(_filled_out(text))


def wrap(text: str, columns: int, *, breaks_words: bool = True) -> list[str]:
    """Return a text as lines. Without `breaks_words`, a word that is too long has a line to itself."""
    lines = textwrap.wrap(_filled_out(text), columns, break_long_words=breaks_words)
    return [line.replace(_FILLER, "") for line in lines]


def _filled_out(text: str) -> str:
    if text.isascii():
        return text
    from unicodedata import east_asian_width  # Most text is ASCII, and a quick command need not wait for this.

    return "".join(char + _FILLER if east_asian_width(char) in ("W", "F") else char for char in text)
