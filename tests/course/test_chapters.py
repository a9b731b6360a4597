"""A chapter has an id that is the same in every language."""

from contextlib import closing

import pytest

from tests.helpers.course import COURSE
from tests.helpers.tabs import Host, Page
from tutor.course.files.library import load_course
from tutor.language.catalogue import english


def with_own_lesson(folder, chapter_line):
    (folder / "own.yaml").write_text(
        f"format: 1\nid: own\ntitle: Own\n{chapter_line}\npages: [{{id: a, say: Look.}}]\n"
    )
    return COURSE.extended(load_course([folder]))


def test_each_built_in_lesson_is_in_the_chapter_that_its_folder_names():
    """A new chapter must be entered in `BUILT_IN_CHAPTERS`, or it would be taken for a teacher's."""
    for lesson in COURSE.lessons:
        assert lesson.chapter_id == lesson.path.parent.name.partition("-")[2], lesson.path


@pytest.mark.parametrize(
    ("chapter_line", "chapter_id", "title", "size"),
    [
        ("chapter: Ladybug", "ladybug", "Ladybug", 4),
        ("chapter: ladybug", "own-ladybug", "ladybug", 1),
        ("chapter: Клуб", "own-Клуб", "Клуб", 1),
        ("chapter: Your lessons", "own", "Your lessons", 1),
        ("", "own", "Your lessons", 1),
    ],
)
def test_a_teachers_lesson_joins_a_chapter_by_its_title(tmp_path, chapter_line, chapter_id, title, size):
    chapter = with_own_lesson(tmp_path, chapter_line).chapters()[chapter_id]
    assert (english(chapter.title), len(chapter.lessons), chapter.lessons[0].id) == (title, size, "own")


@pytest.mark.parametrize("address", ["/chapter/gates", "/chapter/Gates%20and%20contact"])
def test_a_chapter_opens_by_its_id_and_by_its_released_title(tmp_path, address):
    with closing(Host(tmp_path)) as host:
        page = Page(host, address)
        assert "Gates and contact" in page.said
        assert page.address == "/chapter/gates"
