"""The shipped lessons."""

import pytest

from tutor.course.library import built_in, load_course
from tutor.course.sitting import Sitting

COURSE = load_course([built_in()])


def test_every_file_loads():
    assert COURSE.problems == []


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.id)
def test_every_exercise_can_be_got_wrong_and_then_right(lesson):
    for page in lesson.pages():
        sitting = Sitting(page)
        while question := sitting.question:
            wrong = sitting.answer(question.mistake())
            assert not wrong.correct
            assert wrong.text
            assert sitting.question is question
            assert question.hints(page.hint)[-1].text.startswith("The answer")
            assert sitting.answer(question.solutions()[-1]).correct
        assert len(page.say.split()) <= 42
