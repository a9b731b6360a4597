"""The keys of a lesson and of its pages. The readers and the JSON Schema both take them from here.

The tasks are in `tasks.py`, and what a puzzle adds to a page is in `puzzles.py`. This module is imported for the first
screen, so it imports no exercise and no rules of movement.
"""

from tutor.course.files import shapes
from tutor.course.files.shapes import Key, Keys, Schema
from tutor.course.files.tasks import TASKS
from tutor.course.files.topics import topics
from tutor.notation.yaml.tree import NEWEST_FORMAT
from tutor.rules.ids import Rule

VERDICTS = ("legal", *Rule)
FORMAT_KEY = Key(lambda: {"enum": list(range(1, NEWEST_FORMAT + 1))}, is_required=True)
_ID_KEY = Key(
    lambda: {
        "type": ["string", "integer"],
        "description": "Progress is kept by id.",
        "pattern": "^[a-z0-9][a-z0-9-]*$",
    },
    is_required=True,
)


def _text_key(description: str, *, is_required: bool = False) -> Key:
    return Key(lambda: shapes.text(description), is_required)


def _task_key(name: str) -> Key:
    return Key(lambda: TASKS[name]().schema)


# A position is read by `notation/formats/yaml_position.py`, and a test checks that its keys are these.
_POSITION_KEYS = {
    "format": FORMAT_KEY._replace(is_required=False),
    "game": Key(lambda: shapes.text("The pieces in use", examples=["Base", "Base+MLP"])),
    "board": _text_key("The top pieces. Hexes start 4 characters apart, and each row is shifted by 2."),
    "stacks": Key(
        lambda: shapes.one_or_more(shapes.text("A stack", examples=["wB1 on bQ"]), "What is under the top pieces.")
    ),
    "turn": Key(lambda: {"enum": ["white", "black"]}),
    "last-moved": _text_key("The piece that changed hex last turn"),
    "queen-first": Key(lambda: {"type": "boolean"}),
    "moves": Key(
        lambda: shapes.one_or_more(
            shapes.text("A move in notation"), "Played from the diagram, or from the empty table."
        )
    ),
}

PAGE_KEYS = {
    "id": _ID_KEY,
    "say": _text_key("About 40 words at most", is_required=True),
    "position": Key(lambda: shapes.mapping(_POSITION_KEYS)),
    **{name: _task_key(name) for name in TASKS},
    "expect": Key(lambda: {"enum": VERDICTS}),
    "ask": _text_key("The task in your own words, in place of the tutor's"),
    "hint": _text_key("The idea. The tutor adds the piece, the hex and the answer."),
    "then": _text_key("Said once the task is done"),
    "play": Key(lambda: shapes.flag("Offer a coached game from this position.")),
}

LESSON_KEYS = {
    "format": FORMAT_KEY,
    "id": _ID_KEY,
    "title": _text_key("Shown on the home screen", is_required=True),
    "chapter": _text_key("Lessons with the same chapter are listed together"),
    "teaches": Key(
        lambda: shapes.one_or_more({"enum": list(topics())}, "Rules, rulings and terms, the main one first.")
    ),
    "brief": Key(lambda: shapes.flag("Give verdicts at once, with no walk, no checklist and no word of pins.")),
    "pages": Key(lambda: {"type": "array", "minItems": 1, "items": _lesson_page_schema()}, is_required=True),
}


def page_schema(keys: Keys) -> Schema:
    """Return the schema of a page or a puzzle, with its properties in the order of the published schema."""
    schema = shapes.mapping(keys)
    order = ["id", "say", "position", *TASKS, "play", "ask", *PAGE_KEYS, *keys]
    return schema | {"properties": {name: schema["properties"][name] for name in order}}


def _lesson_page_schema() -> Schema:
    names = list(TASKS)
    two_tasks = [{"required": [later, earlier]} for index, later in enumerate(names) for earlier in names[:index]]
    return page_schema(PAGE_KEYS) | {"not": {"anyOf": two_tasks}}
