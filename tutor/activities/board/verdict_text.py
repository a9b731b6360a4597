"""A verdict as text for a panel."""

from tutor.activities.core.view import Check, Role, Text
from tutor.explainer.gist import Gist
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.steps import CHECKS, SHORT_CHECKS
from tutor.language.message import Message
from tutor.rules.ids import Step

CHECKLIST = Text("", Role.CHECKLIST)


def gist_text(gist: Gist, *, is_good: bool) -> list[Text]:
    """Return a headline and its sentence as two paragraphs."""
    return [Text(gist.headline, Role.RIGHT if is_good else Role.WRONG), Text(gist.sentence)]


def checklist(verdict: Verdict, now: Step | None = None) -> tuple[Check, ...]:
    """Return every step of the routine, and how it went. The steps after `now` keep their results hidden."""
    return tuple(_check(verdict, step.id, step.status, now) for step in verdict.steps)


def _check(verdict: Verdict, step: Step, status: str, now: Step | None) -> Check:
    title = CHECKS[step]
    short_title = SHORT_CHECKS[step]
    if now and step.order > now.order:
        return Check(title, short_title, None)
    if step is Step.COUNT_GROUPS and verdict.lift and verdict.lift.groups:
        title = Message("check-groups-counted", count=len(verdict.lift.groups))
    return Check(title, short_title, status, is_current=step is now)
