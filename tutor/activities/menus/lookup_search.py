"""The lookup's search, which takes a few words or a plain question such as "how do I win?"."""

import re

from tutor.activities.menus.text_filter import matches
from tutor.course.files.reference import Article, articles
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.language.spelling import is_unspaced, plain_spelling
from tutor.notation.translated.lexicon import lexicon_of
from tutor.rules.pieces import Insect

_PUNCTUATION = '?!.,:;"“”„«»¿¡'
_CHINESE_PUNCTUATION = re.compile("[。、]")
_ELISION = re.compile(r"^\w{1,5}'(?=[aeiouh])")  # the start of "l'araignée" or "dell'ape"
_INSECT_TOPICS = {insect.name.lower() for insect in Insect}


def found_articles(query: str, language: Language) -> list[Article]:
    """Return the articles that match a query, with the likeliest first. An empty query matches them all."""
    typed = _words(query)
    if not typed:
        return [] if query.strip() else list(articles().values())
    filler = _words(language.text(Message("lookup-filler")))
    if is_unspaced(query):
        typed = _cut_apart(typed, filler, language)
    wanted = [word for word in typed if word not in filler] or typed
    ranks = {article.id: _rank(article, wanted, language) for article in articles().values()}
    found = {topic: rank for topic, rank in ranks.items() if rank is not None}
    return [articles()[topic] for topic in sorted(found, key=found.__getitem__) or _insects_named(query, language)]


def _insects_named(query: str, language: Language) -> list[str]:
    """Return the topics of the insects that a query names, in any form in which a typed move can name them."""
    meanings = {meaning for word in lexicon_of(language).words_of(query) for meaning in word.meanings}
    return [topic for topic in articles() if topic in meanings & _INSECT_TOPICS]


def _cut_apart(runs: list[str], filler: list[str], language: Language) -> list[str]:
    """Return the words of a query that has no spaces. It is cut round every word that the search knows."""
    known = set(filler)
    for article in articles().values():
        known.update(_words(language.text(article.title)), _words(language.text(_asked_as(article))))
    longest_first = sorted(filter(is_unspaced, known), key=len, reverse=True)
    pattern = "|".join([*map(re.escape, longest_first), "[,?!]"])
    return _words(" ".join(part for run in runs for part in re.split(f"({pattern})", run)))


def _words(text: str) -> list[str]:
    """Return a text's words in plain spelling, without the punctuation round them. Notation keeps its signs."""
    parts = _CHINESE_PUNCTUATION.sub(" ", plain_spelling(text)).split()
    words = (_ELISION.sub("", word.strip(_PUNCTUATION)) for word in parts)
    return [word for word in words if word]


def _rank(article: Article, wanted: list[str], language: Language) -> int | None:
    """Return how well an article fits some words, where 0 is best, or None if it does not fit them."""
    title = _words(language.text(article.title))
    asked_as = _words(language.text(_asked_as(article)))
    query = " ".join(wanted)
    is_half_typed = set(wanted[:-1]) <= set(asked_as) and any(word.startswith(wanted[-1]) for word in asked_as)
    tests = (
        wanted == title or query == article.id,
        bool(asked_as) and set(wanted) <= {*title, *asked_as},
        matches(query, language, article.title),
        is_half_typed,
        matches(query, language, article.id, article.title, article.text),
    )
    return tests.index(True) if any(tests) else None


def _asked_as(article: Article) -> Message:
    if article.id in _INSECT_TOPICS:
        return Message("lookup-asked-of-insect")
    return Message("lookup-asked-as", topic=article.id)
