"""A class: what a pupil can and cannot do, what the teacher sees, and a server that is killed."""

import html
import mimetypes
import re
import signal
from random import Random

import httpx
import ifaddr
import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.helpers.browser import ByMouse, ByTouch, Server, serving
from tests.helpers.client import Client, words_of
from tests.helpers.locks import locked
from tests.helpers.processes import command, stored
from tests.helpers.samples import SOUND
from tutor.classroom.admission import Guesses
from tutor.server.application import application
from tutor.server.network import own_addresses

FLAGS = "--class", "--host", "127.0.0.1"
LESSON = SOUND.replace("try: wS1 to x", "judge: wS1 to x").split("  - id: second")[0]
OTHER_TASKS = """format: 2
id: other
title: Other
teaches: [one-hive]
pages:
  - id: pins
    say: Look.
    position: {board: wQ  bG1 bQ}
    mark: pins
  - id: why
    say: Think.
    ask: Why is it stuck?
    quiz: [{option: A pin, reply: Yes., right: true}, {option: Luck, reply: No.}]
  - id: goal
    say: Act.
    position: {board: wA1 wQ  bG1 bQ}
    goal: pin bQ
"""


class Room:
    def __init__(self, server):
        self.server, self.teacher = server, Client(server.url)
        self.teachers_address = re.search(r"(/teacher\?key=\S+)", server.said)[1]
        self.teacher.http.get(self.teachers_address)

    def page(self, address="/teacher"):
        return self.teacher.http.get(address).raise_for_status().text

    @property
    def code(self):
        return re.search(r'class="code">(\w+)<', self.page())[1]

    def join(self, name="", **form):
        pupil = Client(self.server.url)
        pupil.joined = pupil.http.post("/join", data={"code": self.code, "name": name} | form)
        return pupil

    def address_of(self, name):
        return re.search(rf'href="([^"]+)"><bdi>{name}<', self.page("/teacher/pupils"))[1]

    def personal_code(self, name):
        return re.search(r'class="code">(\w+)<', self.page(self.address_of(name)))[1]


def is_in(pupil):
    return pupil.http.get("/").url.path == "/"


def slip(pupil, times=1):
    for _ in range(times):
        pupil.open("/lesson/club/1").choose("answer-legal")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("class")
    (home / "club.yaml").write_text(LESSON)
    return home


@pytest.fixture(scope="module")
def room(home):
    with serving(home, *FLAGS, "--lessons", home / "club.yaml") as server:
        yield Room(server)


def test_no_one_gets_in_without_the_class_code(room):
    room.join("Code1")
    for form in ({"code": "AAAAAA"}, {"code": "", "personal": room.personal_code("Code1")}):
        stranger = room.join("Code1", **form)
        assert (stranger.joined.status_code, is_in(stranger), "already" in stranger.joined.text) == (403, False, False)
    assert stranger.post(type="start", earlier="").status_code == 401
    assert stranger.http.get("/lesson/club").url.path == "/join"
    assert is_in(room.join("Code2", code=f" {room.code[:3].lower()}-{room.code[3:]} "))


def test_guesses_are_limited(tmp_path):
    with serving(tmp_path, *FLAGS) as server:
        room = Room(server)
        early = room.join("Early")
        guesses = [room.join("X", code=f"A{n}") for n in range(5)] + [room.join(personal=f"A{n}") for n in range(6)]
        assert [guess.joined.status_code for guess in guesses] == [403] * 10 + [429]
        assert (room.join("Right").joined.status_code, is_in(early)) == (429, True)


def test_a_limit_is_for_one_address_and_passes(monkeypatch):
    guesses, now = Guesses(), [0.0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    for _ in range(10):
        guesses.add("one")
    assert (guesses.are_spent("one"), guesses.are_spent("other")) == (True, False)
    now[0] = 5
    assert not guesses.are_spent("one")


def test_an_hour_of_guessing_tries_one_code_in_five_seconds(monkeypatch):
    guesses, now, tried = Guesses(), [0], 0
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    for now[0] in range(3600):
        while not guesses.are_spent("one"):
            guesses.add("one")
            tried += 1
    assert tried == 10 + 719


@pytest.mark.parametrize("typed", ["Zoé", " zoÉ ", "Zoe\u0301", "Zo\u200dé.", "\uff3aoé"])
def test_a_pupil_cannot_take_anothers_name(room, typed):
    room.join("Zoé")
    second = room.join(typed)
    assert (is_in(second), "first letter of your family name" in second.joined.text) == (False, True)


def test_an_initial_or_a_personal_code_gets_a_pupil_in(room):
    slip(room.join("Twin"))
    assert "0 met" in room.join("Twin", initial="B").open("/progress").said
    again = room.join(personal=room.personal_code("Twin").lower())
    assert "1 met" in again.open("/progress").said
    cookies = dict(again.http.cookies)
    again.http.post("/leave")
    again.http.cookies.update(cookies)
    assert not is_in(again)


@pytest.mark.parametrize("name", ["", "<b>x</b>", "=1+1", "../x", "x" * 41, "_"])
def test_an_unfit_name_gets_a_message(room, name):
    pupil = room.join(name)
    assert (is_in(pupil), 'role="alert"' in pupil.joined.text, "<b>x" in pupil.joined.text) == (False, True, False)


def test_a_pupil_cannot_see_or_drive_anothers_work(room):
    first, second = room.join("First"), room.join("Second")
    first.open("/open").send(type="typed", text="wS1;bG1 wS1-").send(type="chose", id="ply-1")
    second.tab = first.tab
    assert second.send(type="start", earlier=first.tab).reply["isAfresh"]
    assert (second.tab != first.tab, second.http.get(first.reply["address"]).status_code) == (True, 404)


def test_a_pupil_cannot_reach_the_teachers_pages(room):
    pupil, code = room.join("Nosy"), room.code
    own = room.address_of("Nosy")
    pupil.http.cookies.set("hive-teacher", pupil.http.cookies["hive-pupil"])
    gets = [
        "/teacher",
        "/teacher?key=",
        "/teacher?key=é",
        "/teacher/live",
        "/teacher/pupils",
        "/teacher/chapters",
        "/teacher/rules",
        "/teacher/paper",
        "/teacher/projector",
        "/teacher/work",
        "/teacher/poster",
        "/teacher/mistakes",
        "/teacher/worksheet",
        own,
    ]
    posts = ["/teacher/code", "/teacher/work", "/teacher/withdraw", own, f"{own}/remove"]
    assert {pupil.http.get(address).status_code for address in gets} | {
        pupil.http.post(address).status_code for address in posts
    } == {403}
    assert (room.code, is_in(pupil)) == (code, True)


def test_the_poster_is_safe_to_project(room):
    room.join("Shy")
    poster = room.page("/teacher/poster")
    assert (room.code in poster, room.server.url in poster, "<svg" in poster) == (True, True, True)
    assert ("Shy" in poster, room.teachers_address.partition("=")[2] in poster + room.page()) == (False, False)


def test_renaming_removing_and_changing_the_code(room, home):
    pupil, old = room.join("Old"), room.code
    room.join("Taken")
    slip(pupil)
    address = room.address_of("Old")
    assert "already" in room.teacher.http.post(address, data={"name": "taken"}).text
    room.teacher.http.post(address, data={"name": "New"})
    room.teacher.http.post("/teacher/code")
    assert ("You are New" in pupil.open("/").said, is_in(room.join("Late", code=old))) == (True, False)
    assert ("Remove New?" in room.page(f"{address}/remove"), is_in(pupil)) == (True, True)
    room.teacher.http.post(f"{address}/remove")
    (aside,) = (home / "class" / "removed").iterdir()
    assert (is_in(pupil), len(stored(aside)), "<bdi>New" in room.page("/teacher/pupils")) == (False, 1, False)


def test_the_teacher_sees_who_is_stuck_and_opens_the_very_move(room):
    slip(pupil := room.join("Stuck"), 3)
    assert "Stuck Club night, page 1 of 1 Stuck: 3 wrong in a row" in words_of(room.page("/teacher/live"))
    assert "Most often wrong One Hive:" in words_of(room.page("/teacher/mistakes"))
    link = re.search(r'href="(/why[^"]+)"', room.page("/teacher/mistakes?rule=one-hive"))[1]
    assert "That Spider is pinned" in room.teacher.open(html.unescape(link)).said
    assert 'href="/teacher/mistakes?rule=one-hive"' in room.teacher.reply["html"]
    pupil.open("/")
    assert "Stuck Choosing what to do Stuck:" not in words_of(room.page("/teacher/live"))


def test_the_projector_is_offered_for_the_same_pupil_and_rule_as_the_page_of_mistakes(room):
    slip(room.join("Shown"))
    pupil_id = re.search(r"[\w-]+$", room.address_of("Shown"))[0]
    for query in ("", "rule=one-hive", f"pupil={pupil_id}", f"rule=one-hive&pupil={pupil_id}"):
        assert f'href="/teacher/projector?{query}"' in html.unescape(room.page(f"/teacher/mistakes?{query}"))


@pytest.fixture
def other_tasks(tmp_path):
    (tmp_path / "other.yaml").write_text(OTHER_TASKS)
    with serving(tmp_path, *FLAGS, "--lessons", tmp_path / "other.yaml") as server:
        yield Room(server)


def test_a_missed_pin_is_shown_as_a_pin_whoever_is_to_move(other_tasks):
    other_tasks.join("Pins").open("/lesson/other/1").choose("check")
    page = other_tasks.page("/teacher/mistakes")
    assert "Marked nothing. Missed (o): 1. Lift Black's Grasshopper: That Grasshopper is pinned" in words_of(page)
    teacher = other_tasks.teacher.open(html.unescape(re.search(r'href="(/board[^"]+)"', page)[1]))
    assert ("the hive is in two groups" in teacher.said, 'href="/teacher/mistakes"' in teacher.reply["html"]) == (
        True,
        True,
    )


def test_a_wrong_option_counts_towards_the_rule_and_leads_to_its_page(other_tasks):
    pupil = other_tasks.join("Quiz").open("/lesson/other/2")
    _, second_option = (name for name in pupil.offered if name.startswith("answer-"))
    pupil.choose(second_option)
    page = other_tasks.page("/teacher/mistakes?rule=one-hive")
    assert ("Why is it stuck? A wrong answer: Luck" in words_of(page), 'href="/lesson/other/why"' in page) == (
        True,
        True,
    )


def test_a_legal_move_that_missed_its_goal_is_not_shown_as_a_success(other_tasks):
    pupil = other_tasks.join("Goal")
    pupil.open("/lesson/other/3").send(type="typed", text="wA1 /wQ")
    page = other_tasks.page("/teacher/mistakes")
    assert (
        "Pin their Queen White to move: move White's Ant to the hex south-west of White's Queen Legal, but it does not"
        in words_of(page)
    )
    link = html.unescape(re.search(r'href="(/lesson/other/goal[^"]+)"', page)[1])
    assert ("Try again" in other_tasks.teacher.open(link).said, "Try again" in pupil.open(link).said) == (True, False)


def test_a_class_remembers_its_lessons_and_tells_when_they_are_gone(tmp_path):
    (path := tmp_path / "club.yaml").write_text(LESSON)
    with serving(tmp_path, *FLAGS, "--lessons", path) as server:
        room = Room(server)
        room.teacher.http.post("/teacher/work", data={"work": "lesson:club"})
        pupil = room.join("Back").open("/lesson/club").choose("answer-illegal")
        pupil.choose(next(choice for choice in pupil.offered if choice.endswith("one-hive")))
    env = {"HIVE_TUTOR_HOME": str(tmp_path)}
    with serving(tmp_path, *FLAGS) as server:
        assert "Club night Done by 1 of 1" in words_of(Room(server).page())
    assert '"lessons": {"done": 1,' in command("class", "--json", env=env, text=True).stdout
    assert command("worksheet", "club", "--output", tmp_path / "sheet.html", env=env).returncode == 0
    path.unlink()
    server = Server(tmp_path, *FLAGS)
    page, (_, complaint) = Room(server).page(), server.stop()
    assert ("Club night Pupils cannot open it" in words_of(page), "club.yaml: there is no" in complaint) == (True, True)
    assert "not counted without their files: club." in command("class", env=env, text=True).stderr


@pytest.mark.parametrize(
    ("work", "label"), [("lesson:club", "Club night"), ("theme:only-one-is-legal", "Only one is legal: 5 puzzles")]
)
def test_work_is_set_and_seen_to_be_done(room, work, label):
    name, random = work[:5].title(), Random(1)
    pupil = room.join(name)
    room.teacher.http.post("/teacher/work", data={"work": work})
    assert f"From your teacher {label}" in pupil.open("/").said
    assert f"{name} Not begun" in words_of(room.page(f"/teacher/work?id={work}"))
    pupil.choose(work)
    while pupil.reply["address"] != "/" and not pupil.reply["address"].startswith("/lesson-end/"):
        answers = [choice for choice in pupil.offered if choice.startswith("answer-")] or [
            choice for choice in ("again", "next") if choice in pupil.offered
        ]
        pupil.choose(random.choice(answers))
    assert f"{label} ✓" in pupil.open("/").said
    assert f"{label} Done by 1 of" in words_of(room.page())
    room.teacher.http.post("/teacher/withdraw", data={"work": work})
    assert "From your teacher" not in pupil.open("/").said


def test_the_teachers_form_mixes_topics_and_a_short_sheet_says_so(room):
    form = room.page("/teacher/paper")
    assert (form.count('<select name="what">'), form.count('<option value="">'), form.count(" selected")) == (4, 3, 1)
    topics = ["notation-piece-names", "", "third-time-round", ""]
    sheet = room.teacher.http.get("/teacher/worksheet", params={"what": topics, "count": 12}).text
    assert "12 questions, but there are only 4" in sheet


def test_the_teachers_worksheet_names_no_file(room, home):
    response = room.teacher.http.get("/teacher/worksheet?what=club&what=gate&count=3")
    assert (response.text.count("<article>"), "seed=" in str(response.url)) == (6, True)
    refused = room.teacher.http.get("/teacher/worksheet", params={"what": str(home / "club.yaml")})
    assert (refused.status_code, "is not a lesson" in refused.text) == (400, True)


def test_a_killed_server_loses_no_answer_and_pupils_carry_on(tmp_path, home):
    flags = (*FLAGS, "--lessons", home / "club.yaml")
    server = Server(tmp_path, *flags)
    pupil = Room(server).join("Kept")
    slip(pupil, 4)
    server.stop(signal.SIGKILL)
    with serving(tmp_path, *flags, port=server.port):
        assert pupil.send(type="chose", id="again").reply["isAfresh"]
        pupil.choose("answer-legal")
    report = command("class", "--json", env={"HIVE_TUTOR_HOME": str(tmp_path)}, text=True).stdout
    assert report.startswith('{"profile": "Kept", "attempts": 5,')
    assert not list(tmp_path.glob("progress-*"))


def test_only_a_class_may_choose_its_address():
    done = command("web", "--host", "127.0.0.1", text=True)
    assert (done.returncode, "--host goes with --class" in done.stderr) == (2, True)


def test_the_rooms_address_comes_from_the_interfaces(monkeypatch):
    def adapter(name, *ips):
        return ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", ("::1", 0, 0), "192.168.1.7"),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert own_addresses() == ["192.168.1.7", "172.17.0.1"]


@pytest.mark.parametrize(
    ("description", "friendly_name"),
    [
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)"),
        ("Carte Ethernet virtuelle", "vEthernet (Default Switch)"),
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "VMware Network Adapter VMnet8"),
    ],
)
def test_a_virtual_adapter_on_windows_is_not_the_rooms_address(monkeypatch, description, friendly_name):
    adapters = [
        ifaddr.Adapter("{1}", description, [ifaddr.IP("172.20.0.1", 20, friendly_name)]),
        ifaddr.Adapter("{2}", "Intel(R) Wireless-AC 9560", [ifaddr.IP("192.168.1.7", 24, "Wi-Fi")]),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert own_addresses() == ["192.168.1.7", "172.20.0.1"]


@pytest.mark.parametrize(
    ("name", "kind"), [("main.js", "text/javascript"), ("tutor.css", "text/css"), ("icon.svg", "image/svg+xml")]
)
async def test_static_files_keep_their_types_whatever_the_system_says(monkeypatch, name, kind):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, name[name.index(".") :], "text/plain")
    transport = httpx.ASGITransport(application([], list, None, ["127.0.0.1"]))
    async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as http:
        assert (await http.get(f"/static/{name}")).headers["content-type"].startswith(kind)


def hidden_fields(page, action):
    form = re.search(rf'(?s)<form[^>]*method="post"[^>]*action="{action}".*?</form>', page)[0]
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))


def join_form(room, name):
    return hidden_fields(Client(room.server.url).http.get("/join").text, "/join") | {"name": name}


def test_a_double_tap_on_join_lets_the_pupil_in_and_no_namesake(room):
    form = join_form(room, "Eager")
    room.join(**form)  # whose reply, and so whose cookie, the browser drops
    pupil = room.join(**form)
    assert "You are Eager" in pupil.open("/").said
    assert "already a pupil called Eager" in room.join(**join_form(room, "Eager")).joined.text
    second_tab = pupil.http.post("/join", data=join_form(room, "eager") | {"code": room.code})
    assert second_tab.url.path == "/"


def test_a_form_brought_back_on_a_shared_device_does_not_open_the_last_pupils_work(room):
    form = join_form(room, "Earlier")
    pupil = room.join(**form)
    assert "You are Later" in room.join(**form | {"name": "Later"}).open("/").said
    pupil.http.post("/leave")
    assert not is_in(room.join(**form))


def test_the_teachers_forms_are_harmless_when_sent_twice(tmp_path):
    with serving(tmp_path, *FLAGS) as server:
        room = Room(server)
        room.join("Before")
        room.join("Leaver")
        first_code = room.code
        forms = [
            ("/teacher/code", hidden_fields(room.page("/teacher/pupils"), "/teacher/code")),
            (room.address_of("Before"), {"name": "After"}),
            (f"{room.address_of('Leaver')}/remove", {}),
            ("/teacher/work", {"work": "lesson:the-bridge"}),
            ("/teacher/withdraw", {"work": "lesson:the-bridge"}),
        ]
        for address, form in forms:
            once, twice = (room.teacher.http.post(address, data=form) for _ in range(2))
            assert (twice.url.path, twice.text) == ("/teacher", once.text)
        assert room.code != first_code


def test_a_second_server_on_one_class_is_refused(room, home):
    done = command("web", "--no-browser", "--port", "0", *FLAGS, env={"HIVE_TUTOR_HOME": str(home)}, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Another hive-tutor is serving this class already" in done.stderr


def test_a_locked_register_stops_nobody_who_has_joined(room, home):
    pupil = room.join("Steady")
    with locked(home / "class" / "roster.sqlite3"):
        assert "You are Steady" in pupil.open("/").said
        assert "Steady" in room.page("/teacher/pupils")


def test_a_locked_file_is_shown_to_the_teacher_and_its_unsaved_answers_are_told_at_the_end(tmp_path, home):
    flags = (*FLAGS, "--lessons", home / "club.yaml")
    with serving(tmp_path, *flags) as server:
        slip(Room(server).join("Held"))
    (file,) = (tmp_path / "class").glob("pupil-*.sqlite3")
    with locked(file):
        room = Room(Server(tmp_path, *flags))
        try:
            assert "Most often wrong One Hive:" in words_of(room.page("/teacher/mistakes"))
            slip(room.join(personal=room.personal_code("Held")), 2)
        finally:
            complaint = room.server.stop()[1]
    assert complaint == f"hive-tutor: Held: 2 answers could not be saved to {file}.\n"


@pytest.mark.thorough
def test_a_teacher_and_two_pupils_at_once(browser, tmp_path, home):
    with serving(tmp_path, *FLAGS, "--lessons", home / "club.yaml") as server:
        room, teacher = Room(server), ByMouse(browser, server.url)
        pupils = ByTouch(browser, server.url), ByTouch(browser, server.url, (360, 640), color_scheme="dark")
        page = teacher.page
        page.goto(server.url + room.teachers_address)
        for pupil in pupils:
            pupil.page.goto(f"{server.url}/join?code={room.code}")
            pupil.page.get_by_label("First name").fill("Pupil")
            pupil.page.get_by_role("button", name="Join").tap()
        pupils[1].page.get_by_label("Initial").fill("B")
        checked = [Axe().run(pupils[1].page)]
        pupils[1].page.get_by_role("button", name="Join").tap()
        page.get_by_label("Work to set").select_option("lesson:club")
        page.get_by_role("button", name="Set it").click()
        for pupil in pupils:  # it comes to a screen that is already open
            pupil.page.get_by_text("From your teacher").wait_for()
        pupils[0].settle().pick("Club night", "Illegal", "One Hive")
        pupils[1].settle().pick("Club night", *["Legal", "Try again"] * 3)
        page.get_by_text("Done by 1 of 2.").wait_for()
        page.get_by_text("Stuck: 3 wrong in a row").wait_for()
        checked.append(Axe().run(page))
        page.get_by_text("Stuck: 3 wrong in a row").click()
        checked.append(Axe().run(page))
        page.get_by_role("link", name="Illegal").click()
        assert "That Spider is pinned" in teacher.settle().said
        for address in ("/teacher/poster", room.address_of("Pupil"), "/teacher/worksheet?what=card&what=club"):
            page.goto(server.url + address)
            checked.append(Axe().run(page))
        page.goto(server.url + "/teacher/poster")
        room.teacher.http.post("/teacher/code")
        page.get_by_text(room.code).wait_for()
        found = (violation for result in checked for violation in result.response["violations"])
        assert [
            (violation["id"], violation["nodes"][0]["html"])
            for violation in found
            if violation["impact"] in ("serious", "critical")
        ] == []
        assert [error for visitor in (teacher, *pupils) for error in visitor.errors] == []
