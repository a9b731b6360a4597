"""A verdict as text for a panel."""

from tutor.activities.core.view import Check, Role, Text
from tutor.explainer.gist import Gist
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.steps import CHECKS, SHORT_CHECKS
from tutor.language.message import Message
from tutor.rules.ids import FIVE_STEPS, Step
from tutor.rules.pieces import Colour

CHECKLIST = Text("", Role.CHECKLIST)


def gist_text(gist: Gist, *, is_good: bool) -> list[Text]:
    """Return a headline and its sentence as two paragraphs."""
    return [Text(gist.headline, Role.RIGHT if is_good else Role.WRONG), Text(gist.sentence)]


def checklist(verdict: Verdict, now: Step | None = None) -> tuple[Check, ...]:
    """Return every step of the routine, and how it went. The steps after `now` keep their results hidden.

    A placement or a pass lifts nothing, so one row says that in place of the five steps that test for a pin.
    """
    checks = []
    for step in verdict.steps:
        check = _check(verdict, step.id, step.status, now)
        if step.id not in FIVE_STEPS or _is_on_table(verdict):
            checks.append(check)
        elif step.id is FIVE_STEPS[0]:
            checks.append(check._replace(title=Message("check-nothing-lifted"), short_title=Message("check-no-lift")))
    return tuple(checks)


def folded_routine(verdict: Verdict, you: Colour | None) -> Text:
    """Return the one line that stands for the checklist of a legal action. `you` is the learner's side."""
    is_yours = verdict.position.to_move is you
    if verdict.proposal.piece is None:
        return Text(Message("routine-folded-pass", is_yours=is_yours), Role.QUIET)
    if _is_on_table(verdict):
        return Text(Message("routine-folded-move", is_yours=is_yours), Role.QUIET)
    return Text(Message("routine-folded-placement", is_yours=is_yours), Role.QUIET)


def _is_on_table(verdict: Verdict) -> bool:
    """Return whether the piece that a verdict is about is on the table, so that there is something to lift."""
    return verdict.proposal.piece in verdict.position.board.where


def _check(verdict: Verdict, step: Step, status: str, now: Step | None) -> Check:
    title = CHECKS[step]
    short_title = SHORT_CHECKS[step]
    if now and step.order > now.order:
        return Check(title, short_title, None)
    if step is Step.COUNT_GROUPS and verdict.lift and verdict.lift.groups:
        title = Message("check-groups-counted", count=len(verdict.lift.groups))
    return Check(title, short_title, status, is_current=step is now)
