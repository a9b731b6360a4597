"""This module has what a player has said about a move at their table, and the board that stands in for theirs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from tutor.explainer.doubts.stand_ins import with_stand_ins
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, GameType, Insect, Piece

MOVER = Colour.WHITE  # The player never says which colour is to move, so this one stands in and is never shown.
MOST_TILES = 28  # This is every piece of both sides.
TALLEST_STACK = 7  # This is one piece under all four Beetles and both Mosquitoes.
FEWEST_TILES = 2  # Once the mover's Queen is down and it is their turn again, each side has placed a piece.


class Stage(StrEnum):
    """A stage says what the player is to give next."""

    SHAPE = auto()
    PIECE = auto()
    INSECT = auto()
    TARGET = auto()
    FACTS = auto()  # The move is given. Any questions about it follow, and then the ruling.


class Doubt(NamedTuple):
    """A doubt holds all that the player has said so far. A field means nothing until its stage has passed."""

    tiles: tuple[Hex, ...] = ()  # These are in the order that they were laid. A hex comes once for each tile on it.
    stage: Stage = Stage.SHAPE
    source: Hex | None = None  # A new piece has none.
    is_theirs: bool = False  # If so, the piece is not the mover's. A new piece always is.
    is_buried: bool = False  # If so, the piece is not the top one of its stack.
    insect: Insect = Insect.ANT
    target: Hex | None = None  # A piece that may not even be lifted needs none.
    game_type: GameType | None = None  # This is None until the player has said which expansions they play with.
    answers: tuple[str, ...] = ()  # These are the ids of the answers to the questions, in order.

    @property
    def heights(self) -> Counter[Hex]:
        """The heights say how many tiles each hex has."""
        return Counter(self.tiles)

    @property
    def piece(self) -> Piece:
        """The piece is the one that would be played."""
        return Piece(MOVER.opponent if self.is_theirs else MOVER, self.insect)

    def board(self, carriers: Mapping[Hex, Piece] | None = None) -> Board:
        """Return the hive with the piece and these carriers in their places, and a stand-in for every other tile."""
        stacks = with_stand_ins({}, self.heights)
        for at, carrier in (carriers or {}).items():
            stacks[at] = (carrier,)
        if self.source is not None:
            rest = stacks[self.source][1:]
            stacks[self.source] = (self.piece, *rest) if self.is_buried else (*rest, self.piece)
        return Board(stacks)

    def plays_with(self, insect: Insect) -> bool:
        """Return whether an insect may be in the game. Until the player says otherwise, any may be."""
        if self.game_type is None or insect is self.insect:
            return True
        return self.game_type.has(Piece(MOVER, insect))
