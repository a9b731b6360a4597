"""This module plays a lesson: its pages, one after another."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, KeepAttempt, MarkDone, Notify, Outbox, Remember
from tutor.activities.core.events import Event, Typed
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Role, Text, View
from tutor.activities.learn.task_attempt import GradedAnswer, TaskAttempt
from tutor.activities.learn.task_record import TaskRecord
from tutor.activities.play.lesson_game import END_OF_LESSON
from tutor.activities.play.stored_matches import unfinished_matches
from tutor.coach.match import CoursePage, Match
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.files.lesson import Lesson, is_built_in, rules_taught
from tutor.course.files.lesson_file import file_problems, lesson_pages
from tutor.course.files.pages import Page, Proof
from tutor.errors import TutorError
from tutor.language.message import Message, Words
from tutor.progress.record.attempt import Attempt
from tutor.progress.record.drafts import AT_A_LESSON, LAST_AT_NOTE, DraftKind
from tutor.progress.summary.shares import is_chapter_finished
from tutor.progress.summary.standing import (
    LAST_LESSON_NOTE,
    Share,
    has_changed_since_begun,
    is_finished,
    next_page,
    skipped_note,
)
from tutor.rules.ids import Rule
from tutor.rules.symmetry import shape


def _read_pages(lesson: Lesson, context: Context) -> list[Page]:
    """Return a lesson's pages. A teacher's are checked first, and a TutorError names any problem, except in a class."""
    try:
        return lesson_pages(lesson, Proof.NONE if is_built_in(lesson.path) else Proof.WINS_IN_TWO)
    except TutorError as error:
        if context.is_in_class:
            raise TutorError(Message("class-lesson-unavailable")) from None
        problem = file_problems(lesson.path, error)[0]
        raise TutorError(Message("lesson-broken", problem=str(problem))) from None


class LessonActivity:
    """This activity turns a lesson's pages, records the answers, and marks the lesson as finished."""

    def __init__(self, context: Context, place: places.Lesson) -> None:
        self._context = context
        self._out = Outbox()
        lessons = context.course.in_order()
        self.lesson = context.lesson(place.id)
        index = lessons.index(self.lesson)
        self.pages = _read_pages(self.lesson, context)
        self._following = context.course.after(self.lesson)
        self._is_first_lesson = self.lesson == next((lesson for lesson in lessons if is_built_in(lesson.path)), None)
        self._met = rules_taught(lessons[: index + 1]) if is_built_in(self.lesson.path) else set(Rule)
        self._chapter_lessons = context.course.chapters()[self.lesson.chapter_id].lessons
        self._done = context.progress.done()
        self._was_chapter_finished = is_chapter_finished(self._chapter_lessons, self._done)
        self._out.ask(Remember(LAST_LESSON_NOTE, self.lesson.id), Remember(LAST_AT_NOTE, AT_A_LESSON))
        self._turn_to(self._first_page(place))
        if place.tried:
            self._give_to_task(Typed(place.tried))

    def _first_page(self, place: places.Lesson) -> int:
        """Return the index of the page to open on, and say so if that is not the one asked for."""
        page_ids = [page.id for page in self.pages]
        if place.page_id in page_ids:
            return page_ids.index(place.page_id)
        if place.page is not None:
            return place.page
        if place.page_id:
            self._out.ask(Notify(Message("lesson-page-gone")))
        elif has_changed_since_begun(self.lesson, self._done):
            self._out.ask(Notify(Message("lesson-changed"), is_warning=False))
        return next_page(self.lesson, self.pages, self._done)

    @property
    def _is_on_last_page(self) -> bool:
        return self.index + 1 == len(self.pages)

    def _turn_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.pages) - 1))
        page = self.pages[self.index]
        record = TaskRecord(self._context.progress, self._out, self.lesson.key_of(page.id))
        shows_codes = "notation" in self.lesson.teaches
        self.task_attempt = TaskAttempt(self._context, self._out, page, record, self._met, shows_codes=shows_codes)
        if self._is_on_last_page and not self.lesson.exercise_keys and not page.is_game:
            self._finish()

    def _leave_page_for(self, index: int) -> None:
        self.task_attempt.stop_searching()
        self._turn_to(index)

    def _finish(self) -> None:
        self._done.add(self.lesson.key)
        self._out.ask(MarkDone(self.lesson.key))
        if self._done.issuperset(self.lesson.exercise_keys) and self._context.progress.note(skipped_note(self.lesson)):
            self._out.ask(Remember(skipped_note(self.lesson), ""))

    def _give_to_task(self, event: Event) -> None:
        if answer := self.task_attempt.handle(event, self._panel()):
            self._count(answer)

    def _count(self, answer: GradedAnswer) -> None:
        """Record an answer, and finish the lesson if that was the last that it needed."""
        feedback = answer.feedback
        page = self.task_attempt.page
        assert page.exercise is not None
        key = self.lesson.key_of(page.id)
        rule = page.exercise.rule
        # A legal move that misses a goal breaks no rule, so it is not held against the lesson's.
        if feedback.correct or feedback.option or page.exercise.kind is ExerciseKind.JUDGE:
            rule = rule or self.lesson.rule
        attempt = Attempt(key, page.exercise.kind, rule, feedback.correct, answer.was_helped, feedback.broke)
        self._out.ask(KeepAttempt(attempt, answer.position))
        self._done |= self._context.progress.done()  # Another tab may have done other pages.
        if feedback.correct:
            self._done.add(key)
        if is_finished(self.lesson, self._done):
            self._finish()

    def _onward(self) -> Option:
        """Return the way on from this page: its game, the next page, or the end of the lesson."""
        if self.task_attempt.page.is_game:
            return Option("next", Message("lesson-play"), self._play)
        return self._past_this_page()

    def _past_this_page(self) -> Option:
        following = self._following
        if not self._is_on_last_page:
            return Option("next", Message("task-next"), partial(self._leave_page_for, self.index + 1))
        if is_finished(self.lesson, self._done):
            return Option("next", Message("lesson-finish"), self._end)
        if following and following.chapter_id == self.lesson.chapter_id:  # Something was skipped, so nothing is marked.
            go = Go(places.Lesson(following.id), instead=True)
            return Option("next", Message("lesson-next-lesson", lesson=following.title), self._out.asking(go))
        return Option("next", Message("task-next"), self._end)

    def _page_after_game(self) -> CoursePage:
        return CoursePage(self.lesson.id, END_OF_LESSON if self._is_on_last_page else self.pages[self.index + 1].id)

    def _skip_game(self) -> None:
        """Go on without the page's game. A lesson that has nothing else to do is finished by that."""
        if self._is_on_last_page and not self.lesson.exercise_keys:
            self._finish()
        run = self._past_this_page().run
        assert run is not None
        run()

    def _play(self) -> None:
        """Open the page's game: from where it was left, if it is unfinished."""
        start = self.task_attempt.page.game
        first_shape = shape(start.history()[0].position)
        place = places.Sparring(Match(start, start.position.to_move, is_lesson=True))
        for begun in unfinished_matches(self._context.progress):
            if begun.match.is_lesson and shape(begun.match.game.history()[0].position) == first_shape:
                place = begun
                self._out.ask(Remember(LAST_AT_NOTE, DraftKind.MATCH.value))  # Home then offers the game.
                break
        match = replace(place.match, onward=self._page_after_game())
        self._out.ask(Go(replace(place, match=match), instead=True))

    def _end(self) -> None:
        self._done |= self._context.progress.done()
        completes_chapter = not self._was_chapter_finished and is_chapter_finished(self._chapter_lessons, self._done)
        self._out.ask(Go(places.LessonEnd(self.lesson.id, completes_chapter), instead=True))

    def _status(self, task_status: Words) -> Words:
        """Return the status line, which says where the lesson stands in its chapter."""
        count = len(self._chapter_lessons)
        if count == 1:
            return task_status
        number = self._chapter_lessons.index(self.lesson) + 1
        if task_status:
            return Message("lesson-number-and-status", number=number, count=count, status=task_status)
        return Message("lesson-number", number=number, count=count)

    @property
    def _tells_of_keys(self) -> bool:
        """The course's very first task says which keys will do, but only in the terminal, since a phone has none."""
        is_first_task = self._is_first_lesson and self.index == 0 and not self.task_attempt.is_done
        return is_first_task and not self._context.in_browser

    def _panel(self) -> Panel:
        again = Option("restart", Message("task-restart"), partial(self._leave_page_for, self.index))
        main_topic = self.lesson.teaches[0] if self.lesson.teaches else None
        panel = self.task_attempt.panel(self.lesson.title, self._onward(), again, main_topic)
        is_game = self.task_attempt.page.is_game
        pages_done = self.index + 1 if self.task_attempt.is_done and not is_game else self.index
        panel.place = Share(pages_done, len(self.pages))
        panel.status = self._status(panel.status)
        if is_game:
            panel.options = [*panel.options, Option("skip-game", Message("lesson-skip-game"), self._skip_game)]
        if self._tells_of_keys:
            panel.text = [*panel.text, Text(Message("lesson-keys"), Role.QUIET)]
        panel.commands["previous"] = partial(self._leave_page_for, self.index - 1)
        return panel

    def place(self) -> places.Place:
        """Return the place that opens this page."""
        return places.Lesson(self.lesson.id, self.index, page_id=self.task_attempt.page.id)

    def handle(self, event: Event) -> list[Effect]:
        """Take an event, and return what it calls for."""
        self._give_to_task(event)
        return self._out.take()

    def view(self) -> View:
        """Return what is on screen."""
        return self.task_attempt.view(self._panel())
