"""The tasks that a page can set. Each entry gives a task's key, its JSON Schema and the way to read it.

The page reader, the lesson headings and the schema all take their tasks from `TASKS`. The headings are read for the
first screen and need only the keys, so an entry imports its exercise when it is called, and not before.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from tutor.course.files import shapes
from tutor.course.files.shapes import Key, Schema
from tutor.course.files.texts import PageProse, read_label, read_text
from tutor.errors import TutorError
from tutor.language.message import Words
from tutor.notation.yaml.tree import Node, Problems

if TYPE_CHECKING:
    from tutor.course.exercises.question import Exercise
    from tutor.notation.moves import Proposal
    from tutor.notation.typed import Labels
    from tutor.rules.game import GameState

_MOST_STAGES = 3
_MOST_MOVES_TO_CHOOSE = 4


class PageSoFar(NamedTuple):
    """What a task's reader is given of the page that the task is on."""

    game: GameState
    labels: Labels
    prose: PageProse
    problems: Problems  # A problem that need not stop the reading is added here.

    def move(self, node: Node) -> Proposal:
        """Read a move in the page's position."""
        from tutor.notation.typed import parse_stored

        return node.read(lambda text: parse_stored(self.game.position, text, self.labels))


class Task(NamedTuple):
    """How one kind of task is written in a file."""

    schema: Schema
    read: Callable[[Node, PageSoFar], Exercise]  # A TutorError that it raises is given the task's line.


TASKS: dict[str, Callable[[], Task]] = {}


def _task(key: str) -> Callable[[Callable[[], Task]], Callable[[], Task]]:
    """Return a decorator that enters a task in `TASKS` under its key."""
    return lambda entry: TASKS.setdefault(key, cache(entry))


@_task("try")
def _try() -> Task:
    from tutor.course.exercises.trial import try_exercise

    def read(node: Node, page: PageSoFar) -> Exercise:
        return try_exercise(page.game, page.labels, page.move(node))

    return Task(shapes.text("A move to propose, legal or not"), read)


@_task("judge")
def _judge() -> Task:
    from tutor.course.exercises.legality import judge_exercise

    def read(node: Node, page: PageSoFar) -> Exercise:
        move = page.move(node)
        if not move.is_action:
            raise TutorError("'judge' needs a whole move: a piece and a place.")
        return judge_exercise(page.game, page.labels, move)

    return Task(shapes.text("A move to call legal or illegal"), read)


@_task("routine")
def _routine() -> Task:
    from tutor.course.exercises.routine import routine_exercise

    def read(node: Node, page: PageSoFar) -> Exercise:
        return routine_exercise(page.game, page.labels, page.move(node))

    return Task(shapes.text("A move to do the five steps for"), read)


@_task("goal")
def _goal() -> Task:
    from tutor.course.exercises.goals import FORMS
    from tutor.course.exercises.lines import Stage, goal_exercise

    def read(node: Node, page: PageSoFar) -> Exercise:
        return goal_exercise(page.game, page.labels, (Stage(node),))

    condition = shapes.text("A condition", examples=list(FORMS))
    return Task(shapes.one_or_more(condition, "Any legal move that meets every condition passes."), read)


@_task("line")
def _line() -> Task:
    from tutor.course.exercises.lines import Stage, goal_exercise

    stage_keys = {
        "goal": Key(lambda: _goal().schema, is_required=True),
        "reply": Key(lambda: shapes.text("The opponent's move")),
    }

    def read(node: Node, page: PageSoFar) -> Exercise:
        items = node.items()
        if not 2 <= len(items) <= _MOST_STAGES:
            raise TutorError(f"A line is a list of 2 to {_MOST_STAGES} goals, with a reply after each but the last.")
        stages = []
        for item in items:
            keys = shapes.required(stage_keys) if item is items[-1] else list(stage_keys)
            fields = item.fields(keys, page.problems, required=keys)
            stages.append(Stage(fields["goal"], fields.get("reply")))
        return goal_exercise(page.game, page.labels, tuple(stages))

    return Task(shapes.several(shapes.mapping(stage_keys), _MOST_STAGES), read)


@_task("mark")
def _mark() -> Task:
    from tutor.course.exercises.marks import FORMS, mark_exercise

    def read(node: Node, page: PageSoFar) -> Exercise:
        return mark_exercise(page.game, page.labels, node.text())

    return Task(shapes.text("What to mark", examples=list(FORMS)), read)


@_task("win-in")
def _win_in() -> Task:
    from tutor.course.exercises.forced_win import win_exercise
    from tutor.search.solver import MAX_TURNS

    def read(node: Node, page: PageSoFar) -> Exercise:
        return win_exercise(page.game, page.labels, node.number(1, MAX_TURNS))

    return Task(shapes.count(MAX_TURNS, "Turns to force a win in"), read)


@_task("best-move")
def _best_move() -> Task:
    from tutor.course.exercises.best_move import Merit, best_move_exercise

    merits = [merit.value for merit in Merit]

    def read(node: Node, page: PageSoFar) -> Exercise:
        return best_move_exercise(page.game, page.labels, Merit(node.choice(merits)))

    return Task({"enum": merits, "description": "Why the move is best. The learner is told only afterwards."}, read)


@_task("choose")
def _choose() -> Task:
    from tutor.course.exercises.legal_choice import choose_exercise

    def read(node: Node, page: PageSoFar) -> Exercise:
        return choose_exercise(page.game, page.labels, [page.move(item) for item in node.items()])

    return Task(shapes.several(shapes.text("A move; only one is legal"), _MOST_MOVES_TO_CHOOSE), read)


@_task("star")
def _star() -> Task:
    from tutor.course.exercises.stars import MAX_MOVES, star_exercise

    def read(node: Node, page: PageSoFar) -> Exercise:
        return star_exercise(page.game, page.labels, node.number(1, MAX_MOVES))

    return Task(shapes.count(MAX_MOVES, "Moves to reach the star in"), read)


@_task("quiz")
def _quiz() -> Task:
    from tutor.course.exercises.quiz import MOST_OPTIONS, QuizOption, quiz_exercise

    option_keys = {
        "option": Key(lambda: shapes.text("An answer"), is_required=True),
        "reply": Key(lambda: shapes.text("Said when it is chosen"), is_required=True),
        "right": Key(lambda: {"type": "boolean"}),
    }

    def read(node: Node, page: PageSoFar) -> Exercise:
        options = []
        labels: dict[str, Words] = {}  # Options that read the same get the same words, which the exercise refuses.
        for number, item in enumerate(node.items(), 1):
            fields = item.fields(option_keys, page.problems, required=shapes.required(option_keys))
            is_right = "right" in fields and fields["right"].flag()
            written = read_label(fields["option"])
            label = labels.setdefault(written, page.prose.words(f"option-{number}", written))
            reply = page.prose.words(f"reply-{number}", read_text(fields["reply"]))
            options.append(QuizOption(label, reply, is_right))
        return quiz_exercise(page.game, page.labels, options)

    return Task(shapes.several(shapes.mapping(option_keys), MOST_OPTIONS), read)
