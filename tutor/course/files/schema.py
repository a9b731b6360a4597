"""The lesson format as a JSON Schema, for editors. `check` is the full test."""

import json

from tutor.course.files import shapes
from tutor.course.files.keys import LESSON_KEYS
from tutor.course.files.puzzles import PUZZLE_FILE_KEYS


def lesson_schema() -> str:
    """Return the text of the schema, which fits both a lesson and a file of puzzles."""
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "hive-tutor lesson or puzzles",
        "oneOf": [shapes.mapping(LESSON_KEYS), shapes.mapping(PUZZLE_FILE_KEYS)],
    }
    return json.dumps(schema, indent=1) + "\n"
