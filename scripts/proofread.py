"""Print each page of some lessons beside its board, with the facts that its prose must agree with.

Usage: python scripts/proofread.py PATH...
"""

import sys
from pathlib import Path

from tutor.cli.printing import Printer
from tutor.course.exercises.question import ChoiceQuestion, Question
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.library import load_course
from tutor.course.files.pages import Page
from tutor.errors import TutorError
from tutor.explainer.wording.status import stack_words, standing
from tutor.notation.moves import Proposal, format_proposal
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Mark


def print_page(out: Printer, page: Page) -> None:
    position = page.game.position
    scene = at_rest(page.game, pins=True).lettered(page.labels)
    question: Question | None = page.exercise.question if page.exercise else None
    wanted = getattr(question, "wanted", ())
    out.say(f"--- {page.id} ({position.game_type}, {standing(position)}; {len(page.say.split())} words)")
    out.say(f"SAY: {page.say}")
    out.board(scene.marked(dict.fromkeys(wanted, Mark(sign="@"))))
    for stack in position.board.stacks.values():
        if len(stack) > 1:
            out.say(f"STACK: {stack_words(stack)}")
    while question:
        out.say(f"TASK: {question.prompt}")
        if isinstance(question, ChoiceQuestion):
            out.say(f"OPTIONS: {' / '.join(option.label for option in question.options)}")
        answers = question.solutions()
        board = question.game.position.board
        if moves := [format_proposal(board, answer) for answer in answers if isinstance(answer, Proposal)]:
            out.say(f"ACCEPTED ({len(moves)}): {'; '.join(moves)}")
        feedback = question.grade(answers[0])
        out.say(f"TUTOR: {feedback.headline} {feedback.text}")
        question = feedback.then
    for heading, text in (("HINT", page.hint), ("THEN", page.then)):
        if text:
            out.say(f"{heading}: {text}")
    out.say()


def main(paths: list[str]) -> None:
    out, course = Printer(), load_course(map(Path, paths))
    for problem in course.problems:
        out.say(str(problem))
    for lesson in course.lessons:
        out.say(f"===== {lesson.title} ({lesson.path})")
        try:
            for page in lesson_pages(lesson):
                print_page(out, page)
        except TutorError as error:
            out.say(f"BROKEN: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
