"""This module guesses which of the ways tried the learner meant. The guess changes the words, and never the rule id."""

from dataclasses import replace

from tutor.explainer.evidence import Finding, Way
from tutor.explainer.ways import deciding
from tutor.rules.board import Board
from tutor.rules.ids import Rule, Step
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import Position

_NEAR = 2  # A miss by more hexes or slides than this was not an attempt at that way of moving.
_ONLY_FOR_A_CARRIER = (  # These would mean nothing to a learner who was not trying to relocate an opposing piece.
    Rule.RELOCATE_UNAVAILABLE,
    Rule.RELOCATE_STACKED,
    Rule.RELOCATE_JUST_MOVED,
    Rule.OCCUPIED,
    Rule.OFF_HIVE,
)
_LIKELIEST_NEAR_MISSES = (
    Rule.ENCLOSED,
    Rule.GRASSHOPPER_JUMP,
    Rule.SPIDER_THREE_STEPS,
    Rule.LADYBUG_ROUTE,
    Rule.ONE_STEP,
)


def could_be_relocation(board: Board, finding: Finding) -> bool:
    """Return whether this way is a relocation to a hex beside its carrier, which is all that anyone would try."""
    carrier = finding.way.carrier
    if carrier is None:
        return False
    return finding.target is None or board.where[carrier].distance(finding.target) <= 1


def likeliest(position: Position, piece: Piece | None, findings: list[Finding]) -> Finding:
    """Return the finding for the way that the learner most likely had in mind."""
    board = position.board
    decided = deciding(findings)
    if piece is None or piece not in board.where or decided.passes(Step.MOVEMENT):
        return decided
    if piece.colour is not position.to_move:
        if relocations := [finding for finding in findings if could_be_relocation(board, finding)]:
            return deciding(relocations)
        if decided.rule in _ONLY_FOR_A_CARRIER:
            return Finding(Way(), Rule.NOT_YOUR_PIECE, decided.target, (piece,))
        return decided
    if not decided.reaches(Step.MOVEMENT):
        return decided
    if decided.way.insect is Insect.MOSQUITO:
        touched = tuple(board.tops_beside(board.where[piece]))
        return replace(decided, rule=Rule.MOSQUITO_NOTHING_TO_COPY, culprits=touched)
    own_ways = (finding for finding in findings if finding.way.carrier is None)
    return min(own_ways, key=lambda finding: _unlikeliness(board, piece, finding))


def _unlikeliness(board: Board, piece: Piece, finding: Finding) -> int:
    """Return how little a move looks like this insect's, for a Mosquito that touches several."""
    if finding.target in board.stacks:
        return 0 if finding.way.insect is Insect.BEETLE else 1
    source = board.where[piece]
    if _is_near_miss(finding, source.distance(finding.target or source)):
        return _LIKELIEST_NEAR_MISSES.index(finding.rule)
    far_miss = len(_LIKELIEST_NEAR_MISSES)
    return far_miss + 1 if finding.rule is Rule.ONE_STEP else far_miss


def _is_near_miss(finding: Finding, distance: int) -> bool:
    match finding.rule:
        case Rule.ENCLOSED:
            return True  # Distance is nothing to an Ant.
        case Rule.GRASSHOPPER_JUMP:
            return bool(finding.routes)
        case Rule.SPIDER_THREE_STEPS if finding.route:
            return len(finding.route) - 1 <= 3 + _NEAR
        case Rule.SPIDER_THREE_STEPS | Rule.LADYBUG_ROUTE:
            return distance <= 3
        case Rule.ONE_STEP:
            return distance <= _NEAR
        case _:
            return False
