"""A worksheet's key counts what its question asks for."""

import pytest

from tests.helpers.samples import page_of
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.files.library import load_course
from tutor.course.generate.selection import _for_paper
from tutor.errors import TutorError
from tutor.language.catalogue import english
from tutor.scenes.sheets import sheet_of

LESSON = """\
format: 1
id: own
title: Own
pages:
  - id: trace
    say: Look.
    position: {board: wQ  wS1 bS1 bQ  bA1}
    mark: group of bA1 without wS1
"""


def test_the_start_of_a_trace_is_not_among_the_pieces_to_circle(tmp_path):
    (tmp_path / "own.yaml").write_text(LESSON)
    sheet = sheet_of(load_course([tmp_path]), ["own"], None, 1)
    assert english(sheet.items[0].answer).startswith("2 to circle")


def test_on_paper_a_routine_becomes_a_move_to_judge():
    (page,) = _for_paper([page_of("X   wQ  wS1 bS1 bQ", "routine: wQ x")])
    assert (page.exercise.kind, page.say) == (ExerciseKind.JUDGE, "")


@pytest.mark.parametrize("is_by_id", [True, False])
def test_a_sheet_of_a_broken_lesson_is_refused_with_the_first_problem(tmp_path, is_by_id):
    first_page = LESSON.replace("bS1 bQ", "bX1 bQ")
    second_page = LESSON.partition("pages:\n")[2].replace("trace", "again").replace("bS1 bQ", "bY1 bQ")
    (path := tmp_path / "own.yaml").write_text(first_page + second_page)
    with pytest.raises(TutorError, match=r"own\.yaml.*7.*bX1"):
        sheet_of(load_course([tmp_path]), ["own" if is_by_id else path], None, 1)
