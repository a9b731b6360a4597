"""A lesson: its pages, one after another."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from tutor.app.screens.dialogs import Choose
from tutor.app.screens.exercise import ExerciseScreen
from tutor.app.widgets.menu import Item
from tutor.course.exercises.question import Feedback
from tutor.course.lesson import Lesson
from tutor.course.pages import Page
from tutor.progress.attempt import Attempt


class LessonScreen(ExerciseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("b", "previous", "Previous", show=False, tooltip="Go back a page"),
    ]

    def __init__(self, lesson: Lesson, pages: list[Page], index: int = 0) -> None:
        super().__init__(pages[index], "")
        self.lesson, self.pages, self.index = lesson, pages, index

    def open_page(self, page: Page) -> None:
        self.heading = f"{self.index + 1}/{len(self.pages)} {self.lesson.title}"
        super().open_page(page)

    def answered(self, feedback: Feedback) -> None:
        lesson, page = self.lesson, self.page
        if page.exercise and not feedback.then:
            key, rule, helped = lesson.key_of(page), lesson.rule_of(page), self.sitting.was_helped
            self.tutor.record(Attempt(key, page.exercise.kind, rule, feedback.correct, helped, feedback.broke))

    def topic(self) -> str | None:
        return super().topic() or next(iter(self.lesson.teaches), None)

    def _following(self) -> Lesson | None:
        lessons = self.tutor.course.in_order()
        return next(iter(lessons[lessons.index(self.lesson) + 1 :]), None)

    def _ends_chapter(self) -> bool:
        following = self._following()
        return self.index + 1 == len(self.pages) and (following is None or following.chapter != self.lesson.chapter)

    def next_label(self) -> str:
        if self.index + 1 < len(self.pages):
            return "Next page"
        following = self._following()
        return "Finish the chapter" if self._ends_chapter() or not following else f"Next lesson: {following.title}"

    def _go_on(self, run: Callable[[], object] | None = None) -> None:
        self.app.pop_screen()
        if run:
            run()

    def action_next(self) -> None:
        if self.index + 1 < len(self.pages):
            self.index += 1
            self.open_page(self.pages[self.index])
        elif self.is_active:
            following, items = self._following(), []
            if following:
                items.append(
                    Item(
                        f"Next chapter: {following.chapter}",
                        partial(self._go_on, partial(self.tutor.go.lesson, following)),
                    )
                )
            if following and not self._ends_chapter():
                self._go_on(partial(self.tutor.go.lesson, following))
                return
            items += [Item("Play a game", partial(self._go_on, self.tutor.go.sparring)), Item("Home", self._go_on)]
            self.app.push_screen(Choose(f"That is the end of '{self.lesson.chapter}'. What next?", items))

    def action_previous(self) -> None:
        self.index = max(self.index - 1, 0)
        self.open_page(self.pages[self.index])
