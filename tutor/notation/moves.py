"""Standard move notation, as UHP and game records have it, and a move said in words."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from tutor.errors import TutorError, quoted
from tutor.rules.board import Board
from tutor.rules.hexes import DIRECTIONS, ORIGIN, Direction, Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.rules.position import Action, PieceMove, Position

STAR = "*"  # the label of the hex that a diagram marks with a star
MAX_DISTANCE = 30  # hexes, from the hive to anything proposed
BEFORE = {"-": Direction.WEST, "\\": Direction.NORTH_WEST, "/": Direction.SOUTH_WEST}
AFTER = {"-": Direction.EAST, "/": Direction.NORTH_EAST, "\\": Direction.SOUTH_EAST}
_TEMPLATES = {way: sign + "{}" for sign, way in BEFORE.items()} | {way: "{}" + sign for sign, way in AFTER.items()}
COUNTS = dict(enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight", "nine"), 1))
_PIECE = r"[wb][qsbgamlp][0-9]?"
_MOVE = re.compile(rf"({_PIECE})(?:\s*+([-/\\])?\s*+({_PIECE})\s*+([-/\\])?)?", re.IGNORECASE | re.ASCII)


class Proposal(NamedTuple):
    """Anything that a learner or a record can put forward, legal or not.

    No piece is a pass. A piece with no target asks where it can go, unless there is an anchor: then a record
    has named the place by a piece that is not on the table.
    """

    piece: Piece | None = None
    target: Hex | None = None
    anchor: Piece | None = None  # the piece that the place was named by

    @classmethod
    def from_action(cls, action: Action) -> Proposal:
        return cls() if action is None else cls(*action)

    @property
    def is_action(self) -> bool:
        return self.piece is None or self.target is not None

    @property
    def action(self) -> Action:
        """The move or pass proposed. Ask `is_action` first."""
        return None if self.piece is None or self.target is None else PieceMove(self.piece, self.target)


def parse_piece(text: str) -> Piece:
    """Read a piece such as `wA1` or `bQ`, in any letter case."""
    if not re.fullmatch(_PIECE, text, re.IGNORECASE | re.ASCII):
        raise TutorError(
            f"{quoted(text)} is not a piece. Write w or b, then one of Q S B G A M L P, then its number: wA1, bQ."
        )
    piece = Piece(Colour(text[0].lower()), Insect(text[1].upper()), int(text[2:] or 1))
    if not text[2:] and piece.is_numbered:
        raise TutorError(f"{quoted(text)} needs a number. Did you mean '{piece}'?")
    return piece


def parse_piece_on(board: Board, text: str) -> Piece:
    """Read a piece that must be on the table."""
    piece = parse_piece(text)
    if piece not in board.where:
        raise TutorError(f"{piece} is not on the table.")
    return piece


def parse_move(position: Position, text: str) -> Proposal:
    """Read one move of a record."""
    text = text.strip()
    if text.lower() == "pass":
        return Proposal()
    found = _MOVE.fullmatch(text)
    if not found or (found[2] and found[4]):
        raise TutorError(f"{quoted(text)} is not a move. {_correction(text)}")
    piece, board = parse_piece(found[1]), position.board
    if not found[3]:
        if board.stacks:
            raise TutorError(f"{quoted(text)} needs a place, such as '{piece} {board.stacks[max(board.stacks)][-1]}-'.")
        return Proposal(piece, ORIGIN)
    anchor = parse_piece(found[3])
    target = board.where.get(anchor)
    way = BEFORE.get(found[2]) or AFTER.get(found[4])
    return Proposal(piece, target.step(way) if target is not None and way else target, anchor)


def _correction(text: str) -> str:
    if "\b" in text:
        return "A backslash was read as an escape: put the text in single quotes."
    words = [word.strip("-/\\") for word in text.split()]
    if 0 < len(words) <= 2:
        for word in words:
            try:
                parse_piece(word)
            except TutorError as error:
                return str(error)
    return "Write a piece and a place, such as 'wA1 -bQ' or 'wA1 bQ/', with ';' between moves."


class Place(NamedTuple):
    """A hex named from a piece: so many steps one way, then perhaps so many another."""

    anchor: Piece
    legs: tuple[tuple[int, Direction], ...]


def locate(board: Board, proposal: Proposal, *, by_sight: bool = False) -> Place | None:
    """Name a proposal's target by the piece that the user chose, or else by the nearest other piece.

    `by_sight` avoids a piece that is hidden under the mover.
    """
    piece, target, anchor = proposal
    if target is None or not board.stacks:
        return None
    if anchor not in board.where:
        others = {at: rest for at, stack in board.stacks.items() if (rest := [p for p in stack if p != piece])}
        near = [at for at in (target, *target.neighbours()) if at in others]
        near.sort(key=lambda at: by_sight and at != target and board.top(at) == piece)
        if near:
            anchor = others[near[0]][-1]
        else:
            at = min(board.stacks, key=lambda at: (at.distance(target), at.direction_to(target) is None, at))
            anchor = board.stacks[at][-1]
    assert anchor is not None
    return Place(anchor, _legs(board.where[anchor], target))


def _legs(source: Hex, target: Hex) -> tuple[tuple[int, Direction], ...]:
    if source == target:
        return ()
    distance = source.distance(target)
    if straight := source.direction_to(target):
        return ((distance, straight),)
    way = next(way for way in DIRECTIONS if source.step(way).distance(target) < distance)
    count = next(count for count in range(1, distance) if source.step(way, count).direction_to(target))
    return ((count, way), *_legs(source.step(way, count), target))


def format_proposal(board: Board, proposal: Proposal) -> str:
    """Standard notation where it can name the hex, and otherwise words that can be typed back in."""
    if proposal.piece is None:
        return "pass"
    place = locate(board, proposal)
    if place is None:
        return f"{proposal.piece} by {proposal.anchor}" if proposal.anchor else str(proposal.piece)
    if not place.legs:
        return f"{proposal.piece} {place.anchor}"
    if len(place.legs) == 1 and place.legs[0][0] == 1:
        return f"{proposal.piece} {_TEMPLATES[place.legs[0][1]].format(place.anchor)}"
    return f"{proposal.piece} {' '.join(f'{count} {way}' for count, way in place.legs)} of {place.anchor}"


def format_action(board: Board, action: Action) -> str:
    return format_proposal(board, Proposal.from_action(action))


def format_line(position: Position, actions: Iterable[Action]) -> list[str]:
    """Moves that follow one another from a position."""
    texts = []
    for action in actions:
        texts.append(format_action(position.board, action))
        position = position.after(action)
    return texts
