"""Each pupil of a class has their own language, and so has the teacher."""

import re
from contextlib import closing

import pytest

from tests.classroom.test_register import room_in
from tests.helpers.made_up_languages import locales  # noqa: F401
from tutor.classroom.roster import Roster

pytestmark = pytest.mark.usefixtures("locales")


@pytest.fixture
def room(tmp_path):
    with room_in(tmp_path) as made:
        yield made


def language_at(client, address):
    return re.search(r'<html lang="([^"]*)"', client.http.get(address).raise_for_status().text)[1]


def test_a_choice_on_the_join_page_is_that_pupils_and_not_the_devices(room):
    device = room.browser()
    page = device.http.get("/join?code=ABC&language=de").text
    assert all(part in page for part in ("Mitmachen", "Ungeprüft.", "简体中文", 'name="language" value="de">'))
    assert "Mitmachen" in device.http.post("/join", data={"code": "wrong", "language": "de"}).text
    room.join("Ana", device, language="de")
    other = room.join("Ben", language="../en")
    assert [language_at(device, "/"), language_at(device, "/join")] == ["de", "de"]
    assert [language_at(other, "/"), language_at(room.teacher, "/teacher")] == ["en", "en"]
    device.http.post("/leave")
    assert language_at(device, "/join") == "en"
    room.join(browser=device, personal=room.roster.with_name("Ana").code)
    assert language_at(device, "/") == "de"


def test_the_teachers_choice_is_kept_and_is_no_pupils(room, tmp_path):
    pupil = room.join("Ana")
    assert "Kinder" in room.tap_twice("/teacher/language", language="de", back="/teacher/paper")
    assert {language_at(room.teacher, address) for address in ("/teacher", "/teacher/slips", "/")} == {"de"}
    assert room.teacher.http.get("/teacher/live").headers["Content-Language"] == "de"
    assert pupil.http.post("/teacher/language", data={"language": "zh"}).status_code == 403
    assert language_at(pupil, "/") == "en"
    unknown = room.teacher.http.post("/teacher/language", data={"language": "tlh", "back": "/nowhere"})
    assert unknown.url.path == "/teacher"
    with closing(Roster(tmp_path / "class")) as reopened:
        assert reopened.teachers_language == "de"
