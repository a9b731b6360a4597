"""The findings of the routine are laid out here step by step, each step with its status and its words."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from tutor.explainer.evidence import Finding
from tutor.explainer.wording import steps
from tutor.explainer.wording.context import WordingContext
from tutor.language.message import Words, lines
from tutor.rules.ids import FIVE_STEPS, Step
from tutor.rules.pieces import Insect

_MOVE_STEPS = (Step.TURN, *FIVE_STEPS, Step.MOVEMENT, Step.GATES)
_PLACEMENT_STEPS = (Step.TURN, *FIVE_STEPS, Step.PLACEMENT)


class Status(StrEnum):
    """A status says how one step of the routine went. The values are public, in `why --json`."""

    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"
    NOT_REACHED = "not-reached"


class Part(NamedTuple):
    """A part is what a step says of one way of getting there."""

    finding: Finding
    text: Words


class WalkedStep(NamedTuple):
    """A walked step is one step of the routine as it went for one proposal."""

    id: Step
    status: Status
    parts: tuple[Part, ...]

    @property
    def text(self) -> Words:
        """All that the step says, with a line for each way."""
        return lines(*(part.text for part in self.parts))


def walk_steps(case: WordingContext, findings: Sequence[Finding]) -> tuple[WalkedStep, ...]:
    """Return every step in order. The case's finding, which is one of `findings`, decides how each went."""
    is_placement = case.proposal.piece is not None and case.piece not in case.board.where
    return tuple(_walk(step, case, findings) for step in (_PLACEMENT_STEPS if is_placement else _MOVE_STEPS))


def _walk(step: Step, case: WordingContext, findings: Sequence[Finding]) -> WalkedStep:
    if not case.finding.reaches(step):
        return WalkedStep(step, Status.NOT_REACHED, (Part(case.finding, steps.NOT_REACHED),))
    if case.lift is None and step not in (Step.TURN, Step.PLACEMENT):
        return WalkedStep(step, Status.SKIPPED, (Part(case.finding, steps.skipped(case)),))
    shown = _ways_shown(step, case.finding, findings)
    # Once there is a choice of ways, the last two steps always say which they mean, even if only one is left.
    names_way = len(findings if step in (Step.MOVEMENT, Step.GATES) else shown) > 1
    parts = (Part(finding, steps.text(step, case.with_finding(finding), names_way=names_way)) for finding in shown)
    return WalkedStep(step, _status(step, case), tuple(parts))


def _status(step: Step, case: WordingContext) -> Status:
    if step is Step.COUNT_GROUPS and case.is_pinned:
        return Status.FAILED  # This holds even if the pin is then set aside.
    if step is Step.GATES and case.finding.way.insect is Insect.GRASSHOPPER:
        return Status.SKIPPED
    return Status.PASSED if case.finding.passes(step) else Status.FAILED


def _ways_shown(step: Step, deciding: Finding, findings: Sequence[Finding]) -> Sequence[Finding]:
    """Return the findings that a step speaks of."""
    if step is Step.MOVEMENT:
        return findings
    if step is Step.GATES:
        return [finding for finding in findings if finding.reaches(step)]
    if step is Step.TURN and not deciding.passes(step):
        return [finding for finding in findings if finding is deciding or not _fail_alike(finding, deciding)]
    return [deciding]


def _fail_alike(finding: Finding, other: Finding) -> bool:
    return finding.rule is other.rule and finding.culprits == other.culprits
