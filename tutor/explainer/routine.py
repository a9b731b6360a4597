"""Walking a proposal through the routine."""

from tutor.explainer.aftermath import aftermath
from tutor.explainer.evidence import Finding
from tutor.explainer.fixes import fixes_for
from tutor.explainer.intent import likeliest
from tutor.explainer.verdict import Part, Status, Verdict, WalkedStep
from tutor.explainer.ways import deciding, lift, try_ways
from tutor.explainer.wording import outcomes, steps
from tutor.explainer.wording.context import WordingContext
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.ids import FIVE_STEPS, Rule, Step
from tutor.rules.pieces import Insect

_MOVE_STEPS = (Step.TURN, *FIVE_STEPS, Step.MOVEMENT, Step.GATES)
_PLACEMENT_STEPS = (Step.TURN, *FIVE_STEPS, Step.PLACEMENT)


def explain(game: GameState, proposal: Proposal, *, if_free: bool = False) -> Verdict:
    """Explain any proposal. With `if_free`, a pin is still the verdict but the remaining checks are made too."""
    position, piece = game.position, proposal.piece
    lifted = lift(position.board, piece) if piece is not None and piece in position.board.where else None
    findings = try_ways(position, proposal, pinned=lifted is not None and lifted.splits)
    verdict = deciding(findings)
    if if_free and verdict.rule is Rule.ONE_HIVE:
        findings = try_ways(position, proposal, pinned=False)
    case = WordingContext(game, proposal, deciding(findings), lifted if verdict.reaches(Step.LIFT) else None)
    meant = likeliest(position, piece, findings)
    if proposal.target is None and meant.target is not None and meant.reaches(Step.MOVEMENT):
        # A piece with nowhere to go is shown by one hex, which gets the reason that it would get if asked about.
        meant = likeliest(position, piece, try_ways(position, proposal._replace(target=meant.target), pinned=False))
    fixes = fixes_for(position, proposal, verdict.rule)
    after = aftermath(game.after(proposal.action)) if verdict.rule is None and proposal.is_action else None
    order = _MOVE_STEPS if lifted or piece is None else _PLACEMENT_STEPS
    return Verdict(
        position=position,
        proposal=proposal,
        rule=verdict.rule,
        summary=outcomes.summary(case.with_finding(meant), findings),
        steps=tuple(_walk(step, case, findings) for step in order),
        findings=tuple(findings),
        finding=case.finding,
        meant=meant.cause,
        lift=case.lift,
        fixes=fixes.actions,
        examples=fixes.examples,
        advice=outcomes.advice(case.with_finding(verdict), fixes),
        aftermath=after,
        changes=outcomes.changes(position.to_move, after) if after else "",
    )


def _walk(step: Step, case: WordingContext, findings: list[Finding]) -> WalkedStep:
    finding = case.finding
    if not finding.reaches(step):
        return WalkedStep(step, Status.NOT_REACHED, (Part(finding, steps.NOT_REACHED),))
    if step is not Step.TURN and step is not Step.PLACEMENT and case.lift is None:
        return WalkedStep(step, Status.SKIPPED, (Part(finding, steps.skipped(case)),))
    status = Status.PASSED if finding.passes(step) else Status.FAILED
    if step is Step.COUNT_GROUPS and case.is_pinned:
        status = Status.FAILED
    elif step is Step.GATES and finding.way.insect is Insect.GRASSHOPPER:
        status = Status.SKIPPED
    if step is Step.MOVEMENT:
        shown = findings
    elif step is Step.GATES:
        shown = [one for one in findings if one.reaches(step)]
    elif status is Status.FAILED and step is Step.TURN:
        shown = [
            one
            for one in findings
            if one is finding or one.rule is not finding.rule or one.culprits != finding.culprits
        ]
    else:
        return WalkedStep(step, status, (Part(finding, steps.text(step, case)),))
    label = len(findings) > 1 and (step is not Step.TURN or len(shown) > 1)
    parts = (Part(one, steps.text(step, case.with_finding(one), label=label)) for one in shown)
    return WalkedStep(step, status, tuple(parts))
