"""Print each page of some lessons beside its board, with the facts that its prose must agree with.

Usage: python scripts/proofread.py PATH...
"""

import sys
from pathlib import Path

from tutor.cli.printing import Printer
from tutor.course.exercises.question import ChoiceQuestion, MarkQuestion, Question
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.library import load_course
from tutor.course.files.pages import Page
from tutor.errors import TutorError
from tutor.explainer.wording.status import stack_words, standing
from tutor.language.catalogue import ENGLISH, english, language_of
from tutor.notation.moves import Proposal, format_proposal
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Mark


def print_page(out: Printer, page: Page) -> None:
    """Print a page's prose, its board with @ on any hexes to be marked, and each of its questions."""
    position = page.game.position
    say = english(page.say)
    question = page.exercise.question if page.exercise else None
    wanted = question.wanted if isinstance(question, MarkQuestion) else frozenset()
    out.say(f"--- {page.id} ({position.game_type}, {english(standing(position))}; {len(say.split())} words)")
    out.say(f"SAY: {say}")
    out.board(at_rest(page.game, pins=True).lettered(page.labels).marked(dict.fromkeys(wanted, Mark(sign="@"))))
    for stack in position.board.stacks.values():
        if len(stack) > 1:
            out.say(f"STACK: {english(stack_words(stack))}")
    while question:
        question = print_question(out, question)
    if page.hint:
        out.say(f"HINT: {english(page.hint)}")
    if page.then:
        out.say(f"THEN: {english(page.then)}")
    out.say()


def print_question(out: Printer, question: Question) -> Question | None:
    """Print a question, its right answers and the reply to the first. Return the question that follows, if any."""
    out.say(f"TASK: {english(question.prompt)}")
    if isinstance(question, ChoiceQuestion):
        out.say(f"OPTIONS: {' / '.join(english(option.label) for option in question.options)}")
    answers = question.solutions()
    board = question.game.position.board
    if moves := [format_proposal(board, answer) for answer in answers if isinstance(answer, Proposal)]:
        out.say(f"ACCEPTED ({len(moves)}): {'; '.join(moves)}")
    feedback = question.grade(answers[0])
    out.say(f"TUTOR: {english(feedback.headline)} {english(feedback.text)}")
    return feedback.then


def main(paths: list[str]) -> None:
    """Print every lesson in these files and folders."""
    if not paths:
        sys.exit(__doc__)
    try:
        course = load_course(map(Path, paths))
    except TutorError as error:
        sys.exit(str(error))
    out = Printer(language_of(ENGLISH))
    for problem in course.problems:
        out.say(str(problem))
    for lesson in course.lessons:
        out.say(f"===== {english(lesson.title)} ({lesson.path})")
        try:
            for page in lesson_pages(lesson):
                print_page(out, page)
        except TutorError as error:
            out.say(f"BROKEN: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
