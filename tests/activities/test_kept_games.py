"""Kept games and mistakes are stored in no language, and those that a release stored in English still show."""

import json
from datetime import datetime
from hashlib import sha256

import pytest

from tests.helpers.boards import ALMOST, LINE, THREAT, setup
from tests.helpers.learner import Learner
from tests.helpers.samples import PGN, read
from tutor.activities.core import places
from tutor.coach.match import Match
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language
from tutor.notation.formats.yaml_position import format_yaml_game
from tutor.progress.record.kept import KeptGame, KeptMistake
from tutor.progress.storage.journal import Journal

A_NOON = datetime(2024, 3, 7, 12).timestamp()
WON = setup(ALMOST, moves="wA2 bQ-")
LOST = setup(THREAT, moves=r"wS1 \wG1; bA1 wQ-")
GERMAN_WORDS = {
    "sentences": [["call", "LIST", ["variable", "parts"], {"joiner": "sentence"}]],
    "record-pairing": [["variable", "white"], " gegen ", ["variable", "black"]],
    "player-learner": "Du",
    "player-opponent": "die sanfte Stufe",
    "kept-mistake-from-unnamed": "Aus einer Partie.",
}
GERMAN = Language("de", GERMAN_WORDS, {}, language_of(ENGLISH))


def win_against_the_tutor(journal=None, **options):
    learner = Learner(places.Sparring(Match(setup(ALMOST).game)), journal=journal, **options)
    learner.type("wA2 bQ-")
    return learner.journal


def keep_a_mistake(**options):
    learner = Learner(places.Review(LOST), **options)
    learner.do("coach")
    learner.pick("Practise my mistakes")
    return learner.journal


def practising(journal, **options):
    learner = Learner(places.Menu.GAMES, journal=journal, **options)
    learner.pick("Practise my mistakes")
    return learner


def listed_titles(journal, **options):
    return [row.label for row in listed_rows(journal, **options)]


def listed_rows(journal, **options):
    choices = Learner(places.Menu.GAMES, journal=journal, **options).view.choices
    return [choice for choice in choices if choice.id.startswith("game-")]


def renaming(journal):
    learner = Learner(places.Menu.GAMES, journal=journal)
    learner.pick("Rename a game")
    learner.pick(learner.labels[0])
    return learner


def as_released(record, title, players, claimed=None, ending=""):
    """Return a journal with one game in it, in the form that a release kept it."""
    moves = format_yaml_game(record.game)
    parts = {"game": moves, "players": players, "claimed": claimed, "ending": ending}
    journal = Journal()
    journal.keep(KeptGame(sha256(moves.encode()).hexdigest()[:16], A_NOON, title, "", json.dumps(parts)))
    return journal


def test_a_game_kept_in_one_language_is_listed_and_reviewed_in_another():
    journal = win_against_the_tutor()
    assert listed_titles(journal) == ["You v the gentle level"]
    assert listed_titles(journal, language=GERMAN) == ["Du gegen die sanfte Stufe"]
    learner = Learner(places.Menu.GAMES, journal=journal, language=GERMAN)
    learner.pick("Du gegen")
    assert learner.view.heading == "Du gegen die sanfte Stufe"


def test_a_mistake_kept_in_one_language_is_told_in_another():
    journal = keep_a_mistake()
    assert "From a game of 1 move, move 1. In the game you chose to place" in practising(journal).said
    assert "Aus einer Partie. In the game you chose to place" in practising(journal, language=GERMAN).said


def test_what_is_stored_is_the_same_in_every_language():
    in_english = keep_a_mistake()
    in_german = keep_a_mistake(language=GERMAN)
    assert in_english.mistakes() == in_german.mistakes()
    assert [game._replace(at=0) for game in in_english.games()] == [game._replace(at=0) for game in in_german.games()]
    assert "game of" not in str(in_english.mistakes())


@pytest.mark.parametrize(
    ("text", "title", "result"),
    [
        (LINE, "A game", "No result"),
        (f"{LINE};wA1 -w", "A game", "Cut off"),
        (f"{PGN}5. pass", "first v second", "Ends illegally"),
        (f"{PGN}1-0", "first v second", "White won"),
        (f"{PGN}resigns", "first v second", "White resigned"),
        (f"{PGN}1/2-1/2", "first v second", "A draw"),
    ],
)
def test_the_list_names_a_game_without_replaying_it(text, title, result, monkeypatch):
    journal = Learner(places.board(read(text)), journal=Journal(clock=lambda: A_NOON)).journal
    monkeypatch.delattr("tutor.activities.play.kept_games.parse_yaml_position")
    assert [(row.label, row.note) for row in listed_rows(journal)] == [(title, f"Today · {result} · 2 moves")]


def test_a_released_game_shows_as_it_was_written():
    journal = as_released(read(LINE), "Ana v Ben, 4 plies, Black won", ["Ana", "Ben"], "BlackWins", "White resigned")
    assert listed_titles(journal, language=GERMAN) == ["Ana v Ben, 4 plies, Black won"]
    learner = Learner(places.Menu.GAMES, journal=journal)
    learner.pick("Ana v Ben")
    assert learner.said.startswith("Ana v Ben White resigned.")


def test_a_released_game_against_the_tutor_is_not_kept_twice():
    journal = as_released(WON, "As it was written", ["You", "the gentle level"])
    win_against_the_tutor(journal, language=GERMAN)
    assert listed_titles(journal) == ["As it was written"]


def test_a_released_game_has_its_date_and_keeps_what_its_title_told_when_it_is_renamed(monkeypatch):
    journal = as_released(read(LINE), "Ana v Ben, 4 plies, Black won", ["Ana", "Ben"], "BlackWins")
    assert [row.note for row in listed_rows(journal)] == ["7 Mar 2024"]
    with monkeypatch.context() as patch:
        patch.setattr(journal, "clock", lambda: datetime(2024, 12, 31, 12).timestamp())
        assert [row.note for row in listed_rows(journal)] == ["7 Mar"]
    renaming(journal).type("The final")
    (row,) = listed_rows(journal)
    assert (row.label, row.note) == ("The final", "7 Mar 2024 · Ana v Ben, 4 plies, Black won")


def test_a_name_is_plain_text_and_outlasts_the_game_being_kept_again():
    journal = win_against_the_tutor()
    already_open = Learner(places.Menu.GAMES, journal=journal)
    already_open.pick("You v")
    unchanged = renaming(journal)
    renaming(journal).type("  [b]<i>{ $x }\n\\ ")
    unchanged.pick("Save")
    win_against_the_tutor(journal)
    (row,) = listed_rows(journal)
    assert row.label == already_open.view.heading == "[b]<i>{ $x } \\"
    assert row.note.endswith(" · You won · 1 move")
    already_open.do("rename")
    already_open.type("")
    assert listed_titles(journal) == ["You v the gentle level"]


def test_a_name_that_is_too_long_is_refused_and_a_removed_games_name_goes_with_it():
    journal = win_against_the_tutor()
    learner = renaming(journal)
    late = renaming(journal)
    assert "Up to 30 characters" in learner.said
    learner.type("x" * 31)
    assert "too long" in learner.notices[-1]
    learner.type("x" * 30)
    learner.pick("x" * 30)
    learner.do("share")
    learner.pick("Remove this game")
    late.type("Too late")
    assert "not in Your games" in late.notices[-1]
    assert listed_titles(win_against_the_tutor(journal)) == ["You v the gentle level"]


def test_a_released_mistake_shows_as_it_was_written():
    journal = Journal()
    moves = format_yaml_game(LOST.game.previous)
    journal.keep(KeptMistake("mistake:k", "From Ana v Ben, ply 9. It was so.", moves, "allowed-win", 2))
    assert "From Ana v Ben, ply 9. It was so." in practising(journal, language=GERMAN).said


@pytest.mark.parametrize("record", ["{", "[]", '{"players": 3}', '{"players": ["", ""], "plies": 1e999}'])
def test_a_game_with_damaged_facts_is_still_listed(record):
    journal = Journal()
    journal.keep(KeptGame("k", 1e9, "", "", record))
    assert listed_titles(journal) == ["A game"]


def test_a_mistake_with_a_damaged_origin_is_still_practised():
    journal = Journal()
    journal.keep(KeptMistake("mistake:k", "", "# origin: {\n" + format_yaml_game(LOST.game.previous), "allowed-win", 2))
    assert "within two turns In the game you chose to place" in practising(journal).said
