"""A turning point, and the facts that explain it. Its cost is an estimate, and its facts are true by the rules."""

from enum import StrEnum
from typing import NamedTuple

from tutor.rules.pieces import Colour, Piece
from tutor.rules.position import PieceMove, Position

LEAST_COST = 0.15  # A turning point costs its mover at least this much of their chance.
MOST_POINTS = 3  # A side has no more turning points than this in one game.


class TurningIdea(StrEnum):
    """What went wrong at a turning point. Each value is stored, and printed in JSON.

    "The piece" is that of the `TurningFact` that holds the idea.
    """

    SELF_PIN = "self-pin"  # The move played pinned the piece, which is the mover's.
    CROWDED_QUEEN = "crowded-queen"  # It left the mover's Queen with more sides filled.
    RELEASED_PIN = "released-pin"  # It freed the piece, which is the opponent's and was pinned or covered.
    EASED_ATTACK = "eased-attack"  # It left the opposing Queen with fewer sides filled.
    ALLOWED_PIN = "allowed-pin"  # The opponent could then pin the piece, and could not after the better move.
    ALLOWED_COVER = "allowed-cover"  # The opponent could then cover the piece, and could not after the better move.
    MISSED_PIN = "missed-pin"  # The better move pins the piece, which is the opponent's.
    MISSED_COVER = "missed-cover"  # It climbs onto the piece, which is the opponent's.
    MISSED_ESCAPE = "missed-escape"  # It leaves the mover's Queen with fewer sides filled.
    MISSED_ATTACK = "missed-attack"  # It leaves the opposing Queen with more sides filled.
    MISSED_RELEASE = "missed-release"  # It frees the piece, which is the mover's and was pinned or covered.
    MISSED_PLACEMENT = "missed-placement"  # It places the piece, which the move played left in hand.

    @property
    def is_missed(self) -> bool:
        """A missed idea tells what the better move does, and so gives it away. The rest tell of the move played."""
        return self.startswith("missed-")


class TurningFact(NamedTuple):
    """One thing on the board that sets the move played apart from the better one."""

    idea: TurningIdea
    piece: Piece
    sides: int = 0  # If the idea is about the room round a Queen, the move leaves this many of her sides filled.
    is_lasting: bool = False  # If so, a piece that pinned itself stayed on its hex for the rest of the game.


class TurningPoint(NamedTuple):
    """A move of a game that is estimated to have been costly. A `Moment` is one that is proved to be."""

    ply: int
    position: Position  # This is the position before the move.
    played: PieceMove
    better: PieceMove
    cost: float  # This is the forecast chance that the mover gave up beside `better`. See `screening`.
    idea: TurningIdea | None  # This is the idea of the weightiest fact, or None if no fact explains the cost.
    facts: tuple[TurningFact, ...]  # At most one tells of the move played, and then at most one of the better move.

    @property
    def side(self) -> Colour:
        """This is the side that made the move."""
        return self.position.to_move
