"""What to draw: a board and the marks on it, whatever it is drawn with."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from tutor.language.message import Words
from tutor.notation.moves import STAR
from tutor.rules.board import Board
from tutor.rules.hexes import Direction, Hex
from tutor.rules.pieces import Piece


class Tint(Enum):
    FOCUS = auto()
    GOOD = auto()
    ALARM = auto()
    PIN = auto()
    GROUP_1 = auto()
    GROUP_2 = auto()
    GROUP_3 = auto()
    FADED = auto()


GROUP_TINTS = (Tint.GROUP_1, Tint.GROUP_2, Tint.GROUP_3)


class Mark(NamedTuple):
    """A mark on one hex. Colour is never the only cue: there is a sign, or the scene has a label beside it."""

    tint: Tint | None = None
    sign: str = ""  # one character
    legend: Words = ""  # what the sign means, for a picture that stands alone
    ghost: Piece | None = None  # a piece that is not there, shown faintly if the hex is empty
    is_lifted: bool = False  # whether that piece is held above the hex
    word: Words = ""  # written on an empty hex in place of that piece's name, where it cannot be drawn in the air


class Stop(NamedTuple):
    """The side between two hexes, where a step is stopped."""

    source: Hex
    target: Hex


class Journey(NamedTuple):
    """A piece's way, for a face that can show it moving."""

    piece: Piece
    route: tuple[Hex, ...]  # from where it stood
    is_stopped: bool = False  # if so it does not fit the last step, and goes back


class Label(NamedTuple):
    """A word or two on an empty hex, about the marks beside it."""

    hex: Hex
    words: Words
    tint: Tint


@dataclass(frozen=True)
class Scene:
    board: Board
    marks: Mapping[Hex, Mark] = field(default_factory=dict)
    stop: Stop | None = None
    journey: Journey | None = None
    perches: tuple[Hex, ...] = ()  # empty hexes above which a lifted piece could be shown, the best first
    labels: tuple[Label, ...] = ()
    is_focused: bool = False  # whether the unmarked tiles fade, so that the point stands out
    shows_border: bool = False  # whether the empty hexes round the hive are drawn, to be aimed at
    shows_codes: bool = False
    numbered: frozenset[Piece] = frozenset()  # the pieces that the text beside it tells apart by number

    def marked(self, marks: Mapping[Hex, Mark]) -> Scene:
        """The scene with more marks, which replace any on the same hexes."""
        return replace(self, marks={**self.marks, **marks})

    def overlaid(self, marks: Mapping[Hex, Mark]) -> Scene:
        """The scene with more marks. A label that stood on one of their hexes moves out of the way."""
        scene = replace(self.marked(marks), labels=tuple(label for label in self.labels if label.hex not in marks))
        for label in self.labels:
            if label.hex in marks:
                about = [at for at, mark in self.marks.items() if mark.tint is label.tint]
                scene = scene.labelled(about or [label.hex], label.words, label.tint)
        return scene

    def lettered(self, letters: Mapping[str, Hex]) -> Scene:
        """The scene with a diagram's named hexes, where nothing else is marked."""
        named = {
            hex_: Mark(Tint.GOOD, "★") if letter == STAR else Mark(Tint.FOCUS, letter)
            for letter, hex_ in letters.items()
            if hex_ not in self.board.stacks or letter == STAR
        }
        return self.overlaid({hex_: self.marks.get(hex_, mark) for hex_, mark in named.items()})

    @property
    def perch(self) -> Hex | None:
        return next((at for at in self.perches if at not in self.extent()), None)

    def labelled(self, hexes: Collection[Hex], words: Words, tint: Tint) -> Scene:
        """The scene with a label beside these hexes.

        Where there is no room, a group's goes further off. Any other is left out: it would seem to be another tile's.
        """
        taken = self.extent() | ({self.perch} if self.perch else set())

        def crowding(at: Hex) -> tuple[object, ...]:
            is_hemmed = all(at.step(way) in taken for way in (Direction.EAST, Direction.WEST))
            is_level = any(at.step(way) in hexes for way in (Direction.EAST, Direction.WEST))
            strangers = [near for near in at.neighbours() if near in taken and near not in hexes]
            is_shared = tint in GROUP_TINTS and bool(strangers)
            return is_hemmed, is_shared, not is_level, all(at.r != one.r for one in hexes), len(strangers), at

        near = {beside for at in hexes for beside in (at, *at.neighbours())}
        while tint in GROUP_TINTS and near and all(crowding(at)[0] for at in near - taken):
            near |= {beside for at in near for beside in at.neighbours()}
        free = [at for at in near - taken if not crowding(at)[0]]
        best = min([at for at in free if at in hexes] or free, key=crowding, default=None)
        return self if best is None else replace(self, labels=(*self.labels, Label(best, words, tint)))

    def extent(self) -> set[Hex]:
        """The hexes that a picture of the scene must hold."""
        return {*self.board.stacks, *self.marks, *(label.hex for label in self.labels)}

    def legend(self) -> list[Mark]:
        """One mark for each sign that needs explaining."""
        return list({(mark.sign, mark.legend): mark for mark in self.marks.values() if mark.legend}.values())
