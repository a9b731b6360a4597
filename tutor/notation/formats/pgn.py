"""PGN's results, and writing PGN. It is read as any pasted game is."""

from __future__ import annotations

import re

from tutor.language.catalogue import english
from tutor.notation.formats.uhp import move_texts, state
from tutor.notation.record import Record
from tutor.rules.position import Result

_RESULTS = {result.lower(): result for result in Result} | {
    "1-0": Result.WHITE_WINS,
    "0-1": Result.BLACK_WINS,
    "1/2-1/2": Result.DRAW,
    "½-½": Result.DRAW,
}


def parse_result(text: str) -> Result | None:
    return _RESULTS.get(re.sub(r"[\u2010-\u2015]", "-", text.lower().replace(" ", "")))


def format_pgn(record: Record) -> str:
    game = record.game
    white, black = (re.sub(r'(["\\])', r"\\\1", english(name)) for name in record.players)
    result = game.position.result() or record.claimed or state(game)
    moves = [f"{ply}. {text}" for ply, text in enumerate(move_texts(game), 1)]
    tags = {"GameType": game.position.game_type, "White": white, "Black": black, "Result": result}
    return "\n".join([*(f'[{name} "{value}"]' for name, value in tags.items()), "", *moves]) + "\n"
