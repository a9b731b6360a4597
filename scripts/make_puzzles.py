"""Make the shipped puzzles from the firm opponent's games against itself. The same seed gives the same files.

Usage: python scripts/make_puzzles.py [SEED [GAMES]]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import zip_longest
from pathlib import Path
from random import Random

from tutor.cli.batches import with_bar
from tutor.course.mining import FEW, Find, mine
from tutor.course.puzzles import THEMES, puzzle_file
from tutor.rules.game import GameState
from tutor.rules.pieces import BASE, FULL
from tutor.rules.position import Position
from tutor.tactics.opponent import Level, choose

FOLDER = Path(__file__).resolve().parent.parent / "lessons" / "puzzles"
EACH_THEME, LONGEST_GAME = 40, 70
SLIPS = 0.05, 0.35  # each side's share of moves made at the gentle level, so that most games are decided


def finds_in_game(seed: int) -> list[Find]:
    random, game = Random(seed), GameState(Position(game_type=FULL if seed % 2 else BASE))
    while game.ply < LONGEST_GAME and not game.position.result():
        game = game.after(
            choose(game, Level.GENTLE if random.random() < SLIPS[(game.ply + seed // 2) % 2] else Level.FIRM, random)
        )
    return [find._replace(say="") for find in mine(game, only_compact=True) if len(find.solutions) <= FEW]


def main(seed: int = 1, games: int = 200) -> None:
    seeds = range(seed * 100_000, seed * 100_000 + games)
    with ProcessPoolExecutor() as pool:
        finds = {find.id: find for some in with_bar(pool.map(finds_in_game, seeds), games, "Playing") for find in some}
    FOLDER.mkdir(exist_ok=True)
    for theme in THEMES:
        of_theme = [find for find in finds.values() if find.theme == theme]
        base, rest = (
            [find for find in of_theme if (find.position.game_type == BASE) == wanted] for wanted in (True, False)
        )
        chosen = [find for pair in zip_longest(base, rest) for find in pair if find][:EACH_THEME]
        chosen.sort(key=lambda find: find.difficulty)
        (FOLDER / f"{theme}.yaml").write_text(puzzle_file(find.lines() for find in chosen), encoding="utf-8")
        print(f"{theme}: {len(chosen)} of {len(of_theme)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
