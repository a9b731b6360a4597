"""The server's promises, with no browser: addresses, guards, limits, and starting and stopping."""

import base64
import re
import socket
from contextlib import closing
from random import Random
from urllib.parse import urlencode, urljoin

import psutil
import pytest

from tests.helpers.boards import LINE, REFUSALS, TWO, refusal, yaml_of
from tests.helpers.browser import Server, serving
from tests.helpers.client import Client, words_of
from tests.helpers.processes import command, stored
from tests.helpers.samples import NASTY, PGN, SOUND
from tests.helpers.starts import TEXTS
from tutor.activities.core.commands import COMMANDS
from tutor.explainer.gist import gist
from tutor.language.catalogue import english
from tutor.progress.record.attempt import Attempt
from tutor.progress.storage.journal import Journal
from tutor.server.network import listen

WHY = "/why?" + urlencode({"position": LINE, "move": "spider 1 north-west of black grasshopper"})
PAGES = ["/", "/lesson/the-bridge/2", "/puzzles", "/play", "/open", "/editor", "/exam", "/rules/gate", "/sprint", WHY]


def test_a_get_shows_the_explanation_and_its_address_opens_it_again(server):
    client = Client(server.url)
    for rule, (diagram, move, keys) in REFUSALS.items():
        if not move.startswith("!"):
            client.open("/why?" + urlencode({"position": yaml_of(diagram, **keys), "move": move}))
            assert english(gist(refusal(rule)).headline) in words_of(client.http.get(client.reply["address"]).text)
    assert "That Spider is pinned Lift it, and the hive is in two groups." in words_of(client.http.get(WHY).text)


def test_following_a_link_records_nothing_and_progress_is_shared_while_both_run(tmp_path):
    path = tmp_path / "progress-default.sqlite3"
    with serving(tmp_path) as server:
        client, before = Client(server.url), path.read_bytes()
        for address in (*PAGES, "/play/first", "/practice"):
            client.open(address)
        assert path.read_bytes() == before
        client.open("/lesson/first-ant-move/1").send(type="typed", text="move ant to the star")
        assert [attempt.correct for attempt in stored(path)] == [True]
        with closing(Journal(path)) as other:
            other.record(Attempt("a/b", "judge", "covered", False))
        assert "Worth another look" in client.open("/progress").said


@pytest.mark.parametrize(
    ("method", "headers"),
    [
        ("GET", {"Host": "elsewhere.example"}),
        ("GET", {"Host": "127.0.0.1.elsewhere.example:80"}),
        ("GET", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}),
        ("POST", {"Origin": "http://elsewhere.example"}),
        ("POST", {"Origin": "http://127.0.0.1:1"}),
        ("POST", {"Origin": "null"}),
        ("POST", {"Origin": ""}),
    ],
)
def test_another_site_cannot_drive_it(server, method, headers):
    response = Client(server.url).http.request(method, "/event", headers=headers)
    assert response.status_code == 403
    assert response.headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")


def test_it_listens_on_loopback_alone(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert [connection.laddr.ip for connection in sockets if connection.status == "LISTEN"] == ["127.0.0.1"]


def test_a_browser_cannot_name_a_file_or_start_a_program(server, tmp_path):
    (tmp_path / "game.pgn").write_text(PGN)
    client = Client(server.url).open("/open")
    assert not any(name.startswith("in-") for name in client.offered)
    assert "first v second" not in client.send(type="typed", text=str(tmp_path / "game.pgn")).said
    assert client.http.get("/board?" + urlencode({"position": tmp_path / "game.pgn"})).status_code == 404
    assert client.http.get("/static/%2e%2e/server.py").status_code == 404
    assert "engine" not in client.open("/play").choose("opponent", "opponent", "opponent").said
    saved = client.open(WHY).choose("share", "formats", "save-position.yaml").reply
    assert saved["download"]["name"].endswith(".yaml")
    assert f"has been asked to save {saved['download']['name']}" in saved["notices"][0]["words"]


def test_names_prose_and_tags_stay_text(tmp_path):
    (tmp_path / "own.yaml").write_text(SOUND.replace("Try it.", "<img src=x> {{7*7}}").replace("Club", "<i>Club"))
    with serving(tmp_path, "--lessons", tmp_path / "own.yaml") as server:
        client = Client(server.url).open("/lesson/club")
        assert ("<img src=x> {{7*7}}" in client.said, "<img" in client.reply["html"]) == (True, False)
        assert "<i>" not in client.http.get("/lesson/club").text
        data = base64.b64encode(PGN.replace("first", NASTY + "\\").encode("utf-16")).decode()
        client.open("/open").send(type="upload", id="<b>.pgn", data=data)
        assert ("<script>" in client.said, "<script>" in client.reply["html"]) == (True, False)
        assert "<script>" not in client.http.get("/practice?title=<script>").text.replace("<script type", "")


@pytest.mark.parametrize(
    ("message", "status"),
    [
        ({"type": "typed", "text": "x" * 1_000_001}, 413),
        ({"type": "upload", "id": "big", "data": "A" * 3_000_000}, 413),
        ({"type": "upload", "id": "bad", "data": "A"}, 400),
        ({"type": "hex", "hex": [1, 10**9]}, 400),
        ({"type": "hex", "hex": "x"}, 400),
        ({"type": "piece", "id": "wA9"}, 400),
        ({"type": "chose", "id": 7}, 400),
        ({"type": ["x"]}, 400),
        ({"tab": None}, 400),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_message_is_refused_and_the_page_goes_on(server, message, status):
    client = Client(server.url).open("/open")
    response = client.post(**message)
    assert (response.status_code, "limit of 1 MB" in response.text) == (status, status == 413)
    assert "Editor" in client.choose("editor").said


@pytest.mark.parametrize(
    "address", ["/nowhere", "/lesson/none", "/lesson/the-bridge/1234567", "/why?move=%00", "/practice?topics=x"]
)
def test_a_bad_address_gets_home_and_a_message(server, address):
    response = Client(server.url).http.get(address)
    assert (
        response.status_code,
        'class="warning"' in response.text,
        "The course" in words_of(response.text),
    ) == (404, True, True)


def test_screens_cannot_pile_up_without_end(server):
    client = Client(server.url).open("/board?" + urlencode({"position": yaml_of("wQ  bQ")}))
    notices = [
        notice
        for _ in range(16)
        for name in ("share", "edit", "propose")
        for notice in client.choose(name).reply["notices"]
    ]
    assert "which is the limit" in notices[0]["words"]


def test_a_search_runs_elsewhere_and_ctrl_c_ends_everything(tmp_path):
    server = Server(tmp_path)
    client = Client(server.url).open("/board?" + urlencode({"position": yaml_of(TWO)}))
    assert client.send(type="chose", id="solve", is_patient=False).reply["isSearching"]
    assert not client.send(type="chose", id="back", is_patient=False).reply["isSearching"]
    assert "White wins in two" in client.choose("solve").said
    children = psutil.Process(server.process.pid).children(recursive=True)
    client.open("/practice").send(type="chose", id="skip", is_patient=False)
    assert (server.stop(), bool(children)) == ((0, ""), True)
    assert all(child.status() == "zombie" for child in psutil.wait_procs(children, timeout=2)[1])


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = command("web", "--no-browser", "--port", str(port), text=True)
        assert (done.returncode, f"Port {port} is in use" in done.stderr) == (2, True)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("tutor.server.network.USUAL_PORT", port)
            with listen("127.0.0.1", None) as other:
                assert other.getsockname()[1] != port


@pytest.mark.parametrize("start", [*PAGES, "/practice?count=3", "/play/first", "/games", "/progress", "/practise"])
def test_no_event_breaks_a_page(server, start, request):
    """Whatever address it comes to must also open."""
    random, client = Random(start), Client(server.url).open(start)
    for count in range(600 if request.config.getoption("--thorough") else 40):
        near, keys = [random.randint(-2, 4), random.randint(-2, 3)], list(COMMANDS)
        message = random.choice(
            [
                *[{"type": "chose", "id": random.choice(client.offered), "hex": near}] * 5,
                *[{"type": "hex", "hex": near}] * 5,
                *[{"type": "chose", "id": random.choice(keys), "hex": near}] * 3,
                {"type": "drag", "source": near, "hex": near[::-1]},
                {"type": "piece", "id": random.choice(["wA1", "bQ", "wP"])},
                {"type": random.choice(["typed", "typing"]), "text": random.choice(TEXTS)},
                {"type": random.choice(["tick", "found"])},
                {"type": "visit", "address": start, "step": random.randrange(9)},
            ]
        )
        client.send(is_patient=random.random() < 0.5, **message)
        if count % 4 == 0 and not client.reply["address"].startswith("/game/"):
            assert client.http.get(client.reply["address"]).status_code == 200, client.reply["address"]


def test_ctrl_c_is_clean_while_the_searches_processes_are_starting(tmp_path):
    server = Server(tmp_path)
    Client(server.url).http.get("/")
    assert server.stop() == (0, "")


@pytest.mark.parametrize(
    "address", ["/", "/puzzles", "/puzzles/", "/lesson/the-bridge/2", "/rules/a%2Fb", WHY, "/a/b/c/d"]
)
def test_a_documents_relative_urls_lead_to_its_files_from_any_depth(server, address):
    urls = re.findall(r'<(?:link|script) [^>]*(?:href|src)="([^"]+)"', Client(server.url).http.get(address).text)
    assert not any(url.startswith("/") for url in urls)
    files = ["icon.svg", "base.css", "tutor.css", "menus.css", "main.js"]
    for root in (server.url, f"{server.url}/a/folder"):  # Only in a folder does a step too far up show.
        assert [urljoin(root + address, url) for url in urls] == [f"{root}/static/{name}" for name in files]
