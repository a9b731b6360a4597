"""Blank tiles are named here, for a caption, a tooltip or a screen reader."""

from collections.abc import Callable

from tutor.drawing.faces import BARE, faces_at
from tutor.language.message import Message
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Insect, Piece
from tutor.scenes.scene import Scene


def blank_name(insect: Insect | None) -> Message:
    """Return what a blank tile is called: "a tile", or "an Ant" once the player has said so."""
    return Message("blank-insect", insect=insect) if insect else Message("blank-tile")


def blank_stack_name(at: Hex, scene: Scene, name_of: Callable[[Piece], Message]) -> Message:
    """Return the name of what stands on a hex that holds a blank tile. `name_of` names any real piece there."""
    stack = scene.board.stack(at)
    if len(stack) > 1 and all(face == BARE for face in faces_at(at, scene)):
        return Message("blank-stack", height=len(stack))
    words, *above = (blank_name(scene.blanks[piece]) if piece in scene.blanks else name_of(piece) for piece in stack)
    for top in above:
        words = Message("blank-stack-on", top=top, below=words)
    return words


def has_blank(at: Hex, scene: Scene) -> bool:
    """Return whether any tile on a hex is blank."""
    return any(piece in scene.blanks for piece in scene.board.stack(at))
