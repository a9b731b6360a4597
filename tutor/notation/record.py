"""This module has a game as it was read, and the replay that every format of record shares."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from tutor.errors import TutorError, excerpt, printable
from tutor.language.message import Message, Words, sentences
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.moves import is_legal
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.rules.position import Position, Result
from tutor.rules.repetition import first_draw

MAX_PLIES = 10_000
MAX_GAMES = 50_000
_LONGEST_NAME = 60
_PIECE_NAME = re.compile(r"\b[wb][QSBGAMLP][0-9]?\b")  # "wA1" or "bQ"
_Ply = TypeVar("_Ply")


@dataclass(frozen=True)
class Record:
    """A record is a game up to its last good move. At most one of `refused` and `damage` says why it stops there."""

    game: GameState
    notes: tuple[Words, ...] = ()  # These are whole sentences about how it was read.
    refused: Proposal | None = None  # This is the next move, which is illegal.
    damage: Words = ""  # This says why the next move cannot be read.
    labels: Mapping[str, Hex] = field(default_factory=dict)  # These are the hexes that a diagram names.
    players: tuple[Words, Words] = ("", "")  # White's name comes first.
    claimed: Result | None = None  # This is the result as the record has it. The board's own result outranks it.
    ending: Words = ""  # This says how that result came about, with no full stop: "White resigned".
    spellings: tuple[Proposal, ...] = ()  # Each ply is here with the piece that the record names its place by.
    place: Words = ""  # This names the file, and which of its games this is.

    @property
    def pairing(self) -> Words:
        """The players are named as in "Ana v Ben". The pairing is empty if neither is known."""
        return pairing_of(self.players) if any(self.players) else ""

    @property
    def winner(self) -> Colour | None:
        """The winner is the side that won on the board, or else the one that the record says won."""
        result = self.game.position.result() or self.claimed
        return result.winner if result else None

    @property
    def is_whole(self) -> bool:
        """A record is whole if every move of it could be read and was legal."""
        return self.refused is None and not self.damage

    @property
    def resigner(self) -> Colour | None:
        """The resigner is the side that gave the game up, if the record says that one did."""
        return resigner_in(self.ending)

    def resigned_by(self, side: Colour) -> Record:
        """Return the record as one that ends with a side's resignation."""
        return replace(self, claimed=Result.win_for(side.opponent), ending=Message("record-resigned", side=side))

    def damaged(self, damage: Words) -> Record:
        """Return the record with a reason for stopping, unless it stops sooner."""
        return replace(self, damage=damage) if self.is_whole else self

    def noting(self, *notes: Words) -> Record:
        """Return the record with more notes."""
        return replace(self, notes=(*self.notes, *notes))

    def at_ply(self, ply: int) -> Record:
        """Return the record cut short after this many plies."""
        if ply == self.game.ply and self.is_whole:
            return self
        if 0 <= ply <= self.game.ply:
            return replace(self, game=self.game.history()[ply], refused=None, damage="", claimed=None, ending="")
        if ply > 0 and not self.is_whole:
            return self
        raise TutorError(Message("record-no-such-ply", ply=ply, last=self.game.ply))


class GameEntry(NamedTuple):
    """An entry is one game of a file, which has not been replayed yet."""

    title: Words
    read: Callable[[bool], Record]  # Its argument says whether the Queen may be placed first.
    file: str = ""  # This is the file's name inside an archive.


def player_name(text: str) -> str:
    """Return a name from a record, on one line, cut short and safe to print."""
    name = " ".join(text[: _LONGEST_NAME * 2].split())
    return printable(name[:_LONGEST_NAME])


def pairing_of(players: tuple[Words, Words]) -> Message:
    """Return the title of a game between two players. A question mark stands for a name that is not known."""
    white, black = players
    return Message("record-pairing", white=white or "?", black=black or "?")


def resigner_in(ending: Words) -> Colour | None:
    """Return the side that resigned, if a record's ending is a resignation."""
    return next((side for side in Colour if ending == Message("record-resigned", side=side)), None)


def damage_at(ply: int, cause: Words) -> Message:
    """Return the reason why a ply cannot be read, with the ply's number."""
    return Message("record-damage-at", ply=ply, cause=cause)


def skipped_note(stretches: list[str]) -> Words:
    """Return a note on the text that was passed over. It quotes a stretch that names a piece, if one does."""
    with_pieces = [text for text in stretches if _PIECE_NAME.search(text)]
    sample = " ".join((with_pieces or stretches)[0][:500].split())
    note = Message("record-text-skipped", text=excerpt(sample), stretches=len(stretches))
    return sentences(note, Message("record-no-skipped-move-played") if with_pieces else "")


def check_plies(count: int) -> None:
    """Raise TutorError if a game of this many plies is too long to read."""
    if count > MAX_PLIES:
        raise TutorError(Message("record-too-many-plies", limit=MAX_PLIES))


def check_games(count: int) -> None:
    """Raise TutorError if a file with this many games is too large to read."""
    if count > MAX_GAMES:
        raise TutorError(Message("record-too-many-games", limit=MAX_GAMES))


def replay(start: Position, entries: Iterable[_Ply], read: Callable[[Position, _Ply], Proposal]) -> Record:
    """Play through a record's entries, as far as they can be read and are legal."""
    entries = list(entries)
    check_plies(len(entries))
    game = GameState(start)
    spellings: list[Proposal] = []
    is_out_of_order = False

    def so_far() -> Record:
        notes = (Message("record-out-of-order"),) if is_out_of_order else ()
        return Record(game, notes, spellings=tuple(spellings))

    for entry in entries:
        position = game.position
        try:
            proposal = read(position, entry)
        except TutorError as error:
            return so_far().damaged(damage_at(game.ply + 1, error.words))
        piece = proposal.piece
        if piece is not None and piece not in position.board.where:
            if piece.insect is Insect.QUEEN and not position.placed(piece.colour) and not start.queen_first:
                return replay(start._replace(queen_first=True), entries, read).noting(Message("record-queen-first"))
            is_out_of_order |= _is_out_of_order(position, piece)
        if not proposal.is_action or not is_legal(position, proposal.action):
            return replace(so_far(), refused=proposal)
        game = game.after(proposal.action)
        spellings.append(proposal)
    repeated_plies = first_draw(game)
    if repeated_plies and repeated_plies[-1] < game.ply:
        return so_far().noting(Message("record-plays-past-draw", ply=repeated_plies[-1]))
    return so_far()


def _is_out_of_order(position: Position, piece: Piece) -> bool:
    """Return whether a piece in hand has a twin with a lower number that is still in hand too."""
    return position.game_type.has(piece) and piece not in position.next_in_hand(piece.colour)
