"""The examples in the README and the docs are true."""

import doctest
import re
import shlex

from scripts.rules_page import tables
from tests.helpers.boards import ROOT
from tutor.cli.main import main
from tutor.course.files.lesson import built_in
from tutor.course.files.library import load_course


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert found
    return found


def test_readme_python():
    results = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_readme_commands(capsys):
    for block in blocks("README.md", "console"):
        for example in block.split("$ hive-tutor ")[1:]:
            command, shown = example.split("\n", 1)
            assert main(shlex.split(command)) in (0, 1)
            assert doctest.OutputChecker().check_output(shown, capsys.readouterr().out, doctest.ELLIPSIS)


def test_the_guides_lesson_is_sound(tmp_path, capsys):
    (tmp_path / "club.yaml").write_text(blocks("docs/lessons.md", "yaml")[0], encoding="utf-8")
    assert main(["check", str(tmp_path / "club.yaml")]) == 0
    assert "1 lesson, 2 exercises" in capsys.readouterr().out


def test_the_rules_page_is_the_apps_lookup():
    assert (ROOT / "docs/rules.md").read_text(encoding="utf-8").endswith(tables())


def test_the_readmes_counts_are_true():
    course, readme = load_course([built_in()]), (ROOT / "README.md").read_text(encoding="utf-8")
    exercises = sum(len(lesson.exercise_keys) for lesson in course.lessons)
    assert f"{len(course.lessons)} short lessons and {exercises} exercises" in readme
    assert f"{len(course.puzzles)} puzzles" in readme


def test_every_link_leads_to_a_page_and_a_heading_that_exist():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
                assert anchor in anchors, (page.name, path, anchor)
