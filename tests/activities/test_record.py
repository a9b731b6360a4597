"""What the learner could lose, or gain by losing, is in their record: it holds in a second tab and after a restart."""

import json
from contextlib import closing

import pytest

from tests.helpers.boards import ALMOST, LINE, SHARED, THREAT, setup, shared_lines, yaml_of
from tests.helpers.course import BRIDGE, COURSE
from tests.helpers.learner import Learner
from tests.helpers.samples import PGN, read
from tutor.activities.core import places
from tutor.activities.core.events import Chose, ChoseHex, Typed
from tutor.activities.play.kept_titles import game_facts, game_title
from tutor.coach.match import Match, Warnings
from tutor.course.files.lesson_file import lesson_pages
from tutor.language.catalogue import english
from tutor.notation.moves import Proposal, parse_piece
from tutor.progress.record.attempt import Attempt
from tutor.progress.record.kept import KeptGame
from tutor.progress.storage.journal import Journal
from tutor.rules.hexes import Hex
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import Colour

LOST = setup(THREAT, moves=r"wS1 \wG1; bA1 wQ-")
PUZZLE = places.Practice(topics=("win-in-one",), first=next(p.id for p in COURSE.puzzles if p.theme == "win-in-one"))


def resumed(journal):
    learner = Learner(journal=journal)
    learner.pick("Your game against the tutor")
    return learner


def titles_in(journal):
    """Return the name of each kept game, with what follows its date."""
    games = journal.games()
    return [
        (english(game_title(journal, game)), english(game_facts(journal, game)).partition(" · ")[2]) for game in games
    ]


def play_a_turn(learner):
    learner.propose(Proposal.from_action(legal_actions(learner.activity.table.position)[0]))


def test_a_tab_that_has_fallen_behind_catches_up_and_rolls_nothing_back():
    first = Learner(places.Sparring(Match(read(LINE).game, warnings=Warnings.NONE)))
    second = resumed(first.journal)
    for _ in range(4):
        play_a_turn(first)
    second.do("undo")
    assert (second.board, "has gone on" in second.notices[0]) == (first.board, True)
    assert resumed(first.journal).activity.match.game.ply == 12


def test_a_write_that_another_process_has_overtaken_changes_nothing():
    journal = Journal()
    journal.remember("match:a", "theirs")
    with journal.together({"match:a": "what we read"}):
        journal.remember("match:a", "ours")
        journal.record(Attempt("a/b", "judge", "gate", True))
    assert (journal.note("match:a"), journal.attempts()) == ("theirs", [])


def test_a_game_goes_on_when_its_file_is_replaced(tmp_path):
    with closing(Journal(tmp_path / "p")) as journal:
        learner = Learner(places.Sparring(Match(read(LINE).game, warnings=Warnings.NONE)), journal=journal)
        Journal(tmp_path / "empty").close()
        (tmp_path / "empty").replace(tmp_path / "p")
        play_a_turn(learner)
        assert resumed(journal).activity.match.game.ply == 6


def test_a_move_that_was_not_confirmed_is_asked_about_again_and_its_result_is_stored_at_once():
    learner = Learner(places.Sparring(Match(setup(THREAT).game)))
    learner.type(r"wS1 \wG1")
    again = Learner(journal=learner.journal, is_patient=False)
    again.session.follow_link(places.NewMatch(resumes=True))
    assert ("Are you sure?" in again.said, again.journal.games()) == (True, [])
    again.pick("Play it anyway")
    again.finish_search()
    assert titles_in(again.journal) == [("You v the gentle level", "You lost · 1 move")]


def test_surrounding_your_own_queen_is_not_played_until_it_is_confirmed():
    learner = Learner(places.Sparring(Match(setup(ALMOST.replace("wA2", "bA2"), turn="black").game, Colour.BLACK)))
    learner.type("bA2 bQ-")
    assert "That surrounds your own Queen" in learner.said
    assert ("Are you sure?" in resumed(learner.journal).said, learner.journal.games()) == (True, [])


def test_an_earlier_releases_game_with_a_warned_move_is_asked_about_too():
    journal = Journal()
    stored = {"game": yaml_of(THREAT, moves=r"wS1 \wG1"), "learner": "w", "opponent": "gentle", "warnings": "losses"}
    journal.remember("match", json.dumps(stored))
    learner = resumed(journal)
    learner.pick("Take it back")
    assert resumed(journal).activity.match.game.ply == 0


def test_an_unfinished_game_that_is_removed_stays_removed():
    first = Learner(places.Sparring(Match(read(LINE).game)))
    second = resumed(first.journal)
    first.do("share")
    first.pick("Resign or remove", "Remove this unfinished game")
    second.do("undo")
    assert "It was removed" in second.notices[0]
    assert "Your game against the tutor" not in second.labels
    second.pick("Play")
    assert not {"Your game against the tutor", "Your games"} & set(second.labels)


def test_the_players_are_the_right_way_round_when_the_learner_is_black():
    mirrored = ALMOST.translate(str.maketrans("wb", "bw"))
    learner = Learner(places.Sparring(Match(setup(mirrored, turn="black").game, Colour.BLACK)))
    learner.type("bA2 wQ-")
    assert titles_in(learner.journal) == [("The gentle level v you", "You won · 1 move")]
    assert [game.side for game in learner.journal.games()] == ["b"]


def test_help_lasts_until_the_task_is_solved_and_no_longer():
    helped = Learner(PUZZLE)
    helped.do("hint", "hint", "hint", "hint")
    again = Learner(PUZZLE, journal=helped.journal)
    again.solve()
    again.go(PUZZLE)
    again.solve()
    assert [attempt.helped for attempt in again.journal.attempts()] == [True, False]
    unaided = Learner(PUZZLE)
    unaided.solve()
    assert again.journal.rating() == unaided.journal.rating() - 30


def test_a_drill_counts_once_however_often_it_is_opened():
    learner = Learner(places.Practice(topics=("gate",)))
    place = learner.activity.place()
    learner.do("hint")
    for _ in range(2):
        Learner(place, journal=learner.journal).solve()
    assert [attempt.helped for attempt in learner.journal.attempts()] == [True]


def test_checking_the_same_wrong_marks_twice_is_one_mistake():
    learner = Learner(places.Practice(topics=("mark-the-pins",)))
    learner.send(Chose("check"))
    learner.send(Chose("check"))
    assert len(learner.journal.attempts()) == 1


def test_two_tabs_finish_a_lesson_between_them():
    pages = [index for index, page in enumerate(lesson_pages(BRIDGE)) if page.exercise]
    journal = Journal()
    tabs = [Learner(places.Lesson(BRIDGE.id, index), journal=journal) for index in pages]
    for tab in tabs:
        tab.solve()
    assert BRIDGE.key in journal.done()


def test_a_lesson_that_has_changed_says_so():
    journal = Journal()
    journal.record(Attempt("the-bridge/a-page-that-is-gone", "judge", "one-hive", True))
    assert "This lesson has changed" in Learner(places.Lesson(BRIDGE.id), journal=journal).notices[0]


def test_an_event_made_on_a_page_that_has_gone_does_nothing():
    learner = Learner(places.Lesson(BRIDGE.id, 1))
    session = learner.session
    session.view()
    made_on = session.view_number
    for _ in range(2):
        session.handle(Chose("hint"), made_on)
        session.view()
    second_hint = learner.activity.task_attempt.question.hints("")[1]
    assert english(second_hint.text) in learner.said
    for event in (Chose("skip"), Chose("skip"), ChoseHex(min(learner.board.stacks)), Typed("pass")):
        session.handle(event, made_on)
        session.view()
    assert (learner.activity.index, learner.view.held, learner.activity.task_attempt.table.verdict) == (2, None, None)


def test_the_menu_runs_the_first_match_of_what_was_typed():
    learner = Learner(places.CommandPalette(()))
    learner.type("your progress")
    assert learner.view.heading == "Your progress"


def test_a_skipped_question_is_not_a_wrong_one_and_the_result_opens_again():
    learner = Learner(places.Menu.EXAM)
    learner.pick("The base game")
    wrong = learner.activity.paper.items[0].rule
    learner.answer(learner.question.mistake())
    learner.do("next", *["skip"] * 19)
    again = Learner(places.Menu.EXAM, journal=learner.journal)
    again.pick("See your last result")
    assert again.said == "The rules exam 0 of 20 right You skipped 19 questions."
    assert [choice.id for choice in again.view.choices if choice.id] == [wrong]


def test_a_half_built_position_is_there_after_a_restart():
    learner = Learner(places.Editor())
    assert "sound" not in learner.said
    for name, at in (("wQ", Hex(0, 0)), ("bA1", Hex(3, -1)), ("wA1", Hex(3, -1))):
        learner.propose(Proposal(parse_piece(name), at))
    again = Learner(places.Editor(), journal=learner.journal)
    assert (again.board, "Not ready yet" in again.said) == (learner.board, True)


def test_the_last_free_game_is_there_after_a_restart():
    learner = Learner(places.FreePlay(read(LINE)))
    learner.type("wA1 -wQ")
    again = Learner(places.Menu.FREE_PLAY, journal=learner.journal)
    again.pick("Go on with the last game")
    assert again.board == learner.board


def reopened(record):
    first = Learner(places.board(record))
    again = Learner(places.Menu.GAMES, journal=first.journal)
    again.pick(again.labels[-1])
    assert (again.said, again.board) == (first.said, first.board)
    return again


@pytest.mark.parametrize("move", ["wS1 bG1/", "wA1 -wG3", "pass"])
def test_a_kept_game_keeps_its_illegal_ply(move):
    assert "White's move 3 is illegal" in reopened(read(f"{PGN}5. {move}")).said


def test_a_real_kept_game_keeps_its_illegal_ply():
    ply = next(row for row in shared_lines("records/expected.jsonl") if row["file"] == "hivegame-018.pgn")
    said = reopened(read((SHARED / "records/hivegame-018.pgn").read_text())).said
    assert ply["first_bad_ply"] == 12
    assert "Black's move 6 is illegal" in said


def test_a_kept_game_keeps_that_it_was_cut_off():
    assert "Move 3" in reopened(read(f"{LINE};wA1 -w")).said


def test_the_same_moves_by_other_players_are_another_game_and_a_game_is_kept_once():
    journal = Journal()
    for text in (PGN, PGN.replace("first", "third"), PGN, PGN.replace("first", "third")):
        Learner(places.board(read(text)), journal=journal)
    assert sorted(title for title, _ in titles_in(journal)) == ["first v second", "third v second"]


def practised(record, journal=None):
    learner = Learner(places.Review(record), journal=journal)
    learner.do("coach")
    learner.pick("Practise my mistakes")
    learner.do("back")
    return learner


def test_opening_a_game_again_keeps_its_side():
    journal = practised(LOST).journal
    assert "you allowed 1 win" in Learner(places.Review(LOST), journal=journal).said
    assert [game.side for game in journal.games()] == ["w"]


def test_a_side_chosen_wrongly_can_be_changed_and_its_mistakes_leave_practice():
    learner = practised(LOST)
    learner.do("coach")
    learner.pick("I was Black, not White")
    assert ([game.side for game in learner.journal.games()], learner.journal.mistakes()) == (["b"], [])


def test_a_mistake_leaves_practice_with_the_last_game_that_has_it():
    first = practised(LOST)
    second = practised(setup(THREAT, moves=r"wS1 \wG1"), first.journal)
    for learner, left in ((first, 1), (second, 0)):
        learner.do("share")
        learner.pick("Remove this game")
        assert len(learner.journal.mistakes()) == left


def test_every_kept_game_is_in_the_list_however_many_there_are():
    learner, titles = Learner(), []
    with learner.journal.together({}):
        for number in range(520):
            learner.journal.keep(KeptGame(f"k{number}", 1e9 + number, f"Game {number}", "", "{}"))
    learner.pick("Play", "Your games")
    while True:
        titles += (label for label in learner.labels if "Game" in label)
        if "Older games" not in learner.labels:
            break
        learner.pick("Older games")
    assert titles == [f"Game {number}" for number in reversed(range(520))]


def test_a_puzzle_of_another_level_is_said_to_be():
    journal = Journal()
    journal.remember("level", "hard")
    learner = Learner(places.Practice(topics=("stop-their-win",)), journal=journal)
    for _ in range(sum(puzzle.theme == "stop-their-win" and puzzle.difficulty >= 1000 for puzzle in COURSE.puzzles)):
        assert ("hard" in learner.view.heading, learner.notices) == (True, [])
        learner.do("skip")
    assert "hard" not in learner.view.heading
    assert learner.notices == ["There is no new hard puzzle in 'Stop their win', so you get another level."]
