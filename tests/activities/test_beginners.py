"""What a beginner is spared: large hives, blame for doing as they were told, and words for keys and programs."""

import re

import pytest

from tests.helpers.course import COURSE, FIRST_CHAPTER
from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.activities.core.places import DrillName
from tutor.activities.core.view import Role
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.reference import articles
from tutor.language.catalogue import english
from tutor.page.addresses import address_of
from tutor.page.links import place_at
from tutor.progress.record.attempt import Attempt
from tutor.progress.storage.journal import Journal
from tutor.rules.pieces import Colour

KEYS_AND_JARGON = re.compile(r"\b(arrow keys?|Enter|Esc|[Pp]ress|ply|plies|reloc|HOP|[wb][QSBGAMLP]\d?)\b|--\w")


def drills(topic, journal=None):
    """Yield a learner at each of a few drills."""
    learner = Learner(places.Practice(topics=(topic,)), journal=journal)
    for _ in range(5):
        yield learner
        learner.do("skip")


def practised():
    journal = Journal()
    for _ in range(20):
        journal.record(Attempt("drill:gate", "judge", None, True))
    return journal


def test_drills_have_small_hives_until_twenty_are_solved():
    assert max(len(learner.board.where) for learner in drills("one-hive")) <= 8
    assert max(len(learner.board.where) for learner in drills("one-hive", practised())) > 8


def test_a_small_drills_address_opens_it_for_a_practised_learner_too():
    beginner = next(drills("gate"))
    place = place_at(address_of(beginner.activity.place()), beginner.session.context)
    friend = Learner(place, journal=practised())
    assert (friend.board.stacks, friend.notices) == (beginner.board.stacks, [])


def test_a_drill_that_is_not_small_is_the_same_for_a_beginner():
    place = places.Practice(topics=("one-hive",), first=DrillName("one-hive", 7))
    assert Learner(place).board.stacks == Learner(place, journal=practised()).board.stacks


def test_a_beginner_is_told_plainly_when_they_play_black():
    told = {(learner.view.position.to_move, "You are Black" in learner.said) for learner in drills("occupied")}
    assert told == {(Colour.WHITE, False), (Colour.BLACK, True)}


@pytest.mark.parametrize(("lesson", "page"), [("first-look-at-gates", "squeeze-in"), ("the-bridge", "lift-the-ant")])
def test_a_move_that_the_lesson_said_to_try_is_illegal_but_no_mistake(lesson, page):
    learner = Learner(places.Lesson(lesson, page_id=page))
    learner.type("pass")
    assert learner.view.text[0].role is Role.WRONG
    learner.pick("Try again")
    learner.propose(learner.question.move)
    views = [learner.view]  # Outside the first chapter, this is the walk.
    learner.finish_walk()
    for view in (*views, learner.view):
        assert Role.WRONG not in [text.role for text in view.text]
        assert view.text[0].words.startswith("Illegal: that ")


def test_only_the_terminal_is_told_of_the_arrow_keys():
    first = places.Lesson(FIRST_CHAPTER[0].id)
    assert ["arrow keys" in Learner(first, in_browser=is_page).said for is_page in (False, True)] == [True, False]


def test_no_page_or_article_names_a_key_or_uses_jargon_unless_that_is_its_subject():
    pages = [page for lesson in COURSE.lessons if "notation" not in lesson.teaches for page in lesson_pages(lesson)]
    texts = [text for page in pages for text in (page.say, page.ask, page.then, page.hint)]
    texts += [article.text for article in articles().values() if article.id not in ("notation", "ply")]
    assert [text for text in map(english, texts) if KEYS_AND_JARGON.search(text)] == []
