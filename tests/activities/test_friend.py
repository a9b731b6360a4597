"""Two people play at one screen, and any game can be resigned."""

import pytest

from tests.helpers.boards import ALMOST, LINE, THREAT, setup
from tests.helpers.learner import Learner
from tests.helpers.samples import read
from tutor.activities.core import places
from tutor.activities.core.events import Chose, ChoseHex, ChosePiece
from tutor.activities.play.friend_start import with_a_friend
from tutor.coach.match import Match
from tutor.notation.moves import parse_piece
from tutor.page.addresses import address_of
from tutor.page.links import place_at
from tutor.rules.pieces import Colour


def friends(game=LINE):
    return Learner(with_a_friend(read(game).game))


def another_tab(learner):
    address = address_of(learner.activity.place())
    return Learner(place_at(address, learner.session.context), journal=learner.journal)


def tap(learner, code):
    piece = parse_piece(code)
    learner.send(ChoseHex(learner.board.where[piece]) if piece in learner.board.where else ChosePiece(piece))


def test_one_tap_starts_a_game_with_the_pieces_last_chosen():
    first = Learner(places.Menu.PLAY_MENU)
    first.pick("Pieces for a game", "With the Ladybug")
    later = Learner(places.Menu.PLAY_MENU, journal=first.journal)
    later.pick("Play a friend")
    assert str(later.activity.match.game.position.game_type) == "Base+L"
    assert [hand.colour for hand in later.view.hands] == list(Colour)


def test_the_sides_take_turns_and_take_back_one_move_at_a_time():
    learner = friends()
    assert learner.view.status.count("Queen") == 2
    learner.type("wA1 -wQ")
    assert learner.said.startswith("Two players Black to move")
    learner.type("bA1 bQ-")
    learner.do("undo", "undo", "redo")
    assert another_tab(learner).activity.match.game.ply == 5
    home = Learner(journal=learner.journal)
    home.pick("Your game with a friend")
    assert home.board == learner.board


@pytest.mark.parametrize("code", ["bA1", "bQ"])
def test_a_tap_on_the_waiting_side_is_explained_at_once(code):
    learner = friends()
    tap(learner, code)
    assert learner.view.held is None
    assert "White's turn" in learner.said


def test_the_waiting_sides_piece_can_be_held_where_a_pillbug_may_carry_it():
    learner = friends(r"Base+P;wP;bS1 wP-;wQ -wP;bQ bS1/;wA1 /wP;bQ wP/;wA2 -wQ;bA1 bS1-")
    tap(learner, "bQ")
    assert learner.view.held == parse_piece("bQ")


def test_the_coach_speaks_only_when_asked():
    learner = Learner(with_a_friend(setup(THREAT).game))
    learner.type(r"wS1 \wG1")
    assert (learner.labels, learner.search) == ([], None)
    assert "win" not in learner.said
    learner.do("hint")
    assert "Black to move" in learner.said
    assert "You can win in one" in learner.said
    learner.do("undo")
    assert "Hint" not in learner.said


def test_a_side_with_no_move_is_told_to_pass():
    learner = friends("board: wQ  bQ  wA1\nturn: black")
    assert "Black has no legal move, and must pass." in learner.said
    learner.pick("Pass")
    assert "White to move" in learner.said


def test_a_won_game_is_kept_and_offers_its_review():
    learner = Learner(places.NewMatch(setup(ALMOST).game))
    learner.pick("Play a friend")
    learner.type("wA2 bQ-")
    assert "White won" in learner.said
    learner.pick("Review the game")
    assert learner.view.heading == "White v Black"
    assert [kept.side for kept in learner.journal.games()] == [""]


def test_a_game_that_goes_on_after_its_end_was_taken_back_outlasts_its_kept_copy():
    learner = Learner(with_a_friend(setup(ALMOST).game))
    learner.type("wA2 bQ-")
    learner.do("undo")
    tidier = Learner(places.Menu.GAMES, journal=learner.journal)
    tidier.pick("With a friend")
    tidier.do("share")
    tidier.pick("Remove this game")
    assert "White to move" in another_tab(learner).said


def test_a_repetition_is_warned_of_and_then_kept_as_a_draw():
    learner = friends()
    there_and_back = ["wQ /wS1", "bQ bG1/", "wQ -wS1", "bQ bG1-"]
    for move in there_and_back:
        learner.type(move)
    assert "A third time is a draw." in learner.said
    for move in there_and_back:
        learner.type(move)
    assert "A draw" in learner.said
    learner.go(places.Menu.GAMES)
    assert learner.view.choices[-1].note == "Today · A draw · 6 moves"


def test_a_tab_that_is_behind_cannot_resign_a_game_that_has_gone_on():
    first = friends()
    second = another_tab(first)
    second.do("resign")
    first.type("wA1 -wQ")
    second.pick("White resigns")
    assert (second.board, second.journal.games()) == (first.board, [])


def test_either_friend_can_resign_and_other_tabs_follow():
    first = friends()
    second = another_tab(first)
    first.do("resign")
    first.pick("Black resigns")
    second.type("wA1 -wQ")
    assert first.said == second.said == "Two players White won Black resigned."
    second.type("wA1 -wQ")
    assert "has been resigned" in second.notices[-1]
    assert not first.can("undo")
    first.pick("Play again")
    assert "White to move" in first.said


def test_resigning_to_the_tutor_is_asked_once_kept_and_exported(tmp_path):
    learner = Learner(places.Sparring(Match(read(LINE).game)), is_patient=False)
    learner.type("wA1 -wQ")
    learner.do("resign")
    learner.pick("keep playing")
    assert learner.journal.games() == []
    learner.do("share")
    learner.pick("Resign or remove", "Yes, resign")
    assert learner.search is None
    assert "You resigned" in another_tab(learner).said
    assert "Your game against the tutor" not in Learner(journal=learner.journal).labels
    learner.do("share")
    learner.send(Chose("formats"))
    learner.pick("(PGN)")
    learner.type(str(tmp_path / "game.pgn"))
    exported = (tmp_path / "game.pgn").read_text()
    assert '[Result "BlackWins"]\n[Termination "resignation"]' in exported
    learner.pick("Review the game")
    assert "White resigned." in learner.said
    learner.go(places.board(read(exported)))
    assert len(learner.journal.games()) == 1


def test_a_game_whose_only_move_awaits_confirmation_cannot_be_resigned():
    learner = Learner(places.Sparring(Match(setup(THREAT).game)))
    learner.type(r"wS1 \wG1")
    assert "Are you sure?" in learner.said
    assert not learner.can("resign")
