"""Parts of the static site that need no build and no browser, and so are tested in every run."""

import json

import pytest

from tests.helpers.course import COURSE
from tutor.course.files.contents import Course
from tutor.page.tab import Tab
from tutor.site.building.lessons import course_files
from tutor.site.worker.host import SiteHost

FAULT = "Something went wrong in the tutor, so this page was opened afresh. Your progress is kept."


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tutor.site.worker.host.site_course", lambda: COURSE)
    return SiteHost({}, ["en", "de", "fr"], ["en"])


def answer_with_faults(host, monkeypatch, broken):
    """Make a choice on the progress screen that raises an exception. Opening a broken address then raises one too."""
    started = host.answer(json.dumps({"type": "start", "tab": "", "earlier": "", "address": "/progress"}))
    tab_id = json.loads(started["text"])["tab"]
    visit = Tab.visit

    def faulty_visit(tab, address, step=None):
        if address in broken:
            raise KeyError(address)
        return visit(tab, address, step)

    def faulty_act(*_):
        raise KeyError("act")

    monkeypatch.setattr(Tab, "visit", faulty_visit)
    monkeypatch.setattr(Tab, "act", faulty_act)
    return host.answer(json.dumps({"type": "chose", "id": "back", "tab": tab_id, "address": "/progress"}))


def test_a_built_in_lesson_is_shipped_parsed_under_its_own_name():
    lesson = COURSE.lessons[0]
    files = course_files(Course([lesson]))
    ((place, _),) = json.loads(files.pop("tutor/site/course.json"))["lessons"]
    assert place.endswith(f"/{lesson.path.name}")
    assert list(files) == [f"{place}.json"]


def test_the_language_to_fetch_is_the_one_that_was_chosen(host):
    choices = (json.dumps({"type": "chose", "id": f"language-{code}"}) for code in ("de", "fr", "en"))
    assert [host.language_chosen_by(choice) for choice in choices] == ["de", "fr", ""]


@pytest.mark.parametrize(("broken", "opened"), [([], "/progress"), (["/progress"], "/")])
def test_a_fault_gets_a_warning_and_the_page_is_opened_afresh_or_else_the_home_screen(
    host, monkeypatch, broken, opened
):
    response = answer_with_faults(host, monkeypatch, broken)
    reply = json.loads(response["text"])
    assert (response["status"], reply["address"], reply["isAccountedFor"]) == (200, opened, True)
    assert reply["notices"] == [{"words": FAULT, "isWarning": True}]


def test_a_fault_that_even_the_home_screen_has_gets_one_plain_sentence(host, monkeypatch):
    assert answer_with_faults(host, monkeypatch, ["/progress", "/"]) == {"status": 500, "text": FAULT}
