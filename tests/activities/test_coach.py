"""Learning from a game: its moments, the solver's line, kept games, and practising mistakes."""

from contextlib import closing

from tests import plain
from tests.helpers.boards import ALMOST, LINE, THREAT, TWO, setup, shared_lines, yaml_of
from tests.helpers.learner import Learner
from tests.helpers.samples import read
from tutor.activities.core import places
from tutor.cli.main import main
from tutor.coach.match import Match
from tutor.notation.moves import Proposal
from tutor.notation.record import Record
from tutor.page.addresses import address_of
from tutor.page.links import place_at
from tutor.progress.record.kept import KeptGame, KeptMistake
from tutor.progress.storage.journal import Journal
from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import Colour

MISSED = setup(ALMOST, moves="wS1 -wQ")
ALLOWED = setup(THREAT, moves=r"wS1 \wG1; bA1 wQ-")


def test_moments_are_marked_once_the_search_is_done():
    learner = Learner(places.Review(MISSED), is_patient=False)
    assert (learner.view.status, learner.can("moment")) == ("Looking for wins in two: move 1 of 1", False)
    assert "missed" not in learner.said
    learner.finish_search()
    assert learner.view.listing[1].label == "1 White misses a win"
    assert "White missed a win in one" in learner.said


def test_try_to_find_the_win_and_then_see_it():
    learner = Learner(places.Review(MISSED))
    learner.do("moment")
    assert learner.view.heading == "Move 1: White missed a win in one"
    learner.type("wA2 bQ-")
    assert "You won" in learner.said
    learner.pick("Show the missed win", "Next")
    assert "fills the last gap" in learner.said
    learner.pick("Done", "Back to the game")
    assert (learner.activity.ply, learner.journal.attempts()) == (1, [])


def test_a_wrong_defence_is_refuted_and_a_right_one_is_explained():
    learner = Learner(places.Review(ALLOWED))
    learner.do("moment")
    learner.type(r"wS1 \wG1")
    assert "They win in one That does not stop their Ant." in learner.said
    assert len(learner.board.tops_beside(learner.board.where["w", "Q", 1])) == 6
    learner.type("wA1 bA1-")
    assert "Their Ant threatened to surround your Queen. This move pins their Ant." in learner.said


def test_with_no_moment_the_forced_loss_and_a_deeper_look_are_offered():
    doomed = setup("  wA1 wG1 wA3|wQ  bQ  X|  wS1 wG2 wA2", turn="black", moves="pass; wA2 bQ-")
    learner = Learner(places.Review(doomed, side=Colour.BLACK))
    assert "allowed by you. Whatever you played at move 1, they could win within two." in learner.said
    learner.pick("Show the forced win")
    assert "White wins in one" in learner.said
    learner.do("back")
    learner.is_patient = False
    learner.do("coach")
    learner.pick("Look three turns deep")
    assert (learner.view.status, learner.labels) == ("Looking for wins in three: move 1 of 1", ["Stop looking"])
    learner.finish_search()
    assert "No win in three was missed or allowed by you." in learner.said


def test_a_move_that_both_misses_and_allows_a_win_is_told_as_both():
    learner = real_game(40)
    learner.pick("17 White")
    assert "White missed a win in two, and allowed a win in one" in learner.said
    learner.do("moment")
    learner.pick("Show the allowed win", "Next")
    assert "White's Queen is surrounded" in learner.said


def real_game(index):
    return Learner(places.Review(read(shared_lines("cases/moments.jsonl")[index]["game"])))


def test_a_forced_loss_is_no_shorter_than_the_best_defence_makes_it():
    learner = real_game(98)
    learner.do("coach")
    table = plain.Table.of(learner.activity._line[24].position)
    assert not all(table.after(move).forces_win(table.other, 1) for move in table.moves())
    assert "Whatever White played at move 13, Black could win within two." in learner.said


def test_the_summary_says_whose_mistakes_they_were_and_the_last_leads_to_the_coach():
    learner = Learner(places.Review(ALLOWED))
    learner.do("coach")
    assert "Looking two turns ahead, White allowed 1 win." in learner.said
    learner.do("back")
    learner.do("moment", "back")
    assert next(command.label for command in learner.view.commands if command.label) == "Coach"


def test_a_line_marks_no_pin_that_its_words_leave_out():
    learner = real_game(84)
    learner.do("moment")
    learner.pick("Show the allowed win")
    assert "pin" not in learner.said
    assert "!" not in [mark.sign for mark in learner.view.picture.scene.marks.values()]


def test_a_self_surround_that_nothing_would_have_bettered_is_told_as_forced():
    learner = real_game(15)
    learner.do("coach")
    assert "Whatever White played at move 13, Black could win within two." in learner.said
    assert learner.labels == ["Look three turns deep", "I was White", "I was Black", "Back to the game"]


def test_a_mark_that_a_deeper_look_takes_away_is_accounted_for():
    learner = real_game(19)
    learner.do("coach")
    assert "White missed 1 win" in learner.said
    learner.pick("Look three turns deep")
    learner.do("coach")
    assert "White's move 19 did not change the result at this depth." in learner.said


def test_the_first_mistake_comes_first():
    learner = real_game(37)
    learner.do("moment")
    assert learner.view.heading.startswith("Move 14:")


def test_a_quiet_defence_is_shown_by_the_answer_that_it_keeps():
    learner = real_game(44)
    while not learner.view.heading.startswith("Move 21: Black"):
        learner.do("moment")
    learner.pick("Show the allowed win")
    while learner.can("ply-on"):
        learner.do("ply-on")
    assert "Now it has an answer" in learner.said
    position = learner.activity.table.position
    assert not any(position.after(action).result() for action in legal_actions(position))


def test_the_solver_answers_from_any_board_and_the_natural_defence_is_a_key_away():
    learner = Learner(places.board(setup(TWO)))
    learner.do("solve")
    assert "White wins in two" in learner.said
    learner.pick("Next")
    assert "would make room, but" in learner.said
    learner.do("natural")
    assert learner.can("walk-on")
    learner.finish_walk()
    learner.pick("Next", "Next")
    assert len(learner.board.tops_beside(learner.board.where["b", "Q", 1])) == 6
    learner.go(places.board(read(LINE)))
    learner.do("solve")
    assert "White has no forced win in three" in learner.said


def test_a_line_steps_back_as_far_as_its_first_frame_and_no_further():
    learner = Learner(places.WinningLine(setup(TWO).game.position))
    first = learner.said
    assert not learner.can("ply-back")
    learner.do("ply-on")
    assert learner.said != first
    learner.do("ply-back")
    assert (learner.said, learner.can("ply-back")) == (first, False)


def test_a_vain_defence_is_made_near_the_queen():
    learner = real_game(0)
    learner.do("coach")
    learner.pick("Show the forced win", "Next", "Next")
    game = learner.activity.table.game
    before, queen = game.previous.position.board.where, (game.previous.position.to_move, "Q", 1)
    ends = (before.get(game.action.piece, game.action.target), game.action.target)
    assert "No defence holds" in learner.said
    assert min(plain.distance(at, before[queen]) for at in ends) <= 1


def test_the_cursor_goes_to_a_hints_mark():
    learner = Learner(places.Review(ALLOWED))
    learner.do("moment", "hint", "hint", "hint")
    picture = learner.view.picture
    assert [at for at, mark in picture.scene.marks.items() if mark.sign == "h"] == [picture.cursor]


def test_a_refused_move_leaves_the_solvers_line_as_it_was():
    learner = real_game(84)
    learner.do("moment")
    learner.pick("Show the allowed win")
    before = learner.view.picture.scene
    learner.type("pass")
    learner.pick("Try again")
    assert learner.view.picture.scene == before


def test_a_win_by_relocation_is_credited_to_the_carrier(tmp_path, capsys):
    (tmp_path / "game.txt").write_text(shared_lines("cases/moments.jsonl")[37]["game"])
    main(["review", str(tmp_path / "game.txt"), "--coach"])
    assert "Black's Mosquito threatens to win by relocating Black's Pillbug." in capsys.readouterr().out


def test_the_solver_counts_as_help_in_a_puzzle():
    learner = Learner(places.Practice(topics=("win-in-one",)))
    learner.do("solve", "back")
    learner.solve()
    assert learner.journal.attempts()[0].helped


def test_a_mistake_is_practised_and_comes_back_after_a_restart(tmp_path):
    with closing(Journal(tmp_path / "p")) as journal:
        learner = Learner(places.Review(ALLOWED), journal=journal)
        learner.do("coach")
        assert [label for label in learner.labels if "Practise" in label] == ["Practise my mistakes: I was White"]
        learner.pick("Practise")
        assert "move 1. In the game you chose to place your Spider north-west of your Grasshopper 1." in learner.said
    with closing(Journal(tmp_path / "p")) as journal:
        learner = Learner(journal=journal)
        learner.pick("Practise", "Today's practice")
        learner.do("skip")
        assert learner.view.heading == "One of your mistakes"
        learner.solve()
        assert [card.topic for card in journal.cards()] == ["my-mistakes"]


def test_games_are_kept_once_listed_and_removed():
    learner = Learner(places.Sparring(Match(setup(ALMOST).game)))
    learner.type("wA2 bQ-")
    learner.pick("Review the game")
    assert "by you" in learner.said
    learner = Learner(journal=learner.journal)
    learner.pick("Play", "Your games")
    assert learner.labels == ["Rename a game", "", "You v the gentle level"]
    learner.pick("You v")
    assert (learner.activity.coach.side, learner.activity.ply) == (Colour.WHITE, 1)
    learner.do("share")
    learner.pick("Remove this game")
    assert learner.labels == []
    learner.do("back")
    assert "Your games" not in learner.labels


def test_damaged_games_and_mistakes_get_a_message():
    learner = Learner()
    learner.journal.keep(KeptGame("k", 1e9, "Spoilt", "", "{"))
    learner.journal.keep(KeptMistake("mistake:k", "Spoilt", "format: 1", "missed-win", 1))
    learner.pick("Play", "Your games", "Spoilt", "Practise my mistakes")
    assert ["damaged" in notice for notice in learner.notices] == [True, True]


def test_a_piece_in_hand_is_called_new(tmp_path, capsys):
    (tmp_path / "game.txt").write_text(shared_lines("cases/moments.jsonl")[29]["game"])
    main(["review", str(tmp_path / "game.txt"), "--coach"])
    assert "keeps Black's new Grasshopper from the hex that it needs" in capsys.readouterr().out


def test_the_address_of_a_line_holds_its_ply_and_not_its_heading():
    learner = Learner(places.Review(MISSED))
    learner.do("moment")
    learner.pick("Show the missed win")
    address = address_of(learner.activity.place())
    assert "From" not in address
    assert Learner(place_at(address, learner.session.context)).view.heading == "From White's move 1"


def test_the_learners_own_moment_is_headed_as_theirs():
    learner = Learner(places.Review(MISSED, side=Colour.WHITE))
    learner.do("moment")
    assert learner.view.heading == "Move 1: You missed a win in one"


def test_the_other_sides_moment_is_headed_by_its_colour():
    learner = Learner(places.Review(MISSED, ply=1, side=Colour.BLACK, opens_moment=True))
    assert learner.view.heading == "Move 1: White missed a win in one"


def test_a_learner_with_a_proved_mistake_is_not_told_that_none_was_found():
    learner = Learner(places.Review(ALLOWED, side=Colour.WHITE))
    assert ("you allowed 1 win" in learner.said, "no likely mistake" in learner.said) == (True, False)
    learner.do("coach")
    assert ("you allowed 1 win" in learner.said, "no likely mistake" in learner.said) == (True, False)


def test_a_record_that_starts_after_its_game_has_ended_has_no_forced_loss():
    start = setup(ALMOST, moves="wA2 bQ-").game.position._replace(to_move=Colour.WHITE)
    learner = Learner(places.Review(Record(GameState(start), refused=Proposal())))
    learner.do("coach")
    assert ("No win in two was missed or allowed." in learner.said, "Whatever" in learner.said) == (True, False)


def test_mistakes_that_another_tab_has_removed_are_said_to_be_gone():
    review = Learner(places.Review(ALLOWED, side=Colour.WHITE))
    review.do("coach")
    review.pick("Practise my mistakes")
    review.do("back", "share")
    games = Learner(places.Menu.GAMES, journal=review.journal)
    review.pick("Remove this game")
    games.pick("Practise my mistakes")
    assert games.notices == ["Those mistakes are no longer in your practice."]


def test_the_review_command_does_not_clear_a_side_that_has_a_proved_mistake(tmp_path, capsys):
    path = tmp_path / "game.yaml"
    path.write_text(yaml_of(THREAT, moves=r"wS1 \wG1; bA1 wQ-"))
    main(["review", str(path), "--coach"])
    printed = capsys.readouterr().out
    assert ("no likely mistake among White's" in printed, "no likely mistake among Black's" in printed) == (False, True)
