"""A line to type in."""

from collections.abc import Callable, Hashable

from textual.binding import Binding
from textual.widgets import Input

from tutor.activities.core.events import Event, Typing
from tutor.activities.core.view import Entry
from tutor.language.formatter import Language

_EDITS = {binding.key: binding.action for binding in Binding.make_bindings(Input.BINDINGS) if binding.key != "ctrl+c"}


class EntryLine(Input):
    """A view's entry. The screen hands it every key and paste, so that they take effect in the order that they came."""

    def __init__(self, send: Callable[[Event], object]) -> None:
        super().__init__(compact=True, select_on_focus=False)
        self.display = False
        self._send = send
        self._reported = ""  # This is the text that the activity knows of.
        self._entry: Entry | None = None
        self._owner: Hashable = None

    def show(self, entry: Entry | None, owner: Hashable, language: Language) -> None:
        """Show an entry, or none. What has been typed stays for as long as the same owner keeps the entry open."""
        if entry and (self._entry is None or owner != self._owner):
            self.placeholder = language.text(entry.placeholder)
            self.max_length = entry.limit
            self._reported = entry.text
            self.value = entry.text
            self.select_all()
        self._entry = entry
        self._owner = owner
        self.display = entry is not None

    def on_input_changed(self, event: Input.Changed) -> None:
        """Report a change to the text."""
        event.stop()
        self.flush()

    def flush(self) -> None:
        """Tell the activity what has been typed, if it does not know yet."""
        if self._entry and self.value != self._reported:
            self._reported = self.value
            self._send(Typing(self.value))

    async def edit(self, key: str) -> bool:
        """Carry out an editing key, such as an arrow, and return whether it is one. Ctrl-C is left to the app."""
        return key in _EDITS and await self.app.run_action(_EDITS[key], self)
