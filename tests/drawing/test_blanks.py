"""Blank tiles show their shape, their height and any insect that was given, and nothing of their stand-ins."""

from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest

from tutor.activities.core.view import Picture
from tutor.drawing.files import file_text
from tutor.drawing.palette import DARK, LIGHT, Palette, brightness
from tutor.drawing.svg_board import board_svg
from tutor.drawing.terminal import draw, lettered_insects, tile_sizes
from tutor.drawing.viewport import TileSize, Viewport
from tutor.language.catalogue import ENGLISH, language_of
from tutor.page.picture import draw_board
from tutor.page.spoken import hex_words
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.handouts import Booklet, Handout
from tutor.scenes.scene import Journey, Mark, Scene, Tint

LANGUAGE = language_of(ENGLISH)
PALETTES = [Palette(table, coarse) for table in (DARK, LIGHT) for coarse in (False, True)]
REAL_ANT = Piece(Colour.WHITE, Insect.ANT)


def blank_scene(stand_ins: list[Piece]) -> Scene:
    """Return a scene that has a blank tile in every place where a piece can be shown."""
    lone, low, middle, high, under, beetle, queen, cover, lifted, ghost = stand_ins
    stacks = {
        Hex(0, 0): (lone,),
        Hex(1, 0): (low, middle, high),
        Hex(2, 0): (under, beetle),
        Hex(0, 1): (queen, cover),
        Hex(1, 1): (REAL_ANT,),
    }
    marks = {
        Hex(2, 0): Mark(Tint.PIN, "x", ghost=under),
        Hex(-1, 0): Mark(ghost=lifted, is_lifted=True),
        Hex(3, 0): Mark(Tint.GOOD, ghost=ghost),
    }
    return Scene(
        Board(stacks),
        marks,
        journey=Journey(lone, (Hex(0, -1), Hex(0, 0))),
        numbered=frozenset(stand_ins),
        blanks=dict.fromkeys(stand_ins) | {beetle: Insect.BEETLE, queen: Insect.QUEEN, lifted: Insect.SPIDER},
    )


def alike(colour: Colour, insect: Insect) -> list[Piece]:
    return [Piece(colour, insect, number) for number in range(10, 20)]


def view_of(scene: Scene, size: TileSize) -> Viewport:
    return Viewport.fitted(scene.extent(), [size], 70, 16)


def everything_shown(scene: Scene) -> list[object]:
    page = draw_board(Picture(scene, frozenset(scene.board.border())), LANGUAGE)
    handout = Handout(scene, "Why not?", [])
    shown: list[object] = [page._replace(cells=[]), [LANGUAGE.text(cell.words) for cell in page.cells]]
    shown += [file_text(handout, LANGUAGE), file_text(Booklet([handout]), LANGUAGE)]
    for palette in (PALETTES[0], None):
        for size in tile_sizes(palette):
            shown.append(draw(scene, view_of(scene, size), palette, LANGUAGE))
            shown.append(lettered_insects(scene, size, palette, LANGUAGE))
    return shown


@pytest.mark.parametrize("options", [{}, {"shows_codes": True, "is_focused": True}])
def test_nothing_shown_depends_on_the_stand_ins(options):
    chance = Random(1)
    numbers = chance.sample(range(10, 40), 10)
    mixed = [Piece(chance.choice(list(Colour)), chance.choice(list(Insect)), number) for number in numbers]
    choices = [alike(Colour.WHITE, Insect.ANT), alike(Colour.BLACK, Insect.QUEEN), mixed]
    first, *others = (everything_shown(replace(blank_scene(stand_ins), **options)) for stand_ins in choices)
    assert others == [first, first]


def test_a_screen_reader_is_told_only_what_the_player_gave():
    scene = blank_scene(alike(Colour.BLACK, Insect.LADYBUG))
    scene = replace(scene, marks={})
    hexes = [Hex(0, 0), Hex(1, 0), Hex(2, 0), Hex(0, 1), Hex(3, 0)]
    assert [LANGUAGE.text(hex_words(scene, at)) for at in hexes] == [
        "a tile",
        "a stack of 3",
        "a Beetle on a tile",
        "a tile on a Queen",
        "Empty, east of a Beetle",
    ]


@pytest.mark.parametrize("palette", [PALETTES[0], None])
def test_a_blank_stack_shows_its_height_at_every_size(palette):
    scene = blank_scene(alike(Colour.WHITE, Insect.ANT))
    for size in tile_sizes(palette):
        lines = draw(scene, view_of(scene, size), palette, LANGUAGE)
        text = "".join(segment.text for line in lines for segment in line)
        assert "3 high" in text or "≡3" in text
        assert text.count("2 high") + text.count("≡2") == 2


@pytest.mark.parametrize("below", [None, Insect.QUEEN])
@pytest.mark.parametrize(("top", "height"), [(None, "2"), (Insect.BEETLE, "≡2")])
def test_a_stack_in_svg_shows_its_height_once_on_a_bare_top_or_else_on_a_tag(below, top, height):
    low, high, *_ = alike(Colour.WHITE, Insect.ANT)
    scene = Scene(Board({Hex(0, 0): (low, high)}), blanks={low: below, high: top})
    drawing = ElementTree.fromstring(f"<g>{board_svg(scene, LANGUAGE)}</g>")
    assert [words.text for words in drawing.iter("text")] == [height]


@pytest.mark.parametrize("palette", PALETTES)
def test_a_blank_tile_is_far_from_both_sides_in_brightness(palette):
    for is_faded in (False, True):
        white, blank, black = (palette.tile(owner, is_faded=is_faded) for owner in (Colour.WHITE, None, Colour.BLACK))
        assert brightness(white) - 50 > brightness(blank) > brightness(black) + 50
