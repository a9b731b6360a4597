"""`hive-tutor mine` finds puzzles in a user's own games."""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tutor.cli.batches import Batch
from tutor.cli.cores import on_all_cores
from tutor.cli.languages import output_language, text_to_print
from tutor.cli.output import check_output, deliver
from tutor.cli.progress_bar import with_bar
from tutor.course.files.puzzles import puzzle_file
from tutor.course.generate.mining import Step, mine
from tutor.language.message import Message, Words, sentences
from tutor.rules.game import GameState


class _Puzzle(NamedTuple):
    """A puzzle comes back from another process in this small form."""

    id: str
    theme: str
    lines: list[str]  # These are its lines in a puzzle file.


def run(arguments: Namespace) -> int:
    """Write out the puzzles. Return 2 if any game could not be read, or else 1 if no puzzle was found."""
    check_output(arguments)
    language = output_language(arguments)
    batch = Batch(arguments.files, language, queen_first=arguments.queen_first)
    games = [filed.record.game for filed in batch.games(Message("printed-bar-reading"))]
    puzzles = _distinct_puzzles(games, language.text(Message("printed-bar-searching")))
    text = puzzle_file(puzzle.lines for puzzle in puzzles) if puzzles else ""
    if puzzles and (arguments.output or not arguments.json):
        deliver(arguments, text, "yaml")
    if arguments.json:
        themes = Counter(puzzle.theme for puzzle in puzzles)
        print(json.dumps({"games": len(games), "puzzles": len(puzzles), "themes": themes, "yaml": text}))
    elif games:
        words: Words = Message("printed-mine-total", puzzles=len(puzzles), games=len(games))
        if puzzles:
            words = sentences(words, Message("printed-mine-practise", path=str(arguments.output or "FILE")))
        print(text_to_print(words, language), file=sys.stderr)
    if batch.failures:
        return 2
    return 0 if puzzles else 1


def _distinct_puzzles(games: list[GameState], description: str) -> list[_Puzzle]:
    """Return the puzzles of all the games, each once. The progress bar counts the games, or a lone game's steps."""
    by_game: Iterable[list[_Puzzle]]
    if len(games) > 1:
        by_game = with_bar(on_all_cores(_puzzles, games), len(games), description, always=True)
    else:
        by_game = [
            _puzzles(game, lambda steps: with_bar(steps, len(steps), description, always=True)) for game in games
        ]
    return list({puzzle.id: puzzle for puzzles in by_game for puzzle in puzzles}.values())


def _puzzles(game: GameState, watch: Callable[[list[Step]], Iterable[Step]] = iter) -> list[_Puzzle]:
    return [_Puzzle(find.id, find.theme, find.lines()) for find in mine(game, watch)]
