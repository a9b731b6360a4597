"""What an action changed: pins made and released, and whether the game is over."""

from tutor.explainer.evidence import Aftermath
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.game import GameState
from tutor.rules.moves import is_legal
from tutor.rules.position import PASS
from tutor.rules.repetition import DRAWING_COUNT, occurrences


def aftermath(game: GameState, plies: list[int] | None = None) -> Aftermath:
    """What the last action of a game changed. `plies` are the position's occurrences, if they are known."""
    assert game.previous is not None
    before, now = game.previous.position, game.position
    was, is_now = pinned_pieces(before.board), pinned_pieces(now.board)
    pinned = tuple(piece for piece in is_now if piece not in was)
    plies = plies or occurrences(game)
    return Aftermath(
        pinned=pinned,
        released=tuple(piece for piece in was if piece not in is_now and not now.board.is_covered(piece)),
        self_pinned=tuple(piece for piece in pinned if piece.colour is before.to_move),
        result=now.result(),
        repeated_at=tuple(plies) if len(plies) >= DRAWING_COUNT else (),
        must_pass=is_legal(now, PASS),
    )
