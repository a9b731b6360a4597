"""The one screen. It draws any view, and turns keys into events. Being reused, it keeps memory flat."""

from __future__ import annotations

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from tutor.activities.events import Chose, ChoseHex, Dragged, Event, Typed
from tutor.activities.view import Command, Focus, Layout, View
from tutor.app.panes import Pane
from tutor.app.widgets.keys import HELP, KeyBar

PALETTE = Command("palette", ("ctrl+p",), "Commands", "")
_PANS = {"shift+left": (-2, 0), "shift+right": (2, 0), "shift+up": (0, -1), "shift+down": (0, 1)}
_BOARD_KEYS = ("left", "right", "up", "down", "enter", "space")
_MENU_KEYS = ("up", "down", "home", "end", "pageup", "pagedown")


class TutorScreen(Screen[None]):
    """Only an entry ever has Textual's focus. The app hands each key straight here, so a burst stays in order."""

    AUTO_FOCUS = ""

    def __init__(self, send: Callable[[Event], object], started: Callable[[], object]) -> None:
        super().__init__()
        self._send, self._started = send, started
        self.panes = {Layout.MENU: self._pane(Layout.MENU)}
        self.pane, self.keys_go_to = self.panes[Layout.MENU], Focus.CHOICES
        self._bar = KeyBar(self.choose)
        self._focused_for: object = None
        self._was_in_dialog = False

    def _pane(self, layout: Layout) -> Pane:
        def send(event: Event) -> None:
            if self.pane.kind is layout:
                if isinstance(event, ChoseHex | Dragged) and Focus.BOARD in self.pane.stops():
                    self._give_keys(Focus.BOARD)
                self._send(event)

        def chose(name: str) -> None:
            if self.pane.kind is layout:
                self.choose(name)

        return Pane(layout, send, chose)

    def compose(self) -> ComposeResult:
        yield from (self.pane, self._bar)

    def on_mount(self) -> None:
        self._started()

    def _add_pane(self, layout: Layout) -> None:
        """Each is made when it is first wanted, so that the first screen comes up at once."""
        self.panes[layout] = self._pane(layout)
        self.mount(self.panes[layout], before=self._bar)

    def choose(self, name: str) -> None:
        board = self.panes.get(Layout.BOARD, self.pane).board
        self._send(Chose(name, board.pointed or board.cursor))

    def draw(self, view: View, serial: int, behind: int) -> None:
        """The serials are those of the activity in front, and of the one whose view a dialog is over."""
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
            self.choose("back")

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """A click that opens a dialog must not also close it."""
        self._was_in_dialog = self.pane.kind is Layout.DIALOG

    def on_paste(self, event: events.Paste) -> None:
        if self.pane.view.entry and self.pane.view.entry.takes_paste_whole:
            self._send(Typed(event.text))

    def take_key(self, event: events.Key) -> bool:
        """Whether the key was one of ours. The rest are the entry's, to edit with."""
        key = event.character if event.is_printable and event.character and event.key != "space" else event.key
        is_taken = self.keys_go_to is Focus.ENTRY and self._entry_key(key, event)
        return is_taken or self._command_key(key) or self._moving_key(key)

    def _entry_key(self, key: str, event: events.Key) -> bool:
        pane, entry = self.pane, self.pane.view.entry
        if entry is None:
            return False
        if event.is_printable and event.character:
            pane.entry.replace(event.character, *pane.entry.selection)
        elif key == "backspace":
            pane.entry.action_delete_left()
        elif key == "enter":
            pane.entry.flush()
            pane.menu.select() if entry.only_filters else self._send(Typed(pane.entry.value))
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
