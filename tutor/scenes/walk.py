"""A walk shows a verdict as a row of pictures, each with its words."""

from dataclasses import replace
from typing import NamedTuple

from tutor.explainer.evidence import Finding, Lift
from tutor.explainer.verdict import Status, Verdict
from tutor.language.message import Message, Words, sentences
from tutor.rules.ids import Rule, Step
from tutor.rules.pieces import Piece
from tutor.scenes import positions
from tutor.scenes.findings import finding_scene, fixes_scene, proposed, verdict_scene
from tutor.scenes.marks import STEP
from tutor.scenes.scene import Scene, Tint

_REACHED = STEP._replace(tint=Tint.GROUP_1)


class Beat(NamedTuple):
    """A beat is one stop on the walk. Its scenes are an animation, which rests on the last."""

    step: Step | None  # The verdict, and what follows it, belong to no step.
    text: Words
    scenes: tuple[Scene, ...]


class Walk(NamedTuple):
    """A walk holds the beats of one verdict, in order."""

    beats: tuple[Beat, ...]
    verdict: int  # This is the index of the verdict's beat. A beat after it shows what would work.


def walk_of(verdict: Verdict) -> Walk:
    """Return the walk through each step that a verdict reached. Steps that are skipped for one reason share a beat."""
    beats: list[Beat] = []
    for step in verdict.steps:
        is_repeat = bool(beats) and step.status is Status.SKIPPED and beats[-1].text == step.text
        if step.status is not Status.NOT_REACHED and not is_repeat:
            beats += [Beat(step.id, part.text, _step_scenes(verdict, step.id, part.finding)) for part in step.parts]
    verdict_index = len(beats)
    conclusion = sentences(verdict.summary, verdict.changes, "" if verdict.fixes else verdict.advice)
    beats.append(Beat(None, conclusion, (verdict_scene(verdict),)))
    if verdict.fixes:
        beats.append(Beat(None, verdict.advice, (fixes_scene(verdict),)))
    return Walk(tuple(beats), verdict_index)


def _step_scenes(verdict: Verdict, step: Step, finding: Finding) -> tuple[Scene, ...]:
    """Return the frames that show one step of the routine, for one way of moving."""
    piece = verdict.proposal.piece
    lift = verdict.lift
    if step is Step.TURN and finding.passes(step):
        return (proposed(verdict),)
    if step in (Step.TURN, Step.PLACEMENT, Step.MOVEMENT, Step.GATES):
        return (finding_scene(verdict, finding, gates=step is not Step.MOVEMENT),)
    if piece is None or lift is None:
        return (proposed(verdict),)
    chosen = proposed(verdict, with_target=False)
    if step is Step.IGNORE_DESTINATION:
        return proposed(verdict), chosen
    if step is Step.SELECT:
        return (replace(chosen, is_focused=True),)
    if step is Step.LIFT:
        return chosen, positions.lifted(piece, lift)
    if step is Step.COUNT_GROUPS:
        return (positions.grouped(piece, lift),)
    frames = _trace_frames(piece, lift)
    cut_off = [at for group in lift.groups[1:] for at in group]
    return *frames[1:], frames[-1].labelled(cut_off, Message("label-cut-off"), Tint.ALARM)


def _trace_frames(piece: Piece, lift: Lift) -> list[Scene]:
    """Return the hive before the trace, and then after each ring of it. What it has not reached is faded."""
    frames = [replace(positions.lifted(piece, lift), is_focused=True)]
    for ring in lift.rings:
        frames.append(frames[-1].marked(dict.fromkeys(ring, _REACHED)))
    return frames


def deciding_scenes(verdict: Verdict) -> tuple[Scene, ...]:
    """Return the step that decides, as frames that end on the verdict's picture."""
    piece = verdict.proposal.piece
    lift = verdict.lift
    last = verdict_scene(verdict)
    if verdict.meant.rule is Rule.ONE_HIVE and piece and lift:
        chosen = proposed(verdict, with_target=False)
        return chosen, positions.lifted(piece, lift), *_trace_frames(piece, lift)[1:], last
    frames = [proposed(verdict)]
    for at in verdict.meant.route[1:-1]:
        if at in last.marks:
            frames.append(frames[-1].marked({at: last.marks[at]}))
    return *frames, last
