"""The languages that the tutor has. Each is a folder of `locales/`, named by its code, and is read when first used."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from tutor.language.compiler import ENGLISH as ENGLISH
from tutor.language.compiler import compiled_catalogue
from tutor.language.formatter import Language
from tutor.language.message import Words

LOCALES = Path(__file__).with_name("locales")
# In a static site, a language's folder has this in place of its sources. It is empty until the language is fetched.
SHIPPED = "shipped.json"
LANGUAGE_NOTE = "language"  # This note of a learner's record holds the code of the language that they have chosen.


def language_codes() -> list[str]:
    """Return the code of every language that the tutor has."""
    folders = LOCALES.iterdir()
    return sorted(folder.name for folder in folders if (folder / SHIPPED).is_file() or any(folder.glob("*.ftl")))


def nearest_code(wanted: str, among: Iterable[str] = ()) -> str | None:
    """Return the code of the language that serves one such as `de`, `pt-BR` or `fr_CA.UTF-8`, if there is any.

    It is one of those `among`, if they are given, and otherwise one that the tutor has.
    """
    tag = wanted.partition(".")[0].replace("_", "-").lower()
    codes = [code for code in among or language_codes() if code.lower().partition("-")[0] == tag.partition("-")[0]]
    return min(codes, key=lambda code: code.lower() != tag, default=None)


@cache
def language_of(code: str) -> Language:
    """Return one of the tutor's languages. Raises CatalogueError if one of its files is broken."""
    shipped = LOCALES / code / SHIPPED
    catalogue = json.loads(shipped.read_bytes()) if shipped.is_file() else compiled_catalogue(LOCALES / code)
    fallback = None if code == ENGLISH else language_of(ENGLISH)
    return Language(code, catalogue["patterns"], catalogue["prose"], fallback, catalogue.get("vocabulary"))


def english(words: Words) -> str:
    """Return words in English, for output that programs read and for text that is never translated."""
    return language_of(ENGLISH).text(words)


def preferred_language(wishes: Iterable[str]) -> Language:
    """Return the first of these languages that the tutor has, or else English. An empty wish is passed over."""
    codes = (nearest_code(wish) for wish in wishes if wish)
    return language_of(next(filter(None, codes), ENGLISH))
