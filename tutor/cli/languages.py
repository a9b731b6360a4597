"""A command prints in the language that `--language` names, and otherwise in English, since programs read it."""

import sys
from argparse import Namespace

from tutor.errors import TutorError, printable, quoted
from tutor.language.catalogue import ENGLISH, language_codes, language_of, nearest_code
from tutor.language.formatter import Language
from tutor.language.message import Words


def named_language(code: str) -> Language:
    """Return the language that serves a code. Raises TutorError if none does, and CatalogueError if it is broken."""
    known = nearest_code(code)
    if known is None:
        raise TutorError(f"There is no language {quoted(code)}. Choose from: {', '.join(language_codes())}.")
    return language_of(known)


def output_language(arguments: Namespace) -> Language:
    """Return the language that a command prints in."""
    language: Language | None = arguments.language
    return language or language_of(ENGLISH)


def text_to_print(words: Words, language: Language | None) -> str:
    """Return words as text that is safe for a terminal. With no language they are in English."""
    return printable((language or language_of(ENGLISH)).text(words))


def complain(words: Words, language: Language | None) -> None:
    """Print an error or a warning on standard error, after the program's name."""
    print(f"hive-tutor: {text_to_print(words, language)}", file=sys.stderr)
