"""A puzzle that has been found in a position, and the tests that a goal must pass to make one."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tutor.coach.ideas import Idea
from tutor.course.exercises.conditions.base import Condition
from tutor.course.exercises.goals import parse_condition
from tutor.course.generate import difficulty
from tutor.notation.formats.yaml_position import position_lines
from tutor.notation.typed import Labels
from tutor.rules import moves
from tutor.rules.game import GameState
from tutor.rules.position import Action, PieceMove, Position
from tutor.rules.symmetry import shape
from tutor.search.solver import Solver

FEW = 3  # A puzzle has at most this many solutions, unless it is a chance that a player missed.
RELOCATION_THEME = "use-the-pillbug"
_ID_LENGTH = 10

IsWorthy = Callable[[PieceMove, Position], bool]  # This judges a move, given the position after it.


class Find(NamedTuple):
    """A puzzle as it will be written to a file. All its text is English, as every export is."""

    theme: str
    position: Position
    task: str  # This is a line of YAML, such as "win-in: 2".
    difficulty: int
    solutions: list[Action]
    labels: Labels
    say: str = ""

    @property
    def id(self) -> str:
        """The position's id, which is the same for any turned, mirrored or recoloured copy."""
        return hashlib.sha256(shape(self.position).encode()).hexdigest()[:_ID_LENGTH]

    def lines(self) -> list[str]:
        """Return the puzzle as lines of YAML."""
        heading = [f"id: p{self.id}", f"theme: {self.theme}", f"difficulty: {self.difficulty}"]
        if self.say:
            heading.append(f"say: {self.say}")
        position = (f"  {line}" for line in position_lines(self.position, self.labels))
        return [*heading, "position:", *position, self.task]


def is_sound(position: Position, action: Action) -> bool:
    """Return whether the game goes on after an action, and is not lost within two turns."""
    return not position.after(action).result() and not Solver().action_loses(position, action, 3)


def are_relocations(position: Position, actions: list[Action]) -> bool:
    """Return whether every one of these actions is a relocation."""
    return all(action and moves.relocated_by(position, action) for action in actions)


def goal_finds(
    theme: str,
    position: Position,
    goals: list[str],
    is_worthy: IsWorthy = lambda move, after: True,
    labels: Labels | None = None,
    most_solutions: float = FEW,
) -> Iterator[Find]:
    """Yield the puzzle of meeting all these goals, if it is a good one.

    Any move that meets them will pass, so every such move must be worthy and sound. Some wrong move must be tempting.
    """
    labels = labels or {}
    conditions = [parse_condition(goal, position, labels) for goal in goals]
    solutions = _worthy_solutions(position, conditions, is_worthy, most_solutions)
    if not solutions or not difficulty.tempting_tries(position, solutions):
        return
    if not all(is_sound(position, action) for action in solutions):
        return
    if are_relocations(position, solutions):
        theme = RELOCATION_THEME
    ideas = [_joint_idea(position, action, conditions) for action in solutions]
    task = f"goal: [{', '.join(goals)}]" if len(goals) > 1 else f"goal: {goals[0]}"
    yield Find(theme, position, task, difficulty.of_a_move(ideas, 1), solutions, labels)


def _worthy_solutions(
    position: Position, conditions: list[Condition], is_worthy: IsWorthy, most: float
) -> list[Action]:
    """Return the moves that meet every condition, or none if they are too many or one of them is unworthy."""
    game = GameState(position)
    solutions: list[Action] = []
    for action in moves.legal_actions(position):
        after = game.after(action)
        if all(condition.is_met(after) for condition in conditions):
            solutions.append(action)
            if len(solutions) > most or action is None or not is_worthy(action, after.position):
                return []
    return solutions


def _joint_idea(position: Position, action: Action, conditions: list[Condition]) -> Idea:
    facts = tuple(fact for condition in conditions for fact in condition.idea(action).facts)
    return Idea(position, action, facts)
