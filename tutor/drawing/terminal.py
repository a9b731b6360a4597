"""A scene is drawn in terminal cells as filled tiles, or in outline where there is no colour."""

from collections.abc import Collection
from dataclasses import replace

from rich.cells import cell_len
from rich.segment import Segment

from tutor.drawing.faces import faces_at
from tutor.drawing.filled import FilledPainter
from tutor.drawing.outlined import OutlinePainter, has_words
from tutor.drawing.palette import Palette
from tutor.drawing.tile_names import buried_names, tile_word
from tutor.drawing.viewport import FILLED_SIZES, OUTLINE_SIZES, TileSize, Viewport
from tutor.language.formatter import Language
from tutor.rules.hexes import ORIGIN, Hex
from tutor.rules.pieces import Insect
from tutor.scenes.scene import Mark, Scene, Tint

_NO_MARK = Mark()
_FADED = Mark(Tint.FADED)


def tile_sizes(palette: Palette | None) -> tuple[TileSize, ...]:
    """Return the sizes in which tiles can be drawn with this palette, or with none, from the largest down."""
    return FILLED_SIZES if palette else OUTLINE_SIZES


def lettered_insects(scene: Scene, size: TileSize, palette: Palette | None, language: Language) -> dict[Insect, str]:
    """Return the letter of each insect that a scene's tiles show by a letter, where they have no room for its name."""
    stacks = [faces_at(at, scene) for at in scene.board.stacks]
    tops = {insect for stack in stacks if (insect := stack[-1].insect)}
    if scene.shows_codes or (palette is None and not has_words(scene, size)):
        words = [(insect, insect.value) for insect in tops]
    else:
        words = [(insect, tile_word(insect, size, language)) for insect in tops]
    if palette:
        buried = (named for stack in stacks for named in buried_names(stack, size, language))
        words += [(face.insect, word) for face, word in buried if face.insect]
    letters = {insect: word for insect, word in words if cell_len(word) == 1}
    return {insect: letters[insect] for insect in Insect if insect in letters}


def draw(
    scene: Scene,
    view: Viewport,
    palette: Palette | None,
    language: Language,
    *,
    cursor: Hex | None = None,
    dotted: Collection[Hex] = (),
) -> list[list[Segment]]:
    """Return the lines of a picture. With no palette it is drawn in outline. Any empty hex in `dotted` has a dot."""
    if dotted:
        scene = replace(scene, shows_border=True)
    painter = FilledPainter(scene, view, language, palette) if palette else OutlinePainter(scene, view, language, None)
    hexes = {*scene.board.stacks, *scene.marks, *dotted}
    if scene.shows_border or not hexes - {cursor}:
        hexes.update(scene.board.border() or [ORIGIN, *ORIGIN.neighbours()])
    if cursor is not None:
        hexes.add(cursor)
    unmarked = _FADED if scene.is_focused else _NO_MARK
    painter.hexes({at: scene.marks.get(at, unmarked) for at in sorted(hexes)}, cursor)
    for label in scene.labels:
        painter.label(label)
    return painter.canvas.lines()
