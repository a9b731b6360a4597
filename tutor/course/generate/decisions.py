"""Finding the puzzles that ask only for the best move."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from tutor.coach import ideas
from tutor.coach.ideas import Idea
from tutor.course.exercises.best_move import DEFENCE_TURNS, TURNS_TO_WIN, Merit, safe_actions, threatened_line
from tutor.course.files.puzzles import BEST_MOVE
from tutor.course.generate import difficulty
from tutor.course.generate.find import FEW, Find
from tutor.course.generate.finders import wins
from tutor.rules.position import Action, Position
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.solver import MAX_TURNS, Solver, plies_in, turns_in

_EFFORT = 2_500  # A search for a defence may visit this many positions, which bounds the time that `check` takes.


class Decision(NamedTuple):
    """A puzzle whose answer is proved best, with the idea of each move that answers it."""

    find: Find
    merit: Merit
    ideas: list[Idea]


def decision_in(position: Position, most_turns: int = MAX_TURNS) -> Decision | None:
    """Return the forced win or the only defence that a position holds, if it makes a good puzzle."""
    if win := next(wins(position, most_turns), None):
        return _attack(position, win)
    return defence_in(position)


def defence_in(position: Position) -> Decision | None:
    """Return the only defence that a position holds, if it makes a good puzzle."""
    with suppress(OutOfTimeError):
        return _defence(position, Solver(Budget(positions=_EFFORT)))
    return None


def _attack(position: Position, win: Find) -> Decision | None:
    merit = next((merit for merit in TURNS_TO_WIN if merit == win.theme), None)
    if merit is None or len(win.solutions) > FEW:
        return None
    return _decision(merit, [ideas.attack(position, action) for action in win.solutions], win.difficulty)


def _defence(position: Position, solver: Solver) -> Decision | None:
    gaps = position.liberties(position.to_move)
    if not gaps or gaps.bit_count() > DEFENCE_TURNS:
        return None
    line = threatened_line(position, solver)
    safe = list(islice(safe_actions(position, solver), 2)) if line else []
    if len(safe) != 1 or position.after(safe[0]).result():
        return None
    idea = ideas.defence(position, safe[0], line)
    if not idea.facts or not difficulty.tempting_tries(position, safe):
        return None
    if solver.action_wins(position, safe[0], plies_in(MAX_TURNS)) or _only_delays(position, safe[0]):
        return None
    return _decision(Merit.ONLY_DEFENCE, [idea], difficulty.of_a_move([idea], turns_in(line)))


def _only_delays(position: Position, defence: Action) -> bool:
    """Return whether a short search finds that a defence loses one turn later than the other moves."""
    with suppress(OutOfTimeError):
        return Solver(Budget(positions=_EFFORT)).action_loses(position, defence, plies_in(DEFENCE_TURNS + 1))
    return False


def _decision(merit: Merit, solutions: list[Idea], hardness: int) -> Decision:
    actions = [idea.action for idea in solutions]
    find = Find(BEST_MOVE, solutions[0].position, f"best-move: {merit}", hardness, actions, {})
    return Decision(find, merit, solutions)
