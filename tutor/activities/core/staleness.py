"""Telling whether an event was made on a view that has since gone."""

from typing import NamedTuple

from tutor.activities.core.events import (
    Chose,
    ChoseHex,
    ChosePiece,
    Dragged,
    Event,
    GaveProgress,
    Painted,
    Typed,
    Typing,
    Uploaded,
)
from tutor.activities.core.view import View


class _Targets(NamedTuple):
    """One value for each kind of event. While a value stays equal, events of its kind keep their meaning."""

    controls: object
    board: object
    entry: object


def _targets_of(view: View, activity_serial: int) -> _Targets:
    front = view.dialog or view
    page = (activity_serial, view.picture and view.picture.setting, front.layout)
    has_entry = front.entry is not None
    controls = (page, has_entry, front.help_topic, [choice.id for choice in front.choices])
    # A touch on a picture that takes paint lays a tile, whatever earlier ones have done to the board or the choices.
    takes_paint = front.picture is not None and front.picture.takes_paint
    board = page if takes_paint else (controls, view.position)
    return _Targets(controls, board=board, entry=(page, has_entry, view.position))


class ViewCounter:
    """A counter that numbers a session's views, and knows how far back each kind of event is still good."""

    def __init__(self) -> None:
        self.latest = 0
        self._targets = _Targets(None, None, None)
        self._controls_since = 0
        self._board_since = 0
        self._entry_since = 0

    def count(self, view: View, activity_serial: int) -> None:
        """Note a view that is about to be shown. It gets a new number only if some event would now mean otherwise."""
        targets = _targets_of(view, activity_serial)
        if targets != self._targets:
            self.latest += 1
        if targets.controls != self._targets.controls:
            self._controls_since = self.latest
        if targets.board != self._targets.board:
            self._board_since = self.latest
        if targets.entry != self._targets.entry:
            self._entry_since = self.latest
        self._targets = targets

    def is_stale(self, event: Event, made_on: int) -> bool:
        """Return whether what the event was aimed at has changed since the view with this number."""
        match event:
            case Chose() | GaveProgress():
                return made_on < self._controls_since
            case ChoseHex() | Dragged() | Painted() | ChosePiece():
                return made_on < self._board_since
            case Typing() | Typed() | Uploaded():
                return made_on < self._entry_since
        return False
