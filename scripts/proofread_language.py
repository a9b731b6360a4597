"""Print a part of a language's text as a learner meets it, for a reader who has not seen the English."""

import argparse
import sys
from collections.abc import Iterator

from scripts.translation.pieces import piece_lines
from tests.helpers.boards import refusal
from tutor.course.exercises.question import ChoiceQuestion, Question
from tutor.course.files.lesson import built_in
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.library import load_course
from tutor.course.files.reference import articles
from tutor.explainer import card
from tutor.explainer.gist import gist, what_works
from tutor.explainer.wording.refusals import title
from tutor.explainer.wording.voiced import in_voice
from tutor.language.catalogue import language_codes, language_of
from tutor.language.compiler import CatalogueError
from tutor.language.message import Message, Words, parts_of
from tutor.language.voice import Voice
from tutor.rules.ids import Rule
from tutor.scenes.walk import walk_of

Line = tuple[Words, ...]  # The parts of a line are printed with a space between them.


def refusals() -> Iterator[Line]:
    """Yield a refused move for each rule: the move, the headline, the sentence, the walk and what would work.

    The rules go by number, since their ids are English.
    """
    for number, rule in enumerate(Rule, 1):
        verdict = refusal(rule)
        you = verdict.position.to_move
        voice = Voice(verdict.position.board, you)
        subject = None if rule is Rule.NOT_IN_GAME else verdict.proposal.piece
        glance = gist(verdict, you)
        walk = walk_of(verdict)
        yield f"\n== {number}.", title(rule)
        yield ">", verdict.said
        yield "!", glance.headline
        yield (glance.sentence,)
        yield from (("-", in_voice(beat.text, voice, subject)) for beat in walk.beats[: walk.verdict])
        yield "=", verdict.summary
        if verdict.examples:
            yield "+", what_works(verdict, you)


def chapter_one() -> Iterator[Line]:
    """Yield each page of the first chapter, with its task, its hint and the replies to a wrong and a right try."""
    chapter = next(iter(load_course([built_in()]).chapters().values()))
    yield (chapter.title,)
    for lesson in chapter.lessons:
        yield "\n==", lesson.title
        for number, page in enumerate(lesson_pages(lesson), 1):
            yield f"\n{number}.", page.say
            lines = list(_question_lines(page.exercise.question if page.exercise else None))
            lines += [(sign, words) for sign, words in (("?", page.hint), ("=", page.then)) if words]
            shown = {part for line in lines for words in line for part in parts_of(words)} | {page.say}
            yield from ((">", prose) for prose in page.prose if prose not in shown)
            yield from lines


def _question_lines(question: Question | None) -> Iterator[Line]:
    while question:
        yield ">", question.prompt
        if isinstance(question, ChoiceQuestion):
            yield from (("  ( )", option.label) for option in question.options)
        if (mistake := question.mistake()) is not None:
            wrong = question.grade(mistake)
            yield "  ✗", wrong.headline, "|", wrong.text
        right = question.grade(question.solutions()[0])
        yield "  ✓", right.headline, "|", right.text
        question = right.then


def rules() -> Iterator[Line]:
    """Yield the card of the rules, which the rules screen shows, and then every entry of the lookup."""
    yield "==", card.TITLE
    yield from ((entry.title, "|", entry.text) for entry in card.RULES)
    yield "\n==", card.INSECTS_HEADING
    yield from ((entry.title, "|", entry.text) for entry in card.INSECTS)
    yield "\n==", Message("card-routine")
    yield (Message("card-outcome"),)
    yield "\n==", Message("card-search")
    yield from ((article.title, "|", article.text) for article in articles().values())


PARTS = {"refusals": refusals, "chapter-one": chapter_one, "rules": rules}


def main(arguments: list[str]) -> None:
    """Print the part of the language that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", choices=language_codes())
    parser.add_argument("part", choices=[*PARTS, "pieces"])
    options = parser.parse_args(arguments)
    try:
        language = language_of(options.code)
    except CatalogueError as error:
        sys.exit(str(error))
    if options.part == "pieces":
        print(*piece_lines(options.code), sep="\n")
    else:
        for line in PARTS[options.part]():
            print(" ".join(map(language.text, line)).rstrip(" |"))


if __name__ == "__main__":
    main(sys.argv[1:])
