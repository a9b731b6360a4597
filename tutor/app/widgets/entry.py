"""A line to type in."""

from collections.abc import Callable, Hashable

from textual.binding import Binding
from textual.widgets import Input

from tutor.activities.core.events import Event, Typing
from tutor.activities.core.view import Entry

_EDITS = {binding.key: binding.action for binding in Binding.make_bindings(Input.BINDINGS) if binding.key != "ctrl+c"}


class EntryLine(Input):
    """The screen hands it every key and paste directly, so that they take effect in the order that they came."""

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

    async def edit(self, key: str) -> bool:
        """Carry out an editing key, such as an arrow, and return whether it is one. Ctrl-C is left to the app."""
        return key in _EDITS and await self.app.run_action(_EDITS[key], self)
