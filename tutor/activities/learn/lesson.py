"""A lesson: its pages, one after another."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, KeepAttempt, Leave, MarkDone, Notify, Outbox, Remember
from tutor.activities.core.events import Event, Typed
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import View
from tutor.activities.learn.task_attempt import GradedAnswer, TaskAttempt
from tutor.activities.learn.task_record import TaskRecord
from tutor.activities.play.stored_matches import unfinished_matches
from tutor.coach.match import CoursePage, Match
from tutor.course.files.lesson import Lesson, is_built_in, rules_taught
from tutor.course.files.lesson_file import file_problems, lesson_pages
from tutor.course.files.pages import Proof
from tutor.errors import TutorError
from tutor.explainer.wording.phrases import counted
from tutor.progress.record.attempt import Attempt
from tutor.progress.summary.standing import Share, has_changed_since_begun, is_finished, next_page
from tutor.rules.ids import Rule
from tutor.rules.symmetry import shape


class LessonActivity:
    def __init__(self, context: Context, place: places.Lesson) -> None:
        self._context, self._out = context, Outbox()
        lessons = context.course.in_order()
        index = next(index for index, lesson in enumerate(lessons) if lesson.id == place.id)
        self.lesson = lesson = lessons[index]
        self._met = rules_taught(lessons[: index + 1]) if is_built_in(lesson.path) else set(Rule)
        self._chapter = context.course.chapters()[lesson.chapter_id].lessons
        self._done = context.progress.done()
        self._following: Lesson | None = next(iter(lessons[index + 1 :]), None)
        try:
            self.pages = lesson_pages(lesson, Proof.NONE if is_built_in(lesson.path) else Proof.WINS_IN_TWO)
        except TutorError as error:
            raise TutorError(f"This lesson is broken. {file_problems(lesson.path, error)[0]}") from None
        self._out.ask(Remember("lesson", lesson.id))
        self._turn_to(self._first_page(place))
        if place.tried:
            self._give_to_task(Typed(place.tried))

    def _first_page(self, place: places.Lesson) -> int:
        """Return the index of the page to open on, and say so if that is not the one asked for."""
        ids = [page.id for page in self.pages]
        if place.page_id in ids:
            return ids.index(place.page_id)
        if place.page is not None:
            return place.page
        if place.page_id:
            self._out.ask(Notify("That page is gone from this lesson, so the lesson opens at another."))
        elif has_changed_since_begun(self.lesson, self._done):
            self._out.ask(Notify("This lesson has changed since you began it. Your earlier work still counts.", False))
        return next_page(self.lesson, self.pages, self._done)

    def _turn_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.pages) - 1))
        page = self.pages[self.index]
        record = TaskRecord(self._context.progress, self._out, self.lesson.key_of(page.id))
        self.task_attempt = TaskAttempt(
            self._context, self._out, page, record, self._met, shows_codes="notation" in self.lesson.teaches
        )
        if self.index + 1 == len(self.pages) and not self.lesson.exercise_keys:
            self._finish()

    def _finish(self) -> None:
        self._done.add(self.lesson.key)
        self._out.ask(MarkDone(self.lesson.key))

    def _give_to_task(self, event: Event) -> None:
        if answer := self.task_attempt.handle(event, self._panel()):
            self._count(answer)

    def _count(self, answer: GradedAnswer) -> None:
        feedback = answer.feedback
        lesson, page = self.lesson, self.task_attempt.page
        assert page.exercise is not None
        key, rule = lesson.key_of(page.id), page.exercise.rule
        if feedback.correct or page.exercise.kind in ("judge", "quiz"):
            rule = rule or lesson.rule  # but a legal move that misses a goal breaks none
        attempt = Attempt(key, page.exercise.kind, rule, feedback.correct, answer.was_helped, feedback.broke)
        self._out.ask(KeepAttempt(attempt, answer.position))
        self._done |= self._context.progress.done()  # Another tab may have done other pages.
        self._done.update([key] if feedback.correct else [])
        if is_finished(lesson, self._done):
            self._finish()

    def _leave_page(self, index: int) -> None:
        self.task_attempt.stop_searching()
        self._turn_to(index)

    def _onward(self) -> Option:
        following, page = self._following, self.task_attempt.page
        if page.is_game:
            onward = (
                CoursePage(self.lesson.id, self.pages[self.index + 1].id)
                if self.pages[self.index + 1 :]
                else following and CoursePage(following.id)
            )
            return Option("next", "Play", partial(self._play, onward))
        if self.index + 1 < len(self.pages):
            return Option("next", "Next", partial(self._leave_page, self.index + 1))
        if following and following.chapter_id == self.lesson.chapter_id:
            go = Go(places.Lesson(following.id), instead=True)
            return Option("next", f"Next: {following.title}", self._out.asking(go))
        return Option("next", "Finish the chapter", self._end_chapter)

    def _play(self, onward: CoursePage | None) -> None:
        """Open the page's game: from where it was left, if it is unfinished."""
        start = self.task_attempt.page.game
        first = shape(start.history()[0].position)
        begun = (
            game
            for game in unfinished_matches(self._context.progress)
            if game.match.is_lesson and shape(game.match.game.history()[0].position) == first
        )
        afresh = places.Sparring(Match(start, start.position.to_move, is_lesson=True))
        game = next(begun, afresh)
        self._out.ask(Go(replace(game, match=replace(game.match, onward=onward)), instead=True))

    def _end_chapter(self) -> Panel:
        self._done |= self._context.progress.done()
        asking, options = self._out.asking, []
        heading = f"✓ Chapter finished: {self.lesson.chapter_title}"
        if left := [one for one in self._chapter if not is_finished(one, self._done)]:
            heading = f"The end of '{self.lesson.chapter_title}', with {counted(len(left), 'lesson')} still to finish"
            go = Go(places.Lesson(left[0].id), instead=True)
            options.append(Option("unfinished", f"Go back to: {left[0].title}", asking(go)))
        if following := self._following:
            go = Go(places.Lesson(following.id), instead=True)
            options.append(Option("chapter", f"Next chapter: {following.chapter_title}", asking(go)))
        options += [
            Option("play", "Play a game", asking(Go(places.NewMatch(), instead=True))),
            Option("home", "Home", asking(Leave())),
        ]
        if self._context.set_work():
            options.insert(0, options.pop()._replace(label="Home, and the work from your teacher"))
        return Panel(heading, options=options)

    def _panel(self) -> Panel:
        again = Option("restart", "Start this page again", partial(self._leave_page, self.index))
        panel = self.task_attempt.panel(self.lesson.title, self._onward(), again, next(iter(self.lesson.teaches), None))
        panel.place = Share(self.index + (self.task_attempt.question is None), len(self.pages))
        is_last = self.index + 1 == len(self.pages) and not self.task_attempt.page.is_game
        which = f" {self._chapter.index(self.lesson) + 1} of {len(self._chapter)}" if self._chapter[1:] else ""
        if is_last and self.task_attempt.question is None and is_finished(self.lesson, self._done):
            panel.status = f"✓ Lesson{which} finished"
        elif which:
            panel.status = " · ".join(filter(None, [f"Lesson{which}", panel.status]))
        panel.commands["previous"] = partial(self._leave_page, self.index - 1)
        return panel

    def place(self) -> places.Place:
        return places.Lesson(self.lesson.id, self.index, page_id=self.task_attempt.page.id)

    def handle(self, event: Event) -> list[Effect]:
        self._give_to_task(event)
        return self._out.take()

    def view(self) -> View:
        return self.task_attempt.view(self._panel())
