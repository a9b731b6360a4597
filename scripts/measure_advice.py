"""Measure the strategy chapter's advice: how sides that followed it scored, against sides that did not.

Usage: python scripts/measure_advice.py [GAMES]

GAMES is a file with a finished UHP game on each line. Without it, the steady level plays the base game against itself.
Each piece of advice is a function of one turn. It returns whether the turn follows the advice, or None if the advice
does not apply. A side is counted once in a game, at the first turn where it applies.
"""

import math
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from tutor.coach.match import Match
from tutor.notation.sources import Source
from tutor.rules.connectivity import is_pinned, pinned_pieces
from tutor.rules.game import GameState, move_number
from tutor.rules.moves import landings, own_moves
from tutor.rules.pieces import QUEENS, Colour, Insect, Piece
from tutor.rules.placement import placement_hexes
from tutor.rules.position import PASS, PieceMove, Position
from tutor.search.evaluation import chance
from tutor.search.opponent import Level, choose

SELF_PLAY_GAMES = 600
LONGEST_GAME = 120  # After this many plies, a game of self-play counts as a draw.
MIDDLE_GAME = 12  # The two sides are compared on this turn.
NEAR = 3  # A Beetle is near their Queen at this distance or less.
FEWEST = 30  # A smaller group than this is not compared.
STANDARD_ERRORS = 1.96  # This many make a 95% interval.


class Game(NamedTuple):
    """A finished game, whose winner is None if it was drawn."""

    end: GameState
    winner: Colour | None


class Turn(NamedTuple):
    """One side's turn, which was not a pass."""

    number: int
    before: Position
    move: PieceMove
    after: Position

    @property
    def side(self) -> Colour:
        """This side takes the turn."""
        return self.before.to_move

    @property
    def again(self) -> Position:
        """This is the position after the turn, with the same side to move."""
        return self.after.after(PASS)

    @property
    def placed(self) -> Insect | None:
        """This insect came from the hand, if any did."""
        return None if self.move.piece in self.before.board.where else self.move.piece.insect

    def fills(self, colour: Colour) -> bool:
        """Return whether the turn leaves a side's Queen with fewer gaps."""
        return QUEENS[colour] in self.before.board.where and gaps(self.after, colour) < gaps(self.before, colour)


def gaps(position: Position, colour: Colour) -> int:
    """Return how many empty hexes are beside a side's Queen. She has all six while she is in hand."""
    liberties = position.liberties(colour)
    return 6 if liberties is None else liberties.bit_count()


def movable(position: Position) -> list[Piece]:
    """Return the mover's pieces on the table that have a move."""
    return list(own_moves(position))


def opens_without_an_ant(turn: Turn) -> bool | None:
    """Open with something other than an Ant."""
    return turn.placed is not Insect.ANT if turn.number == 1 else None


def places_the_queen_early(turn: Turn) -> bool | None:
    """Place your Queen before the fourth turn."""
    return turn.number < 4 if turn.placed is Insect.QUEEN else None


def tucks_the_queen_in(turn: Turn) -> bool | None:
    """Place your Queen beside two pieces or more, not one."""
    return gaps(turn.after, turn.side) < 5 if turn.placed is Insect.QUEEN and turn.number > 2 else None


def keeps_the_queen_free(turn: Turn) -> bool | None:
    """Do not pin your Queen with a placement."""
    queen = QUEENS[turn.side]
    if not turn.placed or not turn.fills(turn.side) or is_pinned(turn.before.board, queen):
        return None
    return not is_pinned(turn.after.board, queen)


def pins_with_an_ant(turn: Turn) -> bool | None:
    """Use an Ant's move to pin."""
    if turn.placed or turn.move.piece[:2] != (turn.side, Insect.ANT):
        return None
    newly_pinned = set(pinned_pieces(turn.after.board)) - set(pinned_pieces(turn.before.board))
    return any(piece.colour is not turn.side for piece in newly_pinned)


def places_a_beetle_near(turn: Turn) -> bool | None:
    """Place a Beetle within three hexes of their Queen."""
    queen_at = turn.before.board.where.get(QUEENS[turn.side.opponent])
    if turn.placed is not Insect.BEETLE or queen_at is None:
        return None
    return turn.move.target.distance(queen_at) <= NEAR


def aims_what_is_placed(turn: Turn) -> bool | None:
    """Place a Grasshopper or Spider one move from a gap of theirs."""
    if turn.placed not in (Insect.GRASSHOPPER, Insect.SPIDER) or turn.number <= 4:
        return None
    return bool(landings(turn.again, turn.move.piece) & (turn.after.liberties(turn.side.opponent) or 0))


def leaves_the_queen_room(turn: Turn) -> bool | None:
    """Once your Queen has three neighbours, place away from her."""
    if not turn.placed or gaps(turn.before, turn.side) > 3:
        return None
    return not turn.fills(turn.side)


def leaves_the_fifth_side(turn: Turn) -> bool | None:
    """Once she has four, place away from her."""
    if not turn.placed or gaps(turn.before, turn.side) != 2:
        return None
    return not turn.fills(turn.side)


def has_more_free_pieces(turn: Turn) -> bool | None:
    """Have more pieces that can move (turn 12)."""
    if turn.number != MIDDLE_GAME:
        return None
    lead = len(movable(turn.again)) - len(movable(turn.after))
    return lead > 0 if lead else None


def attacks_with_enough(turn: Turn) -> bool | None:
    """Fill her fourth side with an attacker on the table for each gap left."""
    enemy = turn.side.opponent
    if not turn.fills(enemy) or gaps(turn.after, enemy) != 2:
        return None
    where = turn.after.board.where
    away = [piece for piece in movable(turn.again) if where[piece].distance(where[QUEENS[enemy]]) != 1]
    return sum(piece.insect not in (Insect.QUEEN, Insect.PILLBUG) for piece in away) >= 2


def attacks_when_ahead(turn: Turn) -> bool | None:
    """Level or ahead in a close race, fill a gap."""
    if not gaps(turn.before, turn.side.opponent) <= gaps(turn.before, turn.side) <= 2:
        return None
    return turn.fills(turn.side.opponent)


def holds_before_attacking(turn: Turn) -> bool | None:
    """Fill her third side only when she cannot move."""
    enemy = turn.side.opponent
    if not turn.fills(enemy) or gaps(turn.after, enemy) != 3:
        return None
    return not landings(turn.after, QUEENS[enemy])


def escapes_with_the_queen(turn: Turn) -> bool | None:
    """With three or more neighbours, step your Queen to fewer."""
    room = gaps(turn.before, turn.side)
    if room > 3:
        return None
    queen = QUEENS[turn.side]
    steps = turn.before.board.grid.hexes(landings(turn.before, queen))
    if not any(gaps(turn.before.after(PieceMove(queen, step)), turn.side) > room for step in steps):
        return None
    return turn.move.piece == queen and gaps(turn.after, turn.side) > room


def frees_its_own(turn: Turn) -> bool | None:
    """Free two or more pieces at once only if most are yours."""
    freed = set(pinned_pieces(turn.before.board)) - set(pinned_pieces(turn.after.board))
    lead = sum(1 if piece.colour is turn.side else -1 for piece in freed)
    return lead > 0 if len(freed) > 1 and lead else None


def has_more_placing_hexes(turn: Turn) -> bool | None:
    """Have more hexes to place on (turn 12)."""
    if turn.number != MIDDLE_GAME:
        return None
    lead = placement_hexes(turn.again).bit_count() - placement_hexes(turn.after).bit_count()
    return lead > 0 if lead else None


def defends_when_behind(turn: Turn) -> bool | None:
    """Behind in a close race, open a gap or stop a piece instead of filling one."""
    room = gaps(turn.before, turn.side)
    if room > 2 or gaps(turn.before, turn.side.opponent) <= room:
        return None
    if gaps(turn.after, turn.side) > room or len(movable(turn.after)) < len(movable(turn.before.after(PASS))):
        return True
    return False if turn.fills(turn.side.opponent) else None


Advice = Callable[[Turn], bool | None]
ADVICE: tuple[Advice, ...] = (
    opens_without_an_ant,
    places_the_queen_early,
    tucks_the_queen_in,
    keeps_the_queen_free,
    pins_with_an_ant,
    places_a_beetle_near,
    aims_what_is_placed,
    leaves_the_queen_room,
    leaves_the_fifth_side,
    has_more_free_pieces,
    attacks_with_enough,
    attacks_when_ahead,
    holds_before_attacking,
    escapes_with_the_queen,
    frees_its_own,
    has_more_placing_hexes,
    defends_when_behind,
)


class Occasion(NamedTuple):
    """The first turn in a game at which some advice applied to one side."""

    game_number: int
    is_followed: bool
    score: float  # The side went on to get this: 1 for a win, and a half for a draw.
    forecast: float  # The evaluation gave it this chance before the turn.


def turns(game: Game) -> Iterator[Turn]:
    """Yield each turn of a game but the passes."""
    for before, after in pairwise(game.end.history()):
        if after.action:
            yield Turn(move_number(after.ply), before.position, after.action, after.position)


def occasions(games: Iterable[Game]) -> dict[Advice, list[Occasion]]:
    """Return the occasions of each piece of advice."""
    found: dict[Advice, list[Occasion]] = {advice: [] for advice in ADVICE}
    for game_number, game in enumerate(games):
        waiting = {side: list(ADVICE) for side in Colour}
        for turn in turns(game):
            for advice in list(waiting[turn.side]):
                if (is_followed := advice(turn)) is not None:
                    waiting[turn.side].remove(advice)
                    score = 0.5 if game.winner is None else float(game.winner is turn.side)
                    found[advice].append(Occasion(game_number, is_followed, score, chance(turn.before, turn.side)))
    return found


def difference(found: list[Occasion], value: Callable[[Occasion], float]) -> str:
    """Return the followers' mean less the others', in points, with an interval that takes each game as one sample."""
    lead = 0.0
    errors: Counter[int] = Counter()
    for is_followed, sign in ((True, 1), (False, -1)):
        group = [occasion for occasion in found if occasion.is_followed is is_followed]
        mean = fmean(map(value, group))
        lead += sign * mean
        for occasion in group:
            errors.update({occasion.game_number: sign * (value(occasion) - mean) / len(group)})
    return f"{100 * lead:+.0f} ± {100 * STANDARD_ERRORS * math.hypot(*errors.values()):.0f}"


def first_pieces_mostly_pinned(game: Game) -> Iterator[bool]:
    """Yield for each side whether its first piece was pinned on more than half of its later turns."""
    for side in Colour:
        first, *later = (turn for turn in turns(game) if turn.side is side)
        yield 2 * sum(is_pinned(turn.before.board, first.move.piece) for turn in later) > len(later)


def report(games: list[Game]) -> None:
    """Print how first pieces fared, and a table with a row for each piece of advice."""
    pinned = [is_so for game in games for is_so in first_pieces_mostly_pinned(game)]
    print(f"Of {len(pinned):,} first pieces, {fmean(pinned):.0%} were pinned for most of the game.")
    print("| Advice | Followed / not | Lead in score | Beyond the forecast |")
    for advice, found in occasions(games).items():
        followed = sum(occasion.is_followed for occasion in found)
        cells = [str(advice.__doc__).rstrip("."), f"{followed:,} / {len(found) - followed:,}"]
        if min(followed, len(found) - followed) >= FEWEST:
            cells.append(difference(found, lambda occasion: occasion.score))
            cells.append(difference(found, lambda occasion: occasion.score - occasion.forecast))
        print(f"| {' | '.join(cells)} |")


def read_game(text: str) -> Game:
    """Return the game that a UHP string records."""
    record = Source.from_text(text).record()
    return Game(record.game, record.winner)


def self_play(seed: int) -> Game:
    """Return a base game of the steady level against itself."""
    random = Random(seed)
    game = GameState(Position())
    while game.ply < LONGEST_GAME and not Match(game).is_over:
        game = game.after(choose(game, Level.STEADY, random))
    result = game.position.result()
    return Game(game, result.winner if result else None)


if __name__ == "__main__":
    if sys.argv[1:]:
        report([read_game(line) for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()])
    else:
        report([self_play(seed) for seed in range(SELF_PLAY_GAMES)])
