"""A class's register and its door: changing lesson files, a changing address, codes, and undoing a removal."""

import asyncio
import re
import shutil
import sqlite3
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import httpx
import ifaddr
import pytest

from tests.helpers.client import Client, words_of
from tests.helpers.processes import stored
from tutor.classroom.classroom import Classroom
from tutor.classroom.gathered import row_of_file
from tutor.classroom.join_addresses import JoinAddresses
from tutor.classroom.mistakes import mistakes_of
from tutor.classroom.own_lessons import OwnLessons
from tutor.classroom.roster import Roster
from tutor.classroom.worksheets import worksheet_job
from tutor.cli.main import main
from tutor.course.files.contents import Course
from tutor.errors import TutorError
from tutor.language.catalogue import language_of
from tutor.progress.record.attempt import Attempt
from tutor.server.class_application import class_application
from tutor.server.guard import LOOPBACK
from tutor.server.network import own_addresses
from tutor.server.seat import served_face

URL = "http://127.0.0.1:8642"
RELEASED = Path(__file__).parents[1] / "released" / "format-2" / "class"
LESSON = """format: 2
id: club
title: Club night
teaches: [one-hive]
pages:
  - id: why
    say: Think.
    ask: Why is it stuck?
    quiz: [{option: A pin, reply: Yes., right: true}, {option: Luck, reply: No.}]
"""
BROKEN = LESSON + "  - id: pins\n    say: Look.\n    position: {board: wQ  bX9 bQ}\n    mark: pins\n"


class Room:
    """A class that is served inside this process, with no socket."""

    def __init__(self, home, roster, find_hosts):
        self.roster, self.lessons = roster, OwnLessons(Course(), [home / "lessons"])
        addresses = JoinAddresses(find_hosts, 8642, LOOPBACK)
        make_face = partial(served_face, workers=None)
        self.classroom = Classroom(roster, self.lessons.read(), make_face, addresses, queen_first=False)
        self.app = class_application(self.classroom, self.lessons, None)
        self.teacher = self.browser()
        self.teacher.http.get(f"/teacher?key={roster.teacher_key}")

    def browser(self):
        return Client(URL, httpx.MockTransport(lambda request: asyncio.run(self._answer(request))))

    async def _answer(self, request):
        response = await httpx.ASGITransport(self.app).handle_async_request(request)
        return httpx.Response(response.status_code, headers=response.headers, content=await response.aread())

    def join(self, name="", browser=None, **form):
        pupil = browser or self.browser()
        pupil.http.post("/join", data={"code": self.roster.code, "name": name} | form)
        return pupil

    def said(self, address="/teacher"):
        return words_of(self.teacher.http.get(address).raise_for_status().text)

    def tap_twice(self, address, **form):
        once, twice = (self.teacher.http.post(address, data=form).raise_for_status() for _ in range(2))
        assert twice.text == once.text
        return words_of(once.text)

    def look_at_files(self):
        self.classroom.take_up(self.lessons.read_if_changed())
        assert self.lessons.read_if_changed() is None


@contextmanager
def room_in(home, find_hosts=list):
    with closing(Roster(home / "class")) as roster:
        room = Room(home, roster, find_hosts)
        try:
            yield room
        finally:
            for face in room.classroom.faces():
                face.close()


@pytest.fixture
def file(tmp_path):
    (tmp_path / "lessons").mkdir()
    (path := tmp_path / "lessons" / "club.yaml").write_text(LESSON)
    return path


@pytest.fixture
def room(tmp_path, file):
    with room_in(tmp_path) as room:
        yield room


def answer(pupil):
    return pupil.choose(next(name for name in pupil.offered if name.startswith("answer-")))


def is_spared(pupil):
    return not re.search(r"\.yaml|hive-tutor check", words_of(str(pupil.reply)))


def test_a_broken_lesson_is_told_to_the_teacher_and_cannot_be_set(room, file):
    file.write_text(BROKEN)
    room.look_at_files()
    assert re.search(rf"{file}:12: .*bX9", room.said())
    refused = room.teacher.http.post("/teacher/work", data={"work": "lesson:club"})
    assert (refused.status_code, f"{file}:12" in refused.text, room.roster.work()) == (409, True, [])
    assert is_spared(room.join("Ann").open("/"))
    file.write_text(LESSON)
    room.look_at_files()
    assert ("club.yaml" in room.said(), "Club night" in room.said()) == (False, True)


@pytest.mark.parametrize("harm", [lambda file: file.write_text(BROKEN), lambda file: file.write_text("["), Path.unlink])
def test_a_set_lesson_that_breaks_harms_no_pupil(room, file, harm):
    room.tap_twice("/teacher/work", work="lesson:club")
    busy = room.join("Busy").open("/").choose("lesson:club")
    early, late = room.join("Early").open("/"), room.join("Late").open("/")
    listing = room.join("Listing").open("/chapter/" + room.classroom.course.lessons[0].chapter_id)
    harm(file)
    assert "Tell your teacher" in str(early.choose("lesson:club").reply)
    room.look_at_files()
    late.choose("lesson:club")
    listing.choose(next(name for name in listing.offered if "club" in name))
    assert all(map(is_spared, [early, late, listing]))
    assert "Club night" not in late.send(type="refresh").said
    assert "Club night" in answer(busy).choose("next").said
    assert "Pupils cannot open it" in room.said()
    file.write_text(LESSON)
    room.look_at_files()
    assert "Done by 1 of 4" in room.said()


def test_a_broken_puzzle_is_told_to_the_teacher_and_not_to_pupils(room, file):
    puzzle = "{id: odd, theme: win-in-one, position: {board: wQ  bX9 bQ}, goal: win}"
    file.with_name("puzzles.yaml").write_text(f"format: 2\npuzzles:\n  - {puzzle}\n")
    room.look_at_files()
    assert ("puzzles.yaml:3:" in room.said(), room.classroom.course.puzzles) == (True, [])
    assert room.teacher.http.post("/teacher/work", data={"work": "own_puzzles:"}).status_code == 409
    assert is_spared(room.join("Ann").open("/puzzles"))


def test_set_puzzles_that_vanish_harm_no_pupil(room, file):
    path = Path(shutil.copy(RELEASED.parents[1] / "format-1" / "puzzles.yaml", file.parent))
    room.look_at_files()
    room.tap_twice("/teacher/work", work="own_puzzles:")
    pupil = room.join("Ann").open("/")
    path.unlink()
    assert (is_spared(pupil.choose("own_puzzles:")), pupil.reply["address"]) == (True, "/")


def test_a_new_lesson_reaches_a_home_screen_that_is_open(room, file):
    pupil = room.join("Ann").open("/")
    file.with_name("more.yaml").write_text(LESSON.replace("club", "more").replace("Think.", "Ponder."))
    room.look_at_files()
    room.tap_twice("/teacher/work", work="lesson:more")
    assert "Ponder." in pupil.send(type="refresh").choose("lesson:more").said


def test_the_running_application_follows_the_files(room, file, monkeypatch):
    class NoWorkers:
        async def warm_up(self, count):
            """There is no process to start."""

        def close(self):
            """There is no process to end."""

    async def run_until_taken_up():
        app = class_application(room.classroom, room.lessons, NoWorkers())
        async with app.router.lifespan_context(app), asyncio.timeout(30):
            file.write_text(LESSON.replace("Club night", "Club day"))
            while room.classroom.edition == 1:
                await asyncio.sleep(0.01)

    monkeypatch.setattr("tutor.server.class_application._LOOK_SECONDS", 0.01)
    asyncio.run(run_until_taken_up())
    assert [lesson.title for lesson in room.classroom.course.lessons] == ["Club day"]


def test_a_browser_is_the_teachers_or_a_pupils_and_never_both(room):
    browser = room.teacher
    assert "not saved" in browser.open("/").said
    assert "teacher's browser" in room.said("/join")
    answer(room.join("Ann", browser).open("/lesson/club"))
    assert len(stored(room.roster.file_of(room.roster.with_name("Ann")))) == 1
    assert browser.http.get("/teacher").status_code == 403
    browser.http.cookies.set("hive-teacher", room.roster.teacher_key, "127.0.0.1")  # as an earlier release left it
    assert (browser.http.get("/teacher").status_code, "You are Ann" in browser.open("/").said) == (403, True)
    browser.http.post("/leave")
    assert (browser.http.get("/teacher").status_code, browser.http.get("/").url.path) == (403, "/join")
    room.join("Ben", browser).http.get(f"/teacher?key={room.roster.teacher_key}").raise_for_status()
    assert "Ben" not in browser.open("/").said


def test_a_personal_code_is_changed_once_and_printed(room):
    device = room.join("Ann")
    room.join("Ben")
    before = room.roster.with_name("Ann")
    room.tap_twice(f"/teacher/pupil/{before.id}/code", code=before.code)
    code = room.roster.with_name("Ann").code
    assert f"Ann {URL} Class code {room.roster.code} Personal code {code}" in room.said("/teacher/slips")
    assert "Ben" not in room.said(f"/teacher/slips?pupil={before.id}")
    devices = device, room.join(personal=before.code), room.join(personal=code)
    assert [one.http.get("/").url.path for one in devices] == ["/", "/join", "/"]
    assert device.http.get("/teacher/slips").status_code == 403


def test_a_new_address_is_noticed(tmp_path, file, monkeypatch):
    def connect(*ips):
        adapters = [ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP(ip, 24, "wlan0") for ip in ips])]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)

    def statuses():
        hosts = "192.168.1.7:8642", "10.0.0.9:8642"
        return [room.teacher.http.get("/join", headers={"Host": host}).status_code for host in hosts]

    monkeypatch.setattr("tutor.classroom.join_addresses._FRESH_SECONDS", 0)
    connect("192.168.1.7")
    with room_in(tmp_path, own_addresses) as room:
        room.join("Ann")
        connect()
        assert "address is now" not in room.said()
        connect("192.168.1.7")
        assert (statuses(), "address is now" in room.said()) == ([200, 403], False)
        connect("10.0.0.9")
        assert statuses() == [403, 200]
        for page in ("/teacher/live", "/teacher/poster", "/teacher/slips"):
            assert ("http://10.0.0.9:8642" in room.said(page), "192.168" in room.said(page)) == (True, False)


def test_withdrawn_work_comes_back_as_it_was_after_a_restart(tmp_path, file):
    with room_in(tmp_path) as room:
        room.tap_twice("/teacher/work", work="exam:")
        as_set = room.roster.work()
        assert "Withdrawn: " in room.tap_twice("/teacher/withdraw", work="exam:")
    with room_in(tmp_path) as room:
        assert (room.roster.work(), "Put back" in room.said("/teacher/removed")) == ([], True)
        room.tap_twice("/teacher/restore-work", work="exam:")
        assert (room.roster.work(), "Put back" in room.said("/teacher/removed")) == (as_set, False)


@pytest.mark.parametrize(("name", "numbered"), [("Ann", "Ann 2"), ("A" * 40, "A" * 38 + " 2")])
def test_a_removed_pupil_comes_back_after_a_restart_though_the_name_is_taken(tmp_path, file, name, numbered):
    with room_in(tmp_path) as room:
        cookies = answer(room.join(name).open("/lesson/club")).http.cookies
        pupil = room.roster.with_name(name)
        assert f"Removed: {name}" in room.tap_twice(f"/teacher/pupil/{pupil.id}/remove")
    with room_in(tmp_path) as room:
        room.join(name)
        assert numbered in room.tap_twice(f"/teacher/removed/{pupil.id}/restore")
        room.tap_twice(f"/teacher/removed/{pupil.id}/erase")  # from a second tab, which is out of date
        device = room.browser()
        device.http.cookies = cookies
        assert f"You are {numbered}" in device.open("/").said
        assert (room.roster.with_code(pupil.code).name, len(stored(room.roster.file_of(pupil)))) == (numbered, 1)


def test_an_erased_pupil_leaves_no_trace(room, tmp_path):
    answer(room.join("Zebedee").open("/lesson/club"))
    pupil = room.roster.with_name("Zebedee")
    room.roster.file_of(pupil).with_suffix(".sqlite3.damaged-1").write_text("Zebedee")
    room.tap_twice(f"/teacher/pupil/{pupil.id}/remove")
    assert "Erase Zebedee?" in room.said(f"/teacher/removed/{pupil.id}/erase")
    room.tap_twice(f"/teacher/removed/{pupil.id}/erase")
    room.tap_twice(f"/teacher/removed/{pupil.id}/restore")
    (left,) = (path for path in (tmp_path / "class").rglob("*") if path.is_file())
    assert (left.name, b"zebedee" in left.read_bytes().lower(), room.roster.pupils()) == ("roster.sqlite3", False, [])


def test_a_released_class_opens_whole_and_lists_those_whom_it_removed(tmp_path, file):
    folder = shutil.copytree(RELEASED, tmp_path / "class")
    (aside := folder / "removed").mkdir()
    shutil.copy(folder / "pupil-111c43650cac.sqlite3", aside / "pupil-abc.sqlite3")
    with closing(sqlite3.connect(aside / "pupil-abc.sqlite3")) as record, record:
        record.execute("UPDATE notes SET value = 'Gone Before' WHERE name = 'name'")
    (aside / "pupil-def.sqlite3").write_text("damaged")
    with room_in(tmp_path) as room:
        assert (room.roster.code, room.roster.with_device("device")[1:]) == ("SMC58Z", ("Pupil One", "WX36S"))
        assert [work.id for work in room.roster.work()] == ["lesson:the-bridge"]
        assert "Gone Before Erase Put back def Erase" in room.said("/teacher/removed")
        room.tap_twice("/teacher/removed/def/erase")
    with room_in(tmp_path) as room:
        room.tap_twice("/teacher/removed/abc/restore")
        assert [pupil.name for pupil in room.roster.pupils()] == ["Gone Before", "Pupil One"]
        assert list(aside.iterdir()) == []


@pytest.fixture
def one_sound_puzzle(room, file):
    """The teacher has two puzzles of one theme, and the second is broken."""
    sound = (RELEASED.parents[1] / "format-1" / "puzzles.yaml").read_text()
    broken = "  - {id: odd, theme: win-in-two, position: {board: wQ  bX9 bQ}, win-in: 2}\n"
    file.with_name("puzzles.yaml").write_text(sound + broken)
    room.look_at_files()


def test_a_broken_puzzle_is_left_off_a_worksheet(room, one_sound_puzzle):
    job = worksheet_job(room.classroom.course, ["win-in-two"], 2, 1, language_of("en"))
    assert "bX9" not in job(None)


def test_the_report_does_not_wait_for_a_broken_puzzle(room, one_sound_puzzle, file, tmp_path, monkeypatch, capsys):
    room.tap_twice("/teacher/work", work="own_puzzles:")
    room.join("Ann")
    journal = room.classroom.face_of(room.roster.with_name("Ann")).journal
    journal.record(Attempt("puzzle:p408bb36573", "win-in", None, True))
    assert "Done by 1 of 1" in room.said()
    monkeypatch.setenv("HIVE_TUTOR_HOME", str(tmp_path))
    assert main(["class", "--lessons", str(file.parent)]) == 0
    assert "Ann: Done" in capsys.readouterr().out


def test_a_page_that_was_under_way_at_a_removal_costs_the_pupil_nothing(room):
    answer(room.join("Ann").open("/lesson/club"))
    pupil = room.roster.with_name("Ann")
    room.tap_twice(f"/teacher/pupil/{pupil.id}/remove")
    mistakes_of(room.classroom, [pupil], None)
    room.tap_twice(f"/teacher/removed/{pupil.id}/restore")
    assert len(stored(room.roster.file_of(pupil))) == 1


def test_a_bad_message_that_was_under_way_at_a_removal_costs_the_pupil_nothing(room):
    device = answer(room.join("Ann").open("/lesson/club"))
    pupil = room.roster.with_name("Ann")

    async def body():
        room.classroom.remove(pupil)
        yield b"["

    headers = {"Origin": URL, "Cookie": f"hive-pupil={device.http.cookies['hive-pupil']}"}
    asyncio.run(room._answer(httpx.Request("POST", f"{URL}/event", headers=headers, content=body())))
    room.tap_twice(f"/teacher/removed/{pupil.id}/restore")
    assert len(stored(room.roster.file_of(pupil))) == 1


def test_a_pupil_is_told_of_a_damaged_file_and_the_new_one_has_their_name(tmp_path, file):
    with room_in(tmp_path) as room:
        cookies = room.join("Ann").http.cookies
        path = room.roster.file_of(room.roster.with_name("Ann"))
    path.write_bytes(b"rubbish" * 99)
    with room_in(tmp_path) as room:
        room.said()  # The teacher's page is the first to open the file.
        device = room.browser()
        device.http.cookies = cookies
        assert "The progress file was damaged" in str(device.open("/").reply["notices"])
    assert row_of_file(path, Course(), []).report.name == "Ann"


@pytest.mark.parametrize("harm", ["PRAGMA user_version = 99", "DROP TABLE settings", "DROP TABLE removed"])
def test_a_register_that_is_refused_is_not_left_open(tmp_path, monkeypatch, harm):
    """Windows cannot delete an open file, as the report must its copy."""
    Roster(tmp_path).close()
    (tmp_path / "removed").mkdir()
    (tmp_path / "removed" / "pupil-abc.sqlite3").touch()
    with closing(sqlite3.connect(tmp_path / "roster.sqlite3")) as register:
        register.execute(harm)
    connect = sqlite3.connect
    opened = []

    def connect_and_note(*arguments, **options):
        opened.append(connect(*arguments, **options))
        return opened[-1]

    monkeypatch.setattr(sqlite3, "connect", connect_and_note)
    with pytest.raises(TutorError):
        Roster(tmp_path)
    for connection in opened:
        with pytest.raises(sqlite3.ProgrammingError, match="closed"):
            connection.execute("SELECT 1")
