"""A lesson's pages: some prose, a position, and at most one task."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import IntEnum

from tutor.course.exercises.choosing import choose_exercise
from tutor.course.exercises.judging import judge_exercise
from tutor.course.exercises.lines import Stage, goal_exercise
from tutor.course.exercises.marking import mark_exercise
from tutor.course.exercises.moving import try_exercise
from tutor.course.exercises.proof import prove
from tutor.course.exercises.question import Exercise
from tutor.course.exercises.quiz import QuizOption, quiz_exercise
from tutor.course.exercises.routine import routine_exercise
from tutor.course.exercises.stars import MAX_MOVES, star_exercise
from tutor.course.exercises.winning import win_exercise
from tutor.course.files.heading import TASKS, prose, read_id
from tutor.errors import TutorError
from tutor.explainer.records import why_it_stops
from tutor.language.message import Words
from tutor.notation.faults import say_fault
from tutor.notation.formats.yaml_position import KEYS as POSITION_KEYS
from tutor.notation.formats.yaml_position import read_position
from tutor.notation.moves import STAR, Proposal
from tutor.notation.record import Record
from tutor.notation.typed import Labels, parse_stored
from tutor.notation.yaml.tree import Node, Problems
from tutor.rules.faults import count_faults
from tutor.rules.game import GameState
from tutor.rules.ids import Rule
from tutor.rules.position import Position
from tutor.search.budget import Budget
from tutor.search.solver import MAX_TURNS

KEYS = ("id", "say", "position", *TASKS, "expect", "ask", "hint", "then", "play")
VERDICTS = ("legal", *Rule)
MAX_STAGES = 3
_ABOUT_A_MOVE: dict[str, Callable[[GameState, Labels, Proposal], Exercise]] = {
    "try": try_exercise,
    "judge": judge_exercise,
    "routine": routine_exercise,
}


class Proof(IntEnum):
    """Which tasks are proved as they are read. The value is the deepest search that is made, in plies."""

    NONE = -1
    QUICK = 0
    WINS_IN_TWO = 3
    ALL = 2 * MAX_TURNS - 1


@dataclass(frozen=True)
class Page:
    id: str
    line: int
    say: Words
    game: GameState
    labels: Labels
    exercise: Exercise | None = None
    hint: Words = ""
    then: Words = ""  # said once the task is done
    brief: bool = False  # verdicts come at once, with no walk and no word of pins
    ask: Words = ""  # the author's words for the task
    is_game: bool = False  # whether it leads into a coached game


def read_pages(node: Node, proof: Proof = Proof.QUICK) -> list[Page]:
    """Every page of a lesson. Raises YamlError with every problem found."""
    problems, pages = Problems(), []
    record: Record | None = Record(GameState(Position()))
    lines: dict[str, int] = {}
    for item in node.items():
        with problems.noted():
            if isinstance(item.value, dict) and (
                loose := [item.value[key] for key in POSITION_KEYS if key in item.value]
            ):
                record = None
                raise loose[0].error(
                    f"'{loose[0].key}' belongs to a position. Indent it, and its fellows, under 'position:'."
                )
            fields = item.fields(KEYS, problems)
            if item.misspells("position", KEYS):
                record = None
            if "position" in fields:
                record = None
                with problems.noted():
                    record = sound_position(fields["position"])
            for key in ("id", "say"):
                if key not in fields and not item.misspells(key, KEYS):
                    problems.extend(item.error(f"The key '{key}' is missing.").problems)
            with problems.noted():
                if "id" in fields and lines.setdefault(name := read_id(fields["id"]), item.line) != item.line:
                    raise fields["id"].error(f"The id '{name}' is also used by the page on line {lines[name]}.")
            if record is not None:
                pages.append(read_page(item, fields, record, problems, proof))
    if not node.items():
        raise node.error("A lesson needs at least one page.")
    problems.check()
    return pages


def sound_position(node: Node) -> Record:
    record = read_position(node)
    if reason := why_it_stops(record):
        assert isinstance(node.value, dict)
        raise node.value["moves"].error(reason)
    start = record.game.history()[0].position
    if fault := next(count_faults(start), None):
        raise node.error(say_fault(start, fault))
    return record


def read_page(
    item: Node, fields: dict[str, Node], record: Record, problems: Problems, proof: Proof, budget: Budget | None = None
) -> Page:
    tasks = [fields[key] for key in TASKS if key in fields]
    if tasks[1:]:
        raise tasks[1].error(f"A page has one task, and this one has both '{tasks[0].key}' and '{tasks[1].key}'.")
    exercise = _exercise(tasks[0], record, problems) if tasks else None
    if exercise and exercise.question.search_plies <= proof:
        with problems.noted(), tasks[0].blamed():
            prove(replace(exercise.question, budget=budget) if budget else exercise.question)
    if expect := fields.get("expect"):
        with problems.noted():
            _check_verdict(expect, exercise)
    say, hint, then = (prose(fields.get(key)) for key in ("say", "hint", "then"))
    name = read_id(fields["id"]) if "id" in fields else ""
    labels = record.labels
    words = " ".join([say, hint, then, *(f"{task.key} {task.value}".upper() for task in tasks)])
    if "position" not in fields and not any(
        re.search(rf"\b{'(?i:star)' if label == STAR else label}\b", words) for label in labels
    ):
        labels = {}  # left over from an earlier page, they would only mislead
    is_game = "play" in fields and fields["play"].flag()
    if is_game and (exercise or record.game.position.result()):
        raise fields["play"].error("'play' needs a page with no task, and a game that is not over.")
    return Page(
        name, item.line, say, record.game, labels, exercise, hint, then, ask=prose(fields.get("ask")), is_game=is_game
    )


def _exercise(task: Node, record: Record, problems: Problems) -> Exercise:
    game, labels = record.game, record.labels
    if task.key == "mark":
        return task.read(lambda text: mark_exercise(game, labels, text))
    if task.key == "win-in":
        return win_exercise(game, labels, task.number(1, MAX_TURNS))
    if task.key == "star":
        with task.blamed():
            return star_exercise(game, labels, task.number(1, MAX_MOVES))
    if task.key == "choose":
        moves = [item.read(lambda text: parse_stored(game.position, text, labels)) for item in task.items()]
        with task.blamed():
            return choose_exercise(game, labels, moves)
    if task.key == "quiz":
        options = [_quiz_option(item, problems) for item in task.items()]
        with task.blamed():
            return quiz_exercise(game, labels, options)
    if task.key == "goal":
        return goal_exercise(game, labels, (Stage(task),))
    if task.key == "line":
        return goal_exercise(game, labels, _stages(task, problems))

    def about_a_move(text: str) -> Exercise:
        move = parse_stored(game.position, text, labels)
        if task.key == "judge" and not move.is_action:
            raise TutorError("'judge' needs a whole move: a piece and a place.")
        return _ABOUT_A_MOVE[task.key](game, labels, move)

    return task.read(about_a_move)


def _quiz_option(item: Node, problems: Problems) -> QuizOption:
    fields = item.fields(("option", "reply", "right"), problems, required=("option", "reply"))
    is_right = "right" in fields and fields["right"].flag()
    return QuizOption(" ".join(prose(fields["option"]).split()), prose(fields["reply"]), is_right)


def _stages(task: Node, problems: Problems) -> tuple[Stage, ...]:
    items = task.items()
    if not 2 <= len(items) <= MAX_STAGES:
        raise task.error(f"A line is a list of 2 to {MAX_STAGES} goals, with a reply after each but the last.")
    stages = []
    for item in items:
        keys = ("goal",) if item is items[-1] else ("goal", "reply")
        fields = item.fields(keys, problems, required=keys)
        stages.append(Stage(fields["goal"], fields.get("reply")))
    return tuple(stages)


def _check_verdict(expect: Node, exercise: Exercise | None) -> None:
    if exercise is None or exercise.verdict is None:
        raise expect.error("'expect' goes with a task about one move: try, judge, routine, or mark a gate.")
    stated, found = re.sub("[ _]", "-", expect.text().lower()), exercise.verdict.rule or "legal"
    if stated != found:
        claim = f"The page expects '{stated}', but" if stated in VERDICTS else "Write 'legal' or the id of a rule. Here"
        raise expect.error(f"{claim} the rules give '{found}'. {exercise.verdict.summary}")
