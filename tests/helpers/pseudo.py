"""A pseudo-language: English with every letter made Cyrillic, so that any English left on a screen stands out."""

import re
import string
from functools import cache

from scripts.extract_prose import all_prose
from tutor.language.catalogue import ENGLISH, LOCALES
from tutor.language.compiler import compiled_catalogue
from tutor.language.formatter import Language

_CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_PIECE_CODE = re.compile(r"\b[wb][QSBGAMLP]\d?\b")  # This matches "wQ" and "bA2".
_NEVER_SHOWN = ("gender",)  # Other messages select on these.

course_prose = cache(all_prose)


@cache
def pseudo_language():
    """It has no fallback, and knows only the prose that a translator's PO file would hold."""
    patterns = compiled_catalogue(LOCALES / ENGLISH)["patterns"]
    patterns = {name: pattern if name in _NEVER_SHOWN else _pseudo(pattern) for name, pattern in patterns.items()}
    prose = {text.context: [text.source, text.source.translate(_LETTERS)] for text in course_prose()}
    return Language("qps", patterns, prose)


def _pseudo(pattern):
    return _pseudo_element(pattern) if isinstance(pattern, str) else [_pseudo_element(part) for part in pattern]


def _pseudo_element(element):
    match element:
        case str():
            return element.translate(_LETTERS)
        case ["select", selector, variants, default]:
            return ["select", selector, {key: _pseudo(variant) for key, variant in variants.items()}, default]
    return element


def english_words(text):
    """Every run of two or more Latin letters that is not a piece's code."""
    return set(re.findall(r"[A-Za-z]{2,}", _PIECE_CODE.sub("", text)))
