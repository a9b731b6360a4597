"""A lesson: its pages, one after another."""

from __future__ import annotations

from functools import partial

from tutor.activities import places
from tutor.activities.context import Context
from tutor.activities.effects import Effect, Go, KeepAttempt, Leave, MarkDone, Outbox, Remember
from tutor.activities.events import Event
from tutor.activities.panel import Option, Panel
from tutor.activities.parts.sitting import Sitting
from tutor.activities.view import View
from tutor.course.exercises.question import Feedback
from tutor.course.lesson import Lesson, is_built_in
from tutor.course.lessonfile import file_problems, lesson_pages
from tutor.course.pages import Proof
from tutor.errors import TutorError
from tutor.progress.attempt import Attempt
from tutor.progress.standing import next_page


class LessonActivity:
    def __init__(self, context: Context, place: places.Lesson) -> None:
        self._context, self._out = context, Outbox()
        lessons = context.course.in_order()
        index = next(index for index, lesson in enumerate(lessons) if lesson.id == place.id)
        self.lesson = lesson = lessons[index]
        self._following: Lesson | None = next(iter(lessons[index + 1 :]), None)
        try:
            self.pages = lesson_pages(lesson, Proof.NONE if is_built_in(lesson.path) else Proof.WINS_IN_TWO)
        except TutorError as error:
            raise TutorError(f"This lesson is broken. {file_problems(lesson.path, error)[0]}") from None
        self._out.ask(Remember("lesson", lesson.id))
        self._turn_to(next_page(lesson, self.pages, context.progress.done()) if place.page is None else place.page)

    def _turn_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.pages) - 1))
        page = self.pages[self.index]
        self.sitting = Sitting(self._context, self._out, page, self.lesson.key_of(page.id), self._answered)
        if self.index + 1 == len(self.pages) and not self.lesson.exercise_keys:
            self._out.ask(MarkDone(self.lesson.key))

    def _answered(self, feedback: Feedback) -> None:
        lesson, page = self.lesson, self.sitting.page
        assert page.exercise is not None
        key, rule = lesson.key_of(page.id), page.exercise.rule or lesson.rule
        attempt = Attempt(key, page.exercise.kind, rule, feedback.correct, self.sitting.was_helped, feedback.broke)
        self._out.ask(KeepAttempt(attempt))

    def _leave_page(self, index: int) -> None:
        self.sitting.table.search.cancel()
        self._turn_to(index)

    def _onward(self) -> Option:
        following = self._following
        if self.index + 1 < len(self.pages):
            return Option("next", "Next page", partial(self._leave_page, self.index + 1))
        if following and following.chapter == self.lesson.chapter:
            go = Go(places.Lesson(following.id), instead=True)
            return Option("next", f"Next lesson: {following.title}", self._out.asking(go))
        return Option("next", "Finish the chapter", self._end_chapter)

    def _end_chapter(self) -> None:
        asking, options = self._out.asking, []
        if following := self._following:
            go = Go(places.Lesson(following.id), instead=True)
            options.append(Option("chapter", f"Next chapter: {following.chapter}", asking(go)))
        options += [
            Option("play", "Play a game", asking(Go(places.NewMatch(), instead=True))),
            Option("home", "Home", asking(Leave())),
        ]
        self.sitting.table.picker.question = Panel(
            f"That is the end of '{self.lesson.chapter}'. What next?", options=options
        )

    def _panel(self) -> Panel:
        heading = f"{self.index + 1}/{len(self.pages)} {self.lesson.title}"
        again = Option("restart", "Start this page again", partial(self._leave_page, self.index))
        panel = self.sitting.panel(heading, self._onward(), again, next(iter(self.lesson.teaches), None))
        panel.commands["previous"] = partial(self._leave_page, self.index - 1)
        return panel

    def handle(self, event: Event) -> list[Effect]:
        self.sitting.handle(event, self._panel)
        return self._out.take()

    def view(self) -> View:
        return self.sitting.view(self._panel())
