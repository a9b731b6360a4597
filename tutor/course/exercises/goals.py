"""The goals that an author can write, such as "pin bA1", and reading each into a condition on a move."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from tutor.course.exercises.conditions import holds, outcomes, plays
from tutor.course.exercises.conditions.base import Condition
from tutor.course.exercises.move_words import label_of
from tutor.errors import TutorError, english_suggestion, quoted
from tutor.notation.moves import parse_piece_on
from tutor.notation.typed import Labels, parse_stored, readings
from tutor.rules import moves
from tutor.rules.connectivity import pinned_by
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import PieceMove, Position

_PLACEHOLDER = re.compile("[A-Z]+")  # This matches "PIECE" in the form "pin PIECE".
_PIECE_CODE = re.compile(r"\b[wb][A-Z]\d?\b")  # This matches "wQ" and "bA1".


class _WrittenGoal(NamedTuple):
    """What an author wrote in place of a form's word in capitals, with the board that it is read against."""

    argument: str
    position: Position
    labels: Labels

    @property
    def piece(self) -> Piece:
        """This is the piece on the table that the argument names."""
        return parse_piece_on(self.position.board, self.argument)


def _read_place(goal: _WrittenGoal) -> Condition:
    piece = readings(goal.position, f"place {goal.argument}")[0].piece
    assert piece is not None
    return plays.PlaceInsect(goal.position, piece)


def _read_reach(goal: _WrittenGoal, kind: type[plays.Reach] = plays.Reach) -> Condition:
    stand_in = Piece(goal.position.to_move, Insect.QUEEN, 9)  # The grammar needs a mover, and no place names this one.
    proposal = parse_stored(goal.position, f"{stand_in} {goal.argument}", goal.labels)
    label = None if proposal.anchor else label_of(proposal.target, goal.labels)
    return kind(goal.position, proposal.target, proposal.anchor, label)


def _read_relieve(goal: _WrittenGoal) -> Condition:
    piece = goal.piece
    prisoners = pinned_by(goal.position.board, piece)
    if not prisoners:
        raise TutorError(f"'relieve' takes a free piece that alone pins one of the other colour, and {piece} is not.")
    return holds.Relieve(goal.position, piece, tuple(prisoners))


def _read_stop(goal: _WrittenGoal) -> Condition:
    piece = goal.piece
    if piece.colour is goal.position.to_move:
        raise TutorError(f"'stop' takes a piece of the opponent's, and {piece} is not one.")
    return holds.Stop(goal.position, piece)


def _read_gate(goal: _WrittenGoal) -> Condition:
    their_turn = goal.position._replace(to_move=goal.position.to_move.opponent, last_moved=None)
    piece, target, anchor = parse_stored(their_turn, goal.argument, goal.labels)
    if piece is None or target is None or not moves.is_legal(their_turn, PieceMove(piece, target)):
        written = quoted(goal.argument)
        raise TutorError(f"'gate' takes a move that the opponent threatens to make, and {written} is not one.")
    return holds.CloseGate(goal.position, PieceMove(piece, target), anchor, label_of(target, goal.labels))


# Each form that an author can write has its reader here. A word in capitals stands for the argument. The first form
# that fits is taken.
FORMS: dict[str, Callable[[_WrittenGoal], Condition]] = {
    "legal": lambda goal: outcomes.AnyLegalTurn(goal.position),
    "win": lambda goal: outcomes.Win(goal.position),
    "draw": lambda goal: outcomes.Draw(goal.position),
    "survive": lambda goal: outcomes.Survive(goal.position),
    "no self-pin": lambda goal: holds.NoSelfPin(goal.position),
    "shut out": lambda goal: outcomes.ShutOut(goal.position),
    "force pass": lambda goal: outcomes.ForcePass(goal.position),
    "place": lambda goal: plays.PlaceAnyPiece(goal.position),
    "place INSECT": _read_place,
    "move": lambda goal: plays.MoveAnyPiece(goal.position),
    "move PIECE": lambda goal: plays.MovePiece(goal.position, goal.piece),
    "relocate PIECE": lambda goal: plays.Relocate(goal.position, goal.piece),
    "reach secret PLACE": lambda goal: _read_reach(goal, plays.ReachSecret),
    "reach PLACE": _read_reach,
    "touch PIECE": lambda goal: plays.Touch(goal.position, goal.piece),
    "pin PIECE": lambda goal: holds.Pin(goal.position, goal.piece),
    "free PIECE": lambda goal: holds.Free(goal.position, goal.piece),
    "relieve PIECE": _read_relieve,
    "cover PIECE": lambda goal: holds.Cover(goal.position, goal.piece),
    "stop PIECE": _read_stop,
    "gate MOVE": _read_gate,
}


def parse_condition(text: str, position: Position, labels: Labels) -> Condition:
    """Return the condition that a written goal sets on the next move. Raises TutorError if it is no goal."""
    text = " ".join(text.split())
    for form, read in FORMS.items():
        pattern = _PLACEHOLDER.sub("(.+)", form)  # The form "pin PIECE" becomes "pin (.+)".
        if match := re.fullmatch(pattern, text, re.IGNORECASE):
            argument = match[1] if match.groups() else ""
            return read(_WrittenGoal(argument, position, labels))
    advice = english_suggestion(_PIECE_CODE.sub("PIECE", text), FORMS) or f" Goals are: {', '.join(FORMS)}."
    raise TutorError(f"{quoted(text)} is not a goal.{advice}")
