"""Names for saved files, which say what is in them. Like exported games, they are in English."""

import re
from datetime import date

from tutor.language.catalogue import english
from tutor.language.message import Words
from tutor.notation.record import Record
from tutor.rules.game import move_number

_LONGEST_PART = 48
_NOT_A_LETTER_OR_DIGIT = re.compile(r"[\W_]+")


def answer_stem(headline: Words) -> str:
    """Return a name with no suffix for a file about an answer, such as "hive-that-ant-is-pinned"."""
    return _stem(english(headline))


def game_stem(record: Record, today: date) -> str:
    """Return a name with no suffix for a game's file: "hive-ana-v-ben", or "hive-game-2026-05-01" with no players."""
    return _stem(english(record.pairing) or f"game {today}")


def position_stem(record: Record, today: date) -> str:
    """Return a name with no suffix for a position's file, such as "hive-ana-v-ben-black-move-12"."""
    game = record.game
    if game.is_set_up or not game.ply:
        return _stem(f"position {today}")
    mover = game.position.to_move.opponent
    return f"{game_stem(record, today)}-{mover.name.lower()}-move-{move_number(game.ply)}"


def _stem(text: str) -> str:
    """Return a text as a name that any system takes: small letters and digits, with hyphens between the words."""
    words = _NOT_A_LETTER_OR_DIGIT.sub("-", text.lower().replace("'", ""))
    return f"hive-{words.strip('-')[:_LONGEST_PART]}".rstrip("-")
