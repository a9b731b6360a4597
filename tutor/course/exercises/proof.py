"""Proving an exercise, by the grader that the app uses."""

from tutor.course.exercises.question import Question
from tutor.errors import TutorError

MAX_BRANCHES = 400


def prove(first: Question) -> None:
    """Raise TutorError unless every question that a learner can come to has a right answer and a wrong one."""
    first.check()
    waiting, branches = [first], 0
    while waiting:
        question = waiting.pop()
        after = "" if question is first else " after one of the moves that meet the goal before it"
        solutions = question.solutions()
        if not solutions:
            raise TutorError(
                f"This cannot be solved: no legal move meets '{question.prompt}'{after}. Is the diagram as you meant?"
            )
        if question.mistake() is None:
            raise TutorError(
                f"This cannot be failed: every legal move meets it{after}. Use 'goal: legal' if that is the point."
            )
        for answer in solutions if question.leads_on else ():
            if then := question.grade(answer).then:
                waiting.append(then)
            if (branches := branches + 1) > MAX_BRANCHES:
                raise TutorError(f"This line has over {MAX_BRANCHES} branches. Narrow its first goals.")
