"""A verdict as a row of pictures, each with its words."""

from dataclasses import replace
from typing import NamedTuple

from tutor.explainer.evidence import Finding, Lift
from tutor.explainer.verdict import Status, Verdict
from tutor.explainer.wording.phrases import sentences
from tutor.rules.ids import Rule, Step
from tutor.rules.pieces import Piece
from tutor.scenes import positions
from tutor.scenes.findings import finding_scene, fixes_scene, proposed, verdict_scene
from tutor.scenes.scene import Mark, Scene, Tint


class Beat(NamedTuple):
    """One stop on the walk. Its scenes are an animation, which rests on the last."""

    step: Step | None  # None for the verdict and what follows it
    text: str
    scenes: tuple[Scene, ...]


class Walk(NamedTuple):
    beats: tuple[Beat, ...]
    verdict: int  # the index of the verdict; a beat after it shows what would work


def walk_of(explanation: Verdict) -> Walk:
    beats: list[Beat] = []
    for step in explanation.steps:
        repeats = bool(beats) and step.status is Status.SKIPPED and beats[-1].text == step.text
        if step.status is not Status.NOT_REACHED and not repeats:
            beats += [Beat(step.id, text, _scenes(explanation, step.id, finding)) for finding, text in step.parts]
    verdict = len(beats)
    has_fixes = bool(explanation.fixes)
    text = sentences(explanation.summary, explanation.changes, "" if has_fixes else explanation.advice)
    beats.append(Beat(None, text, (verdict_scene(explanation),)))
    if has_fixes:
        beats.append(Beat(None, explanation.advice, (fixes_scene(explanation),)))
    return Walk(tuple(beats), verdict)


def _scenes(explanation: Verdict, step: Step, finding: Finding) -> tuple[Scene, ...]:
    piece, lift = explanation.proposal.piece, explanation.lift
    if step is Step.TURN and finding.passes(step):
        return (proposed(explanation),)
    if step in (Step.TURN, Step.PLACEMENT, Step.MOVEMENT, Step.GATES):
        return (finding_scene(explanation, finding, gates=step is not Step.MOVEMENT),)
    if piece is None or lift is None:
        return (proposed(explanation),)
    chosen = proposed(explanation, with_target=False)
    if step is Step.IGNORE_DESTINATION:
        return proposed(explanation), chosen
    if step is Step.SELECT:
        return (replace(chosen, is_focused=True),)
    if step is Step.LIFT:
        return chosen, positions.lifted(piece, lift)
    return (positions.grouped(piece, lift),) if step is Step.COUNT_GROUPS else _trace(piece, lift)


def _trace(piece: Piece, lift: Lift) -> tuple[Scene, ...]:
    """Ring by ring. What it has not reached is faded."""
    scenes = [replace(positions.lifted(piece, lift), is_focused=True)]
    for ring in lift.rings:
        scenes.append(scenes[-1].marked(dict.fromkeys(ring, Mark(Tint.GROUP_1, "·"))))
    cut_off = [hex_ for group in lift.groups[1:] for hex_ in group]
    return (*scenes[1:], scenes[-1].labelled(cut_off, "cut off", Tint.ALARM))


def deciding_scenes(verdict: Verdict) -> tuple[Scene, ...]:
    """The step that decides, as frames that end on the verdict's picture."""
    piece, lift, last = verdict.proposal.piece, verdict.lift, verdict_scene(verdict)
    if verdict.meant.rule is Rule.ONE_HIVE and piece and lift:
        return proposed(verdict, with_target=False), positions.lifted(piece, lift), *_trace(piece, lift)[:-1], last
    start = proposed(verdict)
    steps = [hex_ for hex_ in verdict.meant.route[1:-1] if hex_ in last.marks]
    return *(start.marked({hex_: last.marks[hex_] for hex_ in steps[:count]}) for count in range(len(steps) + 1)), last
