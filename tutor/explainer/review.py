"""Going over a game: what each ply did."""

from itertools import pairwise
from typing import NamedTuple

from tutor.notation.moves import Proposal, format_proposal
from tutor.notation.record import Record
from tutor.rules.moves import relocated_by
from tutor.rules.repetition import all_occurrences


class Ply(NamedTuple):
    """One ply in a game's list of moves. It holds no position, so another process can send a long list cheaply."""

    text: str
    is_relocation: bool
    repeats: list[int]  # every ply of the game after which this same position stands


def plies_of(record: Record) -> list[Ply]:
    plies = []
    steps = pairwise(record.game.history())
    for index, ((before, after), repeats) in enumerate(zip(steps, all_occurrences(record.game)[1:], strict=True)):
        spelling = record.spellings[index] if record.spellings else Proposal.from_action(after.action)
        is_relocation = after.action is not None and bool(relocated_by(before.position, after.action))
        plies.append(Ply(format_proposal(before.position.board, spelling), is_relocation, repeats))
    return plies
