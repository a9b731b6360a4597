"""An explanation as a row of pictures, each with its words."""

from typing import NamedTuple

from tutor.explainer.evidence import Finding
from tutor.explainer.verdict import Status, Verdict
from tutor.explainer.wording.phrases import sentences
from tutor.rules.ids import Rule, Step
from tutor.scenes import positions
from tutor.scenes.findings import LANDING, finding_scene, fixes_scene, proposed
from tutor.scenes.scene import Mark, Scene, Tint

_CARRIED = Mark(Tint.GROUP_C, "r", "carried", "only by relocation")


class Beat(NamedTuple):
    """One stop on the walk. Its scenes are an animation, which rests on the last."""

    step: Step | None  # None for the verdict and what follows it
    text: str
    scenes: tuple[Scene, ...]


class Walk(NamedTuple):
    beats: tuple[Beat, ...]
    verdict: int  # the index of the verdict; a beat after it shows what would work


def verdict_scene(explanation: Verdict) -> Scene:
    """The one picture that best makes the verdict's point."""
    scene = finding_scene(explanation, explanation.meant)
    target = explanation.proposal.target
    if explanation.finding.rule is Rule.ONE_HIVE and target is not None and target not in scene.extent():
        scene = scene.marked({target: Mark(Tint.FADED, "?", "asked", "the destination")})
    if explanation.finding.rule is None and explanation.finding.target is None:
        for finding in reversed(explanation.findings):  # the piece's own ways last, so that they win a shared hex
            mark = _CARRIED if finding.way.carrier else LANDING
            texts = {
                hex_: (scene.marks.get(hex_, mark).text if not finding.way.carrier else "") for hex_ in finding.landings
            }
            scene = scene.marked({hex_: mark._replace(text=text) for hex_, text in texts.items()})
    return scene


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
    chosen = Scene(explanation.position.board, {lift.source: proposed(explanation).marks[lift.source]})
    hole = positions.lifted(piece, lift)
    if step is Step.IGNORE_DESTINATION:
        faded = proposed(explanation, faded=True)
        return proposed(explanation), chosen if explanation.proposal.target in chosen.board.stacks else faded
    if step is Step.SELECT:
        return (Scene(chosen.board, dict.fromkeys(chosen.board.stacks, Mark(Tint.FADED))).marked(chosen.marks),)
    if step is Step.LIFT:
        return chosen, hole
    if step is Step.COUNT_GROUPS:
        return (positions.grouped(piece, lift),)
    scenes = [hole]
    for number, ring in enumerate(lift.rings, 1):
        sign = str(number) if number < 10 else "+"
        mark = (
            Mark(Tint.GROUP_A, sign, "start", "the trace starts here")
            if number == 1
            else Mark(Tint.GROUP_A, sign, "linked")
        )
        scenes.append(scenes[-1].marked(dict.fromkeys(ring, mark)))
    cut_off = {hex_: Mark(None, "?", "cut off", "not reached") for group in lift.groups[1:] for hex_ in group}
    return (*scenes[1:], scenes[-1].marked(cut_off))
