"""Which of the ways that were tried the learner most likely meant. It changes the words, never the rule id."""

from dataclasses import replace

from tutor.explainer.evidence import Finding, Way
from tutor.explainer.ways import deciding
from tutor.rules.board import Board
from tutor.rules.ids import Rule, Step
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import Position

_NEAR = 2  # hexes or slides: a miss by more than this was not an attempt at that way of moving
_ONLY_FOR_A_CARRIER = (
    *(Rule.RELOCATE_UNAVAILABLE, Rule.RELOCATE_STACKED, Rule.RELOCATE_JUST_MOVED),
    *(Rule.OCCUPIED, Rule.OFF_HIVE),
)


def could_be_relocation(board: Board, finding: Finding) -> bool:
    """Whether this way is a relocation to a hex beside its carrier, which is all that anyone would try."""
    carrier, target = finding.way.carrier, finding.target
    return carrier is not None and (target is None or board.where[carrier].distance(target) <= 1)


def likeliest(position: Position, piece: Piece | None, findings: list[Finding]) -> Finding:
    board, decided = position.board, deciding(findings)
    if piece is None or piece not in board.where or decided.passes(Step.MOVEMENT):
        return decided
    if piece.colour is not position.to_move:
        if meant := [one for one in findings if could_be_relocation(board, one)]:
            return deciding(meant)
        is_out_of_turn = decided.rule in _ONLY_FOR_A_CARRIER
        return Finding(Way(), Rule.NOT_YOUR_PIECE, decided.target, (piece,)) if is_out_of_turn else decided
    if not decided.reaches(Step.MOVEMENT):
        return decided
    if decided.way.insect is Insect.MOSQUITO:
        touched = tuple(board.tops_beside(board.where[piece]))
        return replace(decided, rule=Rule.MOSQUITO_NOTHING_TO_COPY, culprits=touched)
    return min((one for one in findings if one.way.carrier is None), key=lambda one: _unlikeliness(board, piece, one))


def _unlikeliness(board: Board, piece: Piece, finding: Finding) -> int:
    """How little a move looks like this insect's, for a Mosquito that touches several."""
    distance = board.where[piece].distance(finding.target or board.where[piece])
    if finding.target in board.stacks:
        return int(finding.way.insect is not Insect.BEETLE)
    is_near = {
        Rule.ENCLOSED: True,  # distance is nothing to an Ant
        Rule.GRASSHOPPER_JUMP: bool(finding.routes),
        Rule.SPIDER_THREE_STEPS: len(finding.route) - 1 <= 3 + _NEAR if finding.route else distance <= 3,
        Rule.LADYBUG_ROUTE: distance <= 3,
        Rule.ONE_STEP: distance <= _NEAR,
        Rule.GRASSHOPPER_LINE: False,
    }
    order = list(is_near)
    rule = finding.rule if finding.rule in is_near else Rule.GRASSHOPPER_LINE
    return order.index(rule) if is_near[rule] else len(order) + (rule is Rule.ONE_STEP)
