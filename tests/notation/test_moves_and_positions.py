"""Typed moves, game strings and YAML positions."""

import codecs
import re

import pytest
import yaml

import tutor
from tests.helpers.boards import LINE, setup, yaml_of
from tutor.errors import TutorError
from tutor.language.catalogue import english
from tutor.notation.descriptions import say_place
from tutor.notation.formats.hop import parse_hop
from tutor.notation.formats.uhp import parse_game_string
from tutor.notation.moves import Proposal, format_proposal, parse_move, parse_piece
from tutor.notation.text import listing
from tutor.notation.typed import AmbiguousMoveError, Dialect, parse_stored, parse_typed, readings
from tutor.notation.yaml.tree import NEWEST_FORMAT
from tutor.rules.hexes import Direction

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
        ("May I pass?", "pass"),
        ("can't my ant 1 go east of the black queen?", "wA1 bQ-"),
        ("my ant crawls east of bQ", "wA1 bQ-"),
        ("beetle 1 covers my queen", "wB1 wQ"),
        ("wB1 climbs up onto wQ", "wB1 wQ"),
        ("wB1 drops down south-west", "wB1 /wB1"),
        ("wB1 down east", "wB1 bS1"),
        ("wQ down left", "wQ /wQ"),
        ("spawn a hopper west of wA1", "wG1 -wA1"),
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
    assert "out of number order" in english(parse_game_string(text).notes[0])
    assert tutor.load(text).to_uhp() == "Base;InProgress;Black[2];wA1;bS1 wA1-;wA2 -wA1"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Bsae;wS1", "Did you mean 'Base'"),
        ("Base;InProgres;White[1]", "Did you mean 'InProgress'"),
        ("Base;InProgress;White3", "not a turn"),
        ("wS1;bX1 wS1-", "Ply 2: 'bX1 wS1-' is not a move"),
        ("moves: [wS1, bA wS1-]", "Did you mean 'bA1'"),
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
        (f"format: {NEWEST_FORMAT + 1}\nnovelty: 1", "Upgrade hive-tutor"),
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


@pytest.mark.parametrize("typed", ["can my queen move?", "Where can wQ go", "why is my queen stuck?", "is wQ pinned"])
def test_a_question_names_a_piece_alone(typed):
    assert parse_typed(POSITION, typed) == (("w", "Q", 1), None, None)


@pytest.mark.parametrize(
    ("typed", "now", "in_a_file"),
    [
        ("wG1 east", (4, 0), (1, 0)),
        ("wG1 west", (-1, 0), (-1, 0)),
        ("wG1 2 east", (2, 0), (2, 0)),
        ("wG1 east of wQ", (2, 0), (2, 0)),
        ("wQ east", (2, 0), (2, 0)),
        ("wM jump west", (-1, 0), (2, 0)),
    ],
)
def test_a_direction_is_a_jump_except_in_a_format_1_file(typed, now, in_a_file):
    position = setup("wG1 wQ  bQ  wM").game.position
    assert (parse_typed(position, typed).target, parse_stored(position, typed).target) == (now, in_a_file)
    assert parse_typed(position, "hopper jumps over my queen").target == (4, 0)
    assert {one.target for one in readings(position, "wM down sw", dialect=Dialect.FILE)} == {(1, 2), (2, 2)}


@pytest.mark.parametrize("typed", ["wB1 climbs right onto wQ", "wB1 east on top of wQ"])
def test_a_direction_before_onto_may_only_say_which_way_the_climb_goes(typed):
    position = setup("wB1 wQ  bQ").game.position
    assert {one.target for one in readings(position, typed)} == {(1, 0), (2, 0)}
    assert parse_stored(position, typed).target == (2, 0)
    assert parse_typed(position, "wB1 east on top").target == (1, 0)


def test_only_the_app_asks_whether_a_number_counts_hexes():
    position, text = setup("wS1 wQ  bQ").game.position, "spider 2 west of wQ"
    assert [(str(one.piece), one.target) for one in readings(position, text, dialect=Dialect.DIALOGUE)] == [
        ("wS2", (0, 0)),
        ("wS1", (-1, 0)),
        ("wS2", (-1, 0)),
    ]
    assert parse_typed(position, text)[:2] == (("w", "S", 2), (0, 0))
    assert len(readings(setup("wS1 wQ  bQ  wS2").game.position, text, dialect=Dialect.DIALOGUE)) == 1


@pytest.mark.parametrize("loader", [yaml.BaseLoader, getattr(yaml, "CBaseLoader", yaml.BaseLoader)])
@pytest.mark.parametrize("escape", ["\\U99999999", "\\U00200000"])
def test_an_escape_that_is_no_character(loader, escape, monkeypatch):
    monkeypatch.setattr("tutor.notation.yaml.tree._LOADER", loader)
    with pytest.raises(tutor.TutorError, match="line 2"):
        tutor.load(f'format: 1\nboard: "{escape}"')


def test_a_looping_link_hides_nothing_in_its_folder(tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    (tmp_path / "sub").mkdir()
    (tmp_path / "a.pgn").touch()
    assert listing(tmp_path, (".pgn",)) == [(False, "sub"), (True, "a.pgn")]


def test_words_name_a_hex_by_a_piece_that_can_be_seen():
    board = setup("X   wB1|  bQ  wQ", stacks="[wB1 on bB1]").game.position.board
    move = Proposal(parse_piece("wB1"), board.where[parse_piece("wB1")].step(Direction.WEST))
    assert english(say_place(board, move)) == "north-west of Black's Queen"


def test_a_hop_walk_with_one_bracket_left_open_is_refused():
    assert len(parse_hop("base,QA1+(q),w").game.position.board.where) == 3
    with pytest.raises(TutorError, match="never closed"):
        parse_hop("base,QA1+(q,w")
