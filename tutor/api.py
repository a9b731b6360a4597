"""This is the public Python interface. Everything here keeps working in later releases; nothing else is promised.

It speaks only English, and every text that it returns is a plain `str`.
"""

from __future__ import annotations

from os import PathLike, fsdecode
from pathlib import Path
from types import NoneType
from typing import Any, SupportsIndex

from tutor.errors import TutorError
from tutor.explainer import routine
from tutor.explainer.records import whole_game
from tutor.explainer.verdict import Verdict
from tutor.language.catalogue import english
from tutor.notation.formats import uhp
from tutor.notation.moves import Proposal, format_action
from tutor.notation.sources import Source
from tutor.notation.typed import Labels, parse_typed
from tutor.rules.game import GameState
from tutor.rules.hexes import ORIGIN
from tutor.rules.moves import is_legal, targets_by_piece
from tutor.rules.pieces import Piece
from tutor.rules.position import Action, PieceMove, Position

_new_without_init = object.__new__


class Move:
    """A move is one of those that `Game.legal_moves` returns. `str(move)` is its UHP text."""

    __slots__ = ("_piece", "_position", "_target")

    def __init__(self, position: Position, action: Action) -> None:
        self._position = position
        self._piece: Piece | None = action.piece if action else None
        self._target = action.target if action else ORIGIN

    @property
    def _action(self) -> Action:
        return self._piece and PieceMove(self._piece, self._target)

    def __str__(self) -> str:
        return format_action(self._position.board, self._action)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and (self._action, self._position) == (other._action, other._position)

    def __hash__(self) -> int:
        return hash(self._action)


class Game:
    """A game, or a set-up position, comes from `load` and never changes."""

    __slots__ = ("_game", "_labels")

    def __init__(self, game: GameState, labels: Labels) -> None:
        self._game = game
        self._labels = labels

    def legal_moves(self) -> list[Move]:
        """Return every legal move, with like pieces in hand counted once.

        A forced pass is a move, and a finished game has none.
        """
        position = self._game.position
        if position.surrounded():
            return []
        moves = []
        for piece, targets in targets_by_piece(position):
            for target in targets:
                move = _new_without_init(Move)  # Calling `Move` would take twice as long.
                move._position = position
                move._piece = piece
                move._target = target
                moves.append(move)
        return moves or [Move(position, None)]

    def play(self, move: str | Move) -> Game:
        """Return the game after a move. An illegal one raises TutorError, with the reason."""
        proposal = self._proposal(move)
        if not proposal.is_action:
            raise TutorError(f"'{move}' names a piece but no place to put it.")
        if not is_legal(self._game.position, proposal.action):
            reason = english(routine.explain(self._game, proposal).summary)
            raise TutorError(f"'{move}' is illegal. {reason}")
        return Game(self._game.after(proposal.action), self._labels)

    def to_uhp(self) -> str:
        """Return the UHP game string. A set-up position has none, and raises TutorError."""
        return uhp.format_game_string(self._game)

    def _proposal(self, move: str | Move) -> Proposal:
        _expect("A move", move, (str, Move), "a text or a Move")
        position = self._game.position
        if isinstance(move, Move) and move._position is position:
            return Proposal.from_action(move._action)
        return parse_typed(position, str(move), self._labels)


class Explanation:
    """An explanation is a move's walk through the routine, and comes from `explain`."""

    __slots__ = ("_verdict",)

    def __init__(self, verdict: Verdict) -> None:
        self._verdict = verdict

    def to_dict(self) -> dict[str, Any]:
        """Return the object that `hive-tutor why --json` prints."""
        return self._verdict.to_dict()


def load(
    source: str | PathLike[str], *, ply: int | None = None, game: int | None = None, queen_first: bool = False
) -> Game:
    """Read a game or position from its text, or from a file given as a path object.

    `ply` stops a game early, and `game` picks one of several, counting from 1.
    `queen_first` allows a side to open with its Queen.
    """
    _expect("The source", source, (str, PathLike), "a text or a path")
    for name, number in (("ply", ply), ("game", game)):
        _expect(f"'{name}'", number, (SupportsIndex, NoneType), "a whole number or None")
    opened = Source.from_text(source) if isinstance(source, str) else Source.from_path(Path(fsdecode(source)))
    record = opened.record(game, queen_first=queen_first)
    if ply is not None:
        record = record.at_ply(ply)
    return Game(whole_game(record, "ply={}"), record.labels)


def explain(game: Game, move: str | Move) -> Explanation:
    """Walk any move, legal or not, through the routine. A piece alone asks where it can go."""
    _expect("The game", game, (Game,), "a Game, from load()")
    return Explanation(routine.explain(game._game, game._proposal(move)))


def _expect(what: str, value: object, kinds: tuple[type, ...], wanted: str) -> None:
    """Raise TutorError if a caller has passed a value of the wrong type."""
    if not isinstance(value, kinds):
        raise TutorError(f"{what} must be {wanted}, not {type(value).__name__}.")
