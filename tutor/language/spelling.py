"""What a learner types is compared with a language's words in one plain spelling, with no capitals or accents."""

# These letters have no accent that Unicode can take off, but people type them without one all the same.
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "œ": "oe", "æ": "ae", "\u2019": "'"})
# A language that uses this range of characters, as Chinese does, puts no spaces between its words.
UNSPACED = "\u3400-\u9fff"


def plain_spelling(text: str) -> str:
    """Return a text in small letters with no accents. Full-width letters and signs become the ordinary ones."""
    if text.isascii():
        return text.lower()
    import unicodedata  # Most text is ASCII, and a quick command need not wait for this.

    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    return "".join(char for char in letters if not unicodedata.combining(char))


def is_unspaced(text: str) -> bool:
    """Return whether a text has characters of a language that puts no spaces between its words."""
    return not text.isascii() and any(map(_is_unspaced_character, text))


def reading_length(text: str) -> int:
    """Return how many letters take as long to read as a text does. A Chinese character counts as three."""
    return len(text) + 2 * sum(map(_is_unspaced_character, text))


def _is_unspaced_character(char: str) -> bool:
    return UNSPACED[0] <= char <= UNSPACED[-1]
