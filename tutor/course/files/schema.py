"""The lesson format as a JSON Schema, for editors. `check` is the full test."""

import json
from typing import Any

from tutor.course.exercises import marking
from tutor.course.exercises.goals import FORMS
from tutor.course.exercises.quiz import MOST_OPTIONS
from tutor.course.exercises.stars import MAX_MOVES
from tutor.course.files.heading import TASKS
from tutor.course.files.pages import MAX_STAGES, VERDICTS
from tutor.course.files.puzzles import EASIEST, HARDEST, THEMES
from tutor.course.files.reference import articles
from tutor.notation.yaml.tree import NEWEST_FORMAT
from tutor.search.solver import MAX_TURNS

_Schema = dict[str, Any]


def _text(description: str, **more: object) -> _Schema:
    return {"type": "string", "description": description, **more}


def _some(item: _Schema, description: str) -> _Schema:
    return {"description": description, "anyOf": [item, {"type": "array", "items": item}]}


def _mapping(properties: dict[str, _Schema], *required: str) -> _Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def lesson_schema() -> str:
    name = {"type": ["string", "integer"], "description": "Progress is kept by id.", "pattern": "^[a-z0-9][a-z0-9-]*$"}
    goal = _some(_text("A condition", examples=list(FORMS)), "Any legal move that meets every condition passes.")
    position = {
        "format": {"enum": list(range(1, NEWEST_FORMAT + 1))},
        "game": _text("The pieces in use", examples=["Base", "Base+MLP"]),
        "board": _text("The top pieces. Hexes start 4 characters apart, and each row is shifted by 2."),
        "stacks": _some(_text("A stack", examples=["wB1 on bQ"]), "What is under the top pieces."),
        "turn": {"enum": ["white", "black"]},
        "last-moved": _text("The piece that changed hex last turn"),
        "queen-first": {"type": "boolean"},
        "moves": _some(_text("A move in notation"), "Played from the diagram, or from the empty table."),
    }
    stage = _mapping({"goal": goal, "reply": _text("The opponent's move")}, "goal")
    answer = {"option": _text("An answer"), "reply": _text("Said when it is chosen"), "right": {"type": "boolean"}}
    option = _mapping(answer, "option", "reply")
    page: dict[str, _Schema] = {
        "id": name,
        "say": _text("About 40 words at most"),
        "position": _mapping(position),
        "try": _text("A move to propose, legal or not"),
        "judge": _text("A move to call legal or illegal"),
        "routine": _text("A move to do the five steps for"),
        "goal": goal,
        "line": {"type": "array", "items": stage, "minItems": 2, "maxItems": MAX_STAGES},
        "mark": _text("What to mark", examples=marking.FORMS),
        "win-in": {"type": "integer", "minimum": 1, "maximum": MAX_TURNS, "description": "Turns to force a win in"},
        "choose": {"type": "array", "items": _text("A move; only one is legal"), "minItems": 2, "maxItems": 4},
        "star": {"type": "integer", "minimum": 1, "maximum": MAX_MOVES, "description": "Moves to reach the star in"},
        "quiz": {"type": "array", "items": option, "minItems": 2, "maxItems": MOST_OPTIONS},
        "play": {"type": "boolean", "description": "Offer a coached game from this position."},
        "ask": _text("The task in your own words, in place of the tutor's"),
        "expect": {"enum": VERDICTS},
        "hint": _text("The idea. The tutor adds the piece, the hex and the answer."),
        "then": _text("Said once the task is done"),
    }
    two_tasks = [{"required": [one, other]} for index, one in enumerate(TASKS) for other in TASKS[:index]]
    lesson: dict[str, _Schema] = {
        "format": {"enum": list(range(1, NEWEST_FORMAT + 1))},
        "id": name,
        "title": _text("Shown on the home screen"),
        "chapter": _text("Lessons with the same chapter are listed together"),
        "teaches": _some({"enum": list(articles())}, "Rules, rulings and terms, the main one first."),
        "brief": {
            "type": "boolean",
            "description": "Give verdicts at once, with no walk, no checklist and no word of pins.",
        },
        "pages": {"type": "array", "minItems": 1, "items": _mapping(page, "id", "say") | {"not": {"anyOf": two_tasks}}},
    }
    rated: dict[str, _Schema] = {
        "theme": {"enum": list(THEMES)},
        "difficulty": {"type": "integer", "minimum": EASIEST, "maximum": HARDEST},
    }
    puzzle = _mapping(page | rated, "id", "theme", "position")
    puzzles = _mapping(
        {"format": {"enum": list(range(1, NEWEST_FORMAT + 1))}, "puzzles": {"type": "array", "items": puzzle}},
        "format",
        "puzzles",
    )
    whole = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "hive-tutor lesson or puzzles",
        "oneOf": [_mapping(lesson, "format", "id", "title", "pages"), puzzles],
    }
    return json.dumps(whole, indent=1) + "\n"
