"""The one error that bad input raises, and the means to word it safely."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from tutor.language.catalogue import english
from tutor.language.message import Message, Words

_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class TutorError(Exception):
    """Input that cannot be used. The message names the cause and the place. `str()` gives it in English."""

    def __init__(self, message: Words, place: object = None) -> None:
        self.cause = message  # This is the message without its place.
        self.words = message  # This is the whole message, for a face to put into its language.
        if place:
            where = place if isinstance(place, Message) else str(place)
            self.words = Message("error-at", place=where, cause=message)
        super().__init__(printable(english(self.words)))


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Put a place, such as a file, before the message of any error. An empty place adds nothing."""
    try:
        yield
    except TutorError as error:
        raise (TutorError(error.words, place) if place else error) from None


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive the terminal."""
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def quoted(text: str, limit: int = 60) -> str:
    """A user's text as a message quotes it: on one line, and cut short if it is long."""
    text = text.replace("\n", " ")
    return f"'{text}'" if len(text) <= limit else f"'{text[:limit]}...'"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence, led by a space, that offers the nearest known word. Empty if none is near."""
    guess = nearest_word(word, known)
    return f" Did you mean '{guess}'?" if guess else ""


def nearest_word(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    spellings = {choice.lower(): choice for choice in known}
    word = word[:60].lower()
    jumbled = [spelling for spelling in spellings if sorted(spelling) == sorted(word)]
    stem = word.removesuffix("s")  # of a plural, which means "pinned" by "pins" and not "rings"
    kin = sorted((one for one in spellings if one.startswith(stem) and 2 < len(stem) < len(word)), key=len)
    near = jumbled or kin or get_close_matches(word, spellings, n=1)
    return spellings[near[0]] if near else None
