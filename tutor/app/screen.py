"""The one screen, which draws any view and turns keys into events. It is reused, and so memory stays flat."""

from __future__ import annotations

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from tutor.activities.core.commands import HELP, PALETTE
from tutor.activities.core.events import Chose, ChoseHex, Dragged, Event, Painted, Typed
from tutor.activities.core.view import Entry, Focus, Layout
from tutor.activities.session import Session
from tutor.app.keyboard import key_name, move_within, next_stop
from tutor.app.panes import Pane
from tutor.app.repeats import RepeatGuard
from tutor.app.widgets.keys import KeyBar


class TutorScreen(Screen[None]):
    """A pane for each layout, over the key bar.

    Only an entry ever has Textual's focus. The app hands each key straight here, so that a burst stays in order.
    """

    AUTO_FOCUS = ""

    def __init__(self, send: Callable[[Event], object], repeats: RepeatGuard, started: Callable[[], object]) -> None:
        """Clicks and keys go through `repeats`, and other events to `send`. `started` is called once on mounting."""
        super().__init__()
        self._send = send
        self._repeats = repeats
        self._started = started
        self._view_number = 0
        self._last_key = ""
        self._bar = KeyBar(self.choose)
        self._focused_for: object = None  # The keys stay where the learner has put them until this changes.
        self._was_in_dialog = False
        self.pane = self._new_pane(Layout.MENU)  # This is the pane in front.
        self.panes = {Layout.MENU: self.pane}
        self.keys_go_to = Focus.CHOICES

    def compose(self) -> ComposeResult:
        """Start with the home screen's pane alone. The others are made when first wanted, to come up at once."""
        yield from (self.pane, self._bar)

    def on_mount(self) -> None:
        """Tell the app that there is a screen to draw on."""
        self._started()

    # Drawing.

    def draw(self, session: Session) -> None:
        """Show a session's view."""
        view = session.view()
        front = view.dialog or view
        language = session.context.language
        front_serial, serial_beneath = session.serials
        self._view_number = session.view_number
        for layout in {view.layout, front.layout} - set(self.panes):
            self.panes[layout] = self._new_pane(layout)
            self.mount(self.panes[layout], before=self._bar)
        for layout, pane in self.panes.items():
            if layout is view.layout:
                pane.show(view, serial_beneath, language)
                pane.set_class(view.dialog is not None, "-behind")
            elif layout is front.layout:
                pane.show(front, (front_serial, front.heading), language)
            else:
                pane.display = False
        self.pane = self.panes[front.layout]
        self._bar.show((*front.commands, PALETTE) if front.layout is Layout.MENU else front.commands, language)
        occasion = (front_serial, front.layout, front.focus, front.held, [choice.id for choice in front.choices])
        self._give_keys(self.keys_go_to if occasion == self._focused_for else front.focus)
        self._focused_for = occasion

    def _new_pane(self, layout: Layout) -> Pane:
        """Return a pane whose events count only while it is in front."""

        def send(event: Event, click: events.MouseEvent | None = None) -> None:
            if self.pane.kind is layout:
                if isinstance(event, ChoseHex | Dragged | Painted) and Focus.BOARD in self.pane.stops():
                    self._give_keys(Focus.BOARD)
                self._act(event, click)

        def chose(name: str, click: events.MouseEvent | None = None) -> None:
            if self.pane.kind is layout:
                self.choose(name, click)

        def typing(event: Event) -> None:
            if self.pane.kind is layout:
                self._send(event)

        if layout is Layout.BOARD:
            from tutor.app.board_pane import BoardPane  # The home screen need not wait for this.

            return BoardPane(send, chose, typing)
        if layout is Layout.CARD:
            from tutor.app.card_pane import CardPane

            return CardPane(chose, typing)
        return Pane(layout, chose, typing)

    def _give_keys(self, focus: Focus) -> None:
        self.keys_go_to = focus
        for pane in self.panes.values():
            pane.activate(focus if pane is self.pane else None)
        self.set_focus(self.pane.entry if focus is Focus.ENTRY else None)

    # What the learner does.

    def choose(self, name: str, click: events.MouseEvent | None = None) -> None:
        """Send a choice or a command, with the hex that is pointed at."""
        self._act(Chose(name, self.panes.get(Layout.BOARD, self.pane).pointed_hex), click)

    def on_descendant_focus(self) -> None:
        """Give the keys to an entry that has been clicked."""
        if self.pane.view.entry and self.focused is self.pane.entry:
            self._give_keys(Focus.ENTRY)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Note whether a dialog is open already, since a click that opens one must not also close it."""
        self._was_in_dialog = self.pane.kind is Layout.DIALOG

    def on_click(self, event: events.Click) -> None:
        """Close a dialog on a click outside it."""
        is_outside = not self.pane.region.contains(*event.screen_offset)
        if self.pane.kind is Layout.DIALOG and self._was_in_dialog and is_outside:
            self.choose("back", event)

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
        key = key_name(event)
        self._last_key = key
        self._repeats.note_key(key)
        is_in_entry = self.keys_go_to is Focus.ENTRY
        entry = self.pane.view.entry
        if is_in_entry and entry and self._entry_key(entry, key, event):
            return True
        if self._command_key(key) or self._moving_key(key):
            return True
        return is_in_entry and await self.pane.entry.edit(key)

    def _act(self, event: Event, click: events.MouseEvent | None = None) -> None:
        """Send what the learner did with a click, or else with the last key."""
        self._repeats.send(event, click.screen_offset if click else self._last_key, self._view_number)

    def _entry_key(self, entry: Entry, key: str, event: events.Key) -> bool:
        pane = self.pane
        if event.is_printable and event.character:
            pane.entry.replace(event.character, *pane.entry.selection)
            return True
        pane.entry.flush()  # What is chosen next must come from a list that has been filtered by all that was typed.
        is_arrow = key in ("up", "down")
        if key == "backspace":
            pane.entry.action_delete_left()
        elif key == "enter" and entry.only_filters:
            pane.menu.select()
        elif key == "enter":
            self._act(Typed(pane.entry.value))
        elif is_arrow and pane.kind is Layout.INDEX:
            pane.listing.move(key)
            pane.listing.select()
        elif is_arrow and pane.kind is Layout.DIALOG and entry.only_filters:
            pane.menu.move(key)
        elif is_arrow and pane.kind is Layout.DIALOG:
            self._give_keys(Focus.CHOICES)
        else:
            return False
        return True

    def _command_key(self, key: str) -> bool:
        if self.keys_go_to is Focus.ENTRY and key == "delete":
            return False
        for command in (*self.pane.view.commands, HELP, PALETTE):
            if key in command.keys:
                self.choose(command.id)
                return True
        return False

    def _moving_key(self, key: str) -> bool:
        if key in ("tab", "shift+tab"):
            self._give_keys(next_stop(self.pane, self.keys_go_to, step=1 if key == "tab" else -1))
        elif self.keys_go_to is Focus.LIST and key == "enter":
            self._give_keys(Focus.BOARD)
        else:
            return move_within(self.pane, self.keys_go_to, key)
        return True
