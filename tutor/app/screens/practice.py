"""Drills and puzzles, one after another."""

from __future__ import annotations

from functools import partial

from tutor.app.screens.exercise import ExerciseScreen
from tutor.course.exercises.question import Feedback
from tutor.course.lessonfile import located
from tutor.course.pages import Page
from tutor.errors import TutorError
from tutor.progress.attempt import Attempt
from tutor.progress.practice import Practice, Task
from tutor.progress.rating import rating_after
from tutor.rules.game import Game
from tutor.rules.position import Position


class PracticeScreen(ExerciseScreen):
    def __init__(self, practice: Practice, title: str, count: int | None = None) -> None:
        """With a count it ends after that many exercises."""
        super().__init__(Page("", 0, "", Game(Position()), {}), title)
        self._practice, self._title, self._count = practice, title, count
        self._current: Task | None = None
        self._seen = self._tried = self._unaided = 0
        self._is_rated = False

    def begin(self) -> None:
        self.action_next()

    def next_label(self) -> str:
        return "Finish" if self._seen == self._count else "Next"

    def action_next(self) -> None:
        if self._seen == self._count:
            skipped = f", and {self._seen - self._tried} skipped" * (self._tried < self._seen)
            self.notify(f"Practice done: {self._unaided} of {self._tried} right first time{skipped}.")
            self.leave()
            return
        task = self._practice.next()
        self.think("Setting one up.", task.make, partial(self._open, task), partial(self._broken, task))

    def _open(self, task: Task, page: Page) -> None:
        self._current, self._is_rated, self._seen = task, False, self._seen + 1
        name = task.title if task.puzzle else self._title
        self.heading = f"{self._seen}/{self._count} {name}" if self._count else f"{name} #{self._seen}"
        self.open_page(page)

    def stopped_thinking(self) -> None:
        if self._current is None:
            self.leave()

    def _broken(self, task: Task, error: TutorError) -> None:
        self.tutor.warn(f"A puzzle is broken. {located(task.puzzle.path, error)[0] if task.puzzle else error}")
        self.leave()

    def answered(self, feedback: Feedback) -> None:
        task, exercise, helped = self._current, self.page.exercise, self.sitting.was_helped
        if task is None or exercise is None or feedback.then:
            return
        puzzle, journal = task.puzzle, self.tutor.journal
        key, theme = (puzzle.key, puzzle.theme) if puzzle else (f"drill:{task.topic}", None)
        self.tutor.record(Attempt(key, exercise.kind, exercise.rule, feedback.correct, helped, feedback.broke, theme))
        if not self._is_rated:
            self._is_rated, self._tried = True, self._tried + 1
            self._unaided += feedback.correct and not helped
            if puzzle:
                score = 0 if not feedback.correct else 0.5 if helped else 1
                rating = rating_after(journal.rating(), puzzle.difficulty, score)
                self.tutor.remember("rating", str(rating))

    def topic(self) -> str | None:
        return super().topic() or (self.page.exercise.rule if self.page.exercise and not self.question else None)
