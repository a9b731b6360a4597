"""Built-in prose goes from its YAML through a PO file to the learner. A teacher's own text is shown as written."""

import shutil

import polib
import pytest

from scripts import extract_prose
from scripts.extract_prose import all_prose, update_file
from tests.helpers.course import BRIDGE, COURSE
from tutor.course.files.index import Index
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.library import load_course
from tutor.course.files.pages import Proof
from tutor.course.files.reference import articles
from tutor.errors import TutorError
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.compiler import compiled_catalogue
from tutor.language.formatter import Language
from tutor.language.message import Prose

LESSON = """\
format: 2
id: club
title: Club night
chapter: Stacks
pages:
  - id: first
    say: Look.
    ask: Which?
    hint: Think.
    then: Good.
    quiz:
      - {option: This, reply: Yes it is., right: true}
      - {option: That, reply: No it is not.}
"""
PUZZLES = "format: 1\npuzzles:\n  - {id: start, theme: cover, say: Begin., position: {game: Base}, goal: legal}\n"


@pytest.fixture
def po_file(tmp_path):
    return tmp_path / "de" / "prose.po"


@pytest.fixture
def built_in_folder(tmp_path, monkeypatch):
    """A folder that stands in for the built-in lessons."""
    folder = tmp_path / "lessons"
    folder.mkdir()
    (folder / "club.yaml").write_text(LESSON)
    (folder / "puzzles.yaml").write_text(PUZZLES)
    monkeypatch.setattr("tutor.course.files.lesson.built_in", lambda: folder)
    monkeypatch.setattr(extract_prose, "built_in", lambda: folder)
    return folder


def translate(po_file):
    """Extract the prose, and put all of it into a made-up language that is written in capitals."""
    catalogue = update_file(po_file, "de", all_prose())
    for entry in catalogue:
        entry.msgstr = entry.msgid.upper()
    catalogue.save(str(po_file))


def language_in(po_file):
    return Language("de", {}, compiled_catalogue(po_file.parent)["prose"], language_of(ENGLISH))


def shown(folder, language):
    """Every text of the lesson and of the puzzle above, as a learner is shown it."""
    course = load_course([folder])
    (lesson,) = course.lessons
    (page,) = lesson_pages(lesson)
    question = page.exercise.question
    options = [option.label for option in question.options]
    replies = [question.grade(0).text, question.grade(1).text]
    texts = [lesson.title, page.say, page.ask, page.hint, page.then, *options, *replies, course.puzzles[0].page().say]
    return "|".join(map(language.text, texts))


def test_every_built_in_text_is_translated(built_in_folder, po_file):
    translate(po_file)
    german = language_in(po_file)
    assert (
        shown(built_in_folder, german)
        == "CLUB NIGHT|LOOK.|WHICH?|THINK.|GOOD.|THIS|THAT|YES IT IS.|NO IT IS NOT.|BEGIN."
    )
    assert german.text(COURSE.chapters()["stacks"].title) == "STACKS"
    assert german.text(articles()["bridge"].title) == "BRIDGE"
    assert german.text(articles()["bridge"].text) == "A HEX THAT IS THE ONLY LINK BETWEEN PARTS OF THE HIVE."


def test_contexts_name_the_lesson_the_page_and_the_field(built_in_folder):
    contexts = {prose.context: prose.source for prose in all_prose()}
    assert contexts["chapter:stacks/title"] == "Stacks"
    assert contexts["club/title"] == "Club night"
    assert contexts["club/first/say"] == "Look."
    assert contexts["club/first/reply-2"] == "No it is not."
    assert contexts["puzzle:start/say"] == "Begin."
    assert contexts["lookup:bridge/title"] == "Bridge"


def test_a_teachers_copy_is_shown_as_written(built_in_folder, po_file, tmp_path):
    translate(po_file)
    copy = shutil.copytree(built_in_folder, tmp_path / "lessons-of-my-own")
    written = "Club night|Look.|Which?|Think.|Good.|This|That|Yes it is.|No it is not.|Begin."
    assert shown(copy, language_in(po_file)) == written


def test_changed_english_is_shown_until_its_translation_is_reviewed(built_in_folder, po_file):
    translate(po_file)
    (built_in_folder / "club.yaml").write_text(LESSON.replace("Look.", "Look again."))
    assert shown(built_in_folder, language_in(po_file)).startswith("CLUB NIGHT|Look again.|WHICH?")
    for _ in range(2):
        update_file(po_file, "de", all_prose())
    assert shown(built_in_folder, language_in(po_file)).startswith("CLUB NIGHT|Look again.|WHICH?")
    (entry,) = polib.pofile(str(po_file)).fuzzy_entries()
    assert (entry.previous_msgid, entry.msgid, entry.msgstr) == ("Look.", "Look again.", "LOOK.")


def test_a_translation_outlasts_its_text_being_cut_and_put_back(built_in_folder, po_file):
    translate(po_file)
    update_file(po_file, "de", [])
    assert language_in(po_file).text(Prose("club/title", "Club night")) == "Club night"
    update_file(po_file, "de", all_prose())
    assert language_in(po_file).text(Prose("club/title", "Club night")) == "CLUB NIGHT"


@pytest.mark.parametrize("code", ["en", "../de", "de"])
def test_a_wrong_code_or_a_broken_file_stops_the_script_and_loses_nothing(built_in_folder, po_file, monkeypatch, code):
    monkeypatch.setattr(extract_prose, "LOCALES", po_file.parents[1])
    po_file.parent.mkdir()
    po_file.write_text("This is no PO file.\n")
    with pytest.raises(SystemExit, match=r"needs no PO file|Usage|was not updated"):
        extract_prose.main([code])
    assert [path.read_text() for path in po_file.parents[1].rglob("*.po")] == ["This is no PO file.\n"]


def test_two_options_that_read_the_same_are_refused_in_a_built_in_lesson_too(built_in_folder):
    (built_in_folder / "club.yaml").write_text(LESSON.replace("That", "This"))
    with pytest.raises(TutorError, match="all different"):
        lesson_pages(load_course([built_in_folder]).lessons[0], Proof.NONE)


def test_the_real_course_has_a_context_of_its_own_for_each_text():
    contexts = [prose.context for prose in all_prose()]
    assert len(set(contexts)) == len(contexts) > 500


def test_the_index_gives_titles_that_can_be_translated(tmp_path, monkeypatch):
    index = Index(tmp_path / "index")
    load_course([BRIDGE.path], index)
    index.save()
    monkeypatch.delattr("tutor.course.files.heading.read_heading")
    (lesson,) = load_course([BRIDGE.path], Index(tmp_path / "index")).lessons
    assert (lesson.title.context, lesson.chapter_title.context) == ("the-bridge/title", "chapter:one-hive/title")
