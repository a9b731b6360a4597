"""The labels in a review's list of plies. Each has a number and a move in columns, and then any tags."""

from tutor.coach.moments import Kind, Moment
from tutor.explainer.review import Ply
from tutor.language.message import Message, Words
from tutor.notation.moves import Proposal, format_proposal
from tutor.rules.game import GameState
from tutor.rules.repetition import DRAWING_COUNT


def start_row() -> Message:
    """Return the label of the position before the first move."""
    return Message("review-row", columns=f"{0:>3} ", tag=Message("review-tag-start"))


def ply_row(number: int, ply: Ply) -> Words:
    """Return a ply's label, which tags a relocation and a position that stands often enough to draw."""
    columns = _columns(number, ply.text)
    tags = []
    if ply.is_relocation:
        tags.append(Message("review-tag-relocation"))
    if len(ply.repeats) >= DRAWING_COUNT:
        tags.append(Message("review-tag-repetition"))
    match tags:
        case [tag]:
            return Message("review-row", columns=columns, tag=tag)
        case [first, second]:
            return Message("review-row-two-tags", columns=columns, first=first, second=second)
    return columns


def mistake_row(moment: Moment, ply: Ply) -> Message:
    """Return the label of a ply that missed or allowed a win."""
    tag = Message("review-tag-missed") if moment.kind is Kind.MISSED else Message("review-tag-loses")
    return Message("review-row", columns=_columns(moment.ply, ply.text), tag=tag)


def illegal_row(game: GameState, refused: Proposal) -> Message:
    """Return the label of the illegal move that follows a game's last good one."""
    columns = _columns(game.ply + 1, format_proposal(game.position.board, refused))
    return Message("review-row", columns=columns, tag=Message("review-tag-illegal"))


def _columns(number: int, notation: str) -> str:
    """Return a ply's number and its move, padded. They are the same in every language, and so is their width."""
    return f"{number:>3} {notation:<9}"
