"""A scene says what to draw: a board and the marks on it, whatever it is drawn with."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from tutor.language.message import Words
from tutor.notation.moves import STAR
from tutor.rules.board import Board
from tutor.rules.hexes import Direction, Hex
from tutor.rules.pieces import Insect, Piece


class Tint(Enum):
    """A tint is a colour by its meaning. Each face chooses the colour itself."""

    FOCUS = auto()
    GOOD = auto()
    ALARM = auto()
    PIN = auto()
    GROUP_1 = auto()
    GROUP_2 = auto()
    GROUP_3 = auto()
    FADED = auto()


GROUP_TINTS = (Tint.GROUP_1, Tint.GROUP_2, Tint.GROUP_3)


class Purpose(Enum):
    """A purpose says what a mark is for, so that no code has to tell that from its sign or its legend."""

    STAR = auto()  # It is the hex that a task calls the star.
    HINT = auto()
    MARKED = auto()  # The learner has marked it.
    CHOSEN = auto()
    DESTINATION = auto()
    OBSTACLE = auto()
    STEP = auto()  # It is on the way, and is not numbered.
    RULING = auto()  # It is a tick or a cross of the tutor's, which could be taken for one on the learner's answer.
    LAST_MOVED = auto()  # The piece on it was played last.
    ORIGIN = auto()  # The piece that was played last came from it.
    CARRIER = auto()  # The piece on it relocates another, or has just done so.
    PINNED = auto()


class Mark(NamedTuple):
    """A mark stands on one hex. Colour is never the only cue: there is a sign, or the scene has a label beside it."""

    tint: Tint | None = None
    sign: str = ""  # This is one character.
    legend: Words = ""  # This says what the sign means, for a picture that stands alone.
    ghost: Piece | None = None  # This piece is not there, and is shown faintly if the hex is empty.
    is_lifted: bool = False  # If so, the ghost is held above the hex.
    word: Words = ""  # This stands on an empty hex in place of the ghost's name, where it cannot be drawn in the air.
    purpose: Purpose | None = None
    points_to: Hex | None = None  # A face that can draw an arrow on the hex aims it at this one.


class Stop(NamedTuple):
    """A stop is the side between two hexes at which a gate stops a step."""

    source: Hex
    target: Hex


class Journey(NamedTuple):
    """A journey is a piece's way, for a face that can show it moving."""

    piece: Piece
    route: tuple[Hex, ...]  # It begins where the piece stood.
    is_stopped: bool = False  # If so, the piece does not fit the last step, and goes back.


class Label(NamedTuple):
    """A label is a word or two on an empty hex, about the marks beside it."""

    hex: Hex
    words: Words
    tint: Tint


@dataclass(frozen=True)
class Scene:
    """A scene is one picture of a board, with everything that is pointed out on it."""

    board: Board
    marks: Mapping[Hex, Mark] = field(default_factory=dict)
    stop: Stop | None = None
    journey: Journey | None = None
    perches: tuple[Hex, ...] = ()  # A lifted piece could be shown above any of these empty hexes. The best is first.
    labels: tuple[Label, ...] = ()
    is_focused: bool = False  # If so, the unmarked tiles fade, so that the point stands out.
    shows_border: bool = False  # If so, the empty hexes round the hive are drawn, to be aimed at.
    shows_codes: bool = False
    numbered: frozenset[Piece] = frozenset()  # The text beside the picture tells these pieces apart by number.
    # These pieces only stand in for blank tiles. They are drawn with no owner, and with the insect given here, if any.
    blanks: Mapping[Piece, Insect | None] = field(default_factory=dict)

    def marked(self, marks: Mapping[Hex, Mark]) -> Scene:
        """Return the scene with more marks, which replace any on the same hexes."""
        return replace(self, marks={**self.marks, **marks})

    def overlaid(self, marks: Mapping[Hex, Mark]) -> Scene:
        """Return the scene with more marks. A label that stood on one of their hexes moves out of the way."""
        scene = replace(self.marked(marks), labels=tuple(label for label in self.labels if label.hex not in marks))
        for label in self.labels:
            if label.hex in marks:
                subjects = [at for at, mark in self.marks.items() if mark.tint is label.tint]
                scene = scene.labelled(subjects or [label.hex], label.words, label.tint)
        return scene

    def lettered(self, letters: Mapping[str, Hex]) -> Scene:
        """Return the scene with a diagram's named hexes, where nothing but the last move's trail is marked."""
        named = {}
        for letter, at in letters.items():
            if letter == STAR:
                named[at] = Mark(Tint.GOOD, "★", purpose=Purpose.STAR)
            elif at not in self.board.stacks:
                named[at] = Mark(Tint.FOCUS, letter)
        kept = {at: mark for at, mark in self.marks.items() if mark.purpose is not Purpose.ORIGIN}
        return self.overlaid({at: kept.get(at, mark) for at, mark in named.items()})

    @property
    def perch(self) -> Hex | None:
        """The perch is the free hex above which a lifted piece is shown, if there is one."""
        return next((at for at in self.perches if at not in self.extent()), None)

    def labelled(self, hexes: Collection[Hex], words: Words, tint: Tint) -> Scene:
        """Return the scene with a label beside these hexes.

        Where there is no room, a group's goes further off. Any other is left out: it would seem to be another tile's.
        """
        taken = self.extent()
        if self.perch:
            taken.add(self.perch)
        spot = _spot_for_label(hexes, taken, is_group=tint in GROUP_TINTS)
        if spot is None:
            return self
        return replace(self, labels=(*self.labels, Label(spot, words, tint)))

    def extent(self) -> set[Hex]:
        """Return the hexes that a picture of the scene must hold."""
        return {*self.board.stacks, *self.marks, *(label.hex for label in self.labels)}

    def legend(self) -> list[Mark]:
        """Return one mark for each sign that needs explaining."""
        return list({(mark.sign, mark.legend): mark for mark in self.marks.values() if mark.legend}.values())


def _spot_for_label(subjects: Collection[Hex], taken: set[Hex], *, is_group: bool) -> Hex | None:
    """Return the free hex on which a label most plainly belongs to its subjects, if any has room for it."""

    def has_room(at: Hex) -> bool:
        return at not in taken and not all(side in taken for side in _level_neighbours(at))

    def awkwardness(at: Hex) -> tuple[bool, bool, bool, int, Hex]:
        strangers = [near for near in at.neighbours() if near in taken and near not in subjects]
        is_shared = is_group and bool(strangers)
        is_alongside = any(side in subjects for side in _level_neighbours(at))
        is_in_their_rows = any(at.r == subject.r for subject in subjects)
        return is_shared, not is_alongside, not is_in_their_rows, len(strangers), at

    near = _with_neighbours(subjects)
    while is_group and near and not any(map(has_room, near)):
        near = _with_neighbours(near)
    spots = list(filter(has_room, near))
    own_spots = [at for at in spots if at in subjects]
    return min(own_spots or spots, key=awkwardness, default=None)


def _level_neighbours(at: Hex) -> tuple[Hex, Hex]:
    return at.step(Direction.EAST), at.step(Direction.WEST)


def _with_neighbours(hexes: Collection[Hex]) -> set[Hex]:
    return {near for at in hexes for near in (at, *at.neighbours())}
