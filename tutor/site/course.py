"""A site's course is listed when the site is built, so that its start reads no lesson file."""

import json
from pathlib import Path

from tutor.course.files.contents import Course
from tutor.course.files.lesson import Heading, built_in, lesson_of

COURSE_LIST = "tutor/site/course.json"  # This path, and those in the file, start from the folder that holds `tutor`.
_ROOT = Path(__file__).resolve().parents[2]


def site_course() -> Course:
    """Return the built-in lessons and puzzles, with the teacher's own. Outside a site there are only the former."""
    if not (_ROOT / COURSE_LIST).exists():
        from tutor.course.files.library import load_course

        return load_course([built_in()])
    listed = json.loads((_ROOT / COURSE_LIST).read_bytes())
    return Course(
        lessons=[lesson_of(_ROOT / path, Heading(*heading)) for path, heading in listed["lessons"]],
        puzzle_files=[_ROOT / path for path in listed["puzzle_files"]],
    )
