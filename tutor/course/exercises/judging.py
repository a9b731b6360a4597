"""Is this move legal? If not, by which rule?"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.moving import in_a_line, say_with_labels, told
from tutor.course.exercises.question import ChoiceOption, ChoiceQuestion, Exercise, Feedback, Hint, Question
from tutor.explainer.evidence import Way
from tutor.explainer.movement import MovementCheck
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.refusals import title
from tutor.language.voice import Voice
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


def _unbroken(explanation: Verdict) -> tuple[Rule, ...]:
    """Rules that the move surely does not break, the likelier mistakes first."""
    assert explanation.rule is not None
    piece, random = explanation.proposal.piece, Random(f"{shape(explanation.position)} {explanation.rule}")
    likely: tuple[Rule, ...] = _PLACEMENT if piece else (Rule.GAME_OVER, Rule.NOT_YOUR_PIECE, Rule.ONE_HIVE)
    if piece is not None and piece in explanation.position.board.where:
        relocating = any(finding.way.carrier for finding in explanation.findings)
        likely = (*_ANY_MOVE, Rule.OCCUPIED, *(RELOCATION_RULES if relocating else _BY_INSECT[piece.insect]))
    unsafe = _maybe_broken(explanation)
    pool = [*random.sample(likely, len(likely)), *_SPARE]
    return tuple(rule for rule in dict.fromkeys(pool) if rule not in unsafe)


@dataclass(frozen=True, kw_only=True)
class _WhichRule(ChoiceQuestion):
    broken: Rule
    unbroken: tuple[Rule, ...]

    def among(self, met: Collection[Rule]) -> Question | None:
        rules = [self.broken, *[rule for rule in self.unbroken if rule in met][:_WRONG_OPTIONS]]
        Random(f"{shape(self.game.position)} {self.broken}").shuffle(rules)
        is_fair = self.broken in met and len(rules) > 1
        return (
            replace(
                self,
                options=tuple(ChoiceOption(rule.value, title(rule)) for rule in rules),
                right=rules.index(self.broken),
            )
            if is_fair
            else None
        )


def _ladder(explanation: Verdict) -> tuple[Hint, ...]:
    where, piece, finding = explanation.position.board.where, explanation.proposal.piece, explanation.finding
    hints = [Hint(IN_ORDER)]
    if piece is not None and piece in where:
        hints.append(
            Hint(
                f"Start with {Voice.of_mover(explanation.position).name(piece)}, and what it touches.", (where[piece],)
            )
        )
    telling = [where[culprit] for culprit in finding.culprits if culprit in where]
    telling += [flank for block in finding.blocks for flank in block.flanks]
    if explanation.rule is Rule.ONE_HIVE and explanation.lift:
        telling = min(explanation.lift.groups, key=len)
    if hexes := tuple(telling or finding.route[1:] or filter(None, [finding.target])):
        hints.append(Hint("Look closely at what is shown on the board.", hexes))
    return tuple(hints)


def judge_exercise(game: GameState, labels: Labels, move: Proposal) -> Exercise:
    verdict = explain(game, move)
    reason = verdict.reason if verdict.mistake is not verdict.rule else in_a_line(verdict)
    if verdict.legal:  # how it moved is the reason, and what that did is an aside
        headline, reason, is_notable, _ = told(verdict)
        reason = f"{reason} {headline}." if is_notable else reason
    first = ChoiceQuestion(
        game=game,
        labels=labels,
        prompt=f"{say_with_labels(game, move, labels)}. Is that legal?",
        shown=move,
        options=(ChoiceOption("legal", "Legal"), ChoiceOption("illegal", "Illegal")),
        right=int(not verdict.legal),
        if_right=Feedback(True, "Right", reason, verdict),
        if_wrong=Feedback(False, "Not so", f"It is {'legal' if verdict.legal else 'illegal'}. {reason}", verdict),
        ladder=_ladder(verdict),
    )
    if verdict.rule is None:
        return Exercise(ExerciseKind.JUDGE, first, None, verdict)
    wrong = Feedback(False, "Not so", f"The rule is: {title(verdict.rule)}. {reason}", verdict)
    parts: dict[str, Any] = vars(first) | {"prompt": "Which rule does it break?", "if_wrong": wrong}
    which = _WhichRule(**parts, broken=verdict.rule, unbroken=_unbroken(verdict)).among(list(Rule))
    if_right = replace(first.if_right, then=which)
    return Exercise(ExerciseKind.JUDGE, replace(first, if_right=if_right), verdict.rule, verdict)
