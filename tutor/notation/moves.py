"""This module reads and writes standard move notation, as UHP and game records have it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from tutor.errors import TutorError, excerpt
from tutor.language.message import Message, Words, sentences
from tutor.rules.board import Board
from tutor.rules.hexes import DIRECTIONS, ORIGIN, Direction, Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.rules.position import Action, PieceMove, Position

STAR = "*"  # This is the label of the hex that a diagram marks with a star.
MAX_DISTANCE = 30  # Nothing may be proposed further from the hive than this many hexes.
# A sign stands before or after a piece, as in "-bQ" and "bQ/", and names the hex on that side of it.
BEFORE = {"-": Direction.WEST, "\\": Direction.NORTH_WEST, "/": Direction.SOUTH_WEST}
AFTER = {"-": Direction.EAST, "/": Direction.NORTH_EAST, "\\": Direction.SOUTH_EAST}
_TEMPLATES = {way: sign + "{}" for sign, way in BEFORE.items()} | {way: "{}" + sign for sign, way in AFTER.items()}
_PIECE = r"[wb][qsbgamlp][0-9]?"  # "wA1" or "bQ"
_MOVE = re.compile(  # "wA1", "wA1 -bQ", "wA1 bQ/" or "wB1 bQ"
    rf"(?P<piece>{_PIECE})(?:\s*+(?P<before>[-/\\])?\s*+(?P<anchor>{_PIECE})\s*+(?P<after>[-/\\])?)?",
    re.IGNORECASE | re.ASCII,
)

Leg = tuple[int, Direction]  # A leg is so many steps in one direction.


class Proposal(NamedTuple):
    """A proposal is anything that a learner or a record can put forward, legal or not.

    With no piece it is a pass. A piece with no target asks where it can go, unless there is an anchor: then a record
    has named the place by a piece that is not on the table.
    """

    piece: Piece | None = None
    target: Hex | None = None
    anchor: Piece | None = None  # This is the piece that the place was named by.

    @classmethod
    def from_action(cls, action: Action) -> Proposal:
        """Return the proposal of a move or a pass."""
        return cls() if action is None else cls(action.piece, action.target)

    @property
    def is_action(self) -> bool:
        """A proposal is an action if it is a pass, or has both a piece and a target."""
        return self.piece is None or self.target is not None

    @property
    def action(self) -> Action:
        """The action is the move or pass that is proposed. Ask `is_action` first."""
        if self.piece is None or self.target is None:
            return None
        return PieceMove(self.piece, self.target)


def parse_piece(text: str) -> Piece:
    """Read a piece such as `wA1` or `bQ`, in any letter case."""
    if not re.fullmatch(_PIECE, text, re.IGNORECASE | re.ASCII):
        raise TutorError(Message("notation-not-a-piece", text=excerpt(text)))
    digit = text[2:]
    piece = Piece(Colour(text[0].lower()), Insect(text[1].upper()), int(digit or 1))
    if not digit and piece.is_numbered:
        raise TutorError(Message("notation-needs-a-number", text=excerpt(text), guess=str(piece)))
    return piece


def parse_piece_on(board: Board, text: str) -> Piece:
    """Read a piece that must be on the table."""
    piece = parse_piece(text)
    if piece not in board.where:
        raise TutorError(Message("notation-not-on-table", piece=str(piece)))
    return piece


def parse_move(position: Position, text: str) -> Proposal:
    """Read one move of a record."""
    text = text.strip()
    if text.lower() == "pass":
        return Proposal()
    move = _MOVE.fullmatch(text)
    if not move or (move["before"] and move["after"]):
        raise TutorError(sentences(Message("notation-not-a-move", text=excerpt(text)), _correction(text)))
    board = position.board
    piece = parse_piece(move["piece"])
    if not move["anchor"]:
        if board.stacks:
            example = f"{piece} {board.top(max(board.stacks))}-"
            raise TutorError(Message("notation-needs-a-place", text=excerpt(text), example=example))
        return Proposal(piece, ORIGIN)
    anchor = parse_piece(move["anchor"])
    target = board.where.get(anchor)
    direction = BEFORE.get(move["before"]) or AFTER.get(move["after"])
    if target is not None and direction:
        target = target.step(direction)
    return Proposal(piece, target, anchor)


def _correction(text: str) -> Words:
    """Return advice on how to mend a text that is not a move."""
    if "\b" in text:
        return Message("notation-backslash-escaped")
    words = text.split()
    if len(words) <= 2:
        for word in words:
            try:
                parse_piece(word.strip("-/\\"))
            except TutorError as error:
                return error.words
    return Message("notation-how-to-write")


class Place(NamedTuple):
    """A place is a hex that is named from a piece: so many steps one way, then perhaps so many another."""

    anchor: Piece
    legs: tuple[Leg, ...]


def locate(board: Board, proposal: Proposal, *, by_sight: bool = False) -> Place | None:
    """Name a proposal's target by the piece that the user chose, or else by the nearest other piece.

    `by_sight` avoids a piece that is hidden under the mover.
    """
    piece, target, anchor = proposal
    if target is None or not board.stacks:
        return None
    if anchor is None or anchor not in board.where:
        anchor = _touching_piece(board, piece, target, by_sight=by_sight) or _nearest_piece(board, target)
    return Place(anchor, _legs(board.where[anchor], target))


def _touching_piece(board: Board, mover: Piece | None, target: Hex, *, by_sight: bool) -> Piece | None:
    """Return a piece on the target or beside it that is on top once the mover is lifted, if there is one."""
    under_the_mover = None
    for hex_ in (target, *target.neighbours()):
        others = [piece for piece in board.stack(hex_) if piece != mover]
        if not others:
            continue
        if not by_sight or hex_ == target or board.top(hex_) != mover:
            return others[-1]
        under_the_mover = others[-1]
    return under_the_mover


def _nearest_piece(board: Board, target: Hex) -> Piece:
    """Return the top piece that is nearest to a hex. Of two equally near, one in a straight line is preferred."""
    nearest = min(board.stacks, key=lambda hex_: (hex_.distance(target), hex_.direction_to(target) is None, hex_))
    return board.stacks[nearest][-1]


def _legs(source: Hex, target: Hex) -> tuple[Leg, ...]:
    if source == target:
        return ()
    distance = source.distance(target)
    if straight := source.direction_to(target):
        return ((distance, straight),)
    way = next(way for way in DIRECTIONS if source.step(way).distance(target) < distance)
    count = next(count for count in range(1, distance) if source.step(way, count).direction_to(target))
    return ((count, way), *_legs(source.step(way, count), target))


def format_proposal(board: Board, proposal: Proposal) -> str:
    """Write a proposal in standard notation, or in the grammar of typed moves if notation cannot name its hex."""
    if proposal.piece is None:
        return "pass"
    place = locate(board, proposal)
    if place is None:
        return f"{proposal.piece} by {proposal.anchor}" if proposal.anchor else str(proposal.piece)
    match place.legs:
        case []:
            return f"{proposal.piece} {place.anchor}"
        case [(1, direction)]:
            return f"{proposal.piece} {_TEMPLATES[direction].format(place.anchor)}"
    legs = " ".join(f"{count} {direction.name.lower().replace('_', '-')}" for count, direction in place.legs)
    return f"{proposal.piece} {legs} of {place.anchor}"


def format_action(board: Board, action: Action) -> str:
    """Write a move or a pass, as `format_proposal` does."""
    return format_proposal(board, Proposal.from_action(action))


def format_line(position: Position, actions: Iterable[Action]) -> list[str]:
    """Write moves that follow one another from a position."""
    texts = []
    for action in actions:
        texts.append(format_action(position.board, action))
        position = position.after(action)
    return texts
