"""Typed moves, game strings and YAML positions."""

import codecs
import re

import pytest

import tutor
from tests.helpers.boards import LINE, setup, yaml_of
from tutor.notation.moves import format_proposal, parse_move
from tutor.notation.typed import AmbiguousMoveError, parse_typed
from tutor.notation.uhp import parse_game_string

POSITION = setup("wA1 wQ  wB1 bS1 bQ").game.position
SAVED = yaml_of(".   wA1|  wQ  wB1 bQ", stacks="[wB1 on bS1]", turn="white").replace("|2", "|")


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        *(
            (text, "wA1 \\bQ")
            for text in ("wA1 nw bQ", "WA1 \\ BQ", "wa1\\bq", "wA1 north-west of bQ", "a1 upper left of bq")
        ),
        ("move ant east of black queen", "wA1 bQ-"),
        ("White's Ant 1 to the east of Black's Queen Bee.", "wA1 bQ-"),
        ("place ant west of white ant", "wA2 -wA1"),
        ("wB1 on wQ", "wB1 wQ"),
        ("beetle 1 on top of my queen", "wB1 wQ"),
        ("wA1 2 east of wQ", "wA1 bS1"),
        ("wA 1 bQ -", "wA1 bQ-"),
        ("wQ1 se", "wQ wQ\\"),
        ("hopper se of their spider", "wG1 bS1\\"),
        ("wP throws black queen ne of bS1", "bQ bS1/"),
        ("pillbug relocates spider ne of bQ", "bS1 bQ/"),
        (" PASS ", "pass"),
    ],
)
def test_typed_moves(typed, standard):
    assert parse_typed(POSITION, typed)[:2] == parse_move(POSITION, standard)[:2]


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("ant east of black queen", ["wA1 bQ-", "wA2 bQ-"]),
        ("wA1 north of bQ", ["wA1 \\bQ", "wA1 bQ/"]),
        ("wA1 ne of queen", ["wA1 bQ/", "wA1 wQ/"]),
    ],
)
def test_an_ambiguous_move_gets_a_question(typed, choices):
    with pytest.raises(AmbiguousMoveError, match="Which do you mean") as caught:
        parse_typed(POSITION, typed)
    assert [format_proposal(POSITION.board, choice) for choice in caught.value.choices] == choices


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "ends where a piece should be"),
        ("spidr east of bQ", "Did you mean 'spider'"),
        ("wA1 esat of bQ", "Did you mean 'east'"),
        ("wA1 -bG2", "no black Grasshopper 2 on the table"),
        ("wA1 \bQ", "backslash"),
        ("wA1 -bQ-", "the end of the move"),
        ("wA1 to x", "no hex is marked X"),
        ("wA1 999 east of bQ", "too far"),
        ("wA1 " * 99, "too long"),
        ("wA1 \x1b[31m", "\\x1b"),
    ],
)
def test_a_malformed_move_is_named(typed, message):
    with pytest.raises(tutor.TutorError, match=re.escape(message)):
        parse_typed(POSITION, typed)


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        LINE + ";",
        LINE.split(";", 3)[3],
        LINE.lower(),
        LINE.replace("White[3]", "Black[9]"),
        LINE.replace(";", " ;\n"),
    ],
)
def test_game_strings_as_people_write_them(text):
    assert tutor.load(text).to_uhp() == LINE


def test_expansion_letters_in_any_order():
    assert tutor.load("Base+PLM;wM1").to_uhp() == "Base+MLP;InProgress;Black[1];wM"


def test_pieces_out_of_order_load_with_a_note_and_are_renumbered():
    text = "Base;wA3;bS2 wA3-;wA1 -wA3"
    assert "out of number order" in parse_game_string(text).notes[0]
    assert tutor.load(text).to_uhp() == "Base;InProgress;Black[2];wA1;bS1 wA1-;wA2 -wA1"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Bsae;wS1", "Did you mean 'Base'"),
        ("Base;InProgres;White[1]", "Did you mean 'InProgress'"),
        ("Base;InProgress;White3", "not a turn"),
        ("wS1;bX1 wS1-", "Ply 2: 'bX1 wS1-' is not a move"),
        ("wS1;bA wS1-", "Did you mean 'bA1'"),
        ("wS1;bA1", "Ply 2: 'bA1' needs a place"),
        ("wS1;bA1 wQ-", "Ply 2, 'bA1 by wQ', is illegal"),
        ("wS1;bA1 wS1-;wQ bA1-", "Ply 3, 'wQ bA1-', is illegal. That hex touches Black's Ant 1"),
        ("board: |\n  wQ  bQ\n   wA1\n", "line 3: 'wA1' is out of line"),
        ("board: |\n    wQ  bQ\n  wA1\n", "line 3: This row of the diagram starts left"),
        ("board: wQ  wQ", "wQ is in the diagram twice"),
        ("board: wQ      bQ", "2 groups"),
        ("board: wQ  wA1\nstacks: wA1 on bQ", "Only a Beetle or a Mosquito"),
        ("board: wQ  bQ\nstacks: wB1 on wQ", "line 2: A stack starts with its top piece"),
        ("board: wA1 wA2 wA3 wS1 bQ", "Queen is overdue"),
        ("board: wQ  bM\ngame: Base", "not part of a Base game"),
        ("board: wQ  bQ\nlast-moved: wQ", "no Pillbug"),
        ("baord: wQ  bQ", "line 1: Unknown key 'baord'. Did you mean 'board'?"),
        ("board: wQ  bQ\nturn: blak", "Did you mean 'black'"),
        ("turn: white\nturn: black", "line 2: The key 'turn' is given twice"),
        ('moves:\n- wS1\n- "bQ \\bS1"', "line 3: Inside double quotes"),
        ('moves:\n- wS1\n- "bS1 \\wS1"', "line 3: Inside double quotes"),
        ('moves:\n- wS1\n- "bS1 wS1\\"\n- wQ -wS1', "line 3: Inside double quotes"),
        ("moves: &a [wS1]\nstacks: *a", "Aliases"),
        ("moves: " + "[" * 5000, "nested more than"),
        ("format: 2\nnovelty: 1", "Upgrade hive-tutor"),
        ("x" * 10_000_001, "limit of 10 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_malformed_position_is_named(text, message):
    with pytest.raises(tutor.TutorError, match=re.escape(message)):
        tutor.load(text)


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + SAVED.encode(),
        SAVED.encode("utf-16"),
        SAVED.encode("utf-16-be"),
        SAVED.replace("\n", "\r\n").encode(),
        SAVED.replace("\n", "\r").encode(),
        SAVED.replace("\n", " \t\n").encode(),
        SAVED.replace(" ", "\xa0").encode("cp1252"),
        SAVED.upper().encode(),
        b"\n\n---\n" + SAVED.encode() + b"\n\n",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data, tmp_path):
    (tmp_path / "saved").write_bytes(data)
    assert (
        tutor.explain(tutor.load(tmp_path / "saved"), "wB1").to_dict()
        == tutor.explain(tutor.load(SAVED), "wB1").to_dict()
    )
