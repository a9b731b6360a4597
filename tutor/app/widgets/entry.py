"""A line to type in."""

from collections.abc import Callable, Hashable

from textual import events
from textual.widgets import Input

from tutor.activities.events import Event, Typed, Typing
from tutor.activities.view import Entry


class EntryLine(Input):
    def __init__(self, send: Callable[[Event], object]) -> None:
        super().__init__(compact=True, select_on_focus=False)
        self._send, self.display, self._told = send, False, ""
        self._entry: Entry | None = None
        self._owner: Hashable = None

    def show(self, entry: Entry | None, owner: Hashable) -> None:
        """What has been typed stays for as long as the same owner keeps the entry open."""
        if entry and (self._entry is None or owner != self._owner):
            self.placeholder, self.max_length = entry.placeholder, entry.limit
            self.value = self._told = entry.text
            self.select_all()
        self._entry, self._owner, self.display = entry, owner, entry is not None

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self.flush()

    def flush(self) -> None:
        """Tell the activity what has been typed, if it does not know yet."""
        if self._entry and self.value != self._told:
            self._told = self.value
            self._send(Typing(self.value))

    def on_paste(self, event: events.Paste) -> None:
        if self._entry and self._entry.takes_paste_whole:
            event.prevent_default().stop()
            self._send(Typed(event.text))
