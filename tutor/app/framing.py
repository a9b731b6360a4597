"""Where the text goes, how large the tiles are, and which part of the table is in sight. It needs no widget."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from tutor.drawing.tile_names import name_room
from tutor.drawing.viewport import TileSize, Viewport
from tutor.rules.hexes import DIRECTIONS, Hex

_FULL_TILE_ROWS = 3  # A tile with fewer rows than this is a flat one.
_LEAST_ROWS_FOR_A_GAME = 6  # A game that has just begun is given room for this many rows and columns of hexes.
_ROOM_TO_GROW = 1  # A view that has to change leaves room for this many more rows and columns of hexes, if it can.
_ROOM_TO_BUILD_ON = 2  # A view that pans after a hive too large for it goes this many hexes further than it must.
_ROOM_TO_REGAIN_NAMES = 2  # Letters go back to names only with this much to spare, so that they do not alternate.


class Room(NamedTuple):
    """The cells that the board has in one arrangement of the screen."""

    width: int
    height: int
    text_rows: int = 0  # The text has this many rows under the board. With none, it is beside the board.
    is_last_resort: bool = False  # If so, the text is cramped, which only whole names or a whole hive are worth.


class Subject(NamedTuple):
    """What a board has to keep in sight."""

    frame: frozenset[Hex]
    setting: int = 0  # This changes when the board is set afresh.
    position: object = None  # This changes with each move, and not for a refusal.
    is_opening: bool = False  # If so, a game has just begun, and the hive is sure to grow.
    is_building: bool = False  # If so, the frame grows as tiles are laid, and its newest part matters most.


class Placement(NamedTuple):
    """An arrangement of the screen, and the view that the board has in it."""

    room: Room
    view: Viewport

    @classmethod
    def centred(cls, hexes: Collection[Hex], size: TileSize, room: Room) -> Placement:
        """Return the placement that has these hexes in the middle of a room, above its caption."""
        view = Viewport.centred(hexes, size, room.width, room.height - caption_rows(size))
        return cls(room, view._replace(height=room.height))

    @property
    def _clear_view(self) -> Viewport:
        return self.view._replace(height=self.view.height - caption_rows(self.view.size))

    def reaching(self, hexes: Collection[Hex]) -> Placement:
        """Return a placement that shows these hexes. If it has to be panned, it leaves room to go on beyond them."""
        clear = self._clear_view
        if all(map(clear.shows, hexes)):
            return self
        beyond = [hex_.step(way, _ROOM_TO_BUILD_ON) for hex_ in sorted(hexes) for way in DIRECTIONS]
        for hex_ in (*beyond, *hexes):
            clear = clear.showing(hex_)
        return self._replace(view=clear._replace(height=self.view.height))

    def holds(self, hexes: Collection[Hex], spare: int = 0) -> bool:
        """Return whether all these hexes are in sight above the caption, with room for `spare` more each way."""
        view = self.view
        clear = self._clear_view
        width, height = clear.span(hexes)
        has_spare = width + spare * view.size.width <= clear.width and height + spare * view.size.height <= clear.height
        return has_spare and all(map(clear.shows, hexes))


def has_names(size: TileSize) -> bool:
    """Return whether tiles of this size show whole names."""
    return name_room(size) > 1 and not size.is_lettered


def caption_rows(size: TileSize) -> int:
    """Return how many rows are kept clear at the foot of the board, to say what every letter stands for."""
    return 0 if has_names(size) else 2


def first_placement(
    frame: Collection[Hex], sizes: Sequence[TileSize], rooms: Sequence[Room], *, is_opening: bool = False
) -> Placement:
    """Return the placement with the largest tiles. The first of `rooms` is preferred, and has the text beside.

    `is_opening` says that a game has just begun, so that the hive is sure to grow.
    """
    spare = 0
    if is_opening:
        spare = max(_LEAST_ROWS_FOR_A_GAME - len({hex_.r for hex_ in frame}), 0)
    return _best(frame, sizes, rooms, spare) or _overflowing(frame, sizes, rooms[0])


def next_placement(
    before: Placement,
    frame: Collection[Hex],
    sizes: Sequence[TileSize],
    rooms: Sequence[Room],
    spare: int = _ROOM_TO_GROW,
) -> Placement:
    """Return the same placement for as long as it holds the frame, and then one that should last."""
    named = [size for size in sizes if has_names(size)]
    if not has_names(before.view.size) and named:
        for placement in _placements(frame, named[-1:], [before.room]):
            if placement.holds(frame, _ROOM_TO_REGAIN_NAMES):
                return placement
    if before.holds(frame):
        return before
    no_larger = sizes[sizes.index(before.view.size) :]
    largest_rooms = [room for room in rooms if room.is_last_resort or not room.text_rows]
    if found := _best(frame, no_larger, [before.room, *largest_rooms], spare, stays=True):
        return found
    overflowing = _overflowing(frame, sizes, before.room)
    return before if overflowing.view.size == before.view.size else overflowing  # The learner may be panning it.


def _best(
    frame: Collection[Hex], sizes: Sequence[TileSize], rooms: Sequence[Room], spare: int, *, stays: bool = False
) -> Placement | None:
    """Return the best placement that holds the frame. Names matter most, then room to spare, and then size.

    With `stays`, the first room is left only for the sake of names, or of a hive that does not fit in it.
    """
    named = [size for size in sizes if has_names(size)]
    full = [size for size in named if size.height >= _FULL_TILE_ROWS]
    lettered = [size for size in sizes if not has_names(size)]
    usual = rooms[:1]
    ample = usual if stays else [room for room in rooms if not room.is_last_resort]
    attempts = [
        (full, usual, spare),
        (full, ample, spare),
        (named, usual, spare),
        (named[-1:], usual, 0),
        (named[-1:], rooms, 0),
        (lettered, usual, 0),
        (lettered, rooms, 0),
    ]
    for sizes_to_try, rooms_to_try, spare_wanted in attempts:
        for placement in _placements(frame, sizes_to_try, rooms_to_try):
            if placement.holds(frame, spare_wanted):
                return placement
    return None


def _placements(frame: Collection[Hex], sizes: Sequence[TileSize], rooms: Sequence[Room]) -> Iterator[Placement]:
    return (Placement.centred(frame, size, room) for size in sizes for room in rooms)


def _overflowing(frame: Collection[Hex], sizes: Sequence[TileSize], room: Room) -> Placement:
    """Return a placement for a hive that is too large for any size, and so has to be panned."""
    return Placement.centred(frame, Viewport.fitted(frame, sizes, room.width, room.height).size, room)


class Framing:
    """A board's placement as one picture follows another. It changes only when the hive needs the room."""

    def __init__(self) -> None:
        self.placement: Placement | None = None
        self._subject: Subject | None = None
        self._screen: object = None
        self._rooms: Sequence[Room] = ()
        self._displaced: tuple[Subject, Placement] | None = None  # A refusal has taken the view from this subject.

    def follow(self, subject: Subject, sizes: Sequence[TileSize], rooms: Sequence[Room], screen: object) -> Placement:
        """Return the placement for a subject. It is chosen afresh for a new setting, or when `screen` changes."""
        before = self._subject
        placement = self.placement
        if placement is None or before is None or subject.setting != before.setting or screen != self._screen:
            self._displaced = None
            placement = first_placement(subject.frame, sizes, rooms, is_opening=subject.is_opening)
        elif subject != before or rooms[0] != self._rooms[0]:
            placement = self._after(before, subject, self._resized(placement, rooms), sizes, rooms)
        self.placement = placement
        self._subject = subject
        self._screen = screen
        self._rooms = rooms
        return placement

    def move_to(self, view: Viewport) -> None:
        """Take a view that the learner has panned to."""
        if self.placement:
            self.placement = self.placement._replace(view=view)

    def _after(
        self, before: Subject, subject: Subject, placement: Placement, sizes: Sequence[TileSize], rooms: Sequence[Room]
    ) -> Placement:
        if subject.is_building:
            placement = next_placement(placement, subject.frame, sizes, rooms)
            return placement.reaching(subject.frame - before.frame)
        if subject.position != before.position:
            self._displaced = None
            return next_placement(placement, subject.frame, sizes, rooms)
        # The hive is as it was, so any more room is for a refusal, which will go. The text stays where it is.
        if self._displaced and self._displaced[0] == subject:
            placement = self._resized(self._displaced[1], rooms)
            self._displaced = None
        if placement.holds(subject.frame):
            return placement
        self._displaced = self._displaced or (before, placement)
        return next_placement(placement, subject.frame, sizes, [placement.room], spare=0)

    @staticmethod
    def _resized(placement: Placement, rooms: Sequence[Room]) -> Placement:
        """Return a placement with its tiles where they were, though the hands may have taken a row or given one."""
        height = max(rooms[0].height - placement.room.text_rows, 1)
        return Placement(placement.room._replace(height=height), placement.view._replace(height=height))
