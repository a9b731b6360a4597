"""This module writes a game, or its position, in the format that is asked for."""

from functools import lru_cache
from itertools import pairwise

from tutor.notation.formats.hop import format_hop
from tutor.notation.formats.pgn import format_pgn
from tutor.notation.formats.uhp import format_game_string
from tutor.notation.record import Record
from tutor.rules.game import GameState

_MOST_PLIES = 300  # A longer game is given by its position, which is shorter than its moves.


def export(record: Record, form: str) -> str:
    """Return a record as the text of a file. The form is uhp, pgn, hop or yaml."""
    if form == "yaml":
        from tutor.notation.formats.yaml_position import format_yaml_position  # PyYAML is slow to import.

        return format_yaml_position(record.game.position, record.labels)
    if form == "pgn":
        return format_pgn(record)
    if form == "hop":
        return format_hop(record.game.position) + "\n"
    return format_game_string(record.game) + "\n"


@lru_cache(maxsize=64)  # A page's address asks at every tap, and the game seldom differs.
def exact_text(game: GameState) -> str:
    """Return a text that keeps the pieces' numbers, as HOP does not. It is a game string if it can be, or a diagram."""
    needs_a_diagram = game.is_set_up or game.ply > _MOST_PLIES or not _is_placed_in_order(game)
    return export(Record(game), "yaml" if needs_a_diagram else "uhp").strip()


def _is_placed_in_order(game: GameState) -> bool:
    """Return whether like pieces were placed in order of number, so that a game string would renumber none."""
    for before, after in pairwise(game.history()):
        if after.action is not None:
            piece = after.action.piece
            if piece not in before.position.board.where and piece not in before.position.next_in_hand(piece.colour):
                return False
    return True
