"""A worksheet has as many questions as were asked for, or says why not, and each question stands alone."""

import re

import pytest

from tests.helpers.course import COURSE
from tutor.cli.main import main
from tutor.course.files.library import load_course
from tutor.language.catalogue import english
from tutor.scenes.sheets import sheet_of

OWN = """\
format: 1
id: own
title: Own
pages:
  - id: one
    say: Now look again.
    position: {board: wQ  wS1 bS1 bQ}
    mark: pins
"""
FOR_A_SCREEN = r"\b(Check|[Tt]ap|[Pp]ress|Enter|[Cc]lick|screen)\b"
LEANING = r"\b(Now|[Aa]gain|Same|The same|Another|Next|This time|Swap)\b"


def write(tmp_path, capsys, *words, name="sheet.html"):
    assert main([*words, "--output", str(tmp_path / name)]) == 0
    return (tmp_path / name).read_text(), capsys.readouterr().err


def test_a_short_lesson_is_filled_up_from_its_rules(tmp_path, capsys):
    page, said = write(tmp_path, capsys, "worksheet", "the-bridge", "--count", "5", "--seed", "1")
    assert page.split("<section>")[1].count("<article>") == 5
    assert "the last 3 are drills" in said
    assert "the last 3 are drills" in page.split("<section>")[0]


def test_a_lesson_with_no_rule_says_that_it_ran_out(tmp_path, capsys):
    page, said = write(tmp_path, capsys, "worksheet", "notation-piece-names", "--count", "12")
    assert "12 questions, but there are only 2" in said
    assert "12 questions, but there are only 2" in page.split("<section>")[0]
    assert "Climb onto bB1" in page


def test_no_built_in_question_speaks_of_the_screen_or_of_another_page(request):
    some = ["first-where-to-place", "freedom-to-move", "notation-east-west", "third-time-round", "tempo"]
    lessons = [lesson.id for lesson in COURSE.lessons] if request.config.getoption("--thorough") else some
    for lesson in lessons:
        for item in sheet_of(COURSE, [lesson, "win-in-one"], None, 1).items[:-6]:
            words = f"{english(item.prompt)} {english(item.say)}"
            assert not re.search(f"{FOR_A_SCREEN}|{LEANING}", words), lesson


def test_a_teachers_prose_is_printed_as_written(tmp_path):
    (tmp_path / "own.yaml").write_text(OWN)
    sheet = sheet_of(load_course([tmp_path]), ["own"], None, 1)
    assert (english(sheet.items[0].say), sheet.note) == ("Now look again.", "")


def test_only_the_key_has_bold_ticks(tmp_path, capsys):
    (tmp_path / "own.yaml").write_text(OWN)
    page, _ = write(tmp_path, capsys, "worksheet", str(tmp_path / "own.yaml"))
    assert [part.count('class="bold"') for part in page.split("<section>")[1:]] == [0, 2]


@pytest.mark.parametrize(
    ("words", "name", "warning"),
    [
        ("worksheet card", "sheet.pdf", "holds HTML, whatever its name says. Rename it to end in .html."),
        ("worksheet card", "sheet.docx", "holds HTML"),
        ("worksheet card", "sheet.HTM", None),
        ("worksheet card", "sheet", None),
        ("show wS1 --format svg", "board.png", "holds SVG"),
        ("show wS1 --format pgn", "game.txt", None),
    ],
)
def test_a_misleading_ending_is_written_with_a_warning(tmp_path, capsys, words, name, warning):
    text, said = write(tmp_path, capsys, *words.split(), name=name)
    assert text
    assert warning in said if warning else "Rename" not in said
