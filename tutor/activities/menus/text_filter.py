"""The filter of the lookup and the palette.

A learner types the words that they read, so only here and in `lookup_search.py` does an activity make text in their
language.
"""

from tutor.language.formatter import Language
from tutor.language.message import Words
from tutor.language.spelling import plain_spelling


def matches(query: str, language: Language, *shown: Words) -> bool:
    """Return whether every word of a query is somewhere in what is shown, whatever its capitals and accents."""
    text = plain_spelling(" ".join(map(language.text, shown)))
    return all(word in text for word in plain_spelling(query).split())
