"""Tiles show the numbers and codes that the words beside them use."""

import pytest

from tests.helpers.boards import setup
from tutor.language.message import Message, Prose, sentences
from tutor.language.voice import PieceName, Side
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.naming import beside
from tutor.scenes.scene import Scene

SCENE = Scene(setup("wA1 wA2 wQ  wS1 bQ  bA1 bA2").game.position.board)
ANT = Piece(Colour.WHITE, Insect.ANT, 2)


def naming(piece):
    return sentences("Look.", Message("legend-lifted", piece=piece))


@pytest.mark.parametrize(
    ("words", "numbered"),
    [
        (naming(ANT), "wA1 wA2"),
        (naming(PieceName(ANT, Side.WHITE, is_numbered=True)), "wA1 wA2"),
        (naming(PieceName(ANT, Side.YOU, is_numbered=True)), "bA1 bA2 wA1 wA2"),
        (naming(PieceName(ANT, Side.WHITE)), ""),
        (naming(Piece(Colour.WHITE, Insect.SPIDER)), ""),  # It has no twin.
        (Message("label-covered", insect=Insect.ANT), ""),
        (Prose("a/b/say", "Lift Black's Ant 1."), "bA1 bA2"),
        (sentences("Lift Ant 1.", "Then look."), "bA1 bA2 wA1 wA2"),
        ("Lift White's Ant 3.", ""),
    ],
)
def test_tiles_are_numbered_where_the_words_tell_twins_apart(words, numbered):
    assert sorted(map(str, beside(SCENE, [words]).numbered)) == numbered.split()


@pytest.mark.parametrize(
    ("words", "shows_codes"),
    [
        (Prose("a/b/say", "This is written wA1."), True),
        (Message("printed-coach-win-begins", notation="wA1 -bQ"), True),
        (naming(ANT), False),
    ],
)
def test_tiles_show_codes_where_the_words_hold_notation(words, shows_codes):
    assert beside(SCENE, [words]).shows_codes is shows_codes
