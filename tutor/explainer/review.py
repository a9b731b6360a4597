"""This module lists what each ply of a game did, for going over the game."""

from itertools import pairwise
from typing import NamedTuple

from tutor.notation.record import Record
from tutor.rules.moves import relocated_by
from tutor.rules.repetition import all_occurrences


class Ply(NamedTuple):
    """A ply is one entry in a game's list of moves. It holds no position, so a process can send a long list cheaply."""

    is_relocation: bool
    repeats: list[int]  # These are all the plies of the game after which this same position stands.


def plies_of(record: Record) -> list[Ply]:
    """Return what each ply of a record did."""
    plies = []
    repeats = all_occurrences(record.game)  # The first entry is for the position before any ply.
    for index, (before, after) in enumerate(pairwise(record.game.history())):
        is_relocation = after.action is not None and bool(relocated_by(before.position, after.action))
        plies.append(Ply(is_relocation, repeats[index + 1]))
    return plies
