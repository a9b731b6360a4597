"""What a table can be doing. It is in exactly one of these modes at a time."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.activities.board.walk_player import StepAnimation, WalkPlayer
from tutor.activities.core.panel import Panel
from tutor.rules.pieces import Piece


@dataclass(frozen=True)
class Resting:
    """The table shows its owner's panel, and waits for the learner."""


@dataclass(frozen=True)
class Carrier:
    """A Pillbug or a Mosquito that the learner has chosen along with the piece that it is to relocate."""

    piece: Piece
    was_chosen_last: bool = False


@dataclass(frozen=True)
class Holding:
    """The learner has chosen a piece, and is yet to choose its hex."""

    piece: Piece
    carrier: Carrier | None = None


@dataclass(frozen=True)
class TypingAMove:
    """The line for typing a move is open. A piece that was held stays so."""

    held: Piece | None = None


@dataclass(frozen=True)
class Animating:
    """The step that decides a verdict plays on the board, beside the owner's own words about it."""

    animation: StepAnimation


@dataclass(frozen=True)
class Answering:
    """The table answers a refused move or a question, in place of its owner's panel."""

    animation: StepAnimation
    shows_fixes: bool = False  # If so, what would work is shown in place of the verdict.


@dataclass(frozen=True)
class Walking:
    """The table goes through a verdict step by step."""

    player: WalkPlayer
    makes_move: bool = False  # If so, the move is made when the walk is closed.


BoardMode = Resting | Holding | TypingAMove | Animating | Answering | Walking


@dataclass(frozen=True)
class Asking:
    """A dialog is open. The table goes back to the mode beneath it when the dialog is answered or closed."""

    dialog: Panel
    beneath: BoardMode


Mode = BoardMode | Asking
