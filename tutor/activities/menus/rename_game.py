"""The dialog that gives a kept game a name."""

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Leave, Notify, Outbox, Remember
from tutor.activities.core.events import Chose, Event, Typed, Typing
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Entry, Focus, Layout, Role, Text, View
from tutor.activities.play.kept_titles import LONGEST_NAME, given_name, tidy_name
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.progress.record.kept import game_name_note


class RenameGame:
    """An entry for a game's name. With an empty name, the game goes by its players again."""

    def __init__(self, context: Context, place: places.RenameGame) -> None:
        """Raises TutorError if the game is no longer kept."""
        self._progress = context.progress
        if self._progress.game(place.key) is None:
            raise TutorError(Message("kept-game-missing"))
        self._key = place.key
        self._out = Outbox()
        self._first_name = given_name(self._progress, place.key)
        self._typed = self._first_name

    def handle(self, event: Event) -> list[Effect]:
        """Take an event. Entering a name stores it."""
        match event:
            case Typing(text):
                self._typed = text
            case Typed(text):
                self._typed = text
                self._save()
            case Chose(name):
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        """Return the dialog, which says how long a name may be."""
        return self._panel().view(Layout.DIALOG)

    def _save(self) -> None:
        name = tidy_name(self._typed)
        if self._progress.game(self._key) is None:  # Another tab has removed it.
            self._out.ask(Leave(), Notify(Message("kept-game-missing")))
        elif len(name) > LONGEST_NAME:
            self._out.ask(Notify(Message("rename-game-too-long", limit=LONGEST_NAME)))
        elif name == self._first_name:  # A name that another tab has given meanwhile then stays.
            self._out.ask(Leave())
        else:
            self._out.ask(Remember(game_name_note(self._key), name), Leave())

    def _panel(self) -> Panel:
        return Panel(
            Message("rename-game-heading"),
            [Text(Message("rename-game-limit", limit=LONGEST_NAME), Role.QUIET)],
            [Option("save", Message("rename-game-save"), self._save)],
            {"back": self._out.asking(Leave())},
            entry=Entry(Message("rename-game-placeholder"), self._first_name, LONGEST_NAME),
            focus=Focus.ENTRY,
        )
