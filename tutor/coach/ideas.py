"""The idea behind a move, as facts that the rules prove.

`idea_words` and `idea_hints` put an idea into words, and `scenes.ideas` draws it. A line, here, is the moves of a
forced win from its first, with the loser's moves between them.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from tutor.coach.guards import natural_defence, queen_and_guards
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.notation.moves import Proposal
from tutor.rules import moves
from tutor.rules.connectivity import groups, is_free, is_pinned
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import QUEENS, Colour, Piece
from tutor.rules.position import PASS, Action, PieceMove, Position, Result
from tutor.rules.wins import winning_actions

MOST_FACTS = 2  # An idea tells no more than this many things that a move does.


class MoveEffect(StrEnum):
    """One thing that a move can do. "The piece" and "the hex" are those of the `Fact` that holds the effect."""

    SURROUNDS = auto()  # It surrounds the opposing Queen.
    SURROUNDS_OWN = auto()
    DRAWS = auto()
    FILLS = auto()  # It fills a hex beside the opposing Queen, who now has one gap fewer.
    CROWDS = auto()  # It does the same to the mover's own Queen.
    OPENS = auto()  # It opens a hex beside the mover's Queen, who now has one gap more.
    MOVES_GAP = auto()  # It fills her last gap with a piece that was beside her, which opens the hex.
    SHARES_GAP = auto()  # The piece can still go to the hex, but that would now surround both Queens.
    MOVES_QUEEN = auto()  # It moves the mover's own Queen.
    DRAGS_QUEEN = auto()  # It relocates the opposing Queen.
    PINS = auto()
    HANGS_ON = auto()  # It pins the piece, since the moved piece touches nothing else.
    CUTS_ROUTE = auto()  # It pins the piece, since the moved piece was part of the way round it.
    KEEPS_STUCK = auto()  # The piece is pinned or covered, as it was before.
    COVERS = auto()
    FREEZES = auto()
    GATES = auto()  # It closes a gate between the piece and the hex.
    BLOCKS = auto()  # It keeps the piece from the hex in any other way.
    FREES = auto()  # It frees a piece that was pinned or covered.
    LINKS = auto()  # It frees the piece, by joining the groups that it held together.
    UNLOADS = auto()  # It frees the piece, since the moved piece no longer hangs on it.
    TAKES_OVER = auto()  # The piece is still pinned, and would be even if the one that pinned it left.
    SHUTS_OUT = auto()  # It leaves the opponent nowhere to place.
    ADMITS = auto()  # It lets the piece reach the hex, which it could not before.
    IGNORES = auto()  # The piece could already win by going to the hex, and it still can.


class Fact(NamedTuple):
    """An effect of a move, with the piece and the hex that it bears on."""

    effect: MoveEffect
    piece: Piece | None = None
    hex: Hex | None = None
    carrier: Piece | None = None  # If there is one, the piece gets to the hex only by being relocated.


class Threat(NamedTuple):
    """A move that is yet to be made."""

    piece: Piece
    target: Hex
    carrier: Piece | None  # If there is one, the piece gets to the target only by being relocated.

    @classmethod
    def of(cls, position: Position, move: PieceMove) -> Threat:
        """Return a legal move of the side to move, with the piece that would carry it out."""
        carriers = moves.relocated_by(position, move)
        return cls(move.piece, move.target, next(iter(carriers), None))

    @property
    def doer(self) -> Piece:
        """The piece that acts is the carrier if there is one, and otherwise the piece that moves."""
        return self.carrier or self.piece


class Idea(NamedTuple):
    """What one move does, what it answers, and what it prepares."""

    position: Position  # This is the position before the move.
    action: Action
    facts: tuple[Fact, ...] = ()
    threat: Threat | None = None  # The opponent would have won at once with this, had the mover passed.
    follow_up: Threat | None = None  # The mover would now win with this, if the opponent passed.
    natural: Verdict | None = None  # This says why the opponent cannot take away the piece that they would like to.

    @property
    def after(self) -> Position:
        """This is the position after the move."""
        return self.position.after(self.action)

    @property
    def is_specific(self) -> bool:
        """An idea is specific if it has anything to say of the move itself."""
        return bool(self.facts or self.follow_up or self.natural)


def threats(position: Position) -> list[PieceMove]:
    """Return the opponent's wins in one, if the side to move were to pass."""
    if position.result():
        return []
    return list(winning_actions(position.after(PASS)))


def first_threat(position: Position) -> Threat | None:
    """Return one of the opponent's threats, if they have any."""
    return next((Threat.of(position.after(PASS), move) for move in threats(position)), None)


def attack(position: Position, action: Action) -> Idea:
    """Return the idea of a move that wins, or is meant to."""
    after = position.after(action)
    if action is None or after.result():
        return Idea(position, action, _final_facts(position, action))
    facts = list(_attacking_facts(position, action, after))
    follow_up = first_threat(after)
    if follow_up and follow_up.piece.colour is position.to_move and _is_freed(position, after, follow_up.piece):
        facts.insert(0, Fact(MoveEffect.FREES, follow_up.piece))
    natural = natural_defence(after, [fact.piece for fact in facts])
    weighty = [fact for fact in facts if not _is_distant_pin(after, fact)] or facts
    return Idea(position, action, tuple(weighty[:MOST_FACTS]), follow_up=follow_up, natural=natural)


def defence(position: Position, action: Action, line: Sequence[Action] = ()) -> Idea:
    """Return the idea of a move that stops a win. `line` is that win, if it is more than a threat to win at once."""
    after = position.after(action)
    if after.result():
        return Idea(position, action, _final_facts(position, action))
    first_moves = threats(position) or [move for move in line[:1] if move]
    later_moves = [move for move in line[2::2] if move]
    remedies = [_remedy(position, action, move) for move in first_moves]
    holds = [_new_hold(position, after, move.piece) for move in later_moves]
    facts = [fact for fact in dict.fromkeys(remedies + holds) if fact]
    if not facts:
        guards = queen_and_guards(after.board, position.to_move)
        facts = [Fact(MoveEffect.FREES, guard) for guard in guards if _is_freed(position, after, guard)][:1]
    follow_up = None if facts else first_threat(after)
    return Idea(position, action, tuple(facts[:MOST_FACTS]), first_threat(position), follow_up)


def blunder(position: Position, action: Action, line: Sequence[Action]) -> Idea:
    """Return the harm that is done by a move which loses to this line of the opponent's."""
    after = position.after(action)
    if after.result() is Result.win_for(after.to_move):
        return Idea(position, action, (Fact(MoveEffect.SURROUNDS_OWN),))
    reply = line[0] if line else None
    if reply and len(line) == 1 and reply in threats(position):
        return Idea(position, action, (_fact_about(MoveEffect.IGNORES, Threat.of(after, reply)),))

    mover = position.to_move
    facts = []
    if action and action.piece != QUEENS[mover] and _gaps(after, mover) < _gaps(position, mover):
        facts.append(Fact(MoveEffect.CROWDS, hex=action.target))
    attackers = dict.fromkeys(move.piece for move in line[::2] if move and move.piece.colour is not mover)
    facts += [Fact(MoveEffect.FREES, piece) for piece in attackers if _is_freed(position, after, piece)]
    if not facts and reply and action and reply.piece != action.piece:
        was_possible = moves.is_legal(position.after(PASS), reply)
        if not was_possible:
            facts.append(_fact_about(MoveEffect.ADMITS, Threat.of(after, reply)))
    return Idea(position, action, tuple(facts[:MOST_FACTS]))


def vain_defence(position: Position, action: Action, line: Sequence[Action]) -> Idea:
    """Return the idea of a defence that loses to this line all the same: one thing it stops, and one it lets go."""
    gains = defence(position, action).facts
    harms = blunder(position, action, line).facts
    costs = [fact for fact in harms if fact.effect in (MoveEffect.FREES, MoveEffect.SURROUNDS_OWN)]
    return Idea(position, action, (*gains[:1], *costs[:1]))


def holding(position: Position, action: Action, pieces: Iterable[Piece]) -> Idea:
    """Return how a move pins, covers, freezes or frees these pieces."""
    if action is None:
        return Idea(position, action)
    changes = (_change_of_hold(position, action, piece) for piece in pieces)
    return Idea(position, action, tuple(fact for fact in changes if fact))


def _change_of_hold(position: Position, move: PieceMove, piece: Piece) -> Fact | None:
    """Return how a move frees or holds one piece, with the reason where that is simple."""
    board = position.board
    after = position.after(move)
    while_lifted = board.without(move.piece) if move.piece in board.where else board
    has_climbed = after.board.height(move.target) > 1
    if _is_freed(position, after, piece):
        if piece == move.piece or board.is_covered(piece) or has_climbed:
            return Fact(MoveEffect.FREES, piece)
        return Fact(MoveEffect.LINKS if is_pinned(while_lifted, piece) else MoveEffect.UNLOADS, piece)
    hold = _new_hold(position, after, piece)
    if hold and hold.effect is MoveEffect.PINS and piece != move.piece:
        if not has_climbed and [move.target] in groups(after.board.without(piece)):
            return Fact(MoveEffect.HANGS_ON, piece)
        if is_pinned(while_lifted, piece):
            return Fact(MoveEffect.CUTS_ROUTE, piece)
    return hold


def _fact_about(effect: MoveEffect, threat: Threat) -> Fact:
    return Fact(effect, threat.piece, threat.target, threat.carrier)


def _final_facts(position: Position, action: Action) -> tuple[Fact, ...]:
    """Return how a move wins or draws, or nothing if it does neither."""
    result = position.after(action).result()
    if action and result is Result.win_for(position.to_move):
        return (Fact(MoveEffect.SURROUNDS, action.piece, action.target),)
    return (Fact(MoveEffect.DRAWS),) if result is Result.DRAW else ()


def _gaps(position: Position, colour: Colour) -> int:
    """Return the number of empty hexes beside a side's Queen, which is six while she is in hand."""
    open_hexes = position.liberties(colour)
    return 6 if open_hexes is None else open_hexes.bit_count()


def _is_freed(position: Position, after: Position, piece: Piece) -> bool:
    return piece in position.board.where and not is_free(position.board, piece) and is_free(after.board, piece)


def _is_distant_pin(position: Position, fact: Fact) -> bool:
    """Return whether a fact is a pin on a piece that is neither a Queen nor beside its own."""
    if fact.effect is not MoveEffect.PINS or fact.piece is None:
        return False
    where = position.board.where
    return where[fact.piece].distance(where[QUEENS[fact.piece.colour]]) > 1


def _attacking_facts(position: Position, move: PieceMove, after: Position) -> Iterator[Fact]:
    """Yield what a move does to the opposing Queen, and then each opposing piece that it covers or pins."""
    enemy = after.to_move
    if QUEENS[enemy] not in after.board.where:
        return
    if move.piece == QUEENS[enemy]:
        yield Fact(MoveEffect.DRAGS_QUEEN, move.piece)
    elif _gaps(after, enemy) < _gaps(position, enemy):
        yield Fact(MoveEffect.FILLS, hex=move.target)
    for piece in after.board.where:
        if piece.colour is enemy and piece != move.piece:
            hold = _new_hold(position, after, piece)
            if hold and hold.effect in (MoveEffect.COVERS, MoveEffect.PINS):
                yield hold


def _new_hold(position: Position, after: Position, piece: Piece) -> Fact | None:
    """Return what keeps a piece where it is after a move, if that did not keep it there before."""
    if piece not in after.board.where:
        return None
    if after.board.is_covered(piece) and not position.board.is_covered(piece):
        return Fact(MoveEffect.COVERS, piece)
    if is_pinned(after.board, piece) and is_free(position.board, piece):
        return Fact(MoveEffect.PINS, piece)
    if after.last_moved == piece and piece.colour is after.to_move:
        return Fact(MoveEffect.FREEZES, piece)
    return None


def _remedy(position: Position, action: Action, threat: PieceMove) -> Fact | None:
    """Return how an action answers a move of the opponent's: by making room for the Queen, or by preventing it."""
    if action is None:
        return None
    mover = position.to_move
    after = position.after(action)
    if action.piece == QUEENS[mover] and action.piece in position.board.where:
        return Fact(MoveEffect.MOVES_QUEEN, action.piece)
    if _gaps(after, mover) > _gaps(position, mover):
        return Fact(MoveEffect.OPENS, hex=position.board.where[action.piece])
    if moves.is_legal(after, threat):
        return _spoiling(position, action, threat)
    return _prevention(position, after, threat)


def _spoiling(position: Position, move: PieceMove, threat: PieceMove) -> Fact | None:
    """Return why a win in one of the opponent's is still legal after the mover's move, but no longer wins."""
    after = position.after(move)
    win = Result.win_for(after.to_move)
    if_passed = position.after(PASS)
    result = after.after(threat).result()
    if result is win or not moves.is_legal(if_passed, threat) or if_passed.after(threat).result() is not win:
        return None
    if result is Result.DRAW:
        return Fact(MoveEffect.SHARES_GAP, threat.piece, threat.target)
    mover = position.to_move
    if _gaps(after, mover) == 1 == _gaps(position, mover) and move.target == threat.target:
        return Fact(MoveEffect.MOVES_GAP, hex=position.board.where[move.piece])
    return None


def _prevention(position: Position, after: Position, threat: PieceMove) -> Fact | None:
    """Return why a move of the opponent's is illegal after the mover's, if the mover's has a part in that."""
    if_passed = position.after(PASS)
    stopped = Threat.of(if_passed, threat)
    if stopped.carrier:
        hold = _new_hold(position, after, stopped.carrier)
        if hold and hold.effect is not MoveEffect.PINS:  # A pinned piece can still relocate another.
            return hold
    if hold := _new_hold(position, after, threat.piece):
        return hold
    if threat.piece in after.board.where and not is_free(after.board, threat.piece):
        return Fact(MoveEffect.KEEPS_STUCK, threat.piece)
    if not moves.is_legal(if_passed, threat):
        return None
    is_gated = explain(GameState(after), Proposal.from_action(threat)).rule in (Rule.GATE, Rule.HEIGHT_GATE)
    return _fact_about(MoveEffect.GATES if is_gated else MoveEffect.BLOCKS, stopped)
