"""Real Chromium, by touch, by mouse and by keys."""

import re
from functools import cache
from random import Random
from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.helpers.boards import ALMOST, LINE, REFUSALS, THREAT, setup, yaml_of
from tests.helpers.browser import ByKeys, ByMouse, ByTouch, Server, serving
from tests.helpers.course import BRIDGE, COURSE, FIRST_CHAPTER
from tests.helpers.samples import PGN
from tests.helpers.seeds import sample, thorough_only
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.pages import Proof
from tutor.progress.storage.journal import Journal
from tutor.rules.hexes import Hex

WHY = "/why?" + urlencode({"position": LINE, "move": "spider 1 north-west of black grasshopper"})
BOTH = pytest.mark.parametrize("kind", [ByMouse, thorough_only(ByKeys)])


def board_at(diagram, **keys):
    return "/board?" + urlencode({"position": yaml_of(diagram, **keys)})


@cache
def one_of_each_kind():
    puzzles = (
        next(puzzle for puzzle in COURSE.puzzles if puzzle.theme == theme)
        for theme in ("win-in-two", "only-one-is-legal")
    )
    pages = [(f"/puzzle/{puzzle.id}", puzzle.page(Proof.NONE)) for puzzle in puzzles]
    for lesson in COURSE.lessons:
        pages += ((f"/lesson/{lesson.id}/{page.id}", page) for page in lesson_pages(lesson, Proof.NONE))
    return {page.exercise.kind: (address, page) for address, page in reversed(pages) if page.exercise}


@pytest.fixture
def own_server(tmp_path):
    """A server whose profile holds no other test's unfinished position or game."""
    with serving(tmp_path / "home") as server:
        yield server


def test_chapter_one_by_touch(visitor, tmp_path):
    with serving(tmp_path) as server:
        learner = visitor(ByTouch, server.url).open("/")
        learner.choose("continue")
        for lesson in FIRST_CHAPTER:
            for page in lesson_pages(lesson):
                assert learner.address == f"/lesson/{lesson.id}/{page.id}"
                if page.exercise:
                    learner.solve(page.exercise.question)
                learner.choose("next")
            if lesson is not FIRST_CHAPTER[-1]:
                assert "Lesson finished" in learner.said
                learner.choose("following")
        learner.hand(page.game.position.next_in_hand(page.game.position.to_move)[-1])
        assert learner.page.locator("[aria-pressed=true]").count() == 1
        assert not re.search(r"First game\W+Finished", learner.open("/").said)
        learner.choose("continue")
        learner.choose("skip-game")
        assert "Chapter finished: First game" in learner.said
        assert re.search(r"First game\W+Finished", learner.open("/").said)


@BOTH
def test_each_kind_of_exercise(visitor, kind, tmp_path):
    with serving(tmp_path) as server:
        learner = visitor(kind, server.url)
        for address, page in one_of_each_kind().values():
            learner.open(address).pick("Hint")
            assert "Hint:" in learner.said
            learner.solve(page.exercise.question)
    done = {re.split("[/:]", key)[-1] for key in Journal(tmp_path / "progress-default.sqlite3").done()}
    kinds = "try star judge routine pins landings group gate goal line win choose quiz"
    assert set(one_of_each_kind()) == set(kinds.split())
    assert done >= {page.id for _, page in one_of_each_kind().values()}


@pytest.mark.parametrize("kind", [thorough_only(ByMouse), ByKeys])
def test_the_walk_pins_stacks_and_the_lookup(visitor, kind):
    learner = visitor(kind).open(WHY)
    learner.pick("Step by step", "Next step", "Next step", "Next step")
    assert learner.page.locator(".lifted").count() == 1
    learner.pick("To the end", "Done")
    learner.command("Mark every pinned")
    assert learner.page.get_by_role("option", name="White's Spider, pinned").count() == 1
    learner.open(board_at("wQ  bB1 bS1 bQ", stacks="bB1 on wA1"))
    learner.hex((1, 0))
    learner.hex((1, 0))
    learner.pick("Look inside", "1 White's Ant")
    learner.hex((1, -1))
    assert "That Ant is covered" in learner.said
    learner.open("/rules").page.get_by_role("textbox").fill("ladybug")
    learner.settle().pick("Lesson")
    assert learner.address.startswith("/lesson/ladybug")


@pytest.mark.parametrize("kind", [thorough_only(ByMouse), ByKeys])
def test_puzzles_drills_the_exam_the_timed_run_and_progress(visitor, kind):
    learner = visitor(kind).open("/")
    learner.pick("Practise", "Puzzles", "Win in one")
    puzzle = next(puzzle for puzzle in COURSE.puzzles if learner.address == f"/puzzle/{puzzle.id}")
    learner.solve(puzzle.page().exercise.question)
    assert "You won" in learner.said
    for address, start, answer in (
        ("/drills", "Any rule", None),
        ("/exam", "The base game", "Legal"),
        ("/sprint", "Start", "Pinned"),
    ):
        learner.open(address).pick(start)
        before = learner.said
        learner.pick(answer or "Hint")
        assert learner.said != before
    learner.open("/").pick("Your progress", "Puzzles")
    assert "right first time" in learner.said


@BOTH
def test_the_editor_sparring_and_review_with_the_coach(visitor, kind, own_server, tmp_path):
    learner = visitor(kind, own_server.url).open("/editor")
    for piece, at in zip(setup("wQ  bQ").game.position.board.where, ((0, 0), (1, 0)), strict=True):
        learner.hand(piece)
        learner.hex(at)
    learner.pick("Propose a move", "More", "Play on", "Start")
    learner.hex((0, 0))
    learner.hex((1, -1))
    assert re.search("Your move kept the hive whole.*Your move", learner.said)
    (tmp_path / "game.yaml").write_text(yaml_of(THREAT, moves=r"wS1 \wG1; bA1 wQ-"))
    learner.open("/open").page.locator("[type=file]").set_input_files(tmp_path / "game.yaml")
    learner.page.get_by_text("Which side were you?").wait_for()
    learner.settle().page.locator(".chart .proved").click()
    assert "This is proved." in learner.settle().said
    learner.pick("Next move", "I was White")
    assert "you allowed 1 win" in learner.said
    learner.pick("Find better moves", "Show the allowed win", "Next")
    assert "fills the last gap" in learner.said
    learner.open("/open").page.get_by_role("textbox").fill(PGN)
    learner.pick("Open")
    assert "first v second" in learner.said
    assert "first v second" in learner.open("/games").said


def test_dragging_panning_pinching_and_fitting(visitor):
    learner = visitor(ByTouch).open(board_at(ALMOST))
    touch, width = (
        learner.context.new_cdp_session(learner.page),
        lambda: learner.spot((1, 0))[0] - learner.spot((0, 0))[0],
    )

    def gesture(*fingers):
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            points = [{"x": a[0] + (b[0] - a[0]) * share, "y": a[1] + (b[1] - a[1]) * share} for a, b in fingers]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        learner.page.wait_for_timeout(100)
        learner.settle()

    fitted, size = learner.spot((0, 0)), width()
    gesture(((30, 90), (70, 120)))
    assert learner.spot((0, 0)) == pytest.approx((fitted[0] + 40, fitted[1] + 30), abs=1)
    gesture(((150, 300), (100, 300)), ((250, 300), (300, 300)))
    assert width() == pytest.approx(2 * size, rel=0.05)
    learner.button("Fit").click()
    assert learner.spot((0, 0)) == pytest.approx(fitted, abs=1)
    box = learner.page.locator("[data-piece=wS1]").bounding_box()
    gesture(((box["x"] + 20, box["y"] + 20), learner.spot((1, -2))))
    assert "That is too far out" in learner.said
    gesture((learner.spot((1, 2)), learner.spot((1, 1))))
    assert "White won" in learner.said


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_piece_travels_or_is_stopped_unless_motion_is_reduced(visitor, motion):
    learner = visitor(ByMouse, reduced_motion=motion).open(board_at(REFUSALS["gate"][0]))
    watch = "new MutationObserver(() => window.way = [...document.querySelectorAll('.travelling')].at(-1)"
    watch += "?.getAnimations()[0]?.effect.getKeyframes().map(frame => frame.transform) ?? window.way)"
    watch += ".observe(document.body, {childList: true, subtree: true})"
    learner.page.evaluate(watch + "; 0")
    record, ways = setup(REFUSALS["gate"][0]), []
    source = record.game.position.board.where["w", "A", 1]
    for target in (record.labels["X"], Hex(source.q + 3, source.r - 2)):
        learner.hex(source)
        learner.hex(target)
        learner.page.locator(".label, .sign").first.wait_for()
        if motion != "reduce":
            for _ in range(300):
                if learner.page.evaluate("window.way") not in (None, *ways):
                    break
                learner.page.wait_for_timeout(100)
        ways.append(learner.page.evaluate("window.way"))
    if motion == "reduce":
        assert ways == [None, None]
    else:
        stopped, travelled = ways
        assert (stopped[0] == stopped[-1], len(set(travelled)) == len(travelled) > 2) == (True, True)


def test_back_forward_reload_and_two_tabs(visitor):
    learner, other = visitor(ByMouse).open("/"), visitor(ByMouse).open("/lesson/the-bridge/2")
    learner.pick("Why not?", "Free play", "The base game")
    learner.hand(setup("wA1", turn="black").game.position.board.top(Hex(0, 0)))
    learner.hex((0, 0))
    played = learner.said
    for go, is_there in ((learner.page.reload, True), (learner.page.go_back, False), (learner.page.go_forward, True)):
        go()
        learner.page.locator("#board .tile").wait_for(state="attached" if is_there else "detached")
        assert (learner.settle().said == played) == is_there
    learner.pick("Undo")
    other.pick("Hint")
    second_page = lesson_pages(BRIDGE)[1]
    assert (learner.page.locator("#board .tile").count(), other.address) == (0, f"/lesson/the-bridge/{second_page.id}")


def test_the_page_waits_for_a_stopped_server(visitor, tmp_path):
    server = Server(tmp_path)
    learner = visitor(ByMouse, server.url).open("/lesson/the-bridge/2")
    server.stop()
    learner.button("Hint").click()
    learner.page.get_by_text("The tutor has stopped").wait_for()
    with serving(tmp_path, port=server.port):
        learner.settle().pick("Hint")
        assert ("Hint:" in learner.said, learner.page.locator("#offline").is_visible()) == (True, False)
    assert all("ERR_CONNECTION" in error for error in learner.errors)
    learner.errors.clear()


def test_an_answer_saves_as_a_picture_and_as_a_page_that_works_offline(visitor, tmp_path):
    learner = visitor(ByMouse).open(WHY)
    for labels in (["Save a picture of the answer"], ["Other ways", "Save the answer step by step"]):
        learner.command("More: save")
        with learner.page.expect_download() as download:
            learner.pick(*labels)
        download.value.save_as(tmp_path / download.value.suggested_filename)
    with Image.open(tmp_path / "hive-that-spider-is-pinned.png") as picture:
        assert (picture.format, len(picture.getcolors(1 << 20)) > 100) == ("PNG", True)
    assert (tmp_path / "hive-that-spider-is-pinned.html").stat().st_size < 60_000
    learner.context.set_offline(True)
    learner.page.goto((tmp_path / "hive-that-spider-is-pinned.html").as_uri())
    learner.page.get_by_text("Step by step").click()
    learner.page.keyboard.press("ArrowRight")
    assert "Ignore the destination" in learner.page.locator("section:visible").inner_text()


def test_five_answers_do_not_hide_their_question_on_a_small_phone(visitor, tmp_path):
    options = "".join(f"      - {{option: It is the answer with number {n}, reply: No.}}\n" for n in range(4))
    (tmp_path / "own.yaml").write_text(
        f"format: 2\nid: own\ntitle: Own\npages:\n  - id: one\n    say: {'A few more words. ' * 6}\n"
        f"    position: {{board: wQ  bQ}}\n    ask: Which of them is the true one?\n    quiz:\n{options}"
        "      - {option: It is the last, reply: Yes., right: true}\n"
    )
    with serving(tmp_path, "--lessons", tmp_path / "own.yaml") as server:
        learner = visitor(ByTouch, server.url, size=(360, 640)).open("/lesson/own/1")
        expect(learner.page.locator(".prompt")).to_be_in_viewport(ratio=0.99)
        learner.pick("It is the last")
        expect(learner.page.locator(".words .right")).to_be_in_viewport(ratio=0.99)


def test_a_review_shows_four_lines_whole_on_a_small_phone(visitor, own_server, tmp_path):
    (tmp_path / "game.yaml").write_text(yaml_of(THREAT, moves=r"wS1 \wG1; bA1 wQ-"))
    learner = visitor(ByTouch, own_server.url, size=(360, 640), locale="pl").open("/open")
    learner.page.locator("[type=file]").set_input_files(tmp_path / "game.yaml")
    learner.page.locator(".chart .proved").wait_for()
    learner.settle().choose("side-w")
    learner.choose("ply-back")
    expect(learner.page.get_by_text("Twój ruch dopuścił do przegranej w jednej turze")).to_be_visible()
    expect(learner.page.locator(".words > *").last).to_be_in_viewport(ratio=0.99)


def test_a_phones_help_says_nothing_of_keys(visitor):
    learner = visitor(ByTouch).open(WHY)
    learner.pick("Menu", "Help")
    assert ("Tap twice" in learner.said, "Enter" in learner.said) == (True, False)


SMALL_BUTTONS = """[...document.querySelectorAll('button, .button')].filter(one => one.checkVisibility())
  .filter(one => Math.min(one.offsetWidth, one.offsetHeight) < 44).map(one => one.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize(
    ("size", "scheme"), [((360, 640), "light"), thorough_only((640, 360), "dark"), thorough_only((2560, 1440), "light")]
)
def test_every_page_fits_and_passes_axe(visitor, size, scheme):
    learner, axe = visitor(ByMouse, size=size, color_scheme=scheme), Axe()
    game = "/open", lambda: learner.page.get_by_role("textbox").fill(PGN) or learner.pick("Open")
    plain = ["/", "/progress", "/puzzles", "/play", "/open", "/editor", "/exam", "/rules", "/sprint", "/practice", WHY]
    pages = [
        *((address, dict) for address in plain),
        game,
        ("/play/first", dict),
        (WHY, lambda: learner.pick("Menu", "Help")),
    ]
    for address, then in pages:
        learner.open(address)
        then()
        assert learner.page.evaluate("document.documentElement.scrollWidth") <= size[0], address
        assert learner.page.evaluate(SMALL_BUTTONS) == [], address
        found = axe.run(learner.page).response["violations"] if size[0] < 1000 else []
        assert [
            (violation["id"], violation["nodes"][0]["html"][:200])
            for violation in found
            if violation["impact"] in ("serious", "critical")
        ] == [], address


def test_random_taps_drags_keys_and_history_raise_no_error(visitor, request):
    learner, random = visitor(ByMouse, size=(420, 700), reduced_motion="no-preference"), Random(1)
    page, keys = learner.page, [*["Enter", "Tab", "ArrowLeft", "ArrowDown"] * 3, *"abehkmnpuvwxy1/?+0", "Escape"]
    starts = [
        "/",
        WHY,
        "/lesson/the-bridge",
        "/practice",
        "/play/first",
        "/editor",
        "/exam",
        "/sprint",
        "/rules",
        "/rules-card",
        "/open",
    ]
    for start in sample(request, [*starts, "/games", "/progress", board_at(THREAT)], 3):
        learner.open(start)
        for _ in range(300 if request.config.getoption("--thorough") else 12):
            roll, spot = random.random(), (random.randrange(420), random.randrange(700))
            if roll < 0.45:
                page.keyboard.press(random.choice(keys))
            elif roll < 0.9:
                page.mouse.click(*spot)
            elif roll < 0.97:
                page.mouse.down()
                page.mouse.move(*spot)
                page.mouse.up()
            else:
                learner.settle().pick(*([] if page.locator(".dialog").count() else ["Menu"]))
                page.evaluate("history.back(); setTimeout(() => history.forward(), 30)")
                page.wait_for_timeout(150)
        assert learner.settle().page.locator("h1").count()
