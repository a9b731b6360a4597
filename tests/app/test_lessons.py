"""Exercises, hints, progress and the lookup, in the real app."""

from contextlib import closing
from functools import cache

import pytest

from tests.helpers.course import BRIDGE, COURSE
from tests.helpers.driving import ByKeys, ByMouse, running, seen, words
from tests.helpers.samples import SOUND
from tutor.app.screens.lesson import LessonScreen
from tutor.course.library import load_course
from tutor.progress.journal import Journal


@cache
def first_of_each_kind():
    found = {}
    for lesson in COURSE.lessons:
        pages = lesson.pages()
        for index, page in enumerate(pages):
            if page.exercise:
                found.setdefault(page.exercise.kind, (lesson, pages, index))
    return found


def at(lesson, pages, index):
    return {"course": COURSE, "start": lambda go: go._push(LessonScreen(lesson, pages, index))}


@pytest.mark.parametrize("way", [ByMouse, ByKeys])
@pytest.mark.parametrize("kind", ["try", "judge", "goal", "line", "pins", "landings", "group", "gate", "routine"])
async def test_each_kind_is_failed_and_then_finished(kind, way):
    async with running(**at(*first_of_each_kind()[kind])) as pilot:
        learner = way(pilot)
        await learner.answer(learner.screen.question.mistake())
        await learner.item("Try again")
        await learner.solve_page()
        assert [(attempt.kind, attempt.correct) for attempt in pilot.app.journal.attempts()] == [(kind, 0), (kind, 1)]
        assert "Next" in words(learner.screen.notes)


async def test_feedback_tells_illegal_from_beside_the_point_and_hints_climb(tmp_path):
    (tmp_path / "club.yaml").write_text(SOUND + "    hint: Build a second link.\n")
    (lesson,) = load_course([tmp_path]).lessons
    async with running(**at(lesson, lesson.pages(), 1)) as pilot:
        notes = pilot.app.screen.notes
        await pilot.press("/", *"wS1 -wA1", "enter", "enter", "enter")
        assert "Illegal. White's Spider 1 is pinned" in words(notes)
        await pilot.press("/", *"wA1 bQ-", "enter")
        assert "Legal, but it leaves White's Spider 1 pinned." in words(notes)
        for rung in ("Build a second link.", "Use White's Ant 1.", "the hex shown", "The answer: move White's Ant 1"):
            await pilot.press("h")
            assert rung in words(notes)
        await ByMouse(pilot).item("Walk through the answer")
        assert pilot.app.screen.walk.explanation.legal
        assert [attempt.broke for attempt in pilot.app.journal.attempts()] == ["one-hive", None]


async def test_continue_opens_the_first_page_not_yet_done(tmp_path):
    with closing(Journal(tmp_path / "p")) as journal:
        async with running(journal=journal, course=COURSE, start=lambda go: go.lesson(BRIDGE)) as pilot:
            await ByKeys(pilot).solve_page()
    with closing(Journal(tmp_path / "p")) as journal:
        async with running(journal=journal) as pilot:
            assert "Continue: The pinned Ant" in seen(pilot)
            await pilot.press("enter")
            assert "2/4 The pinned Ant" in seen(pilot)


async def test_a_mistake_shows_on_the_progress_screen_and_leads_to_its_lesson():
    async with running(**at(BRIDGE, BRIDGE.pages(), 2)) as pilot:
        learner = ByKeys(pilot)
        await learner.item("Legal")
        await pilot.press("escape")
        await learner.item("Your progress")
        assert "One Hive ·········· shaky 0 1" in words(learner.screen.menu)
        await pilot.press("enter")
        assert "Lesson: The pinned Ant" in seen(pilot)
        await pilot.press("enter")
        assert learner.screen.lesson == BRIDGE


async def test_the_lookup_opens_from_a_walk_at_its_rule_and_searches():
    async with running(**at(BRIDGE, BRIDGE.pages(), 0)) as pilot:
        await pilot.press("/", *"wS1 on wQ", "enter", "l")
        assert "Rule: occupied" in seen(pilot)
        await pilot.press(*"throw")
        assert "Term: relocating" in seen(pilot)
        await pilot.press("escape")
        assert pilot.app.screen.walking


async def test_a_teachers_text_stays_text_and_a_broken_lesson_is_named(tmp_path):
    (tmp_path / "a.yaml").write_text(
        SOUND.replace("Club night", "'[b]Club[/] \\'").replace("Try it.", "'[red]wA1 bQ\\ [/x]'")
    )
    (tmp_path / "b.yaml").write_text(SOUND.replace("id: club", "id: other").replace("free wS1", "win"))
    async with running(course=load_course([tmp_path])) as pilot:
        assert "Start: [b]Club[/] \\" in seen(pilot)
        await pilot.press("enter")
        assert "[red]wA1 bQ\\ [/x]" in seen(pilot)
        await pilot.press("n", "n")
        await pilot.pause()
        assert "This lesson is broken" in seen(pilot)
