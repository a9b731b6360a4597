"""Double taps, bounced keys, slow lines and grudging browsers, in real Chromium."""

from contextlib import contextmanager
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.helpers.boards import LINE
from tests.helpers.browser import ByKeys, ByMouse, ByTouch, Server, serving
from tests.helpers.haste import write_lesson
from tests.helpers.seeds import thorough_only
from tutor.notation.moves import parse_piece

WHY = "/why?" + urlencode({"position": LINE, "move": "spider 1 north-west of black grasshopper"})
BOARD = "/board?" + urlencode({"position": LINE})
QUICK = 100  # milliseconds
AFRESH = "This page had to be opened afresh, so your last tap may not have counted."

# As in Safari, the history refuses changes once `window.ration` is used up.
RATIONED_HISTORY = """
window.ration = 100;
for (const name of ["pushState", "replaceState"]) {
  const change = history[name].bind(history);
  history[name] = (...values) => {
    if (window.ration <= 0) throw new DOMException("More than 100 times per 30 seconds", "SecurityError");
    window.ration -= 1;
    change(...values);
  };
}"""


@pytest.fixture
def in_lesson(visitor, tmp_path):
    """Makes a learner who is on the first page of the hasty learner's lesson."""
    with serving(tmp_path, "--lessons", write_lesson(tmp_path)) as server:
        yield lambda kind: visitor(kind, server.url).open("/lesson/haste")


def spot_on(target):
    """Return a point towards the right of a control. On Next, it is where Skip or an answer comes."""
    box = target.bounding_box()
    return box["x"] + box["width"] * 0.7, box["y"] + box["height"] / 2


def tap(learner, spot):
    (learner.page.touchscreen.tap if learner.has_touch else learner.page.mouse.click)(*spot)


def messages_of(learner):
    """Return a list that gains each message that the page sends from now on."""
    sent = []
    learner.page.on("request", lambda request: request.url.endswith("/event") and sent.append(request.post_data_json))
    return sent


@contextmanager
def slow_line(learner):
    """Hold back all that the page sends until the block ends."""
    hold = "window.plainFetch = fetch; const line = new Promise(open => { window.openLine = open; });"
    learner.page.evaluate(hold + "window.fetch = (...values) => line.then(() => plainFetch(...values)); 0")
    yield
    learner.page.evaluate("window.fetch = plainFetch; openLine()")
    learner.settle()


@pytest.mark.parametrize("kind", [ByTouch, ByMouse])
def test_a_double_tap_turns_one_page_and_works_nothing_that_appears_under_it(in_lesson, kind):
    learner = in_lesson(kind).pace(QUICK)
    spot = spot_on(learner.button("Next"))
    for _tap in range(2):
        tap(learner, spot)
        assert "The second page." in learner.settle().said
    tap(learner.pace(600), spot)
    question = learner.settle().said
    assert "Which is it?" in question
    assert learner.page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('button') !== null", spot)
    tap(learner.pace(QUICK), spot)
    assert learner.settle().said == question


def test_a_tap_made_before_the_last_was_answered_belongs_to_the_page_that_it_was_made_on(in_lesson):
    learner = in_lesson(ByTouch)
    with slow_line(learner):
        learner.button("Next").tap()
        learner.button("Next").tap()
    assert "The second page." in learner.said


@pytest.mark.parametrize("key", ["n", "Enter"])
def test_a_bounced_or_held_key_neither_skips_nor_answers(in_lesson, key):
    learner = in_lesson(ByKeys).pace(QUICK)
    for _press in range(2):
        learner.page.keyboard.press(key)
        assert "The second page." in learner.settle().said
    learner.pace(700).page.keyboard.down(key)
    question = learner.settle().said
    assert "Which is it?" in question
    learner.page.keyboard.down(key)
    assert learner.settle().said == question


def test_different_keys_may_be_typed_ahead_and_going_back_may_repeat(in_lesson):
    learner = in_lesson(ByKeys).pace(QUICK)
    with slow_line(learner):
        for key in ("Enter", "n", "n"):
            learner.page.keyboard.press(key)
    assert "Which is it?" in learner.said
    with slow_line(learner):
        learner.page.keyboard.type("bb")
    assert "The first page." in learner.said


def test_quick_repeats_work_a_control_that_stays(visitor):
    learner = visitor(ByTouch).open(WHY)
    learner.pick("Step by step", "Next step")
    learner.pace(QUICK).pick("Next step", "Next step")
    assert learner.page.locator(".lifted").count() == 1
    learner.open("/open").page.get_by_role("textbox").fill(LINE)
    learner.pick("Open")
    learner.pace(QUICK).page.keyboard.type("bbb")
    learner.settle().pace(600).pick("Next move")
    learner.pace(QUICK).pick("Next move")
    assert learner.page.locator("#board .tile").count() == 3
    for _tap in range(3):  # The piece is taken up, its dialog opens, and the third tap must leave that open.
        learner.hex((0, 0))
    assert learner.page.get_by_role("dialog").count() == 1


def test_a_double_tap_on_the_menu_leaves_it_open(visitor):
    learner = visitor(ByMouse).open(BOARD).pace(QUICK)
    spot = spot_on(learner.button("Menu"))
    for _tap in range(2):
        tap(learner, spot)
        assert learner.settle().page.get_by_role("dialog").count() == 1
    tap(learner.pace(600), spot)
    assert learner.settle().page.get_by_role("dialog").count() == 0


def test_a_message_whose_reply_is_lost_is_sent_again_and_counts_once(visitor):
    learner = visitor(ByMouse).open(BOARD)
    sent = messages_of(learner)
    learner.page.route("**/event", lambda route: (route.fetch(), route.abort()), times=1)
    learner.pick("Undo", "Undo")
    first, again, second = (message["serial"] for message in sent)
    assert first == again != second
    assert learner.page.locator("#board .tile").count() == 2
    assert all("ERR_FAILED" in error for error in learner.errors)
    learner.errors.clear()


@pytest.mark.parametrize(
    "signal",
    [thorough_only("dispatchEvent(new Event('focus'))"), "document.dispatchEvent(new Event('visibilitychange'))"],
)
def test_a_tab_that_is_returned_to_catches_up(visitor, tmp_path, signal):
    with serving(tmp_path) as server:
        playing = visitor(ByMouse, server.url).open("/play")
        playing.pick("Start")
        playing.hand(parse_piece("wS1"))
        playing.hex((0, 0))
        waiting = visitor(ByMouse, server.url).open("/play/on")
        playing.hand(parse_piece("wQ"))
        reply = playing.page.locator('.cell[aria-label^="Black"]').get_attribute("id")
        playing.hex([-int(part) for part in reply.split("_")[1:]])
        expect(playing.settle().page.locator("#board .tile")).to_have_count(4)
        waiting.page.evaluate(signal)
        assert waiting.settle().page.locator("#board .tile").count() == 4


def test_after_a_restart_only_a_lost_tap_is_spoken_of(visitor, tmp_path):
    server = Server(tmp_path)
    tapping, returning = (visitor(ByMouse, server.url).open(BOARD) for _tab in range(2))
    server.stop()
    with serving(tmp_path, port=server.port):
        tapping.pick("Undo")
        returning.page.evaluate("dispatchEvent(new Event('focus'))")
        assert tapping.page.locator("#notices").inner_text() == AFRESH
        assert returning.settle().page.locator("#notices").inner_text() == ""


def test_enter_in_the_menu_runs_the_match_for_all_that_was_typed(visitor):
    learner = visitor(ByMouse).open(BOARD)
    learner.pick("Menu")
    with slow_line(learner.pace(0)):
        learner.page.keyboard.type("rules exam\n")
    assert learner.address == "/exam"


def test_an_entry_keeps_the_focus_while_a_finger_types(visitor):
    learner = visitor(ByTouch).open("/rules")
    entry = learner.page.get_by_role("textbox")
    entry.tap()
    for letter in "gatezz":
        learner.page.keyboard.type(letter)
        learner.settle()
    assert "Nothing matches" in learner.said
    assert entry.input_value() == "gatezz"
    expect(entry).to_be_focused()


@pytest.mark.parametrize("clicks", [["Step by step"], ["Step by step", "Next step"]])
def test_in_the_walk_space_plays_and_enter_goes_to_the_end(visitor, clicks):
    learner = visitor(ByMouse).open(WHY)
    learner.pick(*clicks)
    sent = messages_of(learner)
    for key in ("Space", "Enter"):
        learner.page.keyboard.press(key)
        learner.settle()
    assert [message["id"] for message in sent if message["type"] == "chose"] == ["walk-play", "walk-verdict"]
    assert learner.can("walk-done")


@pytest.mark.parametrize(
    ("lacking", "notice"),
    [
        ("", "Copied to the clipboard."),
        thorough_only("delete Navigator.prototype.clipboard", "Copied to the clipboard."),
        ("delete Navigator.prototype.clipboard; document.execCommand = () => false", "The browser would not copy"),
    ],
)
def test_a_copy_is_claimed_only_if_it_was_made_and_its_text_is_exact(visitor, lacking, notice):
    learner = visitor(ByMouse, permissions=["clipboard-read", "clipboard-write"]).open(BOARD)
    learner.page.evaluate(f"window.board = navigator.clipboard; board.writeText('before').then(() => {{ {lacking} }})")
    learner.command("More: save")
    learner.pick("Other ways", "Copy the position as a lesson page")
    expect(learner.page.locator("#notices")).to_contain_text(notice)
    copied = learner.page.evaluate("window.board.readText()")
    learner.page.evaluate("getSelection().removeAllRanges()")
    learner.page.get_by_text("Your words go here").click()
    selected = learner.page.evaluate("getSelection().toString()")
    assert selected.startswith("  - id: page-")
    assert "\n    say: Your words go here.\n    position:\n      " in selected
    assert copied == (selected if notice.startswith("Copied") else "before")
    assert "clipboard" not in learner.said


def test_the_history_is_changed_only_when_the_address_is(visitor):
    learner = visitor(ByMouse)
    learner.context.add_init_script(RATIONED_HISTORY)
    ration = learner.open(WHY).page.evaluate("ration")
    learner.pick("Step by step", "Next step", "Next step")
    assert learner.page.evaluate("ration") == ration


def test_a_history_that_refuses_changes_strands_nothing_and_is_put_right(visitor):
    learner = visitor(ByMouse)
    learner.context.add_init_script(RATIONED_HISTORY)
    learner.open("/").page.evaluate("ration = 0")
    sent = messages_of(learner)
    learner.pick("Your progress", "Menu", "Close")
    assert (learner.address, sent[-1]["address"]) == ("/", "/progress")
    learner.page.evaluate("ration = 100")
    learner.page.wait_for_url("**/progress")
    learner.page.go_back()
    expect(learner.button("Practise")).to_be_visible()


@pytest.mark.parametrize("size", [(360, 640), thorough_only((640, 360))])
def test_no_page_scrolls_sideways_in_a_wide_font(visitor, size):
    learner = visitor(ByMouse, size=size)
    for address in ("/", "/rules", "/progress", "/open", "/editor", "/play", WHY):
        learner.open(address).page.evaluate("document.documentElement.style.font = '22px monospace'")
        assert learner.page.evaluate("document.documentElement.scrollWidth") <= size[0], address
