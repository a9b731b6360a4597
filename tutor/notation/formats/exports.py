"""Writing a game or its position in each format."""

from functools import lru_cache

from tutor.notation.formats.hop import format_hop
from tutor.notation.formats.pgn import format_pgn
from tutor.notation.formats.uhp import format_game_string
from tutor.notation.record import Record
from tutor.rules.game import GameState


def export(record: Record, form: str) -> str:
    """`form` is uhp, pgn, hop or yaml."""
    if form == "yaml":
        from tutor.notation.formats.yaml_position import format_yaml_position  # PyYAML is slow to import

        return format_yaml_position(record.game.position, record.labels)
    if form == "pgn":
        return format_pgn(record)
    return (format_hop(record.game.position) if form == "hop" else format_game_string(record.game)) + "\n"


@lru_cache(maxsize=64)  # a page's address asks at every tap, and the game seldom differs
def exact_text(game: GameState) -> str:
    """Text that keeps the pieces' numbers, as HOP does not: the moves if they do and are few enough, or a diagram."""
    is_in_order = all(
        one.action is None
        or one.action.piece
        in (*one.previous.position.board.where, *one.previous.position.next_in_hand(one.action.piece.colour))
        for one in game.history()
        if one.previous
    )
    return export(Record(game), "yaml" if game.is_set_up or game.ply > 300 or not is_in_order else "uhp").strip()
