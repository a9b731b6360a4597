"""Bytes become the text that was saved, and what is not text is refused."""

import subprocess
import sys

import pytest

from tests.helpers.boards import ROOT
from tutor.errors import TutorError
from tutor.notation.sources import Source
from tutor.notation.text import decode, tidy

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_with_or_without_its_mark(encoding):
    for text in ["Base;wS1\n", "1. wS1 ½-½\n", "title: Иван\nboard: |\n  wQ  bQ", '[White "李明"]\n1. wS1']:
        assert tidy(decode(text.encode(encoding))) == text


@pytest.mark.parametrize("text", ['[White "José"]\n1. wS1\n', '[White "\u201cZoë\u201d"]\n1. wS1'])
def test_a_short_file_in_the_windows_code_page_is_read(text):
    assert decode(text.encode("cp1252")) == text


def test_a_name_in_another_code_page_does_not_stop_the_game():
    data = '[White "Šťastný"]\n1. wS1\n2. bG1 wS1-'.encode("cp1250")
    assert Source.from_bytes(data).record().game.ply == 2


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0", b"\x7fELF\2\1\1" + bytes(9) + b"\3\0>\0"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(TutorError, match="This is not a text file"):
        decode(data)


def test_the_shipped_files_are_read_without_the_slow_library():
    code = (
        "import sys; from tutor.course.files.lesson import built_in\n"
        "from tutor.course.files.library import load_course\n"
        "course = load_course([built_in()])\n"
        "print(bool(course.lessons and course.puzzles), 'charset_normalizer' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True)
    assert result.stdout.split() == ["True", "False"]
