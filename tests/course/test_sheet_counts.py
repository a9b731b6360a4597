"""A worksheet's key counts what its question asks for."""

from tests.helpers.samples import page_of
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.files.library import load_course
from tutor.course.generate.selection import _for_paper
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
