"""Reading what the home screen needs of a lesson file. No exercise is imported, so the very first start is quick."""

import re
from pathlib import Path
from typing import NamedTuple

from tutor.course.files.keys import LESSON_KEYS
from tutor.course.files.lesson import Heading, is_built_in
from tutor.course.files.shapes import required
from tutor.course.files.tasks import TASKS
from tutor.course.files.texts import read_id, read_label
from tutor.course.files.topics import topics
from tutor.notation.text import read_file
from tutor.notation.yaml.tree import Node, Problems, parse_yaml

# This finds `puzzles:` at the start of a line, or `"puzzles":` inside braces, so that a long file need not be parsed.
_PUZZLES_KEY = re.compile(r"(?:^|[\r\n\ufeff{,])[\"']?puzzles[\"']? *:", re.IGNORECASE)


class Outline(NamedTuple):
    """A lesson file whose pages have not been read yet."""

    heading: Heading
    pages: Node
    is_brief: bool


def read_heading(path: Path) -> Heading | None:
    """Return a lesson file's heading, or None for a file of puzzles. Raises TutorError if the heading is broken."""
    text = read_file(path, is_ours=is_built_in(path))
    return None if _PUZZLES_KEY.search(text) else read_outline(parse_yaml(text)).heading


def read_outline(root: Node) -> Outline:
    """Read all of a lesson but its pages. Raises YamlError with every problem found."""
    root.check_format()
    if isinstance(root.value, dict) and "pages" not in root.value and root.value.keys() & {"board", "moves"}:
        raise root.error("This is a saved position, not a lesson. To use it, indent it under a page's 'position:'.")
    problems = Problems()
    with problems.noted():
        fields = root.fields(LESSON_KEYS, problems, required=required(LESSON_KEYS))
        lesson_id = ""
        with problems.noted():
            lesson_id = read_id(fields["id"])
        teaches = _read_topics(fields["teaches"], problems) if "teaches" in fields else []
        title = read_label(fields["title"])
        chapter = read_label(fields.get("chapter"))
        is_brief = "brief" in fields and fields["brief"].flag()
        if not problems:
            heading = Heading(lesson_id, title, chapter, teaches, _exercise_keys(lesson_id, fields["pages"]))
            return Outline(heading, fields["pages"], is_brief)
    raise problems.error()


def _read_topics(node: Node, problems: Problems) -> list[str]:
    topic_ids = []
    for item in node.items():
        with problems.noted():
            topic_ids.append(item.choice(topics()))
    return topic_ids


def _exercise_keys(lesson_id: str, pages: Node) -> list[str]:
    """Return the key of each page that sets a task. Whatever is wrong with a page is left for the page reader."""
    mappings = (item.value for item in pages.items() if isinstance(item.value, dict))
    page_ids = (str(page["id"].value) for page in mappings if "id" in page and page.keys() & TASKS.keys())
    return [f"{lesson_id}/{page_id.strip().lower()}" for page_id in page_ids]
