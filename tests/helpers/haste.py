"""A lesson for tests of hasty learners, in which Next gives way to another Next, and then to a question."""

from tutor.activities.core import places

LESSON = """\
format: 2
id: haste
title: Haste
pages:
  - {id: first, say: The first page., position: {board: wQ  bQ}}
  - {id: second, say: The second page.}
  - id: third
    say: The third page.
    ask: Which is it?
    quiz: [{option: Left, reply: Not left.}, {option: Right, reply: It is right., right: true}]
  - {id: fourth, say: The fourth page.}
"""
START = places.Lesson("haste")


def write_lesson(folder):
    path = folder / "haste.yaml"
    path.write_text(LESSON)
    return path
