"""The wrong options for the question "Which rule does it break?". Each must be a rule that the move surely keeps."""

from random import Random

from tutor.explainer.evidence import Way
from tutor.explainer.movement import MovementCheck
from tutor.explainer.verdict import Verdict
from tutor.rules.connectivity import is_pinned
from tutor.rules.ids import RELOCATION_RULES, Rule, Step
from tutor.rules.movement import moves_as
from tutor.rules.pieces import Insect, Piece
from tutor.rules.placement import hex_violation
from tutor.rules.symmetry import shape

_OF_ANY_MOVE = (
    Rule.ONE_HIVE,
    Rule.GATE,
    Rule.LOST_CONTACT,
    Rule.OFF_HIVE,
    Rule.QUEEN_NOT_PLACED,
    Rule.COVERED,
    Rule.OCCUPIED,
)
_OF_EACH_INSECT = {
    Insect.QUEEN: (Rule.ONE_STEP,),
    Insect.PILLBUG: (Rule.ONE_STEP,),
    Insect.BEETLE: (Rule.ONE_STEP, Rule.HEIGHT_GATE),
    Insect.SPIDER: (Rule.SPIDER_THREE_STEPS,),
    Insect.ANT: (Rule.ENCLOSED,),
    Insect.GRASSHOPPER: (Rule.GRASSHOPPER_LINE, Rule.GRASSHOPPER_JUMP),
    Insect.LADYBUG: (Rule.LADYBUG_ROUTE, Rule.HEIGHT_GATE),
    Insect.MOSQUITO: (Rule.MOSQUITO_NOTHING_TO_COPY, Rule.MOSQUITO_ON_TOP),
}
_OF_A_PLACEMENT = tuple(rule for rule in Rule if rule.step is Step.PLACEMENT)
_OF_A_PASS = (Rule.GAME_OVER, Rule.NOT_YOUR_PIECE, Rule.ONE_HIVE)

# These fill up the options when too few of the likelier rules are safe to offer.
_SPARE = (
    Rule.PASS_NOT_ALLOWED,
    Rule.MUST_MOVE,
    Rule.QUEEN_FIRST_TURN,
    Rule.GAME_OVER,
    Rule.PLACE_APART,
    Rule.PLACE_ON_PIECE,
)

# A player could fairly give any rule in one of these sets for another in it.
_LOOKALIKES = (
    {Rule.ONE_HIVE, Rule.OFF_HIVE},
    {Rule.ONE_HIVE, Rule.LOST_CONTACT},
    {Rule.OFF_HIVE, Rule.LOST_CONTACT, Rule.PLACE_APART},
    {Rule.GATE, Rule.HEIGHT_GATE},
    {Rule.GATE, Rule.ENCLOSED},
    {Rule.SPIDER_THREE_STEPS, Rule.GATE},
    {Rule.SPIDER_THREE_STEPS, Rule.LOST_CONTACT},
    {Rule.FROZEN, Rule.RELOCATE_JUST_MOVED, Rule.RELOCATE_UNAVAILABLE},
    {Rule.COVERED, Rule.RELOCATE_STACKED, Rule.RELOCATE_UNAVAILABLE},
    {Rule.MOSQUITO_ON_TOP, Rule.ONE_STEP, Rule.RELOCATE_UNAVAILABLE},
    {Rule.OCCUPIED, Rule.PLACE_ON_PIECE},
    {Rule.QUEEN_NOT_PLACED, Rule.QUEEN_BY_FOURTH_TURN},
)


def unbroken_rules(verdict: Verdict) -> tuple[Rule, ...]:
    """Return rules that an illegal move surely does not break. Those that a learner might blame come first."""
    likely = _likely_rules(verdict)
    random = Random(f"{shape(verdict.position)} {verdict.rule}")  # The same question always gets the same options.
    candidates = dict.fromkeys([*random.sample(likely, len(likely)), *_SPARE])
    doubtful = _doubtful_rules(verdict)
    return tuple(rule for rule in candidates if rule not in doubtful)


def _likely_rules(verdict: Verdict) -> tuple[Rule, ...]:
    """Return the rules that a learner might think of for this sort of move."""
    piece = verdict.proposal.piece
    if piece is None:
        return _OF_A_PASS
    if piece not in verdict.position.board.where:
        return _OF_A_PLACEMENT
    if any(finding.way.carrier for finding in verdict.findings):
        return (*_OF_ANY_MOVE, *RELOCATION_RULES)
    return (*_OF_ANY_MOVE, *_OF_EACH_INSECT[piece.insect])


def _doubtful_rules(verdict: Verdict) -> set[Rule]:
    """Return the rules that the move breaks, those that no check has cleared it of, and their lookalikes."""
    broken = _broken_rules(verdict)
    doubtful = set(broken)
    for rule in broken:
        doubtful.update(later for later in Rule if _is_left_unchecked(later, rule))
    for lookalikes in _LOOKALIKES:
        if lookalikes & broken:
            doubtful |= lookalikes
    return doubtful


def _is_left_unchecked(rule: Rule, broken: Rule) -> bool:
    """Return whether the checks stop at a broken rule before they come to another."""
    return rule.order > broken.order and (rule.step is broken.step or broken.step is Step.MOVEMENT)


def _broken_rules(verdict: Verdict) -> set[Rule]:
    """Return the rules that the verdict names, and those that the steps after its refusal would have named."""
    board = verdict.position.board
    piece = verdict.proposal.piece
    rules = {finding.rule for finding in (*verdict.findings, verdict.meant)}
    if piece is None or piece not in board.where:
        if verdict.proposal.target is not None:
            rules.add(hex_violation(verdict.position, verdict.proposal.target))
    elif board.is_covered(piece) or len(board.where) == 1:
        rules.add(Rule.MUST_MOVE)  # Its movement cannot be judged at all, and this is the first rule of movement.
    else:
        rules.update(
            MovementCheck(board, piece, way).find(verdict.proposal.target).rule for way in _ways(verdict, piece)
        )
        if is_pinned(board, piece):
            rules.add(Rule.ONE_HIVE)
    return {rule for rule in rules if rule}


def _ways(verdict: Verdict, piece: Piece) -> set[Way]:
    """Return the ways in which a learner might suppose that the piece gets there."""
    relocations = {finding.way for finding in verdict.findings if finding.way.carrier}
    if relocations and piece.colour is not verdict.position.to_move:
        return relocations
    insects = moves_as(verdict.position.board, piece) or [piece.insect]
    return relocations | {Way(insect) for insect in insects}
