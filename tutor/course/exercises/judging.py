"""Is this move legal? If not, by which rule?"""

from random import Random

from tutor.course.exercises.moving import say_with_labels
from tutor.course.exercises.question import ChoiceQuestion, Exercise, Feedback, Hint
from tutor.explainer.evidence import Way
from tutor.explainer.movement import MovementCheck
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.phrases import sentences
from tutor.explainer.wording.refusals import title
from tutor.notation.moves import Proposal
from tutor.notation.typed import Labels
from tutor.rules.connectivity import is_pinned
from tutor.rules.game import GameState
from tutor.rules.ids import RELOCATION_RULES, Rule, Step
from tutor.rules.movement import moves_as
from tutor.rules.pieces import Insect
from tutor.rules.placement import hex_violation
from tutor.rules.symmetry import shape

IN_ORDER = "Ask in order: may the piece be used now, may it be lifted, does it move that way, and does it fit?"
_WRONG_OPTIONS = 3
_ANY_MOVE = (Rule.ONE_HIVE, Rule.GATE, Rule.LOST_CONTACT, Rule.OFF_HIVE, Rule.QUEEN_NOT_PLACED, Rule.COVERED)
_BY_INSECT = {
    Insect.QUEEN: (Rule.ONE_STEP,),
    Insect.PILLBUG: (Rule.ONE_STEP,),
    Insect.BEETLE: (Rule.ONE_STEP, Rule.HEIGHT_GATE),
    Insect.SPIDER: (Rule.SPIDER_THREE_STEPS,),
    Insect.ANT: (Rule.ENCLOSED,),
    Insect.GRASSHOPPER: (Rule.GRASSHOPPER_LINE, Rule.GRASSHOPPER_JUMP),
    Insect.LADYBUG: (Rule.LADYBUG_ROUTE, Rule.HEIGHT_GATE),
    Insect.MOSQUITO: (Rule.MOSQUITO_NOTHING_TO_COPY, Rule.MOSQUITO_ON_TOP),
}
_PLACEMENT = tuple(rule for rule in Rule if rule.step is Step.PLACEMENT)
_SPARE = (
    Rule.PASS_NOT_ALLOWED,
    Rule.MUST_MOVE,
    Rule.QUEEN_FIRST_TURN,
    Rule.GAME_OVER,
    Rule.PLACE_APART,
    Rule.PLACE_ON_PIECE,
)
_TWINS = (  # rules that a player could fairly give for one another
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


def _maybe_broken(explanation: Verdict) -> set[Rule]:
    """The rules that the move breaks, or that no check has cleared it of."""
    position, (piece, target, _) = explanation.position, explanation.proposal
    board = position.board
    found = {finding.rule for finding in (*explanation.findings, explanation.meant)}
    if piece in board.where and piece and not board.is_covered(piece) and len(board.where) > 1:
        ways = {finding.way for finding in explanation.findings if finding.way.carrier}
        if piece.colour is position.to_move or not ways:
            ways |= {Way(insect) for insect in moves_as(board, piece) or [piece.insect]}
        found |= {MovementCheck(board, piece, way).find(target).rule for way in ways}
        found.add(Rule.ONE_HIVE if is_pinned(board, piece) else None)
    elif piece in board.where:
        found.add(Rule.MUST_MOVE)  # a covered piece's movement cannot be judged at all
    elif target is not None:
        found.add(hex_violation(position, target))
    broken = {rule for rule in found if rule}
    unchecked = {
        later
        for rule in broken
        for later in Rule
        if later.order > rule.order and (later.step is rule.step or rule.step is Step.MOVEMENT)
    }
    return broken | unchecked | {twin for twins in _TWINS if twins & broken for twin in twins}


def _options(explanation: Verdict) -> list[Rule]:
    """The rule that is broken, among likely ones that surely are not."""
    assert explanation.rule is not None
    piece, random = explanation.proposal.piece, Random(f"{shape(explanation.position)} {explanation.rule}")
    likely: tuple[Rule, ...] = _PLACEMENT if piece else (Rule.GAME_OVER, Rule.NOT_YOUR_PIECE, Rule.ONE_HIVE)
    if piece is not None and piece in explanation.position.board.where:
        relocating = any(finding.way.carrier for finding in explanation.findings)
        likely = (*_ANY_MOVE, Rule.OCCUPIED, *(RELOCATION_RULES if relocating else _BY_INSECT[piece.insect]))
    unsafe = _maybe_broken(explanation)
    pool = [*random.sample(likely, len(likely)), *_SPARE]
    rules = [explanation.rule, *[rule for rule in dict.fromkeys(pool) if rule not in unsafe][:_WRONG_OPTIONS]]
    return random.sample(rules, len(rules))


def _ladder(explanation: Verdict) -> tuple[Hint, ...]:
    where, piece, finding = explanation.position.board.where, explanation.proposal.piece, explanation.finding
    hints = [Hint(IN_ORDER)]
    if piece is not None and piece in where:
        hints.append(Hint(f"Start with {piece.name}, and what it touches.", (where[piece],)))
    telling = [where[culprit] for culprit in finding.culprits if culprit in where]
    telling += [flank for block in finding.blocks for flank in block.flanks]
    if explanation.rule is Rule.ONE_HIVE and explanation.lift:
        telling = min(explanation.lift.groups, key=len)
    if hexes := tuple(telling or finding.route[1:] or filter(None, [finding.target])):
        hints.append(Hint("Look closely at what is shown on the board.", hexes))
    return tuple(hints)


def judge_exercise(game: GameState, labels: Labels, move: Proposal) -> Exercise:
    verdict, words = explain(game, move), say_with_labels(game, move, labels)

    def ask(prompt: str, options: tuple[str, ...], right: int, if_right: Feedback, truth: str) -> ChoiceQuestion:
        if_wrong = Feedback(False, "Not so.", f"{truth} {verdict.reason}", verdict)
        return ChoiceQuestion(
            game=game,
            labels=labels,
            prompt=prompt,
            shown=move,
            options=options,
            right=right,
            if_right=if_right,
            if_wrong=if_wrong,
            ladder=_ladder(verdict),
        )

    feedback = Feedback(True, "Right.", sentences(verdict.reason, verdict.outcome), verdict)
    if verdict.rule is not None:
        rules = _options(verdict)
        which = ask(
            "Which rule does it break?",
            tuple(map(title, rules)),
            rules.index(verdict.rule),
            feedback,
            f"The rule is: {title(verdict.rule)}.",
        )
        feedback = Feedback(True, "Right, it is illegal.", "", then=which)
    first = ask(
        f"{words}. Is that legal?",
        ("Legal", "Illegal"),
        int(not verdict.legal),
        feedback,
        "It is legal." if verdict.legal else "It is illegal.",
    )
    return Exercise("judge", first, verdict.rule, verdict)
