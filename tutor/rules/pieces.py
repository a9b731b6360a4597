"""Colours, insects, pieces, and the sets that games are played with."""

from __future__ import annotations

from enum import StrEnum
from functools import cache
from itertools import combinations
from typing import NamedTuple


class Colour(StrEnum):
    WHITE = "w"
    BLACK = "b"

    @property
    def opponent(self) -> Colour:
        return _OPPONENT[self]

    @property
    def word(self) -> str:
        return self.name.title()


_OPPONENT = {Colour.WHITE: Colour.BLACK, Colour.BLACK: Colour.WHITE}


class Insect(StrEnum):
    QUEEN = "Q"
    SPIDER = "S"
    BEETLE = "B"
    GRASSHOPPER = "G"
    ANT = "A"
    MOSQUITO = "M"
    LADYBUG = "L"
    PILLBUG = "P"

    @property
    def word(self) -> str:
        return self.name.title()

    @property
    def copies(self) -> int:
        """How many each side has."""
        return _COPIES.get(self, 1)


_COPIES = {Insect.SPIDER: 2, Insect.BEETLE: 2, Insect.GRASSHOPPER: 3, Insect.ANT: 3}
EXPANSIONS = (Insect.MOSQUITO, Insect.LADYBUG, Insect.PILLBUG)


class Piece(NamedTuple):
    """One tile. It may name a tile that no set holds, such as a third Spider."""

    colour: Colour
    insect: Insect
    number: int = 1

    def __str__(self) -> str:
        return f"{self.colour}{self.insect}{self.number if self.is_numbered else ''}"

    @property
    def is_numbered(self) -> bool:
        return self.insect.copies > 1 or self.number != 1

    @property
    def short_name(self) -> str:
        """The piece in words, without its owner: "Ant 1"."""
        return f"{self.insect.word} {self.number}" if self.is_numbered else self.insect.word

    @property
    def name(self) -> str:
        return f"{self.colour.word}'s {self.short_name}"


QUEENS = {colour: Piece(colour, Insect.QUEEN) for colour in Colour}


class GameType(NamedTuple):
    """The base game and the expansions added to it."""

    expansions: frozenset[Insect] = frozenset()

    def __str__(self) -> str:
        letters = "".join(insect for insect in EXPANSIONS if insect in self.expansions)
        return f"Base+{letters}" if letters else "Base"

    @classmethod
    def from_insects(cls, insects: set[Insect]) -> GameType:
        """The smallest game that has all of these."""
        return cls(frozenset(insects.intersection(EXPANSIONS)))

    def kinds(self, colour: Colour) -> tuple[tuple[Piece, ...], ...]:
        """One side's pieces, insect by insect."""
        return _kinds(self.expansions, colour)

    def has(self, piece: Piece) -> bool:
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
GAME_TYPES = tuple(GameType(frozenset(some)) for count in range(4) for some in combinations(EXPANSIONS, count))
