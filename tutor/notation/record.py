"""A game as it was read, and the replay that every record format shares."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from tutor.errors import TutorError, printable, quoted
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.moves import is_legal
from tutor.rules.pieces import Colour, Insect
from tutor.rules.position import Position, Result
from tutor.rules.repetition import first_draw

MAX_PLIES = 10_000
MAX_GAMES = 50_000
_LONGEST_NAME = 60
_Ply = TypeVar("_Ply")


@dataclass(frozen=True)
class Record:
    """A game up to its last good move. At most one of `refused` and `damage` says why it stops there."""

    game: GameState
    notes: tuple[str, ...] = ()
    refused: Proposal | None = None  # the next move, which is illegal
    damage: str = ""  # why the next move cannot be read
    labels: Mapping[str, Hex] = field(default_factory=dict)
    players: tuple[str, str] = ("", "")
    claimed: Result | None = None  # the result as the record has it; the board's comes first
    ending: str = ""  # how the record says that came about
    spellings: tuple[Proposal, ...] = ()  # each ply with the piece that the record names its place by
    place: str = ""  # the file, and which of its games

    @property
    def pairing(self) -> str:
        white, black = (name or "?" for name in self.players)
        return f"{white} v {black}" if any(self.players) else ""

    @property
    def winner(self) -> Colour | None:
        result = self.game.position.result() or self.claimed
        return result.winner if result else None

    @property
    def is_whole(self) -> bool:
        return self.refused is None and not self.damage

    def damaged(self, damage: str) -> Record:
        """With a reason for stopping, unless it stops sooner."""
        return replace(self, damage=damage) if self.is_whole else self

    def noting(self, *notes: str) -> Record:
        return replace(self, notes=(*self.notes, *notes))

    def at_ply(self, ply: int) -> Record:
        """The record cut short after this many plies."""
        if ply == self.game.ply and self.is_whole:
            return self
        if 0 <= ply <= self.game.ply:
            return replace(self, game=self.game.history()[ply], refused=None, damage="", claimed=None, ending="")
        if ply > 0 and not self.is_whole:
            return self
        raise TutorError(f"There is no ply {ply}: choose from 0 to {self.game.ply}.")


class GameEntry(NamedTuple):
    """One game of a file, not yet replayed."""

    title: str
    read: Callable[[bool], Record]  # given whether the Queen may be placed first
    file: str = ""  # its name inside an archive


def player_name(text: str) -> str:
    return printable(" ".join(text[: _LONGEST_NAME * 2].split())[:_LONGEST_NAME])


def skipped_note(stretches: list[str]) -> str:
    """Say what was passed over, quoting first any stretch that names a piece."""
    naming = [text for text in stretches if re.search(r"\b[wb][QSBGAMLP][0-9]?\b", text)]
    sample = " ".join((naming or stretches)[0][:500].split())
    caution = " No move in it was taken as played." if naming else ""
    return f"Text round the moves was skipped: {quoted(sample)}{', and more' if stretches[1:] else ''}.{caution}"


def check_plies(count: int) -> None:
    if count > MAX_PLIES:
        raise TutorError(f"The game is longer than the limit of {MAX_PLIES:,} plies.")


def check_games(count: int) -> None:
    if count > MAX_GAMES:
        raise TutorError(f"There are more than {MAX_GAMES:,} games here, which is the limit. Split the file.")


def replay(start: Position, entries: Iterable[_Ply], read: Callable[[Position, _Ply], Proposal]) -> Record:
    """Play through a record's entries, as far as they can be read and are legal."""
    entries = list(entries)
    check_plies(len(entries))
    game, spellings = GameState(start), list[Proposal]()
    notes: dict[str, str] = {}

    def so_far() -> Record:
        return Record(game, tuple(notes.values()), spellings=tuple(spellings))

    for entry in entries:
        position = game.position
        try:
            proposal = read(position, entry)
        except TutorError as error:
            return so_far().damaged(f"Ply {game.ply + 1}: {error}")
        piece = proposal.piece
        if piece is not None and piece not in position.board.where:
            if piece.insect is Insect.QUEEN and not position.placed(piece.colour) and not start.queen_first:
                record = replay(start._replace(queen_first=True), entries, read)
                return record.noting("This game opens with a Queen, as some rulebooks allow, so it is read that way.")
            if position.game_type.has(piece) and piece not in position.next_in_hand(piece.colour):
                notes["order"] = "Pieces are placed out of number order. That breaks no rule; exports renumber them."
        if not proposal.is_action or not is_legal(position, proposal.action):
            return replace(so_far(), refused=proposal)
        game = game.after(proposal.action)
        spellings.append(proposal)
    if (plies := first_draw(game)) and plies[-1] < game.ply:
        notes["repetition"] = f"The whole record plays on past a draw by repetition at ply {plies[-1]}."
    return so_far()
