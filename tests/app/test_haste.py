"""Double clicks, bounced keys, fast typing and pastes in the real terminal app."""

import pytest
from textual import events

from tests.helpers.boards import LINE, REFUSALS, setup
from tests.helpers.driving import ByKeys, ByMouse, ByTyping, Clock, running, seen, settled, words
from tests.helpers.haste import START, write_lesson
from tests.helpers.samples import read
from tutor.activities.core import places
from tutor.course.files.library import load_course
from tutor.language.catalogue import english

QUICK = 0.1  # seconds


@pytest.fixture
def course(tmp_path):
    return load_course([write_lesson(tmp_path)])


def spot_of(pilot, text):
    """Return the last cell of the screen at which a text begins."""
    return [(line.index(text), y) for y, line in enumerate(seen(pilot).split("\n")) if text in line][-1]


async def burst(pilot, *inputs):
    """Post keys and pastes with no wait between them, as a terminal does."""
    for sent in inputs:
        is_key = isinstance(sent, str)
        pilot.app.post_message(events.Key(sent, sent if len(sent) == 1 else None) if is_key else sent)
    await pilot.pause()
    await settled(pilot)


@pytest.mark.parametrize(("pause", "page"), [(QUICK, "second"), (0.6, "third")])
async def test_a_double_click_turns_one_page_and_two_clicks_turn_two(course, pause, page):
    async with running(START, course=course, clock=Clock(pause)) as pilot:
        await pilot.click(offset=spot_of(pilot, "> Next"), times=2)
        assert f"The {page} page." in seen(pilot)


async def test_a_double_click_does_not_answer_the_question_that_appears_under_it(tmp_path):
    path = write_lesson(tmp_path)
    path.write_text(
        path.read_text().replace("The second page.", "The second page has words enough to fill just three lines.")
    )
    async with running(START, course=load_course([path]), clock=Clock(QUICK)) as pilot:
        await pilot.press("n")
        spot = spot_of(pilot, "> Next")
        await pilot.click(offset=spot, times=2)
        assert "Not left." not in seen(pilot)
        assert spot_of(pilot, "> Left") == spot


@pytest.mark.parametrize("key", ["n", "enter"])
@pytest.mark.parametrize("delay", [QUICK, 0.66], ids=["bounced", "held"])
async def test_a_repeated_key_neither_skips_nor_answers_the_next_page(course, key, delay):
    clock = Clock()
    async with running(START, course=course, clock=clock) as pilot:
        await pilot.press("n", key)
        clock.pause = delay
        await pilot.press(key)
        clock.pause = QUICK
        await pilot.press(*[key] * 8)
        assert "Which is it?" in seen(pilot)
        assert "Not left." not in seen(pilot)


async def test_different_keys_may_be_typed_ahead_and_going_back_may_repeat(course):
    async with running(START, course=course, clock=Clock(0)) as pilot:
        await burst(pilot, "enter", "n", "down", "enter")
        assert "It is right." in seen(pilot)
        await burst(pilot, "b", "b")
        assert "The first page." in seen(pilot)


async def test_quick_repeats_work_a_control_that_stays():
    pin = setup(REFUSALS["one-hive"][0])
    shown = []
    for pause in (QUICK, 10):
        async with running(places.board(pin), clock=Clock(pause)) as pilot:
            await ByTyping(pilot).type("wA1 to x")
            await pilot.press("e")
            await pilot.click(offset=spot_of(pilot, "Next step"), times=2)
            await pilot.press("right", "right", "left")
            shown.append(seen(pilot))
    assert shown[0] == shown[1]
    async with running(places.board(read(LINE)), clock=Clock(QUICK)) as pilot:
        await pilot.press("b", "b", "b", "n", "n")
        assert pilot.app.session.activity.ply == 3
    async with running(places.board(pin), clock=Clock(QUICK)) as pilot:
        for _click in range(2):
            await ByMouse(pilot).hex(pin.game.position.board.where["w", "A", 1])
        assert english(pilot.app.session.view().dialog.heading) == "White's Ant 1"


@pytest.mark.parametrize(
    ("inputs", "text"),
    [
        ([events.Paste("gate"), "s"], "gates"),
        ([*"gae", "left", "t", "end", "s", "home", "delete", "G"], "Gates"),
        ([events.Paste("\r\n\ngate\n"), "s"], "gates"),
    ],
)
async def test_keys_and_pastes_reach_an_entry_in_order(inputs, text):
    async with running(places.Lookup()) as pilot:
        await burst(pilot, *inputs)
        assert pilot.app.face.pane.entry.value == text


async def test_a_pasted_move_is_entered_by_the_key_that_follows_it():
    async with running(places.board(read(",w"))) as pilot:
        await burst(pilot, "/", events.Paste("\nwS1"), "enter")
        assert list(map(str, pilot.app.face.pane.board.scene.board.where)) == ["wS1"]


async def test_the_terminal_does_not_claim_a_copy_and_shows_only_what_can_be_selected_exactly():
    async with running(places.board(read("Qq,w"))) as pilot:
        await pilot.press("m")
        await ByKeys(pilot).item("Other ways")
        await ByKeys(pilot).item("as one line")
        assert "Your terminal has been asked to copy" in words(pilot.app.face.pane.notes)
        assert "Sent" not in seen(pilot)
        assert f" {pilot.app.clipboard} " in seen(pilot)
        await pilot.press("enter", "m")
        await ByKeys(pilot).item("Other ways")
        await ByKeys(pilot).item("as a lesson page")
        assert "Your words go here" in pilot.app.clipboard
        assert "Your words go here" not in seen(pilot)
