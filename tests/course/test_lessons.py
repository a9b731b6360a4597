"""The shipped lessons."""

import json
import re

import pytest

from tests.helpers.course import COURSE, exercises
from tutor.cli.main import main
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.reference import articles
from tutor.language.catalogue import english
from tutor.rules.ids import Rule
from tutor.rules.pieces import BASE

TAUGHT = set(Rule) - {"not-in-game", "no-such-reference"}
EXPANSION_CHAPTERS = ("mosquito", "ladybug", "pillbug")


def test_every_file_loads():
    assert COURSE.problems == []


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.id)
def test_every_question_has_feedback_and_hints_that_end_in_the_answer(lesson):
    for page in lesson_pages(lesson):
        question = page.exercise and page.exercise.question
        while question:
            wrong = question.grade(question.mistake())
            assert (wrong.correct, bool(wrong.text)) == (False, True)
            *earlier, last = question.hints(page.hint)
            assert english(last.text).startswith("The answer")
            assert last.is_answer
            assert not any(hint.is_answer for hint in earlier)
            question = question.grade(question.solutions()[-1]).then
        assert len(english(page.say).split()) <= 42


def test_check_reports_the_whole_course(capsys):
    assert main(["check", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["lessons"] >= 50
    assert report["exercises"] >= 200
    assert set(report["rules_taught"]) == TAUGHT


@pytest.mark.parametrize("rule", sorted(TAUGHT))
def test_each_rule_is_shown_and_then_tested_on_another_position(rule):
    pages = [page for _, page in exercises() if page.exercise.verdict and page.exercise.verdict.rule == rule]
    shown = next(index for index, page in enumerate(pages) if page.exercise.kind == "try")
    assert any(
        page.exercise.kind == "judge" and page.game.position != pages[shown].game.position for page in pages[shown:]
    )


@pytest.mark.parametrize(
    "entry", [entry for entry in articles().values() if entry.id not in set(Rule) - TAUGHT], ids=lambda entry: entry.id
)
def test_each_entry_has_a_lesson_that_tests_it(entry):
    pages = [page for lesson, page in exercises() if entry.id in lesson.teaches]
    assert len({page.game.position for page in pages}) > 1
    assert entry.section == "terms" or any(page.exercise.kind != "try" for page in pages)


def test_yes_and_no_are_balanced():
    verdicts = [page.exercise.verdict.legal for _, page in exercises() if page.exercise.kind == "judge"]
    assert 0.45 <= sum(verdicts) / len(verdicts) <= 0.55


def test_a_rule_question_offers_a_real_choice():
    for lesson, page in exercises():
        if page.exercise.kind == "judge" and (which := page.exercise.question.if_right.then):
            assert len(set(which.options)) >= 3, (lesson.id, page.id)


def test_the_expansions_come_last():
    assert tuple(COURSE.chapters())[-len(EXPANSION_CHAPTERS) :] == EXPANSION_CHAPTERS


def all_that_is_said(page):
    """Yield a page's prose, and each question's prompt, hints and feedback on a right and a wrong answer."""
    yield from page.prose
    question = page.exercise and page.exercise.question
    while question and not question.search_plies:
        yield question.prompt
        yield from (hint.text for hint in question.hints(""))
        right = question.grade(question.solutions()[0])
        yield from (right.text, question.grade(question.mistake()).text)
        question = right.then


def test_nothing_before_the_expansions_shows_or_names_one():
    expansion_words = re.compile(r"(?i:mosquito|ladybug|pillbug|relocat|frozen)|\b[wb][MLP]\b")
    for lesson in COURSE.lessons:
        if lesson.chapter_id not in EXPANSION_CHAPTERS:
            assert not expansion_words.search(lesson.path.read_text(encoding="utf-8")), lesson.id
            for page in lesson_pages(lesson):
                assert page.game.position.game_type == BASE, (lesson.id, page.id)
                assert not expansion_words.search(" ".join(map(english, all_that_is_said(page)))), (lesson.id, page.id)


def test_one_hive_seldom_asks_whether_a_move_is_legal():
    kinds = [page.exercise.kind for lesson, page in exercises() if lesson.chapter_id == "one-hive"]
    assert kinds.count("judge") < len(kinds) / 4
