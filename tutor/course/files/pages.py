"""A lesson's pages. Each has some prose, a position, and at most one task."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum

from tutor.course.exercises.proof import prove
from tutor.course.exercises.question import Exercise
from tutor.course.files.keys import PAGE_KEYS, VERDICTS
from tutor.course.files.shapes import required
from tutor.course.files.tasks import TASKS, PageSoFar
from tutor.course.files.texts import PageProse, read_id, read_text
from tutor.explainer.records import why_it_stops
from tutor.language.catalogue import english
from tutor.language.message import Prose, Words
from tutor.notation.faults import say_fault
from tutor.notation.formats.yaml_position import KEYS as POSITION_KEYS
from tutor.notation.formats.yaml_position import read_position
from tutor.notation.moves import STAR
from tutor.notation.record import Record
from tutor.notation.typed import Labels
from tutor.notation.yaml.tree import Node, Problems
from tutor.rules.faults import count_faults
from tutor.rules.game import GameState
from tutor.rules.position import Position
from tutor.search.budget import Budget
from tutor.search.solver import MAX_TURNS


class Proof(IntEnum):
    """Which tasks are proved as they are read. The value is the deepest search that is made, in plies."""

    NONE = -1
    QUICK = 0
    WINS_IN_TWO = 3
    ALL = 2 * MAX_TURNS - 1


@dataclass(frozen=True)
class Page:
    """One page of a lesson, or a puzzle or a drill that stands alone. Any of its texts may be empty."""

    id: str
    line: int  # This is where the page starts in its file, or 0 if it has no file.
    say: Words
    game: GameState
    labels: Labels
    exercise: Exercise | None = None
    hint: Words = ""
    then: Words = ""  # This is said once the task is done.
    brief: bool = False  # If so, verdicts come at once, with no walk and no word of pins.
    ask: Words = ""  # These are the author's words for the task.
    is_game: bool = False  # If so, the page leads into a coached game.
    prose: tuple[Prose, ...] = field(default=(), repr=False)  # These are all its texts that can be translated.


def read_pages(node: Node, proof: Proof = Proof.QUICK, built_in_id: str | None = None) -> list[Page]:
    """Return every page of a lesson. Raises YamlError with every problem found.

    A built-in lesson gives its id, so that its prose can be translated.
    """
    if not node.items():
        raise node.error("A lesson needs at least one page.")
    problems = Problems()
    pages = []
    lines_by_id: dict[str, int] = {}
    # A page with no position keeps the last one. After a broken position there is none, and tasks are not read.
    record: Record | None = Record(GameState(Position()))
    for item in node.items():
        with problems.noted():
            if stray := _stray_position_field(item):
                record = None
                raise stray.error(
                    f"'{stray.key}' belongs to a position. Indent it, and its fellows, under 'position:'."
                )
            fields = item.fields(PAGE_KEYS, problems)
            if "position" in fields or item.misspells("position", PAGE_KEYS):
                record = None
            if "position" in fields:
                with problems.noted():
                    record = sound_position(fields["position"])
            _note_missing_keys(item, fields, problems)
            page_id = _read_page_id(item, fields, lines_by_id, problems)
            if record is not None:
                prose = PageProse(f"{built_in_id}/{page_id}" if built_in_id else None)
                pages.append(read_page(item, fields, PageSoFar(record.game, record.labels, prose, problems), proof))
    problems.check()
    return pages


def _stray_position_field(item: Node) -> Node | None:
    """Return a field of a position, such as `board:`, that was written straight on the page."""
    fields = item.value if isinstance(item.value, dict) else {}
    return next((fields[key] for key in POSITION_KEYS if key in fields), None)


def _note_missing_keys(item: Node, fields: dict[str, Node], problems: Problems) -> None:
    """Note each required key that a page lacks, unless it is there misspelt, which has been noted already."""
    for key in required(PAGE_KEYS):
        if key not in fields and not item.misspells(key, PAGE_KEYS):
            problems.extend(item.error(f"The key '{key}' is missing.").problems)


def _read_page_id(item: Node, fields: dict[str, Node], lines_by_id: dict[str, int], problems: Problems) -> str:
    """Return a page's id, and enter its line. An id that is missing, broken or used before comes back empty."""
    if "id" in fields:
        with problems.noted():
            page_id = read_id(fields["id"])
            first_line = lines_by_id.setdefault(page_id, item.line)
            if first_line != item.line:
                raise fields["id"].error(f"The id '{page_id}' is also used by the page on line {first_line}.")
            return page_id
    return ""


def sound_position(node: Node) -> Record:
    """Read a page's position. Raises YamlError if one of its moves is illegal or its pieces do not add up."""
    record = read_position(node)
    if reason := why_it_stops(record):
        assert isinstance(node.value, dict)
        raise node.value["moves"].error(english(reason))
    start = record.game.history()[0].position
    if fault := next(count_faults(start), None):
        raise node.error(english(say_fault(start, fault)))
    return record


def read_page(item: Node, fields: dict[str, Node], page: PageSoFar, proof: Proof, budget: Budget | None = None) -> Page:
    """Read the rest of a page or a puzzle whose position has been read."""
    task = _only_task(fields)
    exercise = _read_exercise(task, page, proof, budget) if task else None
    if "expect" in fields:
        with page.problems.noted():
            _check_verdict(fields["expect"], exercise)
    say, hint, then = (read_text(fields.get(key)) for key in ("say", "hint", "then"))
    page_id = read_id(fields["id"]) if "id" in fields else ""
    labels = page.labels
    if "position" not in fields and not _mentions_a_label(labels, [say, hint, then], task):
        labels = {}  # They are left over from an earlier page, and would only mislead.
    is_game = "play" in fields and fields["play"].flag()
    if is_game and (exercise or page.game.position.result()):
        raise fields["play"].error("'play' needs a page with no task, and a game that is not over.")
    return Page(
        id=page_id,
        line=item.line,
        game=page.game,
        labels=labels,
        exercise=exercise,
        is_game=is_game,
        say=page.prose.words("say", say),
        ask=page.prose.words("ask", read_text(fields.get("ask"))),
        hint=page.prose.words("hint", hint),
        then=page.prose.words("then", then),
        prose=tuple(page.prose.translatable),
    )


def _only_task(fields: dict[str, Node]) -> Node | None:
    """Return a page's task, if it has one. Raises YamlError if it has more."""
    tasks = [fields[key] for key in TASKS if key in fields]
    if len(tasks) > 1:
        raise tasks[1].error(f"A page has one task, and this one has both '{tasks[0].key}' and '{tasks[1].key}'.")
    return tasks[0] if tasks else None


def _read_exercise(task: Node, page: PageSoFar, proof: Proof, budget: Budget | None) -> Exercise:
    """Return a task's exercise. It is proved too, unless that takes a deeper search than is wanted."""
    with task.blamed():
        exercise = TASKS[task.key]().read(task, page)
    if exercise.question.search_plies <= proof:
        with page.problems.noted(), task.blamed():
            prove(replace(exercise.question, budget=budget) if budget else exercise.question)
    return exercise


def _mentions_a_label(labels: Labels, texts: list[str], task: Node | None) -> bool:
    """Return whether a page's texts as its author wrote them, or its task, name a lettered hex or the star."""
    task_texts = [task.key, *_texts_within(task)] if task else []
    written = " ".join([*texts, *(text.upper() for text in task_texts)])
    # Each pattern finds a whole word: the X of "Move to X.", or "star" in any case.
    patterns = (r"\b(?i:star)\b" if label == STAR else rf"\b{label}\b" for label in labels)
    return any(re.search(pattern, written) for pattern in patterns)


def _texts_within(node: Node) -> Iterator[str]:
    if isinstance(node.value, str):
        yield node.value
        return
    for child in node.value.values() if isinstance(node.value, dict) else node.value:
        yield from _texts_within(child)


def _check_verdict(expect: Node, exercise: Exercise | None) -> None:
    """Raise YamlError unless the rules give the verdict that the page expects."""
    if exercise is None or exercise.verdict is None:
        raise expect.error("'expect' goes with a task about one move: try, judge, routine, or mark a gate.")
    expected = expect.text().lower().replace(" ", "-").replace("_", "-")
    actual = exercise.verdict.rule or "legal"
    if expected == actual:
        return
    reason = english(exercise.verdict.summary)
    if expected in VERDICTS:
        raise expect.error(f"The page expects '{expected}', but the rules give '{actual}'. {reason}")
    raise expect.error(f"Write 'legal' or the id of a rule. Here the rules give '{actual}'. {reason}")
