"""This module has colours, insects, pieces, and the sets that games are played with."""

from __future__ import annotations

from enum import StrEnum
from functools import cache
from itertools import combinations
from typing import NamedTuple


class Colour(StrEnum):
    """A colour is one of the two sides. Its value is its letter in notation."""

    WHITE = "w"
    BLACK = "b"

    @property
    def opponent(self) -> Colour:
        """The opponent is the other side."""
        return _OPPONENT[self]


_OPPONENT = {Colour.WHITE: Colour.BLACK, Colour.BLACK: Colour.WHITE}


class Insect(StrEnum):
    """An insect is a kind of piece. Its value is its letter in notation."""

    QUEEN = "Q"
    SPIDER = "S"
    BEETLE = "B"
    GRASSHOPPER = "G"
    ANT = "A"
    MOSQUITO = "M"
    LADYBUG = "L"
    PILLBUG = "P"

    @property
    def copies(self) -> int:
        """Each side has this many copies of the insect."""
        return _COPIES.get(self, 1)


_COPIES = {Insect.SPIDER: 2, Insect.BEETLE: 2, Insect.GRASSHOPPER: 3, Insect.ANT: 3}
EXPANSIONS = (Insect.MOSQUITO, Insect.LADYBUG, Insect.PILLBUG)


class Piece(NamedTuple):
    """A piece is one tile, and `str()` gives it in notation. It may be one that no set holds, such as wS3."""

    colour: Colour
    insect: Insect
    number: int = 1

    def __str__(self) -> str:
        return f"{self.colour}{self.insect}{self.number if self.is_numbered else ''}"

    @property
    def is_numbered(self) -> bool:
        """A piece is numbered if notation needs its number, as in wA1 but not in wQ."""
        return self.insect.copies > 1 or self.number != 1


QUEENS = {colour: Piece(colour, Insect.QUEEN) for colour in Colour}


class GameType(NamedTuple):
    """A game type is the base game with the expansions that are added to it."""

    expansions: frozenset[Insect] = frozenset()

    def __str__(self) -> str:
        letters = "".join(insect for insect in EXPANSIONS if insect in self.expansions)
        return f"Base+{letters}" if letters else "Base"

    @classmethod
    def from_insects(cls, insects: set[Insect]) -> GameType:
        """Return the smallest game that has all of these insects."""
        return cls(frozenset(insects.intersection(EXPANSIONS)))

    def kinds(self, colour: Colour) -> tuple[tuple[Piece, ...], ...]:
        """Return one side's pieces, insect by insect."""
        return _kinds(self.expansions, colour)

    def has(self, piece: Piece) -> bool:
        """Return whether a piece is in the set for this game."""
        in_set = piece.insect not in EXPANSIONS or piece.insect in self.expansions
        return in_set and 1 <= piece.number <= piece.insect.copies


@cache
def _kinds(expansions: frozenset[Insect], colour: Colour) -> tuple[tuple[Piece, ...], ...]:
    return tuple(
        tuple(Piece(colour, insect, number + 1) for number in range(insect.copies))
        for insect in Insect
        if insect not in EXPANSIONS or insect in expansions
    )


BASE = GameType()
FULL = GameType(frozenset(EXPANSIONS))
GAME_TYPES = tuple(
    GameType(frozenset(chosen)) for count in range(len(EXPANSIONS) + 1) for chosen in combinations(EXPANSIONS, count)
)
