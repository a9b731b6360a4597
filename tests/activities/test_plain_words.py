"""The screens about games count moves as players do, and keep the commands' terms to the commands."""

import re

import pytest

from tests.helpers.boards import ALMOST, LINE, setup
from tests.helpers.learner import Learner
from tests.helpers.samples import PGN, RELOCATING, read
from tutor.activities.core import places
from tutor.activities.core.screen_words import for_the_screen
from tutor.language.catalogue import english
from tutor.language.message import Message

# This matches the commands' terms, a format's name, a rule's id, a type of game, and a piece in notation.
JARGON = re.compile(r"\b([Pp]l(y|ies)|reloc|rep|HOP|UHP|YAML|SGF|one-hive|Base|[wb][QSBGAMLP][123]?)\b")
REPEATING = LINE + r";wQ \wS1;bQ bG1/;wQ -wS1;bQ bG1-" * 3


def shown(learner):
    view = learner.view
    rows = [row.label for row in (*view.choices, *view.listing)]
    placeholder = view.entry.placeholder if view.entry else ""
    return " | ".join([learner.said, view.status, placeholder, *rows, *learner.notices])


def test_no_screen_about_a_game_has_jargon():
    learner = Learner(in_browser=True)
    screens = []

    def look(*steps):
        for step in steps:
            learner.do(step) if learner.can(step) else learner.pick(step)
            screens.append(shown(learner))

    for text in (RELOCATING, REPEATING, f"{PGN}5. pass", "wP;bS1 wP-", "hello", "Q+(q,w", " "):
        learner.go(places.Menu.OPEN)
        screens.append(shown(learner))
        learner.type(text)
        screens.append(shown(learner))
    learner.go(places.board(read(REPEATING)))
    look("explain", "walk-verdict", "walk-done", "coach", "back", "ply-back")
    for move in ("ant west of white queen", "wM -wQ"):
        learner.type(move)
        screens.append(shown(learner))
    look("explain", "walk-verdict")
    learner.go(places.board(setup(ALMOST, moves="wS1 -wQ")))
    look("coach", "Go to the next mistake", "Show", "back", "back", "coach", "Practise my mistakes")
    for place in (places.Menu.GAMES, places.NewMatch(), places.Editor(read(RELOCATING).game.position)):
        learner.go(place)
        screens.append(shown(learner))
    look("settings", "Pieces", "The base game", "propose")
    assert [screen for screen in screens if JARGON.search(screen)] == []


def test_moves_are_listed_in_words_until_codes_are_asked_for():
    learner = Learner(places.board(read(RELOCATING)))
    rows = [row.label for row in learner.view.listing]
    assert rows[:3] == ["Start", "1 White new Pillbug", "1 Black new Spider"]
    assert rows[-2:] == ["4 White relocates", "4 Black Ant"]
    learner.do("codes")
    assert learner.view.listing[2].label == "1 Black bS1 wP-"


@pytest.mark.parametrize(("typed", "ply"), [("0", 0), ("1", 1), ("3", 5), ("move 2", 3), ("ply 2", 2), ("99", 8)])
def test_a_typed_number_goes_to_that_move(typed, ply):
    learner = Learner(places.board(read(RELOCATING)))
    learner.type(typed)
    assert learner.activity.table.game.ply == ply


def test_a_stored_note_is_shown_with_its_move_and_a_damaged_one_as_it_is():
    note = Message("sgf-unsupported-action", ply=26, action="undo")
    assert english(note).startswith("Ply 26: the record has an undo.")
    assert english(for_the_screen(note)).startswith("Move 13: the record has an undo.")
    damaged = Message("sgf-unsupported-action", ply="x", action="undo")
    assert for_the_screen(damaged) == damaged
