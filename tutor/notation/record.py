"""A game as it was read, and the replay that every record format shares."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from tutor.errors import TutorError
from tutor.notation.moves import Proposal
from tutor.rules.game import Game
from tutor.rules.hexes import Hex
from tutor.rules.moves import is_legal
from tutor.rules.pieces import Insect
from tutor.rules.position import Position

MAX_PLIES = 10_000
_Entry = TypeVar("_Entry")


@dataclass(frozen=True)
class Record:
    """A game up to its last good move. At most one of `refused` and `damage` says why it stops there."""

    game: Game
    notes: tuple[str, ...] = ()
    refused: Proposal | None = None  # the next move, which is illegal
    damage: str = ""  # why the next move cannot be read
    labels: Mapping[str, Hex] = field(default_factory=dict)

    def noting(self, *notes: str) -> Record:
        return replace(self, notes=(*self.notes, *notes))

    def at_ply(self, ply: int) -> Record:
        """The record cut short after this many plies."""
        if 0 <= ply <= self.game.ply:
            return replace(self, game=self.game.history()[ply], refused=None, damage="")
        if ply > 0 and (self.refused is not None or self.damage):
            return self
        raise TutorError(f"There is no ply {ply}: choose from 0 to {self.game.ply}.")


def replay(start: Position, entries: Iterable[_Entry], read: Callable[[Position, _Entry], Proposal]) -> Record:
    """Play through a record's entries, as far as they can be read and are legal."""
    entries = list(entries)
    if len(entries) > MAX_PLIES:
        raise TutorError(f"The game has {len(entries):,} plies. The limit is {MAX_PLIES:,}.")
    game = Game(start)
    notes: dict[str, str] = {}
    for entry in entries:
        position = game.position
        try:
            proposal = read(position, entry)
        except TutorError as error:
            return Record(game, tuple(notes.values()), damage=f"Ply {game.ply + 1}: {error}")
        piece = proposal.piece
        if piece is not None and piece not in position.board.where:
            if piece.insect is Insect.QUEEN and not position.placed(piece.colour) and not start.queen_first:
                record = replay(start._replace(queen_first=True), entries, read)
                return record.noting("This game opens with a Queen, so it is read with that older rule allowed.")
            if position.game_type.has(piece) and piece not in position.next_in_hand(piece.colour):
                notes["order"] = "Pieces are placed out of number order. That breaks no rule; exports renumber them."
        if not proposal.is_action or not is_legal(position, proposal.action):
            return Record(game, tuple(notes.values()), refused=proposal)
        game = game.after(proposal.action)
    return Record(game, tuple(notes.values()))
