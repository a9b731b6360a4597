"""This module finds what an action changed: the pins that it made and released, and whether the game is over."""

from tutor.explainer.evidence import Aftermath
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.game import GameState
from tutor.rules.moves import is_legal
from tutor.rules.position import PASS
from tutor.rules.repetition import DRAWING_COUNT, occurrences


def aftermath(game: GameState, plies: list[int] | None = None) -> Aftermath:
    """Return what the last action of a game changed.

    `plies` are those after which this same position has stood. They are looked for if they are not given.
    """
    assert game.previous is not None
    before = game.previous.position
    after = game.position
    pinned_before = pinned_pieces(before.board)
    pinned_after = pinned_pieces(after.board)
    newly_pinned = tuple(piece for piece in pinned_after if piece not in pinned_before)
    no_longer_pinned = (piece for piece in pinned_before if piece not in pinned_after)
    plies = plies or occurrences(game)
    return Aftermath(
        pinned=newly_pinned,
        released=tuple(piece for piece in no_longer_pinned if not after.board.is_covered(piece)),
        self_pinned=tuple(piece for piece in newly_pinned if piece.colour is before.to_move),
        result=after.result(),
        repeated_at=tuple(plies) if len(plies) >= DRAWING_COUNT else (),
        stands_twice=len(plies) == DRAWING_COUNT - 1,
        must_pass=is_legal(after, PASS),
    )
