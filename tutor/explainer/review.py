"""Going over a game: what each ply did."""

from collections.abc import Hashable
from typing import NamedTuple

from tutor.explainer.aftermath import aftermath
from tutor.explainer.evidence import Aftermath
from tutor.notation.moves import Proposal, format_proposal
from tutor.notation.record import Record
from tutor.rules.game import GameState
from tutor.rules.moves import relocated_by
from tutor.rules.repetition import identity


class Ply(NamedTuple):
    game: GameState  # as it stood after this ply
    text: str
    aftermath: Aftermath
    is_relocation: bool
    repeats: list[int]  # every ply of the game after which this same position stands


def plies_of(record: Record) -> list[Ply]:
    start, *rest = record.game.history()
    seen: dict[Hashable, list[int]] = {identity(start.position): [0]}
    plies, before = [], start.position
    for later, spelling in zip(
        rest, record.spellings or [Proposal.from_action(one.action) for one in rest], strict=False
    ):
        same = seen.setdefault(identity(later.position), [])
        same.append(later.ply)
        is_relocation = later.action is not None and bool(relocated_by(before, later.action))
        plies.append(
            Ply(later, format_proposal(before.board, spelling), aftermath(later, same[:3]), is_relocation, same)
        )
        before = later.position
    return plies
