"""The moves that were found in a text, and how they become a record."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from tutor.errors import TutorError, quoted
from tutor.notation.formats.pgn import parse_result
from tutor.notation.formats.uhp import Header, implied_game_type, parse_game_type, parse_header
from tutor.notation.moves import Proposal, parse_move
from tutor.notation.pasted import tokens
from tutor.notation.record import Record, player_name, replay, skipped_note
from tutor.rules.moves import is_legal
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.rules.position import Position, Result

_UNNUMBERED = re.compile(r"([wb])([sbga])(?![0-9])|[wb][a-z][0-9]?", re.IGNORECASE)


@dataclass
class Transcript:
    header: list[str] = field(default_factory=list)  # a game string's fields before its moves
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    result: str = ""
    resigned: str | None = None  # the side's name, or nothing for the side to move
    skipped: list[str] = field(default_factory=list)
    damage: str = ""
    doubt: tuple[int, str] | None = None  # the first ply at which the text may have lost a move, and why

    @property
    def players(self) -> tuple[str, str]:
        return player_name(self.tags.get("white", "")), player_name(self.tags.get("black", ""))

    @property
    def title(self) -> str:
        if self.tags:
            return " v ".join(name or "?" for name in self.players)
        return ";".join([*self.header, *self.moves[:9]])[:60]

    def read(self, queen_first: bool) -> Record:
        header = parse_header(self.header)
        if tag := self.tags.get("gametype"):
            header = header._replace(game_type=parse_game_type(tag))
        is_bare = not self.header and not self.tags  # a program's record has no other convention to excuse it
        if is_bare and self.moves and re.fullmatch("b[a-z][0-9]?", self.moves[0], re.IGNORECASE):
            raise TutorError("Black moves first here, and a record starts with White. Set the position up instead.")
        start = Position(game_type=header.game_type or implied_game_type(self.moves), queen_first=queen_first)
        record = self._blaming_the_text(replay(start, self.moves, _proposal), header).damaged(self.damage)
        claimed = header.result or parse_result(self.tags.get("result", "")) or parse_result(self.result)
        record = replace(record, players=self.players, claimed=claimed).noting(*self._notes(record, header))
        if self.resigned is None:
            return record
        loser = Colour(self.resigned[0].lower()) if self.resigned else record.game.position.to_move
        return replace(record, claimed=Result.win_for(loser.opponent), ending=f"{loser.word} resigned")

    def _blaming_the_text(self, record: Record, header: Header) -> Record:
        """A move is not called illegal where the text may have been spoilt on the way to it."""
        ply, count = record.game.ply + 1, len(self.moves)
        if record.refused is None:
            return record
        if self.doubt and self.doubt[0] <= ply:
            cause = self.doubt[1]
        elif ply == count and count < (header.plies or 0):
            cause = "the text seems to be cut off there"
        elif ply == count - 1 and not tokens.MOVE.fullmatch(self.moves[-1]):
            cause = f"{quoted(self.moves[-1])}, which follows it, is not a move"
        else:
            return record
        return replace(record, refused=None, damage=f"Ply {ply}: {quoted(self.moves[ply - 1])} does not fit: {cause}.")

    def _notes(self, record: Record, header: Header) -> list[str]:
        notes, refused, board = [], record.refused, record.game.position.board
        if header.game_type is None:
            notes.append(f"No game type is given, so it is read as {record.game.position.game_type}.")
        if self.skipped:
            notes.append(skipped_note(self.skipped))
        if len(self.moves) < (header.plies or 0):
            notes.append(
                f"The header counts more turns than there are moves: it stands after ply {header.plies}, "
                f"and the moves end at ply {len(self.moves)}. The text may be cut short."
            )
        if any(found[1] for move in self.moves if move.lower() != "pass" for found in _UNNUMBERED.finditer(move)):
            notes.append("Some pieces have no number. Each is read as the only one that can be meant.")
        if refused and refused.target in board.stacks and not any("\\" in move for move in self.moves):
            notes.append("The text holds no backslash. If a chat or a shell has dropped them, paste it again.")
        return notes


def _proposal(position: Position, text: str) -> Proposal:
    """A move whose pieces may lack their numbers, if there is no doubt which is meant."""
    names = list(_UNNUMBERED.finditer(text)) if tokens.MOVE.fullmatch(text) or tokens.PIECE.fullmatch(text) else []
    if not any(name[1] for name in names):
        return parse_move(position, text)
    spellings = [text]
    for name in (name for name in reversed(names) if name[1]):
        kind = Colour(name[1].lower()), Insect(name[2].upper())
        held = position.next_in_hand(kind[0]) if name is names[0] else []
        pieces = [piece for piece in (*position.board.where, *held) if piece[:2] == kind] or [Piece(*kind)]
        spellings = [f"{one[: name.end()]}{piece.number}{one[name.end() :]}" for one in spellings for piece in pieces]
    choices = {spelling: parse_move(position, spelling) for spelling in sorted(spellings)}
    legal = [spelling for spelling, one in choices.items() if one.is_action and is_legal(position, one.action)]
    first, *others = legal or choices
    if others:
        raise TutorError(f"{quoted(text)} could be {quoted(first)} or {quoted(others[0])}. Give the pieces' numbers.")
    return choices[first]
