"""The first screen. It imports little, so that it comes up at once."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from tutor.app.looks import STRONG
from tutor.app.screens.base import TutorScreen
from tutor.app.widgets.keys import KeyBar
from tutor.app.widgets.menu import Item, Menu
from tutor.course.lesson import Lesson
from tutor.progress.standing import exercises_done, is_finished, next_lesson


class HomeScreen(TutorScreen):
    AUTO_FOCUS = "Menu"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("l", "look_up", "Rules", tooltip="Look up a rule or a term"),
        Binding("ctrl+p", "palette", "Commands"),
        Binding("q", "app.quit", "Quit"),
    ]

    def compose(self) -> ComposeResult:
        self.menu = Menu(self._items())
        title = Content.assemble(("hive-tutor", STRONG), "  Learn the rules of Hive. Try any move, and see why.")
        yield Static(title, id="title")
        yield Horizontal(self.menu)
        yield Static("Click a line, or use ↑ ↓ and Enter.", id="coach")
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_timer(0.05, self._add_emblem)

    def _add_emblem(self) -> None:
        from tutor.app.widgets.emblem import Emblem

        for row in self.query(Horizontal):
            if row.is_attached:  # not if the app is already closing
                row.mount(Emblem())

    def on_screen_resume(self) -> None:
        items = self._items()
        if [item.label for item in items] != [item.label for item in self.menu.items]:
            self.menu.offer(items, self.menu.highlighted if len(items) == len(self.menu.items) else None)

    def _items(self) -> list[Item]:
        app, journal = self.tutor, self.tutor.journal
        done, last = journal.done(), journal.setting("lesson")
        lesson, due = next_lesson(app.course, done, last), sum(card.due <= journal.clock() for card in journal.cards())

        def chapter(name: str, lessons: list[Lesson]) -> Item:
            count = f"{sum(is_finished(lesson, done) for lesson in lessons):>2}/{len(lessons)}"
            row = (
                Content(name).truncate(24, ellipsis=True, pad=True)
                + f" {exercises_done(lessons, done).bar(10)} {count}"
            )
            return Item(row, lambda: app.go.chapter(name))

        return [
            *(
                [Item(f"{'Continue' if last else 'Start'}: {lesson.title}", lambda: app.go.lesson(lesson))]
                if lesson
                else []
            ),
            Item("Today's practice" + f" ({due} due)" * bool(due), lambda: app.go.todays_practice()),
            Item("Puzzles and drills", lambda: app.go.puzzles_and_drills()),
            Item(
                "Go on with your game" if journal.setting("match") else "Play against the tutor",
                lambda: app.go.sparring(),
            ),
            Item("Free play", lambda: app.go.free_play()),
            Item("Open a game or set up a position", lambda: app.go.opening()),
            Item("Rules and terms", self.action_look_up),
            Item("Your progress", lambda: app.go.progress()),
            Item(""),
            *(chapter(name, lessons) for name, lessons in app.course.chapters().items()),
        ]

    def action_look_up(self) -> None:
        self.tutor.go.lookup()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "back"
