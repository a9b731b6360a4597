"""Scenes for a question and for the feedback on its answer."""

from collections.abc import Iterable

from tutor.course.exercises.question import Feedback, Hint, MoveQuestion, Question
from tutor.explainer.ways import lift
from tutor.rules.hexes import Hex
from tutor.scenes import positions
from tutor.scenes.findings import played_scene
from tutor.scenes.scene import Mark, Scene, Tint
from tutor.scenes.walk import verdict_scene

_MARKED = Mark(Tint.GROUP_C, "+", "marked", "marked by you")
_OPEN = Mark(Tint.ALARM, "o", "open", "still open")
_HINTED = Mark(Tint.GOOD, "h", "hint", "hint")


def question_scene(resting: Scene, question: Question, marked: Iterable[Hex], hint: Hint | None) -> Scene:
    """The position, with what the question points at, the hint, and the learner's own marks."""
    board, scene = question.game.position.board, resting
    if question.lifted:
        scene = positions.lifted(question.lifted, lift(board, question.lifted))
    piece, target, _ = question.shown or (None, None, None)
    marks = {board.where[one]: Mark(Tint.FOCUS, "*", legend="in question") for one in question.spotlight}
    if target is not None and (target not in question.labels.values() or target in board.stacks):
        marks[target] = Mark(Tint.FOCUS, "?", "to here", "the destination")
    if piece is not None and piece in board.where:
        marks[board.where[piece]] = positions.mark_piece(board, piece)
    if question.start is not None:
        marks[question.start] = Mark(Tint.GROUP_A, "1", "start", "trace from here")
    return scene.marked(marks | dict.fromkeys(hint.hexes if hint else (), _HINTED) | dict.fromkeys(marked, _MARKED))


def feedback_scene(question: Question, feedback: Feedback, *, pins: bool) -> Scene | None:
    """The picture that backs up the feedback. None leaves the board to the question in hand."""
    explanation, board = feedback.explanation, question.game.position.board
    if feedback.reply:
        return played_scene(feedback.reply, pins=pins)
    if feedback.then:
        return None
    made = explanation if isinstance(question, MoveQuestion) and explanation and explanation.aftermath else None
    if feedback.split:
        board = made.position.after(made.proposal.action).board if made else board
        return positions.grouped(feedback.split, lift(board, feedback.split))
    if explanation is None:
        return positions.at_rest(question.game, pins=True) if feedback.correct else None
    if made:
        return played_scene(made, pins=pins and not feedback.open_hexes).marked(
            dict.fromkeys(feedback.open_hexes, _OPEN)
        )
    return verdict_scene(explanation)
