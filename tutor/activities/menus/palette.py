"""The command palette: what the keys do here, the settings, the main places and every lesson."""

from tutor.activities.core import places
from tutor.activities.core.context import DARK_THEME, LIGHT_THEME, Context
from tutor.activities.core.effects import Effect, Go, Leave, Outbox, Quit, Remember
from tutor.activities.core.events import Chose, Event, Typed, Typing
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Entry, Focus, Layout, View
from tutor.activities.menus.home import PLACES


class CommandPalette:
    def __init__(self, context: Context, place: places.CommandPalette) -> None:
        self._context, self._out, self._words = context, Outbox(), list[str]()
        asking = self._out.asking
        usable = (one for one in place.commands if one.is_enabled and one.help)
        self._options = [
            *(
                Option(one.id, f"{one.help} ({one.keys[0]})", asking(Leave(Chose(one.id, place.pointed))))
                for one in usable
            ),
            Option("theme", f"{'Light' if context.is_dark else 'Dark'} theme", self._switch_theme),
            Option("animation", f"Animation {'off' if context.is_animated else 'on'}", self._switch_animation),
            Option(
                "walk",
                "Refusals: the answer first" if context.walks_first else "Refusals: always step by step",
                self._switch_walk,
            ),
            *(Option(name, label, asking(Go(to, instead=True))) for name, (label, to) in PLACES.items()),
            Option("exam", "The rules exam", asking(Go(places.Menu.EXAM, instead=True))),
            Option("quit", "Quit", asking(Quit())),
            *(
                Option(f"lesson-{one.id}", f"Lesson: {one.title}", asking(Go(places.Lesson(one.id), instead=True)))
                for one in context.course.lessons
            ),
        ]
        if context.in_browser:
            self._options = [one for one in self._options if one.id not in ("theme", "quit")]

    def _switch_theme(self) -> None:
        self._context.is_dark = not self._context.is_dark
        self._out.ask(Remember("theme", DARK_THEME if self._context.is_dark else LIGHT_THEME), Leave())

    def _switch_animation(self) -> None:
        self._context.is_animated = not self._context.is_animated
        self._out.ask(Remember("animation", "on" if self._context.is_animated else "off"), Leave())

    def _switch_walk(self) -> None:
        self._context.walks_first = not self._context.walks_first
        self._out.ask(Remember("walk", "on" if self._context.walks_first else "off"), Leave())

    def _panel(self) -> Panel:
        found = [one for one in self._options if all(word in one.label.lower() for word in self._words)]
        return Panel(
            options=found or [Option("", "Nothing matches that.")],
            commands={"back": self._out.asking(Leave())},
            entry=Entry("Find a command or a lesson", limit=60, only_filters=True),
            focus=Focus.ENTRY,
        )

    def handle(self, event: Event) -> list[Effect]:
        match event:
            case Typing(text):
                self._words = text.lower().split()
            case Typed(text):
                self._words = text.lower().split()
                panel = self._panel()
                panel.run(panel.options[0].id)
            case Chose(name):
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        return self._panel().view(Layout.DIALOG)
