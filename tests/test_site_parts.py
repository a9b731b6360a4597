"""Parts of the static site that need no build and no browser, and so are tested in every run."""

import json

from tests.helpers.course import COURSE
from tutor.course.files.contents import Course
from tutor.site.building.lessons import course_files
from tutor.site.worker.host import SiteHost


def test_a_built_in_lesson_is_shipped_parsed_under_its_own_name():
    lesson = COURSE.lessons[0]
    files = course_files(Course([lesson]))
    ((place, _),) = json.loads(files.pop("tutor/site/course.json"))["lessons"]
    assert place.endswith(f"/{lesson.path.name}")
    assert list(files) == [f"{place}.json"]


def test_the_language_to_fetch_is_the_one_that_was_chosen(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tutor.site.worker.host.site_course", lambda: COURSE)
    host = SiteHost({}, ["en", "de", "fr"], ["en"])
    choices = (json.dumps({"type": "chose", "id": f"language-{code}"}) for code in ("de", "fr", "en"))
    assert [host.language_chosen_by(choice) for choice in choices] == ["de", "fr", ""]
