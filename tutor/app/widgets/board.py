"""The board, which shows a scene and reports the hexes that are pointed at and chosen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget

from tutor.activities.core.events import ChoseHex, Dragged, Painted
from tutor.activities.core.view import Picture, View
from tutor.app.framing import Framing, Room, Subject
from tutor.app.looks import palette_of
from tutor.app.painting import Stroke, with_wet_paint
from tutor.app.repeats import Send
from tutor.drawing.tile_names import shows_names
from tutor.drawing.viewport import TileSize, Viewport
from tutor.drawing.wrapping import columns_of, wrap
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language
from tutor.rules.board import Board
from tutor.rules.hexes import ORIGIN, Direction, Hex
from tutor.scenes.scene import Scene

_ROAM = 12  # The cursor and the view may go this many hexes from the hive.
_MOST_IN_AN_OPENING = 4  # A hive of this many tiles, with both hands on show, is a game that has just begun.
_ACROSS = {"left": -1, "right": 1}
_DOWN = {"up": -1, "down": 1}


class _Press(NamedTuple):
    """Where the mouse button went down."""

    hex: Hex
    cell: Offset


def _word_lengths(scene: Scene, language: Language) -> dict[Hex, int]:
    """Return the cells that each label's longest word takes."""
    lengths = {}
    for label in scene.labels:
        words = wrap(language.text(label.words), 1, breaks_words=False)
        lengths[label.hex] = max(map(columns_of, words), default=0)
    return lengths


class BoardView(Widget):
    """A board whose view changes only when the hive needs the room, on a resize or with a pan."""

    def __init__(self, send: Send) -> None:
        super().__init__()
        self.scene = Scene(Board())
        self.cursor = ORIGIN
        self.pointed: Hex | None = None  # This is under the cursor or the mouse, whichever moved last.
        self.when_pointed: Callable[[], object] = lambda: None
        self._send = send
        self._picture = Picture(self.scene, setting=-1)
        self._language = language_of(ENGLISH)
        self._subject = Subject(frozenset([ORIGIN]))
        self._framing = Framing()
        self._word_lengths: dict[Hex, int] = {}  # These hexes have labels, and may be at the edge of the view.
        self._ghosts: list[Hex] = []  # These hexes have a piece's name but no tile.
        self._lines: list[list[Segment]] = []
        self._caption: list[Content] = []  # These lines lie over the foot of the board.
        self._drawn: object = None  # The lines were drawn from these inputs.
        self._must_show_cursor = False  # The picture has moved the cursor, which may be out of sight.
        self._has_keys = False
        self._by_keys = False  # The cursor shows only once a key has been used on the board.
        self._press: _Press | None = None
        self._stroke: Stroke | None = None  # The mouse is painting this.

    @property
    def takes_paint(self) -> bool:
        """Whether a drag, or the key of a direction, lays tiles."""
        return self._picture.takes_paint

    # What is in sight.

    @property
    def view(self) -> Viewport:
        """The part of the table that is in sight. Until a room has been chosen, it is fitted to the widget."""
        if self._framing.placement is None:
            return Viewport.fitted(self._subject.frame, self._tile_sizes(), *self.size)
        view = self._framing.placement.view
        for hex_, length in self._word_lengths.items():
            if view.shows(hex_):
                view = view.showing_word(hex_, length)
        for hex_ in self._ghosts:
            if view.shows(hex_):
                view = view.showing_name(hex_)
        return view

    def free_rows(self) -> int:
        """Return how many rows at the foot of the view are below all that the scene shows."""
        view = self.view
        hexes = self.scene.board.border() if self.scene.shows_border else ()
        lowest_tile = max((view.corner(hex_)[1] + view.size.height for hex_ in self.scene.board.stacks), default=0)
        lowest_middle = max((view.centre(hex_)[1] + 1 for hex_ in (*hexes, *self.scene.extent())), default=0)
        return max(view.height - max(lowest_tile, lowest_middle), 0)

    @property
    def is_cut_off(self) -> bool:
        """Whether part of the scene is out of sight."""
        return bool(self.size.area) and not all(map(self.view.shows, self.scene.extent()))

    def show(self, picture: Picture, view: View, language: Language) -> None:
        """Take a view's picture, which is drawn at the next `repaint`."""
        before = self._picture
        self._picture = picture
        self._language = language
        self.scene = picture.scene
        self._word_lengths = _word_lengths(self.scene, language)
        self._ghosts = [hex_ for hex_, mark in self.scene.marks.items() if mark.ghost]
        frame = picture.frame or frozenset([ORIGIN, *ORIGIN.neighbours()])
        is_for_playing = len(view.hands) > 1 and not view.checklist  # One that opens on a verdict is for looking at.
        is_opening = is_for_playing and len(picture.scene.board.stacks) <= _MOST_IN_AN_OPENING
        self._subject = Subject(frame, picture.setting, view.position, is_opening, picture.is_building)
        if (picture.frame, picture.setting, picture.cursor) != (before.frame, before.setting, before.cursor):
            self._place_cursor(before)

    def choose_room(self, rooms: Sequence[Room]) -> Room:
        """Fit the picture into one of these rooms, and return which."""
        sizes = self._tile_sizes()
        placement = self._framing.follow(self._subject, sizes, rooms, screen=(self.app.size, sizes))
        if self._must_show_cursor:
            self._must_show_cursor = False
            self._framing.move_to(placement.view.showing(self.cursor))
        return placement.room

    def pan(self, across: int, down: int) -> None:
        """Move the view by half hexes across and rows of hexes down."""
        size = self.view.size
        self._pan_cells(across * size.width // 2, down * size.height)

    def _tile_sizes(self) -> tuple[TileSize, ...]:
        from tutor.drawing.terminal import tile_sizes  # The home screen has no board, and need not wait for this.

        sizes = tile_sizes(palette_of(self.app))
        return tuple(size._replace(is_lettered=not shows_names(size, self._language)) for size in sizes)

    def _place_cursor(self, before: Picture) -> None:
        """Put the cursor where the picture asks for it, or in the middle of a hive that is set afresh."""
        picture = self._picture
        is_afresh = picture.setting != before.setting
        if picture.cursor is not None and (is_afresh or picture.cursor != before.cursor):
            self.cursor = picture.cursor
            self._must_show_cursor = True
        elif is_afresh:
            stacks = picture.scene.board.stacks
            self.cursor = min(stacks or [ORIGIN], key=lambda hex_: sum(map(hex_.distance, stacks)))
        self.pointed = None if is_afresh or self.pointed is None else self.cursor

    def _pan_cells(self, columns: int, rows: int) -> None:
        view = self.view.panned(columns, rows)
        if self._is_near(view.hex_at(view.width // 2, view.height // 2)):
            self._framing.move_to(view)
            self.repaint()

    def _is_near(self, hex_: Hex) -> bool:
        return min(map(hex_.distance, self.scene.board.stacks or [ORIGIN])) <= _ROAM

    # Drawing.

    def repaint(self) -> None:
        """Draw again, and send the terminal only the rows that differ."""
        if not self.is_attached or not self.size.area:
            return
        from tutor.drawing.terminal import draw

        cursor = self.cursor if self._has_keys and self._by_keys else None
        palette = palette_of(self.app)
        scene = with_wet_paint(self.scene, self._stroke.hexes) if self._stroke and self.takes_paint else self.scene
        dotted = self._picture.frame if self.takes_paint else frozenset()
        inputs = (scene, self.view, palette, self._language, cursor, dotted)
        if inputs == self._drawn:
            return
        before = self._lines
        self._drawn = inputs
        self._lines = draw(scene, self.view, palette, self._language, cursor=cursor, dotted=dotted)
        changed = [y for y, line in enumerate(self._lines) if y >= len(before) or before[y] != line]
        if changed:
            self.refresh(*(Region(0, y, self.view.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        """Give Textual one of the lines that `repaint` drew."""
        if y >= len(self._lines):
            return Strip.blank(self.size.width, self.rich_style)
        strip = Strip(self._lines[y]).adjust_cell_length(self.size.width, self.rich_style)
        if not palette_of(self.app):
            strip = strip.apply_style(self.rich_style)
        caption_row = y - self.size.height + len(self._caption)
        if caption_row < 0 or caption_row >= len(self._caption):
            return strip
        line = self._caption[caption_row].truncate(self.size.width)
        (caption,) = Visual.to_strips(self, line, line.cell_length, 1, self.visual_style)
        return Strip.join([caption, strip.crop(line.cell_length)])

    def show_caption(self, caption: Content) -> None:
        """Show a caption at the foot of the board. As a widget, each change to it would lay out the whole screen."""
        lines = [(Content(" ") + line + " ").stylize_before("$foreground 75%") for line in caption.split() if line]
        if lines != self._caption:
            rows = max(len(lines), len(self._caption))
            self._caption = lines
            self.refresh(Region(0, self.size.height - rows, self.size.width, rows))

    def on_resize(self) -> None:
        """Draw for the new size, which may also change the caption."""
        self.repaint()
        self.when_pointed()

    # Keys and the mouse.

    def activate(self, has_keys: bool) -> None:
        """Note whether the keys go to the board, since only then is its cursor shown."""
        self._has_keys = has_keys
        self.repaint()

    def press(self, key: str) -> None:
        """Act on an arrow, Enter or Space. If nothing is pointed at yet, the first key only shows the cursor."""
        is_first_tile = self.takes_paint and not self.scene.board.stacks and key in ("enter", "space")
        is_marked = self._picture.is_building and self.cursor in self.scene.marks  # The mark shows where it is.
        if not self._by_keys and self.pointed is None and not is_first_tile and not is_marked:
            self._move_cursor(self.cursor)
            return
        q, r = self.cursor
        new_r = r + _DOWN.get(key, 0)
        stagger = r // 2 - new_r // 2  # Rows are staggered, so up and down zigzag to stay in one column.
        self._move_cursor(Hex(q + _ACROSS.get(key, 0) + stagger, new_r))
        if key in ("enter", "space"):
            self._send(ChoseHex(self.cursor))

    def lay_towards(self, direction: Direction) -> None:
        """Move the cursor one hex, and lay a tile there."""
        self._move_cursor(self.cursor.step(direction))
        self._send(Painted((self.cursor,)))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Point at the hex under the mouse, and paint it if the button is down."""
        if not self.size.contains(event.x, event.y):
            return
        hex_ = self.view.hex_at(event.x, event.y)
        self._point(hex_)
        if self._stroke and event.button:
            self._stroke.reach(hex_)
            self.repaint()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Note where a click or a drag of the left button begins."""
        self._press = _Press(self.view.hex_at(event.x, event.y), event.offset) if event.button <= 1 else None
        if self._press and self.takes_paint:
            self._stroke = Stroke(self._press.hex)
            self.capture_mouse()  # A stroke may end outside the board.

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """Report a click or a piece's drag. A drag from an empty hex pans the view."""
        if self._stroke:
            self._end_stroke(self._stroke, event)
            return
        press = self._press
        if press is None:
            return
        self._press = None
        target = self.view.hex_at(event.x, event.y)
        if press.hex != target and press.hex not in self.scene.board.stacks:
            self._pan_cells(*(press.cell - event.offset))
            return
        self.cursor = target
        self._by_keys = False
        self._point(target)
        self.repaint()
        self._send(ChoseHex(target) if press.hex == target else Dragged(press.hex, target), event)

    def _end_stroke(self, stroke: Stroke, event: events.MouseUp) -> None:
        """Report what the mouse has painted. A stroke that never left its hex is a click."""
        self.release_mouse()
        self._stroke = None
        self._press = None
        if self.size.contains(event.x, event.y):
            stroke.reach(self.view.hex_at(event.x, event.y))
        self.cursor = stroke.hexes[-1]
        self._by_keys = False
        self._point(self.cursor)
        if self.takes_paint:
            self._send(Painted(tuple(stroke.hexes)) if len(stroke.hexes) > 1 else ChoseHex(self.cursor), event)
        self.repaint()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        """Pan down, or with Shift to the right."""
        self._scroll(1, is_sideways=event.shift)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        """Pan up, or with Shift to the left."""
        self._scroll(-1, is_sideways=event.shift)

    def _scroll(self, step: int, *, is_sideways: bool) -> None:
        if is_sideways:
            self.pan(step, 0)
        else:
            self.pan(0, step)

    def _move_cursor(self, hex_: Hex) -> None:
        if self._is_near(hex_) or not self._is_near(self.cursor):
            self.cursor = hex_
        self._by_keys = True
        self._framing.move_to(self.view.showing(self.cursor))
        self._point(self.cursor)
        self.repaint()

    def _point(self, hex_: Hex | None) -> None:
        if hex_ != self.pointed:
            self.pointed = hex_
            self.when_pointed()
