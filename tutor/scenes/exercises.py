"""Scenes for a question and for the feedback on its answer."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.course.exercises.question import ChoiceQuestion, Feedback, Hint, MarkQuestion, MoveQuestion, Question
from tutor.explainer.ways import lift
from tutor.notation.moves import STAR
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Insect
from tutor.scenes import positions
from tutor.scenes.findings import played_scene, route_marks, verdict_scene
from tutor.scenes.ideas import idea_scene
from tutor.scenes.scene import Mark, Scene, Tint

HINTED = Mark(Tint.GOOD, "h")
_MARKED = Mark(Tint.GROUP_3, "+")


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
        marks.setdefault(target, Mark(Tint.FOCUS, "?"))
    if question.start is not None:
        marks[question.start] = Mark(Tint.GROUP_1, "▴")
    hinted = (at for at in (hint.hexes if hint else ()) if at != question.labels.get(STAR))  # its words go by the star
    scene = scene.marked(marks | dict.fromkeys(hinted, HINTED) | dict.fromkeys(marked, _MARKED))
    return replace(scene, shows_border=isinstance(question, MarkQuestion) and question.takes_empty_hexes)


def feedback_scene(question: Question, feedback: Feedback, *, knows_pins: bool) -> Scene | None:
    """The picture that backs up the feedback. None leaves the board to the question in hand."""
    verdict, board = feedback.explanation, question.game.position.board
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
