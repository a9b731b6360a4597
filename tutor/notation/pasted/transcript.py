"""This module holds the moves that were found in a text, and turns them into a record."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tutor.errors import TutorError, excerpt
from tutor.language.message import Message, Words
from tutor.notation.formats.pgn import RESIGNATION, parse_result
from tutor.notation.formats.uhp import Header, implied_game_type, parse_game_type, parse_header
from tutor.notation.moves import Proposal, parse_move
from tutor.notation.pasted import tokens
from tutor.notation.record import Record, pairing_of, player_name, replay, skipped_note
from tutor.rules.moves import is_legal
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.rules.position import Position

LONGEST_TITLE = 60
# "wA1" or "bQ". The groups are set only for a name that lacks its number, such as "wA".
_NAME = re.compile(r"(?P<colour>[wb])(?P<insect>[sbga])(?![0-9])|[wb][a-z][0-9]?", re.IGNORECASE)
_BLACK_PIECE = re.compile("b[a-z][0-9]?", re.IGNORECASE)  # "bS1"


class TwoLines(NamedTuple):
    """A move was joined from two lines, in a game that has one move to a line."""

    ply: int


class NumbersJump(NamedTuple):
    """The moves' numbers leave one out."""

    ply: int
    before: int
    after: int


class HiddenMove(NamedTuple):
    """Some words that were passed over hold what looks like a move."""

    ply: int
    text: str


Doubt = TwoLines | NumbersJump | HiddenMove  # From its ply on, the text may not be the game that was played.


@dataclass
class Transcript:
    """A transcript is one game's share of a text, with its moves not yet read."""

    header: list[str] = field(default_factory=list)  # These are a game string's fields before its moves.
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    result: str = ""  # This is as the text has it, such as "1-0".
    ends_by_resignation: bool = False
    resigner: Colour | None = None  # If the text does not say who resigned, it was the side to move.
    skipped: list[str] = field(default_factory=list)
    damage: Words = ""
    doubt: Doubt | None = None  # This is the first, if there are several.

    @property
    def players(self) -> tuple[str, str]:
        """The players are White and Black, as the tags name them."""
        return player_name(self.tags.get("white", "")), player_name(self.tags.get("black", ""))

    @property
    def title(self) -> Words:
        """The title names the players, or else shows how the game begins."""
        if self.tags:
            return pairing_of(self.players)
        return ";".join([*self.header, *self.moves[:9]])[:LONGEST_TITLE]

    def read(self, queen_first: bool) -> Record:
        """Replay the game."""
        header = parse_header(self.header)
        if game_type := self.tags.get("gametype"):
            header = header._replace(game_type=parse_game_type(game_type))
        is_bare = not self.header and not self.tags  # In a program's record, Black moving first is simply illegal.
        if is_bare and self.moves and _BLACK_PIECE.fullmatch(self.moves[0]):
            raise TutorError(Message("pasted-black-first"))
        start = Position(game_type=header.game_type or implied_game_type(self.moves), queen_first=queen_first)
        record = replay(start, self.moves, _proposal)
        if record.refused is not None and (misfit := self._misfit(record.game.ply + 1, header)):
            record = replace(record, refused=None, damage=misfit)
        record = record.damaged(self.damage).noting(*self._notes(record, header))
        claimed = header.result or parse_result(self.tags.get("result", "")) or parse_result(self.result)
        record = replace(record, players=self.players, claimed=claimed)
        if self.ends_by_resignation:
            return record.resigned_by(self.resigner or record.game.position.to_move)
        if claimed and claimed.winner and self.tags.get("termination", "").lower() == RESIGNATION:
            return record.resigned_by(claimed.winner.opponent)
        return record

    def _misfit(self, ply: int, header: Header) -> Message | None:
        """Return why the text may have been spoilt on the way to a refused ply. The move is then not called illegal."""
        move = excerpt(self.moves[ply - 1])
        match self.doubt:
            case TwoLines(since) if since <= ply:
                return Message("pasted-misfit-two-lines", ply=ply, move=move)
            case NumbersJump(since, before, after) if since <= ply:
                return Message("pasted-misfit-numbers-jump", ply=ply, move=move, before=before, after=after)
            case HiddenMove(since, text) if since <= ply:
                return Message("pasted-misfit-hidden-move", ply=ply, move=move, text=excerpt(text))
        count = len(self.moves)
        if ply == count and count < (header.plies or 0):
            return Message("pasted-misfit-cut-off", ply=ply, move=move)
        if ply == count - 1 and not tokens.MOVE.fullmatch(self.moves[-1]):
            return Message("pasted-misfit-before-junk", ply=ply, move=move, next=excerpt(self.moves[-1]))
        return None

    def _notes(self, record: Record, header: Header) -> list[Words]:
        position = record.game.position
        notes: list[Words] = []
        if header.game_type is None:
            notes.append(Message("pasted-no-game-type", game_type=str(position.game_type)))
        if self.skipped:
            notes.append(skipped_note(self.skipped))
        if header.plies is not None and len(self.moves) < header.plies:
            notes.append(Message("pasted-fewer-moves", promised=header.plies, plies=len(self.moves)))
        if any(name["insect"] for move in self.moves if move.lower() != "pass" for name in _NAME.finditer(move)):
            notes.append(Message("pasted-no-numbers"))
        is_refused_on_top = record.refused is not None and record.refused.target in position.board.stacks
        if is_refused_on_top and not any("\\" in move for move in self.moves):
            notes.append(Message("pasted-no-backslash"))
        return notes


def _proposal(position: Position, text: str) -> Proposal:
    """Read a move whose pieces may lack their numbers, if there is no doubt which is meant."""
    spellings = _numbered_spellings(position, text)
    if spellings == [text]:
        return parse_move(position, text)
    proposals = {spelling: parse_move(position, spelling) for spelling in spellings}
    legal = [spelling for spelling, move in proposals.items() if move.is_action and is_legal(position, move.action)]
    first, *others = legal or proposals
    if others:
        raise TutorError(
            Message("pasted-unclear-number", move=excerpt(text), first=excerpt(first), second=excerpt(others[0]))
        )
    return proposals[first]


def _numbered_spellings(position: Position, text: str) -> list[str]:
    """Return every way to fill in the numbers that a move's pieces lack, in order."""
    if not tokens.MOVE.fullmatch(text) and not tokens.PIECE.fullmatch(text):
        return [text]
    names = list(_NAME.finditer(text))
    spellings = [text]
    for name in reversed(names):  # Going from the right keeps the places of the names that are still to do.
        if name["insect"]:
            numbers = _possible_numbers(position, name, is_mover=name is names[0])
            end = name.end()
            spellings = [f"{spelling[:end]}{number}{spelling[end:]}" for spelling in spellings for number in numbers]
    return sorted(spellings)


def _possible_numbers(position: Position, name: re.Match[str], *, is_mover: bool) -> list[int]:
    """Return the numbers that a name such as "wA" can have. Only the mover can be a piece in hand."""
    colour = Colour(name["colour"].lower())
    insect = Insect(name["insect"].upper())
    pieces: list[Piece] = [*position.board.where, *(position.next_in_hand(colour) if is_mover else [])]
    return [piece.number for piece in pieces if piece.colour is colour and piece.insect is insect] or [1]
