"""`hive-tutor solve`"""

import json
from argparse import Namespace

from tutor.cli.positions import read_position, sound_game
from tutor.errors import TutorError
from tutor.explainer.wording.outcomes import say_action
from tutor.explainer.wording.phrases import plies
from tutor.explainer.wording.status import standing
from tutor.notation.moves import format_action, format_line
from tutor.rules.position import Position
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.solver import Solver, Win

MAX_PLIES = 99


def run(arguments: Namespace) -> int:
    if not 1 <= arguments.plies <= MAX_PLIES or not arguments.seconds > 0:
        raise TutorError(f"--plies must be from 1 to {MAX_PLIES}, and --seconds more than 0.")
    position = sound_game(read_position(arguments)).position
    solver, side = Solver(Budget(seconds=arguments.seconds)), position.to_move.word
    try:
        win = solver.shortest(position, arguments.plies)
    except OutOfTimeError:
        known = (
            f" {side} has none within {plies(solver.cleared)}; beyond that nothing is settled."
            if solver.cleared
            else ""
        )
        raise TutorError(
            f"The search for a win ran out of time after {arguments.seconds:g} seconds.{known} Raise --seconds."
        ) from None
    actions = win.actions if win else []
    line = _line(solver, position, win) if win else None
    if arguments.json:
        moves = [format_action(position.board, one) for one in actions]
        print(json.dumps({"plies": win and win.plies, "winning_moves": moves, "line": line}))
    elif win:
        print(f"{side} forces a win in {plies(win.plies)}, by:")
        for action in actions:
            print(f"  {format_action(position.board, action):<10} {say_action(position.board, action)}")
        if line is None:
            print("There was no time left to work out a whole line. Raise --seconds.")
        elif line[1:]:
            print(f"Against the most stubborn defence: {'; '.join(line)}")
    elif position.result():
        print(f"The game is already over. {standing(position)}.")
    else:
        print(f"{side} has no forced win within {plies(arguments.plies)}.")
    return 0 if win else 1


def _line(solver: Solver, position: Position, win: Win) -> list[str] | None:
    """None if time runs out. The win is proved all the same."""
    try:
        return format_line(position, solver.line(position, win))
    except OutOfTimeError:
        return None
