"""Make the shipped puzzles, each from a game of its own. The same seed gives the same files.

Usage: python scripts/make_puzzles.py [SEED]
"""

import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import combinations
from math import comb
from pathlib import Path
from random import Random

from tutor.course.files.puzzles import SMALL, THEMES, puzzle_file
from tutor.course.generate.find import Find
from tutor.course.generate.mining import FEWEST_PIECES, finds
from tutor.notation.formats.diagram import is_compact
from tutor.rules.game import GameState
from tutor.rules.pieces import BASE, FULL
from tutor.rules.placement import placement_hexes
from tutor.rules.position import Action, Position
from tutor.rules.wins import winning_actions
from tutor.search.evaluation import WON, advantage
from tutor.search.strong import first_actions, static_score

FOLDER = Path(__file__).resolve().parent.parent / "lessons" / "puzzles"
LARGE_EACH, SMALL_EACH = 27, 9  # of each theme
BATCH, MOST_GAMES, LONGEST_GAME, MOST_TILES = 40, 1000, 56, 22
APART = 3  # tiles: two large puzzles differ by more


def eagerness(after: Position) -> int:
    """As `static_score`, for a player who goes for the Queen."""
    return -advantage(after) if after.result() or not any(winning_actions(after)) else WON


def huddling(after: Position) -> int:
    """The same, for a beginner who keeps their pieces round their own Queen."""
    gaps = after.liberties(after.to_move.opponent)
    return eagerness(after) // 8 + (0 if gaps is None else 60 * (max(gaps.bit_count(), 2) - 6))


def smothering(after: Position) -> int:
    """The same, for a player who takes away the hexes where the other could place."""
    return static_score(after) // 2 + 25 * placement_hexes(after).bit_count()


def styles_for(theme: str, random: Random) -> list[Callable[[Position], int]]:
    """Two players in whose games the theme is likely."""
    if "win" in theme and random.random() < 0.7:
        return random.sample([eagerness, huddling], 2)
    return [smothering if theme == "shut-out" else eagerness, random.choice([eagerness, static_score])][
        :: random.choice([1, -1])
    ]


def play(game: GameState, random: Random, style: Callable[[Position], int], whim: float, most_tiles: int) -> Action:
    """A player who looks one move ahead, with more or less care."""
    position, where = game.position, game.position.board.where
    actions = first_actions(position)
    if len(where) >= most_tiles:
        actions = [action for action in actions if action and action.piece in where] or actions
    scored = sorted((style(position.after(one)) + random.gauss(0, whim), n) for n, one in enumerate(actions))
    tidy = (actions[n] for _, n in scored[:8] if is_compact(position.after(actions[n]).board))
    return next(tidy, actions[scored[0][1]])


def find_in_game(wanted: dict[bool, list[str]], seed: int) -> Find | None:
    """`wanted` has the themes for small positions and for large ones, the scarcest first."""
    random, is_small = Random(seed), bool(wanted[True]) and (seed % 3 == 0 or not wanted[False])
    is_full = random.random() < (0.25 if is_small else 0.5) or wanted[is_small] == ["use-the-pillbug"]
    game, whims = GameState(Position(game_type=FULL if is_full else BASE)), random.sample([12, 45], 2)
    styles = styles_for(random.choice(wanted[is_small][:3]), random)
    while game.ply < LONGEST_GAME and not game.position.result():
        game = game.after(
            play(game, random, styles[game.ply % 2], whims[game.ply % 2], SMALL if is_small else MOST_TILES)
        )
    sizes = range(FEWEST_PIECES, SMALL + 1) if is_small else range(SMALL + 1, MOST_TILES + 1)
    positions = [one.position for one in game.history() if len(one.position.board.where) in sizes]
    positions = [one for one in positions if is_compact(one.board) and not one.result()]
    random.shuffle(positions)
    return next((find for theme in wanted[is_small] for one in positions for find in finds(one, [theme])), None)


@cache
def likeness(position: Position) -> Counter[object]:
    """Each pair of tiles, by insects, colours and distance. No turning, mirroring or recolouring changes it."""
    pairs = combinations(position.board.where.items(), 2)
    return Counter((*sorted((a.insect, b.insect)), a.colour is b.colour, at.distance(to)) for (a, at), (b, to) in pairs)


def is_near(one: Position, other: Position) -> bool:
    """If all but a few tiles lay alike, so would their pairs."""
    fewer, more = sorted(len(position.board.where) for position in (one, other))
    if fewer <= SMALL or more - fewer > APART:
        return likeness(one) == likeness(other)
    return (likeness(one) & likeness(other)).total() >= comb(more - APART, 2)


def main(seed: int = 1) -> None:
    chosen: dict[tuple[bool, str], list[Find]] = {(small, theme): [] for small in (True, False) for theme in THEMES}
    with ProcessPoolExecutor() as pool:
        for first in range(0, MOST_GAMES, BATCH):
            short = [key for key, some in chosen.items() if len(some) < (SMALL_EACH if key[0] else LARGE_EACH)]
            short.sort(key=lambda key: len(chosen[key]))
            wanted = {small: [theme for is_small, theme in short if is_small == small] for small in (True, False)}
            seeds = range(seed * 100_000 + first, seed * 100_000 + first + BATCH) if short else ()
            for find in filter(None, pool.map(partial(find_in_game, wanted), seeds)):
                key = len(find.position.board.where) <= SMALL, find.theme
                has_room = len(chosen[key]) < (SMALL_EACH if key[0] else LARGE_EACH)
                if has_room and not any(is_near(find.position, x.position) for some in chosen.values() for x in some):
                    chosen[key].append(find)
            print(f"{first + BATCH} games, {sum(map(len, chosen.values()))} puzzles; short of {wanted}", flush=True)
            write(chosen)


def write(chosen: dict[tuple[bool, str], list[Find]]) -> None:
    for theme in THEMES:
        some = sorted([*chosen[True, theme], *chosen[False, theme]], key=lambda find: find.difficulty)
        (FOLDER / f"{theme}.yaml").write_text(puzzle_file(find.lines() for find in some), encoding="utf-8")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
