"""The story of a reviewed game: its chart, its turning points, and what they add up to in Progress."""

from dataclasses import replace
from functools import cache

import pytest

from tests.helpers.boards import THREAT, setup
from tests.helpers.course import COURSE
from tests.helpers.learner import Learner
from tests.helpers.samples import WALLED_IN, read, walled_in_point
from tutor.activities.core import places
from tutor.activities.core.chart import Chart, ChartMark
from tutor.activities.core.events import Chose, Failed, Found
from tutor.activities.core.view import Role
from tutor.activities.review import game_search
from tutor.activities.review.study import MATERIALS
from tutor.coach.moments import search_plies
from tutor.coach.turning.point import TurningIdea
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.page.addresses import address_of
from tutor.page.links import place_at
from tutor.progress.record.kept import game_ideas_note
from tutor.rules.pieces import Colour
from tutor.search.solver import Solver

GAME = read(WALLED_IN)
POINT = walled_in_point()


@cache
def searched_once(start, actions):
    return list(search_plies(start, actions, 2, Solver()))


@pytest.fixture(autouse=True)
def known_points(monkeypatch):
    """The search has its own tests. Here White has one turning point and Black has none, whatever the weights are."""
    monkeypatch.setattr(game_search, "turning_points", lambda game, budget, sides: [POINT] * (Colour.WHITE in sides))
    monkeypatch.setattr(game_search, "search_plies", lambda start, actions, *_: searched_once(start, tuple(actions)))


def signs(learner):
    return {mark.sign for mark in learner.view.picture.scene.marks.values()}


def study_rows(journal):
    view = Learner(places.Menu.PROGRESS, journal=journal).view
    return [(choice.label, choice.note) for choice in view.choices if choice.id == "study"]


def test_the_chart_is_there_before_any_search_and_follows_the_steps():
    learner = Learner(places.Review(GAME), is_patient=False)
    chart = learner.view.chart
    assert (len(chart.chances), chart.chances[-1], chart.current, chart.marks) == (17, 0, 16, ())
    assert "chance" not in chart.spoken  # A finished game has a result.
    learner.send(Chose("ply-4"))
    learner.do("ply-back")
    assert learner.view.chart.current == 3
    assert "White's chance is about" in learner.view.chart.spoken


def test_a_refusal_takes_the_place_of_the_chart():
    learner = Learner(places.Review(GAME, ply=4), is_patient=False)
    learner.do("pass")
    assert learner.view.chart is None
    learner.pick("Try again")
    assert learner.view.chart.current == 4


@pytest.mark.parametrize("width", [1, 7, 24, 500])
def test_a_chart_of_any_width_keeps_its_mark_and_its_current_ply(width):
    columns = Chart((0.5,) * 101, 40, (ChartMark(77, is_proved=False),), "").columns(width)
    assert len(columns) == min(width, 101)
    assert [column.ply for column in columns if column.mark] == [77]
    assert sum(column.is_current for column in columns) == 1


def test_the_side_is_asked_for_once_and_one_tap_says_why_the_game_was_lost():
    learner = Learner(places.Review(GAME))
    assert (learner.labels, "Which side were you?" in learner.said) == (["I was White", "I was Black"], True)
    learner.pick("I was White")
    assert "? Estimate: Your biggest mistake was move 7: crowding your own Queen." in learner.said
    assert ChartMark(13, is_proved=False) in learner.view.chart.marks
    assert learner.view.listing[13].label == "7 White mistake?"
    assert Learner(places.Review(GAME), journal=learner.journal).labels == ["Find better moves"]


def test_a_side_with_no_turning_point_is_told_so():
    assert "found no likely mistake among your moves" in Learner(places.Review(GAME, side=Colour.BLACK)).said


def test_a_search_that_fails_is_not_told_as_finding_nothing():
    learner = Learner(places.Review(GAME, side=Colour.WHITE), is_patient=False)
    learner.finish_search()
    learner.search = None
    learner.send(Failed(TutorError(Message("kept-game-damaged"))))
    assert "could not finish" in learner.said
    assert "no likely mistake" not in learner.said
    assert learner.search is None


def test_a_proved_mistake_is_not_told_again_as_an_estimate():
    blunder = setup(THREAT, moves=r"wS1 \wG1; bA1 wQ-")
    learner = Learner(places.Review(blunder, side=Colour.WHITE), is_patient=False)
    learner.finish_search()
    proved = learner.view.chart.marks
    learner.send(Found([POINT._replace(ply=proved[0].ply)]))
    assert learner.view.chart.marks == proved
    assert ("! Proved:" in learner.said, "Estimate" in learner.said) == (True, False)


def test_the_learner_tries_first_and_the_answer_is_no_main_button():
    learner = Learner(places.TurningTask(POINT))
    assert (learner.labels, signs(learner)) == ([], {"?"})
    learner.type("wG1 -wQ")
    assert "That is the move from the game." in learner.said
    learner.type("wA1 bQ-")
    assert learner.labels == ["Try again"]
    assert not learner.activity.is_revealed
    learner.type("wA2 /bQ")
    assert "That is the coach's move This move crowded your Queen, with five of her six sides filled." in learner.said
    assert {"?", "★"} <= signs(learner)


@pytest.mark.parametrize(("is_good", "words"), [(True, "looks about as good"), (False, "another move is better")])
def test_another_move_passes_if_it_is_about_as_good(is_good, words):
    learner = Learner(places.TurningTask(POINT), is_patient=False)
    learner.type("wA2 bQ\\")
    learner.search = None
    learner.send(Found(is_good))
    assert words in learner.said
    assert ("★" in signs(learner)) is is_good


def test_a_mark_opens_its_turning_point_again_and_so_does_its_address():
    learner = Learner(places.Review(GAME, side=Colour.WHITE))
    for _ in range(2):
        learner.send(Chose("ply-13"))
        learner.do("moment")
        assert learner.view.heading == "Move 7: a likely mistake"
        address = address_of(learner.session.stack[-1].place)
        learner.do("back", "ply-back")
    reloaded = Learner(place_at(address, learner.session.context), journal=learner.journal)
    assert reloaded.view.heading == "Move 7: a likely mistake"


@pytest.mark.parametrize("idea", TurningIdea)
def test_each_idea_has_a_lesson_and_puzzles(idea):
    assert MATERIALS[idea].lesson_id in {lesson.id for lesson in COURSE.lessons}
    assert MATERIALS[idea].theme in {puzzle.theme for puzzle in COURSE.puzzles}


def test_a_turning_point_leads_to_its_lesson_and_its_puzzles():
    learner = Learner(places.TurningTask(POINT))
    learner.do("skip")
    learner.pick("Study this", "Lesson: Room for your Queen")
    assert learner.session.stack[-1].opened_at == places.Lesson("room-for-your-queen")
    learner.do("back")
    learner.pick("Study this", "Puzzles")
    assert learner.session.stack[-1].opened_at.topics == ("stop-their-win",)


def test_progress_counts_a_game_once_and_only_the_learners_side():
    learner = Learner(places.Review(GAME, side=Colour.WHITE))
    journal = learner.journal
    Learner(places.Review(GAME), journal=journal)
    assert study_rows(journal) == [("Study next: crowding your own Queen", "once")]
    learner.do("coach")
    learner.pick("I was Black")
    assert study_rows(journal) == []
    learner.do("coach")
    learner.pick("I was White")
    assert len(study_rows(journal)) == 1
    learner.do("share")
    learner.pick("Remove this game")
    assert study_rows(journal) == []


def test_the_same_moves_under_other_names_count_once_and_another_game_counts_again():
    journal = Learner(places.Review(GAME, side=Colour.WHITE)).journal
    Learner(places.Review(replace(GAME, players=("A", "B")), side=Colour.WHITE), journal=journal)
    Learner(places.Review(GAME.at_ply(14), side=Colour.WHITE), journal=journal)
    assert len(journal.games()) == 3
    assert study_rows(journal) == [("Study next: crowding your own Queen", "2 times")]


def test_the_commonest_idea_comes_first_until_its_lesson_is_finished_and_unknown_ids_are_ignored():
    journal = Learner(places.Review(GAME, side=Colour.WHITE)).journal
    note = game_ideas_note(journal.games()[0].key, "w")
    journal.remember(note, "from-a-later-release \0")
    assert study_rows(journal) == []
    journal.remember(note, "missed-pin self-pin self-pin")
    assert study_rows(journal) == [("Study next: pinning your own piece", "2 times")]
    journal.mark_done(next(lesson.key for lesson in COURSE.lessons if lesson.id == "tactic-avoid-the-self-pin"))
    assert study_rows(journal) == [("Study next: missing a pin", "once")]


def test_an_answer_that_is_asked_for_has_a_short_headline():
    learner = Learner(places.TurningTask(POINT))
    learner.do("skip")
    assert [text.words for text in learner.view.text if text.role is Role.TITLE] == ["The coach's move"]


def test_the_way_on_comes_first_once_an_allowed_win_has_been_watched():
    moves = "wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wA1 /wQ;bB1 \\bQ;wA1 /bQ;bG1 bQ/;wA2 \\wS1;bS2 bQ-;wA2 bQ\\"
    learner = Learner(places.Review(read(moves), side=Colour.BLACK))
    learner.pick("Find better")
    assert learner.labels == ["Show the allowed win"]
    learner.pick("Show the allowed win")
    learner.do("back")
    assert learner.labels == ["Back to the game", "Show the allowed win"]


def test_the_hint_that_names_a_piece_on_the_table_marks_it():
    learner = Learner(places.TurningTask(POINT))
    learner.do("hint")
    assert "h" not in signs(learner)
    learner.do("hint")
    marks = learner.view.picture.scene.marks
    assert [at for at, mark in marks.items() if mark.sign == "h"] == [POINT.position.board.where[POINT.better.piece]]
    learner.do("skip")
    assert "h" not in signs(learner)
