"""A lexicon cuts a text into the words of one language's `vocabulary.toml`, and says what each of them can mean."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from tutor.language.formatter import Language
from tutor.language.spelling import UNSPACED, plain_spelling
from tutor.rules.pieces import Insect

# A meaning is a key of the vocabulary's `words`, or a piece of notation that stands for itself.
INSECTS = tuple(insect.name.lower() for insect in Insect)
OWNERS = ("white", "black", "my", "their")
COMPASS = {
    "east": "e",
    "west": "w",
    "north": "n",
    "south": "s",
    "north-east": "ne",
    "north-west": "nw",
    "south-east": "se",
    "south-west": "sw",
}
WAYS = (*COMPASS, "above", "on-top", "onto", "beside")
VERBS = ("put", "place", "move", "jump", "relocate")
VERBS_WITH_A_WAY = ("climb", "jump-over")
_OTHERS = ("a", "hexes", "star", "pass", "unclear", "ignored")
MEANINGS = (*INSECTS, *OWNERS, *WAYS, *VERBS, *VERBS_WITH_A_WAY, *"123456", *_OTHERS)

PIECE = re.compile("[wb][qsbgamlp][0-9]?|[sbga][0-9]|[qmlp]")  # "wa1", "a1" or "q"
SIGNS = ("-", "/", "\\")
_LABELS = ("x", "y", "z")
_SHORT_DIRECTIONS = {short: direction for direction, short in COMPASS.items()}

_CHOICE = re.compile(r"\(([^()]*)\)")  # "(e|en)"
# This is the hyphen of "nord-est", which is not the sign of "wA1-bQ" or "fourmi-bQ".
_HYPHEN = re.compile(r"(?<=[^\W\d]{3})-(?=[^\W\d])(?![wb][qsbgamlp][0-9]?\b)")
_LETTERS = re.compile(r"[^\W\d]+")
_DASH = re.compile(r"[\u2010-\u2015\u2212]")
_PUNCTUATION = re.compile(r"""[,.?!;:'"`¿¡«»„“”。、]""")
# An atom is a Chinese character, a piece in notation, a number, a word or a sign.
_ATOM = re.compile(rf"[{UNSPACED}]|[wb]?[sbga][0-9](?![0-9])|[0-9]+|[^\W\d{UNSPACED}]+|\S")


class Word(NamedTuple):
    """A word, or a phrase that is read as one, has every meaning that it can have. An unknown one has none."""

    text: str
    meanings: tuple[str, ...]
    is_notation: bool = False


class Lexicon:
    """A lexicon holds every form of every word in one language's vocabulary."""

    def __init__(self, language: Language) -> None:
        self.is_reference_first = bool(language.vocabulary.get("reference-first"))
        self.spellings: list[str] = []  # These are the forms as the vocabulary writes them.
        self._meanings: dict[tuple[str, ...], dict[str, None]] = defaultdict(dict)
        self._unclear_words: set[str] = set()  # These keep their accents, which tell "ou" from "où".
        for meaning in MEANINGS:
            for form in _forms(language.vocabulary.get("words", {}).get(meaning, "")):
                if meaning != "unclear":
                    self.spellings.append(form)
                if meaning == "unclear" and form.isalpha():
                    self._unclear_words.add(form)
                else:
                    self._meanings[_atoms(form)][meaning] = None
        self._longest = max(map(len, self._meanings), default=0)

    def words_of(self, text: str) -> list[Word]:
        """Return a text's words. Wherever several phrases fit, the longest is taken."""
        atoms = _atoms(text)
        words = []
        while atoms:
            starts = (atoms[:length] for length in range(self._longest, 0, -1))
            phrase = next((start for start in starts if start in self._meanings), None)
            words.append(Word(" ".join(phrase), tuple(self._meanings[phrase])) if phrase else _as_notation(atoms[0]))
            atoms = atoms[len(phrase) if phrase else 1 :]
        unclear = self._unclear_in(text)
        return [Word(word.text, ("unclear",)) if word.text in unclear else word for word in words]

    def _unclear_in(self, text: str) -> set[str]:
        """Return a text's unclear words, in plain spelling. One that stands out in capitals is a compass point."""
        typed = {word.lower() for word in _LETTERS.findall(text) if text.isupper() or not word.isupper()}
        return set(map(plain_spelling, typed & self._unclear_words))


@lru_cache(maxsize=16)
def lexicon_of(language: Language) -> Lexicon:
    """Return a language's lexicon, which is made when it is first needed."""
    return Lexicon(language)


def _forms(entries: str) -> Iterator[str]:
    """Yield every form of some entries with commas between them. "noir(|e)" has the forms "noir" and "noire"."""
    for entry in re.split("[,\uff0c\n]", entries):
        choices = (part.split("|") for part in _CHOICE.split(entry))
        yield from filter(None, ("".join(parts).strip() for parts in product(*choices)))


def _atoms(text: str) -> tuple[str, ...]:
    plain = _HYPHEN.sub(" ", _DASH.sub("-", plain_spelling(text)))
    return tuple(_ATOM.findall(_PUNCTUATION.sub(" ", plain)))


def _as_notation(atom: str) -> Word:
    """Return an atom that the vocabulary lacks, with the meaning that it has in every language, if it has one."""
    if atom in _SHORT_DIRECTIONS:
        return Word(atom, (_SHORT_DIRECTIONS[atom],), is_notation=True)
    if atom in (*SIGNS, *_LABELS, "pass") or PIECE.fullmatch(atom) or re.fullmatch("[0-9]+", atom):
        return Word(atom, (atom,), is_notation=True)
    return Word(atom, ())
