"""This module says what a screen reader is told of each hex."""

from __future__ import annotations

from tutor.language.message import Message, Words
from tutor.language.voice import Voice
from tutor.rules.board import Board
from tutor.rules.hexes import DIRECTIONS, Hex
from tutor.scenes.scene import Mark, Purpose, Scene

_PURPOSES = {
    Purpose.STAR: Message("spoken-star"),
    Purpose.HINT: Message("spoken-hint"),
    Purpose.MARKED: Message("spoken-marked"),
    Purpose.CHOSEN: Message("spoken-chosen"),
    Purpose.DESTINATION: Message("spoken-destination"),
    Purpose.OBSTACLE: Message("spoken-in-the-way"),
    Purpose.STEP: Message("spoken-on-the-way"),
}


def hex_words(scene: Scene, at: Hex) -> Words:
    """Return what is on a hex or where it is, then how it is marked, and then the label of its group."""
    contents = _stack_words(scene.board, at) if at in scene.board.stacks else _empty_hex_words(scene.board, at)
    mark = scene.marks.get(at)
    if mark is None:
        return contents
    group = next((label.words for label in scene.labels if label.tint is mark.tint), "")
    parts = tuple(part for part in (contents, _mark_words(mark), group) if part)
    return Message("spoken-hex", parts=parts)


def _stack_words(board: Board, at: Hex) -> Message:
    voice = Voice(board)
    bottom, *above = board.stack(at)
    words: Message = voice.name(bottom)
    for piece in above:
        words = Message("spoken-stack", top=voice.name(piece), below=words)
    return words


def _empty_hex_words(board: Board, at: Hex) -> Message:
    for direction in DIRECTIONS:
        if neighbour := board.top(at.step(direction)):
            return Message("spoken-empty-beside", direction=direction.turned(3), piece=Voice(board).name(neighbour))
    return Message("spoken-empty")


def _mark_words(mark: Mark) -> Words:
    if mark.legend or not mark.sign:
        return mark.legend
    if mark.purpose in _PURPOSES:
        return _PURPOSES[mark.purpose]
    return Message("spoken-marked-with", sign=mark.sign)
