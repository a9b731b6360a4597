"""This module writes PGN, and reads its results. The rest of PGN is read as any pasted game is."""

from __future__ import annotations

import re

from tutor.language.catalogue import english
from tutor.notation.formats.uhp import move_texts, state
from tutor.notation.record import Record
from tutor.rules.position import Result

RESIGNATION = "resignation"  # The tag Termination has this value in a game that the loser gave up.
_RESULTS = {result.lower(): result for result in Result} | {
    "1-0": Result.WHITE_WINS,
    "0-1": Result.BLACK_WINS,
    "1/2-1/2": Result.DRAW,
    "½-½": Result.DRAW,
}
_DASH = re.compile(r"[\u2010-\u2015]")  # an en dash, or another that a word processor puts for "-"


def parse_result(text: str) -> Result | None:
    """Return the result that a text such as "1-0" or "WhiteWins" gives, if it gives one."""
    return _RESULTS.get(_DASH.sub("-", text.lower().replace(" ", "")))


def format_pgn(record: Record) -> str:
    """Write a played game as PGN."""
    game = record.game
    white, black = (english(name).replace("\\", "\\\\").replace('"', '\\"') for name in record.players)
    result = game.position.result() or record.claimed or state(game)
    tags = {"GameType": game.position.game_type, "White": white, "Black": black, "Result": result}
    if record.resigner and not game.position.result():
        tags["Termination"] = RESIGNATION
    tag_lines = [f'[{name} "{value}"]' for name, value in tags.items()]
    move_lines = [f"{ply}. {text}" for ply, text in enumerate(move_texts(game), 1)]
    return "\n".join([*tag_lines, "", *move_lines]) + "\n"
