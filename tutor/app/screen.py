"""The one screen. It draws any view, and turns keys into events. Being reused, it keeps memory flat."""

from __future__ import annotations

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from tutor.activities.core.events import Chose, ChoseHex, Dragged, Event, Typed
from tutor.activities.core.view import Command, Focus, Layout, View
from tutor.app.panes import Pane
from tutor.app.repeats import RepeatGuard
from tutor.app.widgets.keys import HELP, KeyBar

PALETTE = Command("palette", ("ctrl+p",), "Commands", "")
_PANS = {"shift+left": (-2, 0), "shift+right": (2, 0), "shift+up": (0, -1), "shift+down": (0, 1)}
_BOARD_KEYS = ("left", "right", "up", "down", "enter", "space")
_MENU_KEYS = ("up", "down", "home", "end", "pageup", "pagedown")


class TutorScreen(Screen[None]):
    """Only an entry ever has Textual's focus. The app hands each key straight here, so a burst stays in order."""

    AUTO_FOCUS = ""

    def __init__(self, send: Callable[[Event], object], repeats: RepeatGuard, started: Callable[[], object]) -> None:
        super().__init__()
        self._send = send
        self._repeats = repeats
        self._started = started
        self._view_number = 0
        self._key = ""  # the key that was pressed last
        self.panes = {Layout.MENU: self._pane(Layout.MENU)}
        self.pane, self.keys_go_to = self.panes[Layout.MENU], Focus.CHOICES
        self._bar = KeyBar(self.choose)
        self._focused_for: object = None
        self._was_in_dialog = False

    def _pane(self, layout: Layout) -> Pane:
        def send(event: Event, click: events.MouseEvent | None = None) -> None:
            if self.pane.kind is layout:
                if isinstance(event, ChoseHex | Dragged) and Focus.BOARD in self.pane.stops():
                    self._give_keys(Focus.BOARD)
                self._act(event, click)

        def chose(name: str, click: events.MouseEvent | None = None) -> None:
            if self.pane.kind is layout:
                self.choose(name, click)

        def typing(event: Event) -> None:
            if self.pane.kind is layout:
                self._send(event)

        return Pane(layout, send, chose, typing)

    def compose(self) -> ComposeResult:
        yield from (self.pane, self._bar)

    def on_mount(self) -> None:
        self._started()

    def _add_pane(self, layout: Layout) -> None:
        """Each is made when it is first wanted, so that the first screen comes up at once."""
        self.panes[layout] = self._pane(layout)
        self.mount(self.panes[layout], before=self._bar)

    def choose(self, name: str, click: events.MouseEvent | None = None) -> None:
        board = self.panes.get(Layout.BOARD, self.pane).board
        self._act(Chose(name, board.pointed or board.cursor), click)

    def _act(self, event: Event, click: events.MouseEvent | None = None) -> None:
        """Send what the learner did with a click, or else with the last key."""
        self._repeats.send(event, click.screen_offset if click else self._key, self._view_number)

    def draw(self, view: View, number: int, serial: int, behind: int) -> None:
        """Show a view. The serials are those of the activity in front, and of the one whose view a dialog is over."""
        self._view_number = number
        front = view.dialog or view
        for layout in {view.layout, front.layout} - set(self.panes):
            self._add_pane(layout)
        for layout, pane in self.panes.items():
            if layout is view.layout:
                pane.show(view, behind)
                pane.set_class(view.dialog is not None, "-behind")
            elif layout is front.layout:
                pane.show(front, (serial, front.heading))
            else:
                pane.display = False
        self.pane = self.panes[front.layout]
        self._bar.show((*front.commands, PALETTE) if front.layout is Layout.MENU else front.commands)
        reason = serial, front.layout, front.focus, front.held, [choice.id for choice in front.choices]
        self._give_keys(self.keys_go_to if reason == self._focused_for else front.focus)
        self._focused_for = reason

    def _give_keys(self, focus: Focus) -> None:
        self.keys_go_to = focus
        for pane in self.panes.values():
            pane.activate(focus if pane is self.pane else None)
        self.set_focus(self.pane.entry if focus is Focus.ENTRY else None)

    def on_descendant_focus(self) -> None:
        if self.focused is self.pane.entry:
            self._give_keys(Focus.ENTRY)

    def on_click(self, event: events.Click) -> None:
        if (
            self.pane.kind is Layout.DIALOG
            and self._was_in_dialog
            and not self.pane.region.contains(*event.screen_offset)
        ):
            self.choose("back", event)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """A click that opens a dialog must not also close it."""
        self._was_in_dialog = self.pane.kind is Layout.DIALOG

    def take_paste(self, text: str) -> None:
        """Enter a paste whole where the entry asks for that. Otherwise its first line with any text is typed."""
        entry = self.pane.view.entry
        if entry and entry.takes_paste_whole:
            self._send(Typed(text))
        elif entry and self.keys_go_to is Focus.ENTRY:
            line = next((line for line in text.splitlines() if line.strip()), "")
            self.pane.entry.replace(line, *self.pane.entry.selection)
            self._repeats.note_key("paste")

    async def take_key(self, event: events.Key) -> bool:
        """Act on a key, and return whether it was one of ours."""
        key = event.character if event.is_printable and event.character and event.key != "space" else event.key
        self._key = key
        self._repeats.note_key(key)
        is_in_entry = self.keys_go_to is Focus.ENTRY
        if (is_in_entry and self._entry_key(key, event)) or self._command_key(key) or self._moving_key(key):
            return True
        return is_in_entry and await self.pane.entry.edit(key)

    def _entry_key(self, key: str, event: events.Key) -> bool:
        pane, entry = self.pane, self.pane.view.entry
        if entry is None:
            return False
        if event.is_printable and event.character:
            pane.entry.replace(event.character, *pane.entry.selection)
            return True
        pane.entry.flush()  # What is chosen next must come from a list that has been filtered by all that was typed.
        if key == "backspace":
            pane.entry.action_delete_left()
        elif key == "enter":
            pane.menu.select() if entry.only_filters else self._act(Typed(pane.entry.value))
        elif key in ("up", "down") and pane.kind is Layout.INDEX:
            pane.listing.move(key)
            pane.listing.select()
        elif key in ("up", "down") and pane.kind is Layout.DIALOG:
            pane.menu.move(key) if entry.only_filters else self._give_keys(Focus.CHOICES)
        else:
            return False
        return True

    def _command_key(self, key: str) -> bool:
        commands = (*self.pane.view.commands, HELP._replace(keys=("?", "f1")), PALETTE)
        if self.keys_go_to is Focus.ENTRY and key == "delete":
            return False
        command = next((one for one in commands if key in one.keys), None)
        if command:
            self.choose(command.id)
        return command is not None

    def _moving_key(self, key: str) -> bool:
        pane, focus, stops = self.pane, self.keys_go_to, self.pane.stops()
        if key in ("tab", "shift+tab"):
            if stops:
                at = stops.index(focus) if focus in stops else -1
                self._give_keys(stops[(at + (1 if key == "tab" else -1)) % len(stops)])
        elif key in _PANS and pane.kind is Layout.BOARD and focus is not Focus.ENTRY:
            pane.board.pan(*_PANS[key])
        elif focus is Focus.BOARD and key in _BOARD_KEYS:
            pane.board.press(key)
        elif focus is Focus.LIST and key in _MENU_KEYS:
            pane.listing.move(key, wraps=False)
            pane.listing.select()
        elif focus is Focus.LIST and key == "enter":
            self._give_keys(Focus.BOARD)
        elif focus is Focus.CHOICES and key == "enter":
            pane.menu.select()
        elif key in ("pageup", "pagedown") and not pane.menu.max_scroll_y:
            pane.notes.scroll_relative(
                y=max(pane.notes.size.height - 1, 1) * (1 if key == "pagedown" else -1), animate=False
            )
        elif focus is Focus.CHOICES and key in _MENU_KEYS:
            pane.menu.move(key)
        elif focus is Focus.NONE and key in ("up", "down"):
            pane.notes.scroll_relative(y=1 if key == "down" else -1, animate=False)
        else:
            return False
        return True
