"""The facts that explain a turning point.

The rules say which facts are true of the two moves. The evaluation's terms then say which of those matter: a fact is
told only if the terms that it bears on make up a fair share of the gap between the moves, after the best reply to each.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tutor.coach.turning.point import TurningFact, TurningIdea
from tutor.rules.board import Board
from tutor.rules.connectivity import is_free, is_pinned
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import QUEENS, Colour, Insect, Piece
from tutor.rules.position import PieceMove, Position
from tutor.search import terms
from tutor.search.evaluation import FORECAST, PLAY
from tutor.search.terms import Term

_LEAST_SHARE = 0.25  # A fact accounts for at least this share of the gap between the two moves.
_LEAST_WEIGHT = 0.15  # It is also worth at least this much, in log odds.
_CROWDED = 3  # A Queen with fewer sides filled than this is not called crowded.
_LASTING_PLIES = 6  # That a piece never moved again is worth saying only if the game went on for this long.

_QUEENS_FREEDOM = (terms.FREE_QUEEN, terms.CROWDED_FREE_QUEEN, terms.BOXED_QUEEN, terms.RESCUE)
_QUEENS_ROOM = (*terms.QUEEN_SIDES.values(), terms.OWN_NEIGHBOUR)
_LOOSE_NEIGHBOURS = (terms.LOOSE_NEIGHBOUR, terms.CROWDED_LOOSE_NEIGHBOUR)
_GUARDS = (terms.GUARD, terms.GUARD_WITH_ROOM, terms.RESCUE, terms.GUARD_IN_HAND)
_CLIMBERS = (*terms.CLIMBER_AT.values(), *terms.BEETLE_AT.values())
_POWERS = {
    Insect.ANT: (terms.NO_FREE_ANT,),
    Insect.BEETLE: tuple(terms.BEETLE_AT.values()),
    Insect.GRASSHOPPER: (terms.AIMED_GRASSHOPPER,),
    Insect.LADYBUG: (terms.NEAR_LADYBUG,),
    Insect.MOSQUITO: (terms.MOSQUITO_AS_ANT, terms.MOSQUITO_AS_BEETLE, terms.NO_FREE_ANT),
    Insect.PILLBUG: _GUARDS,
}


class Option(NamedTuple):
    """A move, with the position after the opponent's best reply to it."""

    move: PieceMove
    end: Position


def explaining_facts(
    position: Position, played: Option, better: Option, later: Sequence[Position]
) -> list[TurningFact]:
    """Return the weightiest fact about each move, if it has one that matters, with the weightier of the two first.

    `later` has the positions of the game after the one that the move played led to.
    """
    comparison = Comparison(position, played, better, later)
    weights = dict(comparison.weighed_facts())
    enough = max(_LEAST_WEIGHT, _LEAST_SHARE * comparison.gap)
    weightiest: dict[bool, TurningFact] = {}
    for fact in sorted(weights, key=weights.__getitem__, reverse=True):
        if weights[fact] >= enough:
            weightiest.setdefault(fact.idea.is_missed, fact)
    return list(weightiest.values())


class Comparison:
    """The move played and the better one, side by side."""

    def __init__(self, position: Position, played: Option, better: Option, later: Sequence[Position]) -> None:
        self._before = position
        self._played = played
        self._better = better
        self._later = later
        self._after_played = position.after(played.move)
        self._after_better = position.after(better.move)
        self._mover = position.to_move
        self._gains = {side: self._gains_in_terms_of(side) for side in Colour}
        self.gap = sum(sum(gains.values()) for gains in self._gains.values())

    def weighed_facts(self) -> Iterator[tuple[TurningFact, float]]:
        """Yield each fact that is true of one move and not of the other, with what its terms are worth."""
        for piece in self._after_played.board.where:
            yield from self._own_piece(piece) if piece.colour is self._mover else self._opposing_piece(piece)
        yield from self._own_queen()
        yield from self._opposing_queen()
        yield from self._climb()
        yield from self._placement()

    def _gains_in_terms_of(self, side: Colour) -> dict[Term, float]:
        """Return what the mover gains by the better move in each term of one side. Both sets of weights have a say."""
        share = 0.5 if side is self._mover else -0.5
        gains: defaultdict[Term, float] = defaultdict(float)
        for weights in (FORECAST, PLAY):
            for end, sign in ((self._better.end, share), (self._played.end, -share)):
                for term, worth in weights.worths(end, side).items():
                    gains[term] += sign * worth
        return gains

    def _worth(self, side: Colour, *held: Term) -> float:
        return sum(self._gains[side][term] for term in dict.fromkeys(held))

    def _worth_of_freedom(self, piece: Piece) -> float:
        """Return the worth of the terms that change when a piece is held or freed."""
        if piece.insect is Insect.QUEEN:
            return self._worth(piece.colour, *_QUEENS_FREEDOM)
        held = _terms_of(piece.insect)
        if any(_is_beside_own_queen(option.end.board, piece) for option in (self._played, self._better)):
            held += _LOOSE_NEIGHBOURS
        if self._before.board.height(self._after_played.board.where[piece]) > 1:
            held += _CLIMBERS
        return self._worth(piece.colour, *held)

    def _own_piece(self, piece: Piece) -> Iterator[tuple[TurningFact, float]]:
        before, played, better = self._before.board, self._after_played.board, self._after_better.board
        played_end, better_end = self._played.end.board, self._better.end.board
        worth = self._worth_of_freedom(piece)
        if played_end.is_covered(piece) and self._only_played_allows(Board.is_covered, piece):
            yield TurningFact(TurningIdea.ALLOWED_COVER, piece), worth + self._worth(self._mover.opponent, *_CLIMBERS)
        if is_free(played_end, piece) or not is_free(better_end, piece):
            return
        if is_free(before, piece) and is_pinned(played, piece) and is_free(better, piece):
            yield TurningFact(TurningIdea.SELF_PIN, piece, is_lasting=self._never_moves_again(piece)), worth
        elif _is_held(before, piece) and _is_held(played, piece) and is_free(better, piece):
            yield TurningFact(TurningIdea.MISSED_RELEASE, piece), worth
        elif is_pinned(played_end, piece) and self._only_played_allows(is_pinned, piece):
            yield TurningFact(TurningIdea.ALLOWED_PIN, piece), worth

    def _opposing_piece(self, piece: Piece) -> Iterator[tuple[TurningFact, float]]:
        before, played, better = self._before.board, self._after_played.board, self._after_better.board
        if not (is_free(played, piece) and _is_held(better, piece) and _is_held(self._better.end.board, piece)):
            return
        if _is_held(before, piece):
            yield TurningFact(TurningIdea.RELEASED_PIN, piece), self._worth_of_going_free(piece)
        elif is_pinned(better, piece):
            yield TurningFact(TurningIdea.MISSED_PIN, piece), self._worth_of_going_free(piece)

    def _worth_of_going_free(self, piece: Piece) -> float:
        """Return the worth of an opposing piece's freedom, with what it gains by moving at once."""
        worth = self._worth_of_freedom(piece)
        if self._played.end.last_moved != piece:
            return worth
        return max(worth, self.gap / 2)  # The best reply is a move of this very piece.

    def _own_queen(self) -> Iterator[tuple[TurningFact, float]]:
        queen = QUEENS[self._mover]
        if queen not in self._before.board.where:
            return
        before, played, better = self._filled_sides(self._mover)
        worth = self._worth(self._mover, *_QUEENS_ROOM)
        if played > max(before, better) and played >= _CROWDED:
            yield TurningFact(TurningIdea.CROWDED_QUEEN, queen, played), worth
        if better < min(before, played):
            yield TurningFact(TurningIdea.MISSED_ESCAPE, queen, better), worth

    def _opposing_queen(self) -> Iterator[tuple[TurningFact, float]]:
        opponent = self._mover.opponent
        before, played, better = self._filled_sides(opponent)
        worth = self._worth(opponent, *_QUEENS_ROOM)
        if played < min(before, better):
            yield TurningFact(TurningIdea.EASED_ATTACK, QUEENS[opponent], played), worth
        if better > max(before, played):
            yield TurningFact(TurningIdea.MISSED_ATTACK, QUEENS[opponent], better), worth

    def _climb(self) -> Iterator[tuple[TurningFact, float]]:
        piece = self._before.board.top(self._better.move.target)
        if piece and piece.colour is not self._mover and not self._after_played.board.is_covered(piece):
            worth = self._worth(self._mover, *_CLIMBERS) + self._worth_of_freedom(piece)
            yield TurningFact(TurningIdea.MISSED_COVER, piece), worth

    def _placement(self) -> Iterator[tuple[TurningFact, float]]:
        piece = self._better.move.piece
        played = self._played.move.piece
        has_placed_its_like = played.insect is piece.insect and played not in self._before.board.where
        if piece not in self._before.board.where and piece.insect is not Insect.QUEEN and not has_placed_its_like:
            yield TurningFact(TurningIdea.MISSED_PLACEMENT, piece), self._worth(self._mover, *_terms_of(piece.insect))

    def _filled_sides(self, side: Colour) -> list[int]:
        """Return how many sides of a Queen are filled before the move, after the one played and after the better."""
        gaps = (position.liberties(side) for position in (self._before, self._after_played, self._after_better))
        return [0 if hexes is None else 6 - hexes.bit_count() for hexes in gaps]

    def _only_played_allows(self, holds: Callable[[Board, Piece], bool], piece: Piece) -> bool:
        """Return whether a piece that the best reply holds was not held yet, and could not be after the better move."""
        better = self._after_better
        if holds(self._after_played.board, piece) or piece not in better.board.where or holds(better.board, piece):
            return False
        return not any(holds(better.after(reply).board, piece) for reply in legal_actions(better))

    def _never_moves_again(self, piece: Piece) -> bool:
        at = self._after_played.board.where[piece]
        return len(self._later) >= _LASTING_PLIES and all(position.board.where[piece] == at for position in self._later)


def _terms_of(insect: Insect) -> tuple[Term, ...]:
    """Return the terms that tell how the pieces of one insect stand. It must not be the Queen."""
    states = (terms.FREE, terms.STUCK, terms.ARRIVED, terms.COVERED)
    return (*(state[insect] for state in states), *_POWERS.get(insect, ()))


def _is_held(board: Board, piece: Piece) -> bool:
    return piece in board.where and not is_free(board, piece)


def _is_beside_own_queen(board: Board, piece: Piece) -> bool:
    queen = board.where.get(QUEENS[piece.colour])
    return queen is not None and piece in board.where and board.where[piece].distance(queen) == 1
