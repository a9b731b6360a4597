"""The site is the same tutor as `web`: each activity, by touch, at the same addresses."""

import re
from contextlib import contextmanager
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.helpers.boards import LINE, THREAT, setup, yaml_of
from tests.helpers.course import COURSE, FIRST_CHAPTER
from tests.helpers.samples import PGN
from tests.site.host.visitor import Visitor
from tutor.course.files.lesson_file import lesson_pages


@contextmanager
def before_python_is_ready(learner, address):
    held = []
    learner.page.route("**/tutor_worker.js", lambda route: held.append(route))
    learner.page.goto(learner.url + address)
    yield
    while not held:
        learner.page.wait_for_timeout(10)
    learner.page.unroute("**/tutor_worker.js")
    learner.settle()


def test_chapter_one_by_touch_from_a_tap_before_python_is_ready(context, url):
    learner = Visitor(context, url)
    with before_python_is_ready(learner, "/"):
        for name in ("continue", "continue", "play"):
            learner.page.locator(f'[data-choose="{name}"]').tap()
        assert learner.page.locator("body").get_attribute("data-waiting") == "4"
    assert learner.notices == ""
    for lesson in FIRST_CHAPTER:
        for page in lesson_pages(lesson):
            assert learner.address == f"/lesson/{lesson.id}/{page.id}"
            if page.exercise:
                learner.solve(page.exercise.question)
            learner.choose("next")
        if lesson is not FIRST_CHAPTER[-1]:
            learner.choose("following")
    learner.go("/").choose("continue")
    learner.choose("skip-game")
    assert "Chapter finished: First game" in learner.said
    learner.page.close()

    returning = Visitor(context, url).open("/progress")
    assert "Your progress" in returning.said
    assert "Nothing solved" not in returning.said
    assert learner.errors + returning.errors == []


def test_addresses_with_back_and_forward_and_a_saved_answer(context, url, tmp_path):
    why = "/why?" + urlencode({"position": LINE, "move": "spider 1 north-west of black grasshopper"})
    learner = Visitor(context, url)
    with before_python_is_ready(learner, why):
        learner.page.keyboard.press("?")  # The home screen is hidden, so a key for it must not lose the link.
    learner.page.locator("h1").tap()  # This puts away the advice on keys.
    ruling = learner.said
    assert "Step by step" in ruling
    assert "Ant" in learner.go("/lesson/first-ant-move/1").said
    lesson = learner.said
    learner.go("/progress")
    learner.choose("by-rule")
    learner.page.go_back()
    expect(learner.page.locator("h1")).to_have_text(["Your progress"])
    learner.settle().page.go_back()
    expect(learner.page.locator("#board")).to_be_visible()
    assert (learner.settle().address, learner.said) == ("/lesson/first-ant-move/ant-to-star", lesson)
    learner.page.go_back()
    expect(learner.button("Step by step")).to_be_visible()
    learner.settle().page.go_forward()
    expect(learner.button("Step by step")).to_be_hidden()
    assert learner.settle().said == lesson
    learner.page.go_forward()
    expect(learner.page.locator("h1")).to_have_text(["Your progress"])
    learner.settle().go("/no/such/place")
    assert "/no/such/place" in learner.notices
    learner.go(why).page.reload()
    assert learner.settle().said == ruling

    learner.command("More: save")
    learner.pick("Other ways")
    assert "<svg" in learner.download("Save the answer step by step", tmp_path).read_text()
    assert learner.errors == []


def test_one_of_every_other_activity(context, url, tmp_path):
    learner = Visitor(context, url).open("/")
    for visit in (why_not, practice, game_with_the_tutor, review_of_an_upload):
        visit(learner.go("/rules").go("/"), tmp_path)
    assert learner.errors == []


def why_not(learner, folder):
    learner.choose("why-not")
    learner.choose("table")
    for at in ((0, 0), (1, 0), (-1, 0)):
        learner.hex(at)
    learner.pick("That is the shape")
    learner.hex((0, 0))
    learner.pick("Ant")
    assert "That Ant is pinned" in learner.said


def practice(learner, folder):
    learner.pick("Practise", "Puzzles", "Win in one")
    puzzle = next(puzzle for puzzle in COURSE.puzzles if learner.address == f"/puzzle/{puzzle.id}")
    learner.solve(puzzle.page().exercise.question)
    assert "You won" in learner.said
    for address, start, answer in (
        ("/drills", "Any rule", "Hint"),
        ("/exam", "The base game", "Legal"),
        ("/sprint", "Start", "Pinned"),
    ):
        learner.go(address).pick(start)
        asked = learner.said
        learner.pick(answer)
        assert learner.said != asked


def game_with_the_tutor(learner, folder):
    learner.go("/editor")
    for piece, at in zip(setup("wQ  bQ").game.position.board.where, ((0, 0), (1, 0)), strict=True):
        learner.hand(piece)
        learner.hex(at)
    learner.pick("Propose a move", "More", "Play on", "Start")
    learner.hex((0, 0))
    learner.hex((1, -1))
    assert re.search("Your move kept the hive whole.*Your move", learner.said)


def review_of_an_upload(learner, folder):
    (folder / "game.yaml").write_text(yaml_of(THREAT, moves=r"wS1 \wG1; bA1 wQ-"))
    learner.go("/open").upload(folder / "game.yaml", "Which side were you?")
    learner.pick("I was White")
    learner.button("Find better moves").wait_for()
    learner.pick("Find better moves", "Show the allowed win", "Next")
    assert "fills the last gap" in learner.said
    (folder / "game.pgn").write_text(PGN, encoding="utf-16")
    learner.go("/open").upload(folder / "game.pgn", "first v second")
    assert "first v second" in learner.go("/games").said
