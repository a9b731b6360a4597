"""Free play, the walk, the editor, opening a game, and review."""

import pytest

import tutor
from tests.helpers.boards import LINE, REFUSALS, setup
from tests.helpers.learner import Learner
from tests.helpers.samples import PGN, RELOCATING, read
from tutor.activities.core import places
from tutor.activities.core.events import ChoseHex, Dragged, Typed
from tutor.coach.match import Match
from tutor.notation.moves import Proposal, parse_move, parse_piece
from tutor.rules.hexes import Direction, Hex

PIN = setup(REFUSALS["one-hive"][0])
ANT_TO_X = Proposal(parse_piece("wA1"), PIN.labels["X"])


def test_free_play_with_undo_and_redo_is_there_on_return():
    learner = Learner()
    learner.pick("Why not?", "Free play", "The base game")
    for move in LINE.split(";")[3:]:
        learner.propose(parse_move(learner.activity.table.position, move))
    whole = learner.board
    assert len(whole.where) == 4
    learner.do("undo", "undo")
    assert len(learner.board.where) == 2
    learner.do("redo", "redo")
    assert (learner.board, learner.can("redo")) == (whole, False)
    learner.do("back")
    learner.pick("Free play", "Go on with the last game")
    assert learner.board == whole


def test_the_walk_steps_both_ways_in_one_frame():
    learner, pictures = Learner(places.board(PIN, ANT_TO_X)), []
    learner.do("explain")
    while not learner.can("walk-done"):
        pictures.append(learner.view.picture)
        learner.do("walk-on")
    assert len({picture.frame for picture in pictures}) == 1
    assert [ANT_TO_X.piece in picture.scene.board.where for picture in pictures] == [True] * 3 + [False] * 3
    learner.do("walk-back", "walk-back", "walk-back")
    assert learner.view.picture == pictures[3]
    learner.do("walk-verdict", "pin-aside")
    assert "The pin aside" in learner.said


def test_the_verdict_and_checklist_come_at_once_and_the_deciding_step_plays_in_about_two_seconds():
    learner, seconds, scenes = Learner(places.board(PIN, ANT_TO_X), is_animated=True), 0, []
    while learner.wait:
        assert learner.view.text[0].words == "That Ant is pinned"
        assert [check.status for check in learner.view.checklist] == [*["passed"] * 5, "failed", *["not-reached"] * 2]
        seconds += learner.wait
        scenes.append(learner.view.picture.scene)
        learner.tick()
    assert 1 < seconds < 2.5
    assert (ANT_TO_X.piece in scenes[0].board.where, ANT_TO_X.piece in learner.board.where) == (True, False)


def test_a_setting_makes_the_whole_walk_the_default():
    learner = Learner(places.CommandPalette(()))
    learner.pick("always step by step")
    assert Learner(places.board(PIN, ANT_TO_X), journal=learner.journal).can("walk-on")


def test_a_climb_a_stack_a_drag_and_a_piece_chosen_twice():
    learner = Learner(places.board(setup("wB1 wQ  bS1 bQ")))
    learner.send(Dragged(Hex(0, 0), Hex(1, 0)))
    learner.do("stack", at=Hex(1, 0))
    learner.pick("White's Queen")
    assert learner.view.held == parse_piece("wQ")
    learner.send(ChoseHex(Hex(1, 0)))
    learner.pick("Put it back")
    assert (learner.view.held, learner.board.height(Hex(1, 0))) == (None, 2)


def test_an_ambiguous_typed_move_is_asked_about_and_a_bad_one_is_named():
    learner = Learner(places.board(PIN))
    learner.type("ant to x")
    learner.pick("Place")
    assert learner.activity.table.verdict.rule == "place-beside-opponent"
    learner.type("antt")
    assert "Did you mean 'ant'" in learner.notices[-1]


def test_build_a_position_mend_it_and_ask():
    learner = Learner(places.Editor())
    for name, q in (("wQ", 0), ("wS1", 1), ("bQ", 2), ("wA1", 2)):
        learner.propose(Proposal(parse_piece(name), Hex(q, 0)))
    assert "White's Ant 1 is on top of a piece" in learner.said
    learner.do("propose")
    assert "Mend this first" in learner.notices[-1]
    learner.propose(Proposal(parse_piece("wA1"), Hex(-1, 0)))
    learner.do("remove", at=Hex(1, 0))
    assert "2 groups" in learner.said
    learner.do("undo", "propose")
    learner.propose(Proposal(parse_piece("wS1"), Hex(1, 1)))
    assert learner.activity.table.verdict.rule == "one-hive"


def test_the_editor_sets_the_details_copies_and_saves_without_overwriting(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.yaml").write_text("precious")
    learner = Learner(places.Editor(read("QPq,w").game.position))
    learner.pick("White's turn")
    learner.do("settings")
    learner.pick("Last moved", "White's Pillbug")
    learner.do("settings")
    learner.pick("Pieces:", "With the Pillbug")
    learner.do("share")
    learner.pick("Other ways", "as one line", "Done")
    assert learner.clipboard == "base+p,QP!q,b"
    learner.do("share")
    learner.pick("Other ways", "YAML")
    learner.type("mine")
    assert ("already exists" in learner.said, (tmp_path / "mine.yaml").read_text()) == (True, "precious")
    learner.pick("Replace it")
    assert read((tmp_path / "mine.yaml").read_text()).game.position == read(learner.clipboard).game.position


def test_open_a_paste_or_one_game_of_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "club").mkdir()
    (tmp_path / "club" / "games.txt").write_text(f"wA1;bA1 wA1-\n{LINE}")
    learner = Learner(places.Menu.OPEN)
    learner.type("https://hivegame.com/game/abc")
    assert "holds no moves" in learner.said
    learner.pick("club/", "games.txt", "2. Base")
    assert len(learner.board.where) == 4
    learner.do("ply-back", "back")
    learner.pick("Why not?", "Open a game", "Back to the last game, at move 2")
    assert len(learner.board.where) == 3


def test_a_long_game_is_copied_whole_and_never_shown_in_part(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    learner = Learner(places.board(read(LINE + r";wQ \wS1;bQ bG1/;wQ -wS1;bQ bG1-" * 50)))
    learner.do("share")
    learner.pick("Other ways", "Copy the game")
    assert (learner.clipboard.count(";"), "Base;" in learner.said) == (206, False)
    learner.pick("Save it as a file", "Save")
    assert read(next(tmp_path.glob("hive-game-*.uhp")).read_text()).game.ply == 204


def test_step_through_a_game_branch_off_and_return():
    learner = Learner(places.board(read(RELOCATING), ply=6))
    learner.do("ply-on")
    assert "White's Pillbug relocated White's Queen" in learner.said
    learner.pick("2 White new Queen")
    learner.type("bG1 bS1/")
    assert "Trying other moves" in learner.said
    learner.do("ply-back")
    learner.type("bQ bS1-")
    assert (learner.view.selected, learner.can("return")) == (4, False)
    learner.type("wG1 -wQ")
    learner.do("return")
    learner.type("2")
    assert (learner.view.selected, len(learner.board.where)) == (3, 3)


def test_a_forced_pass_has_its_reason_and_a_repetition_its_plies():
    assert "Black must pass. Every" in Learner(places.board(read("board: wQ  bQ  wA1\nturn: black\nmoves: pass"))).said
    assert "after moves 2, 4 and 6" in Learner(places.board(read(LINE + r";wQ \wS1;bQ bG1/;wQ -wS1;bQ bG1-" * 2))).said


def test_an_illegal_record_opens_at_its_fault():
    learner = Learner(places.board(read(PGN + "5. wS1 bG1/\n6. pass")))
    learner.finish_walk()
    assert ("White's move 3 is illegal" in learner.said, "pinned" in learner.said) == (True, True)
    assert learner.view.selected == 5


@pytest.mark.parametrize("record", [setup("wA2 wQ  wA1 bQ"), read("wA1;bA1 wA1-;wQ -wA1;bQ bA1-;wA2 -wQ;bA2 bQ-")])
def test_a_copied_answer_stands_alone_with_the_same_numbers(record):
    learner = Learner(places.board(record))
    learner.type("wA1 bQ/")
    learner.do("share")
    if "Copy the answer as text" not in learner.labels:  # A review has an entry of its own in that place.
        learner.pick("Other ways")
    learner.pick("Copy the answer")
    question, ruling, *_ = (line.removeprefix("# ") for line in learner.clipboard.splitlines())
    assert question == "Move White's Ant 1 to the hex north-east of Black's Queen?"
    assert ruling.startswith("Illegal: That Ant is pinned. Lift it, and the hive is in two groups.")
    assert tutor.explain(tutor.load(learner.clipboard), "wA1 bQ/").to_dict()["rule"] == "one-hive"


def test_the_opponents_pass_is_said_to_be_theirs():
    learner = Learner(places.Sparring(Match(setup("wS1 wQ  bQ  wA1").game)))
    learner.type("wG1 -wS1")
    assert "They had no legal move, so they passed." in learner.said


def test_a_piece_that_pins_its_twin_is_told_from_it():
    learner = Learner(places.board(setup("wA2 bQ  wQ  wA1")))
    learner.type("wA2 wA1-")
    assert "White's Ant 1 is now pinned White's Ant 2 slid" in learner.said
    assert learner.view.picture.scene.numbered == {parse_piece("wA1"), parse_piece("wA2")}


def test_a_move_can_be_typed_as_the_tutor_says_it():
    learner = Learner(places.board(setup("wA1 wQ  bQ  bA1")))
    learner.type("Move your Ant to the hex east of their Ant")
    assert learner.board.where["w", "A", 1] == learner.board.where["b", "A", 1].step(Direction.EAST)


def test_a_refused_try_in_a_review_is_not_blamed_on_the_record():
    learner = Learner(places.Review(read(LINE), ply=4))
    learner.send(Typed("wS1 bQ-"))
    assert "pinned" in learner.said
    assert "move 3 is illegal" not in learner.said
