"""The board: shows a scene, and reports the hexes that are pointed at and chosen."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

from rich.segment import Segment
from textual import events
from textual.app import App
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tutor.activities.core.events import ChoseHex, Dragged
from tutor.activities.core.view import Picture
from tutor.app.repeats import Send
from tutor.drawing.palette import DARK, LIGHT, Palette
from tutor.drawing.terminal import draw, tile_sizes
from tutor.drawing.viewport import Viewport
from tutor.language.catalogue import ENGLISH, language_of
from tutor.rules.board import Board
from tutor.rules.hexes import ORIGIN, Hex
from tutor.scenes.scene import Scene

_ROAM = 12  # how far from the hive the cursor and the view may go, in hexes


def palette_of(app: App[Any]) -> Palette | None:
    """None where the board must be drawn in outline."""
    system = app.console.color_system
    has_blocks = app.is_headless or (getattr(sys.__stderr__, "encoding", None) or "utf").lower().startswith("utf")
    if app.no_color or system not in ("256", "truecolor") or not has_blocks:
        return None
    return Palette(DARK if app.current_theme.dark else LIGHT, coarse=system == "256")


class BoardView(Widget):
    """The view changes only with the picture's frame, on a resize, or when the user pans, so a walk never jumps."""

    def __init__(self, send: Send | None = None) -> None:
        """With nowhere to send events, it is only a picture."""
        super().__init__()
        self._send, self._picture, self._has_keys = send, Picture(Scene(Board()), setting=-1), False
        self.scene = Scene(Board())
        self.cursor = ORIGIN
        self.pointed: Hex | None = None  # by the cursor or the mouse, whichever moved last
        self.when_pointed: Callable[[], object] = lambda: None
        self._framed = frozenset([ORIGIN])
        self._view: Viewport | None = None
        self._displaced: tuple[frozenset[Hex], Viewport] | None = None  # a frame, and its view before a refit
        self._lines: list[list[Segment]] = []
        self._drawn: object = None
        self._by_keys = False  # the cursor shows once a key has been used on the board
        self._pressed: tuple[Hex, int, int] | None = None

    @property
    def view(self) -> Viewport:
        sizes, (width, height) = tile_sizes(palette_of(self.app)), self.size
        view = self._view
        if view is None or (view.width, view.height) != (width, height) or view.size not in sizes:
            view = self._view = Viewport.fitted(self._framed, sizes, width, height).showing(self.cursor)
        return view

    def show(self, picture: Picture) -> None:
        """Unless the board is set afresh, a view that holds the picture's frame stays."""
        before, self._picture, self.scene = self._picture, picture, picture.scene
        if picture[1:] != before[1:]:
            is_afresh, stacks = picture.setting != before.setting, picture.scene.board.stacks
            self._framed = picture.frame or frozenset([ORIGIN, *ORIGIN.neighbours()])
            if picture.cursor is not None and (is_afresh or picture.cursor != before.cursor):
                self.cursor = picture.cursor
            elif is_afresh:
                self.cursor = min(stacks or [ORIGIN], key=lambda at: sum(map(at.distance, stacks)))
            self.pointed = None if is_afresh or self.pointed is None else self.cursor
            view, displaced = self._view, self._displaced
            if is_afresh or view is None:
                self._view = self._displaced = None
            elif displaced and displaced[0] == picture.frame:  # a refusal needed more room, and has gone
                self._view, self._displaced = displaced[1], None
            else:
                self._view = self._refitted(view).showing(self.cursor)
                self._displaced = (before.frame, view) if self._view != view else displaced
        self.repaint()

    def _refitted(self, view: Viewport) -> Viewport:
        """A view stays while it serves. So does the user's own panning of a hive too large for any size."""
        sizes = tile_sizes(palette_of(self.app))
        best = Viewport.fitted(self._framed, sizes, view.width, view.height)
        if all(map(view.shows, self._framed)):
            return best if view.size == sizes[-1] != best.size else view  # names come back as soon as they fit
        return best if best.size != view.size or all(map(best.shows, self._framed)) else view

    @property
    def is_cut_off(self) -> bool:
        return bool(self.size.area) and not all(map(self.view.shows, self.scene.extent()))

    def pan(self, across: int, down: int) -> None:
        """Move the view by half hexes across and rows of hexes down."""
        size = self.view.size
        self._pan_cells(across * size.width // 2, down * size.height)

    def _pan_cells(self, dx: int, dy: int) -> None:
        view = self.view.panned(dx, dy)
        if self._is_near(view.hex_at(view.width // 2, view.height // 2)):
            self._view = view
            self.repaint()

    def _is_near(self, hex_: Hex) -> bool:
        return min(map(hex_.distance, self.scene.board.stacks or [ORIGIN])) <= _ROAM

    def repaint(self) -> None:
        """Draw again, and send the terminal only the rows that differ."""
        if not self.is_attached or not self.size.area:
            return
        cursor = self.cursor if self._has_keys and self._by_keys else None
        inputs = self.scene, self.view, palette_of(self.app), cursor
        if inputs != self._drawn:
            before, self._drawn = self._lines, inputs
            self._lines = draw(self.scene, self.view, inputs[2], language_of(ENGLISH), cursor=cursor)
            rows = [y for y, line in enumerate(self._lines) if before[y : y + 1] != [line]]
            if rows:
                self.refresh(*(Region(0, y, self.size.width, 1) for y in rows))

    def render_line(self, y: int) -> Strip:
        if y >= len(self._lines):
            return Strip.blank(self.size.width, self.rich_style)
        strip = Strip(self._lines[y])
        return strip if palette_of(self.app) else strip.apply_style(self.rich_style)

    def on_resize(self) -> None:
        self.repaint()
        self.when_pointed()

    def activate(self, has_keys: bool) -> None:
        self._has_keys = has_keys
        self.repaint()

    def press(self, key: str) -> None:
        """Rows are staggered, so up and down zigzag to stay in one column."""
        if not self._by_keys and self.pointed is None:
            self._move_cursor(self.cursor)
            return
        q, r = self.cursor
        down = {"up": -1, "down": 1}.get(key, 0)
        self._move_cursor(Hex(q + {"left": -1, "right": 1}.get(key, 0) + r // 2 - (r + down) // 2, r + down))
        if key in ("enter", "space") and self._send:
            self._send(ChoseHex(self.cursor))

    def _move_cursor(self, hex_: Hex) -> None:
        if self._is_near(hex_) or not self._is_near(self.cursor):
            self.cursor = hex_
        self._by_keys = True
        self._view = self.view.showing(self.cursor)
        self._point(self.cursor)
        self.repaint()

    def _point(self, hex_: Hex | None) -> None:
        if hex_ != self.pointed:
            self.pointed = hex_
            self.when_pointed()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point(self.view.hex_at(event.x, event.y))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = (self.view.hex_at(event.x, event.y), event.x, event.y) if event.button <= 1 else None

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if self._pressed is None or self._send is None:
            return
        (source, x, y), target, self._pressed = self._pressed, self.view.hex_at(event.x, event.y), None
        if source != target and source not in self.scene.board.stacks:
            self._pan_cells(x - event.x, y - event.y)
            return
        self.cursor, self._by_keys = target, False
        self._point(target)
        self.repaint()
        self._send(ChoseHex(target) if source == target else Dragged(source, target), event)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.pan(*((1, 0) if event.shift else (0, 1)))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.pan(*((-1, 0) if event.shift else (0, -1)))
