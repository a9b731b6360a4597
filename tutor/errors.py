"""This module has the one error that bad input raises, and the means to word it safely."""

import errno
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from tutor.language.catalogue import english
from tutor.language.message import Message, Words
from tutor.language.storing import with_texts_changed

# This matches a character that can drive a terminal or reorder a line, such as an escape. A line feed is allowed.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_LONGEST_WORD = 60  # No more characters than this are compared with a known word.


class TutorError(Exception):
    """A TutorError says that some input cannot be used, and names the cause and the place.

    A face shows `words` in its learner's language, and `str()` gives the same in English. Both are safe to print.
    """

    def __init__(self, message: Words, place: object = None) -> None:
        self.cause = printable_words(message)  # This is the message without its place.
        self.words = self.cause
        if place:
            where = place if isinstance(place, Message) else str(place)
            self.words = Message("error-at", place=printable_words(where), cause=self.cause)
        super().__init__(english(self.words))


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Put a place, such as a file, before the message of any error. An empty place adds nothing."""
    try:
        yield
    except TutorError as error:
        if not place:
            raise
        raise TutorError(error.words, place) from None


def system_reason(error: Exception) -> Message:
    """Return the operating system's reason for an error, with no full stop: "Permission denied"."""
    reason = getattr(error, "strerror", None) or str(error)
    return Message("system-reason", reason=reason, code=errno.errorcode.get(getattr(error, "errno", 0), ""))


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive the terminal."""
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def printable_words(words: Words) -> Words:
    """Return the same words, with the control characters spelled out in every plain text that they hold."""
    return with_texts_changed(words, printable)


def excerpt(text: str, limit: int = 60) -> str:
    """Return a user's text on one line, cut short if it is long. The message that shows it adds the quotes."""
    text = text.replace("\n", " ")
    return text if len(text) <= limit else f"{text[:limit]}..."


def quoted(text: str, limit: int = 60) -> str:
    """Return an excerpt of a user's text in quotes, for a sentence that is never translated."""
    return f"'{excerpt(text, limit)}'"


def did_you_mean(word: str, known: Iterable[str]) -> Words:
    """Return a sentence that offers the nearest known word. It is empty if none is near."""
    guess = nearest_word(word, known)
    return Message("did-you-mean", guess=guess) if guess else ""


def english_suggestion(word: str, known: Iterable[str]) -> str:
    """Return `did_you_mean` in English and led by a space, to follow a sentence that is never translated."""
    suggestion = did_you_mean(word, known)
    return f" {english(suggestion)}" if suggestion else ""


def nearest_word(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that a misspelt one most likely stands for, if any is near."""
    from difflib import get_close_matches

    spellings = {choice.lower(): choice for choice in known}
    word = word[:_LONGEST_WORD].lower()
    jumbled = [spelling for spelling in spellings if sorted(spelling) == sorted(word)]
    nearest = jumbled or _words_from_singular(word, spellings) or get_close_matches(word, spellings, n=1)
    return spellings[nearest[0]] if nearest else None


def _words_from_singular(plural: str, known: Iterable[str]) -> list[str]:
    """Return the known words that begin with a plural's stem, shortest first: "pins" means "pinned", not "rings"."""
    stem = plural.removesuffix("s")
    if stem == plural or len(stem) <= 2:
        return []
    return sorted((word for word in known if word.startswith(stem)), key=len)
