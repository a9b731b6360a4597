"""The lookup and the palette filter by what the learner reads, in their own language. The lookup takes questions."""

import pytest

from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.activities.core.events import Typing
from tutor.course.files.reference import articles
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language


def test_the_palette_finds_a_place_by_its_translated_label_and_not_by_its_english():
    german = Language("de", {"why-not-open": "Große Partie öffnen"}, {}, language_of(ENGLISH))
    learner = Learner(places.CommandPalette(()), language=german)
    learner.send(Typing("ÖFFNEN GROSSE"))
    assert [choice.id for choice in learner.view.choices] == ["open"]
    learner.send(Typing("open a game"))
    assert learner.labels == ["Nothing matches that."]


def test_the_lookup_finds_an_article_by_its_translated_text():
    text = articles()["one-hive"].text
    german = Language("de", {}, {text.context: [text.source, "Der Schwarm bleibt ganz."]}, language_of(ENGLISH))
    learner = Learner(places.Lookup(), language=german)
    learner.send(Typing("schwarm"))
    assert [row.id for row in learner.view.listing] == ["read-one-hive"]


@pytest.mark.parametrize(
    ("topic", "queries"),
    [
        ("goal", ["how to win", "How do I win?", "how does the game end", "winning", "how to wi"]),
        ("start", ["how to start", "who goes first", "setup", "How do we set up the game?", "who starts?"]),
        ("hand", ["what is in the box?"]),
        ("queen-first-turn", ["can I play the Queen first?"]),
        ("queen-timing", ["when must I place my queen"]),
        ("forced-pass", ["can I pass?", "what if I can\u2019t move"]),
        ("ant", ["how does the Ant move?"]),
        ("hive", ["hive"]),
        ("one-hive", ["one hive", "one-hive"]),
        ("notation", ["\\X"]),
    ],
)
def test_the_lookup_answers_a_plain_question_with_the_right_entry_first(topic, queries):
    learner = Learner(places.Lookup())
    for query in queries:
        learner.send(Typing(query))
        assert (learner.view.listing[0].id, learner.view.selected) == (f"read-{topic}", 0), query


@pytest.mark.parametrize(
    ("code", "topic", "title", "queries"),
    [
        ("fr", "spider", "Araignée", ["ARAIGNEE", "l\u2019araignée", "comment bouge l'araignee ?"]),
        ("pl", "ant", "Mrówka", ["mrowka", "ruch mrówki"]),
        ("ru", "ant", "Муравей", ["муравей", "ход муравья"]),
        ("it", "hive", "Alveare", ["l'alveare"]),
        ("zh", "hive", "蜂巢", ["蜂巢", "什么是蜂巢\uff1f", "蜂巢是什么。"]),
        ("zh", "ant", "蚂蚁", ["蚂蚁怎么走"]),
    ],
)
def test_the_lookup_takes_questions_in_the_learners_language(code, topic, title, queries):
    english = articles()[topic].title
    prose = {english.context: [english.source, title]}
    language = Language(code, {"lookup-filler": "什么 是"}, prose, language_of(ENGLISH), language_of(code).vocabulary)
    learner = Learner(places.Lookup(), language=language)
    for query in queries:
        learner.send(Typing(query))
        assert learner.view.listing[0].id == f"read-{topic}", query
