"""A verdict as text for a panel."""

from tutor.activities.core.view import Check, Role, Text
from tutor.explainer.gist import Gist
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.phrases import counted
from tutor.explainer.wording.steps import CHECKS
from tutor.rules.ids import Step

CHECKLIST = Text("", Role.CHECKLIST)


def gist_text(gist: Gist, *, is_good: bool) -> list[Text]:
    return [Text(gist.headline, Role.RIGHT if is_good else Role.WRONG), Text(gist.sentence)]


def checklist(verdict: Verdict, now: Step | None = None) -> tuple[Check, ...]:
    """Every step, and how it went. Those after `now` keep their results hidden."""

    def check(step: Step, status: str) -> Check:
        if now and step.order > now.order:
            return Check(CHECKS[step], None)
        count = len(verdict.lift.groups) if step is Step.COUNT_GROUPS and verdict.lift else 0
        return Check(f"Count: {counted(count, 'group')}" if count else CHECKS[step], status, step is now)

    return tuple(check(step.id, step.status) for step in verdict.steps)
