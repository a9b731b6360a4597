"""What a learner types is compared with a language's words in one plain spelling, with no capitals or accents."""

import re
import unicodedata

# These letters have no accent that Unicode can take off, but people type them without one all the same.
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "œ": "oe", "æ": "ae", "\u2019": "'"})
# A language that uses these characters, as Chinese does, puts no spaces between its words.
UNSPACED = "\u3400-\u9fff"
_UNSPACED = re.compile(f"[{UNSPACED}]")


def plain_spelling(text: str) -> str:
    """Return a text in small letters with no accents. Full-width letters and signs become the ordinary ones."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    return "".join(char for char in letters if not unicodedata.combining(char))


def is_unspaced(text: str) -> bool:
    """Return whether a text has characters of a language that puts no spaces between its words."""
    return not text.isascii() and _UNSPACED.search(text) is not None
