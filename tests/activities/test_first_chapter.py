"""The first chapter stays short, and says nothing that has not been taught."""

import re
from functools import cache

from tests.helpers.course import COURSE, FIRST_CHAPTER
from tests.helpers.learner import Learner
from tutor.activities import places
from tutor.activities.events import ChoseHex
from tutor.course.exercises.moving import TryQuestion
from tutor.course.exercises.question import MoveQuestion
from tutor.course.lessonfile import lesson_pages
from tutor.explainer.routine import explain
from tutor.explainer.wording.refusals import title
from tutor.notation.moves import parse_piece
from tutor.rules.ids import Rule

PAGES = [page for lesson in FIRST_CHAPTER for page in lesson_pages(lesson)]


def count(text):
    return len(re.findall(r"[\w']+", text))


def on_screen(learner):
    """Each block of words that is showing."""
    view = learner.view
    keys = [command.label for command in view.commands]
    return {view.heading, view.status, *(one.words for one in view.text), *learner.labels, *keys} - {""}


@cache
def screens():
    """A run with no mistakes, up to the game."""
    learner, seen = Learner(places.Lesson(FIRST_CHAPTER[0].id)), []
    for _ in PAGES:
        seen.append(on_screen(learner))
        while question := learner.question:
            learner.answer(question.solutions()[0])
            seen.append(on_screen(learner))
        learner.do("next")
    return seen


def test_it_is_short():
    assert sum(count(f"{page.say} {page.ask} {page.then} {page.hint}") for page in PAGES) <= 800
    fresh = (now - before for before, now in zip([set(), *screens()], screens(), strict=False))
    assert sum(count(block) for blocks in fresh for block in blocks) <= 1100  # the rest of 1,500 is for the game
    assert PAGES[-1].is_game


def test_few_illegal_moves_are_ordered():
    questions = [page.exercise.question for page in PAGES if page.exercise]
    assert sum(not explain(one.game, one.move).legal for one in questions if isinstance(one, TryQuestion)) <= 4


def test_a_word_is_first_used_by_the_prose_that_teaches_it():
    prose = {text for page in PAGES for text in (page.say, page.then)}
    for word in ("hex", "hand", "slide", "pin", "bridge", "ply", "Hopper"):
        uses = ({block for block in screen if re.search(rf"\b{word}(s|es|ned)?\b", block)} for screen in screens())
        first = next(filter(None, uses), None)
        assert first is None or first & prose, word


def test_a_quiz_offers_only_rules_that_have_been_met():
    met, offered = set(), 0
    for lesson in COURSE.in_order():
        met |= {title(Rule(name)) for name in lesson.teaches if name in set(Rule)}
        for index, page in enumerate(lesson_pages(lesson)):
            if page.exercise and page.exercise.kind == "judge":
                learner = Learner(places.Lesson(lesson.id, index))
                learner.answer(learner.question.solutions()[0])
                if learner.question:
                    offered += 1
                    assert set(learner.question.options) <= met, (lesson.id, page.id)
    assert offered > 20


def test_a_hint_and_the_piece_that_it_leads_to_agree():
    for page in PAGES:
        named = re.match(r"Your (Ant|Beetle|Spider|Queen|Grasshopper) ", page.hint)
        if named and isinstance(page.exercise.question, MoveQuestion):
            assert {one.piece.insect.word for one in page.exercise.question.solutions()} == {named[1]}, page.id


def test_picking_up_the_wrong_colour_is_no_mistake():
    learner = Learner(places.Lesson(FIRST_CHAPTER[0].id))
    for name in ("bA1", "wA1"):
        learner.send(ChoseHex(learner.board.where[parse_piece(name)]))
    assert (str(learner.view.held), learner.journal.attempts()) == ("wA1", [])
