"""How the teacher's pages look and load: the first screen, its poll, the pages a step away, and the projector."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.classroom.test_class import FLAGS, LESSON, OTHER_TASKS, Room
from tests.helpers.browser import LAPTOP, PHONE, ByMouse, serving
from tests.helpers.client import Client, words_of

TABLET = (820, 1180)
LONG_NAME = "Pupil " + "W" * 30
OVERFLOW = "[document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]"


def set_lessons(room, count):
    """Set so many lessons, of which the club's is the last."""
    others = re.findall(r'<option value="(lesson:(?!club)[^"]+)"', room.page())
    for work in [*others[: count - 1], "lesson:club"]:
        room.teacher.http.post("/teacher/work", data={"work": work}, follow_redirects=False)


def enrol(room, names, stuck):
    """Let pupils join, and make so many of the first ones stuck. Gives each pupil's cookies."""
    code, device, cookies = room.code, Client(room.server.url), []
    for number, name in enumerate(names):
        device.http.cookies.clear()
        device.http.post("/join", data={"code": code, "name": name}, follow_redirects=False)
        if number < stuck:
            device.open("/lesson/club/1").choose("answer-legal", *["again", "answer-legal"] * 2)
        cookies.append(dict(device.http.cookies))
    return cookies


@pytest.fixture(scope="module")
def lessons(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    (folder / "club.yaml").write_text(LESSON)
    (folder / "other.yaml").write_text(OTHER_TASKS)
    return folder


@pytest.fixture(scope="module")
def room(tmp_path_factory, lessons):
    """A class with 13 pieces of work, one pupil who is stuck, and one who has made mistakes of three kinds."""
    with serving(tmp_path_factory.mktemp("desk"), *FLAGS, "--lessons", lessons) as server:
        room = Room(server)
        enrol(room, [f"{LONG_NAME} 10"], stuck=1)
        room.varied = room.join("Pupil 7")
        room.varied.open("/lesson/other/1").choose("check").open("/lesson/other/1").choose("check")
        room.varied.open("/lesson/other/2")
        room.varied.choose([name for name in room.varied.offered if name.startswith("answer-")][1])
        room.varied.open("/lesson/other/3").send(type="typed", text="wA1 /wQ").open("/")
        set_lessons(room, 13)
        yield room


@pytest.fixture(scope="module")
def crowd(room):
    """Fill the class up to 30, with long names, so that 14 are stuck. Gives the newcomers' cookies."""
    return enrol(room, [f"{LONG_NAME} {number}" for number in range(11, 39)], stuck=13)


@pytest.fixture
def teacher(browser, room):
    teacher = ByMouse(browser, room.server.url)
    teacher.page.goto(room.server.url + room.teachers_address)
    yield teacher
    teacher.context.close()
    assert teacher.errors == []


@pytest.mark.thorough
def test_a_crowded_first_screen_needs_no_scrolling_and_a_poll_disturbs_nothing(crowd, teacher, room):
    page = teacher.page
    assert (page.locator(".stuck").count(), page.locator(".work li").count()) == (12, 12)
    assert page.get_by_role("link", name=re.compile(r"^\d+ more")).all_inner_texts() == ["2 more", "1 more"]
    assert page.evaluate(OVERFLOW) == [0, 0]
    page.set_viewport_size({"width": 390, "height": 600})
    page.get_by_label("Work to set").select_option("exam:")
    last = page.locator(".stuck a", has_text=f"{LONG_NAME} 21")
    last.focus()
    page.evaluate("scrollTo(0, 100)")
    pupil = Client(room.server.url)
    pupil.http.cookies.update(crowd[10])
    # A fourth wrong answer in a row moves the focused card to the head of its list.
    pupil.open("/lesson/club/1").choose("answer-legal", *["again", "answer-legal"] * 3)
    page.locator(".stuck:first-child", has_text=f"{LONG_NAME} 21").wait_for()
    assert last.evaluate("link => link === document.activeElement")
    assert (page.get_by_label("Work to set").input_value(), page.evaluate("scrollY")) == ("exam:", 100)


def test_a_piece_of_work_opens_to_each_pupils_progress(room):
    said = words_of(room.page("/teacher/work?id=lesson:club"))
    assert f"{LONG_NAME} 10 0 of 1 done 0 of 1 right first time" in said
    assert "Pupil 7 Not begun" in said
    assert room.page("/teacher/work").count('href="/teacher/work?id=') == 13
    assert room.teacher.http.get("/teacher/work?id=lesson:never-set").url.path == "/teacher"


def test_a_pupils_page_has_their_progress_and_their_latest_mistakes_first(room):
    said = words_of(room.page(room.address_of("Pupil 7")))
    assert re.search("Recent mistakes.*Pin their Queen.*Why is it stuck.*Black's Grasshopper", said)
    assert ("Club night Not begun" in said, "Puzzles solved: 0" in said) == (True, True)


def test_the_projector_asks_before_it_answers_and_names_nobody(teacher, room):
    pupil_id = room.address_of("Pupil 7").rpartition("/")[2]
    assert "Pupil" not in room.page("/teacher/projector") + room.page(f"/teacher/projector?pupil={pupil_id}")
    page = teacher.page
    page.goto(f"{room.server.url}/teacher/projector")

    def shown():
        return " ".join(page.locator(".slide:visible .words").inner_text().split())

    question = shown()
    assert ("Is it legal? Why?" in question, "pinned" in question) == (True, False)
    assert page.locator(".picture:visible").bounding_box()["height"] > 600
    teacher.pace(100).page.locator(".slides").dblclick()
    assert "Illegal: That Spider is pinned" in shown()
    teacher.pace(1000).page.keyboard.press("PageDown")
    assert shown() == "Is Black's Grasshopper pinned?"
    page.keyboard.press("ArrowLeft")
    assert shown() == question


def test_a_poll_leaves_out_pupils_who_need_no_help_and_work_that_does_not_fit(room):
    poll = room.page("/teacher/live")
    assert (LONG_NAME in poll, "Pupil 7" in poll, poll.count("/teacher/work?id=")) == (True, False, 12)
    assert len(poll.encode()) < 14_000


@pytest.mark.thorough
def test_every_poll_is_small_with_300_pupils(tmp_path, lessons):
    with serving(tmp_path, *FLAGS, "--lessons", lessons) as server:
        room = Room(server)
        enrol(room, [f"{LONG_NAME} {number}" for number in range(300)], stuck=20)
        set_lessons(room, 12)
        assert "8 more" in room.page()
        limits = {"/teacher/live": 14_000, "/teacher/pupils": 140_000, "/teacher/work?id=lesson:club": 140_000}
        sizes = {address: len(room.page(address).encode()) for address in limits}
        assert all(sizes[address] < limit for address, limit in limits.items()), sizes


@pytest.mark.thorough
@pytest.mark.parametrize("address", ["/teacher/chapters", "/teacher/rules"])
def test_a_grids_headers_stay_in_sight(crowd, teacher, room, address):
    page = teacher.page
    page.set_viewport_size({"width": 390, "height": 600})
    page.goto(room.server.url + address)
    page.locator(".grid").evaluate("grid => grid.scrollTo(9999, 9999)")
    assert page.locator(".grid").evaluate("grid => grid.scrollTop") > 0
    for header in (page.locator("thead th").last, page.locator("tbody th").last):
        box = header.bounding_box()
        assert (0 <= box["x"] <= 390 - box["width"], 0 <= box["y"] <= 600 - box["height"]) == (True, True)


@pytest.mark.thorough
@pytest.mark.parametrize(("size", "scheme"), [(LAPTOP, "light"), (TABLET, "light"), (PHONE, "dark")])
def test_every_page_fits_the_width_and_is_accessible(crowd, teacher, room, size, scheme):
    page = teacher.page
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.emulate_media(color_scheme=scheme)
    places = ["pupils", "mistakes", "chapters", "rules", "paper", "work", "work?id=lesson:club", "projector"]
    for address in ["/teacher", room.address_of(f"{LONG_NAME} 10"), *(f"/teacher/{place}" for place in places)]:
        page.goto(room.server.url + address)
        violations = Axe().run(page).response["violations"]
        serious = [
            (one["id"], one["nodes"][0]["html"]) for one in violations if one["impact"] in ("serious", "critical")
        ]
        assert (address, page.evaluate(OVERFLOW)[0], serious) == (address, 0, [])
