"""Lessons, hints, progress and the lookup."""

from contextlib import closing

import pytest

from tests.helpers.course import BRIDGE, COURSE, exercises
from tests.helpers.learner import Learner
from tests.helpers.samples import SOUND
from tutor.activities.core import places
from tutor.activities.core.events import Chose, ChoseHex, Typing
from tutor.activities.core.view import Layout
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.library import load_course
from tutor.language.catalogue import english
from tutor.notation.moves import format_proposal
from tutor.progress.storage.journal import Journal
from tutor.progress.summary.standing import is_finished, mastery
from tutor.rules.hexes import Hex

KINDS = ["try", "judge", "goal", "line", "pins", "landings", "group", "gate", "routine", "star"]


def club(tmp_path, text=SOUND, page=None):
    (tmp_path / "club.yaml").write_text(text)
    return Learner(places.Lesson("club", page), course=load_course([tmp_path]))


@pytest.mark.parametrize("chapter", COURSE.chapters().values(), ids=COURSE.chapters())
def test_a_chapter_from_the_home_screen_to_its_end(chapter):
    learner, lessons = Learner(), chapter.lessons
    learner.pick(english(chapter.title), english(lessons[0].title))
    for lesson in lessons:
        assert learner.activity.lesson == lesson
        for page in learner.activity.pages:
            assert english(page.say) in learner.said
            learner.solve()
            assert english(page.then) in learner.said
            assert sum(bool(command.label) for command in learner.view.commands) <= 5
            learner.send(Chose("skip-game" if page.is_game else "next"))
        assert is_finished(lesson, learner.journal.done())
        if lesson is not lessons[-1]:
            assert f"Lesson finished: {english(lesson.title)}" in learner.said
            learner.send(Chose("following"))
    assert f"Chapter finished: {english(chapter.title)}" in learner.said
    learner.pick("Stop for now")
    assert learner.view.layout is Layout.MENU
    assert all(attempt.correct and not attempt.helped for attempt in learner.journal.attempts())


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_done_only_by_its_right_answer(kind):
    lesson, page = next(pair for pair in exercises() if pair[1].exercise.kind == kind)
    learner = Learner(places.Lesson(lesson.id, [one.id for one in lesson_pages(lesson)].index(page.id)))
    learner.answer(learner.question.mistake())
    assert learner.journal.done() == set()
    learner.pick("Try again")
    learner.solve()
    assert [(one.kind, one.correct, one.helped) for one in learner.journal.attempts()] == [(kind, 0, 0), (kind, 1, 1)]
    assert learner.journal.done() == {f"{lesson.id}/{page.id}"}


def test_feedback_tells_illegal_from_beside_the_point_and_hints_climb(tmp_path):
    learner = club(tmp_path, SOUND + "    hint: Build a second link.\n", 1)
    learner.type("wS1 -wA1")
    learner.finish_walk()
    assert "pinned" in learner.said
    learner.type("wA1 bQ-")
    assert "leaves your Spider pinned" in learner.said
    for rung in ("Build a second link.", "Use your Ant.", "where the mark is", "The answer: move your Ant"):
        learner.do("hint")
        assert rung in learner.said
        assert ("Hint:" in learner.said) == (not rung.startswith("The answer"))
    learner.pick("Show it step by step")
    assert learner.can("walk-on")
    assert [attempt.broke for attempt in learner.journal.attempts()] == ["one-hive", None]


@pytest.mark.parametrize("help_", ["hint", "pins"])
@pytest.mark.parametrize(
    "away", [lambda one: one.do("previous", "skip"), lambda one: (one.do("back"), one.go(places.Lesson("club", 1)))]
)
def test_help_is_not_forgotten_by_leaving_the_page(away, help_, tmp_path):
    learner = club(tmp_path, page=1)
    learner.do(help_)
    away(learner)
    learner.solve()
    assert learner.journal.attempts()[-1].helped


def test_one_page_three_times_is_not_mastery(tmp_path):
    learner = club(tmp_path, page=1)
    for _ in range(3):
        learner.solve()
        learner.go(places.Lesson("club", 1))
    tally = mastery(learner.journal.attempts())["one-hive"]
    assert (tally.right, tally.score, tally.level) == (3, 1 / 3, "learning")


def test_a_lesson_of_prose_is_finished_by_reading_it(tmp_path):
    learner = club(tmp_path, "format: 1\nid: club\ntitle: Talk\npages: [{id: a, say: One.}, {id: b, say: Two.}]")
    assert not is_finished(learner.activity.lesson, learner.journal.done())
    learner.do("next")
    assert is_finished(learner.activity.lesson, learner.journal.done())


def test_the_board_is_free_once_the_task_is_done(tmp_path):
    learner = club(tmp_path, page=1)
    learner.solve()
    solved = learner.board
    learner.type("bA1 bQ-")
    assert len(learner.board.where) == len(solved.where) + 1
    learner.do("undo")
    assert (learner.board, len(learner.journal.attempts())) == (solved, 1)


def test_continue_opens_the_first_page_not_yet_done(tmp_path):
    with closing(Journal(tmp_path / "p")) as journal:
        Learner(places.Lesson(BRIDGE.id), journal=journal).solve()
    with closing(Journal(tmp_path / "p")) as journal:
        learner = Learner(journal=journal)
        learner.pick(english(BRIDGE.title))
        assert (learner.activity.lesson, learner.activity.index) == (BRIDGE, 1)


def test_a_mistake_shows_under_progress_and_leads_to_its_lesson(tmp_path):
    learner = club(tmp_path, SOUND.replace("try:", "judge:"))
    learner.pick("Legal")
    learner.do("back")
    learner.pick("Your progress")
    assert learner.labels[0] == "Practise “One Hive”"
    learner.pick("Rules")
    learner.send(Chose("one-hive"))
    learner.pick("Lesson: Club night")
    assert learner.activity.lesson.id == "club"


def test_the_lookup_opens_from_a_verdict_at_its_rule_and_searches(tmp_path):
    learner = club(tmp_path)
    learner.type("wA1 on bQ")
    learner.do("look-up")
    assert learner.activity.place() == places.Lookup("occupied")
    assert "occupied" not in learner.said
    learner.send(Typing("throw"))
    assert "also called throwing" in learner.said
    learner.send(Typing("zzz"))
    assert (learner.view.listing, "Nothing matches" in learner.said) == ((), True)
    learner.do("back")
    assert "A piece is already there" in learner.said


def test_a_broken_lesson_is_named(tmp_path):
    learner = club(tmp_path, SOUND.replace("free wS1", "win"))
    assert ("This lesson is broken" in learner.notices[0], learner.view.layout) == (True, Layout.MENU)


def test_the_palette_runs_a_command_and_keeps_a_setting(tmp_path):
    learner = club(tmp_path)
    for words in ("next hint", "light"):
        learner.go(places.CommandPalette(learner.view.commands))
        learner.send(Typing(words))
        learner.pick("")
    assert ("Hint:" in learner.said, learner.journal.note("theme")) == (True, "hive-light")


@pytest.mark.parametrize(
    ("words", "shown"), [("free play", "which pieces?"), ("today", "Today's practice"), ("rules exam", "exam")]
)
def test_the_palette_goes_to_the_main_places(words, shown):
    learner = Learner(places.CommandPalette(()))
    learner.send(Typing(words))
    learner.pick("")
    assert shown in learner.said


def test_the_palette_says_when_nothing_matches():
    learner = Learner(places.CommandPalette(()))
    learner.send(Typing("castling"))
    assert [(one.id, one.label) for one in learner.view.choices] == [("", "Nothing matches that.")]


def test_choosing_the_destination_first_is_never_met_with_silence(tmp_path):
    learner = club(tmp_path)
    learner.send(ChoseHex(Hex(9, 9)))
    assert "Choose a piece first" in learner.notices[-1]
    learner.send(ChoseHex(learner.question.move.target))
    assert learner.question is None


def test_the_end_of_a_chapter_leads_back_to_what_was_skipped(tmp_path):
    learner = club(tmp_path)
    learner.do("skip", "skip")
    assert (learner.view.achievement, "2 exercises are still to do" in learner.said) == (None, True)
    learner.pick("Club night")
    assert (learner.activity.index, bool(learner.question)) == (0, True)


def test_the_label_of_a_group_that_a_wrong_move_made_is_in_sight(tmp_path):
    board = r'".   wA1 bA1\n  wS1 bG1 bQ\nwQ"'
    page = f"{{id: one, say: Go., position: {{board: {board}}}, goal: free wS1}}"
    (tmp_path / "own.yaml").write_text(f"format: 1\nid: own\ntitle: Own\npages: [{page}]")
    picture = Learner(places.Lesson("own", tried="wA1 -wS1"), course=load_course([tmp_path])).view.picture
    assert [label.hex in picture.frame for label in picture.scene.labels] == [True, True]


def test_a_puzzle_can_open_on_a_move_that_was_tried():
    puzzle = next(one for one in COURSE.puzzles if one.theme == "win-in-one")
    page = puzzle.page()
    wrong = format_proposal(page.game.position.board, page.exercise.question.mistake())
    learner = Learner(places.Practice(topics=(puzzle.theme,), first=puzzle.id, tried=wrong))
    assert learner.labels == ["Try again"]
    learner.do("skip")
    assert "Try again" not in learner.labels
