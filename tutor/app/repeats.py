"""Telling which view a click or a key belongs to, when it comes hard upon the one before."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Protocol

from textual import events
from textual.geometry import Offset

from tutor.activities.core.events import Chose, ChoseHex, Event, Painted

REPEAT_SECONDS = 0.5
_HOLD_SECONDS = 0.75  # A held key first repeats after up to 0.66 seconds, and a terminal does not say that it is held.
_SAME_SPOT = Offset(2, 1)  # The mouse may stray this many columns and rows within a double click.
_RETREATS = ("back", "previous")  # These commands skip and answer nothing, so their keys may always repeat.

Origin = str | Offset  # This is the name of a key, or the cell that was clicked.


class Send(Protocol):
    """A function that takes an event from a widget, with the click that caused it if there was one."""

    def __call__(self, event: Event, click: events.MouseEvent | None = None, /) -> object: ...


class Choose(Protocol):
    """A function that takes the id of a choice or a command, with the click that chose it if there was one."""

    def __call__(self, name: str, click: events.MouseEvent | None = None, /) -> object: ...


@dataclass
class _Run:
    """A click or a key, which any quick repeats of it join."""

    origin: Origin
    event: Event
    view_number: int
    ends_at: float = 0


class RepeatGuard:
    """A guard that keeps a double click, or a key that bounces or is held, off a control that has just appeared."""

    def __init__(self, deliver: Callable[[Event, int], object], clock: Callable[[], float]) -> None:
        """`deliver` takes an event and the number of the view that it belongs to. `clock` gives seconds."""
        self._deliver = deliver
        self._clock = clock
        self._run: _Run | None = None

    def note_key(self, key: str) -> None:
        """Note any key that is pressed, since it ends a run of another key or of clicks."""
        if self._run and self._run.origin != key:
            self._run = None

    def send(self, event: Event, origin: Origin, view_number: int) -> None:
        """Deliver an event. A repeat belongs to the view of its first, and is dropped if it means something else."""
        run = self._run
        patience = REPEAT_SECONDS
        if run and self._clock() < run.ends_at and _is_repeat(run, event, origin):
            if _control(event) == _control(run.event) or _is_next_hex(run, event, origin) or _is_painting(run, event):
                self._deliver(event, run.view_number)
            elif isinstance(origin, Offset) and isinstance(event, ChoseHex) and isinstance(run.event, ChoseHex):
                self._deliver(run.event, run.view_number)  # The board has shifted under a double click.
        else:
            run = _Run(origin, event, view_number)
            self._run = run
            patience = _HOLD_SECONDS if isinstance(origin, str) else REPEAT_SECONDS
            self._deliver(event, view_number)
        run.ends_at = self._clock() + patience  # The time starts now, since a slow event holds up the next one.


def _is_repeat(run: _Run, event: Event, origin: Origin) -> bool:
    if isinstance(origin, Offset) and isinstance(run.origin, Offset):
        across, down = origin - run.origin
        return abs(across) <= _SAME_SPOT.x and abs(down) <= _SAME_SPOT.y
    return origin == run.origin and (origin == "enter" or _control(event) not in _RETREATS)


def _is_next_hex(run: _Run, event: Event, origin: Origin) -> bool:
    """Return whether the mouse has crossed into another hex, as in a quick move of one step."""
    return isinstance(event, ChoseHex) and isinstance(run.event, ChoseHex) and origin != run.origin


def _is_painting(run: _Run, event: Event) -> bool:
    """Return whether tiles are being laid one after another, as when a key is pressed again for the next in a row."""
    pair = (run.event, event)
    is_on_the_board = all(isinstance(touch, ChoseHex | Painted) for touch in pair)
    return is_on_the_board and any(isinstance(touch, Painted) for touch in pair)


def _control(event: Event) -> Hashable:
    return event.id if isinstance(event, Chose) else event
