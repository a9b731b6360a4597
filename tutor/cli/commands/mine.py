"""`hive-tutor mine`"""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterable

from tutor.cli.batches import Batch, with_bar
from tutor.cli.cores import on_all_cores
from tutor.cli.output import check_output, deliver
from tutor.course.files.puzzles import puzzle_file
from tutor.course.generate.mining import Step, mine
from tutor.explainer.wording.phrases import counted
from tutor.rules.game import GameState


def _puzzles(game: GameState, watch: Callable[[list[Step]], Iterable[Step]] = iter) -> list[tuple[str, str, list[str]]]:
    return [(find.id, find.theme, find.lines()) for find in mine(game, watch)]


def run(arguments: Namespace) -> int:
    check_output(arguments)
    batch = Batch(arguments.files, queen_first=arguments.queen_first)
    games = [found.record.game for found in batch.games("Reading")]
    if games[1:]:
        mined = list(with_bar(on_all_cores(_puzzles, games), len(games), "Searching", always=True))
    else:
        mined = [_puzzles(game, lambda steps: with_bar(steps, len(steps), "Searching", always=True)) for game in games]
    puzzles = {name: (theme, lines) for some in mined for name, theme, lines in some}
    text = puzzle_file(lines for _, lines in puzzles.values()) if puzzles else ""
    if text and (arguments.output or not arguments.json):
        deliver(arguments, text)
    if arguments.json:
        themes = Counter(theme for theme, _ in puzzles.values())
        print(json.dumps({"games": len(games), "puzzles": len(puzzles), "themes": themes, "yaml": text}))
    elif games:
        onward = f" Practise them with: hive-tutor --lessons {arguments.output or 'FILE'}" if puzzles else ""
        print(f"{counted(len(puzzles), 'puzzle')} from {counted(len(games), 'game')}.{onward}", file=sys.stderr)
    return 2 if batch.failures else 0 if puzzles else 1
