"""`explain` walks a proposal through the routine."""

from tutor.explainer.aftermath import aftermath
from tutor.explainer.evidence import Finding
from tutor.explainer.fixes import fixes_for
from tutor.explainer.intent import likeliest
from tutor.explainer.verdict import Verdict
from tutor.explainer.ways import deciding, lift, try_ways
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.ids import Rule, Step
from tutor.rules.position import Position


def explain(game: GameState, proposal: Proposal, *, if_free: bool = False) -> Verdict:
    """Explain any proposal. With `if_free`, a pin is still the verdict but the remaining checks are made too."""
    position = game.position
    piece = proposal.piece
    lifted = lift(position.board, piece) if piece is not None and piece in position.board.where else None
    findings = try_ways(position, proposal, pinned=lifted is not None and lifted.splits)
    ruling = deciding(findings)
    if if_free and ruling.rule is Rule.ONE_HIVE:
        findings = try_ways(position, proposal, pinned=False)
    is_legal_action = ruling.rule is None and proposal.is_action
    return Verdict(
        position=position,
        proposal=proposal,
        findings=tuple(findings),
        ruling=ruling,
        finding=deciding(findings),
        likeliest=_likeliest_way(position, proposal, findings),
        lift=lifted if ruling.reaches(Step.LIFT) else None,
        alternatives=fixes_for(position, proposal, ruling.rule),
        aftermath=aftermath(game.after(proposal.action)) if is_legal_action else None,
    )


def _likeliest_way(position: Position, proposal: Proposal, findings: list[Finding]) -> Finding:
    meant = likeliest(position, proposal.piece, findings)
    if proposal.target is None and meant.target is not None and meant.reaches(Step.MOVEMENT):
        # A piece with nowhere to go is shown by one hex, which gets the reason that it would get if asked about.
        findings_for_hex = try_ways(position, proposal._replace(target=meant.target), pinned=False)
        return likeliest(position, proposal.piece, findings_for_hex)
    return meant
