"""A text in the learner's language is turned into English tokens, once for each thing that it can mean."""

import math
from itertools import product

from tutor.errors import TutorError, did_you_mean, excerpt
from tutor.language.formatter import Language
from tutor.language.message import Message, sentences
from tutor.notation import vocabulary
from tutor.notation.translated.lexicon import PIECE, lexicon_of
from tutor.notation.translated.refusal import unclear_move
from tutor.notation.translated.word_order import english_orders

_MOST_SENSES = 64  # A text whose words can be taken in more ways than this is refused.


def is_in_language(text: str, language: Language) -> bool:
    """Return whether a text is more than notation, and has no more unknown words in a language than in English."""
    words = lexicon_of(language).words_of(text)
    if all(word.is_notation for word in words):
        return False
    english = vocabulary.words_of(text, up_may_be_a_climb=False)
    unknown = [
        word for word in english if word not in vocabulary.WORDS and word.isalpha() and not PIECE.fullmatch(word)
    ]
    unknown_letters = sum(len(word.text) for word in words if not word.meanings)
    return unknown_letters <= sum(map(len, unknown))


def translations(text: str, language: Language) -> list[list[str]]:
    """Return the English tokens of everything that a text can mean. Raises TutorError if it can mean nothing."""
    lexicon = lexicon_of(language)
    words = lexicon.words_of(text)
    example = Message("typed-how-to-write")
    for word in words:
        if not word.meanings:
            unknown = Message("typed-unknown-word", text=excerpt(text), word=excerpt(word.text))
            known = [form for form in lexicon.spellings if len(form) > 2]
            raise TutorError(sentences(unknown, did_you_mean(word.text, known) or example))
    orders = []
    if math.prod(len(word.meanings) for word in words) <= _MOST_SENSES:
        for meanings in product(*(word.meanings for word in words)):
            orders += english_orders(meanings, is_reference_first=lexicon.is_reference_first)
    if not orders:
        raise unclear_move(text)
    return orders
