"""Showing on the tiles whatever the text beside them goes by. A lesson's author is free to use numbers or codes."""

import re
from collections import Counter
from dataclasses import replace

from tutor.rules.pieces import Piece
from tutor.scenes.scene import Scene

_CODE = re.compile(r"\b[wb](?:[QMLP]|[SBGA][1-3])\b")


def beside(scene: Scene, text: str) -> Scene:
    pieces = {*scene.board.where, *(mark.ghost for mark in scene.marks.values() if mark.is_lifted and mark.ghost)}
    kinds = Counter(piece[:2] for piece in pieces)
    named = {piece[:2] for piece in pieces if piece.is_numbered and _is_named(piece, text) and kinds[piece[:2]] > 1}
    numbered = frozenset(piece for piece in pieces if piece[:2] in named)
    return replace(scene, numbered=numbered, shows_codes=scene.shows_codes or bool(_CODE.search(text)))


def _is_named(piece: Piece, text: str) -> bool:
    """With "your" or "their" it may be of either colour."""
    return piece.short_name in text.replace(piece._replace(colour=piece.colour.opponent).name, "")
