"""The strategy chapter teaches good play, so its right answers must be more than legal."""

import pytest

from tests.helpers.course import COURSE
from tutor.course.files.lesson_file import lesson_pages
from tutor.notation.moves import Proposal
from tutor.search.solver import Solver, plies_in


def accepted_moves(question):
    """Yield each accepted move with its position, down every branch of a task."""
    for answer in question.solutions():
        if isinstance(answer, Proposal):
            yield question.game.position, answer.action
        if later := question.grade(answer).then:
            yield from accepted_moves(later)


@pytest.mark.parametrize("turns", [2, pytest.param(3, marks=pytest.mark.thorough)])
def test_no_accepted_move_loses_by_force(turns):
    moves = [
        (page.id, position, action)
        for lesson in COURSE.chapters()["strategy"].lessons
        for page in lesson_pages(lesson)
        for position, action in accepted_moves(page.exercise.question)
    ]
    assert moves
    solver = Solver()
    assert [
        (page, move) for page, position, move in moves if solver.action_loses(position, move, plies_in(turns))
    ] == []
