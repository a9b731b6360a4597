"""The look of the tiles in a terminal that has colour."""

from collections import Counter
from dataclasses import replace

import pytest
from rich.text import Text

from tests.helpers.boards import setup
from tutor.cli.printing import Printer
from tutor.drawing.palette import CURSOR, DARK, HUES, LIGHT, TRAIL, Palette, brightness
from tutor.drawing.terminal import draw, lettered_insects
from tutor.drawing.viewport import FILLED_SIZES, Viewport
from tutor.language.catalogue import ENGLISH, language_of
from tutor.rules.hexes import Direction
from tutor.rules.pieces import QUEENS, Colour, Insect
from tutor.scenes.scene import Mark, Purpose, Scene, Stop, Tint

PALETTE = Palette(DARK)
LARGEST, _, MIDDLE, FLAT, SMALLEST = FILLED_SIZES
FLOWER = setup("  wA1 bA1|wQ  bS1 wS1|  bQ  wG1").game.position.board
HEART = FLOWER.where["b", "S", 1]
# This is the share of its cell that each block character covers.
COVER = {**dict.fromkeys("▌▐", 0.5), **dict.fromkeys("▖▗▘▝", 0.25), **{c: n / 8 for n, c in enumerate("▁▂▃▄▅▆▇", 1)}}


class Picture:
    """A picture is a scene as it is drawn, with room for the empty hexes round it."""

    def __init__(self, scene, size, cursor=None):
        self.view = Viewport.tight({*scene.extent(), *scene.board.border()}, size)
        lines = draw(scene, self.view, PALETTE, language_of(ENGLISH), cursor=cursor)
        self.rows = ["".join(segment.text for segment in line) for line in lines]
        self.cells = {}
        for y, line in enumerate(lines):
            for x, (char, style) in enumerate((char, segment.style) for segment in line for char in segment.text):
                shares = Counter({tuple(style.bgcolor.triplet): 1 - COVER.get(char, 0)})
                shares[tuple(style.color.triplet)] += COVER.get(char, 0)
                self.cells[x, y] = +shares

    def area(self, colour):
        return sum(shares[colour] for shares in self.cells.values())

    def words(self, at, down=0):
        left = self.view.corner(at)[0]
        row = self.rows[self.view.centre(at)[1] + down][left : left + self.view.size.width]
        return "".join(char for char in row if char not in COVER).strip()


@pytest.mark.parametrize("size", FILLED_SIZES)
def test_tiles_never_share_a_cell_and_a_click_finds_the_one_that_is_drawn(size):
    picture = Picture(Scene(FLOWER), size)
    white, black = (PALETTE.tile(owner) for owner in Colour)
    for cell, shares in picture.cells.items():
        assert not (shares[white] and shares[black])
        for owner in Colour:
            if shares[PALETTE.tile(owner)] > 0.3:
                assert FLOWER.top(picture.view.hex_at(*cell)).colour is owner, cell


@pytest.mark.parametrize("size", FILLED_SIZES)
def test_a_rim_and_a_route_leave_every_tile_as_it_was_and_fill_no_hex(size):
    plain = Picture(Scene(FLOWER), size)
    marks = {at: Mark(Tint.GROUP_1) for at in FLOWER.stacks}
    marks |= {at: Mark(Tint.FOCUS, "·", purpose=Purpose.STEP) for at in FLOWER.border()}
    marked = Picture(Scene(FLOWER, marks), size)
    rim = PALETTE.rim(HUES[Tint.GROUP_1])
    assert marked.area(rim) > 0
    assert marked.area(rim) + marked.area(DARK) == plain.area(DARK)
    assert [marked.area(PALETTE.tile(owner)) for owner in Colour] == [
        plain.area(PALETTE.tile(owner)) for owner in Colour
    ]


@pytest.mark.parametrize("palette", [Palette(table, coarse) for table in (DARK, LIGHT) for coarse in (False, True)])
def test_owners_stay_plain_when_they_fade(palette):
    white, black = ([brightness(palette.tile(owner, is_faded=fade)) for fade in (False, True)] for owner in Colour)
    assert min(white) > max(black) + 80
    assert all(abs(tile - brightness(palette.table)) > 25 for tile in (*white, *black))


@pytest.mark.parametrize("size", FILLED_SIZES)
def test_a_rim_lies_evenly_on_both_sides_of_its_tile(size):
    board = setup("wQ  bQ").game.position.board
    picture = Picture(Scene(board, {at: Mark(Tint.GROUP_1) for at in board.stacks}), size)

    def middle_of(*colours):
        columns = [x for (x, _), shares in picture.cells.items() if any(shares[colour] for colour in colours)]
        return (min(columns) + max(columns)) / 2

    assert middle_of(PALETTE.rim(HUES[Tint.GROUP_1])) == middle_of(*map(PALETTE.tile, Colour))


@pytest.mark.parametrize("size", FILLED_SIZES)
def test_a_gate_is_a_bar_between_its_two_hexes(size):
    board = setup("wQ  bQ").game.position.board
    source = min(board.stacks)
    red = PALETTE.rim(HUES[Tint.ALARM])
    for side in Direction:
        picture = Picture(Scene(board, stop=Stop(source, source.step(side))), size)
        bar = [cell for cell, shares in picture.cells.items() if shares[red]]
        ends = picture.view.centre(source), picture.view.centre(source.step(side))
        for axis in (0, 1):
            middle = sum(cell[axis] for cell in bar) / len(bar)
            assert middle == pytest.approx((ends[0][axis] + ends[1][axis]) / 2, abs=0.6), side


@pytest.mark.parametrize(
    ("size", "stacks", "under"),
    [
        (LARGEST, "wB1 on bQ", "on QUEEN"),
        (FLAT, "wB1 on bQ", "on Q"),
        (LARGEST, "wB1 on bB1 on bQ", "on BQ"),
        (MIDDLE, "wB1 on bB1 on bQ", "▾BQ"),
        (SMALLEST, "wB1 on bB1 on wB2 on bB2 on bQ", "…BQ"),
    ],
)
def test_a_stack_says_what_its_top_piece_is_on(size, stacks, under):
    board = setup("wQ  wB1", stacks=stacks).game.position.board
    assert Picture(Scene(board), size).words(board.where["w", "B", 1], down=1) == under


def test_a_number_or_a_sign_never_clips_a_name():
    scene = Scene(FLOWER, {HEART: Mark(Tint.PIN, "!")}, numbered=frozenset(FLOWER.where) - {*QUEENS.values()})
    picture = Picture(scene, FLAT, cursor=HEART)
    assert [picture.words(HEART, down) for down in (-1, 0, 1)] == ["!", "►Spider◄", "1"]
    assert picture.words(FLOWER.where["w", "A", 1]) == "Ant1"
    assert picture.words(FLOWER.where["w", "Q", 1]) == "♛QUEEN"


def test_a_name_that_is_too_long_is_one_letter_and_the_app_is_told():
    scene = Scene(setup("wQ  wM  bG1").game.position.board)
    shown = [
        [Picture(scene, size).words(at) for at in sorted(scene.board.stacks)] for size in (LARGEST, FLAT, SMALLEST)
    ]
    assert shown == [["♛QUEEN", "Mosquito", "Hopper"], ["♛QUEEN", "M", "Hopper"], ["♛Q", "M", "G"]]
    lettered = [lettered_insects(scene, size, PALETTE, language_of(ENGLISH)) for size in (LARGEST, FLAT, SMALLEST)]
    assert lettered == [{}, {Insect.MOSQUITO: "M"}, {Insect.QUEEN: "Q", Insect.MOSQUITO: "M", Insect.GRASSHOPPER: "G"}]


def test_the_last_move_has_a_rim_and_an_arrow_from_where_it_came():
    origin = HEART.step(Direction.SOUTH_WEST, 2)
    marks = {
        HEART: Mark(None, "•", purpose=Purpose.LAST_MOVED),
        origin: Mark(None, "○", purpose=Purpose.ORIGIN, points_to=HEART),
    }
    picture = Picture(Scene(FLOWER, marks), MIDDLE)
    assert picture.words(origin) == "○ ↗"
    assert picture.area(PALETTE.rim(TRAIL)) > 0


def test_the_cursor_on_an_empty_hex_is_hollow():
    empty = HEART.step(Direction.EAST, 2)
    picture = Picture(replace(Scene(FLOWER), shows_border=True), MIDDLE, cursor=empty)
    assert picture.area(PALETTE.rim(CURSOR)) > 0
    assert picture.cells[picture.view.centre(empty)] == {DARK: 1}


def test_a_buried_piece_that_is_a_letter_is_among_those_to_explain():
    scene = Scene(setup("wQ  wB1", stacks="wB1 on bA1").game.position.board)
    lettered = [lettered_insects(scene, size, PALETTE, language_of(ENGLISH)) for size in (LARGEST, FLAT)]
    assert lettered == [{}, {Insect.ANT: "A"}]


def test_a_printed_board_says_what_its_letters_stand_for(monkeypatch, capsys):
    monkeypatch.delenv("NO_COLOR", raising=False)
    for name, value in {"FORCE_COLOR": "1", "COLORTERM": "truecolor", "TERM": "xterm", "COLUMNS": "80"}.items():
        monkeypatch.setenv(name, value)
    Printer(language_of(ENGLISH)).board(Scene(setup("wQ  wM  bG1").game.position.board))
    assert Text.from_ansi(capsys.readouterr().out).plain.splitlines()[-1] == "M Mosquito"
