"""A character that takes two cells, or none, keeps the picture in line."""

import pytest
from rich.cells import cell_len

from tests.helpers.boards import setup
from tutor.drawing.canvas import Canvas
from tutor.drawing.palette import DARK, Palette
from tutor.drawing.terminal import draw, lettered_insects
from tutor.drawing.tile_names import insect_letters, insect_names, insect_word, name_in_hand, name_room, tile_word
from tutor.drawing.viewport import FILLED_SIZES, OUTLINE_SIZES, Viewport
from tutor.drawing.wrapping import wrap
from tutor.language.catalogue import ENGLISH, language_codes, language_of
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.rules.pieces import Insect
from tutor.scenes.scene import Scene, Tint

WIDE = Language("zh", {"tile-names": "蚂蚁蚂蚁, 蚂蚁, M"}, {}, language_of(ENGLISH))


def texts(lines):
    return ["".join(segment.text for segment in line) for line in lines]


@pytest.mark.parametrize(
    ("writes", "row"),
    [
        ([(1, "蜂后")], " 蜂后 "),
        ([(-1, "蜂后")], " 后   "),
        ([(3, "蜂后")], "   蜂 "),
        ([(1, "蜂后"), (2, "x")], "  x后 "),
        ([(1, "蜂后"), (3, "x")], " 蜂x  "),
        ([(1, "蜂后"), (2, "蚁")], "  蚁  "),
        ([(0, "e\u0301a"), (1, "x")], "e\u0301x    "),
    ],
)
def test_the_canvas_never_holds_half_a_character(writes, row):
    canvas = Canvas(6, 1, None)
    for x, text in writes:
        canvas.write(x, 0, text)
    assert texts(canvas.lines()) == [row]


def test_a_tile_takes_the_longest_name_that_fits_its_cells():
    assert [insect_word(Insect.ANT, room, WIDE) for room in (8, 7, 4, 3)] == ["蚂蚁蚂蚁", "蚂蚁", "蚂蚁", "A"]


@pytest.mark.parametrize("size", FILLED_SIZES)
def test_every_row_is_as_wide_as_the_window(size):
    board = setup("wQ  bQ").game.position.board
    scene = Scene(board).labelled(board.stacks, "被牵制被牵制被牵制", Tint.ALARM)
    view = Viewport.tight(scene.extent(), size)
    rows = texts(draw(scene, view, Palette(DARK), WIDE))
    assert "被" in "".join(rows)
    assert set(map(cell_len, rows)) == {view.width}


def test_text_wraps_by_columns():
    assert wrap("蜂后 蚂蚁 ab", 5) == ["蜂后", "蚂蚁", "ab"]


@pytest.mark.parametrize(
    ("text", "columns", "lines"),
    [
        ("蚂蚁 2 不能移动到那里", 10, ["蚂蚁 2 不", "能移动到那", "里"]),
        ("蜂后被围。你输了", 8, ["蜂后被", "围。你输", "了"]),
        ("输入“wA1”即可\n\n好", 7, ["输入", "“wA1”即", "可", "", "好"]),
        ("蜂后蚂蚁", 3, ["蜂", "后", "蚂", "蚁"]),
    ],
)
def test_chinese_breaks_between_characters_but_never_before_a_full_stop(text, columns, lines):
    assert wrap(text, columns) == wrap(text, columns, breaks_words=False) == lines


def language_with_tiles(*forms):
    variants = {insect.name.lower(): form for insect, form in zip(Insect, forms, strict=True)}
    return Language(
        "xx", {"tile-names": [["select", ["variable", "insect"], variants, "ant"]]}, {}, language_of(ENGLISH)
    )


def test_tiles_have_names_only_where_all_of_the_base_game_fit_and_otherwise_a_legend():
    language = language_with_tiles(
        "Königin, K", "Spinne, S", "Käfer, F", "Hüpfer, H", "Ameise, A", "Moskito, M", "Marienkäfer, R", "Assel, E"
    )
    scene = Scene(setup("wQ  bS1").game.position.board)
    wide, narrow = FILLED_SIZES[1:3]
    assert [tile_word(Insect.SPIDER, size, language) for size in (wide, narrow)] == ["Spinne", "S"]
    assert lettered_insects(scene, wide, Palette(DARK), language) == {}
    assert lettered_insects(scene, narrow, Palette(DARK), language) == {Insect.QUEEN: "K", Insect.SPIDER: "S"}
    assert [name_in_hand(Insect.LADYBUG, room, language) for room in (8, 1)] == ["Marienkäfer", "R"]


@pytest.mark.parametrize("letters", ["KKFHAMRE", "KASHFMRE", "后蛛甲蜢蚁蚊瓢潮"])
def test_letters_that_repeat_or_are_wide_or_are_another_insects_give_way_to_the_notations(letters):
    assert "".join(insect_letters(language_with_tiles(*letters)).values()) == "QSBGAMLP"


@pytest.mark.parametrize("code", language_codes())
def test_every_language_has_tile_names_and_letters_that_are_used_and_fit(code):
    language = language_of(code)
    for insect in Insect:
        assert insect_names(insect, language)
        assert language.text(Message("tile-names", insect=insect)).endswith(insect_letters(language)[insect])
    for size in (*FILLED_SIZES, *OUTLINE_SIZES):
        words = {tile_word(insect, size, language) for insect in Insect}
        assert len(words) == len(Insect)
        assert max(map(cell_len, words)) <= name_room(size)
