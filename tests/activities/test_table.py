"""What every board does: changes of mind, the routine's checklist, the walk and the More dialog."""

import re

import pytest

from tests.helpers.boards import ALMOST, LINE, REFUSALS, refusal, setup, why
from tests.helpers.learner import Learner
from tests.helpers.samples import PGN, read
from tutor.activities.board.file_names import answer_stem
from tutor.activities.core import places
from tutor.activities.core.events import Chose, ChoseHex, ChosePiece, Dragged
from tutor.coach.match import Match, Warnings
from tutor.explainer.wording.voiced import in_voice
from tutor.language.catalogue import english
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal, parse_piece
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import Colour

PIN = setup(REFUSALS["one-hive"][0])


def in_a_game(record, **options):
    return Learner(places.Sparring(Match(record.game, warnings=Warnings.LOSSES)), **options)


def tap(learner, *codes):
    board = learner.view.position.board
    for piece in map(parse_piece, codes):
        learner.send(ChoseHex(board.where[piece]) if piece in board.where else ChosePiece(piece))


def labelled(learner):
    return [command.label for command in learner.view.commands if command.label]


@pytest.mark.parametrize("first", ["wA1", "wB1", "wS1"])  # The Beetle is out of reach, and the Spider is in hand.
def test_a_second_piece_is_a_change_of_mind_in_a_game_but_not_on_the_free_board(first):
    record = setup("wA1 wQ  bQ  wB1")
    learner = in_a_game(record)
    tap(learner, first, "wQ")
    assert learner.view.held == parse_piece("wQ")
    learner = Learner(places.board(record))
    tap(learner, first, "wQ")
    assert "Try again" in learner.labels


def test_a_climb_a_drag_and_an_opposing_piece_still_make_a_proposal():
    learner = in_a_game(setup("wB1 wQ  bQ"), is_patient=False)
    tap(learner, "wB1", "wQ")
    assert learner.board.is_covered(parse_piece("wQ"))
    learner = in_a_game(setup("wA1 wP  wQ  bQ"))
    tap(learner, "wP", "wA1")
    assert learner.view.held == parse_piece("wA1")
    where = learner.view.position.board.where
    learner.send(Dragged(where[parse_piece("wA1")], where[parse_piece("wQ")]))
    assert "Try again" in learner.labels
    tap(learner, "wA1", "bQ")
    assert "Try again" in learner.labels


def puzzle():
    return Learner(places.Practice(topics=("win-in-one",)))


def test_a_change_of_mind_in_a_puzzle_is_no_answer():
    learner = puzzle()
    position = learner.view.position
    own = [stack[-1] for stack in position.board.stacks.values() if stack[-1].colour is position.to_move]
    first, second = [str(piece) for piece in own if str(piece)[1] not in "BMP"][:2]
    tap(learner, first, second)
    assert learner.view.held == parse_piece(second)


def test_after_a_wrong_answer_the_piece_is_picked_up_where_it_is_drawn():
    learner = puzzle()
    position = learner.view.position
    moves = [move for move in legal_actions(position) if move.piece in position.board.where]
    wrong = next(move for move in moves if not position.after(move).result() and not position.board.top(move.target))
    learner.propose(Proposal.from_action(wrong))
    assert learner.board.where[wrong.piece] == wrong.target
    learner.send(ChoseHex(wrong.target))
    assert learner.view.held == wrong.piece
    learner.send(ChoseHex(wrong.target))
    learner.send(Dragged(wrong.target, position.board.where[wrong.piece]))
    assert "Put it back" in learner.labels


def test_a_legal_move_in_a_game_folds_the_routine_and_a_refusal_does_not():
    learner = in_a_game(read(LINE))
    learner.type("wS1 bQ-")
    assert len(learner.view.checklist) == 8
    learner.type(r"wQ \wS1")
    assert learner.view.checklist == ()
    assert "Your move kept the hive whole." in learner.said
    assert labelled(learner) == ["Step by step", "Hint", "New piece", "Undo", "Back"]
    learner.do("explain")
    assert "nothing is on top of your Queen" in learner.said
    assert len(learner.view.checklist) == 8
    learner.do("back", "explain-reply")
    assert "It is their turn" in learner.said


def test_the_free_board_keeps_the_routine_and_a_placement_has_one_row_for_five():
    learner = Learner(places.FreePlay(read(LINE)))
    learner.type("wA1 -wQ")
    assert [check.title for check in learner.view.checklist] == ["Turn", "Nothing is lifted", "Placement"]
    learner.do("undo")
    learner.type(r"wQ \wS1")
    assert len(learner.view.checklist) == 8


def test_a_pins_walk_ends_with_what_frees_it_or_says_that_nothing_does():
    learner = in_a_game(setup("  wQ  wG1|wA1     bQ"))
    learner.type("wQ wG1/")
    learner.do("explain", "walk-verdict")
    assert "What frees it?" in labelled(learner)
    learner.do("frees")
    assert "your Queen is free" in learner.said
    learner = in_a_game(setup("wQ  wS1 bQ  bS1"))
    learner.type("wS1 bQ/")
    learner.do("explain", "walk-verdict")
    assert "No single move frees your Spider now." in learner.said
    assert not learner.can("frees")


def test_the_walks_button_says_what_it_will_do():
    learner = Learner(places.board(PIN, Proposal(parse_piece("wA1"), PIN.labels["X"])), is_animated=True)
    learner.do("explain")
    assert "Play" in labelled(learner)
    learner.do("walk-play")
    assert "Pause" in labelled(learner)
    assert "Play" not in labelled(learner)


@pytest.mark.parametrize("you", Colour)
def test_every_step_reads_well_in_the_learners_voice(you):
    legal = [why("wS1 wQ  bQ  wA1", "pass", turn="black"), why("wS1", "bS1 wS1-", turn="black"), why(ALMOST, "wS1")]
    for verdict in [*map(refusal, REFUSALS), *legal]:
        voice = Voice(verdict.position.board, you)
        for step in verdict.steps:
            text = english(in_voice(step.text, voice, verdict.proposal.piece))
            assert not re.search(r"White|Black|(^|\. )[a-z]|(?i:you|they) (has|still has)|(your|their)\.", text), text


@pytest.mark.parametrize(
    "place", [places.FreePlay(read(LINE)), places.Review(read(LINE)), places.Sparring(Match(PIN.game))]
)
def test_more_is_short_and_names_no_format_until_asked(place):
    learner = Learner(place)
    learner.type("wQ bQ/")
    learner.do("share")
    assert len(learner.labels) == 6
    assert not re.search("[A-Z]{3}", " ".join(learner.labels))
    learner.pick("Other ways")
    assert "Copy the position as one line (HOP)" in learner.labels


def test_a_file_is_named_for_what_it_holds(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    learner = Learner(places.Review(read('[White "Ana/Lu"]\n[Black "Ben"]\n\n1. wS1\n2. bG1 wS1-\n3. wQ -wS1\n')))
    for label in ("(PGN)", "(YAML)"):
        learner.do("share")
        learner.pick("Other ways", label, "Save")
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {"hive-ana-lu-v-ben.pgn", "hive-ana-lu-v-ben-white-move-2.yaml"}
    assert answer_stem("White's Ant is now pinned") == "hive-whites-ant-is-now-pinned"


def test_a_saved_picture_counts_moves_as_players_do(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    learner = Learner(places.Review(read(PGN)))
    learner.do("share")
    learner.pick("Other ways", "picture of the position", "Save")
    (picture,) = tmp_path.glob("*.svg")
    assert "first v second, at move 3." in picture.read_text()
    assert "(Base)" not in picture.read_text()


def test_a_piece_is_marked_once_it_is_picked_up():
    learner = Learner(places.board(setup("wA1 wQ  bQ")))
    assert not learner.session.view().picture.scene.marks
    tap(learner, "wA1")
    assert list(learner.session.view().picture.scene.marks) == [learner.board.where[parse_piece("wA1")]]


@pytest.mark.parametrize(
    ("command", "advice"), [("where", "Choose a piece first"), ("stack", "Point at a stack first")]
)
def test_a_command_with_nothing_to_act_on_gives_advice_and_no_warning(command, advice):
    learner = Learner(places.board(setup("wB1 wA1 bQ", stacks="wB1 on wQ")))
    (notice,) = learner.session.handle(Chose(command))
    assert english(notice.message).startswith(advice)
    assert not notice.is_warning
