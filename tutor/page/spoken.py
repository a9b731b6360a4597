"""This module says what a screen reader is told of each hex."""

from __future__ import annotations

from tutor.drawing.blank_names import blank_name, blank_stack_name, has_blank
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
    contents = _stack_words(scene, at) if at in scene.board.stacks else _empty_hex_words(scene, at)
    mark = scene.marks.get(at)
    if mark is None:
        return contents
    group = next((label.words for label in scene.labels if label.tint is mark.tint), "")
    parts = tuple(part for part in (contents, _mark_words(mark), group) if part)
    return Message("spoken-hex", parts=parts)


def _voice_of(scene: Scene) -> Voice:
    """Return a voice that tells real pieces apart. A blank tile is no piece's twin."""
    if not scene.blanks:
        return Voice(scene.board)
    real = {
        at: tuple(piece for piece in stack if piece not in scene.blanks) for at, stack in scene.board.stacks.items()
    }
    return Voice(Board({at: stack for at, stack in real.items() if stack}))


def _stack_words(scene: Scene, at: Hex) -> Message:
    if has_blank(at, scene):
        return blank_stack_name(at, scene, lambda piece: _voice_of(scene).name(piece))
    voice = _voice_of(scene)
    bottom, *above = scene.board.stack(at)
    words: Message = voice.name(bottom)
    for piece in above:
        words = Message("spoken-stack", top=voice.name(piece), below=words)
    return words


def _empty_hex_words(scene: Scene, at: Hex) -> Message:
    for direction in DIRECTIONS:
        neighbour = scene.board.top(at.step(direction))
        if neighbour is None:
            continue
        side = direction.turned(3)
        if neighbour in scene.blanks:
            return Message("spoken-empty-beside-blank", direction=side, tile=blank_name(scene.blanks[neighbour]))
        return Message("spoken-empty-beside", direction=side, piece=_voice_of(scene).name(neighbour))
    return Message("spoken-empty")


def _mark_words(mark: Mark) -> Words:
    if mark.legend or not mark.sign:
        return mark.legend
    if mark.purpose in _PURPOSES:
        return _PURPOSES[mark.purpose]
    return Message("spoken-marked-with", sign=mark.sign)
