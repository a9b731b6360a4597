"""The proof that an exercise can be solved and failed, by the same grading that the app uses."""

from tutor.course.exercises.question import Question
from tutor.errors import TutorError
from tutor.language.catalogue import english

MAX_BRANCHES = 400


def prove(first: Question) -> None:
    """Raise TutorError unless every question that a learner can come to has a right answer and a wrong one."""
    first.check()
    waiting = [first]
    branches = 0
    while waiting:
        question = waiting.pop()
        when = "" if question is first else " after one of the moves that meet the goal before it"
        solutions = question.solutions()
        if not solutions:
            prompt = english(question.prompt)
            raise TutorError(
                f"This cannot be solved: no legal move meets '{prompt}'{when}. Is the diagram as you meant?"
            )
        if question.mistake() is None:
            raise TutorError(
                f"This cannot be failed: every legal move meets it{when}. Use 'goal: legal' if that is the point."
            )
        if not question.leads_on:
            continue
        for answer in solutions:
            if next_question := question.grade(answer).then:
                waiting.append(next_question)
            branches += 1
            if branches > MAX_BRANCHES:
                raise TutorError(f"This line has over {MAX_BRANCHES} branches. Narrow its first goals.")
