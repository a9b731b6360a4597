"""A mistake's card says what the pupil answered, for every kind of exercise."""

from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from tests.helpers.boards import ROOT
from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.activities.core.events import Chose
from tutor.classroom.mistakes import mistakes_of
from tutor.course.files.library import load_course
from tutor.language.catalogue import english
from tutor.progress.storage.journal import Journal

COURSE = load_course([ROOT / "tests/released/format-1/lesson.yaml"])


def answered(page, *steps):
    """Each step is an option's id, a typed move, or a list of the pieces and letters to mark."""
    learner = Learner(places.Lesson("every-key", page_id=page), course=COURSE)
    for step in steps:
        if isinstance(step, list):
            names = {str(piece): at for piece, at in learner.question.game.position.board.where.items()}
            names |= {letter.upper(): at for letter, at in learner.question.labels.items()}
            learner.answer(frozenset(names[name] for name in step))
        elif " " in step:
            learner.type(step)
        else:
            learner.send(Chose(f"answer-{step}"))
    return learner.journal


def card(journal):
    classroom = SimpleNamespace(course=COURSE, journal_of=lambda _: nullcontext(journal))
    (mistake,) = mistakes_of(classroom, [None], None)
    return mistake


def stored_again(journal, **changes):
    ((_, attempt, position),) = journal.wrong_answers()
    copy = Journal()
    copy.record(attempt._replace(exercise=changes.pop("exercise", attempt.exercise)), position._replace(**changes))
    return copy


NOT_KEPT = "The answer itself was not kept"
CHOSEN = "White to move: move White's Spider"


@pytest.mark.parametrize(
    ("page", "steps", "now", "as_released"),
    [
        ("judge", ["illegal"], "Answered: illegal", "Answered: illegal"),
        ("routine", ["occupied"], "Answered: the lift leaves its hex occupied", NOT_KEPT),
        ("routine", ["empty", ["wQ", "bQ", "wA1", "bB1"]], "Marked", NOT_KEPT),
        ("pins", [["wS1", "wQ"]], "Marked 2 hexes. Wrong (×): 1.", "Marked White's Queen"),
        ("pins", [[]], "Marked nothing. Missed (o): 1.", "Did not mark White's Spider"),
        ("landings", [["Z"]], "Marked 1 hex. Missed (o): 1.", "Did not mark this hex"),
        ("landings", [["Z", "Y"]], "Marked 2 hexes. Wrong (×): 1. Missed (o): 1.", "Marked this hex"),
        ("group", [["wA1"]], "Marked 1 hex. Missed (o): 1.", NOT_KEPT),
        ("gate", [["wQ", "bQ"]], "Marked 2 hexes. Wrong (×): 1. Missed (o): 1.", NOT_KEPT),
        ("choose", ["move-1"], CHOSEN, CHOSEN),
        ("goal", ["wQ to z"], "White to move: move White's Queen", "White to move: move White's Queen"),
        ("line", ["wS1 to x"], CHOSEN, CHOSEN),
    ],
)
def test_a_card_says_what_was_answered(page, steps, now, as_released):
    journal = answered(page, *steps)
    assert english(card(journal).answer).startswith(now)
    assert english(card(stored_again(journal, given="")).answer).startswith(as_released)
    assert "moved" not in english(card(journal).verdict)


def test_marks_are_drawn_where_they_were_made_even_with_no_page():
    scene = card(stored_again(answered("pins", ["wS1", "wQ"]), exercise="drill:one-hive")).scene
    assert {str(scene.board.top(at)): mark[1] for at, mark in scene.marks.items()}.items() >= {
        ("wS1", "✓"),
        ("wQ", "×"),
    }


@pytest.mark.parametrize(
    ("page", "step", "task"),
    [
        ("pins", [], "Mark every pinned piece, of both colours"),
        ("choose", "move-1", "Only one of these is legal. Which?"),
        ("routine", "occupied", "The five-step routine"),
        ("goal", "wQ to z", ""),
    ],
)
def test_a_card_with_no_page_gives_the_task_only_if_its_kind_tells_it(page, step, task):
    assert english(card(stored_again(answered(page, step), exercise="drill:one-hive")).task) == task


@pytest.mark.parametrize("given", ["[", "7", '["", [[1e999, 0]], [], []]', '["", [], [[9999, 0]], []]', "[1, 2]"])
def test_a_damaged_answer_still_has_a_card(given):
    assert english(card(stored_again(answered("pins", []), move="?!", given=given)).answer) == NOT_KEPT


def test_a_wrong_step_of_the_routine_names_the_piece_that_was_lifted():
    assert english(card(answered("routine", "occupied")).verdict).startswith("Lift White's Spider")


def test_a_card_counts_every_time_however_many_mistakes_came_since():
    ((_, attempt, position),) = answered("judge", "illegal").wrong_answers()
    ann, ben = Journal(), Journal()
    for journal in [ann] * 15 + [ben]:
        journal.record(attempt, position)
    for _ in range(12):
        ben.record(attempt._replace(exercise="drill:one-hive"), position)
    classroom = SimpleNamespace(course=COURSE, journal_of=nullcontext)
    assert [mistake.times for mistake in mistakes_of(classroom, [ann, ben], None)] == [16, 12]
