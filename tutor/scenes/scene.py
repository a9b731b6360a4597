"""What to draw: a board and the marks on it, whatever it is drawn with."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from tutor.rules.board import Board
from tutor.rules.hexes import Hex


class Tint(Enum):
    FOCUS = auto()
    GOOD = auto()
    ALARM = auto()
    PIN = auto()
    GROUP_A = auto()
    GROUP_B = auto()
    GROUP_C = auto()
    FADED = auto()


GROUP_TINTS = (Tint.GROUP_A, Tint.GROUP_B, Tint.GROUP_C)


class Mark(NamedTuple):
    """A mark on one hex. Colour is never the only cue: there is a sign or a text too."""

    tint: Tint | None = None
    sign: str = ""  # one character
    caption: str = ""  # up to seven characters, shown where tiles are large enough
    legend: str = ""  # what the sign means, for the line under the board
    text: str = ""  # up to three characters, shown if the hex is empty


class Crossing(NamedTuple):
    """A step across the side that two hexes share."""

    source: Hex
    target: Hex
    tint: Tint
    blocked: bool = False


@dataclass(frozen=True)
class Scene:
    board: Board
    marks: Mapping[Hex, Mark] = field(default_factory=dict)
    crossings: tuple[Crossing, ...] = ()

    def marked(self, marks: Mapping[Hex, Mark]) -> Scene:
        """The scene with more marks, which replace any on the same hexes."""
        return Scene(self.board, {**self.marks, **marks}, self.crossings)

    def labelled(self, labels: Mapping[str, Hex]) -> Scene:
        """The scene with a diagram's named hexes, where nothing else is written on them."""
        named = {hex_: Mark(Tint.FOCUS, text=label) for label, hex_ in labels.items() if hex_ not in self.board.stacks}
        for hex_, mark in self.marks.items():
            named[hex_] = mark._replace(text=named[hex_].text) if hex_ in named and not mark.text else mark
        return Scene(self.board, named, self.crossings)

    def extent(self) -> set[Hex]:
        """The hexes that a picture of the scene must hold."""
        return {*self.board.stacks, *self.marks}

    def legend(self) -> list[Mark]:
        """One mark for each sign that needs explaining."""
        return list({(mark.sign, mark.legend): mark for mark in self.marks.values() if mark.legend}.values())
