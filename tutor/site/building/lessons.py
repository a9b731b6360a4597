"""This module gives a course the form that it has in a site, which `tutor/site/course.py` reads."""

import json
from pathlib import Path

from tutor.course.files.contents import Course
from tutor.course.files.heading import read_heading
from tutor.course.files.lesson import built_in, is_built_in
from tutor.course.files.trees import PARSED_SUFFIX, parsed_form
from tutor.notation.text import read_file
from tutor.site.building.files import Files
from tutor.site.course import COURSE_LIST


def course_files(course: Course) -> Files:
    """Return the course's lesson and puzzle files, and the list of them."""
    places = _places([*(lesson.path for lesson in course.lessons), *course.puzzle_files])
    listed = {
        "lessons": [[places[lesson.path], read_heading(lesson.path)] for lesson in course.lessons],
        "puzzle_files": [places[path] for path in course.puzzle_files],
    }
    files = {COURSE_LIST: json.dumps(listed).encode()}
    for path, place in places.items():
        if is_built_in(path):
            files[place + PARSED_SUFFIX] = parsed_form(read_file(path, is_ours=True))
        else:
            files[place] = read_file(path).encode()
    return files


def _places(paths: list[Path]) -> dict[Path, str]:
    """Return where each file goes. A teacher's files are numbered, so that nothing is told of where they came from."""
    own = [path for path in paths if not is_built_in(path)]
    places = {path: f"own-lessons/{number}.yaml" for number, path in enumerate(own, start=1)}
    for path in filter(is_built_in, paths):
        places[path] = f"tutor/lessons/{path.relative_to(built_in()).as_posix()}"
    return places
