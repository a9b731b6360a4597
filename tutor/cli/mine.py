"""`hive-tutor mine`"""

import json
import signal
import sys
from argparse import Namespace
from collections import Counter
from multiprocessing import Pool

from tutor.cli.batches import Batch, with_bar
from tutor.cli.output import check_output, deliver
from tutor.course.mining import mine
from tutor.course.puzzles import puzzle_file
from tutor.explainer.wording.phrases import counted
from tutor.rules.game import GameState


def _puzzles(game: GameState) -> list[tuple[str, str, list[str]]]:
    return [(find.id, find.theme, find.lines()) for find in mine(game)]


def run(arguments: Namespace) -> int:
    check_output(arguments)
    batch = Batch(arguments.files, queen_first=arguments.queen_first)
    games = [found.record.game for found in batch.games("Reading")]
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        mined = with_bar(pool.imap(_puzzles, games), len(games), "Searching", always=True)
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
