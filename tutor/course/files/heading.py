"""What the home screen needs of a lesson file. It imports no rules, so that the very first start is quick."""

import re
from functools import cache
from pathlib import Path

from tutor.course.files.lesson import Heading
from tutor.errors import printable, quoted
from tutor.notation.text import read_file
from tutor.notation.yaml.tree import Node, Problems, parse_yaml

KEYS = ("format", "id", "title", "chapter", "teaches", "brief", "pages")
_PUZZLES = re.compile(r"(?:^|[\r\n\ufeff{,])[\"']?puzzles[\"']? *:", re.IGNORECASE)
TASKS = ("try", "judge", "routine", "goal", "line", "mark", "win-in", "choose", "star", "quiz")


def read_id(node: Node) -> str:
    name = node.text().lower()
    if not re.fullmatch("[a-z0-9][a-z0-9-]{0,63}", name):
        raise node.error(f"{quoted(name)} cannot be an id. Use up to 64 letters, digits and hyphens.")
    return name


def prose(node: Node | None) -> str:
    return printable(node.text().replace("\t", " ")) if node else ""


@cache
def topics() -> dict[str, tuple[str, str]]:
    """Every id that a lesson can teach, with its section of the reference and its text."""
    sections = parse_yaml(read_file(Path(__file__).with_name("reference.yaml"))).value
    assert isinstance(sections, dict)
    found: dict[str, tuple[str, str]] = {}
    for section, node in sections.items():
        assert isinstance(node.value, dict)
        found |= {name: (section, item.text()) for name, item in node.value.items()}
    return found


def read_heading(path: Path) -> Heading | None:
    """None for a file of puzzles."""
    text = read_file(path)
    return None if _PUZZLES.search(text) else parse_heading(parse_yaml(text))[0]


def parse_heading(root: Node) -> tuple[Heading, Node, bool]:
    """The lesson, its pages unread, and whether it is brief."""
    root.check_format()
    if isinstance(root.value, dict) and "pages" not in root.value and root.value.keys() & {"board", "moves"}:
        raise root.error("This is a saved position, not a lesson. To use it, indent it under a page's 'position:'.")
    problems = Problems()
    with problems.noted():
        fields = root.fields(KEYS, problems, required=("format", "id", "title", "pages"))
        name, teaches = "", []
        with problems.noted():
            name = read_id(fields["id"])
        for item in fields["teaches"].items() if "teaches" in fields else []:
            with problems.noted():
                teaches.append(item.choice(topics()))
        title, chapter = (" ".join(prose(fields.get(key)).split()) for key in ("title", "chapter"))
        brief, pages = "brief" in fields and fields["brief"].flag(), fields["pages"]
        if not problems:
            return (
                Heading(name, title, chapter, tuple(teaches), _exercise_keys(name, pages)),
                pages,
                brief,
            )
    raise problems.error()


def _exercise_keys(lesson: str, pages: Node) -> tuple[str, ...]:
    mappings = (item.value for item in pages.items() if isinstance(item.value, dict))
    names = (str(page["id"].value) for page in mappings if "id" in page and page.keys() & TASKS)
    return tuple(f"{lesson}/{name.strip().lower()}" for name in names)
