"""Writing a game or its position in each format."""

from tutor.notation.hop import format_hop
from tutor.notation.pgn import format_pgn
from tutor.notation.record import Record
from tutor.notation.uhp import format_game_string


def export(record: Record, form: str) -> str:
    """`form` is uhp, pgn, hop or yaml."""
    if form == "yaml":
        from tutor.notation.yamlposition import format_yaml_position  # PyYAML is slow to import

        return format_yaml_position(record.game.position, record.labels)
    if form == "pgn":
        return format_pgn(record)
    return (format_hop(record.game.position) if form == "hop" else format_game_string(record.game)) + "\n"
