"""The board: shows a scene, and reports the hexes that are pointed at and chosen."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

from rich.segment import Segment
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tutor.drawing.palette import DARK, LIGHT, Palette
from tutor.drawing.scene import Scene
from tutor.drawing.terminal import draw, tile_sizes
from tutor.drawing.viewport import Viewport
from tutor.rules.board import Board
from tutor.rules.hexes import ORIGIN, Hex

_ROAM = 12  # how far from the hive the cursor and the view may go, in hexes


def palette_of(app: App[Any]) -> Palette | None:
    """None where the board must be drawn in outline."""
    system = app.console.color_system
    has_blocks = app.is_headless or (getattr(sys.__stderr__, "encoding", None) or "utf").lower().startswith("utf")
    if app.no_color or system not in ("256", "truecolor") or not has_blocks:
        return None
    return Palette(DARK if app.current_theme.dark else LIGHT, coarse=system == "256")


class BoardView(Widget, can_focus=True):
    """The view changes only in `frame`, on a resize, or when the user pans, so a walk never jumps."""

    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "across(-1)", show=False),
        Binding("right", "across(1)", show=False),
        Binding("up", "down(-1)", show=False),
        Binding("down", "down(1)", show=False),
        Binding("enter,space", "choose", show=False),
    ]

    @dataclass
    class Chosen(Message):
        hex: Hex

    @dataclass
    class Dragged(Message):
        source: Hex
        target: Hex

    def __init__(self, *, is_picture: bool = False) -> None:
        super().__init__()
        self.can_focus = self._bordered = not is_picture
        self.scene = Scene(Board())
        self.cursor = ORIGIN
        self.pointed: Hex | None = None  # by the cursor or the mouse, whichever moved last
        self.when_pointed: Callable[[], object] = lambda: None  # a call, not a message, to land in the same frame
        self._framed: set[Hex] = {ORIGIN}
        self._view: Viewport | None = None
        self._lines: list[list[Segment]] = []
        self._drawn: object = None
        self._by_keys = True
        self._pressed: tuple[Hex, int, int] | None = None

    @property
    def view(self) -> Viewport:
        sizes, (width, height) = tile_sizes(palette_of(self.app)), self.size
        view = self._view
        if view is None or (view.width, view.height) != (width, height) or view.size not in sizes:
            view = self._view = Viewport.fitted(self._framed, sizes, width, height).showing(self.cursor)
        return view

    def show(self, scene: Scene) -> None:
        self.scene = scene
        self.repaint()

    def frame(self, board: Board, more: Iterable[Hex] = (), *, afresh: bool = False, focus: Hex | None = None) -> None:
        """Fit the view to a hive, its border and some more hexes. Unless `afresh`, a view that holds them stays."""
        self._framed = {*board.stacks, *board.border(), *more} or {ORIGIN, *ORIGIN.neighbours()}
        if focus is not None:
            self.cursor, self.pointed = focus, self.pointed and focus
        elif afresh or self.cursor not in self._framed:
            self.cursor = min(board.stacks or [ORIGIN], key=lambda at: sum(map(at.distance, board.stacks)))
        if afresh:
            self.pointed = None
        view = self._view
        self._view = None if afresh or view is None else self._refitted(view).showing(self.cursor)
        self.repaint()

    def _refitted(self, view: Viewport) -> Viewport:
        """A view stays while it serves. So does the user's own panning of a hive too large for any size."""
        sizes = tile_sizes(palette_of(self.app))
        best = Viewport.fitted(self._framed, sizes, view.width, view.height)
        if all(map(view.shows, self._framed)):
            with_room = Viewport.fitted(self._framed, sizes, view.width * 4 // 5, view.height * 4 // 5)
            return best if with_room.size.width > view.size.width else view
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
        cursor = self.cursor if self.has_focus and self._by_keys else None
        inputs = self.scene, self.view, palette_of(self.app), cursor
        if inputs != self._drawn:
            before, self._drawn = self._lines, inputs
            self._lines = draw(self.scene, self.view, inputs[2], cursor=cursor, border=self._bordered)
            rows = [y for y, line in enumerate(self._lines) if before[y : y + 1] != [line]]
            if rows:
                self.refresh(*(Region(0, y, self.size.width, 1) for y in rows))

    def render_line(self, y: int) -> Strip:
        if y >= len(self._lines):
            return Strip.blank(self.size.width, self.rich_style)
        strip = Strip(self._lines[y])
        return strip if palette_of(self.app) else strip.apply_style(self.rich_style)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.repaint())

    def on_unmount(self) -> None:
        self.app.theme_changed_signal.unsubscribe(self)

    def on_resize(self) -> None:
        self.repaint()
        self.when_pointed()

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self.repaint()

    def action_across(self, step: int) -> None:
        self._move_cursor(Hex(self.cursor.q + step, self.cursor.r))

    def action_down(self, step: int) -> None:
        """Rows are staggered, so the cursor zigzags to stay in one column."""
        q, r = self.cursor
        self._move_cursor(Hex(q + r // 2 - (r + step) // 2, r + step))

    def _move_cursor(self, hex_: Hex) -> None:
        if self._is_near(hex_) or not self._is_near(self.cursor):
            self.cursor = hex_
        self._by_keys = True
        self._view = self.view.showing(self.cursor)
        self._point(self.cursor)
        self.repaint()

    def action_choose(self) -> None:
        self._move_cursor(self.cursor)
        self.post_message(self.Chosen(self.cursor))

    def _point(self, hex_: Hex | None) -> None:
        if hex_ != self.pointed:
            self.pointed = hex_
            self.when_pointed()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point(self.view.hex_at(event.x, event.y))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = (self.view.hex_at(event.x, event.y), event.x, event.y) if event.button <= 1 else None

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if self._pressed is None:
            return
        (source, x, y), target, self._pressed = self._pressed, self.view.hex_at(event.x, event.y), None
        if source != target and source not in self.scene.board.stacks:
            self._pan_cells(x - event.x, y - event.y)
            return
        self.cursor, self._by_keys = target, False
        self._point(target)
        self.repaint()
        self.post_message(self.Chosen(target) if source == target else self.Dragged(source, target))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.pan(*((1, 0) if event.shift else (0, 1)))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.pan(*((-1, 0) if event.shift else (0, -1)))
