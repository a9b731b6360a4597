"""Moves that very nearly work: one thing is wrong with each, and the rest looks right."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from tutor.explainer.evidence import Way
from tutor.explainer.movement import MovementCheck
from tutor.explainer.ways import deciding, try_ways
from tutor.notation.moves import Proposal
from tutor.rules import placement, turn
from tutor.rules.board import Board
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.hexes import Hex
from tutor.rules.ids import RELOCATION_RULES, Rule, Step
from tutor.rules.movement import moves_as
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import PieceMove, Position

_HEXES_TRIED = 6  # This many hexes are tried for each piece.
# Any legal turn shows these rules being kept.
_WHOLE_TURN_RULES = (Rule.GAME_OVER, Rule.PASS_NOT_ALLOWED, Rule.QUEEN_NOT_PLACED)
_ONE_STEPPERS = (Insect.QUEEN, Insect.BEETLE, Insect.PILLBUG)
# These rules are about some insects only.
_INSECTS_CONCERNED = {
    Rule.ONE_STEP: _ONE_STEPPERS,
    Rule.SPIDER_THREE_STEPS: (Insect.SPIDER,),
    Rule.ENCLOSED: (Insect.ANT,),
    Rule.GRASSHOPPER_LINE: (Insect.GRASSHOPPER,),
    Rule.GRASSHOPPER_JUMP: (Insect.GRASSHOPPER,),
    Rule.LADYBUG_ROUTE: (Insect.LADYBUG,),
    Rule.MOSQUITO_NOTHING_TO_COPY: (Insect.MOSQUITO,),
    Rule.MOSQUITO_ON_TOP: (Insect.MOSQUITO,),
    Rule.HEIGHT_GATE: (Insect.BEETLE, Insect.LADYBUG, Insect.MOSQUITO),
    Rule.LOST_CONTACT: (*_ONE_STEPPERS, Insect.SPIDER),
    Rule.OFF_HIVE: (*_ONE_STEPPERS, Insect.SPIDER, Insect.GRASSHOPPER),
}


def near_misses(position: Position, rule: Rule, random: Random) -> Iterator[Proposal]:
    """Yield proposals that this rule refuses, in a random order."""
    pinned = pinned_pieces(position.board)
    candidates: Iterable[Proposal]
    if rule is Rule.PASS_NOT_ALLOWED:
        candidates = [Proposal()]
    elif rule.step is Step.PLACEMENT:
        candidates = _tempting_placements(position, rule, random)
    else:
        candidates = _tempting_moves(position, rule, pinned, random)
    for proposal in candidates:
        if deciding(try_ways(position, proposal, pinned=proposal.piece in pinned)).rule is rule:
            yield proposal


def _concerns(rule: Rule, piece: Piece) -> bool:
    return rule not in _INSECTS_CONCERNED or piece.insect in _INSECTS_CONCERNED[rule]


def _tempting_placements(position: Position, rule: Rule, random: Random) -> list[Proposal]:
    """Return the placements that a learner who forgot this rule might try, shuffled."""
    grid = position.board.grid
    own = position.board.held_by(position.to_move)
    near = grid.spread(own)
    masks = {Rule.PLACE_ON_PIECE: own, Rule.PLACE_BESIDE_OPPONENT: near, Rule.PLACE_APART: grid.spread(near)}
    mask = masks[rule] if rule in masks else placement.placement_hexes(position)
    targets = [target for target in grid.hexes(mask) if placement.hex_violation(position, target) in (rule, None)]
    proposals = [Proposal(piece, target) for piece in position.next_in_hand(position.to_move) for target in targets]
    return random.sample(proposals, len(proposals))


def _tempting_moves(position: Position, rule: Rule, pinned: list[Piece], random: Random) -> Iterator[Proposal]:
    """Yield a few moves for each piece on the table that a learner who forgot this rule might try."""
    board = position.board
    for piece in random.sample(list(board.where), len(board.where)):
        # Only One Hive needs a pinned piece. For any other rule, a pin would be a second thing wrong.
        if (piece in pinned) != (rule is Rule.ONE_HIVE) or len(board.where) == 1:
            continue
        mask = 0
        for way in _ways_to_try(position, piece, rule):
            mask |= _tempting_hexes(MovementCheck(board, piece, way), board, rule)
        targets = board.grid.hexes(mask)
        for target in random.sample(targets, min(len(targets), _HEXES_TRIED)):
            yield Proposal(piece, target)


def _ways_to_try(position: Position, piece: Piece, rule: Rule) -> list[Way]:
    """Return the ways of moving a piece in which this rule could be broken."""
    board = position.board
    is_own = piece.colour is position.to_move
    if rule in RELOCATION_RULES:
        if is_own:
            return []
        source = board.where[piece]
        return [
            Way(carrier=carrier) for carrier in turn.carriers(position) if board.where[carrier].distance(source) == 1
        ]
    if is_own == (rule is Rule.NOT_YOUR_PIECE) or not _concerns(rule, piece):
        return []
    return [Way(insect) for insect in moves_as(board, piece) or [piece.insect]]


def _tempting_hexes(reach: MovementCheck, board: Board, rule: Rule) -> int:
    """Return the hexes, as a mask, that a learner who forgot this rule might send a piece to."""
    if rule.step is Step.GATES:
        return reach.loose & ~reach.real
    if rule.step is not Step.MOVEMENT:
        return reach.real
    ground = reach.terrain.ground
    start = reach.terrain.start
    close = board.grid.spread(reach.real | start)
    match rule:
        case Rule.MUST_MOVE:
            return start
        case Rule.OCCUPIED:
            return close & ground
        case Rule.OFF_HIVE:
            return close & ~reach.touching
        case Rule.ENCLOSED | Rule.GRASSHOPPER_JUMP:
            return reach.touching & ~(ground | reach.loose | start)
    return close & reach.touching & ~(ground | reach.real | start)


def legal_twin(position: Position, miss: Proposal, rule: Rule, random: Random) -> PieceMove | None:
    """Return the legal move that looks most like a near miss, so that the position alone gives nothing away."""
    moves = (move for move in legal_actions(position) if move and _bears_on(position, move, rule))
    return max(moves, key=lambda move: random.random() + _likeness(position, move, miss, rule), default=None)


def _likeness(position: Position, move: PieceMove, miss: Proposal, rule: Rule) -> float:
    """Return a score for how much a legal move looks like a near miss."""
    board = position.board
    source = board.where.get(move.piece)
    score = 0.0
    if (move.piece in board.where) == (miss.piece in board.where):
        score += 20  # Both are placements, or neither is.
    if rule in RELOCATION_RULES and move.piece.colour is not position.to_move:
        score += 12
    if rule.step in (Step.MOVEMENT, Step.GATES, Step.PLACEMENT) and miss.target is not None:
        if move.piece == miss.piece:
            score += 8
        score += len(board.tops_beside(move.target)) / 2 - move.target.distance(miss.target)
    elif source is not None:
        score += _looks_stuck(board, source)
    return score


def _looks_stuck(board: Board, source: Hex) -> int:
    """Return a score for how much a piece looks as if it could not be lifted: it is crowded, or seems a bridge."""
    filled = [neighbour in board.stacks for neighbour in source.neighbours()]
    # An arc is a run of neighbours round the hex. At index 0, the one before is the last.
    arcs = sum(is_filled and not filled[index - 1] for index, is_filled in enumerate(filled))
    on_a_stack = 3 if board.height(source) > 1 else 0
    return 5 * min(arcs, 2) + on_a_stack + min(sum(filled), 3)


def _bears_on(position: Position, move: PieceMove, rule: Rule) -> bool:
    """Return whether calling this move legal shows any knowledge of the rule."""
    board = position.board
    source = board.where.get(move.piece)
    if rule in RELOCATION_RULES:
        return move.piece.colour is not position.to_move
    if rule.step is Step.PLACEMENT or source is None:
        is_placing_a_piece = rule.step is Step.PLACEMENT and source is None
        return is_placing_a_piece or rule is Rule.ONE_HIVE or rule in _WHOLE_TURN_RULES
    if rule in (Rule.COVERED, Rule.MOSQUITO_ON_TOP) and board.height(source) < 2:
        return False
    if rule is Rule.HEIGHT_GATE and not any(board.height(neighbour) > 1 for neighbour in source.neighbours()):
        return False
    if rule is Rule.FROZEN:
        return Piece(position.to_move.opponent, Insect.PILLBUG) in board.tops_beside(source)
    return _concerns(rule, move.piece)
