"""`hive-tutor solve`"""

import json
from argparse import Namespace

from tutor.cli.positions import read_position, sound_game
from tutor.errors import TutorError
from tutor.explainer.wording.outcomes import say_action
from tutor.explainer.wording.phrases import plies
from tutor.explainer.wording.status import standing
from tutor.notation.moves import format_action
from tutor.tactics.budget import Budget, OutOfTimeError
from tutor.tactics.solver import Solver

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
    if arguments.json:
        print(
            json.dumps(
                {"plies": win and win.plies, "winning_moves": [format_action(position.board, one) for one in actions]}
            )
        )
    elif win:
        print(f"{side} forces a win in {plies(win.plies)}, by:")
        for action in actions:
            print(f"  {format_action(position.board, action):<10} {say_action(position.board, action)}")
    elif position.result():
        print(f"The game is already over. {standing(position)}.")
    else:
        print(f"{side} has no forced win within {plies(arguments.plies)}.")
    return 0 if win else 1
