"""Moves that very nearly work: one thing is wrong with each, and the rest looks right."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from tutor.explainer.evidence import Way
from tutor.explainer.movement import MovementCheck
from tutor.explainer.ways import deciding, try_ways
from tutor.notation.moves import Proposal
from tutor.rules import placement, turn
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.ids import RELOCATION_RULES, Rule, Step
from tutor.rules.movement import moves_as
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import PieceMove, Position

_TRIES = 6  # hexes for each piece
_WHOLE_TURN = (Rule.GAME_OVER, Rule.PASS_NOT_ALLOWED, Rule.QUEEN_NOT_PLACED)  # any legal turn shows these kept
_INSECTS = {  # where a rule is about some insects only
    Rule.ONE_STEP: "QBP",
    Rule.SPIDER_THREE_STEPS: "S",
    Rule.ENCLOSED: "A",
    Rule.GRASSHOPPER_LINE: "G",
    Rule.GRASSHOPPER_JUMP: "G",
    Rule.LADYBUG_ROUTE: "L",
    Rule.MOSQUITO_NOTHING_TO_COPY: "M",
    Rule.MOSQUITO_ON_TOP: "M",
    Rule.HEIGHT_GATE: "BLM",
    Rule.LOST_CONTACT: "QBPS",
    Rule.OFF_HIVE: "QBPSG",
}


def is_about_relocation(rule: Rule) -> bool:
    return rule in RELOCATION_RULES


def near_misses(position: Position, rule: Rule, random: Random) -> Iterator[Proposal]:
    """Proposals that this rule refuses, in a random order."""
    pinned = pinned_pieces(position.board)
    for proposal in _candidates(position, rule, pinned, random):
        if deciding(try_ways(position, proposal, pinned=proposal.piece in pinned)).rule is rule:
            yield proposal


def _candidates(position: Position, rule: Rule, pinned: list[Piece], random: Random) -> Iterator[Proposal]:
    board, mover = position.board, position.to_move
    if rule is Rule.PASS_NOT_ALLOWED:
        yield Proposal()
        return
    if rule.step is Step.PLACEMENT:
        pieces, own = position.next_in_hand(mover), board.held_by(mover)
        near = board.grid.spread(own)
        masks = {Rule.PLACE_ON_PIECE: own, Rule.PLACE_BESIDE_OPPONENT: near, Rule.PLACE_APART: board.grid.spread(near)}
        hexes = [
            at
            for at in board.grid.hexes(masks.get(rule, placement.placement_hexes(position)))
            if placement.hex_violation(position, at) in (rule, None)
        ]
        proposals = [Proposal(piece, at) for piece in pieces for at in hexes]
        yield from random.sample(proposals, len(proposals))
        return
    side = mover.opponent if rule is Rule.NOT_YOUR_PIECE else mover
    for piece in random.sample(list(board.where), len(board.where)):
        if is_about_relocation(rule):
            beside = (one for one in turn.carriers(position) if board.where[one].distance(board.where[piece]) == 1)
            ways = [Way(carrier=one) for one in beside if piece.colour is not mover]
        elif piece.colour is side and piece.insect in _INSECTS.get(rule, piece.insect):
            ways = [Way(insect) for insect in moves_as(board, piece) or [piece.insect]]
        else:
            continue
        if (piece in pinned) == (rule is Rule.ONE_HIVE) and len(board.where) > 1:
            hexes = board.grid.hexes(_tempting(position, piece, ways, rule))
            yield from (Proposal(piece, at) for at in random.sample(hexes, min(len(hexes), _TRIES)))


def _tempting(position: Position, piece: Piece, ways: list[Way], rule: Rule) -> int:
    """The hexes that a learner who forgot this rule might send the piece to."""
    grid, hexes = position.board.grid, 0
    for way in ways:
        reach = MovementCheck(position.board, piece, way)
        ground, start = reach.terrain.ground, reach.terrain.start
        close = grid.spread(reach.real | start)
        if rule.step is Step.GATES:
            hexes |= reach.loose & ~reach.real
        elif rule.step is not Step.MOVEMENT:
            hexes |= reach.real
        else:
            special = {Rule.MUST_MOVE: start, Rule.OCCUPIED: close & ground, Rule.OFF_HIVE: close & ~reach.touching}
            special[Rule.ENCLOSED] = special[Rule.GRASSHOPPER_JUMP] = reach.touching & ~(ground | reach.loose | start)
            hexes |= special.get(rule, close & reach.touching & ~(ground | reach.real | start))
    return hexes


def legal_twin(position: Position, miss: Proposal, rule: Rule, random: Random) -> PieceMove | None:
    """The legal move that looks most like a near miss, so that the position alone gives nothing away."""
    board, (piece, target, _) = position.board, miss

    def likeness(move: PieceMove) -> float:
        source = board.where.get(move.piece)
        score = random.random() + 20 * ((source is None) == (piece not in board.where))
        if is_about_relocation(rule):
            score += 12 * (move.piece.colour is not position.to_move)
        if rule.step in (Step.MOVEMENT, Step.GATES, Step.PLACEMENT) and target is not None:
            score += 8 * (move.piece == piece) - move.target.distance(target) + len(board.tops_beside(move.target)) / 2
        elif source is not None:
            filled = [at in board.stacks for at in source.neighbours()]
            arcs = sum(now and not before for before, now in zip(filled[-1:] + filled, filled, strict=False))
            score += 5 * min(arcs, 2) + 3 * (board.height(source) > 1) + min(sum(filled), 3)
        return score

    moves = (move for move in legal_actions(position) if move and _bears_on(position, move, rule))
    return max(moves, key=likeness, default=None)


def _bears_on(position: Position, move: PieceMove, rule: Rule) -> bool:
    """Whether calling this move legal shows any knowledge of the rule."""
    board, source = position.board, position.board.where.get(move.piece)
    if is_about_relocation(rule):
        return move.piece.colour is not position.to_move
    if rule.step is Step.PLACEMENT or source is None:
        return (source is None) == (rule.step is Step.PLACEMENT) or rule is Rule.ONE_HIVE or rule in _WHOLE_TURN
    if rule in (Rule.COVERED, Rule.MOSQUITO_ON_TOP) and board.height(source) < 2:
        return False
    if rule is Rule.HEIGHT_GATE and not any(board.height(at) > 1 for at in source.neighbours()):
        return False
    if rule is Rule.FROZEN:
        return Piece(position.to_move.opponent, Insect.PILLBUG) in board.tops_beside(source)
    return move.piece.insect in _INSECTS.get(rule, move.piece.insect)
