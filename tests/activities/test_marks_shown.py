"""What is said of an answer is true of the marks that were made, and of the picture beside it."""

import re
from dataclasses import replace
from random import Random

import pytest

from tests import plain
from tests.helpers.course import exercises
from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.course.files.lesson_file import lesson_pages
from tutor.drawing.palette import DARK, Palette
from tutor.drawing.terminal import draw
from tutor.drawing.viewport import FILLED_SIZES, Viewport
from tutor.language.catalogue import ENGLISH, language_of
from tutor.rules.hexes import Hex


def pages_of(kind):
    """A learner on each lesson page that has this kind of exercise."""
    for lesson, page in exercises():
        if page.exercise.kind == kind:
            number = [other.id for other in lesson_pages(lesson)].index(page.id)
            yield Learner(places.Lesson(lesson.id, number))


def scene_of(learner):
    return learner.view.picture.scene


def signed(learner, sign):
    return {at for at, mark in scene_of(learner).marks.items() if mark.sign == sign}


def in_the_terminal(learner):
    """The picture as text, with a code on each tile."""
    scene = replace(scene_of(learner), shows_codes=True)
    lines = draw(scene, Viewport.tight(scene.extent(), FILLED_SIZES[0]), Palette(DARK), language_of(ENGLISH))
    return "".join(segment.text for line in lines for segment in line)


def count_in(words, pattern):
    found = re.search(pattern, words)
    return int(found[1]) if found else 0


def answer_rightly(learner, times):
    for _ in range(times):
        learner.answer(learner.question.solutions()[0])


@pytest.mark.parametrize("kind", ["pins", "landings", "group", "gate", "routine"])
def test_wrong_and_missed_marks_are_counted_and_stay_in_the_picture(kind):
    random = Random(kind)
    most_wrong = 0
    for learner in pages_of(kind):
        answer_rightly(learner, 1 if kind == "routine" else 0)
        question = learner.question
        board = question.game.position.board
        needed = sorted(question.wanted - {question.start})
        others = sorted({*board.stacks, *board.border()} - question.wanted)
        for wrong_count in (0, 1, 4):
            wrong = set(random.sample(others, wrong_count))
            right = set(random.sample(needed, random.randint(0, len(needed))))
            missed = len(needed) - len(right)
            if not wrong and not missed:
                continue
            learner.answer(frozenset(wrong | right))
            headline = learner.view.text[0].words
            assert count_in(headline, r"(\d+) marks? (?:is|are) wrong") == wrong_count, headline
            assert count_in(headline, r"missed (\d+)") == missed, headline
            assert signed(learner, "×") == wrong
            assert signed(learner, "✓") == right
            if kind == "pins":  # a mark on a stack stays on the piece that was marked
                assert all(learner.board.top(at) == board.top(at) for at in wrong if board.height(at) > 1)
            assert not {label.hex for label in scene_of(learner).labels} & (wrong | right)
            if "The o shows" in learner.said:
                assert len(signed(learner, "o") & (set(needed) - right)) == 1
            learner.pick("Try again")
            assert signed(learner, "+") == wrong | right
            most_wrong = max(most_wrong, wrong_count)
    assert most_wrong == 4


def test_a_hint_does_not_count_the_start_of_a_trace():
    checked = 0
    for learner in pages_of("group"):
        question = learner.question
        left = plain.heights(question.game.position.board, question.lifted)
        joined = next(part for part in plain.parts(left) if question.start in part) - {question.start}
        if len(joined) > 1:
            learner.do("hint", "hint")
            assert f"There are {len(joined)} to mark" in learner.said
            learner.do("hint")
            assert signed(learner, "h") < joined
            checked += 1
    assert checked


def test_each_step_of_the_routine_is_told_beside_a_picture_that_shows_it():
    for learner in pages_of("routine"):
        board = learner.board
        piece = learner.question.shown.piece
        source = board.where[piece]
        left = plain.heights(board, piece)
        stays = source in left
        for option in (int(not stays), int(stays)):
            learner.answer(option)
            assert ("its hex is empty" in learner.said) is not stays
            assert plain.heights(learner.board) == left
            assert str(piece) not in in_the_terminal(learner)
            if "Try again" in learner.labels:
                learner.pick("Try again")
                assert piece in learner.board.where
        start = learner.question.start
        answer_rightly(learner, 1)
        assert "That is all that the trace reaches" in learner.said
        assert signed(learner, "✓") == {Hex(*at) for part in plain.parts(left) if start in part for at in part}
