"""An address opens what was on screen when it was copied, even after a restart, or says that this is gone."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlencode

import pytest

from tests.helpers.boards import LINE, ROOT, THREAT, TWO, yaml_of
from tests.helpers.client import words_of
from tests.helpers.course import BRIDGE, COURSE
from tests.helpers.samples import SOUND
from tests.helpers.tabs import Host, Page
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.library import load_course

LOST_GAME = yaml_of(THREAT, moves=r"wS1 \wG1; bA1 wQ-")


@pytest.fixture
def host(tmp_path):
    with closing(Host(tmp_path)) as running:
        yield running


def board_at(position):
    return "/board?" + urlencode({"position": position})


def opens_the_same(page):
    page.host.restart()
    again = Page(page.host, page.address)
    assert (again.said, again.tiles, again.notices) == (page.said, page.tiles, [])
    return again


def complaint_at(host, address):
    response = host.request("GET", address)
    assert response.status_code == 404
    return words_of(response.text)


def test_a_legal_move_that_was_explained(host):
    page = Page(host, board_at(LINE)).type("wA1 -wQ")
    page = opens_the_same(page)
    assert "Placement: passed" in page.said
    assert "is in hand" in opens_the_same(page.choose("explain")).said


def test_a_move_refused_in_a_game_opens_in_that_game_and_later_by_itself(host):
    page = Page(host, "/play?" + urlencode({"position": LINE})).choose("warnings", "warnings", "start")
    refused = page.type("wQ on bQ").address
    again = Page(host, refused)
    assert ("You play White" in again.said, "A piece is already there" in again.said) == (True, True)
    page.type("wA1 -wQ")
    later = Page(host, refused)
    assert ("Free play" in later.said, later.tiles, "is already there" in later.said) == (True, again.tiles, True)


def test_the_address_for_playing_on_opens_the_unfinished_game_or_says_that_there_is_none(host):
    assert Page(host, "/play/on").notices == ["You have no game to go on with."]
    page = Page(host, "/play?" + urlencode({"position": LINE})).choose("warnings", "warnings", "start").type("wA1 -wQ")
    again = Page(host, "/play/on")
    assert ("You play White" in again.said, again.tiles) == (True, page.tiles)


def test_the_browsers_back_finds_a_board_as_it_was_left_and_a_link_opens_it_afresh(host):
    page = Page(host, board_at(LINE))
    at_first = page.tiles
    after_the_move = page.type("wA1 -wQ").tiles
    assert after_the_move != at_first
    address = page.choose("undo").address
    assert page.choose("palette", "progress").back().choose("redo").tiles == after_the_move
    assert page.send(type="visit", address=address, step=None).choose("redo").tiles == at_first


def test_every_task_of_todays_practice_and_the_tally(host):
    page, kinds = Page(host, "/").choose("practise", "daily"), set()
    for _ in range(10):
        kinds.add(page.address.split("/")[1])
        page = opens_the_same(page).choose("skip")
    assert "You skipped 10 of 10, so this round does not count as finished." in page.said
    assert "drill" in kinds


def test_a_puzzle_in_the_middle_of_a_round(host):
    page = Page(host, "/practice?title=Today&topics=win-in-one+cover&count=3").choose("skip")
    assert 'value="1" max="3"' in opens_the_same(page).reply["html"]


def test_a_drill_is_made_the_same_in_any_process():
    code = (
        "from random import Random; from tutor.course.generate.drills import drill\n"
        "from tutor.rules.ids import LEARNABLE\n"
        "for rule in LEARNABLE:\n"
        "    page = drill(rule, Random(5)); print(page.game.position.board, page.exercise.question.prompt)"
    )
    environments = (os.environ | {"PYTHONHASHSEED": seed} for seed in "12")
    first, second = (subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=env) for env in environments)
    assert first == second


def test_a_drill_that_its_seed_no_longer_makes_is_said_to_be_gone(host):
    assert "That drill is gone" in Page(host, "/drill/gate/5?check=000000&topics=gate").notices[0]


def test_a_coachs_moment_its_line_and_its_mistake_until_the_game_is_removed(host):
    review = Page(host, "/open").type(LOST_GAME)
    game = review.address
    moment = opens_the_same(review.choose("moment"))
    assert "White allowed a win in one" in moment.said
    assert "fills the last gap" in opens_the_same(moment.choose("line", "ply-on")).said
    mistake = opens_the_same(Page(host, game).choose("coach", "practise-w"))
    assert "One of your mistakes" in mistake.said
    Page(host, game).choose("share", "forget")
    assert "That mistake is not in your practice" in complaint_at(host, mistake.address)
    assert "That game is not in Your games" in complaint_at(host, game)


def test_a_teachers_own_puzzles(tmp_path):
    source = next(puzzle for puzzle in COURSE.puzzles if puzzle.theme == "win-in-one").path.read_text()
    (tmp_path / "own.yaml").write_text("\n\n".join(source.split("\n\n")[:2]).replace("id: ", "id: own-"))
    with closing(Host(tmp_path, COURSE.extended(load_course([tmp_path / "own.yaml"])))) as host:
        page = opens_the_same(Page(host, "/puzzles").choose("own"))
        assert all(page.choose("skip").address.startswith("/puzzle/own-") for _ in range(3))
    with closing(Host(tmp_path)) as host:
        assert "There is no puzzle called" in complaint_at(host, page.address)


def test_the_solver_a_rule_a_new_games_position_and_an_exams_result(host):
    assert "White wins in two" in opens_the_same(Page(host, board_at(yaml_of(TWO))).choose("solve")).said
    opens_the_same(Page(host, "/rules").choose("read-frozen"))
    setting_up = Page(host, board_at(LINE)).choose("share", "spar")
    assert len(Page(host, setting_up.address).choose("start").tiles) == 4
    assert "You skipped 20 questions" in opens_the_same(Page(host, "/exam").choose("base", *["skip"] * 20)).said


def test_a_lessons_address_holds_the_pages_id_and_a_released_number_keeps_its_page(host, monkeypatch):
    ids = [page.id for page in lesson_pages(BRIDGE)]
    assert Page(host, "/lesson/the-bridge/2").address == f"/lesson/the-bridge/{ids[1]}"
    monkeypatch.setattr("tutor.activities.learn.lesson.lesson_pages", lambda *given: lesson_pages(*given)[:0:-1])
    assert Page(host, "/lesson/the-bridge/2").address == f"/lesson/the-bridge/{ids[1]}"
    assert "That page is gone" in Page(host, "/lesson/the-bridge/1").notices[0]


def test_a_teachers_page_whose_id_is_a_number(tmp_path):
    (tmp_path / "own.yaml").write_text(SOUND.replace("id: first", "id: 2").replace("id: second", "id: 1"))
    with closing(Host(tmp_path, load_course([tmp_path / "own.yaml"]))) as host:
        assert "Try it." in opens_the_same(Page(host, "/lesson/club/1")).said


def test_a_retired_puzzle_is_said_to_be_gone(host):
    retired = json.loads((ROOT / "tests/released/format-1/meanings.json").read_text()).popitem()[0]
    assert "That puzzle is gone" in complaint_at(host, "/puzzle/" + retired.removeprefix("puzzle:"))


@pytest.mark.parametrize(
    "address",
    [
        "/editor?tiles=Base+w+-+0+wQ.0.0+wQ.1.0",
        "/editor?tiles=Base+w+-+0+wQ.0.0+bQ.500.0",
        "/editor?tiles=x",
        "/drill/gate/x",
        "/drill/none/1",
        "/exam/none",
        "/play/none",
        "/solve?position=wS1&played=wS1+wS1-",
        "/practice?topics=my-mistakes",
        "/practice?own=1",
    ],
)
def test_a_wrong_address_gets_a_message(host, address):
    assert "The course" in complaint_at(host, address)


class EndlessWorkers:
    def __init__(self):
        self.running = 0

    async def run(self, job, **_):
        self.running += 1
        try:
            await asyncio.Event().wait()
        finally:
            self.running -= 1


def test_closing_a_tab_stops_its_search_and_a_reload_starts_it_again(tmp_path):
    workers = EndlessWorkers()
    with closing(Host(tmp_path, workers=workers)) as host:
        page = Page(host, board_at(yaml_of(TWO)))
        page.deliver(page.make(type="chose", id="solve"), is_patient=False)
        host.runner.run(asyncio.sleep(0))
        assert workers.running == 1
        host.hang_up("/wait", {"tab": page.reply["tab"]})
        assert workers.running == 0
        page.deliver(page.make(type="refresh"), is_patient=False)
        host.runner.run(asyncio.sleep(0))
        assert workers.running == 1
