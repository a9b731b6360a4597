"""The command palette, which offers what the keys do here, the settings, the main places and every lesson."""

from tutor.activities.core import places
from tutor.activities.core.context import DARK_THEME, LIGHT_THEME, Context
from tutor.activities.core.effects import Effect, Go, Leave, Outbox, Quit, Remember
from tutor.activities.core.events import Chose, Event, Typed, Typing
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Entry, Focus, Layout, View
from tutor.activities.menus.carry_on import TODAYS_PRACTICE
from tutor.activities.menus.exporting import can_export, transfer_label
from tutor.activities.menus.text_filter import matches
from tutor.language.message import Message, Words

_PLACES: dict[str, tuple[Message, places.Place]] = {
    "why-not": (Message("home-why-not"), places.Menu.WHY_NOT),
    "practise": (Message("home-practise"), places.Menu.PRACTISE),
    "daily": (Message("home-daily"), TODAYS_PRACTICE),
    "puzzles": (Message("practise-puzzles"), places.Menu.PUZZLES),
    "play": (Message("home-play"), places.NewMatch()),
    "friend": (Message("play-menu-friend"), places.Menu.FRIEND_PIECES),
    "free": (Message("why-not-free"), places.Menu.FREE_PLAY),
    "open": (Message("why-not-open"), places.Menu.OPEN),
    "progress": (Message("home-progress"), places.Menu.PROGRESS),
}
_LONGEST_QUERY = 60
_TERMINAL_ONLY = ("theme", "quit")
# A browser's menu leaves these commands until they are searched for. A finger has a better way, or no use for them.
_FOR_KEYS = ("hand", "codes", "stack", "type")
_MAIN_PLACES = ("why-not", "practise", "play")
_MOST_COMMANDS_BESIDE_PLACES = 2


class CommandPalette:
    """A dialog of everything that can be done now, which narrows as the learner types."""

    def __init__(self, context: Context, place: places.CommandPalette) -> None:
        self._context = context
        self._out = Outbox()
        self._query = ""
        self._options = [*self._command_options(place), *self._setting_options(), *self._place_options()]
        if context.in_browser:
            self._options = [option for option in self._options if option.id not in _TERMINAL_ONLY]
        self._first_shown = self._short_menu(place) if context.in_browser else self._options

    def handle(self, event: Event) -> list[Effect]:
        """Take an event. Entering the query runs its first match."""
        match event:
            case Typing(text):
                self._query = text
            case Typed(text):
                self._query = text
                panel = self._panel()
                panel.run(panel.options[0].id)
            case Chose(name):
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        """Return the dialog, with the options that match the query."""
        return self._panel().view(Layout.DIALOG)

    def _panel(self) -> Panel:
        offered = self._options if self._query.strip() else self._first_shown
        matching = [option for option in offered if matches(self._query, self._context.language, option.label)]
        return Panel(
            options=matching or [Option("", Message("palette-no-match"))],
            commands={"back": self._out.asking(Leave())},
            entry=Entry(Message("palette-placeholder"), limit=_LONGEST_QUERY, only_filters=True),
            focus=Focus.ENTRY,
        )

    def _short_menu(self, place: places.CommandPalette) -> list[Option]:
        """Return what a browser shows until something is typed: what has no button already, and the settings."""
        unlabelled = {command.id for command in place.commands if not command.label and command.id not in _FOR_KEYS}
        shown = [option for option in self._command_options(place) if option.id in unlabelled]
        place_ids = (*_MAIN_PLACES, "progress") if len(shown) <= _MOST_COMMANDS_BESIDE_PLACES else ("progress",)
        shown += [self._going(name, *_PLACES[name]) for name in place_ids]
        if "play" in place_ids:  # A board's menu is long enough already.
            shown += self._transfer_options()
        return shown + [option for option in self._setting_options() if option.id not in _TERMINAL_ONLY]

    def _command_options(self, place: places.CommandPalette) -> list[Option]:
        """Return the commands of the view beneath. Each closes the palette, and then acts as its key would."""
        options = []
        for command in place.commands:
            if command.is_enabled and command.help:
                with_key = Message("palette-command", command=command.help, key=command.keys[0])
                label = command.help if self._context.in_browser else with_key
                options.append(Option(command.id, label, self._out.asking(Leave(Chose(command.id, place.pointed)))))
        return options

    def _setting_options(self) -> list[Option]:
        context = self._context
        return [
            Option("theme", Message("palette-theme", is_dark=context.is_dark), self._switch_theme),
            Option("animation", Message("palette-animation", is_animated=context.is_animated), self._switch_animation),
            Option("walk", Message("palette-walk", walks_first=context.walks_first), self._switch_walk),
        ]

    def _place_options(self) -> list[Option]:
        options = [self._going(name, label, place) for name, (label, place) in _PLACES.items()]
        options += self._transfer_options()
        options.append(self._going("exam", Message("palette-exam"), places.Menu.EXAM))
        options.append(Option("quit", Message("palette-quit"), self._out.asking(Quit())))
        for lesson in self._context.course.lessons:
            label = Message("palette-lesson", lesson=lesson.title)
            options.append(self._going(f"lesson-{lesson.id}", label, places.Lesson(lesson.id)))
        return options

    def _transfer_options(self) -> list[Option]:
        context = self._context
        return [self._going("transfer", transfer_label(context), places.Menu.TRANSFER)] if can_export(context) else []

    def _going(self, name: str, label: Words, place: places.Place) -> Option:
        return Option(name, label, self._out.asking(Go(place, instead=True)))

    def _switch_theme(self) -> None:
        self._context.is_dark = not self._context.is_dark
        self._out.ask(Remember("theme", DARK_THEME if self._context.is_dark else LIGHT_THEME), Leave())

    def _switch_animation(self) -> None:
        self._context.is_animated = not self._context.is_animated
        self._out.ask(Remember("animation", "on" if self._context.is_animated else "off"), Leave())

    def _switch_walk(self) -> None:
        self._context.walks_first = not self._context.walks_first
        self._out.ask(Remember("walk", "on" if self._context.walks_first else "off"), Leave())
