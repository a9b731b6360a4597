"""`hive-tutor solve` finds the shortest forced win."""

import json
from argparse import Namespace

from tutor.cli.languages import output_language
from tutor.cli.positions import read_position, sound_game
from tutor.errors import TutorError
from tutor.explainer.wording.outcomes import say_action
from tutor.explainer.wording.status import standing_sentence
from tutor.language.formatter import Language
from tutor.language.message import Message, Words, sentences
from tutor.notation.moves import format_action, format_line
from tutor.rules.position import Position
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.solver import Solver, Win

MAX_PLIES = 99


def run(arguments: Namespace) -> int:
    """Print the shortest win, and return 0 if there is one. Raises TutorError if the time runs out first."""
    if not 1 <= arguments.plies <= MAX_PLIES or not arguments.seconds > 0:
        raise TutorError(f"--plies must be from 1 to {MAX_PLIES}, and --seconds more than 0.")
    language = output_language(arguments)
    position = sound_game(read_position(arguments)).position
    solver = Solver(Budget(seconds=arguments.seconds))
    try:
        win = solver.shortest(position, arguments.plies)
    except OutOfTimeError:
        seconds = f"{arguments.seconds:g}"
        words = Message("printed-solve-out-of-time", seconds=seconds, side=position.to_move, plies=solver.cleared)
        raise TutorError(words) from None
    line = _line(solver, position, win) if win else None
    if arguments.json:
        moves = [format_action(position.board, action) for action in win.actions] if win else []
        print(json.dumps({"plies": win.plies if win else None, "winning_moves": moves, "line": line}))
    elif win:
        _print_win(position, win, line, language)
    else:
        print(language.text(_no_win(position, arguments.plies)))
    return 0 if win else 1


def _line(solver: Solver, position: Position, win: Win) -> list[str] | None:
    """Return a whole winning line in notation, or None if the time runs out. The win is proved all the same."""
    try:
        return format_line(position, solver.line(position, win))
    except OutOfTimeError:
        return None


def _print_win(position: Position, win: Win, line: list[str] | None, language: Language) -> None:
    board = position.board
    print(language.text(Message("printed-solve-win", side=position.to_move, plies=win.plies)))
    for action in win.actions:
        print(f"  {format_action(board, action):<10} {language.text(say_action(board, action))}")
    if line is None:
        print(language.text(Message("printed-solve-no-line")))
    elif len(line) > 1:
        print(language.text(Message("printed-solve-line", line=tuple(line))))


def _no_win(position: Position, plies: int) -> Words:
    if position.result():
        return sentences(Message("printed-solve-over"), standing_sentence(position))
    return Message("printed-solve-no-win", side=position.to_move, plies=plies)
