"""The lookup and the palette filter by what the learner reads, in their own language."""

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
