"""What a goal is made of."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from tutor.coach.ideas import Idea
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import Piece
from tutor.rules.position import Action, PieceMove, Position

Refutation = PieceMove | Piece | list[Hex] | None  # a reply, a lift, or hexes to show


@dataclass(frozen=True)
class Condition:
    """`shortfall` takes the game just after a move. It gives a clause that says how the move fails, or nothing."""

    aim: str
    shortfall: Callable[[GameState], str]
    rule: Rule | None = None  # the rule that meeting it turns on
    achieved: str = ""  # what to say once it is met, where neither its idea nor the move's own verdict shows that
    refutation: Callable[[GameState], Refutation] = lambda game: None
    ending: str = ""  # the aim as the tail of another that names the piece
    is_any_move: bool = False  # whether the whole task is to find something legal
    names_a_piece: bool = False  # whether its aim says what is played, so that another's ending can follow it
    idea: Callable[[Position, Action], Idea] = Idea  # of a move that meets it
    remake: Callable[[], Condition] | None = None  # from what it was read from

    def __reduce__(self) -> tuple[object, ...]:
        """Its closures cannot go to another process, so it is read again there."""
        return self.remake, ()
