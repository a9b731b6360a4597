"""Make the built-in puzzles, each from a game of its own. The same seed gives the same files.

Usage: python scripts/make_puzzles.py [SEED]
"""

import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

from tutor.course.files.lesson import built_in
from tutor.course.files.puzzles import SMALL, THEMES, puzzle_file
from tutor.course.generate.find import RELOCATION_THEME, Find
from tutor.course.generate.finders import WIN_THEMES
from tutor.course.generate.mining import FEWEST_PIECES, finds
from tutor.notation.formats.diagram import is_compact
from tutor.rules.game import GameState
from tutor.rules.pieces import BASE, FULL
from tutor.rules.placement import placement_hexes
from tutor.rules.position import Action, Position
from tutor.search.candidates import first_actions
from tutor.search.evaluation import PLAY

FOLDER = built_in() / "puzzles"
SMALL_PER_THEME = 9
LARGE_PER_THEME = 27
GAMES_PER_BATCH = 40
MOST_GAMES = 1000
MOST_PLIES = 56
MOST_TILES = 22
APART = 3  # Any two large puzzles differ by more than this many tiles.
SHARP_THEMES = (*WIN_THEMES, "stop-their-win")

Style = Callable[[Position], float]  # A style scores the position after a move. Its player likes low scores.


class Shelf(NamedTuple):
    """One theme in one size. Each shelf is filled to a fixed number of puzzles."""

    is_small: bool
    theme: str

    @property
    def capacity(self) -> int:
        """The number of puzzles that the shelf should hold."""
        return SMALL_PER_THEME if self.is_small else LARGE_PER_THEME


def eagerness(after: Position) -> float:
    """Score a position for a player who goes for the Queen."""
    return 100 * PLAY.score(after)


def huddling(after: Position) -> float:
    """Score a position for a beginner who keeps their pieces round their own Queen."""
    gaps = after.liberties(after.to_move.opponent)
    crowding = 0 if gaps is None else 6 - max(gaps.bit_count(), 2)
    return eagerness(after) / 8 - 60 * crowding


def smothering(after: Position) -> float:
    """Score a position for a player who takes away the hexes where the other could place."""
    return eagerness(after) / 2 + 25 * placement_hexes(after).bit_count()


def styles_for(theme: str, random: Random) -> list[Style]:
    """Return the styles of two players in whose games the theme is likely, with White's first."""
    if theme in SHARP_THEMES and random.random() < 0.7:
        return random.sample([eagerness, huddling], 2)
    leader = smothering if theme == "shut-out" else eagerness
    return random.sample([leader, eagerness], 2)


def choose_action(position: Position, random: Random, style: Style, whim: float, most_tiles: int) -> Action:
    """Return the choice of a player who looks one move ahead. `whim` is the spread of the error in their scores."""
    on_table = position.board.where
    actions = first_actions(position)
    if len(on_table) >= most_tiles:
        actions = [action for action in actions if action and action.piece in on_table] or actions
    best = sorted(actions, key=lambda action: style(position.after(action)) + random.gauss(0, whim))[:8]
    return next((action for action in best if is_compact(position.after(action).board)), best[0])


def play_game(themes: list[str], random: Random, *, is_small: bool) -> GameState:
    """Return a game that is likely to hold a puzzle of one of the first of these themes."""
    chance_of_expansions = 0.25 if is_small else 0.5
    has_expansions = random.random() < chance_of_expansions or themes == [RELOCATION_THEME]
    whims = random.sample([12, 45], 2)
    styles = styles_for(random.choice(themes[:3]), random)
    most_tiles = SMALL if is_small else MOST_TILES
    game = GameState(Position(game_type=FULL if has_expansions else BASE))
    while game.ply < MOST_PLIES and not game.position.result():
        player = game.ply % 2
        game = game.after(choose_action(game.position, random, styles[player], whims[player], most_tiles))
    return game


def find_in_game(wanted: list[Shelf], seed: int) -> Find | None:
    """Play one game, and return a puzzle from it for the first of these shelves that it can help to fill."""
    random = Random(seed)
    small_themes = [shelf.theme for shelf in wanted if shelf.is_small]
    large_themes = [shelf.theme for shelf in wanted if not shelf.is_small]
    is_small = bool(small_themes) and (seed % 3 == 0 or not large_themes)
    themes = small_themes if is_small else large_themes
    sizes = range(FEWEST_PIECES, SMALL + 1) if is_small else range(SMALL + 1, MOST_TILES + 1)
    played = (state.position for state in play_game(themes, random, is_small=is_small).history())
    positions = [
        position
        for position in played
        if len(position.board.where) in sizes and is_compact(position.board) and not position.result()
    ]
    random.shuffle(positions)
    return next((find for theme in themes for position in positions for find in finds(position, [theme])), None)


@cache
def tile_pairs(position: Position) -> Counter[object]:
    """Count the pairs of tiles by insects, colours and distance. No turning, mirroring or recolouring changes this."""
    pairs: Counter[object] = Counter()
    for (piece, place), (other, other_place) in combinations(position.board.where.items(), 2):
        insects = tuple(sorted((piece.insect, other.insect)))
        pairs[insects, piece.colour is other.colour, place.distance(other_place)] += 1
    return pairs


def is_near(position: Position, other: Position) -> bool:
    """Return whether two positions may be too alike. If all but a few tiles lay alike, so would their pairs."""
    fewer, more = sorted([len(position.board.where), len(other.board.where)])
    if fewer <= SMALL or more - fewer > APART:
        return tile_pairs(position) == tile_pairs(other)
    return (tile_pairs(position) & tile_pairs(other)).total() >= comb(more - APART, 2)


def unfilled(shelves: dict[Shelf, list[Find]]) -> list[Shelf]:
    """Return the shelves that have room, the emptiest first."""
    with_room = (shelf for shelf, puzzles in shelves.items() if len(puzzles) < shelf.capacity)
    return sorted(with_room, key=lambda shelf: len(shelves[shelf]))


def shelve(shelves: dict[Shelf, list[Find]], find: Find) -> None:
    """Keep a puzzle if its shelf has room, and no puzzle on any shelf is too like it."""
    shelf = Shelf(len(find.position.board.where) <= SMALL, find.theme)
    kept = (puzzle for puzzles in shelves.values() for puzzle in puzzles)
    if len(shelves[shelf]) < shelf.capacity and not any(is_near(find.position, puzzle.position) for puzzle in kept):
        shelves[shelf].append(find)


def write_files(shelves: dict[Shelf, list[Find]]) -> None:
    """Write a file for each theme, with its easiest puzzle first."""
    for theme in THEMES:
        puzzles = [find for shelf, shelved in shelves.items() if shelf.theme == theme for find in shelved]
        puzzles.sort(key=lambda find: find.difficulty)
        (FOLDER / f"{theme}.yaml").write_text(puzzle_file(find.lines() for find in puzzles), encoding="utf-8")


def main(seed: int = 1) -> None:
    """Play batches of games until every shelf is full or the games run out. The files are written after each."""
    shelves: dict[Shelf, list[Find]] = {Shelf(is_small, theme): [] for is_small in (True, False) for theme in THEMES}
    with ProcessPoolExecutor() as pool:
        for games_played in range(0, MOST_GAMES, GAMES_PER_BATCH):
            wanted = unfilled(shelves)
            if not wanted:
                break
            first_seed = seed * 100_000 + games_played
            seeds = range(first_seed, first_seed + GAMES_PER_BATCH)
            for find in filter(None, pool.map(partial(find_in_game, wanted), seeds)):
                shelve(shelves, find)
            write_files(shelves)
            total = sum(map(len, shelves.values()))
            short_of = ", ".join(dict.fromkeys(shelf.theme for shelf in unfilled(shelves))) or "nothing"
            print(f"{games_played + GAMES_PER_BATCH} games, {total} puzzles; short of {short_of}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
