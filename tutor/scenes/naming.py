"""Showing on the tiles whatever the text beside them goes by. A lesson's author is free to use numbers or codes."""

import re
from dataclasses import replace

from tutor.explainer.wording.voice import has_twin
from tutor.scenes.scene import Scene

_CODE = re.compile(r"\b[wb](?:[QMLP]|[SBGA][1-3])\b")


def beside(scene: Scene, text: str) -> Scene:
    board = scene.board
    named = {piece.insect for piece in board.where if piece.is_numbered and piece.short_name in text}
    numbered = frozenset(piece for piece in board.where if piece.insect in named and has_twin(board, piece))
    return replace(scene, numbered=numbered, shows_codes=scene.shows_codes or bool(_CODE.search(text)))
