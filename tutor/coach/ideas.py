"""The idea behind a move, as facts that the rules prove. `idea_words` tells them, and `scenes.ideas` draws them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.notation.moves import Proposal
from tutor.rules import moves
from tutor.rules.board import Board
from tutor.rules.connectivity import groups, is_free, is_pinned
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.movement import LANDINGS, moves_as
from tutor.rules.pieces import QUEENS, Colour, Piece
from tutor.rules.position import PASS, Action, PieceMove, Position, Result
from tutor.rules.terrain import Terrain
from tutor.rules.wins import winning_actions

_GATES = (Rule.GATE, Rule.HEIGHT_GATE)
_HELD = (Rule.ONE_HIVE, Rule.COVERED, Rule.FROZEN)
_MOST_FACTS = 2


class MoveEffect(StrEnum):
    SURROUNDS = auto()  # the opposing Queen
    SURROUNDS_OWN = auto()
    DRAWS = auto()
    FILLS = auto()  # a hex beside the opposing Queen, who now has one gap fewer
    CROWDS = auto()  # the same, for the mover's own Queen
    OPENS = auto()  # a hex beside the mover's Queen, who now has one gap more
    MOVES_QUEEN = auto()  # the mover's own
    DRAGS_QUEEN = auto()  # the opponent's
    PINS = auto()
    HANGS_ON = auto()  # pins, as the moved piece touches nothing else
    CUTS_ROUTE = auto()  # pins, by leaving the way round
    KEEPS_STUCK = auto()  # pinned or covered, as it was
    COVERS = auto()
    FREEZES = auto()
    GATES = auto()  # the piece, from the hex
    BLOCKS = auto()  # the same, in any other way
    FREES = auto()  # a piece that was pinned or covered
    LINKS = auto()  # frees, by joining the groups that it held together
    UNLOADS = auto()  # frees, by leaving
    TAKES_OVER = auto()  # the piece is still pinned, and would be if the one that pinned it left
    SHUTS_OUT = auto()
    ADMITS = auto()  # the piece, to a hex that it could not reach
    IGNORES = auto()  # the piece could already win, by going to the hex


class Fact(NamedTuple):
    effect: MoveEffect
    piece: Piece | None = None
    hex: Hex | None = None
    carrier: Piece | None = None  # if the piece gets to the hex only by being relocated


class Threat(NamedTuple):
    """A move that is yet to be made."""

    piece: Piece
    target: Hex
    carrier: Piece | None

    @classmethod
    def of(cls, position: Position, move: PieceMove) -> Threat:
        """For the side to move."""
        return cls(*move, next(iter(moves.relocated_by(position, move)), None))

    @property
    def doer(self) -> Piece:
        return self.carrier or self.piece


class Idea(NamedTuple):
    position: Position  # before the move
    action: Action
    facts: tuple[Fact, ...] = ()
    threat: Threat | None = None  # how the opponent would have won at once, had the mover passed
    follow_up: Threat | None = None  # how the mover now would, if the opponent passed
    natural: Verdict | None = None  # on the piece that the opponent would like to move away, and cannot

    @property
    def after(self) -> Position:
        return self.position.after(self.action)

    @property
    def is_specific(self) -> bool:
        return bool(self.facts or self.follow_up or self.natural)


def threats(position: Position) -> list[PieceMove]:
    """The opponent's wins in one, if the side to move were to pass."""
    return [] if position.result() else list(winning_actions(position.after(PASS)))


def first_threat(position: Position) -> Threat | None:
    return next((Threat.of(position.after(PASS), move) for move in threats(position)), None)


def attack(position: Position, action: Action) -> Idea:
    """A move that wins, or is meant to."""
    after, mover = position.after(action), position.to_move
    if action is None or after.result():
        return Idea(position, action, _ending(position, action))
    facts = list(_attacking(position, action, after))
    follow_up = first_threat(after)
    if follow_up and follow_up.piece.colour is mover and _is_freed(position, after, follow_up.piece):
        facts.insert(0, Fact(MoveEffect.FREES, follow_up.piece))
    natural = natural_defence(after, [fact.piece for fact in facts])
    facts = [fact for fact in facts if fact.effect is not MoveEffect.PINS or _is_near_queen(after, fact.piece)] or facts
    return Idea(position, action, tuple(facts[:_MOST_FACTS]), None, follow_up, natural)


def defence(position: Position, action: Action, line: Sequence[Action] = ()) -> Idea:
    """A move that stops a win. `line` is that win, from the opponent's move on, if it is not simply a threat."""
    after, at_once = position.after(action), threats(position)
    if after.result():
        return Idea(position, action, _ending(position, action))
    facts = [fact for threat in at_once or filter(None, line[:1]) if (fact := _remedy(position, action, threat))]
    facts += (fact for later in line[2::2] if later and (fact := _hold(position, after, later.piece)))
    facts += (
        Fact(MoveEffect.FREES, one)
        for one in _guards(after, position.to_move)
        if not facts and _is_freed(position, after, one)
    )
    follow_up = None if facts else first_threat(after)
    return Idea(position, action, tuple(dict.fromkeys(facts))[:_MOST_FACTS], first_threat(position), follow_up)


def blunder(position: Position, action: Action, line: Sequence[Action]) -> Idea:
    """A move that loses to this line of the opponent's."""
    after, waiting, reply, facts = position.after(action), position.after(PASS), next(iter(line), None), []
    if after.result() is Result.win_for(after.to_move):
        return Idea(position, action, (Fact(MoveEffect.SURROUNDS_OWN),))
    if action and _gaps(after, position.to_move) < _gaps(position, position.to_move):
        is_queen = action.piece == QUEENS[position.to_move]
        facts += [] if is_queen else [Fact(MoveEffect.CROWDS, None, action.target)]
    attackers = (move.piece for move in line[::2] if move and move.piece.colour is not position.to_move)
    facts += (Fact(MoveEffect.FREES, one) for one in dict.fromkeys(attackers) if _is_freed(position, after, one))
    if reply and not line[1:] and reply in threats(position):
        facts = [Fact(MoveEffect.IGNORES, *Threat.of(after, reply))]
    elif reply and action and not facts and reply.piece != action.piece and not moves.is_legal(waiting, reply):
        facts.append(Fact(MoveEffect.ADMITS, *Threat.of(after, reply)))
    return Idea(position, action, tuple(facts[:_MOST_FACTS]))


def vain_defence(position: Position, action: Action, line: Sequence[Action]) -> Idea:
    """A move that loses to this line all the same: what it stops, and what it lets go."""
    harm = blunder(position, action, line).facts
    costs = [fact for fact in harm if fact.effect in (MoveEffect.FREES, MoveEffect.SURROUNDS_OWN)]
    return Idea(position, action, (*defence(position, action).facts[:1], *costs[:1]))


def holding(position: Position, action: Action, pieces: Iterable[Piece]) -> Idea:
    """How a move pins, covers, stops or frees these pieces."""
    after, facts = position.after(action), []
    for piece in pieces if action else ():
        assert action is not None
        lifted = position.board.without(action.piece) if action.piece in position.board.where else position.board
        fact = _hold(position, after, piece)
        if _is_freed(position, after, piece):
            is_plain = (
                piece == action.piece or position.board.is_covered(piece) or after.board.height(action.target) > 1
            )
            how = MoveEffect.FREES if is_plain else MoveEffect.LINKS if is_pinned(lifted, piece) else MoveEffect.UNLOADS
            fact = Fact(how, piece)
        elif fact and fact.effect is MoveEffect.PINS and piece != action.piece:
            is_alone = after.board.height(action.target) == 1 and [action.target] in groups(after.board.without(piece))
            how = (
                MoveEffect.HANGS_ON
                if is_alone
                else MoveEffect.CUTS_ROUTE
                if is_pinned(lifted, piece)
                else MoveEffect.PINS
            )
            fact = Fact(how, piece)
        facts += [fact] if fact else []
    return Idea(position, action, tuple(facts))


def natural_defence(position: Position, first: Sequence[Piece | None] = ()) -> Verdict | None:
    """Why the side to move cannot take their Queen, or a piece beside her, away. Those in `first` are asked first."""
    board = position.board
    pieces = [one for one in _guards(position, position.to_move) if not moves.landings(position, one)]
    for piece in sorted(pieces, key=lambda one: (one not in first, is_free(board, one))):
        verdict = explain(GameState(position), Proposal(piece))
        if verdict.rule is Rule.GATE or (verdict.rule in _HELD and _has_a_way(board, piece)):
            return verdict
    return None


def _has_a_way(board: Board, piece: Piece) -> bool:
    """Whether it could go anywhere if nothing held it, so that what holds it is the whole reason."""
    at = board.where[piece]
    stack = board.stacks[at]
    bare = Board({**board.stacks, at: stack[: stack.index(piece) + 1]})
    return any(LANDINGS[insect](Terrain(bare, at)) for insect in moves_as(bare, piece))


def _guards(position: Position, colour: Colour) -> list[Piece]:
    """A side's Queen, and its pieces that would open a hex beside her by leaving."""
    board, at = position.board, position.board.where.get(QUEENS[colour])
    beside = (board.stacks[near][0] for near in at.neighbours() if board.height(near) == 1) if at else ()
    return [QUEENS[colour], *(one for one in beside if one.colour is colour)] if at else []


def _ending(position: Position, action: Action) -> tuple[Fact, ...]:
    result = position.after(action).result()
    if action and result is Result.win_for(position.to_move):
        return (Fact(MoveEffect.SURROUNDS, *action),)
    return (Fact(MoveEffect.DRAWS),) if result is Result.DRAW else ()


def _gaps(position: Position, colour: Colour) -> int:
    open_hexes = position.liberties(colour)
    return 6 if open_hexes is None else open_hexes.bit_count()


def _is_freed(position: Position, after: Position, piece: Piece) -> bool:
    return piece in position.board.where and not is_free(position.board, piece) and is_free(after.board, piece)


def _is_near_queen(position: Position, piece: Piece | None) -> bool:
    where = position.board.where
    return piece is not None and where[piece].distance(where[QUEENS[piece.colour]]) <= 1


def _attacking(position: Position, action: PieceMove, after: Position) -> Iterator[Fact]:
    enemy, board = after.to_move, after.board
    if QUEENS[enemy] not in board.where:
        return
    if action.piece == QUEENS[enemy]:
        yield Fact(MoveEffect.DRAGS_QUEEN, action.piece)
    elif _gaps(after, enemy) < _gaps(position, enemy):
        yield Fact(MoveEffect.FILLS, None, action.target)
    for piece in board.where:
        fact = _hold(position, after, piece) if piece.colour is enemy and piece != action.piece else None
        if fact and fact.effect in (MoveEffect.COVERS, MoveEffect.PINS):
            yield fact


def _hold(position: Position, after: Position, piece: Piece) -> Fact | None:
    """What now keeps a piece where it is."""
    if piece not in after.board.where:
        return None
    if after.board.is_covered(piece) and not position.board.is_covered(piece):
        return Fact(MoveEffect.COVERS, piece)
    if is_pinned(after.board, piece) and is_free(position.board, piece):
        return Fact(MoveEffect.PINS, piece)
    return Fact(MoveEffect.FREEZES, piece) if after.last_moved == piece and piece.colour is after.to_move else None


def _remedy(position: Position, action: Action, threat: PieceMove) -> Fact | None:
    after, mover = position.after(action), position.to_move
    if action is None:
        return None
    if action.piece == QUEENS[mover] and action.piece in position.board.where:
        return Fact(MoveEffect.MOVES_QUEEN, action.piece)
    if _gaps(after, mover) > _gaps(position, mover):
        return Fact(MoveEffect.OPENS, None, position.board.where[action.piece])
    if moves.is_legal(after, threat):
        return None
    stopped = Threat.of(position.after(PASS), threat)
    if stopped.carrier and (fact := _hold(position, after, stopped.carrier)) and fact.effect is not MoveEffect.PINS:
        return fact  # a pinned piece can still relocate
    if fact := _hold(position, after, threat.piece):
        return fact
    if threat.piece in after.board.where and not is_free(after.board, threat.piece):
        return Fact(MoveEffect.KEEPS_STUCK, threat.piece)
    is_gated = explain(GameState(after), Proposal(*threat)).rule in _GATES
    is_news = moves.is_legal(position.after(PASS), threat)
    return Fact(MoveEffect.GATES if is_gated else MoveEffect.BLOCKS, *stopped) if is_news else None
