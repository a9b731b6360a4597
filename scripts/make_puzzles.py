"""Add best-move puzzles to `lessons/puzzles/best-move.yaml`. No puzzle that is already there is changed.

Usage: python scripts/make_puzzles.py COUNT [FIRST_SEED]

The strong level plays with its search cut to about a sixteenth, against itself, the firm level or the steady one.
Each game gives at most four puzzles, from its ending or from a short side line of that. A side line is up to four plies
of the steady level's, and then perhaps one move to a hex beside a Queen. The file grows after each game, so the
script may be stopped at any time. Afterwards, run `scripts/record_edition.py`.
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, count, starmap
from math import comb
from pathlib import Path
from random import Random

from tutor.coach.match import Match
from tutor.course.exercises.best_move import Device, Merit, device_made, device_used
from tutor.course.files.lesson import built_in
from tutor.course.files.library import load_course
from tutor.course.files.pages import Proof
from tutor.course.files.puzzles import BEST_MOVE, puzzle_entry
from tutor.course.generate.decisions import Decision, decision_in, defence_in
from tutor.course.generate.find import Find
from tutor.course.generate.mining import FEWEST_PIECES
from tutor.notation.formats.diagram import is_compact
from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import BASE, FULL
from tutor.rules.position import Position
from tutor.search.opponent import Level, choose
from tutor.search.solver import MAX_TURNS

FILE = built_in() / "puzzles" / f"{BEST_MOVE}.yaml"
RIVALS = (Level.STRONG, Level.FIRM, *[Level.STEADY] * 7)  # The seeds take these in turn. Steady games cost least.
STRONG_EFFORT = 600  # The strong level scores this many positions for each move.
MOST_PLIES = 50
ENDING_PLIES = 20  # Puzzles and side lines begin within this many plies of a game's end.
SIDE_LINE_PLIES = 4
MOST_PER_GAME = 4
APART = 3  # Any two puzzles differ by more than this many tiles.


def play_game(seed: int) -> GameState:
    """Return a game of the strong level's. An odd seed gives one with the expansions."""
    random = Random(seed)
    levels = random.sample([Level.STRONG, RIVALS[seed % len(RIVALS)]], 2)
    game = GameState(Position(game_type=FULL if seed % 2 else BASE))
    while game.ply < MOST_PLIES and not Match(game).is_over:
        level = levels[game.ply % 2]
        game = game.after(choose(game, level, random, effort=STRONG_EFFORT if level is Level.STRONG else None))
    return game


def side_line(game: GameState, random: Random) -> Iterator[Position]:
    """Yield the positions of a short line in which the steady level plays both sides."""
    for _ in range(SIDE_LINE_PLIES):
        if game.position.result():
            return
        game = game.after(choose(game, Level.STEADY, random))
        yield game.position


def attacks(position: Position) -> list[Position]:
    """Return the position after each move to a hex beside an opposing Queen who has two or three gaps."""
    gaps = position.liberties(position.to_move.opponent)
    if not gaps or gaps.bit_count() not in (2, 3):
        return []
    grid = position.board.grid
    return [position.after(move) for move in legal_actions(position) if move and grid.bit(move.target) & gaps]


def fits(position: Position) -> bool:
    """Return whether a position is live, is full enough for a puzzle, and fits the terminal."""
    return not position.result() and len(position.board.where) >= FEWEST_PIECES and is_compact(position.board)


def decisions_in(game: GameState, random: Random) -> list[Decision]:
    """Return the puzzles of a game's ending and of its side lines. Only the game is searched for a win in three."""
    ending = [state for state in game.history()[-ENDING_PLIES:] if fits(state.position)]
    played = [state.position for state in ending]
    unplayed = [position for state in ending for position in side_line(state, random)]
    most_turns = dict.fromkeys(filter(fits, unplayed), 2) | dict.fromkeys(played, MAX_TURNS)
    attacked = dict.fromkeys(after for position in most_turns for after in attacks(position) if fits(after))
    return list(filter(None, [*starmap(decision_in, most_turns.items()), *map(defence_in, attacked)]))


def worth(decision: Decision) -> tuple[bool, bool, bool, int]:
    """Return a key that favours making a pin or a gate, then the rarer merits, and then using a pin or a gate."""
    makes_one = all(device_made(idea) is not Device.NONE for idea in decision.ideas)
    uses_one = all(device_used(idea) is not Device.NONE for idea in decision.ideas)
    return makes_one, decision.merit is not Merit.WIN_IN_TWO, uses_one, -len(decision.ideas)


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
    if more - fewer > APART:
        return False
    return (tile_pairs(position) & tile_pairs(other)).total() >= comb(more - APART, 2)


def tiles(position: Position) -> set[object]:
    """Return the colour and the insect at each hex and level."""
    stacks = position.board.stacks.items()
    return {(at, level, piece.colour, piece.insect) for at, stack in stacks for level, piece in enumerate(stack)}


def repeats(find: Find, other: Find) -> bool:
    """Return whether two puzzles of one game share an answer, or differ by few tiles."""
    if not set(find.solutions).isdisjoint(other.solutions):
        return True
    own = tiles(find.position)
    others = tiles(other.position)
    return max(len(own - others), len(others - own)) <= APART


def best_of(decisions: Iterable[Decision], known: list[Position]) -> list[Decision]:
    """Return the worthiest few of one game's puzzles that are unlike each other and unlike every known position."""
    chosen: list[Decision] = []
    for decision in sorted(decisions, key=worth, reverse=True):
        find = decision.find
        if len(chosen) == MOST_PER_GAME or any(repeats(find, other.find) for other in chosen):
            continue
        if not any(is_near(find.position, position) for position in known):
            chosen.append(decision)
    return chosen


def append(path: Path, find: Find) -> None:
    """Add a puzzle to the end of a file."""
    with path.open("a", encoding="utf-8") as file:
        file.write(f"\n{puzzle_entry(find.lines())}\n")


def main(arguments: list[str]) -> None:
    """Play games until as many puzzles have been added as the command line asks for."""
    if len(arguments) not in (1, 2) or not all(argument.isdecimal() for argument in arguments):
        sys.exit(__doc__)
    wanted = int(arguments[0])
    known = [puzzle.page(Proof.NONE).game.position for puzzle in load_course([built_in()]).puzzles]
    for seed in count(int(arguments[1]) if len(arguments) == 2 else 0):
        if not wanted:
            return
        for decision in best_of(decisions_in(play_game(seed), Random(seed)), known)[:wanted]:
            append(FILE, decision.find)
            known.append(decision.find.position)
            wanted -= 1
        print(f"After seed {seed}, puzzles still to find: {wanted}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
