"""What the keys that are no command do: moving about the board, a menu or the text."""

from __future__ import annotations

from textual import events

from tutor.activities.core.view import Focus
from tutor.app.panes import Pane

_MENU_KEYS = ("up", "down", "home", "end", "pageup", "pagedown")


def key_name(event: events.Key) -> str:
    """Return a key as commands name it: by its character, such as "?", or else by a word, such as "space"."""
    if event.is_printable and event.character and event.key != "space":
        return event.character
    return event.key


def next_stop(pane: Pane, focus: Focus, step: int) -> Focus:
    """Return the part that Tab takes the keys to, or with a step of -1 the part that Shift+Tab does."""
    stops = pane.stops()
    if not stops:
        return focus
    index = stops.index(focus) if focus in stops else -1
    return stops[(index + step) % len(stops)]


def move_within(pane: Pane, focus: Focus, key: str) -> bool:
    """Act on a key in the part of a pane that has the keys, and return whether it means anything there."""
    if pane.move_on_board(focus, key):
        return True
    if focus is Focus.LIST and key in _MENU_KEYS:
        pane.listing.move(key, wraps=False)
        pane.listing.select()
    elif focus is Focus.CHOICES and key == "enter":
        pane.menu.select()
    elif key in ("pageup", "pagedown") and not pane.menu.max_scroll_y:
        page = max(pane.notes.size.height - 1, 1)
        pane.notes.scroll_relative(y=page if key == "pagedown" else -page, animate=False)
    elif (focus is Focus.CHOICES and key in _MENU_KEYS) or (
        focus is Focus.CHOICES and key in ("left", "right") and pane.menu.has_shapes
    ):
        pane.menu.move(key)
    elif focus is Focus.NONE and key in ("up", "down"):
        pane.notes.scroll_relative(y=1 if key == "down" else -1, animate=False)
    else:
        return False
    return True
