"""Words come back from storage as they went in, and data that is not words does no harm."""

import json

import pytest

from tutor.errors import TutorError
from tutor.language.catalogue import english
from tutor.language.message import Message, Prose, sentences
from tutor.language.storing import from_data, to_data
from tutor.language.voice import PieceName, Side
from tutor.rules.hexes import Direction
from tutor.rules.pieces import Colour, Insect, Piece

ANT = Piece(Colour.WHITE, Insect.ANT, 2)
BESIDE = Message("place-beside", direction=Direction.NORTH_EAST, anchor=ANT)


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("White resigned", "White resigned"),
        ("", ""),
        (BESIDE, "north-east of White's Ant 2"),
        (Message("move-where", piece=PieceName(ANT, Side.THEY, is_new=True)), "where can their new Ant go?"),
        (Message("named-hex", letter="*", is_star=True), "the star"),
        (Message("side", side=Colour.BLACK), "Black"),
        (sentences(Prose("a/b", "Look."), Message("did-you-mean", guess="wQ")), "Look. Did you mean 'wQ'?"),
    ],
)
def test_words_come_back_from_json(words, text):
    data = json.loads(json.dumps(to_data(words)))
    assert data == to_data(words) == to_data(from_data(data))
    assert english(from_data(data)) == text


def test_a_message_is_stored_without_its_english():
    assert to_data(Message("did-you-mean", guess="wQ")) == {"id": "did-you-mean", "arguments": {"guess": "wQ"}}


@pytest.mark.parametrize(
    "data",
    [
        {"id": "dropped-long-ago", "arguments": {}},
        {"id": "error-at", "arguments": {"place": "a", "cause": {"id": "dropped-long-ago", "arguments": {}}}},
        {"id": "side", "arguments": {"side": {"enum": "colour", "member": "RED"}}},
        {"id": "move-where", "arguments": {"piece": {"piece": ["w", "Z", 1]}}},
        {"enum": "colour", "member": "WHITE"},
        {"id": 3},
        ["a"],
        None,
        1.5,
        7,
    ],
)
def test_data_that_is_not_words_says_so(data):
    assert english(from_data(data)) == "This note cannot be shown."


def test_a_stored_text_where_a_number_belongs_is_shown_as_it_is():
    data = {"id": "record-too-many-plies", "arguments": {"limit": "many"}}
    assert english(from_data(data)) == "The game is longer than the limit of many plies."


def test_the_words_of_an_error_cannot_drive_a_terminal():
    error = TutorError(Message("did-you-mean", guess="\x1b[2J"), "a\x07.pgn")
    assert english(error.words) == "a\\x07.pgn: Did you mean '\\x1b[2J'?"
