"""Scenes for a question and for the feedback on its answer."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.course.exercises.question import (
    CheckedMarks,
    ChoiceQuestion,
    Feedback,
    Hint,
    MarkQuestion,
    MoveQuestion,
    Question,
)
from tutor.explainer.ways import lift
from tutor.notation.moves import STAR
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Insect
from tutor.scenes import positions
from tutor.scenes.findings import LANDING, REFUSED, played_scene, route_marks, verdict_scene
from tutor.scenes.ideas import idea_scene
from tutor.scenes.scene import GROUP_TINTS, Mark, Scene, Tint

HINTED = Mark(Tint.GOOD, "h")
_MARKED = Mark(Tint.GROUP_3, "+")
_TRACED = Mark(Tint.GROUP_1, "✓", "reached by the trace")
_START = Mark(Tint.GROUP_1, "▴")
_DESTINATION = Mark(Tint.FOCUS, "?")
_RIGHT = Mark(Tint.GOOD, "✓", "marked rightly")
_WRONG = Mark(Tint.ALARM, "×", "marked wrongly")
_MISSED = Mark(Tint.GOOD, "o", "missed")


def question_scene(resting: Scene, question: Question, marked: Iterable[Hex], hint: Hint | None) -> Scene:
    """The position, with what the question points at, the hint, and the learner's own marks."""
    board, scene = question.game.position.board, resting
    if question.lifted:
        scene = positions.lifted(question.lifted, lift(board, question.lifted))
    piece, target, _ = question.shown or (None, None, None)
    marks = {
        board.where[one]: positions.mark_piece(board, one)
        for one in (*question.spotlight, piece)
        if one in board.where and one
    }
    if target is not None and (target not in question.labels.values() or target in board.stacks):
        marks.setdefault(target, _DESTINATION)
    if question.start is not None:
        marks[question.start] = _START
    marks |= dict.fromkeys(question.traced, _TRACED)
    hinted = (at for at in (hint.hexes if hint else ()) if at != question.labels.get(STAR))  # its words go by the star
    scene = scene.marked(marks | dict.fromkeys(hinted, HINTED) | dict.fromkeys(marked, _MARKED))
    return replace(scene, shows_border=isinstance(question, MarkQuestion) and question.takes_empty_hexes)


def feedback_scene(question: Question, feedback: Feedback, *, knows_pins: bool) -> Scene | None:
    """The picture that backs up the feedback. None leaves the board to the question in hand."""
    evidence = _evidence_scene(question, feedback, knows_pins=knows_pins)
    if feedback.marks is None:
        return evidence
    is_on_a_stack = question.game.position.board.height(feedback.marks.explained) > 1
    if feedback.split and not question.lifted and is_on_a_stack:  # lifted, it would leave its mark on the piece below
        evidence = None
    evidence = evidence or question_scene(positions.at_rest(question.game), question, (), None)
    return _with_checked_marks(evidence, question, feedback.marks)


def _with_checked_marks(evidence: Scene, question: Question, checked: CheckedMarks) -> Scene:
    """The evidence under the learner's marks. Each tick is a right mark of theirs, and each cross a wrong one."""
    kept = {at: mark for at, mark in evidence.marks.items() if mark.sign not in (LANDING.sign, REFUSED.sign)}
    missed = [at for at in checked.missed if at in evidence.marks and at not in kept]
    kept |= dict.fromkeys(missed, _MISSED)
    target = question.shown.target if question.shown else None
    if target is not None and target not in question.labels.values():
        kept.setdefault(target, _DESTINATION)
    signs = dict.fromkeys(checked.right, _RIGHT) | dict.fromkeys(checked.wrong, _WRONG)
    if question.start is not None:
        signs.setdefault(question.start, _START)
    for at, sign in signs.items():
        under = kept.get(at, Mark())
        if under.is_lifted and question.lifted is None:  # the mark was on the piece that is now held up
            signs[at] = sign._replace(ghost=under.ghost, is_lifted=True)
        elif under.tint in GROUP_TINTS:
            signs[at] = sign._replace(tint=under.tint)
    scene = replace(evidence, marks=kept).overlaid(signs)
    is_labelled = any(label.tint is _MISSED.tint for label in scene.labels)
    return scene.labelled(missed, "missed", Tint.GOOD) if missed and not is_labelled else scene


def _evidence_scene(question: Question, feedback: Feedback, *, knows_pins: bool) -> Scene | None:
    verdict, board = feedback.explanation, question.game.position.board
    if feedback.lifted:
        return positions.lifted(feedback.lifted, lift(board, feedback.lifted))
    if feedback.idea and not feedback.then:
        return idea_scene(feedback.idea)
    if feedback.reply:
        return played_scene(feedback.reply, knows_pins=knows_pins)
    if feedback.then:
        return None
    made = verdict if isinstance(question, MoveQuestion | ChoiceQuestion) and verdict and verdict.aftermath else None
    if feedback.split:
        board = made.position.after(made.proposal.action).board if made else board
        return positions.grouped(feedback.split, lift(board, feedback.split))
    if verdict is None:
        return (
            positions.at_rest(question.game, pins=True)
            if feedback.correct and isinstance(question, MarkQuestion)
            else None
        )
    if made is None:
        return verdict_scene(verdict)
    is_judged = isinstance(question, ChoiceQuestion)  # its words may tell of a pin
    scene = played_scene(made, knows_pins=knows_pins and is_judged, every_pin=knows_pins and feedback.tells_pins)
    if is_judged and made.finding.way.insect in (Insect.SPIDER, Insect.LADYBUG):  # their steps are counted
        scene = scene.marked(route_marks(made.finding.route, made.finding.way.insect))
    return scene.marked(dict.fromkeys(feedback.open_hexes, Mark(Tint.ALARM, "o")))
